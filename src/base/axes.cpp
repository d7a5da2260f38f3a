// Each engine's axes and units.
#include "veld/axes.h"

#include "base/maths.h"

namespace veld {
namespace {

constexpr double centimetres = 100;

}  // namespace

Vec3 vector_to_engine(const Axes& axes, Vec3 vector) {
    if (axes.engine == Engine::unity) return {-vector.x, vector.y, vector.z};
    if (axes.engine == Engine::unreal)
        return {centimetres * vector.z, -centimetres * vector.x, centimetres * vector.y};
    return vector;
}

Vec3 vector_from_engine(const Axes& axes, Vec3 vector) {
    if (axes.engine == Engine::unreal)
        return {-vector.y / centimetres, vector.z / centimetres, vector.x / centimetres};
    return vector_to_engine(axes, vector);
}

Vec3 point_to_engine(const Axes& axes, Vec3 point) {
    return vector_to_engine(axes,
                            {point.x - axes.origin.x, point.y - axes.origin.y, point.z - axes.origin.z});
}

Vec3 point_from_engine(const Axes& axes, Vec3 point) {
    const Vec3 offset = vector_from_engine(axes, point);
    return {axes.origin.x + offset.x, axes.origin.y + offset.y, axes.origin.z + offset.z};
}

double yaw_to_engine(const Axes& axes, double yaw) {
    return axes.engine == Engine::godot ? yaw : -yaw / degree;
}

double yaw_from_engine(const Axes& axes, double yaw) {
    return axes.engine == Engine::godot ? yaw : -yaw * degree;
}

}  // namespace veld
