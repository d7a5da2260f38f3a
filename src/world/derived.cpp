// Working out again whatever follows from the listed state, after a restore or a load.
#include "map/map_check.h"
#include "world/phases.h"

namespace veld {

namespace {

void retag_actors(WorldState& state) {
    Actors& actors = state.actors;
    actors.tags.clear();
    for (std::uint32_t row = 0; row < actors.size(); ++row)
        actors.tags.push(actors.records[row].perceptible ? actor_tag | state.breeds.mask(actors.names[row])
                                                         : 0);
}

}  // namespace

TagMask tags_of(const WorldState& state, std::uint32_t row) {
    const Charge* charge = state.charge(row);
    const bool fitted = charge != nullptr && charge->fitting != 0;
    return state.breed(row).tags | (fitted ? state.breeds.mask(state.fittings[charge->fitting].tags) : 0);
}

void retag(WorldState& state) {
    for (std::uint32_t row = 0; row < state.animals.size(); ++row)
        state.animals.tags[row] = tags_of(state, row);
    retag_actors(state);
    state.larder.stale = true;
}

void take_after_species(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    const Breed& breed = state.breed(row);
    animals.radius[row] = breed.passability.radius;

    animals.acceleration[row] = breed.physique.acceleration;
    take_stock(state, row);
    animals.tags[row] = tags_of(state, row);
    animals.set(row, flag::aloft, breed.aloft());
    state.widest_body = std::max(state.widest_body, breed.passability.radius);
    ++state.alive[animals.species[row]];
}

void derive(WorldState& state) {
    Animals& animals = state.animals;
    std::ranges::fill(state.alive, 0);
    std::ranges::fill(state.away, 0);
    state.larder.stale = true;
    state.hosted = 0;
    state.anyone_dying = false;
    for (std::uint32_t row = 0; row < animals.size(); ++row) {
        take_after_species(state, row);
        state.hosted += animals.has(row, flag::hosted) ? 1 : 0;
        state.anyone_dying = state.anyone_dying || animals.has(row, flag::dying);
        animals.jump[row] = 0;
        animals.step_y[row] = 0;
        animals.push_x[row] = animals.heading_x[row];
        animals.push_z[row] = animals.heading_z[row];
    }
    state.sleepers.clear();
    for (std::uint32_t index = 0; index < state.groups.size(); ++index) {
        const Group& group = state.groups[index];
        if (group.away > 0) state.away[group.species] += group.away;

        if (group.tier != Tier::dormant || group.tenure == Tenure::disbanded) continue;
        state.sleepers.insert(index, group.centre);
        state.widest_sleeper = std::max(state.widest_sleeper, group.spread);
    }
    for (const ActorRecord& actor : state.actors.records)
        state.widest_body = std::max(state.widest_body, actor.radius);
    retag_actors(state);
    study_livelihoods(state);
    state.light = state.skies.light(state.time());
    state.anchors_moved = true;
    index_bodies(state);
    propose_moves(state);
}

}  // namespace veld
