// Working out again whatever follows from the listed state, after a restore or a load.
#include "world/host/derived.h"

#include "map/map_check.h"
#include "world/host/control.h"
#include "world/ops/indexing.h"
#include "world/ops/tagging.h"
#include "world/ops/traits.h"
#include "world/population/regions.h"

namespace veld {

void derive(WorldState& state) {
    Animals& animals = state.animals;
    forget_lookups(state);
    state.lookups.room.settled = true;
    animals.recount_slots();
    state.actors.slots.recount();
    if (state.species_table.masks_are_stale()) state.species_table.forget_masks();
    std::ranges::fill(state.alive, 0);
    std::ranges::fill(state.away, 0);
    state.carcass_index.stale = true;
    for (const SignKind kind : sign_kinds) state.signs.ring(kind).reindex();
    state.hosted = 0;
    state.anyone_dying = false;
    for (std::uint32_t index = 0; index < animals.size(); ++index) {
        apply_species(state, index);
        state.hosted += animals.has(index, flag::hosted) ? 1 : 0;
        state.anyone_dying = state.anyone_dying || animals.has(index, flag::dying);
        animals.jump[index] = 0;
        animals.step_y[index] = 0;
        animals.push_x[index] = animals.heading_x[index];
        animals.push_z[index] = animals.heading_z[index];
    }
    state.sleepers.clear();
    for (std::uint32_t group_index = 0; group_index < state.groups.size(); ++group_index) {
        const Group& group = state.groups[group_index];
        if (group.away > 0) state.away[group.species] += group.away;

        if (group.tier != Tier::dormant || group.lifetime == GroupLifetime::disbanded) continue;
        state.sleepers.insert(group_index, group.centre);
        state.widest_sleeper = std::max(state.widest_sleeper, group.spread);
    }
    for (const ActorRecord& actor : state.actors.records)
        state.widest_body = std::max(state.widest_body, actor.radius);
    static_cast<void>(state.actors.tags.resize(state.actors.size()));  // There is room.
    for (std::uint32_t index = 0; index < state.actors.size(); ++index) tag_actor(state, index);
    study_livelihoods(state);
    state.read_clock();
    state.anchors_moved = true;
    index_bodies(state);
    propose_moves(state);
}

}  // namespace veld
