// Between the world and the pixels of a picture.
#include "render/camera.h"

#include "render/gl/maths.h"

namespace veld::render {
namespace {

double focal_length(const Camera& camera) {
    return camera.height / 2.0 / std::tan(camera.field_of_view / 2);
}

/// The distances along a ray at which it enters and leaves a box, seen from above.
std::pair<double, double> stretch_over(const Box& box, dvec3 origin, dvec3 way) {
    constexpr double longest = 1e6;
    std::pair<double, double> stretch{0, longest};
    for (int axis = 0; axis < 2; ++axis) {
        const double rate = std::abs(plan_of(way)[axis]) > 1e-12 ? plan_of(way)[axis] : 1e-12;
        const double one = (box.low[axis] - plan_of(origin)[axis]) / rate;
        const double other = (box.high[axis] - plan_of(origin)[axis]) / rate;
        stretch = {std::max(stretch.first, std::min(one, other)),
                   std::min(stretch.second, std::max(one, other))};
    }
    return stretch;
}

}  // namespace

void Camera::orbit(Vec3 target, double distance) {
    eye = to_vec3(to_glm(target) - to_glm(forward()) * distance);
}

Vec3 Camera::forward() const {
    return {std::sin(yaw) * std::cos(pitch), -std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

Vec3 Camera::right() const {
    return {-std::cos(yaw), 0, std::sin(yaw)};
}

Vec3 Camera::up() const {
    return to_vec3(glm::cross(to_glm(right()), to_glm(forward())));
}

Ray Camera::ray_through(Pixel pixel) const {
    return {eye, to_vec3(glm::normalize(to_glm(forward()) * focal_length(*this) +
                                        to_glm(right()) * (pixel.x - width / 2.0) -
                                        to_glm(up()) * (pixel.y - height / 2.0)))};
}

std::optional<Pixel> Camera::project(Vec3 point) const {
    const dvec3 way = to_glm(point) - to_glm(eye);
    const double depth = glm::dot(way, to_glm(forward()));
    if (!(depth > 1e-6)) return std::nullopt;
    const double scale = focal_length(*this) / depth;
    return Pixel{width / 2.0 + glm::dot(way, to_glm(right())) * scale,
                 height / 2.0 - glm::dot(way, to_glm(up())) * scale};
}

double Camera::pixels_per_metre(Vec3 point) const {
    return focal_length(*this) / std::max(glm::dot(to_glm(point) - to_glm(eye), to_glm(forward())), 1e-3);
}

std::optional<Vec3> strike_ground(const Ground& ground, const Ray& ray) {
    const dvec3 origin = to_glm(ray.origin);
    const dvec3 way = to_glm(ray.direction);
    const auto clearance = [&](double along) {
        const dvec3 at = origin + way * along;
        const Surface surface = ground.surface(to_vec3(at));
        return surface.loaded ? at.y - surface.height - surface.water_depth : 1.0;
    };
    const auto [enter, leave] = stretch_over(Box::of(ground.bounds()), origin, way);
    if (!(enter <= leave)) return std::nullopt;
    double above = enter;
    double below = enter;
    for (double gap = clearance(enter); gap > 0; gap = clearance(below)) {
        if (below >= leave) return std::nullopt;
        above = below;
        below = std::min(leave, below + std::max({gap / 2, below / 400, 0.05}));
    }
    for (int halving = 0; halving < 20; ++halving) {
        const double middle = (above + below) / 2;
        (clearance(middle) > 0 ? above : below) = middle;
    }
    // A ray that comes in under the map's edge meets nothing.
    if (below == enter && enter > 0) return std::nullopt;
    return to_vec3(origin + way * below);
}

}  // namespace veld::render
