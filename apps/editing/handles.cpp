// The geometry of picking and dragging.
#include "editing/handles.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <tuple>

#include "editing/shaping.h"
#include "scenario/geometry.h"

namespace veld::editing {
namespace {

bool is_round(const Element& element) {
    return element.figure == Figure::disc || element.figure == Figure::ellipse;
}

/// `angle` is in radians from its own x axis.
Vec2 on_rim(const Element& element, double angle) {
    const Vec2 axis{std::cos(element.rotation), std::sin(element.rotation)};
    const Vec2 along_x = scenario::along(element.points.front(), axis, element.radii.x * std::cos(angle));
    return scenario::along(along_x, {-axis.z, axis.x}, element.radii.z * std::sin(angle));
}

bool encloses(std::span<const Vec2> ring, Vec2 at) {
    bool inside = false;
    for (std::size_t i = 1; i < ring.size(); ++i) {
        const Vec2 a = ring[i - 1];
        const Vec2 b = ring[i];
        if ((a.z > at.z) != (b.z > at.z) && at.x < std::lerp(a.x, b.x, (at.z - a.z) / (b.z - a.z)))
            inside = !inside;
    }
    return inside;
}

/// Outside its den.
bool is_on_arrow(const Element& element, Vec2 at, double reach) {
    return element.toward && scenario::distance(element.points.front(), at) > element.extent() + reach &&
           nearest_on(std::array{element.points.front(), *element.toward}, at).gap <= reach;
}

}  // namespace

std::vector<Handle> handles_of(const Element& element) {
    const std::vector<Vec2>& points = element.points;
    std::vector<Handle> handles;
    handles.reserve(2 * points.size() + 4);
    for (std::size_t i = 0; i < points.size(); ++i)
        handles.push_back({points.size() == 1 ? Grip::whole : Grip::point, i, points[i]});
    if (element.figure == Figure::rect) {
        handles.push_back({Grip::point, 2, {points[0].x, points[1].z}});
        handles.push_back({Grip::point, 3, {points[1].x, points[0].z}});
    }
    for (std::size_t quarter = 0; quarter < 4 && is_round(element); ++quarter) {
        handles.push_back({Grip::radius, quarter % element.measures.size(),
                           on_rim(element, static_cast<double>(quarter) * std::numbers::pi / 2)});
    }
    if (element.toward) handles.push_back({Grip::toward, 0, *element.toward});
    if (element.vertices.steps().empty()) return handles;
    for (std::size_t i = 1; i < points.size() + (element.closed && points.size() > 2 ? 1 : 0); ++i) {
        const Vec2 run = scenario::between(points[i - 1], points[i % points.size()]);
        if (scenario::size_of(run) > 0)
            handles.push_back({Grip::new_point, i, scenario::along(points[i - 1], run, 0.5)});
    }
    return handles;
}

void drag_handle(Draft& draft, const Element& element, const Handle& handle, Vec2 to) {
    switch (handle.grip) {
        case Grip::whole: return move_element(draft, element, scenario::between(handle.at, to));
        case Grip::point: return move_point(draft, element, handle.index, to);
        case Grip::radius:
            return resize_element(draft, element, handle.index,
                                  scenario::distance(element.points.front(), to));
        case Grip::new_point: return insert_point(draft, element, handle.index, to);
        case Grip::toward: return move_toward(draft, element, to);
    }
}

std::vector<Vec2> outline_of(const Element& element) {
    constexpr int sides = 48;
    const std::vector<Vec2>& points = element.points;
    if (element.figure == Figure::rect)
        return {points[0], {points[1].x, points[0].z}, points[1], {points[0].x, points[1].z}, points[0]};
    std::vector<Vec2> corners = is_round(element) ? std::vector<Vec2>() : points;
    for (int i = 0; i < sides && is_round(element); ++i)
        corners.push_back(on_rim(element, 2 * std::numbers::pi * i / sides));
    if (element.closed || is_round(element)) corners.push_back(corners.front());
    return corners;
}

LineSpot nearest_on(std::span<const Vec2> line, Vec2 at) {
    LineSpot nearest{line.front(), scenario::distance(line.front(), at), 0};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 run = scenario::between(line[i - 1], line[i]);
        const Vec2 off = scenario::between(line[i - 1], at);
        const double share = (off.x * run.x + off.z * run.z) / std::max(run.x * run.x + run.z * run.z, 1e-12);
        const Vec2 foot = scenario::along(line[i - 1], run, std::clamp(share, 0.0, 1.0));
        if (const double gap = scenario::distance(foot, at); gap < nearest.gap) nearest = {foot, gap, i - 1};
    }
    return nearest;
}

std::vector<const Element*> pick(std::span<const Element> elements, Vec2 at, double reach,
                                 const std::function<bool(const Element&)>& shown) {
    std::vector<std::pair<std::tuple<bool, bool, double>, const Element*>> ranked;
    for (const Element& element : elements) {
        if (!shown(element)) continue;
        if (is_on_arrow(element, at, reach)) {
            ranked.emplace_back(std::tuple(false, false, reach), &element);
            continue;
        }
        if (scenario::distance(element.centre(), at) > element.extent() + reach) continue;
        const std::vector<Vec2> outline = outline_of(element);
        const bool line = element.figure == Figure::line;
        const double gap =
            std::min(nearest_on(outline, at).gap, scenario::distance(element.points.front(), at));
        const bool touched = gap <= reach;
        if (!touched && (line ? gap > element.radii.x : !encloses(outline, at))) continue;
        const double size = line ? element.radii.x : element.extent();
        // An outline far longer than the pointer's reach must not hide a small thing that lies on it.
        const std::tuple rank(element.kind == ElementKind::feature, !touched,
                              touched ? gap + (line || size > reach ? reach / 2 : 0) : size);
        ranked.emplace_back(rank, &element);
    }
    // Of two that rank alike, the later lies on top.
    std::ranges::reverse(ranked);
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<const Element*> found(ranked.size());
    std::ranges::transform(ranked, found.begin(), [](const auto& entry) { return entry.second; });
    return found;
}

}  // namespace veld::editing
