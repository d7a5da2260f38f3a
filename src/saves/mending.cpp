// Lets a player's save outlive a patch to the map or its species.
#include "saves/mending.h"

#include "behaviour/obeying.h"
#include "world/phases.h"

namespace veld {
namespace {

Status renumber_species(WorldState& state, const SaveHeader& header) {
    std::vector<std::uint16_t> numbers;
    std::vector<Traits> before;
    for (const SavedSpecies& saved : header.species) {
        const std::optional<std::uint16_t> found = state.breeds.find(saved.id);
        numbers.push_back(found && !state.breeds[*found].ambient ? *found : no_species);
        before.push_back(saved.traits);
    }
    std::vector<std::uint16_t> needed;
    for (const Counted& kind : state.country.counted) needed.push_back(kind.species);
    for (const Group& group : state.groups) {
        if (group.tenure != Tenure::disbanded) needed.push_back(group.species);
    }
    if (const auto missing =
            std::ranges::find(needed, no_species, [&](std::uint16_t old) { return numbers[old]; });
        missing != needed.end()) {
        return Error{ErrorCode::mismatch, "this save needs the species " +
                                              in_quotes(header.species[*missing].id) +
                                              ", which the map lacks"};
    }
    renumber_groups(state, numbers, before);
    return {};
}

/// A behaviour that is new starts with zeros, and the notes of one that is gone are dropped.
bool renumber_notes(WorldState& state, const SaveHeader& header) {
    const std::vector<BehaviourState> saved(state.notes.begin(), state.notes.end());
    const std::size_t before = header.behaviours.size();
    const std::size_t slots = before > 0 ? saved.size() / before : 0;
    state.notes.clear();
    if (!state.notes.resize(slots * state.repertoire.custom().size())) return false;
    for (const Behaviour& behaviour : state.repertoire.custom()) {
        const auto old = static_cast<std::size_t>(std::ranges::find(header.behaviours, behaviour.name) -
                                                  header.behaviours.begin());
        for (std::uint32_t slot = 0; slot < slots && old < before; ++slot)
            state.notes_of(slot)[behaviour.custom] = saved[slot * before + old];
    }
    return true;
}

}  // namespace

Status renumber(WorldState& state, const SaveHeader& header) {
    if (Status renumbered = renumber_species(state, header); !renumbered) return renumbered;
    if (!renumber_notes(state, header)) return out_of_memory();
    for (std::uint32_t row = 0; row < state.animals.size(); ++row) {
        if (!equip(state, row)) return out_of_memory();
        // Its rows may be fewer now.
        std::uint8_t& rule = state.animals.mind[row].rule;
        if (rule != order_rule && rule >= state.brain(row).rules.count) rule = no_rule;
    }
    return {};
}

void fit_to_map(WorldState& state, const SaveHeader& header) {
    // The sleepers are indexed by where they were.
    for (std::uint32_t group = 0; group < state.groups.size(); ++group) rouse(state, group, 0);

    const Frame old_frame(header.origin);
    const auto moved = [&](Spot at) { return state.frame().spot(old_frame.metres(at)); };
    const auto move = [&](std::int32_t& x, std::int32_t& z) {
        const Spot at = moved({x, z});
        x = at.x;
        z = at.z;
    };
    for (Group& group : state.groups) {
        move(group.home.x, group.home.z);
        group.centre = moved(group.centre);
        group.alarm = moved(group.alarm);
        group.origin = moved(group.origin);
    }
    Actors& actors = state.actors;
    for (std::uint32_t row = 0; row < actors.size(); ++row) {
        move(actors.x[row], actors.z[row]);
        actors.records[row].last_spot = actors.spot(row);
        actors.records[row].has_searched = false;
    }
    Animals& animals = state.animals;
    for (std::uint32_t row = 0; row < animals.size(); ++row) move(animals.x[row], animals.z[row]);
    state.newcomers.clear();
    for (Carrion& carcass : state.carcasses) move(carcass.at.x, carcass.at.z);
    if (length(header.origin - state.frame().origin()) > 0) state.pastures.clear();
    // A wave is known by its time, so one that has fired never does again.
    state.waves_fired = static_cast<std::uint32_t>(
        std::ranges::count_if(state.waves, [&](const PendingWave& wave) { return wave.at <= state.now; }));
    take_up_new_rules(state);
}

}  // namespace veld
