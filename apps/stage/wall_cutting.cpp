// Clips walls against the outlines of gates.
#include "stage/wall_cutting.h"

#include <algorithm>
#include <numbers>
#include <optional>

#include "stage/geometry.h"

namespace veld::stage {
namespace {

using Corners = std::vector<Vec2>;

/// Metres: a gap or a stub that is shorter is a rounding error.
constexpr double least_cut = 0.01;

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

/// The ground that one stretch of a gate covers.
struct Gateway {
    Corners corners;
    std::optional<Vec2> axis{};
};

std::vector<Gateway> gateways_of(const Shape& gate) {
    std::vector<Gateway> gateways;
    for (const Strip& strip : strips_of(gate)) gateways.push_back({strip.corners(), strip.axis()});
    if (gateways.empty() && gate.kind != ShapeKind::line) gateways.push_back({corners_of(gate)});
    return gateways;
}

/// Metres along a strip.
struct Gap {
    double from = 0;
    double to = 0;
};

std::optional<Gap> gap_in(const Strip& wall, const Gateway& gateway) {
    const Vec2 axis = wall.axis();
    const Vec2 side = quarter_turned(axis);
    // A gate that runs into the side of a wall hangs from it.
    constexpr double least_alignment = 0.5;
    if (gateway.axis && std::abs(dot_product(*gateway.axis, axis)) < least_alignment) return std::nullopt;
    const Corners within = clipped(clipped(gateway.corners, along(wall.from, side, -wall.width / 2), side),
                                   along(wall.from, side, wall.width / 2), along({}, side, -1));
    if (std::abs(signed_area(within)) < least_cut * least_cut) return std::nullopt;
    Gap gap{wall.length(), 0};
    for (const Vec2 corner : within) {
        const double at = dot_product(between(wall.from, corner), axis);
        gap = {std::min(gap.from, at), std::max(gap.to, at)};
    }
    gap = {std::max(gap.from, 0.0), std::min(gap.to, wall.length())};
    return gap.to - gap.from < least_cut ? std::nullopt : std::optional(gap);
}

/// Adds what a gateway leaves of a strip, and returns whether it took anything.
bool cut_strip(const Strip& strip, const Gateway& gateway, std::vector<Strip>& left) {
    const std::optional<Gap> gap = gap_in(strip, gateway);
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
                              const std::vector<Gateway>& gateways) {
    bool cut = false;
    for (const Gateway& gateway : gateways) {
        std::vector<Strip> left;
        for (const Strip& strip : strips) cut = cut_strip(strip, gateway, left) || cut;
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
    const std::vector<Gateway> gateways = gateways_of(gate);
    if (std::vector<Strip> strips = strips_of(wall); !strips.empty() || wall.kind == ShapeKind::line)
        return cut_strips(wall, std::move(strips), gateways);
    std::vector<Shape> pieces{wall};
    for (const Gateway& gateway : gateways) {
        std::vector<Shape> left;
        for (const Shape& piece : pieces) cut_area(piece, gateway.corners, left);
        pieces = std::move(left);
    }
    return pieces;
}

Bounds bounds_of(const Shape& shape) {
    if (shape.points.empty()) return {};
    const double margin =
        shape.kind == ShapeKind::ellipse ? std::max(shape.radii.x, shape.radii.z) : shape.width / 2;
    const auto [west, east] = std::ranges::minmax(shape.points, {}, &Vec2::x);
    const auto [north, south] = std::ranges::minmax(shape.points, {}, &Vec2::z);
    return {{west.x - margin, north.z - margin}, {east.x + margin, south.z + margin}};
}

}  // namespace veld::stage
