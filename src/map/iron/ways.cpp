// A Standard of Iron map's lakes, rivers, bridges and roads.
#include <algorithm>

#include "ground/outline.h"
#include "map/iron/importer.h"

namespace veld::iron {
namespace {

constexpr double bed_depth = 0.1;

/// Metres from a river's middle within which nothing walks.
double blocked_half_width(const Shape& river) {
    return 0.81 * river.width + 0.6;
}

std::optional<double> given_height(const Import& import, Members& members) {
    const Value height = members["height"];
    return height ? std::optional(import.reader.number(height, height_range)) : std::nullopt;
}

Shape read_line(const Import& import, Members& members, double default_width) {
    std::vector<Vec2> points{import.point(members.need("start", "[x, z]"))};
    const auto extend = [&](Value value) {
        const Vec2 next = import.point(value);
        if (length(next - points.back()) > 0) points.push_back(next);
    };
    for (const Value waypoint : list_within(import.reader, members["waypoints"], max_short_entries))
        extend(waypoint);
    extend(members.need("end", "[x, z]"));
    if (points.size() == 1) points.push_back(points.front());
    return Shape::line(std::move(points), import.span(members["width"], default_width));
}

void add_banks(const Import& import, const Shape& river, std::optional<double> height) {
    const double cell = import.map.terrain.cell;
    const double bank = std::clamp(0.6 * river.width / cell, 4.5, 26.0) * cell;
    import.add({.kind = FeatureKind::level,
                .shape = Shape::line(river.points, river.width + 2 * bank),
                .height = height,
                .edge = bank});
}

/// Where a bridge meets a river.
struct Crossing {
    const Shape* river = nullptr;
    Vec2 centre;
    Vec2 flow;
    double miss = 0;  ///< Metres from the bridge's middle, and far more if it does not cross at all.
};

std::optional<Crossing> find_crossing(const std::vector<Shape>& rivers, Vec2 start, Vec2 end) {
    constexpr double uncrossed = 1e6;
    const Vec2 middle = (start + end) * 0.5;
    std::optional<Crossing> best;
    for (const Shape& river : rivers) {
        for (std::size_t i = 1; i < river.points.size(); ++i) {
            const Vec2 from = river.points[i - 1];
            const Vec2 flow = river.points[i] - from;
            if (length(flow) == 0) continue;
            Crossing found{&river, nearest_on_segment(from, river.points[i], middle),
                           flow * (1 / length(flow)), uncrossed};
            const double before = dot(start - from, {-flow.z, flow.x});
            const double after = dot(end - from, {-flow.z, flow.x});
            if (before * after < 0) {
                const Vec2 meeting = start + (end - start) * (before / (before - after));
                if (const double share = share_along(from, river.points[i], meeting);
                    share >= 0 && share <= 1) {
                    found.centre = meeting;
                    found.miss = 0;
                }
            }
            const double distance = length(found.centre - middle);
            if (found.miss > 0 && distance > 3 * river.width) continue;
            found.miss += distance;
            if (!best || found.miss < best->miss) best = found;
        }
    }
    return best;
}

/// The first point on from `end` that is clear of every river: at a bend, or where two run side by side, a
/// span that clears one stretch may end in another. With none within `reach`, it is `end`.
Vec2 landing(const std::vector<Shape>& rivers, Vec2 end, Vec2 reach, double cell) {
    constexpr int steps = 32;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 at = end + reach * (static_cast<double>(step) / steps);
        const auto is_clear = [&](const Shape& river) {
            return river.width / 2 - Outline::of(river).inset(at) >= blocked_half_width(river) + cell;
        };
        if (std::ranges::all_of(rivers, is_clear)) return at;
    }
    return end;
}

/// The game does not keep a bridge's ends: it squares the span to the river and makes it long enough.
void add_bridge(const Import& import, Members& members, const std::vector<Shape>& rivers) {
    constexpr double least_width = 8;
    constexpr double parapets = 1.2;
    Vec2 start = import.point(members.need("start", "[x, z]"));
    Vec2 end = import.point(members.need("end", "[x, z]"));
    const double width = std::max(least_width, import.span(members["width"], least_width));
    if (const std::optional<Crossing> crossing = find_crossing(rivers, start, end)) {
        const double blocked = blocked_half_width(*crossing->river);
        const double half =
            blocked + std::clamp(length(end - start) / 2 - blocked, 1.0, 4.0) + import.map.terrain.cell;
        const Vec2 across = Vec2{-crossing->flow.z, crossing->flow.x} * half;
        start = landing(rivers, crossing->centre - across, across * -3, import.map.terrain.cell);
        end = landing(rivers, crossing->centre + across, across * 3, import.map.terrain.cell);
    }
    import.add({.kind = FeatureKind::bridge,
                .shape = Shape::line({start, end}, width - parapets),
                .height = std::max({given_height(import, members).value_or(0.5), 0.72, 0.075 * width})});
}

}  // namespace

void add_lake(const Import& import, const Shape& shape, std::optional<double> height) {
    // The game's shore wobbles by this much.
    Shape shore = shape;
    shore.radii = shape.radii * 1.08;
    import.add({.kind = FeatureKind::level, .shape = shore, .height = height});
    import.add({.kind = FeatureKind::water, .shape = shape, .depth = bed_depth});
    import.add({.kind = FeatureKind::block, .shape = shore});
}

void import_ways(const Import& import) {
    import.each("lakes", max_entries, [&](Members& lake) {
        const Vec2 centre = import.position(lake);
        const double across = 2 * import.span(lake["radius"], 4);
        const Vec2 extents{import.span(lake["width"], across), import.span(lake["depth"], across)};
        const Shape shape = Shape::ellipse(centre, extents * 0.5, import.rotation(lake));
        add_lake(import, shape, given_height(import, lake));
    });

    // All the banks come before any water, so that one river's bank does not fill another's bed.
    std::vector<Shape> rivers;
    import.each("rivers", max_landforms, [&](Members& river) {
        rivers.push_back(read_line(import, river, 2));
        add_banks(import, rivers.back(), given_height(import, river));
    });
    for (const Shape& river : rivers) {
        import.add({.kind = FeatureKind::water, .shape = river, .depth = bed_depth});
        import.add(
            {.kind = FeatureKind::block, .shape = Shape::line(river.points, 2 * blocked_half_width(river))});
    }
    import.each("bridges", max_landforms, [&](Members& bridge) { add_bridge(import, bridge, rivers); });
    import.each("roads", max_entries, [&](Members& road) {
        import.add({.kind = FeatureKind::road, .shape = read_line(import, road, 3)});
    });
}

}  // namespace veld::iron
