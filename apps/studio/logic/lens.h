// A camera's view: from the world to the window's pixels, and back.
#pragma once

#include <optional>
#include <utility>

#include "veld/ground.h"

namespace veld::studio {

/// From the window's top left corner, in ImGui's units.
struct Pixel {
    float x = 0;
    float y = 0;
};

struct Ray {
    Vec3 origin{};
    Vec3 direction{0, -1, 0};  ///< Of length 1.
};

struct Lens {
    Vec3 eye{0, 10, 0};
    double yaw = 0;              ///< Radians: 0 looks along +z and π/2 along +x.
    double pitch = 0;            ///< Radians below the horizon.
    double field_of_view = 0.7;  ///< Radians from the bottom of the view to its top.
    Pixel corner{};              ///< Of the view in the window.
    Pixel size{1, 1};

    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;
    [[nodiscard]] Vec3 up() const;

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
/// Where a ray first meets that, within the map.
[[nodiscard]] std::optional<Vec3> strike_ground(const Ground& ground, const Ray& ray);

}  // namespace veld::studio
