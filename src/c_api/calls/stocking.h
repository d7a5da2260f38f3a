// Putting animals on a map, where a negative number stands for the species' own.
#pragma once

#include "c_api/objects.h"

template <>
inline VeldGroup veld::defaults_of() {
    VeldGroup group{};
    group.count = PlacedGroup().count;
    group.radius = PlacedGroup().radius;
    group.traits = {-1, -1, -1, -1, -1, -1};
    group.respawn_delay = -1;
    return group;
}

template <>
inline VeldPopulation veld::defaults_of() {
    VeldPopulation population{};
    population.groups = population.group_size_min = population.group_size_max = population.respawn = -1;
    population.respawn_delay = population.flyover_interval_min = population.flyover_interval_max = -1;
    population.traits = defaults_of<VeldGroup>().traits;
    population.cap = Population().cap;
    return population;
}

namespace veld::c_api {

/// NaN is passed on, to be refused with the other values that are out of range.
void override_with(auto given, auto& value) {
    if (!(given < 0)) to_c(value, given);
}

inline void override_traits(const VeldTraits& given, Traits& traits) {
    override_with(given.move_speed, traits.move_speed);
    override_with(given.flee_speed, traits.flee_speed);
    override_with(given.alert_radius, traits.alert_radius);
    override_with(given.roam_radius, traits.roam_radius);
    override_with(given.aggression, traits.aggression);
    override_with(given.flight_height, traits.flight_height);
}

inline Result<const Species*> species_named(std::span<const Species> known, std::string_view id) {
    const auto found = std::ranges::find(known, id, &Species::id);
    if (found != known.end()) return &*found;
    std::string ids;
    for (const Species& species : known) ids += (ids.empty() ? "" : ", ") + species.id;
    return expected({"species"},
                    "one of the map's species (" + ids + "), but found \"" + std::string(id) + '"');
}

inline Result<PlacedGroup> group_of(std::span<const Species> known, const char* id, const VeldGroup& given) {
    return then(species_named(known, id), [&](const Species* species) {
        PlacedGroup group = PlacedGroup::of(*species, as_cpp<Vec2>(given.home), given.count);
        group.radius = given.radius;
        group.respawn = given.respawn != 0;
        if (given.has_y != 0) group.y = given.y;
        group.circuit = vector_of<Vec2>(given.circuit, given.circuit_count);
        group.tags = vector_of<std::string>(given.tags, given.tag_count);
        override_traits(given.traits, group.traits);
        override_with(given.respawn_delay, group.respawn_delay);
        return group;
    });
}

inline Status map_add_group(VeldMap& map, const char* species, const VeldGroup& given) {
    const Result<PlacedGroup> group = group_of(map.cpp.species, species, given);
    if (group) map.cpp.animals.push_back(*group);
    return group;
}

/// If the species has none, one with no groups is added.
inline Population& population_of(Map& map, const Species& species) {
    std::vector<Population>& populations = map.wildlife.populations;
    const auto found = std::ranges::find(populations, species.id, &Population::species);
    if (found != populations.end()) return *found;
    Population& added = populations.emplace_back(Population::of(species));
    added.enabled = false;
    return added;
}

inline Status map_set_population(VeldMap& map, const char* id, const VeldPopulation& given) {
    const Result<const Species*> species = species_named(map.cpp.species, id);
    if (!species) return species;
    Population population = Population::of(**species);
    Checks checks;
    if (given.roaming != nullptr)
        population.roaming = read_settings<Roaming>(checks, {"roaming"}, given.roaming);
    if (!checks) return checks.error();
    Stocking& stocking = population.stocking;
    override_with(given.groups, stocking.groups);
    override_with(given.group_size_min, stocking.group_size_min);
    override_with(given.group_size_max, stocking.group_size_max);
    override_with(given.respawn, stocking.respawn);
    override_with(given.respawn_delay, stocking.respawn_delay);
    override_with(given.flyover_interval_min, stocking.flyover_interval_min);
    override_with(given.flyover_interval_max, stocking.flyover_interval_max);
    override_traits(given.traits, population.traits);
    population.spawn_areas = vector_of<SpawnArea>(given.areas, given.area_count);
    population.circuit = vector_of<Vec2>(given.circuit, given.circuit_count);
    population.cap = given.cap;
    population.counted = given.counted;
    Population& replaced = population_of(map.cpp, **species);
    population.waves = std::move(replaced.waves);
    replaced = std::move(population);
    return {};
}

inline Status map_add_wave(VeldMap& map, const char* id, const Wave& wave) {
    const Result<const Species*> species = species_named(map.cpp.species, id);
    if (species) population_of(map.cpp, **species).waves.push_back(wave);
    return species;
}

inline auto map_spawn_areas(const VeldMap& map, const char* id) {
    return then(species_named(map.cpp.species, id), [&](const Species* species) {
        const std::vector<Population>& all = map.cpp.wildlife.populations;
        const auto found = std::ranges::find(all, species->id, &Population::species);
        return found != all.end() ? found->spawn_areas : std::span<const SpawnArea>();
    });
}

inline const auto& map_groups(const VeldMap& map) {
    return map.cpp.animals;
}

inline auto map_place_wildlife(const VeldMap& map) {
    std::vector<Warning> warnings;
    return then(place_wildlife(map.cpp, &warnings),
                [&](Map placed) { return std::tuple(VeldMap{std::move(placed), map.behaviours}, warnings); });
}

inline Result<std::vector<Objection>> describe_objections(VeldObjections bits) {
    if (bits >= 2 * VELD_OBJECTIONS_KEEP_OUT) return expected({"objections"}, "known bits");
    std::vector<Objection> objections;
    for (unsigned bit = 0; bits >> bit != 0; ++bit) {
        if ((bits >> bit & 1U) != 0) objections.push_back(static_cast<Objection>(bit));
    }
    return objections;
}

inline auto map_score_sites(const VeldMap& map, const VeldWorld& world, const char* species,
                            std::span<const Vec2> points) {
    return score_sites(map.cpp, world.cpp.ground(), species, points);
}

inline auto map_survey_placement(const VeldMap& map, const VeldWorld& world, const char* species) {
    return survey_placement(map.cpp, world.cpp.ground(), species);
}

}  // namespace veld::c_api
