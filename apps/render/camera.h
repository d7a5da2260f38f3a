// Where a picture is seen from. Pixels count from the top left.
#pragma once

#include <optional>

#include "veld/ground.h"

namespace veld::render {

struct Pixel {
    double x = 0;
    double y = 0;
};

struct Ray {
    Vec3 origin{};
    Vec3 direction{};  ///< Of length 1.
};

struct Camera {
    Vec3 eye{};
    double yaw = 0;              ///< Radians: 0 looks along +z and π/2 along +x.
    double pitch = 0;            ///< Radians: positive looks down, and π/2 straight down.
    double field_of_view = 0.7;  ///< Radians from the top of the picture to the bottom.
    int width = 1280;            ///< Pixels.
    int height = 720;

    /// Moves the eye so that `target` is in the middle of the picture, this many metres away.
    void orbit(Vec3 target, double distance);

    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;
    [[nodiscard]] Vec3 up() const;

    [[nodiscard]] Ray ray_through(Pixel pixel) const;
    /// Nothing for a point behind the eye. The pixel may lie outside the picture.
    [[nodiscard]] std::optional<Pixel> project(Vec3 point) const;
    /// How many pixels a metre covers at a point.
    [[nodiscard]] double pixels_per_metre(Vec3 point) const;
};

/// Where a ray first meets the land or the water, within the ground's bounds.
[[nodiscard]] std::optional<Vec3> strike_ground(const Ground& ground, const Ray& ray);

}  // namespace veld::render
