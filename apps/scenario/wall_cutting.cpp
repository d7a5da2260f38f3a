// Clips walls against gates, by the rules with which the ground cuts them (src/ground/gate_cuts.cpp).
#include "scenario/wall_cutting.h"

#include <algorithm>
#include <numbers>
#include <optional>

#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

using Corners = std::vector<Vec2>;

/// Metres: a gap or a stub that is shorter is a rounding error.
constexpr double least_cut = 0.01;
/// Metres by which a gate may miss its wall.
constexpr double gate_slack = 0.25;
/// The cosine of the angle within which a gate lies along its wall, and not across it.
constexpr double least_alignment = 0.7;

double dot_product(Vec2 a, Vec2 b) {
    return a.x * b.x + a.z * b.z;
}

Vec2 quarter_turned(Vec2 way) {
    return {-way.z, way.x};
}

/// Positive if the inside lies a quarter turn from each edge.
double signed_area(const Corners& corners) {
    double twice = 0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        twice +=
            dot_product(quarter_turned(between(corners[0], corners[i - 1])), between(corners[0], corners[i]));
    return twice / 2;
}

/// The part of a polygon on the side of `point` that `normal` faces.
Corners clipped(const Corners& corners, Vec2 point, Vec2 normal) {
    Corners kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % corners.size()];
        const double start = dot_product(between(point, from), normal);
        const double end = dot_product(between(point, to), normal);
        if (start >= 0) kept.push_back(from);
        if (start * end < 0) kept.push_back(along(from, between(from, to), start / (start - end)));
    }
    return kept;
}

/// One straight stretch of a wall or a gate.
struct Strip {
    Vec2 from;
    Vec2 to;
    double width = 0;

    [[nodiscard]] double length() const { return distance(from, to); }
    [[nodiscard]] Vec2 middle() const { return along(from, between(from, to), 0.5); }
    [[nodiscard]] Vec2 axis() const { return along({}, between(from, to), 1 / length()); }
    [[nodiscard]] Corners corners() const {
        const Vec2 side = quarter_turned(axis());
        return {along(from, side, -width / 2), along(to, side, -width / 2), along(to, side, width / 2),
                along(from, side, width / 2)};
    }
};

/// None unless it is a line or a rectangle.
std::vector<Strip> strips_of(const Shape& shape) {
    const Corners& points = shape.points;
    std::vector<Strip> strips;
    for (std::size_t i = 1; shape.kind == ShapeKind::line && i < points.size(); ++i)
        strips.push_back({points[i - 1], points[i], shape.width});
    if (shape.kind == ShapeKind::polygon && points.size() == 4) {
        Vec2 run = between(points[0], points[1]);
        Vec2 across = between(points[0], points[3]);
        if (size_of(run) < size_of(across)) std::swap(run, across);
        const Vec2 start = along(points[0], across, 0.5);
        if (distance(along(along(points[0], run, 1), across, 1), points[2]) < least_cut &&
            std::abs(dot_product(run, across)) < least_cut * size_of(run))
            strips.push_back({start, along(start, run, 1), size_of(across)});
    }
    std::erase_if(strips, [](const Strip& strip) { return strip.length() < least_cut; });
    return strips;
}

/// Of a polygon, or at even steps round an ellipse.
Corners corners_of(const Shape& shape) {
    if (shape.kind != ShapeKind::ellipse) return shape.points;
    constexpr int sides = 16;
    const Vec2 axis{std::cos(shape.rotation), std::sin(shape.rotation)};
    Corners corners;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        corners.push_back(along(along(shape.points.front(), axis, shape.radii.x * std::cos(angle)),
                                quarter_turned(axis), shape.radii.z * std::sin(angle)));
    }
    return corners;
}

