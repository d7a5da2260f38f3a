// The room that a flier or a swimmer has above a point of the ground.
#pragma once

#include <algorithm>
#include <optional>

#include "base/fixed.h"
#include "veld/ground.h"

namespace veld {

/// The heights that the underside of a body may be at.
struct Room {
    double floor = 0;
    double ceiling = 0;
};

/// Metres that a swimmer keeps from the bed and the surface, and a flier from water.
inline constexpr double room_skin = 0.1;

[[nodiscard]] inline Room room_over(const Passability& body, const Surface& surface) {
    if (body.least_depth <= 0) {
        // A low deck may lie under the water that it spans.
        const double depth = std::max(surface.water_depth, -surface.headroom);
        const double water = depth > 0 ? depth + room_skin : 0;
        return {surface.height + std::max<double>(water, surface.obstacle), max_altitude};
    }
    const double margin = std::clamp((surface.water_depth - body.height) / 2.0, 0.0, room_skin);
    const double floor = surface.height + margin;
    return {floor, std::max(floor, surface.height + surface.water_depth - body.height - margin)};
}

/// A flier's floor is the land, the water or the top of what stands there. Nothing where the ground is not
/// loaded, or outside it.
[[nodiscard]] std::optional<Room> room_at(const Ground& ground, const Passability& body, Vec3 at);

/// Whether a flier can land at a place. Beside a solid its floor is the top of that, where it would hover.
[[nodiscard]] bool can_alight(const Ground& ground, const Passability& body, Vec3 at);

/// The nearest point that is `margin` metres inside the bounds, or a quarter of their width.
[[nodiscard]] Vec2 held_inside(const Bounds& bounds, double margin, Vec2 at);

/// The share of `step` that stays `margin` metres inside the bounds, or that leads back toward them.
[[nodiscard]] double share_inside(const Bounds& bounds, double margin, Vec2 from, Vec2 step);

}  // namespace veld
