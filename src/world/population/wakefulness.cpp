// Pets keep up with their owners, runners run on, and fliers land before their groups fall dormant.
#include "world/population/wakefulness.h"

#include "world/move/stuck_detection.h"
#include "world/ops/crossing.h"
#include "world/ops/think_requests.h"
#include "world/ops/waking.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Seconds for which a pet stays awake after its owner's group was last wanted awake.
constexpr float owners_pull = 2;
constexpr std::uint32_t pets_sought_in_a_tick = 64;

/// The last tick at which a pet's owner was wanted awake, if that is recent. An actor always is. Pets pass on
/// this tick and not their own, so two that own one another still fall dormant.
std::optional<Tick> owner_wanted_at(const WorldState& state, std::uint32_t index) {
    const HostData* host = state.host_data_of(index);
    const std::uint32_t owner = host != nullptr ? find_body(state, host->owner) : none;
    if (owner == none || !state.brain(index).follows_owner) return std::nullopt;
    const Tick wanted_at =
        is_actor(owner) ? state.now : state.groups[state.animals.records[owner].group].slept_at;
    return state.now - wanted_at < state.ticks(owners_pull) ? std::optional(wanted_at) : std::nullopt;
}

/// That includes slowing down after it has stopped fleeing.
bool is_running_away(const WorldState& state, std::uint32_t index) {
    const AnimalRecord& record = state.animals.records[index];
    const float speed = state.animals.speed[index];
    if (speed <= crouching_speed && !record.travelling()) return false;
    const std::span<const Rule> rules = state.species_table.rules(state.brain(index));
    if (record.rule < rules.size() && rules[record.rule].behaviour->is_flight) return true;
    return state.now < record.settled[0] && speed > 2 * state.groups[record.group].traits.move_speed &&
           !state.animals.has(index, flag::airborne | flag::has_target);
}

void set_roosting(WorldState& state, const Group& group, bool roosting) {
    if (!state.species_table[group.species].body.flies) return;
    each_member(state.animals, group, [&](std::uint32_t index) {
        if (state.animals.has(index, flag::roosting) == roosting) return;
        state.animals.set(index, flag::roosting, roosting);
        request_think(state, index, ThinkUrgency::soon);
    });
}

}  // namespace

void note_wanted(WorldState& state, std::uint32_t index) {
    Group& group = state.groups[index];
    group.slept_at = state.now;
    set_roosting(state, group, false);
}

bool wind_down(WorldState& state, std::uint32_t group_index) {
    Group& group = state.groups[group_index];
    const Animals& animals = state.animals;
    constexpr float longest_swim = 600;  // Seconds. There may be no shore that it can climb.
    const bool may_swim = state.now - group.slept_at < state.ticks(longest_swim);
    bool busy = false;
    bool flying = false;
    each_member(animals, group, [&](std::uint32_t index) {
        const std::optional<Tick> wanted_at = owner_wanted_at(state, index);
        group.slept_at = std::max(group.slept_at, wanted_at.value_or(0));
        if (animals.has(index, flag::hosted) && !wanted_at) return;
        busy = busy || wanted_at || is_running_away(state, index) || jump_of(state, index) != nullptr ||
               (may_swim && is_out_of_its_depth(state, index));
        // Over ground that is not loaded it is frozen already.
        flying = flying ||
                 (animals.has(index, flag::airborne) && state.ground->surface(state.position(index)).loaded);
    });
    const bool landing = flying && !busy;
    set_roosting(state, group, landing);
    return !busy && !landing;
}

void wake_pets(WorldState& state) {
    const Animals& animals = state.animals;
    const std::uint32_t slots = state.host_data.size();
    if (slots == 0 || animals.awake() == animals.size()) return;
    const auto first = static_cast<std::uint32_t>(state.age() % ((slots - 1) / pets_sought_in_a_tick + 1)) *
                       pets_sought_in_a_tick;
    for (std::uint32_t slot = first; slot < std::min(slots, first + pets_sought_in_a_tick); ++slot) {
        if (!state.host_data[slot].owner || !animals.slots().in_use(slot)) continue;
        const std::uint32_t index = animals.slots().index_of(slot);
        const std::optional<Tick> wanted_at =
            index >= animals.awake() ? owner_wanted_at(state, index) : std::nullopt;
        if (!wanted_at) continue;
        const std::uint32_t group = animals.records[index].group;
        wake_group(state, group, 0);
        state.groups[group].slept_at = *wanted_at;
    }
}

}  // namespace veld