/// A line has one for each of its segments. Any other shape has one: the box around it, along its longest
/// side.
std::vector<Strip> leaves_of(const Shape& gate) {
    if (gate.kind == ShapeKind::line) return strips_of(gate);
    const Corners corners = corners_of(gate);
    Vec2 run = between(corners.back(), corners.front());
    for (std::size_t i = 1; i < corners.size(); ++i) {
        if (distance(corners[i - 1], corners[i]) > size_of(run)) run = between(corners[i - 1], corners[i]);
    }
    if (gate.kind == ShapeKind::ellipse) {
        run = {std::cos(gate.rotation), std::sin(gate.rotation)};
        if (gate.radii.x < gate.radii.z) run = quarter_turned(run);
    }
    if (size_of(run) < least_cut) return {};
    const Vec2 axis = along({}, run, 1 / size_of(run));
    Shape turned = Shape::polygon({});
    for (const Vec2 corner : corners)
        turned.points.push_back({dot_product(corner, axis), dot_product(corner, quarter_turned(axis))});
    const Bounds box = bounds_of(turned);
    const Vec2 middle = along({}, quarter_turned(axis), (box.low.z + box.high.z) / 2);
    return {{along(middle, axis, box.low.x), along(middle, axis, box.high.x), box.high.z - box.low.z}};
}

/// Metres along a strip.
struct Gap {
    double from = 0;
    double to = 0;
};

/// The stretch of a wall's centre line that lies within `half` (along, and across) of a leaf's middle.
std::optional<Gap> stretch_within(const Strip& wall, const Strip& leaf, Vec2 half) {
    Gap gap{0, wall.length()};
    for (const auto& [way, limit] :
         {std::pair(leaf.axis(), half.x), std::pair(quarter_turned(leaf.axis()), half.z)}) {
        const double start = dot_product(between(leaf.middle(), wall.from), way);
        const double rate = dot_product(wall.axis(), way);
        if (rate == 0 && std::abs(start) > limit) return std::nullopt;
        if (rate == 0) continue;
        const auto [first, last] = std::minmax({(-limit - start) / rate, (limit - start) / rate});
        gap = {std::max(gap.from, first), std::min(gap.to, last)};
    }
    return gap.to - gap.from < least_cut ? std::nullopt : std::optional(gap);
}

std::optional<Gap> gap_in(const Strip& wall, const Strip& leaf) {
    const Vec2 half{leaf.length() / 2, leaf.width / 2};
    if (std::abs(dot_product(leaf.axis(), wall.axis())) >= least_alignment) {
        const double reach = half.z + wall.width / 2 + gate_slack;
        // A gate that is aslant to its wall lies on it all the same, if it does in the middle.
        const double slant = stretch_within(wall, leaf, {half.x / 2, reach}) ? half.x : 0;
        return stretch_within(wall, leaf, {half.x, reach + slant});
    }
    // A gate that only runs into the side of a wall hangs from it.
    if (half.z < gate_slack || !stretch_within(wall, leaf, {half.x / 2, half.z / 2})) return std::nullopt;
    return stretch_within(wall, leaf, half);
}

/// The leaf, made deep enough to reach through the area that it lies on. Empty if it lies on none of it.
Corners doorway_in(const Corners& area, const Strip& leaf) {
    const Vec2 side = quarter_turned(leaf.axis());
    std::vector<double> crossings;
    for (std::size_t i = 0; i < area.size(); ++i) {
        const Vec2 from = between(leaf.middle(), area[i]);
        const Vec2 to = between(leaf.middle(), area[(i + 1) % area.size()]);
        const double start = dot_product(from, leaf.axis());
        const double end = dot_product(to, leaf.axis());
        if ((start < 0) != (end < 0))
            crossings.push_back(dot_product(along(from, between(from, to), start / (start - end)), side));
    }
    std::ranges::sort(crossings);
    const double reach = leaf.width / 2 + gate_slack;
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
        if (crossings[i - 1] > reach || crossings[i] < -reach) continue;
        const double shift = (crossings[i - 1] + crossings[i]) / 2;
        const double depth = crossings[i] - crossings[i - 1] + leaf.length() / 2 + 2 * gate_slack;
        return Strip{along(leaf.from, side, shift), along(leaf.to, side, shift), depth}.corners();
    }
    return {};
}

