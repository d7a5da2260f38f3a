// Reading one animal's senses, goal and group.
#include "veld/insight.h"

#include "base/float_mode.h"
#include "saves/internals.h"
#include "world/input_checks.h"
#include "world/phases.h"
#include "world/sensing.h"

namespace veld {

Result<Insight> look_into(const World& world, AnimalHandle animal) {
    const StandardFloats floats;
    const WorldState& state = Internals::of(world);
    const std::uint32_t row = living_row(state, animal);
    if (row == none) return stale("animal");
    const Mind& mind = state.animals.mind[row];
    const Group& group = state.groups[mind.group];
    const Acuity& acuity = state.breed(row).acuity;
    // A sleeping group's timers stand still.
    const Tick now = group.tier == Tier::dormant ? group.slept_at : state.now;

    Insight insight{.traits = traits_of(state, row),
                    .smell = scent_range(state, acuity),
                    .group = {.home = state.frame().metres(group.home),
                              .centre = state.frame().metres(group.centre),
                              .size = group.size,
                              .full_size = group.full_size,
                              .resting = now < group.rest_until}};
    insight.sight = insight.traits.alert_radius * share_of_sight(state, acuity) *
                    (mind.action == Action::sleep ? acuity.asleep : 1);
    if (now < group.alarm_until) insight.group.alarm = state.frame().metres(group.alarm);
    const std::uint32_t target = find_body(state, mind.target);
    if (mind.travel == Travel::circling && target != none) {
        const Offset place = mind.goal - Spot{};
        insight.ring_slot = from_above(above(state, target, 0)) + widened(place);
        insight.ring_radius = length(place);
    } else if (mind.travel == Travel::walking || mind.travel == Travel::waiting) {
        insight.goal = state.frame().metres(mind.goal);
    }
    return insight;
}

}  // namespace veld
