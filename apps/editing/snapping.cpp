// The nearest corner, line or crossing.
#include "editing/snapping.h"

#include <algorithm>
#include <cmath>

#include "editing/handles.h"
#include "scenario/geometry.h"

namespace veld::editing {
namespace {

bool is_line(const Element& element) {
    return element.kind == ElementKind::feature && element.figure == Figure::line &&
           element.points.size() > 1;
}

}  // namespace

Vec2 Snapping::on_grid(Vec2 at) const {
    return to_grid ? Vec2{std::round(at.x / step) * step, std::round(at.z / step) * step} : at;
}

Vec2 Snapping::snapped(std::span<const Element> elements, Vec2 at, double reach,
                       const JsonPath& moved) const {
    LineSpot corner{{}, reach};
    LineSpot side{{}, reach};
    for (const Element& element : elements) {
        if (!to_lines || !is_line(element) || element.path == moved) continue;
        for (const Vec2 point : element.points) {
            if (const double gap = scenario::distance(point, at); gap < corner.gap) corner = {point, gap};
        }
        if (const LineSpot spot = nearest_on(element.points, at); spot.gap < side.gap) side = spot;
    }
    if (corner.gap < reach) return corner.at;
    return side.gap < reach ? side.at : on_grid(at);
}

std::optional<std::array<Vec2, 2>> gateway_at(const Texts& texts, std::span<const Element> elements, Vec2 at,
                                              double reach) {
    constexpr double usual_width = 4;
    std::optional<std::array<Vec2, 2>> ends;
    for (const Element& element : elements) {
        if (!is_line(element)) continue;
        const LineSpot spot = nearest_on(element.points, at);
        if (spot.gap >= reach || texts.at(element.path / "kind").text() != "wall") continue;
        const Vec2 start = element.points[spot.segment];
        const Vec2 run = scenario::between(start, element.points[spot.segment + 1]);
        const double length = scenario::size_of(run);
        if (length == 0) continue;
        const double width = std::min(usual_width, length);
        const double from = std::clamp(scenario::distance(start, spot.at) - width / 2, 0.0, length - width);
        ends = {scenario::along(start, run, from / length),
                scenario::along(start, run, (from + width) / length)};
        reach = spot.gap;
    }
    return ends;
}

}  // namespace veld::editing
