// Boxes as triangles, and a body to try on them.
#pragma once

#include "support/scene.h"
#include "veld/files.h"
#include "veld/voxels.h"

namespace veld::test {

inline constexpr Passability walker{.radius = 0.4F, .height = 0.9F};

/// Adds the top and the four sides of a box of one-metre blocks.
inline void add_box(TriangleMesh& mesh, const BlockBox& box) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (int corner = 0; corner < 8; ++corner) {
        const int x = box.first.x + box.size.x * (corner & 1);
        const int y = box.first.y + box.size.y * (corner >> 2);
        const int z = box.first.z + box.size.z * (corner >> 1 & 1);
        mesh.vertices.push_back({1.0 * x, 1.0 * y, 1.0 * z});
    }
    for (const std::uint32_t corner :
         {4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3})
        mesh.indices.push_back(first + corner);
}

inline SweepResult walk(const Ground& ground, Vec3 from, Vec2 step, const Passability& body = walker) {
    const Sweep sweep{&body, from, step};
    SweepResult result;
    ground.sweep({&sweep, 1}, {&result, 1});
    return result;
}

/// Walks to each corner of a way in turn, asking again while it is partial. Gives where it ends.
inline Vec3 travel(const Ground& ground, Vec3 from, Vec3 to, std::size_t room = 8) {
    std::vector<Vec3> corners(room);
    for (int asked = 0; asked < 16; ++asked) {
        const Path path = ground.find_path(walker, from, to, 16384, corners);
        for (const Vec3 corner : std::span(corners).first(path.points))
            from = walk(ground, from, {corner.x - from.x, corner.z - from.z}).position;
        if (path.kind != PathKind::partial) break;
    }
    return from;
}

/// A map with these `animals`, all of them always awake, on a ground of its own.
inline Map map_on(std::shared_ptr<const Ground> ground, const std::string& animals) {
    Map map = map_of(R"({"size": [40, 40], "wildlife": {"near_simulation_radius": 200},
                         "actors": [{"kind": "marker", "x": 20, "z": 20}], "animals": )" +
                     animals + "}");
    map.ground = std::move(ground);
    return map;
}

}  // namespace veld::test
