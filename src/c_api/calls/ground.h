// Features, and questions to a world's ground.
#pragma once

#include <cmath>

#include "c_api/objects.h"

namespace veld::c_api {

inline VeldFeature lend(const Feature& feature) {
    auto lent = as_c<VeldFeature>(feature);
    lend_array(lent.points, lent.point_count, feature.shape.points);
    lent.name = feature.name.c_str();
    return lent;
}

inline void map_add_feature(VeldMap& map, const Feature& feature) {
    map.cpp.terrain.features.push_back(feature);
}

inline auto map_features(const VeldMap& map) {
    return Mapped{std::span(map.cpp.terrain.features), [](const Feature& feature) { return lend(feature); }};
}

inline Result<VeldFeature> world_feature(VeldWorld& world, FeatureHandle handle) {
    std::optional<Feature> found = world.cpp.feature(handle);
    if (!found) return Error{ErrorCode::stale_handle, "this feature is gone, or never was"};
    return lend(world.feature = *std::move(found));
}

/// A `Ground` trusts its caller, so what comes from C is checked here before `ask` is given the ground.
template <class Ask>
auto ask_ground(const VeldWorld& world, const Passability& body,
                std::initializer_list<std::pair<const char*, Vec3>> points, const Ask& ask)
    -> Result<decltype(ask(world.cpp.ground()))> {
    constexpr double farthest = 1e9;      // Metres.
    constexpr float largest_body = 1000;  // Metres.
    for (const float value : {body.radius, body.height, body.step_up, body.drop, body.slope,
                              body.wading_depth, body.least_depth}) {
        if (!(value >= 0 && value <= largest_body)) return expected({"body"}, "numbers from 0 to 1000");
    }
    for (const auto& [key, point] : points) {
        if (!(std::abs(point.x) <= farthest && std::abs(point.y) <= farthest &&
              std::abs(point.z) <= farthest))
            return expected({key}, "finite coordinates");
    }
    return ask(world.cpp.ground());
}

inline auto world_features_in(const VeldWorld& world, const Bounds& box) {
    return ask_ground(world, {}, {{"box", {box.low.x, 0, box.low.z}}, {"box", {box.high.x, 0, box.high.z}}},
                      [&](const Ground& /*ground*/) { return world.cpp.features_in(box); });
}

inline auto world_surface(const VeldWorld& world, Vec3 at) {
    return ask_ground(world, {}, {{"at", at}}, [&](const Ground& ground) { return ground.surface(at); });
}

inline auto world_is_open(const VeldWorld& world, const Passability& body, Vec3 at) {
    return ask_ground(world, body, {{"at", at}},
                      [&](const Ground& ground) { return ground.is_open(body, at); });
}

inline auto world_sees(const VeldWorld& world, Vec3 eye, Vec3 target) {
    return ask_ground(world, {}, {{"eye", eye}, {"target", target}},
                      [&](const Ground& ground) { return ground.sees(eye, target); });
}

inline auto world_connected(const VeldWorld& world, const Passability& body, Vec3 from, Vec3 to) {
    return ask_ground(world, body, {{"from", from}, {"to", to}},
                      [&](const Ground& ground) { return ground.connected(body, from, to); });
}

auto ask_sweep(const VeldWorld& world, const VeldSweep& given, const auto& ask) {
    const auto body = as_cpp<Passability>(given.body);
    const Sweep sweep{&body, as_cpp<Vec3>(given.from), as_cpp<Vec2>(given.step)};
    return ask_ground(world, body,
                      {{"sweep.from", sweep.from}, {"sweep.step", {sweep.step.x, 0, sweep.step.z}}},
                      [&](const Ground& ground) { return ask(ground, sweep); });
}

inline auto world_sweep(const VeldWorld& world, const VeldSweep& given) {
    return ask_sweep(world, given, [](const Ground& ground, const Sweep& sweep) {
        SweepResult end;
        ground.sweep({&sweep, 1}, {&end, 1});
        return end;
    });
}

inline auto world_free_run(const VeldWorld& world, const VeldSweep& given) {
    return ask_sweep(world, given, [](const Ground& ground, const Sweep& sweep) {
        return ground.free_run(*sweep.body, sweep.from, sweep.step);
    });
}

inline Result<std::tuple<std::span<Vec3>, Path>> world_find_path(VeldWorld& world,
                                                                 const VeldPathRequest& request,
                                                                 std::uint32_t capacity) {
    constexpr std::uint32_t most_corners = 4096;
    if (capacity == 0) return expected({"capacity"}, "at least 1");
    const auto body = as_cpp<Passability>(request.body);
    const auto from = as_cpp<Vec3>(request.from);
    const auto to = as_cpp<Vec3>(request.to);
    return ask_ground(world, body, {{"request.from", from}, {"request.to", to}}, [&](const Ground& ground) {
        std::vector<Vec3>& corners = world.array<Vec3>();
        corners.resize(std::min(capacity, most_corners));
        const Path path = ground.find_path(body, from, to, request.budget, corners);
        return std::tuple(std::span(corners).first(path.points), path);
    });
}

}  // namespace veld::c_api
