// A death, its event and its carcass.
#include "world/ops/death.h"

#include "world/ops/capacity.h"
#include "world/ops/crossing.h"
#include "world/ops/events.h"
#include "world/ops/family.h"
#include "world/ops/placing.h"
#include "world/ops/traits.h"

namespace veld {
namespace {

void leave_carcass(WorldState& state, std::uint32_t index) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (spec.carcass.seconds <= 0 || !make_room_for_carcasses(state, state.carcasses.size() + 1)) return;
    Vec3 at = state.position(index);
    // A bird falls, a fish sinks, and a jumper comes down beside its fence.
    const Jump* jump = jump_of(state, index);
    if (jump != nullptr) at = way_clear(state, index, length(jump->span)).value_or(at);
    if (const Surface below = spec.aloft() || jump != nullptr ? state.ground->surface(at) : Surface();
        below.loaded && below.height < at.y)
        at.y = below.height;
    const float mass = mass_of(state, index);
    state.carcasses.push({.id = state.animals.records[index].id,
                          .at = state.frame().point(at),
                          .yaw = yaw_of(state.animals.heading(index)),
                          .mass = mass,
                          .food = food_in(spec.carcass, mass, state.vitals_of(index).hunger),
                          .scale = scale_of(state, index),
                          .growth = state.vitals_of(index).growth,
                          .rots_at = state.after(spec.carcass.seconds),
                          .species = state.animals.species[index],
                          .sex = sex_of(state, index)});
    state.carcass_index.stale = true;
}

}  // namespace

void kill(WorldState& state, std::uint32_t index, std::uint32_t by, std::string_view cause) {
    state.animals.records[index].health = 0;
    state.animals.set(index, flag::dying, true);
    state.anyone_dying = true;
    ++state.counters.deaths;
    state.counters.kills += cause == "bite" ? 1 : 0;
    const float mass = mass_of(state, index);
    report(state, index, by,
           {.kind = EventKind::death,
            .amount = mass,
            .detail = cause,
            .food = food_in(state.species_of(index).carcass, mass, state.vitals_of(index).hunger)});
    leave_carcass(state, index);
}

}  // namespace veld
