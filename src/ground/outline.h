// The geometry of a shape: how far inside it a point lies, and which cells it touches.
#pragma once

#include <span>

#include "base/maths.h"
#include "veld/terrain.h"

namespace veld {

/// A Shape whose points lie elsewhere.
struct Outline {
    ShapeKind kind = ShapeKind::ellipse;
    std::span<const Vec2> points;
    Vec2 radii;
    Vec2 axis{1, 0};  ///< The direction of an ellipse's x axis.
    double width = 0;

    [[nodiscard]] static Outline of(const Shape& shape);

    [[nodiscard]] Bounds bounds() const;
    /// The mean of its points.
    [[nodiscard]] Vec2 centre() const;

    /// Metres from the outline: positive inside. An ellipse's is exact along its shorter axis, and stretched
    /// along the longer.
    [[nodiscard]] double inset(Vec2 point) const;

    /// Whether it shares any area with the square cell whose lowest corner is `corner`.
    [[nodiscard]] bool touches(Vec2 corner, double cell) const;

    /// For an ellipse: 1 on the outline of one with these semi-axes, 0 at the centre.
    [[nodiscard]] double reach(Vec2 point, Vec2 semi_axes) const;

    /// For a line: the share of its length at which `point` is nearest, outside 0 to 1 beyond its ends.
    [[nodiscard]] double progress(Vec2 point) const;

    /// For a line: the stretch of it that matters inside `box`. It has no points if none does.
    [[nodiscard]] Outline clipped(const Bounds& box) const;
};

}  // namespace veld
