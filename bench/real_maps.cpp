// Builds the scenes that are like the maps of a game: uneven, wet and crowded, with many species.
#include <cmath>

#include "scenario/builtin_maps.h"
#include "scenes.h"
#include "timing.h"

namespace veld::bench {
namespace {

constexpr double lake_radius = 35;

void add_hills(Terrain& terrain) {
    constexpr double spacing = 4;  // Metres between samples.
    const auto samples = static_cast<std::uint32_t>(terrain.size.x / spacing) + 1;
    terrain.heightmap.columns = samples;
    for (std::uint32_t row = 0; row < samples; ++row) {
        for (std::uint32_t column = 0; column < samples; ++column) {
            const double x = column * spacing;
            const double z = row * spacing;
            terrain.heightmap.heights.push_back(static_cast<float>(14 * std::sin(x / 130) * std::cos(z / 95) +
                                                                   3 * std::sin(x / 31 + z / 47) +
                                                                   0.4 * std::sin(x / 7) * std::sin(z / 9)));
        }
    }
}

/// They cover a quarter of the land.
void add_woods(Terrain& terrain) {
    constexpr double radius = 60;
    constexpr std::uint32_t trees = 120;
    const double side = terrain.size.x;
    for (const Vec2 centre : scattered_homes(static_cast<std::uint32_t>(side * side / 40000) + 1, side)) {
        terrain.features.push_back({FeatureKind::forest, Shape::circle(centre, radius)});
        for (const Vec2 at : scattered_homes(trees, 1.5 * radius)) {
            const Vec2 trunk{centre.x + at.x - 0.75 * radius, centre.z + at.z - 0.75 * radius};
            terrain.features.push_back({FeatureKind::tree, Shape::circle(trunk, 0.4), 9});
        }
    }
}

std::vector<Vec2> add_lakes(Terrain& terrain) {
    constexpr double spacing = 400;
    std::vector<Vec2> lakes;
    const auto across = std::max(1, static_cast<int>(terrain.size.x / spacing));
    for (int lake = 0; lake < across * across; ++lake) {
        const int row = lake / across;
        const double step = terrain.size.x / across;
        lakes.push_back({(lake % across + 0.5) * step, (row + 0.5) * step});
        terrain.features.push_back({.kind = FeatureKind::water,
                                    .shape = Shape::circle(lakes.back(), lake_radius),
                                    .depth = 4,
                                    .edge = 12});
    }
    return lakes;
}

}  // namespace

Scene shipped_map(const std::string& name) {
    Scene scene{.map = made(scenario::open_map(name))};
    Wildlife& wildlife = scene.map.wildlife;
    wildlife.near_simulation_radius = wildlife.far_simulation_radius;
    if (scene.map.staging.actors.empty()) return scene;
    const ScriptedActor& actor = scene.map.staging.actors.front();
    const Vec2 way{actor.path.at(0).x - actor.position.x, actor.path.at(0).z - actor.position.z};
    const double share = actor.speed / std::hypot(way.x, way.z);
    scene.camera = actor.position;
    scene.camera_velocity = {way.x * share, way.z * share};
    return scene;
}

Scene wooded_hills(std::uint32_t animals) {
    Map map;
    const double side = 2 * pasture_side(animals);
    map.terrain.size = {side, side};
    map.clock = {.hour = 0, .day_seconds = 600};
    add_hills(map.terrain);
    add_woods(map.terrain);
    const std::vector<Vec2> lakes = add_lakes(map.terrain);
    std::vector<const Species*> cast;
    for (const Species& species : map.species) {
        if (!species.ambient()) cast.push_back(&species);
    }
    // Each species has as many groups as any other.
    std::uint32_t placed = 0;
    for (const Vec2 home : scattered_homes(animals, side)) {
        if (placed == animals) break;
        const std::size_t round = map.animals.size() / cast.size();
        const Species& species = *cast[map.animals.size() % cast.size()];
        const std::uint32_t count = std::min(
            (species.stocking.group_size_min + species.stocking.group_size_max) / 2, animals - placed);
        const Vec2 lake = lakes[round % lakes.size()];
        const Vec2 in_lake{lake.x + lake_radius * (home.x / side - 0.5),
                           lake.z + lake_radius * (home.z / side - 0.5)};
        PlacedGroup& group = map.animals.emplace_back(
            PlacedGroup::of(species, species.habitat() == Habitat::water ? in_lake : home, count));
        group.respawn = true;
        group.respawn_delay = 1;
        placed += count;
    }
    return {.map = std::move(map)};
}

Scene pond(std::uint32_t fish) {
    return {.map = made(parse_map(R"({"size": [60, 60],
        "features": [{"kind": "water", "circle": [30, 30, 12], "depth": 3}],
        "animals": [{"species": "fish", "x": 30, "z": 30, "radius": 9, "count": )" +
                                      std::to_string(fish) + "}]}",
                                  "pond.json"))};
}

Scene fold(std::uint32_t sheep) {
    return {.map = made(parse_map(R"({"size": [60, 60],
        "features": [{"kind": "wall", "line": [[13, 13], [47, 13], [47, 47], [13, 47], [13, 13]], "width": 0.3}],
        "animals": [{"species": "sheep", "x": 30, "z": 30, "radius": 15, "count": )" +
                                      std::to_string(sheep) + "}]}",
                                  "fold.json"))};
}

}  // namespace veld::bench
