// Carrying animals over to species that have changed, in a running world or in one that has been loaded.
#include "base/float_mode.h"
#include "behaviour/obeying.h"
#include "map/map_check.h"
#include "world/input_checks.h"
#include "world/input_log.h"
#include "world/phases.h"

namespace veld {
namespace {

/// What the map did not set follows the species to its new value.
void retune(Traits& own, const Traits& was, const Traits& now) {
    for (const Field<Traits>& field : trait_fields) {
        const auto* member = std::get_if<float Traits::*>(&field.member);
        if (member != nullptr && own.**member == was.**member) own.** member = now.**member;
    }
}

/// Calls `visit(species, traits)` for all that the map still has in store.
template <class Visit>
void each_stocked(WorldState& state, const Visit& visit) {
    Traits unused;
    for (PendingWave& wave : state.waves) visit(wave.pack.species, wave.pack.traits);
    for (Roamer& roamer : state.roamers) visit(roamer.species, roamer.traits);
    for (Cap& cap : state.caps) visit(cap.species, unused);
}

}  // namespace

void renumber_groups(WorldState& state, std::span<const std::uint16_t> species,
                     std::span<const Traits> before) {
    for (SpawnProposal& newcomer : state.newcomers) newcomer.species = species[newcomer.species];
    for (Source& source : state.ledger.sources) {
        if (source.species != no_species) source.species = species[source.species];
    }
    for (Arrival& arrival : state.ledger.arrivals) {
        const std::uint16_t old = std::exchange(arrival.species, species[arrival.species]);
        retune(arrival.traits, before[old], state.breeds[arrival.species].traits);
    }
    for (Carrion& carcass : state.carcasses) {
        if (carcass.species != Carrion::bait) carcass.species = species[carcass.species];
    }
    for (Counted& kind : state.country.counted) {
        const std::uint16_t old = std::exchange(kind.species, species[kind.species]);
        retune(kind.traits, before[old], state.breeds[kind.species].traits);
    }
    for (Group& group : state.groups) {
        if (group.tenure == Tenure::disbanded) continue;
        const std::uint16_t old = std::exchange(group.species, species[group.species]);
        retune(group.traits, before[old], state.breeds[group.species].traits);
        each_member(state.animals, group,
                    [&](std::uint32_t row) { state.animals.species[row] = group.species; });
    }
}

void take_up_new_rules(WorldState& state) {
    for (std::uint32_t group = 0; group < state.groups.size(); ++group) rouse(state, group, 0);
    Animals& animals = state.animals;
    for (std::uint32_t row = 0; row < animals.size(); ++row) {
        Mind& mind = animals.mind[row];
        mind.health = std::min(mind.health, state.breed(row).physique.health);
        if (mind.rule != order_rule) mind.rule = no_rule;
        mind.goal_rule = no_rule;
        if (!state.breed(row).physique.flies) animals.set(row, flag::airborne, false);
        halt(state, row, Travel::still);
    }
    state.routes.clear();
    state.ground_routes.clear();
    resettle(state, grown(state.ground->bounds(), max_extent + extent_margin));
    index_bodies(state);
}

Status reload(WorldState& state, std::span<const WorldSpecies> all) {
    Breeds breeds(state.memory);
    if (Status loaded = breeds.load(all, state.repertoire); !loaded) return loaded;
    if (Status fits = state.fittings.try_on(breeds, state.repertoire); !fits) return fits;

    std::vector<std::uint16_t> numbers;
    std::vector<Traits> before;
    for (std::uint32_t old = 0; old < state.breeds.size(); ++old) {
        const auto found = breeds.find(state.breeds.id(static_cast<std::uint16_t>(old)));
        numbers.push_back(found && !breeds[*found].ambient ? *found : no_species);
        before.push_back(state.breeds[static_cast<std::uint16_t>(old)].traits);
    }
    std::optional<std::uint16_t> missing;
    const auto need = [&](std::uint16_t species, const Traits& /*traits*/) {
        if (numbers[species] == no_species) missing = species;
    };
    each_stocked(state, need);
    for (const Arrival& arrival : state.ledger.arrivals) need(arrival.species, arrival.traits);
    for (const Counted& kind : state.country.counted) need(kind.species, kind.traits);
    for (const Group& group : state.groups) {
        if (group.tenure != Tenure::disbanded) need(group.species, group.traits);
    }
    if (missing) {
        return Error{ErrorCode::mismatch, "the world needs the species " +
                                              in_quotes(state.breeds.id(*missing)) +
                                              ", which is missing or has become cosmetic"};
    }
    if (!state.species_hashes.reserve(all.size()) || !state.alive.reserve(breeds.size()) ||
        !state.away.reserve(breeds.size()) || !state.steerings.reserve(state.animals.capacity()) ||
        !state.vitals.reserve(state.animals.capacity()))
        return out_of_memory();

    // There is room for all that follows.
    state.breeds.swap(breeds);
    state.species_hashes.clear();
    for (const WorldSpecies& each : all) state.species_hashes.push(hash_of(each));
    static_cast<void>(state.alive.resize(state.breeds.size()) && state.away.resize(state.breeds.size()));
    static_cast<void>(state.fittings.compile(state.breeds, state.repertoire));
    each_stocked(state, [&](std::uint16_t& species, Traits& traits) {
        retune(traits, before[species], state.breeds[numbers[species]].traits);
        species = numbers[species];
    });
    for (Event& event : state.events)
        event.species = numbers[event.species] == no_species ? 0 : numbers[event.species];
    renumber_groups(state, numbers, before);
    for (std::uint32_t row = 0; row < state.animals.size(); ++row) static_cast<void>(equip(state, row));
    derive(state);
    take_up_new_rules(state);
    return record(state, Input::reload_species, all);
}

Status World::reload_species(std::span<const Species> species) {
    const StandardFloats floats;
    if (Status valid = check_all_species(species, state_->repertoire); !valid) return valid;
    return reload(*state_, for_a_world(species));
}

}  // namespace veld
