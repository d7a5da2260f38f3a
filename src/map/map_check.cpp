// Checks the values in a Map, by the same ranges that its file is read by.
#include "map/map_check.h"

#include <algorithm>
#include <set>

#include "ground/heightfield.h"
#include "map/critter_section.h"
#include "map/tables.h"
#include "species/species_file.h"

namespace veld {
namespace {

/// Keeps the first failure.
class Checks {
public:
    void pass(const Status& status) {
        if (status_) status_ = status;
    }

    void that(bool holds, const std::string& key, std::string_view expected, const Place& place = {}) {
        if (holds) return;
        pass(Error{ErrorCode::bad_input, "expected " + std::string(expected),
                   place.line > 0 ? place : Place{{}, 0, key}});
    }

    void number(double value, Range range, const std::string& key) {
        if (range.holds(value)) return;
        pass(Error{ErrorCode::bad_input,
                   "expected " + range.words() + ", but found " + spelled(value),
                   {{}, 0, key}});
    }

    void point(Vec2 value, const std::string& key) {
        number(value.x, coordinate_range, key);
        number(value.z, coordinate_range, key);
    }

    [[nodiscard]] const Status& status() const { return status_; }

private:
    Status status_;
};

std::string item(const std::string& list, std::size_t index) {
    return list + "[" + std::to_string(index) + "]";
}

void check_terrain(const Terrain& terrain, Checks& checks) {
    checks.number(terrain.size.x, size_range, "size");
    checks.number(terrain.size.z, size_range, "size");
    checks.number(terrain.origin.x, origin_range, "origin");
    checks.number(terrain.origin.z, origin_range, "origin");
    checks.number(terrain.cell, cell_range, "cell");
    checks.that(std::max(terrain.size.x, terrain.size.z) <= terrain.cell * max_cells_per_side * (1 + 1e-9),
                "cell", "at most 262144 cells along each side");
    checks.number(terrain.sea_level.value_or(0), altitude_range, "sea_level");
    const Heightmap& heightmap = terrain.heightmap;
    checks.that(heightmap.heights.empty() ||
                    (heightmap.columns > 0 && heightmap.heights.size() % heightmap.columns == 0),
                "heightmap", "whole rows of `columns` heights");
    checks.that(
        std::ranges::all_of(heightmap.heights, [](float height) { return altitude_range.holds(height); }),
        "heightmap", "heights from -100000 to 100000");
    for (std::size_t i = 0; i < terrain.features.size(); ++i) {
        checks.pass(check_feature(terrain.features[i], item("features", i)));
    }
}

void check_ground(const Bounds& bounds, Checks& checks) {
    checks.number(bounds.low.x, origin_range, "ground.bounds");
    checks.number(bounds.low.z, origin_range, "ground.bounds");
    checks.number(bounds.high.x - bounds.low.x, size_range, "ground.bounds");
    checks.number(bounds.high.z - bounds.low.z, size_range, "ground.bounds");
}

void check_area(const SpawnArea& area, const std::string& name, Checks& checks) {
    checks.point(area.centre, name);
    checks.number(area.radius, area_radius_range, name + ".radius");
}

void check_land(const Map& map, Checks& checks) {
    const Regions& regions = map.regions;
    checks.pass(check_fields(forage_fields, map.forage, "forage"));
    if (map.signs) checks.pass(check_fields(sign_fields, *map.signs, "signs"));
    checks.pass(check_fields(region_fields, regions, "regions"));
    checks.number(regions.abundance, abundance_setting.range, "climate.abundance");
    checks.that(!regions.climate || (!regions.climate->places.empty() &&
                                     regions.climate->places.size() == regions.climate->climate.cells.size()),
                "climate", "at least one cell, and a place for each");
    const auto counted = std::ranges::count_if(
        map.wildlife.populations, [](const Population& population) { return population.counted > 0; });
    const Vec2 size = map.ground ? map.ground->bounds().high - map.ground->bounds().low : map.terrain.size;
    checks.that((counted == 0 && !regions.climate) ||
                    std::ceil(size.x / regions.size) * std::ceil(size.z / regions.size) <= max_regions,
                "regions.size", "a size that makes at most 262144 regions");
    checks.that(
        static_cast<double>(counted) * std::ceil(size.x / regions.size) * std::ceil(size.z / regions.size) <=
            max_counts,
        "regions.size", "a size that makes the regions times the counted species at most 33554432");
}

void check_circuit(std::span<const Vec2> points, const std::string& name, Checks& checks) {
    checks.that(points.size() <= max_circuit && std::ranges::all_of(points, is_coordinate), name + ".circuit",
                "at most 1024 waypoints, with finite coordinates");
}

/// Returns the most animals that it can have.
double check_population(const Map& map, const Population& population, Checks& checks) {
    const std::string name = "wildlife." + population.species;
    const Species* species = map.find_species(population.species);
    checks.that(species != nullptr, name, "one of the map's species");
    checks.pass(check_fields(trait_fields, population.traits, name));
    checks.pass(check_fields(stocking_fields, population.stocking, name));
    checks.pass(check_fields(population_fields, population, name));
    check_circuit(population.circuit, name, checks);
    if (const std::optional<Roaming>& roaming = population.roaming) {
        checks.pass(check_fields(roaming_fields, *roaming, name + ".roaming"));
        checks.that(roaming->nearest <= roaming->farthest && roaming->farthest < roaming->leave,
                    name + ".roaming", "`nearest`, `farthest` and `leave` in rising order");
        checks.that(roaming->around.size() <= max_own_tags, name + ".roaming.around", "at most 8 tags");
        checks.that(species == nullptr || !species->ambient(), name + ".roaming",
                    "a species that is not cosmetic");
    }
    checks.that(population.stocking.group_size_min <= population.stocking.group_size_max,
                name + ".group_size_max", "at least `group_size_min`");
    for (std::size_t i = 0; i < population.spawn_areas.size(); ++i) {
        check_area(population.spawn_areas[i], item(name + ".spawn_areas", i), checks);
    }
    double most = population.stocking.groups * population.stocking.group_size_max;
    for (std::size_t i = 0; i < population.waves.size(); ++i) {
        const Wave& wave = population.waves[i];
        const std::string wave_name = item(name + ".waves", i);
        checks.that(species == nullptr || !species->ambient(), wave_name,
                    "a species that lives on the ground");
        checks.number(wave.timing, time_range, wave_name + ".timing");
        checks.number(wave.pack_size, pack_size_range, wave_name + ".pack_size");
        if (wave.hour) checks.number(*wave.hour, hour_range, wave_name + ".hour");
        if (wave.toward) checks.point(*wave.toward, wave_name + ".toward");
        checks.pass(check_fields(wave_fields, wave, wave_name));
        check_area(wave.den, wave_name, checks);
        most += wave.pack_size;
    }
    return most;
}

}  // namespace

Status check_feature(const Feature& feature, const std::string& name) {
    Checks checks;
    const Shape& shape = feature.shape;
    checks.that(feature.kind <= FeatureKind::water_hole && shape.kind <= ShapeKind::line, name,
                "a known kind and shape");
    checks.that(std::ranges::all_of(shape.points, is_coordinate), name, "points with finite coordinates");
    checks.number(shape.rotation, {-100, 100}, name + ".rotation");
    if (shape.kind == ShapeKind::ellipse) {
        checks.that(shape.points.size() == 1, name, "one point: the centre");
        checks.number(shape.radii.x, extent_range, name + ".radius");
        checks.number(shape.radii.z, extent_range, name + ".radius");
    } else if (shape.kind == ShapeKind::line) {
        checks.that(shape.points.size() >= 2, name, "at least two points");
        checks.number(shape.width, extent_range, name + ".width");
    } else {
        checks.that(shape.points.size() >= 3, name, "at least three points");
    }
    checks.that(feature.kind != FeatureKind::hill || shape.kind == ShapeKind::ellipse, name,
                "an ellipse for a hill");
    checks.that(feature.kind != FeatureKind::ramp || shape.kind == ShapeKind::line, name,
                "a line for a ramp");
    checks.number(feature.height.value_or(0), altitude_range, name + ".height");
    checks.number(feature.depth, {0, max_altitude}, name + ".depth");
    checks.number(feature.edge, distance_range, name + ".edge");
    checks.number(feature.crown.x, distance_range, name + ".crown");
    checks.number(feature.crown.z, distance_range, name + ".crown");
    return checks.status();
}

Status check_group(const PlacedGroup& group, const std::string& name) {
    Checks checks;
    checks.point(group.home, name);
    checks.number(group.y.value_or(0), altitude_range, name + ".y");
    checks.pass(check_fields(placed_group_fields, group, name));
    checks.pass(check_fields(trait_fields, group.traits, name));
    check_circuit(group.circuit, name, checks);
    checks.that(group.tags.size() <= max_own_tags, name + ".tags", "at most 8 tags");
    return checks.status();
}

Status check_all_species(std::span<const Species> all, const BehaviourRegistry& registry) {
    Checks checks;
    checks.that(all.size() <= max_species, "species",
                "at most " + std::to_string(max_species) + " species in all");
    std::set<std::string_view> ids;
    for (const Species& species : all) {
        checks.that(!species.id.empty() && ids.insert(species.id).second, "species." + species.id,
                    "an id of its own");
        checks.pass(check_species(species, registry));
    }
    return checks.status();
}

Status check_values(const Map& map) {
    Checks checks;
    if (map.ground) check_ground(map.ground->bounds(), checks);
    check_terrain(map.terrain, checks);
    Memory memory;
    BehaviourRegistry registry(memory);
    checks.pass(registry.load(map.behaviours));
    checks.pass(check_all_species(map.species, registry));
    checks.pass(check_critters(map));
    checks.pass(check_fields(clock_fields, map.clock, "clock"));
    checks.number(map.weather.rain, {0, 1}, "weather.rain");
    checks.point(map.weather.wind, "weather.wind");
    checks.number(map.unit, cell_range, "unit");
    checks.pass(check_fields(wildlife_fields, map.wildlife, "wildlife"));
    check_land(map, checks);

    double animals = 0;
    for (const Population& population : map.wildlife.populations) {
        animals += check_population(map, population, checks);
        checks.that(animals <= max_animals, "wildlife", "at most 4000000 animals in all", population.place);
    }
    for (std::size_t i = 0; i < map.animals.size(); ++i) {
        const PlacedGroup& group = map.animals[i];
        const std::string name = item("animals", i);
        checks.that(map.find_species(group.species) != nullptr, name + ".species",
                    "one of the map's species");
        checks.pass(check_group(group, name));
        animals += group.count;
        checks.that(animals <= max_animals, name, "at most 4000000 animals in all", group.place);
    }
    for (std::size_t i = 0; i < map.staging.actors.size(); ++i)
        checks.point(map.staging.actors[i].position, item("actors", i));
    return checks.status();
}

}  // namespace veld
