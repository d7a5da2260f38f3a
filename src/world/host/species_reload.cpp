// Carrying animals over to species that have changed, in a running world or in one that has been loaded.
#include "world/host/species_reload.h"

#include "base/float_mode.h"
#include "behaviour/orders.h"
#include "map/map_check.h"
#include "world/host/commands.h"
#include "world/host/derived.h"
#include "world/host/input_checks.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/halting.h"
#include "world/ops/indexing.h"
#include "world/ops/placing.h"
#include "world/ops/waking.h"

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
    for (PendingWave& wave : state.hourly_waves) visit(wave.pack.species, wave.pack.traits);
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
        retune(arrival.traits, before[old], state.species_table[arrival.species].traits);
    }
    for (CarcassRecord& carcass : state.carcasses) {
        if (carcass.species != CarcassRecord::bait) carcass.species = species[carcass.species];
    }
    for (const SignKind kind : sign_kinds) {
        for (SignRecord& sign : state.signs.ring(kind).all())
            sign.species = sign.species == no_species ? no_species : species[sign.species];
    }
    for (LureRecord& lure : state.lures) lure.species = species[lure.species];
    const auto silent = std::ranges::remove(state.lures, no_species, &LureRecord::species);
    state.lures.truncate(state.lures.size() - silent.size());
    for (Counted& kind : state.regions.counted) {
        const std::uint16_t old = std::exchange(kind.species, species[kind.species]);
        retune(kind.traits, before[old], state.species_table[kind.species].traits);
    }
    for (Group& group : state.groups) {
        if (group.lifetime == GroupLifetime::disbanded) continue;
        const std::uint16_t old = std::exchange(group.species, species[group.species]);
        retune(group.traits, before[old], state.species_table[group.species].traits);
        each_member(state.animals, group,
                    [&](std::uint32_t index) { state.animals.species[index] = group.species; });
    }
}

void take_up_new_rules(WorldState& state) {
    for (std::uint32_t group = 0; group < state.groups.size(); ++group) {
        wake_group(state, group, 0);
        // The land, and what it looks for there, may have changed.
        GroupMind& mind = state.groups[group].mind;
        mind.ends = mind.surveyed = 0;
        for (const Recall place : {Recall::water, Recall::cover, Recall::shelter})
            mind.recall(place).until = 0;
    }
    Animals& animals = state.animals;
    for (std::uint32_t index = 0; index < animals.size(); ++index) {
        AnimalRecord& record = animals.records[index];
        record.health = std::min(record.health, state.species_of(index).body.health);
        if (record.rule < max_rows) record.rule = no_rule;
        record.goal_rule = no_rule;
        if (!state.species_of(index).body.flies) animals.set(index, flag::airborne, false);
        halt(state, index, Travel::still);
    }
    state.routes.clear();
    state.ground_routes.clear();
    resettle(state, grown(state.ground->bounds(), max_extent + extent_margin));
    index_bodies(state);
}

Status reload(WorldState& state, std::span<const WorldSpecies> all) {
    SpeciesTable species_table(state.memory);
    if (Status loaded = species_table.load(all, state.registry); !loaded) return loaded;
    if (Status fits = state.overrides.try_on(species_table, state.registry); !fits) return fits;

    std::vector<std::uint16_t> numbers;
    std::vector<Traits> before;
    for (std::uint32_t old = 0; old < state.species_table.size(); ++old) {
        const auto found = species_table.find(state.species_table.id(static_cast<std::uint16_t>(old)));
        numbers.push_back(found && !species_table[*found].ambient ? *found : no_species);
        before.push_back(state.species_table[static_cast<std::uint16_t>(old)].traits);
    }
    std::optional<std::uint16_t> missing;
    const auto need = [&](std::uint16_t species, const Traits& /*traits*/) {
        if (numbers[species] == no_species) missing = species;
    };
    each_stocked(state, need);
    for (const Arrival& arrival : state.ledger.arrivals) need(arrival.species, arrival.traits);
    for (const Counted& kind : state.regions.counted) need(kind.species, kind.traits);
    for (const Group& group : state.groups) {
        if (group.lifetime != GroupLifetime::disbanded) need(group.species, group.traits);
    }
    if (missing) {
        return Error{ErrorCode::mismatch, "the world needs the species " +
                                              in_quotes(state.species_table.id(*missing)) +
                                              ", which is missing or has become cosmetic"};
    }
    if (!state.species_hashes.reserve(all.size()) || !state.alive.reserve(species_table.size()) ||
        !state.away.reserve(species_table.size()) || !reserve_every_component(state))
        return out_of_memory();

    // There is room for all that follows.
    state.species_table.swap(species_table);
    state.species_hashes.clear();
    for (const WorldSpecies& each : all) state.species_hashes.push(hash_of(each));
    static_cast<void>(state.alive.resize(state.species_table.size()) &&
                      state.away.resize(state.species_table.size()));
    static_cast<void>(state.overrides.compile(state.species_table, state.registry));
    each_stocked(state, [&](std::uint16_t& species, Traits& traits) {
        retune(traits, before[species], state.species_table[numbers[species]].traits);
        species = numbers[species];
    });
    for (Event& event : state.events)
        event.species = numbers[event.species] == no_species ? 0 : numbers[event.species];
    state.new_signs.clear();
    state.published_signs = 0;
    renumber_groups(state, numbers, before);
    for (std::uint32_t index = 0; index < state.animals.size(); ++index)
        static_cast<void>(add_components(state, index));
    derive(state);
    take_up_new_rules(state);
    return log_entry(state, Opcode::reload_species, all);
}

Status World::reload_species(std::span<const Species> species) {
    const StandardFloats floats;
    if (Status valid = check_all_species(species, state_->registry); !valid) return valid;
    return reload(*state_, for_a_world(species));
}

}  // namespace veld
