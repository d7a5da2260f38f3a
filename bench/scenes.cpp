// Builds the benchmarks' scenes.
#include "scenes.h"

#include <cmath>
#include <numbers>
#include <random>

namespace veld::bench {
namespace {

Map populated(std::uint32_t animals, double side) {
    constexpr std::uint32_t pack_size = 4;
    constexpr std::uint32_t herds_to_a_pack = 5;
    Map map;
    map.terrain.size = {side, side};
    std::uint32_t placed = 0;
    for (const Vec2 home : scattered_homes(animals / pack_size, side)) {
        if (placed == animals) break;
        const bool wolves = map.animals.size() % (herds_to_a_pack + 1) == herds_to_a_pack;
        const std::uint32_t count = std::min(wolves ? pack_size : herd_size, animals - placed);
        PlacedGroup& group = map.animals.emplace_back(
            PlacedGroup::of(*map.find_species(wolves ? "wolf" : "sheep"), home, count));
        group.respawn = true;
        group.respawn_delay = 1;
        placed += count;
    }
    return map;
}

Scene among_rocks(std::uint32_t animals, double side) {
    // Each closes 25 cells, and they overlap a little.
    constexpr double rock_side = 5;
    constexpr double covered = 0.106;
    Scene scene{.map = populated(animals, side)};
    const auto rocks = static_cast<std::uint32_t>(covered * side * side / (rock_side * rock_side));
    for (const Vec2 at : scattered_homes(rocks, side)) {
        const Vec2 low{std::floor(at.x) + 0.1, std::floor(at.z) + 0.1};
        const Vec2 high{low.x + rock_side - 0.2, low.z + rock_side - 0.2};
        scene.map.terrain.features.push_back({.kind = FeatureKind::rock, .shape = Shape::rect(low, high)});
    }
    scene.people = scattered_homes(animals / 200, side);
    scene.map.wildlife.near_simulation_radius = scene.map.wildlife.far_simulation_radius =
        static_cast<float>(2 * side);
    return scene;
}

}  // namespace

double pasture_side(std::uint32_t animals) {
    return std::round(std::sqrt(100.0 * animals));
}

std::vector<Vec2> scattered_homes(std::uint32_t count, double side) {
    constexpr double margin = 5;
    std::mt19937 random(count);
    const auto coordinate = [&] {
        return margin + (side - 2 * margin) * static_cast<double>(random()) / std::mt19937::max();
    };
    std::vector<Vec2> homes(count);
    for (Vec2& home : homes) home = {coordinate(), coordinate()};
    return homes;
}

Scene pasture(std::uint32_t animals) {
    return {.map = populated(animals, pasture_side(animals))};
}

Scene rocky_pasture(std::uint32_t animals) {
    return among_rocks(animals, pasture_side(animals));
}

Scene rocky_paddock(std::uint32_t animals) {
    return among_rocks(animals, 700);
}

Scene stampede(std::uint32_t animals) {
    Scene scene = pasture(animals);
    scene.noisy = true;
    return scene;
}

Scene battlefield(std::uint32_t animals) {
    constexpr double side = 500;
    return {.map = populated(animals, side), .people = scattered_homes(5000, side)};
}

Scene mostly_asleep(std::uint32_t animals) {
    Scene scene = pasture(animals);
    const double side = pasture_side(animals);
    scene.camera = {side / 2, side / 2};
    scene.map.wildlife.near_simulation_radius = scene.map.wildlife.far_simulation_radius =
        static_cast<float>(side * std::sqrt(0.01 / std::numbers::pi));
    return scene;
}

Scene awake_part(std::uint32_t animals) {
    Scene scene = mostly_asleep(animals);
    std::erase_if(scene.map.animals, [&](const PlacedGroup& group) {
        return std::hypot(group.home.x - scene.camera->x, group.home.z - scene.camera->z) >
               scene.map.wildlife.far_simulation_radius + group.radius;
    });
    return scene;
}

}  // namespace veld::bench
