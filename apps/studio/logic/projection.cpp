// Projection into the window.
#include "studio/logic/projection.h"

#include <algorithm>
#include <cmath>

namespace veld::studio {

std::optional<Pixel> Lens::project(Vec3 point) const {
    const std::optional<render::Pixel> pixel = camera.project(point);
    if (!pixel) return std::nullopt;
    return Pixel{corner.x + static_cast<float>(pixel->x), corner.y + static_cast<float>(pixel->y)};
}

std::optional<std::pair<Pixel, Pixel>> Lens::project(Vec3 from, Vec3 to) const {
    constexpr double nearest = 0.3;
    const Vec3 way = camera.forward();
    const auto depth = [&](Vec3 point) {
        const Vec3 offset = moved(point, camera.eye, -1);
        return offset.x * way.x + offset.y * way.y + offset.z * way.z - nearest;
    };
    const double first = depth(from);
    const double second = depth(to);
    if (first < 0 && second < 0) return std::nullopt;
    if (first < 0 || second < 0) (first < 0 ? from : to) = blend(from, to, first / (first - second));
    const std::optional<Pixel> start = project(from);
    const std::optional<Pixel> end = project(to);
    if (!start || !end) return std::nullopt;
    return std::pair(*start, *end);
}

Ray Lens::ray_through(Pixel pixel) const {
    return camera.ray_through({pixel.x - corner.x, pixel.y - corner.y});
}

double Lens::metres_per_pixel(Vec3 at) const {
    return 1 / std::max(camera.pixels_per_metre(at), 1e-6);
}

bool Lens::contains(Pixel pixel) const {
    return pixel.x >= corner.x && pixel.y >= corner.y && pixel.x < corner.x + size().x &&
           pixel.y < corner.y + size().y;
}

bool is_submerged(const Ground& ground, Vec3 at) {
    constexpr double least_depth = 0.25;
    const Surface surface = ground.surface(at);
    return surface.loaded && surface.water_depth > 0 &&
           at.y < surface.height + surface.water_depth - least_depth;
}

Vec2 held_within(const Bounds& bounds, Vec2 at) {
    // The high edges are not on the map.
    constexpr double inset = 0.01;
    return {std::max(bounds.low.x, std::min(at.x, bounds.high.x - inset)),
            std::max(bounds.low.z, std::min(at.z, bounds.high.z - inset))};
}

Vec3 top_at(const Ground& ground, Vec2 at) {
    const Vec2 inside = held_within(ground.bounds(), at);
    const Surface surface = ground.surface({inside.x, ground.default_level(), inside.z});
    return {at.x, surface.loaded ? surface.height + surface.water_depth : ground.default_level(), at.z};
}

Vec2 toward(Vec2 from, double yaw, double metres) {
    return {from.x + std::sin(yaw) * metres, from.z + std::cos(yaw) * metres};
}

}  // namespace veld::studio
