// Each table is gone through only when a good share of it may be freed, or seldom, so the cost stays small.
#include "world/ops/compaction.h"

#include <functional>

#include "base/sorting.h"
#include "world/ops/components.h"
#include "world/ops/waking.h"

namespace veld {
namespace {

/// Seconds between the compactions that also look for what cannot be seen at a glance.
constexpr std::uint32_t thorough_period = 32;

/// `at_end` is whether its last entry is free. If it is not, handing out the lowest numbers first empties the
/// end in time.
bool is_worth_trimming(std::uint32_t size, std::uint32_t free, bool at_end, bool thorough) {
    return free > 0 && (at_end ? free >= size / 8 : thorough && free >= size / 2);
}

/// A review disbands the awake. Those that a save has asleep are woken for it, once there must be many.
void wake_spent_groups(WorldState& state) {
    const std::uint32_t groups = state.groups.size() - state.disbanded_groups.size();
    const std::uint32_t most_needed = state.animals.claimed() + state.depleted_groups.size();
    if (groups <= most_needed + state.groups.size() / 8 || state.sleepers.size() == 0) return;
    for (std::uint32_t index = 0; index < state.groups.size(); ++index) {
        if (is_spent(state.groups[index])) wake_group(state, index, 0);
    }
}

/// Returns whether it did.
bool trim_groups(WorldState& state, bool thorough) {
    Buffer<Group>& groups = state.groups;
    Buffer<std::uint32_t>& free = state.disbanded_groups;
    const auto ends_free = [&] {
        return !groups.empty() && groups.back().lifetime == GroupLifetime::disbanded;
    };
    if (!is_worth_trimming(groups.size(), free.size(), ends_free(), thorough)) return false;
    while (ends_free()) groups.truncate(groups.size() - 1);
    const auto trimmed =
        std::ranges::remove_if(free, [&](std::uint32_t index) { return index >= groups.size(); });
    free.truncate(free.size() - trimmed.size());
    sort_range(free, std::greater());
    return true;
}

/// Returns whether it did.
bool trim_animal_slots(WorldState& state, bool thorough) {
    const Slots& slots = state.animals.slots();
    if (!is_worth_trimming(slots.size(), slots.size() - state.animals.claimed(), slots.can_trim(), thorough))
        return false;
    state.animals.trim_slots();
    trim_components(state);
    return true;
}

void trim_actor_slots(Actors& actors, bool thorough) {
    Slots& slots = actors.slots;
    if (is_worth_trimming(slots.size(), slots.size() - slots.withheld() - actors.size(), slots.can_trim(),
                          thorough))
        slots.trim();
}

/// Circuits may overlap, or be the same.
void drop_unused_waypoints(WorldState& state) {
    Buffer<Vec2>& waypoints = state.waypoints;
    if (waypoints.empty()) return;
    std::uint32_t count = 0;
    for (std::uint32_t index = 0; index < state.groups.size(); ++index) {
        if (state.groups[index].circuit.count > 0) state.scratch[count++] = index;
    }
    const std::span users(state.scratch.data(), count);
    sort_range(users, {}, [&](std::uint32_t index) { return state.groups[index].circuit.first; });
    std::uint32_t read = 0;
    std::uint32_t written = 0;
    for (const std::uint32_t index : users) {
        Run& circuit = state.groups[index].circuit;
        read = std::max(read, circuit.first);
        const std::uint32_t end = circuit.first + circuit.count;
        circuit.first -= read - written;
        while (read < end) waypoints[written++] = waypoints[read++];
    }
    waypoints.truncate(written);
}

}  // namespace

void disband(WorldState& state, std::uint32_t index) {
    Group& group = state.groups[index] = {};
    group.tier = Tier::dormant;
    group.lifetime = GroupLifetime::disbanded;
    state.disbanded_groups.push(index);
    const auto ended = std::ranges::remove(state.raids, index, &Raid::group);
    state.raids.truncate(state.raids.size() - ended.size());
}

void drop_unused_overrides(WorldState& state) {
    BrainOverrides& overrides = state.overrides;
    if (overrides.size() == 0) return;
    overrides.clear_marks();
    std::uint32_t used = 0;
    for (const HostData& host : state.host_data)
        used += host.brain_override != 0 && overrides.mark(host.brain_override) ? 1 : 0;
    for (const Group& group : state.groups) used += group.tags != 0 && overrides.mark(group.tags) ? 1 : 0;
    if (used == overrides.size()) return;
    overrides.number_marked();
    for (Group& group : state.groups) group.tags = group.tags != 0 ? overrides[group.tags].mark : 0;
    for (HostData& host : state.host_data)
        host.brain_override = host.brain_override != 0 ? overrides[host.brain_override].mark : 0;
    overrides.keep_marked();
    static_cast<void>(
        overrides.compile(state.species_table, state.registry));  // Less than before always fits.
}

void compact(WorldState& state) {
    const bool thorough = state.age() / state.tick_rate % thorough_period == 0;
    wake_spent_groups(state);
    if (trim_groups(state, thorough) || (thorough && state.waypoints.size() >= state.groups.size() / 4))
        drop_unused_waypoints(state);
    if (trim_animal_slots(state, thorough) ||
        (thorough && state.overrides.size() >= state.host_data.size() / 1024))
        drop_unused_overrides(state);
    trim_actor_slots(state.actors, thorough);
    if (thorough) state.forage.forget_regrown(state.now, state.animals.size());
}

}  // namespace veld
