// Finds the elements in a map's text.
#include "editing/elements.h"

#include <algorithm>
#include <numbers>

#include "editing/placing.h"
#include "editing/ranges.h"
#include "editing/source_places.h"
#include "editing/waves.h"
#include "scenario/drawn_features.h"
#include "scenario/geometry.h"
#include "veld/authoring.h"

namespace veld::editing {
namespace {

/// As its tool is called.
std::string name_of_feature(const JsonValue& value) {
    const std::string kind = value["kind"].text();
    if (kind == "water") return value["line"] ? "River" : "Pond";
    if (kind == "wall" && value["line"] &&
        static_cast<float>(value["width"].number(2)) <= scenario::widest_fence)
        return "Fence";
    const auto found = std::ranges::find(feature_stock(), kind, &FeatureStock::kind);
    return found != feature_stock().end() ? found->name : in_words(kind);
}

void trace_feature(Tracing& tracing) {
    const JsonValue& value = tracing.value();
    Element& element = tracing.element;
    element.table = "feature";
    element.label = name_of_feature(value);
    if (value["name"]) element.label += " " + to_json(value["name"].text());
    if (value["circle"]) {
        tracing.pair("circle", 0);
        tracing.size({"circle[2]"}, 1);
    } else if (value["ellipse"]) {
        element.figure = Figure::ellipse;
        element.rotation = value["rotation"].number() * std::numbers::pi / 180;
        tracing.pair("ellipse", 0);
        tracing.size({"ellipse[2]"}, 1);
        tracing.size({"ellipse[3]"}, 1);
    } else if (value["rect"]) {
        element.figure = Figure::rect;
        tracing.pair("rect", 0);
        tracing.pair("rect", 2);
    } else if (value["polygon"]) {
        element.figure = Figure::polygon;
        element.closed = true;
        tracing.vertices("polygon", 3);
    } else {
        element.figure = Figure::line;
        tracing.vertices("line", 2);
        tracing.size({"width", 0.5, 0.05}, 1);
    }
}

void trace_circuit(std::vector<Element>& all, const JsonPath& owner, const JsonValue& list,
                   const Species& species, double unit) {
    Tracing tracing(ElementKind::circuit, owner / "circuit", list, unit);
    tracing.vertices({}, 2);
    Element& element = tracing.element;
    element.figure = Figure::line;
    element.closed = true;
    element.species = species.id;
    element.label = in_words(species.id) + " circuit";
    if (std::ranges::count(species.brain, "circuit", &BrainRow::behaviour) == 0)
        element.idle = "This species has no circuit row in its brain, so it does not follow one.";
    if (!element.points.empty()) all.push_back(std::move(element));
}

/// `block` is the `wildlife` block.
void trace_ranges(std::vector<Element>& all, const JsonValue& block, const Map& map,
                  const Population& population) {
    const JsonPath path = population_path(block, population.species) / "spawn_areas";
    trace_each(all, ElementKind::range, path, block.at(path.part(1)), map.unit, [&](Tracing& tracing) {
        Element& element = tracing.element;
        element.species = population.species;
        element.label = range_name(*map.find_species(population.species));
        element.table = "spawn_area";
        element.idle = why_range_is_idle(map, population, element.index());
        tracing.point();
        tracing.size({"radius", map.unit, least_range_radius, most_range_radius},
                     population.traits.roam_radius);
    });
}

void trace_population(std::vector<Element>& all, const JsonValue& block, const Map& map,
                      const Population& population) {
    trace_ranges(all, block, map, population);
    const Species& species = *map.find_species(population.species);
    if (species.ambient()) return;
    const JsonPath path = population_path(block, species.id);
    const JsonValue entry = block.at(path.part(1));
    trace_circuit(all, path, entry["circuit"], species, map.unit);
    trace_each(all, ElementKind::wave, path / "waves", entry["waves"], map.unit, [&](Tracing& tracing) {
        tracing.element.species = species.id;
        tracing.element.label = in_words(species.id) + " " + wave_words(tracing.value());
        tracing.element.table = "wave";
        tracing.point();
        tracing.arrow_head("toward");
        tracing.size({"radius", map.unit, least_range_radius, most_range_radius},
                     population.traits.roam_radius);
    });
}

void trace_life(std::vector<Element>& all, const JsonValue& root, const Map& map) {
    std::vector<Element> circuits;
    trace_each(all, ElementKind::group, "animals", root["animals"], 1, [&](Tracing& tracing) {
        Element& element = tracing.element;
        const PlacedGroup& group = map.animals[element.index()];
        element.species = group.species;
        element.label =
            in_words(group.species) + (group.count > 1 ? " × " + std::to_string(group.count) : "");
        element.table = "group";
        tracing.point();
        tracing.size({"radius"}, group.radius);
        trace_circuit(circuits, element.path, tracing.value()["circuit"], *map.find_species(group.species),
                      1);
    });
    all.insert(all.end(), circuits.begin(), circuits.end());
    trace_each(all, ElementKind::critter, "critters", root["critters"], 1, [&](Tracing& tracing) {
        tracing.element.species = map.critters[tracing.element.index()].species;
        tracing.element.label = in_words(tracing.element.species);
        tracing.element.table = "trigger";
        tracing.point();
    });
    trace_each(all, ElementKind::waypoint, "waypoints", root["waypoints"], 1, [](Tracing& tracing) {
        tracing.element.label = "Waypoint";
        tracing.point();
    });
    trace_each(all, ElementKind::actor, "actors", root["actors"], 1, [&](Tracing& tracing) {
        const ScriptedActor& actor = map.staging.actors[tracing.element.index()];
        tracing.element.label = in_words(actor.name);
        tracing.element.table = "actor";
        tracing.element.closed = actor.loop;
        if (!actor.path.empty()) tracing.element.figure = Figure::line;
        tracing.point();
        tracing.vertices("path", 1);
    });
}

}  // namespace

Vec2 Element::centre() const {
    scenario::Centroid middle;
    for (const Vec2 point : points) middle.add({point.x, 0, point.z});
    return scenario::flat(middle.mean());
}

double Element::extent() const {
    const Vec2 middle = centre();
    double farthest = 0;
    for (const Vec2 point : points) farthest = std::max(farthest, scenario::distance(middle, point));
    return farthest + std::max(radii.x, radii.z);
}

std::size_t Element::index() const {
    const auto* last = path.steps().empty() ? nullptr : std::get_if<std::size_t>(&path.steps().back());
    return last != nullptr ? *last : 0;
}

std::vector<Element> elements_of(const Texts& texts, const Map& map) {
    std::vector<Element> all;
    const JsonValue root = texts.map.root();
    if (texts.iron()) {
        trace_iron(all, root, map.unit);
    } else {
        trace_each(all, ElementKind::feature, "features", root["features"], 1, trace_feature);
    }
    for (const Population& population : map.wildlife.populations)
        trace_population(all, root["wildlife"], map, population);
    if (!texts.iron()) trace_life(all, root, map);
    return all;
}

std::vector<Element> derived_ranges(const Texts& texts, const Map& map) {
    std::vector<Element> all;
    const auto has_none = [&](const Population& each) { return derives_ranges(map, each); };
    if (std::ranges::none_of(map.wildlife.populations, has_none)) return all;
    const Result<JsonValue> block = with_derived_ranges(texts, map);
    for (const Population& population : map.wildlife.populations) {
        if (block && has_none(population)) trace_ranges(all, *block, map, population);
    }
    for (Element& range : all) range.derived = true;
    return all;
}

std::vector<Element> script_elements(const Texts& texts) {
    std::vector<Element> all;
    std::size_t index = 0;
    for (const JsonValue& step : texts.at("script").children()) {
        const JsonPath path = JsonPath("script") / index++;
        for (const JsonValue& deed : step.children()) {
            const bool feature = deed["kind"] && !deed["species"];
            if (!feature && !deed["x"]) continue;
            Tracing tracing(feature ? ElementKind::feature : ElementKind::waypoint, path / deed.key(), deed,
                            1);
            feature ? trace_feature(tracing) : tracing.point();
            all.push_back(std::move(tracing.element));
        }
    }
    return all;
}

std::string in_words(std::string key) {
    std::ranges::replace(key, '_', ' ');
    if (!key.empty() && key.front() >= 'a' && key.front() <= 'z') key.front() += 'A' - 'a';
    return key;
}

}  // namespace veld::editing
