// Grounds that the host supplies: land a patch at a time, answers through hooks, voxels or a navmesh.
#pragma once

#include <array>

#include "c_api/calls/maps.h"

namespace veld::c_api {

class HostGround final : public Ground {
public:
    explicit HostGround(const VeldHostGround& host) : host_(host) {}

    [[nodiscard]] Bounds bounds() const override { return as_cpp<Bounds>(host_.bounds); }
    [[nodiscard]] bool thread_safe() const override { return host_.thread_safe != 0; }
    [[nodiscard]] std::uint64_t content_hash() const override { return host_.content_hash; }
    [[nodiscard]] double default_level() const override { return host_.default_level; }

    [[nodiscard]] Surface surface(Vec3 at) const override {
        const auto asked = as_c<VeldVec3>(at);
        VeldSurface found{};
        host_.surface(host_.user, &asked, &found);
        return found.loaded == 0 ? Surface() : as_cpp<Surface>(found);
    }

    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override {
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            const VeldSweep asked = sweep_of(*sweeps[i].body, sweeps[i].from, sweeps[i].step);
            VeldSweepResult end{};
            host_.sweep(host_.user, &asked, &end);
            if (end.loaded == 0) end.position = asked.from;
            results[i] = as_cpp<SweepResult>(end);
        }
    }

    [[nodiscard]] bool is_open(const Passability& body, Vec3 at) const override {
        if (host_.is_open == nullptr) return Ground::is_open(body, at);
        const VeldSweep asked = sweep_of(body, at, {});
        return host_.is_open(host_.user, &asked.body, &asked.from) != 0;
    }

    [[nodiscard]] double free_run(const Passability& body, Vec3 from, Vec2 step) const override {
        if (host_.free_run == nullptr) return Ground::free_run(body, from, step);
        const VeldSweep asked = sweep_of(body, from, step);
        const double share = host_.free_run(host_.user, &asked);
        return share > 0 ? std::min(share, 1.0) : 0;
    }

    [[nodiscard]] bool sees(Vec3 eye, Vec3 target) const override {
        if (host_.sees == nullptr) return Ground::sees(eye, target);
        const VeldPathRequest asked = request_of({}, eye, target, 0);
        return host_.sees(host_.user, &asked.from, &asked.to) != 0;
    }

    [[nodiscard]] bool connected(const Passability& body, Vec3 from, Vec3 to) const override {
        if (host_.connected == nullptr) return Ground::connected(body, from, to);
        const VeldPathRequest asked = request_of(body, from, to, 0);
        return host_.connected(host_.user, &asked.body, &asked.from, &asked.to) != 0;
    }

    [[nodiscard]] Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                                 std::span<Vec3> corners) const override {
        if (host_.find_path == nullptr) return Ground::find_path(body, from, to, budget, corners);
        const VeldPathRequest asked = request_of(body, from, to, budget);
        std::array<VeldVec3, most_corners> way{};
        const auto capacity = static_cast<std::uint32_t>(std::min(corners.size(), way.size()));
        VeldPath found{};
        host_.find_path(host_.user, &asked, way.data(), capacity, &found);
        if (found.kind < 0 || found.kind > VELD_PATH_KIND_UNREACHABLE) return {};
        if (found.points > capacity) found = {VELD_PATH_KIND_PARTIAL, capacity, found.work};
        for (std::uint32_t i = 0; i < found.points; ++i) corners[i] = as_cpp<Vec3>(way[i]);
        return as_cpp<Path>(found);
    }

private:
    static constexpr std::size_t most_corners = 256;

    static VeldSweep sweep_of(const Passability& body, Vec3 from, Vec2 step) {
        return {as_c<VeldPassability>(body), as_c<VeldVec3>(from), as_c<VeldVec2>(step)};
    }
    static VeldPathRequest request_of(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget) {
        return {as_c<VeldPassability>(body), budget, as_c<VeldVec3>(from), as_c<VeldVec3>(to)};
    }

    Borrowed<VeldHostGround> host_;
};

inline void replace_ground(VeldMap& map, std::shared_ptr<const Ground> ground) {
    map.cpp.ground = std::move(ground);
    map.cpp.terrain.source = {};
}

inline void map_set_land(VeldMap& map, const VeldLandSource& given) {
    static_assert(cover::forest == VELD_COVER_FOREST && cover::road == VELD_COVER_ROAD &&
                  cover::blocked == VELD_COVER_BLOCKED);
    const auto fill = [](void* user, const LandPatch* patch) {
        const auto* source = static_cast<const Borrowed<VeldLandSource>*>(user);
        const VeldLandPatch asked{patch->column,  patch->row,          patch->columns,   patch->rows,
                                  patch->heights, patch->water_depths, patch->obstacles, patch->cover};
        return source->fill(source->user, &asked) != 0;
    };
    replace_ground(map, nullptr);
    const auto land = std::make_shared<Borrowed<VeldLandSource>>(given);
    map.cpp.terrain.source = {fill, land.get(), given.thread_safe != 0, given.content_hash, land};
}

inline Status map_set_ground(VeldMap& map, const VeldHostGround& given) {
    const auto [low, high] = given.bounds;
    if (!(low.x < high.x && low.z < high.z)) return expected({"ground.bounds"}, "`high` to lie beyond `low`");
    replace_ground(map, std::make_shared<HostGround>(given));
    return {};
}

inline void map_set_voxels(VeldMap& map, const VeldVoxels& voxels) {
    replace_ground(map, voxels.shared);
}

#ifdef VELD_C_HAS_DETOUR
inline Status map_set_navmesh(VeldMap& map, std::span<const Vec3> vertices,
                              std::span<const std::uint32_t> indices, const NavmeshSettings& settings) {
    const auto ground = build_navmesh(vertices, indices, settings);
    if (ground) replace_ground(map, *ground);
    return ground;
}
#else
Status map_set_navmesh(const auto&... /*unused*/) {
    return expected({"navmesh"}, "a library that was built with Recast");
}
#endif

}  // namespace veld::c_api
