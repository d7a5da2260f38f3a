// Each engine's axes and units.
#include "veld/axes.h"

#include <algorithm>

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

Status set_heights(Terrain& terrain, const Axes& axes, const EngineHeights& heights) {
    const std::size_t columns = heights.columns;
    const std::size_t rows = columns == 0 ? 0 : heights.samples.size() / columns;
    if (columns < 2 || rows < 2 || columns * rows != heights.samples.size())
        return Error{ErrorCode::bad_input,
                     "expected whole rows, and at least 2 columns and 2 rows",
                     {{}, 0, "heights"}};
    const Vec3 corner = point_from_engine(axes, heights.corner);
    const Vec3 size = vector_from_engine(axes, heights.size);
    if (!std::isfinite(corner.x + corner.y + corner.z + size.x + size.y + size.z))
        return Error{ErrorCode::bad_input, "expected a finite corner and size", {{}, 0, "heights"}};
    terrain.origin = {corner.x + std::min(size.x, 0.0), corner.z + std::min(size.z, 0.0)};
    terrain.size = {std::abs(size.x), std::abs(size.z)};
    // Unreal's x is Veld's z.
    const bool transposed = axes.engine == Engine::unreal;
    const std::size_t along_x = transposed ? rows : columns;
    const std::size_t along_z = transposed ? columns : rows;
    terrain.heightmap = {static_cast<std::uint32_t>(along_x), std::vector<float>(heights.samples.size())};
    for (std::size_t index = 0; index < heights.samples.size(); ++index) {
        const std::size_t x = size.x < 0 ? along_x - 1 - index % along_x : index % along_x;
        const std::size_t z = size.z < 0 ? along_z - 1 - index / along_x : index / along_x;
        const float sample = heights.samples[transposed ? x * columns + z : z * columns + x];
        terrain.heightmap.heights[index] = static_cast<float>(corner.y + size.y * sample);
    }
    return {};
}

double yaw_to_engine(const Axes& axes, double yaw) {
    return axes.engine == Engine::godot ? yaw : -yaw / degree;
}

double yaw_from_engine(const Axes& axes, double yaw) {
    return axes.engine == Engine::godot ? yaw : -yaw * degree;
}

}  // namespace veld
