// The map's waves, herds and placed groups as one list.
#include "world/population/source_plans.h"

#include <algorithm>

#include "ecology/placement.h"

namespace veld {
namespace {

SourcePlan plan_from(const WorldState& state, const Map& map, const Population& population, SourceKind kind) {
    return {.source = {.centre = {},
                       .level = static_cast<float>(state.ground->default_level()),
                       .respawn_delay = respawn_delay_of(population.stocking),
                       .circuit = short_hash(population.circuit),
                       .species = species_number(map, population.species),
                       .kind = kind,
                       .enabled = map.wildlife.enabled},
            .traits = population.traits,
            .circuit = population.circuit,
            .place = &population.place,
            .population = &population};
}

void plan_waves(const WorldState& state, const Map& map, const Population& population,
                std::vector<SourcePlan>& plans) {
    for (const Wave& wave : population.waves) {
        SourcePlan& plan = plans.emplace_back(plan_from(state, map, population, SourceKind::wave));
        plan.source.centre = wave.den.centre;
        plan.source.radius = wave.den.radius;
        plan.source.timing = wave.hour ? 0 : wave.timing;
        plan.source.hour = wave.hour.value_or(-1);
        if (wave.repeat) plan.source.respawn_delay = -1;
        plan.source.least = plan.source.most = wave.pack_size;
        plan.source.label = short_hash(wave.label);
        plan.traits = traits_of_wave(population, wave);
        plan.place = &wave.den.place;
    }
}

void plan_herds(const WorldState& state, const Map& map, const Population& population,
                std::vector<SourcePlan>& plans, std::vector<Warning>* warnings) {
    const bool enabled = map.wildlife.enabled && population.enabled;
    const std::vector<SpawnArea> areas =
        enabled ? spawn_areas_for(map, *state.ground, population, warnings) : population.spawn_areas;
    for (std::uint32_t number = 0; number < population.stocking.groups; ++number) {
        SourcePlan& plan = plans.emplace_back(plan_from(state, map, population, SourceKind::herd));
        plan.number = number;
        plan.source.least = population.stocking.group_size_min;
        plan.source.most = population.stocking.group_size_max;
        plan.source.derived = population.spawn_areas.empty();
        plan.source.enabled = enabled;
        if (areas.empty()) continue;
        const SpawnArea& area = areas[number % areas.size()];
        plan.source.centre = area.centre;
        plan.source.radius = area.radius;
        plan.area_place = area.place;
    }
}

SourcePlan plan_placed(const WorldState& state, const Map& map, std::uint32_t number) {
    const PlacedGroup& placed = map.animals[number];
    return {.source = {.centre = placed.home,
                       .level = static_cast<float>(placed.y.value_or(state.ground->default_level())),
                       .radius = placed.radius,
                       .least = placed.count,
                       .most = placed.count,
                       .respawn_delay = placed.respawn ? placed.respawn_delay : -1,
                       .circuit = short_hash(placed.circuit),
                       .tags = short_hash(placed.tags),
                       .species = species_number(map, placed.species),
                       .kind = SourceKind::placed},
            .traits = placed.traits,
            .circuit = placed.circuit,
            .tags = placed.tags,
            .place = &placed.place,
            .number = number};
}

}  // namespace

std::vector<SourcePlan> plan_sources(const WorldState& state, const Map& map,
                                     std::vector<Warning>* warnings) {
    const auto is_simulated = [&](const std::string& species) {
        return !state.species_table[species_number(map, species)].ambient;
    };
    std::vector<SourcePlan> plans;
    for (const Population& population : map.wildlife.populations) {
        if (is_simulated(population.species)) plan_waves(state, map, population, plans);
    }
    for (const Population& population : map.wildlife.populations) {
        if (is_simulated(population.species)) plan_herds(state, map, population, plans, warnings);
    }
    for (std::uint32_t number = 0; number < map.animals.size(); ++number) {
        if (is_simulated(map.animals[number].species)) plans.push_back(plan_placed(state, map, number));
    }
    return plans;
}

std::uint16_t species_number(const Map& map, const std::string& species) {
    return static_cast<std::uint16_t>(map.find_species(species) - map.species.data());
}

Random stream_for_next_group(const WorldState& state, std::uint32_t attempt) {
    // Groups' numbers are used again once the world runs, and ids never are.
    const std::uint64_t number = std::uint64_t{attempt} << 32U | state.groups.size();
    const bool fresh = state.age() == 0;
    return {state.seed, fresh ? number : hash_of(number, state.last_id), Purpose::group};
}

float respawn_delay_of(const Stocking& stocking) {
    return stocking.respawn ? stocking.respawn_delay : -1;
}

Traits traits_of_wave(const Population& population, const Wave& wave) {
    Traits traits = population.traits;
    traits.roam_radius = std::max(traits.roam_radius, wave.den.radius);
    return traits;
}

std::optional<Run> store_circuit(Buffer<Vec2>& store, std::span<const Vec2> points) {
    if (points.empty()) return Run{};
    const auto same = [](Vec2 a, Vec2 b) { return a.x == b.x && a.z == b.z; };
    const auto first =
        static_cast<std::uint32_t>(std::ranges::search(store, points, same).begin() - store.begin());
    if (first == store.size() && !store.append(points)) return std::nullopt;
    return Run{first, static_cast<std::uint32_t>(points.size())};
}

}  // namespace veld
