// A Detour navmesh as a ground. Link `veld::detour` for it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "veld/ground.h"
#include "veld/level.h"
#include "veld/map.h"

class dtNavMesh;  // NOLINT(readability-identifier-naming): Detour's name

namespace veld {

/// What the host's navmesh means. The flags are masks for the flags of its polygons.
struct DetourSettings {
    Vec3 origin{};  ///< Where the mesh's (0, 0, 0) lies in the map.
    /// The default is that of the tiles that it has now, so a host that streams tiles should give it.
    std::optional<Bounds> bounds{};
    std::uint16_t include_flags = 0xFFFF;
    std::uint16_t exclude_flags = 0;  ///< Closed doors, and off-mesh connections, which animals cannot use.
    std::uint16_t forest_flags = 0;
    std::uint16_t road_flags = 0;
    std::uint16_t water_flags = 0;
    float water_depth = 1;  ///< Metres, over every polygon that has a water flag.
    /// Whether nothing solid lies between two points. Without it, the mesh's edges count as walls.
    bool (*sees)(void* user, Vec3 eye, Vec3 target) = nullptr;
    /// Corrects the height and the water's depth at a point of the mesh. With it, swimmers go where the water
    /// flags are.
    void (*refine)(void* user, Vec3 at, Surface& surface) = nullptr;
    void* user = nullptr;
};

/// Over the host's own mesh, which must outlive the ground. Change its tiles and flags only between ticks,
/// and then call `World::ground_changed`. A place with no tile is not loaded.
[[nodiscard]] Result<std::shared_ptr<const Ground>> detour_ground(const dtNavMesh& mesh,
                                                                  const DetourSettings& settings = {});

/// Builds a mesh with Recast. `indices` has three for each triangle, anticlockwise seen from the side that is
/// walked on. The triangles also block sight.
[[nodiscard]] Result<std::shared_ptr<const Ground>> build_navmesh(std::span<const Vec3> vertices,
                                                                  std::span<const std::uint32_t> indices,
                                                                  const NavmeshSettings& settings = {});

namespace detour {
struct BakedLevel;
}

/// A navmesh that Veld has built, on which features can come and go.
class Navmesh {
public:
    /// Of a level that has been surveyed. Where that was given a navigation mesh, which already keeps clear
    /// of walls, use a `radius` of 0.
    [[nodiscard]] static Result<Navmesh> create(const Level& level, const NavmeshSettings& settings = {});

    /// For `Map::ground`. It keeps the mesh alive.
    [[nodiscard]] std::shared_ptr<const Ground> ground() const;

    /// Adds a solid, a gate, water or forest under an id of your own, or replaces the one that has it. A
    /// solid or forest stands on the floor at the height `y`, and water has its surface there. Call it
    /// between ticks, and pass the box that it returns to `World::ground_changed`. No save holds it.
    Result<Bounds> set_feature(std::uint64_t id, const Feature& feature, double y);
    Result<Bounds> remove_feature(std::uint64_t id);

private:
    explicit Navmesh(std::shared_ptr<detour::BakedLevel> level) : level_(std::move(level)) {}

    std::shared_ptr<detour::BakedLevel> level_;
};

}  // namespace veld
