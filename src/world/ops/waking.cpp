// A group that wakes has its timers put off by the time that it slept.
#include "world/ops/waking.h"

#include <algorithm>

#include "world/ops/components.h"

namespace veld {

void wake(WorldState& state, std::uint32_t group_index) {
    Group& group = state.groups[group_index];
    if (group.tier != Tier::dormant || group.lifetime == GroupLifetime::disbanded) return;
    const Tick slept = state.now - std::exchange(group.slept_at, state.now);
    group.postpone(slept);
    group.penned = false;
    group.tier = Tier::far_from_anchor;
    each_member(state.animals, group, [&](std::uint32_t index) {
        each_timer_of(state, index, [&](Tick& timer) { timer += slept; });
        state.animals.think_at[index] += slept;
        state.animals.wake(index);
    });
    state.sleepers.remove(group_index);
    if (state.sleepers.size() == 0) state.widest_sleeper = 0;
    state.awake_groups.push(group_index);
}

void wake_group(WorldState& state, std::uint32_t group, float seconds) {
    wake(state, group);
    Tick& until = state.groups[group].wakeful_until;
    until = std::max(until, state.after(seconds));
}

}  // namespace veld
