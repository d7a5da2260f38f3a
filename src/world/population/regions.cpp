// The life of the regions that no anchor is near: their counts grow, are eaten, migrate and follow the
// seasons.
#include "world/population/regions.h"

#include <algorithm>

#include "ecology/stocking.h"
#include "world/population/population_lod.h"

namespace veld {
namespace {

/// The share of an animal's walking that takes it anywhere new.
constexpr double restlessness = 0.02;
constexpr double most_leaving = 0.1;
constexpr float first_mean_hunger = 1;

float season_of(const WorldState& state, const Region& area, double sun) {
    return state.year_seconds > 0 ? static_cast<float>(1 + area.swing * sun) : 1;
}

/// Animals go from the fuller of two regions to the emptier. What one loses the other gains.
void migrate(WorldState& state, std::uint32_t one, std::uint32_t other, double sun, float seconds) {
    RegionGrid& regions = state.regions;
    if (regions.areas[other].live) return;
    const float season = season_of(state, regions.areas[one], sun);
    const float other_season = season_of(state, regions.areas[other], sun);
    const double rate = state.migration * restlessness / regions.side * seconds;
    const std::span<Stock> stocks = regions.stocks_of(one);
    const std::span<Stock> other_stocks = regions.stocks_of(other);
    for (std::uint32_t kind = 0; kind < stocks.size(); ++kind) {
        Stock* from = &stocks[kind];
        Stock* to = &other_stocks[kind];
        if (from->capacity + to->capacity <= 0) continue;
        const double room = from->capacity * season;
        const double other_room = to->capacity * other_season;
        const double excess = (from->count * other_room - to->count * room) / (room + other_room);
        const double moving =
            std::abs(excess) * std::min(most_leaving, rate * regions.counted[kind].traits.move_speed);
        if (moving <= 0) continue;
        if (excess < 0) std::swap(from, to);
        from->count -= moving;
        to->count += moving;
        to->hunger += (from->hunger - to->hunger) * static_cast<float>(moving / to->count);
    }
}

/// The livelihoods are missing if memory ran out, and point at old rules if a rewired brain has moved those.
bool is_studied(const WorldState& state) {
    return !state.counted_kinds.empty() &&
           state.counted_kinds[0].rules.data() ==
               state.species_table.rules(state.species_table[state.regions.counted[0].species].brain).data();
}

}  // namespace

Bounds bounds_of_region(const WorldState& state, std::uint32_t region) {
    const RegionGrid& regions = state.regions;
    const Bounds map = state.ground->bounds();
    const std::uint32_t index = region / regions.columns;
    const Vec2 low =
        map.low +
        Vec2{static_cast<double>(region % regions.columns), static_cast<double>(index)} * regions.side;
    return {low,
            {std::clamp(map.high.x, low.x, low.x + regions.side),
             std::clamp(map.high.z, low.z, low.z + regions.side)}};
}

Status stock_regions(WorldState& state, const Map& map) {
    const Result<RegionPlan> plan = plan_regions(map, state.ground->bounds());
    if (!plan) return plan.error();
    if (plan->species.empty()) return {};
    RegionGrid& regions = state.regions;
    if (!regions.counted.reserve(plan->species.size()) || !regions.areas.reserve(plan->swings.size()) ||
        !regions.stocks.reserve(plan->capacities.size()) || !regions.live.reserve(plan->swings.size())) {
        return out_of_memory();
    }
    regions.side = map.regions.size;
    regions.columns = plan->columns;
    for (const std::uint16_t index : plan->species) {
        const Species& species = map.species[index];
        const std::vector<Population>& populations = map.wildlife.populations;
        const auto own = std::ranges::find(populations, species.id, &Population::species);
        regions.counted.push(own != populations.end() ? Counted{index, own->traits, own->stocking}
                                                      : Counted{index, species.traits, species.stocking});
    }
    for (const float swing : plan->swings) regions.areas.push({.swing = swing});
    for (const float capacity : plan->capacities)
        regions.stocks.push({capacity, first_mean_hunger, capacity});
    study_livelihoods(state);
    return {};
}

void study_livelihoods(WorldState& state) {
    state.counted_kinds.clear();
    if (!state.counted_kinds.reserve(state.regions.counted.size())) return;
    for (const auto& [species, traits, stocking] : state.regions.counted) {
        const SpeciesRuntime& spec = state.species_table[species];
        state.counted_kinds.push({traits, spec.body, spec.bite, spec.senses, spec.needs, spec.breeding,
                                  spec.carcass, spec.passability.radius,
                                  static_cast<float>(stocking.group_size_min + stocking.group_size_max) / 2,
                                  stocking.respawn_delay, spec.tags, state.species_table.rules(spec.brain)});
    }
}

void update_regions(WorldState& state) {
    RegionGrid& regions = state.regions;
    if (regions.areas.empty()) return;
    if (!is_studied(state)) study_livelihoods(state);
    if (!is_studied(state)) return;
    update_population_lod(state);

    const std::uint64_t period = state.ticks(census_step);
    const std::uint64_t phase = state.age() % period;
    const std::uint32_t count = regions.areas.size();
    const double years = state.year_seconds > 0 ? state.time() / state.year_seconds : 0;
    const double sun = sine(2 * pi * (years - std::floor(years)));
    for (auto region = static_cast<std::uint32_t>(count * phase / period);
         region < count * (phase + 1) / period; ++region) {
        Region& area = regions.areas[region];
        if (area.live) continue;
        const Bounds box = bounds_of_region(state, region);
        const GrazingArea land{(box.high.x - box.low.x) * (box.high.z - box.low.z), state.forage.rules(),
                               season_of(state, area, sun)};
        if (land.area > 0)
            advance_counts(state.counted_kinds, land, census_step, regions.stocks_of(region), area.standing);
        if ((region + 1) % regions.columns != 0) migrate(state, region, region + 1, sun, census_step);
        if (region + regions.columns < count)
            migrate(state, region, region + regions.columns, sun, census_step);
    }
}

}  // namespace veld
