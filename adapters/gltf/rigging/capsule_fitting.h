// The tapered capsule that comes nearest to the hull of some points.
#pragma once

#include <array>
#include <span>

#include "spaces.h"

namespace veld::gltf {

/// A convex shape, by how far it reaches in each of a fixed set of directions.
using Reaches = std::array<double, 98>;

[[nodiscard]] Reaches hull_around(std::span<const Point> points);

/// The numbers of a `HitCapsule`: two balls, and a width.
struct Solid {
    std::array<double, 9> numbers{};

    [[nodiscard]] static Solid fitted_to(const Reaches& hull);
    /// About how far a point is from its surface.
    [[nodiscard]] double gap_to(const Point& point) const;
};

}  // namespace veld::gltf
