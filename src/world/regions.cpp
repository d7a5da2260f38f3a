// The life of the regions that no anchor is near: their counts grow, are eaten, migrate and follow the
// seasons.
#include <algorithm>

#include "base/float_mode.h"
#include "ecology/stocking.h"
#include "world/phases.h"

namespace veld {
namespace {

/// The share of an animal's walking that takes it anywhere new.
constexpr double restlessness = 0.02;
constexpr double most_leaving = 0.1;
constexpr float first_mean_hunger = 1;

float season_of(const WorldState& state, const Tract& tract, double sun) {
    return state.year_seconds > 0 ? static_cast<float>(1 + tract.swing * sun) : 1;
}

/// Animals go from the fuller of two regions to the emptier. What one loses the other gains.
void migrate(WorldState& state, std::uint32_t one, std::uint32_t other, double sun, float seconds) {
    Country& country = state.country;
    if (country.tracts[other].live) return;
    for (std::uint32_t kind = 0; kind < country.counted.size(); ++kind) {
        Stock* from = &country.stocks_of(one)[kind];
        Stock* to = &country.stocks_of(other)[kind];
        if (from->capacity <= 0 && to->capacity <= 0) continue;
        const double room = from->capacity * season_of(state, country.tracts[one], sun);
        const double other_room = to->capacity * season_of(state, country.tracts[other], sun);
        const double excess = (from->count * other_room - to->count * room) / (room + other_room);
        const double rate =
            state.migration * restlessness * country.counted[kind].traits.move_speed / country.side;
        const double moving = std::abs(excess) * std::min(most_leaving, rate * seconds);
        if (moving <= 0) continue;
        if (excess < 0) std::swap(from, to);
        from->count -= moving;
        to->count += moving;
        to->hunger += (from->hunger - to->hunger) * static_cast<float>(moving / to->count);
    }
}

/// The livelihoods are missing if memory ran out, and point at old rules if a rewired brain has moved those.
bool is_studied(const WorldState& state) {
    return !state.livelihoods.empty() &&
           state.livelihoods[0].rules.data() ==
               state.breeds.rules(state.breeds[state.country.counted[0].species].brain).data();
}

}  // namespace

Bounds bounds_of_region(const WorldState& state, std::uint32_t region) {
    const Country& country = state.country;
    const Bounds map = state.ground->bounds();
    const std::uint32_t row = region / country.columns;
    const Vec2 low = map.low + Vec2{static_cast<double>(region % country.columns), static_cast<double>(row)} *
                                   country.side;
    return {low,
            {std::clamp(map.high.x, low.x, low.x + country.side),
             std::clamp(map.high.z, low.z, low.z + country.side)}};
}

Status stock_regions(WorldState& state, const Map& map) {
    const Result<RegionPlan> plan = plan_regions(map, state.ground->bounds());
    if (!plan) return plan.error();
    if (plan->species.empty()) return {};
    Country& country = state.country;
    if (!country.counted.reserve(plan->species.size()) || !country.tracts.reserve(plan->swings.size()) ||
        !country.stocks.reserve(plan->capacities.size()) || !country.live.reserve(plan->swings.size())) {
        return out_of_memory();
    }
    country.side = map.regions.size;
    country.columns = plan->columns;
    for (const std::uint16_t index : plan->species) {
        const Species& species = map.species[index];
        const std::vector<Population>& populations = map.wildlife.populations;
        const auto own = std::ranges::find(populations, species.id, &Population::species);
        country.counted.push(own != populations.end() ? Counted{index, own->traits, own->stocking}
                                                      : Counted{index, species.traits, species.stocking});
    }
    for (const float swing : plan->swings) country.tracts.push({.swing = swing});
    for (const float capacity : plan->capacities)
        country.stocks.push({capacity, first_mean_hunger, capacity});
    study_livelihoods(state);
    return {};
}

void study_livelihoods(WorldState& state) {
    state.livelihoods.clear();
    if (!state.livelihoods.reserve(state.country.counted.size())) return;
    for (const auto& [species, traits, stocking] : state.country.counted) {
        const Breed& breed = state.breeds[species];
        state.livelihoods.push({traits, breed.physique, breed.bite, breed.acuity, breed.needs, breed.breeding,
                                breed.remains, breed.passability.radius,
                                static_cast<float>(stocking.group_size_min + stocking.group_size_max) / 2,
                                stocking.respawn_delay, breed.tags, state.breeds.rules(breed.brain)});
    }
}

void tend_regions(WorldState& state) {
    Country& country = state.country;
    if (country.tracts.empty()) return;
    if (!is_studied(state)) study_livelihoods(state);
    if (!is_studied(state)) return;
    fold_and_unfold(state);

    const std::uint64_t period = state.ticks(census_step);
    const std::uint64_t phase = state.age() % period;
    const std::uint32_t count = country.tracts.size();
    const double years = state.year_seconds > 0 ? state.time() / state.year_seconds : 0;
    const double sun = sine(2 * pi * (years - std::floor(years)));
    for (auto region = static_cast<std::uint32_t>(count * phase / period);
         region < count * (phase + 1) / period; ++region) {
        Tract& tract = country.tracts[region];
        if (tract.live) continue;
        const Bounds box = bounds_of_region(state, region);
        const Pasturage land{(box.high.x - box.low.x) * (box.high.z - box.low.z), state.pastures.rules(),
                             season_of(state, tract, sun)};
        if (land.area > 0)
            advance_counts(state.livelihoods, land, census_step, country.stocks_of(region), tract.standing);
        if ((region + 1) % country.columns != 0) migrate(state, region, region + 1, sun, census_step);
        if (region + country.columns < count)
            migrate(state, region, region + country.columns, sun, census_step);
    }
}

double World::counted(std::uint16_t species) const {
    const StandardFloats floats;
    const Country& country = state_->country;
    const std::size_t kind =
        std::ranges::find(country.counted, species, &Counted::species) - country.counted.begin();
    double sum = 0;
    for (std::size_t at = kind; kind < country.counted.size() && at < country.stocks.size();
         at += country.counted.size())
        sum += country.stocks[at].count;
    return sum;
}

std::uint32_t World::region_count() const {
    return state_->country.tracts.size();
}

std::optional<RegionInfo> World::region(std::uint32_t index, std::uint16_t species) const {
    const StandardFloats floats;
    Country& country = state_->country;
    if (index >= country.tracts.size()) return std::nullopt;
    const std::size_t kind =
        std::ranges::find(country.counted, species, &Counted::species) - country.counted.begin();
    return RegionInfo{bounds_of_region(*state_, index), country.tracts[index].live,
                      kind < country.counted.size() ? country.stocks_of(index)[kind].count : 0};
}

}  // namespace veld
