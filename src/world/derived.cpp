// Working out again whatever follows from the listed state, after a restore or a load.
#include "map/map_check.h"
#include "world/phases.h"
#include "world/tagging.h"

namespace veld {

void take_after_species(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    const Breed& breed = state.breed(row);
    animals.radius[row] = breed.passability.radius;

    animals.acceleration[row] = breed.physique.acceleration;
    take_stock(state, row);
    tag_animal(state, row);
    note_moved(state, row);
    animals.set(row, flag::aloft, breed.aloft());
    state.widest_body = std::max(state.widest_body, breed.passability.radius);
    ++state.alive[animals.species[row]];
}

void derive(WorldState& state) {
    Animals& animals = state.animals;
    forget_lookups(state);
    state.lookups.room.settled = true;
    animals.recount_slots();
    state.actors.slots.recount();
    if (state.breeds.masks_are_stale()) state.breeds.forget_masks();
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
    static_cast<void>(state.actors.tags.resize(state.actors.size()));  // There is room.
    for (std::uint32_t row = 0; row < state.actors.size(); ++row) tag_actor(state, row);
    study_livelihoods(state);
    state.light = state.skies.light(state.time());
    state.anchors_moved = true;
    index_bodies(state);
    propose_moves(state);
}

}  // namespace veld
