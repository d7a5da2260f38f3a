// A camera's view as a part of the window: from the world to the window's pixels, and back.
#pragma once

#include <optional>
#include <utility>

#include "render/camera.h"

namespace veld::studio {

/// From the window's top left corner, in ImGui's units.
struct Pixel {
    float x = 0;
    float y = 0;
};

using render::Ray;
using render::strike_ground;

struct Lens {
    render::Camera camera{};
    Pixel corner{};  ///< Of the view in the window.

    [[nodiscard]] Pixel size() const {
        return {static_cast<float>(camera.width), static_cast<float>(camera.height)};
    }
    /// Nothing for a point behind the eye. It may lie outside the view.
    [[nodiscard]] std::optional<Pixel> project(Vec3 point) const;
    /// The part of a segment that is in front of the eye.
    [[nodiscard]] std::optional<std::pair<Pixel, Pixel>> project(Vec3 from, Vec3 to) const;
    [[nodiscard]] Ray ray_through(Pixel pixel) const;
    [[nodiscard]] double metres_per_pixel(Vec3 at) const;
    [[nodiscard]] bool contains(Pixel pixel) const;
};

/// The top of the land, or of the water over it. Off the map it is the height of the nearest edge.
[[nodiscard]] Vec3 top_at(const Ground& ground, Vec2 at);
/// Whether a point is well under the surface of water.
[[nodiscard]] bool is_submerged(const Ground& ground, Vec3 at);
[[nodiscard]] Vec2 held_within(const Bounds& bounds, Vec2 at);

constexpr Vec3 moved(Vec3 from, Vec3 way, double times) {
    return {from.x + way.x * times, from.y + way.y * times, from.z + way.z * times};
}
constexpr Vec3 blend(Vec3 from, Vec3 to, double share) {
    return moved(from, moved(to, from, -1), share);
}
constexpr Vec3 lifted(Vec3 at, double metres) {
    return {at.x, at.y + metres, at.z};
}
/// The point `metres` away along a yaw.
[[nodiscard]] Vec2 toward(Vec2 from, double yaw, double metres);

}  // namespace veld::studio
