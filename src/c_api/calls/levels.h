// Levels, and the navmeshes that are built from them.
#pragma once

#include "c_api/calls/host_ground.h"

struct VeldNavmesh {
#ifdef VELD_C_HAS_DETOUR
    veld::Navmesh cpp;
#else
    /// None can be made.
    struct Absent {
        [[nodiscard]] static std::shared_ptr<const veld::Ground> ground() { return nullptr; }
        static veld::Bounds set_feature(const auto&... /*unused*/) { return {}; }
        static veld::Bounds remove_feature(std::uint64_t /*id*/) { return {}; }
    } cpp;
#endif
};

namespace veld::c_api {

inline Status map_set_level(VeldMap& map, const VeldLevel& level) {
    Terrain terrain = level.cpp.terrain();
    if (terrain.source.fill == nullptr) return expected({"level"}, "one that has been surveyed");
    const Terrain& own = map.cpp.terrain;
    terrain.sea_level = own.sea_level;
    terrain.features.insert(terrain.features.end(), own.features.begin(), own.features.end());
    replace_ground(map, nullptr);
    map.cpp.terrain = std::move(terrain);
    return {};
}

inline Result<VeldNavmesh> navmesh_create([[maybe_unused]] const VeldLevel& level,
                                          [[maybe_unused]] const NavmeshSettings& settings) {
#ifdef VELD_C_HAS_DETOUR
    return then(Navmesh::create(level.cpp, settings),
                [](Navmesh navmesh) { return VeldNavmesh{std::move(navmesh)}; });
#else
    return expected({"navmesh"}, "a library that was built with Recast");
#endif
}

inline void map_use_navmesh(VeldMap& map, const VeldNavmesh& navmesh) {
    replace_ground(map, navmesh.cpp.ground());
}

}  // namespace veld::c_api
