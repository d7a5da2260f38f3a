// A Standard of Iron map's hills, mountains, flats and forests.
#include <algorithm>

#include "map/iron/importer.h"

namespace veld::iron {
namespace {

/// One entry of `terrain`.
struct Landform {
    std::string type;
    Vec2 centre;
    Vec2 radii;
    bool round = true;  ///< Given by a radius, and not by a width and a depth.
    double rotation = 0;
    double height = 0;
    Value entrances;

    [[nodiscard]] bool is(std::string_view name) const { return same_word(type, name); }
    [[nodiscard]] Shape shape() const { return Shape::ellipse(centre, radii, rotation); }
};

Landform read_landform(const Import& import, Members& members) {
    Landform form;
    form.type = import.reader.text(members["type"]);
    form.centre = import.position(members);
    const double radius = import.span(members["radius"], 5);
    const Vec2 extents{import.span(members["width"], 0), import.span(members["depth"], 0)};
    form.round = extents.x == 0 || extents.z == 0;
    form.radii = form.round ? Vec2{radius, radius} : extents * 0.5;
    form.rotation = import.rotation(members);
    form.height =
        import.reader.number(members["height"], height_range, form.is("hill") || form.is("mountain") ? 2 : 0);
    form.entrances = members["entrances"];
    return form;
}

void add_ramp(const Import& import, const Feature& hill, Vec2 entrance, double extra_width) {
    constexpr double onto_crown = 7;
    const double cell = import.map.terrain.cell;
    const Vec2 centre = hill.shape.points.front();
    const Vec2 axis{cosine(hill.shape.rotation), sine(hill.shape.rotation)};
    const double distance = length(entrance - centre);
    const Vec2 outward = distance > 0 ? (entrance - centre) * (1 / distance) : axis * -1;
    const auto edge_of = [&](Vec2 radii) {
        return 1 / length(Vec2{dot(outward, axis) / radii.x, dot(outward, {-axis.z, axis.x}) / radii.z});
    };
    const double approach = std::clamp(2 * hill.height.value_or(0) / cell, 12.0, 32.0) * cell;
    const double foot = std::max(distance + approach, edge_of(hill.shape.radii) + cell);
    const double head = std::max(0.0, edge_of(hill.crown) - onto_crown * cell);
    const double half_width = std::max(1.5 * cell, std::min((import.large ? 7.25 : 3) * cell + extra_width,
                                                            0.62 * std::min(hill.crown.x, hill.crown.z)));
    import.add({.kind = FeatureKind::ramp,
                .shape = Shape::line({centre + outward * foot, centre + outward * head}, 3 * half_width),
                .edge = half_width / 2});
}

void add_hill(const Import& import, const Landform& form) {
    const double shorter = 2 * std::min(form.radii.x, form.radii.z);
    const double peak =
        std::max(0.0, import.large ? std::max(2.8 * form.height, 0.18 * shorter) : form.height);
    const auto crown = [&](double outer) {
        return import.large ? std::max(0.42 * outer, outer - std::max(7.0, 4.2 * peak))
                            : std::max(0.68 * outer, outer - std::max(3.25, 3.15 * peak));
    };
    Feature hill{.kind = FeatureKind::hill, .shape = form.shape(), .height = peak};
    hill.crown = {crown(form.radii.x), crown(form.radii.z)};
    // The game stretches such a hill at an angle that the file does not give, so every angle is allowed for.
    if (import.large && form.round) hill.shape.radii = form.radii * 1.18;
    import.add(hill);

    const std::vector<Value> entrances = list_within(import.reader, form.entrances, max_landforms);
    for (const Value item : entrances) {
        Members entrance(import.reader, item);
        const Vec2 at = import.position(entrance);
        add_ramp(import, hill, at, import.span(entrance["radius"], 0));
    }
    if (entrances.empty()) {
        add_ramp(import, hill, form.centre - Vec2{cosine(form.rotation), sine(form.rotation)} * form.radii.x,
                 0);
    }
}

void add_mountain(const Import& import, const Landform& form, const std::vector<Landform>& all) {
    Shape shape = form.shape();
    if (form.round) {
        const double radius = form.radii.x;
        shape.radii = {std::max(1.38 * radius, radius + 6), std::max(0.55 * radius, 5.0)};
        // A ridge points at the nearest other mountain.
        std::optional<Vec2> toward;
        for (const Landform& other : all) {
            const Vec2 offset = other.centre - form.centre;
            if (&other != &form && other.is("mountain") && (!toward || length(offset) < length(*toward)))
                toward = offset;
        }
        if (toward) shape.rotation += arc_tangent(toward->z, toward->x);
    }
    import.add({.kind = FeatureKind::hill,
                .shape = shape,
                .height = std::max(0.0, form.height) * (import.large ? 1.9 : 1)});
    import.add({.kind = FeatureKind::keep_out, .shape = form.shape()});
}

}  // namespace

void import_relief(const Import& import) {
    std::vector<Landform> forms;
    import.each("terrain", max_landforms,
                [&](Members& members) { forms.push_back(read_landform(import, members)); });
    if (!import.reader.status()) return;
    for (const Landform& form : forms) {
        if (form.is("hill")) {
            add_hill(import, form);
        } else if (form.is("mountain")) {
            add_mountain(import, form, forms);
        } else if (form.is("forest")) {
            import.add({.kind = FeatureKind::forest, .shape = form.shape()});
        } else if (form.is("lake") || form.is("river")) {
            add_lake(import, form.shape(), std::nullopt);
        } else {
            import.add({.kind = FeatureKind::level,
                        .shape = form.shape(),
                        .height = form.height,
                        .edge = 0.2 * std::min(form.radii.x, form.radii.z),
                        .open = true});
        }
    }
    import.each("forests", max_entries, [&](Members& forest) {
        const Vec2 centre = import.position(forest);
        const double radius = std::min(import.span(forest["radius"], 8) * import.map.unit, extent_range.high);
        import.add({.kind = FeatureKind::forest,
                    .shape = Shape::circle(centre, std::max(radius, extent_range.low))});
    });
}

}  // namespace veld::iron
