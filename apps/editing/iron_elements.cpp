// The land and the people of a Standard of Iron map as elements, in the game's own keys and defaults.
#include <numbers>

#include "editing/source_places.h"

namespace veld::editing {
namespace {

void name_by_type(Tracing& tracing, const char* fallback) {
    const std::string type = tracing.value()["type"].text();
    tracing.element.table = "iron";
    tracing.element.label = in_words(type.empty() ? fallback : type);
}

/// One that has a radius, or else a width and a depth.
void trace_oval(Tracing& tracing, double radius) {
    const JsonValue& value = tracing.value();
    tracing.point();
    tracing.followers("entrances");
    if (value["width"].number() <= 0 || value["depth"].number() <= 0) return tracing.size({"radius"}, radius);
    tracing.element.figure = Figure::ellipse;
    tracing.element.rotation = value["rotation"].number() * std::numbers::pi / 180;
    tracing.size({"width", 0.5}, radius);
    tracing.size({"depth", 0.5}, radius);
}

void trace_way(Tracing& tracing, double width, bool bends) {
    tracing.element.figure = Figure::line;
    tracing.point("start");
    if (bends) tracing.vertices("waypoints", 2);
    tracing.point("end");
    tracing.size({"width", 0.5}, width / 2);
}

}  // namespace

void trace_iron(std::vector<Element>& all, const JsonValue& root, double unit) {
    const auto each = [&](const char* list, const char* name, const auto& trace) {
        trace_each(all, ElementKind::feature, list, root[list], unit, [&](Tracing& tracing) {
            name_by_type(tracing, name);
            trace(tracing);
        });
    };
    const auto disc = [](double scale) {
        return [scale](Tracing& tracing) {
            tracing.point();
            tracing.size({"radius", scale}, 8 * scale);
        };
    };
    each("terrain", "flat", [](Tracing& tracing) { trace_oval(tracing, 5); });
    each("forests", "forest", disc(unit));
    each("lakes", "lake", [](Tracing& tracing) { trace_oval(tracing, 4); });
    each("undead_zones", "undead_zone", disc(1));
    each("rivers", "river", [](Tracing& tracing) { trace_way(tracing, 2, true); });
    each("roads", "road", [](Tracing& tracing) { trace_way(tracing, 3, true); });
    each("bridges", "bridge", [](Tracing& tracing) { trace_way(tracing, 8, false); });
    each("structures", "structure", [](Tracing& tracing) {
        if (tracing.value()["start"]) return trace_way(tracing, 2, false);
        tracing.point();
    });
    each("world_props", "prop", [](Tracing& tracing) { tracing.point(); });
    each("firecamps", "firecamp", [](Tracing& tracing) { tracing.point(); });

    trace_each(all, ElementKind::actor, "spawns", root["spawns"], unit, [](Tracing& tracing) {
        name_by_type(tracing, "unit");
        tracing.point();
        tracing.vertices("patrol_waypoints", 1);
        tracing.element.named_vertices = true;
        tracing.element.closed = true;
        if (tracing.element.points.size() > 1) tracing.element.figure = Figure::line;
    });
}

}  // namespace veld::editing
