// Every tick number in the listed state is moved here. A new one must be added.
#include "world/ops/rebase.h"

#include "world/ops/components.h"

namespace veld {
namespace {

/// About how many ticks are left on the count. What is older than that is older than any memory or timer.
constexpr Tick ticks_kept = 1U << 30U;

void rebase_group(WorldState& state, Group& group, std::int64_t shift) {
    // A sleeper's timers stand still, so they are put off up to the present, however long it has slept.
    const bool asleep = group.tier == Tier::dormant;
    const std::int64_t own_shift = shift + (asleep ? state.now - group.slept_at : 0);
    const auto move = [&](Tick& timer) { timer = shifted(timer, own_shift); };
    for (Tick* timer : {&group.alarm_until, &group.foe_until, &group.rest_until, &group.balked_until,
                        &group.linger_until, &group.lived_at, &group.slept_at}) {
        move(*timer);
    }
    group.mind.each_timer(move);
    for (Tick* timer : {&group.respawn_at, &group.wakeful_until}) *timer = shifted(*timer, shift);
    each_member(state.animals, group, [&](std::uint32_t index) {
        each_timer_of(state, index, move);
        move(state.animals.think_at[index]);
    });
}

}  // namespace

void rebase(WorldState& state) {
    // Whole minutes, so that the work that is shared out over a second or a few keeps its turn.
    const Tick minute = 60 * state.tick_rate;
    const Tick ticks = (state.now - std::min(state.now, ticks_kept)) / minute * minute;
    const std::int64_t shift = -std::int64_t{ticks};
    for (Group& group : state.groups) {
        if (group.lifetime != GroupLifetime::disbanded) rebase_group(state, group, shift);
    }
    for (ActorRecord& actor : state.actors.records) actor.attacked_at = shifted(actor.attacked_at, shift);
    for (CarcassRecord& carcass : state.carcasses) {
        if (!carcass.kept) carcass.rots_at = shifted(carcass.rots_at, shift);
    }
    for (Region& area : state.regions.areas) {
        area.seen_at = shifted(area.seen_at, shift);
        area.retry_at = shifted(area.retry_at, shift);
    }
    state.forage.rebase(state.now, state.now - ticks);
    state.now -= ticks;
    state.epoch += ticks;
}

}  // namespace veld