/// Adds what a gate's leaf spares of a strip, and returns whether it took anything.
bool cut_strip(const Strip& strip, const Strip& leaf, std::vector<Strip>& left) {
    const std::optional<Gap> gap = gap_in(strip, leaf);
    if (!gap) {
        left.push_back(strip);
        return false;
    }
    if (gap->from > least_cut)
        left.push_back({strip.from, along(strip.from, strip.axis(), gap->from), strip.width});
    if (strip.length() - gap->to > least_cut)
        left.push_back({along(strip.from, strip.axis(), gap->to), strip.to, strip.width});
    return true;
}

std::vector<Shape> cut_strips(const Shape& wall, std::vector<Strip> strips,
                              const std::vector<Strip>& leaves) {
    bool cut = false;
    for (const Strip& leaf : leaves) {
        std::vector<Strip> left;
        for (const Strip& strip : strips) cut = cut_strip(strip, leaf, left) || cut;
        strips = std::move(left);
    }
    if (!cut) return {wall};
    std::vector<Shape> pieces;
    for (const Strip& strip : strips) {
        if (wall.kind != ShapeKind::line) {
            pieces.push_back(Shape::polygon(strip.corners()));
        } else if (!pieces.empty() && distance(pieces.back().points.back(), strip.from) < least_cut) {
            pieces.back().points.push_back(strip.to);
        } else {
            pieces.push_back(Shape::line({strip.from, strip.to}, strip.width));
        }
    }
    return pieces;
}

/// Adds the parts of an area that lie outside a convex hole.
void cut_area(const Shape& area, Corners hole, std::vector<Shape>& left) {
    if (signed_area(hole) < 0) std::ranges::reverse(hole);
    std::vector<Shape> outside;
    Corners rest = corners_of(area);
    for (std::size_t i = 0; i < hole.size(); ++i) {
        const Vec2 inward = quarter_turned(between(hole[i], hole[(i + 1) % hole.size()]));
        if (size_of(inward) == 0) continue;
        Corners piece = clipped(rest, hole[i], along({}, inward, -1));
        if (std::abs(signed_area(piece)) > least_cut * least_cut)
            outside.push_back(Shape::polygon(std::move(piece)));
        rest = clipped(rest, hole[i], inward);
    }
    if (std::abs(signed_area(rest)) <= least_cut * least_cut) outside = {area};
    left.insert(left.end(), outside.begin(), outside.end());
}

}  // namespace

std::vector<Shape> cut_wall(const Shape& wall, const Shape& gate) {
    const std::vector<Strip> leaves = leaves_of(gate);
    if (std::vector<Strip> strips = strips_of(wall); !strips.empty() || wall.kind == ShapeKind::line)
        return cut_strips(wall, std::move(strips), leaves);
    std::vector<Shape> pieces{wall};
    for (const Strip& leaf : leaves) {
        const Corners doorway = doorway_in(corners_of(wall), leaf);
        if (doorway.empty()) continue;
        std::vector<Shape> left;
        for (const Shape& piece : pieces) cut_area(piece, doorway, left);
        pieces = std::move(left);
    }
    return pieces;
}

Bounds reach_of_gate(const Shape& gate) {
    const Bounds box = bounds_of(gate);
    return {along(box.low, {1, 1}, -gate_slack), along(box.high, {1, 1}, gate_slack)};
}

Bounds bounds_of(const Shape& shape) {
    if (shape.points.empty()) return {};
    const double margin =
        shape.kind == ShapeKind::ellipse ? std::max(shape.radii.x, shape.radii.z) : shape.width / 2;
    const auto [west, east] = std::ranges::minmax(shape.points, {}, &Vec2::x);
    const auto [north, south] = std::ranges::minmax(shape.points, {}, &Vec2::z);
    return {{west.x - margin, north.z - margin}, {east.x + margin, south.z + margin}};
}

}  // namespace veld::scenario
