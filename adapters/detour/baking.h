// A navmesh that Veld has built, and all that it takes to build a tile of it again.
#pragma once

#include <memory>
#include <optional>

#include <DetourNavMesh.h>

#include "veld/map.h"
#include "volumes.h"

namespace veld::detour {

inline constexpr int tile_cells = 128;
/// Metres of water from which a floor counts as water, and is closed to all that do not wade or swim.
inline constexpr float closing_depth = 0.5F;

// The flags of its polygons.
inline constexpr unsigned short floor_flag = 1;
inline constexpr unsigned short forest_flag = 2;
inline constexpr unsigned short water_flag = 4;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

struct BakedLevel {
    Occluders walked;
    std::optional<Occluders> solids;  ///< What blocks sight, if that is not what is walked on.
    Vec3 origin;
    Point size;
    NavmeshSettings settings;
    std::vector<Volume> volumes{};  ///< By kind, and then by id.
    Owned<dtNavMesh> mesh{dtAllocNavMesh(), dtFreeNavMesh};
    std::shared_ptr<const Ground> ground{};
};

/// Builds every tile that a box could change, in place of any that is there. Returns how many have a floor,
/// or nothing if Recast or Detour fails.
[[nodiscard]] std::optional<int> bake_tiles(BakedLevel& level, Point low, Point high);

}  // namespace veld::detour
