// Each change writes only the numbers that it has to.
#include "editing/shaping.h"

#include <algorithm>
#include <cmath>

#include "editing/placing.h"
#include "editing/ranges.h"
#include "scenario/geometry.h"

namespace veld::editing {
namespace {

double in_file_units(double metres, double unit) {
    const double steps = unit > 1 ? 100 : 10;
    return std::round(metres / unit * steps) / steps;
}

/// A coordinate that does not move keeps its spelling.
void shift(const Draft& draft, const JsonPath& path, double metres, std::vector<JsonSetting>& settings) {
    if (in_file_units(metres, draft.map().unit) != 0)
        settings.push_back({path, shifted(draft.at(path).number(), metres, draft.map().unit)});
}

void shift(const Draft& draft, const Spot& spot, Vec2 by, std::vector<JsonSetting>& settings) {
    shift(draft, spot.x, by.x, settings);
    shift(draft, spot.z, by.z, settings);
}

}  // namespace

std::string written_length(double metres, double unit) {
    return to_json(in_file_units(metres, unit));
}

std::string shifted(double coordinate, double metres, double unit) {
    constexpr double finest = 1e6;
    return to_json(std::round((coordinate + in_file_units(metres, unit)) * finest) / finest);
}

std::string written_position(Vec2 at, double unit) {
    return "\"x\": " + written_length(at.x, unit) + ", \"z\": " + written_length(at.z, unit);
}

std::string written_point(Vec2 at, double unit, bool named) {
    if (named) return "{" + written_position(at, unit) + "}";
    return "[" + written_length(at.x, unit) + ", " + written_length(at.z, unit) + "]";
}

void write_out(Draft& draft, const Element& element) {
    if (element.derived) pin_ranges(draft, element.species);
}

void move_element(Draft& draft, const Element& element, Vec2 by) {
    write_out(draft, element);
    std::vector<JsonSetting> settings;
    for (const Spot& spot : element.spots) shift(draft, spot, by, settings);
    draft.set(settings);
}

void move_point(Draft& draft, const Element& element, std::size_t point, Vec2 to) {
    const std::vector<Vec2>& points = element.points;
    if (points.size() == 1) return move_element(draft, element, scenario::between(points.front(), to));
    std::vector<JsonSetting> settings;
    if (element.figure == Figure::rect) {
        const std::size_t for_x = point % 2;
        const std::size_t for_z = point < 2 ? for_x : 1 - for_x;
        shift(draft, {element.spots[for_x].x, element.spots[for_z].z},
              scenario::between({points[for_x].x, points[for_z].z}, to), settings);
        return draft.set(settings);
    }
    if (point >= points.size()) return draft.fail("There is no such point.");
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (scenario::distance(points[i], points[point]) == 0)
            shift(draft, element.spots[i], scenario::between(points[point], to), settings);
    }
    draft.set(settings);
}

void move_toward(Draft& draft, const Element& element, Vec2 to) {
    if (!element.toward) return draft.fail("This raids no place.");
    std::vector<JsonSetting> settings;
    shift(draft, element.spots.back(), scenario::between(*element.toward, to), settings);
    draft.set(settings);
}

void resize_element(Draft& draft, const Element& element, std::size_t axis, double radius) {
    if (axis >= element.measures.size()) return draft.fail("This has no size to change.");
    write_out(draft, element);
    const Measure& measure = element.measures[axis];
    double written = in_file_units(std::clamp(radius, measure.low, measure.high), measure.scale);
    if (written * measure.scale < measure.low) written = std::ceil(measure.low / measure.scale * 100) / 100;
    if (written * measure.scale > measure.high)
        written = std::floor(measure.high / measure.scale * 100) / 100;
    draft.set(measure.path, to_json(written));
}

void insert_point(Draft& draft, const Element& element, std::size_t before, Vec2 at) {
    if (element.vertices.steps().empty() || before < element.first_vertex)
        return draft.fail("No point can be added here.");
    draft.insert(element.vertices, before - element.first_vertex,
                 written_point(at, draft.map().unit, element.named_vertices));
}

void remove_point(Draft& draft, const Element& element, std::size_t point) {
    const JsonPath vertex = element.vertices / (point - element.first_vertex);
    if (element.vertices.steps().empty() || point < element.first_vertex || !draft.at(vertex))
        return draft.fail("This point cannot be removed.");
    if (element.points.size() <= element.least_points)
        return draft.fail("It needs at least " + std::to_string(element.least_points) + " points.");
    draft.remove(vertex);
}

void erase_element(Draft& draft, const Element& element) {
    if (element.kind == ElementKind::range) return erase_range(draft, element.species, element.index());
    draft.remove(element.path);
}

JsonPath change_species(Draft& draft, const Element& element, const std::string& species) {
    if (species == element.species) return element.path;
    const std::string refusal = why_not_place(draft.texts(), draft.map(), element.kind, species);
    if (element.species.empty() || !refusal.empty()) {
        draft.fail(element.species.empty() ? "This has no species." : refusal);
        return {};
    }
    if (element.kind == ElementKind::critter) {
        // Both belong to the species that it was.
        draft.remove(element.path / "variant");
        draft.remove(element.path / "speed");
    }
    if (!element.path.within("wildlife")) {
        draft.set(element.path.part(0, 2) / "species", to_json(species));
        return element.path;
    }
    write_out(draft, element);
    // A radius that is left out would follow the new species.
    if (!element.measures.empty() && !draft.at(element.measures.front().path))
        resize_element(draft, element, 0, element.radii.x);
    const std::string json = draft.at(element.path).json();
    erase_element(draft, element);
    if (element.kind == ElementKind::range) return add_range(draft, species, json);
    const JsonPath population = open_population(draft, species);
    if (element.kind == ElementKind::wave) return draft.append(population / "waves", json);
    draft.set(population / "circuit", json);
    return population / "circuit";
}

}  // namespace veld::editing
