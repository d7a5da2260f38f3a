// A ground from a game's own colliders. docs/guides/grounds.md is the manual.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "veld/result.h"
#include "veld/terrain.h"

namespace veld {

struct LevelInfo {
    Bounds bounds{};
    double cell = 1;  ///< Metres.
    /// Whether it takes a navmesh to hold it: one floor that can be reached lies over another, or it was
    /// given where to walk. Its terrain then has only the highest.
    bool layered = false;
    std::uint32_t obstacles = 0;  ///< The features in its terrain.
};

/// Three indices for each triangle, anticlockwise seen from outside.
struct LevelTriangles {
    std::vector<Vec3> vertices{};
    std::vector<std::uint32_t> indices{};
};

struct LevelState;

/// Add every static collider, survey it, and then take its terrain, or give it to `Navmesh` in veld/detour.h.
class Level {
public:
    Level();
    Level(Level&& other) noexcept;
    Level& operator=(Level&& other) noexcept;
    ~Level();

    /// Three indices for each triangle, anticlockwise seen from outside.
    Status add_mesh(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices);
    /// The convex hull of up to 1024 points: a box, a cylinder or a rock.
    Status add_convex(std::span<const Vec3> points);
    /// A heightmap, row by row. A sample lies at `corner`, plus its column times `column_step` and its row
    /// times `row_step`, raised by its height. One that is not finite is a hole.
    Status add_heights(Vec3 corner, Vec3 column_step, Vec3 row_step, std::span<const float> heights,
                       std::uint32_t columns);
    /// The engine's navigation mesh, as `add_mesh` takes one. Animals then walk only there, on the colliders
    /// under it.
    Status add_walkable(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices);
    /// A place where animals will be. The floor under it is ground even if it cannot be reached from the
    /// largest.
    Status add_start(Vec3 position);

    /// Works out what is ground, and what stands on it. With a `cell` of 0 it picks one.
    Result<LevelInfo> survey(double cell = 0);

    // These two are from the last survey.
    /// Its heights, with the exact outline of each thing that stands on them as a feature.
    [[nodiscard]] const Terrain& terrain() const;
    /// Where to walk, if it was given any, laid on the colliders.
    [[nodiscard]] const LevelTriangles& walkable() const;
    /// Of every collider.
    [[nodiscard]] LevelTriangles triangles() const;

private:
    std::unique_ptr<LevelState> state_;
};

}  // namespace veld
