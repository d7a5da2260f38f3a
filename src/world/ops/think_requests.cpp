// One animal's next think, and an alarm that brings forward a whole group's.
#include "world/ops/think_requests.h"

#include <algorithm>

#include "world/ops/waking.h"

namespace veld {
namespace {

/// Seconds beyond an alarm or a fight for which a group stays awake.
constexpr float wakefulness = 2;

void remember_alarm(const WorldState& state, Group& herd, bool was_calm, float fright) {
    GroupMind& mind = herd.mind;
    if (was_calm) mind.alarmed_at = state.now;
    // A shot calls for a longer run than it was on.
    if (was_calm || (fright >= panic && mind.fright < panic)) mind.refuge = Refuge::undecided;
    if (was_calm || mind.fright < panic) mind.fright = fright;
    mind.ends = std::min(mind.ends, state.now);
    const SpeciesRuntime& spec = state.species_table[herd.species];
    if (spec.brain.wary) mind.recall(Recall::danger) = {herd.alarm, state.after(spec.fear.memory)};
}

}  // namespace

void request_think(WorldState& state, std::uint32_t index, ThinkUrgency haste) {
    const AnimalRecord& record = state.animals.records[index];
    // Keeping one change in hand leaves an animal free to answer a hurt within half a second.
    const Tick half = state.ticks(settling_time / 2);
    const Tick unhurried =
        haste == ThinkUrgency::soon && record.settled[0] > half ? record.settled[0] - half : 0;
    Tick& think_at = state.animals.think_at[index];
    think_at = std::min(think_at, std::max({state.now, record.settled[1], unhurried}));
}

bool raise_alarm(WorldState& state, std::uint32_t group, Fixed2 danger, float seconds, float fright,
                 bool slight) {
    wake_group(state, group, seconds + wakefulness);
    Group& herd = state.groups[group];
    const bool was_calm = state.now >= herd.alarm_until;
    if (slight && !was_calm && !herd.slight_alarm) return false;
    const bool graver = std::exchange(herd.slight_alarm, slight) && !slight;
    herd.alarm = danger;
    remember_alarm(state, herd, was_calm, fright);
    herd.alarm_until = std::max(herd.alarm_until, state.after(seconds));
    // It does not make straight back for a waypoint that the danger may be at.
    if (was_calm && herd.circuit.count == 0) ++herd.waypoint;
    herd.linger_until = std::max(herd.linger_until, herd.alarm_until + state.ticks(2 * seconds));
    if (was_calm || graver)
        each_member(state.animals, herd,
                    [&](std::uint32_t index) { request_think(state, index, ThinkUrgency::soon); });
    return was_calm && seconds > 0;
}

}  // namespace veld
