// A level's colliders, each as triangles.
#pragma once

#include <array>
#include <cmath>

#include "base/maths.h"
#include "veld/level.h"

namespace veld::level {

using Triangle = std::array<Vec3, 3>;

constexpr Vec3 moved(Vec3 from, Vec3 way, double times) {
    return {from.x + way.x * times, from.y + way.y * times, from.z + way.z * times};
}
constexpr Vec3 way_between(Vec3 from, Vec3 to) {
    return moved(to, from, -1);
}
constexpr double dot3(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
/// Outward, and as long as twice its area.
constexpr Vec3 normal_of(const Triangle& corners) {
    const Vec3 a = way_between(corners[0], corners[1]);
    const Vec3 b = way_between(corners[0], corners[2]);
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

enum class ColliderKind : std::uint8_t { mesh, convex, heights };

struct Collider {
    ColliderKind kind = ColliderKind::mesh;
    LevelTriangles mesh{};

    // A heightmap's triangles are made as they are visited, since it may have millions.
    Vec3 corner{};
    Vec3 column_step{};
    Vec3 row_step{};
    std::uint32_t columns = 0;
    std::vector<float> heights{};

    [[nodiscard]] Vec3 sample(std::size_t index) const {
        const std::size_t row = index / columns;
        const Vec3 at = moved(moved(corner, column_step, static_cast<double>(index % columns)), row_step,
                              static_cast<double>(row));
        return {at.x, at.y + heights[index], at.z};
    }

    /// Calls `visit(a, b, c)` with the indices of each triangle's vertices or samples.
    template <class Visit>
    void each_face(const Visit& visit) const {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
            visit(mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]);
        const bool mirrored = normal_of({Vec3(), row_step, column_step}).y < 0;
        const auto face = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            if (std::isfinite(heights[a] + heights[b] + heights[c]))
                visit(a, mirrored ? c : b, mirrored ? b : c);
        };
        for (std::uint32_t at = 0; at + columns + 1 < heights.size(); ++at) {
            if (at % columns == columns - 1) continue;
            face(at, at + columns, at + 1);
            face(at + 1, at + columns, at + columns + 1);
        }
    }

    template <class Visit>
    void each_triangle(const Visit& visit) const {
        const auto vertex = [&](std::uint32_t index) {
            return heights.empty() ? mesh.vertices[index] : sample(index);
        };
        each_face([&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            visit(Triangle{vertex(a), vertex(b), vertex(c)});
        });
    }
};

// hulls.cpp
/// Points that lie in one plane give that plane's two sides.
[[nodiscard]] LevelTriangles convex_hull(std::span<const Vec3> points);
/// Its corners in order.
[[nodiscard]] std::vector<Vec2> convex_outline(std::vector<Vec2> points);

}  // namespace veld::level
