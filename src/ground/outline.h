// The geometry of a shape: how far inside it a point lies.
#pragma once

#include <span>

#include "base/maths.h"
#include "veld/terrain.h"

namespace veld {

constexpr Bounds joined(const Bounds& a, const Bounds& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.z, b.low.z)},
            {std::max(a.high.x, b.high.x), std::max(a.high.z, b.high.z)}};
}

/// From a segment to the nearest point of a box.
[[nodiscard]] double distance_to_box(const Bounds& box, Vec2 from, Vec2 to);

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

    /// Whether a point is inside it. It is quicker than `inset`.
    [[nodiscard]] bool holds(Vec2 point) const;

    /// For an ellipse: 1 on the outline of one with these semi-axes, 0 at the centre.
    [[nodiscard]] double reach(Vec2 point, Vec2 semi_axes) const;

    /// For a line: the share of its length at which `point` is nearest, outside 0 to 1 beyond its ends.
    [[nodiscard]] double progress(Vec2 point) const;

    /// For a line: the index of the segment that is nearest to `point`, plus the share of it at which it is.
    [[nodiscard]] double nearest_vertex(Vec2 point) const;

    /// For a line: the stretch of it that matters inside `box`. It has no points if none does.
    [[nodiscard]] Outline clipped(const Bounds& box) const;
};

}  // namespace veld
