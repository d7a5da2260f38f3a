// Pets keep up with their owners, runners run on, and fliers land before their groups fall dormant.
#include "world/wakefulness.h"

#include "world/phases.h"

namespace veld {
namespace {

/// Seconds for which a pet stays awake after its owner's group was last wanted awake.
constexpr float owners_pull = 2;
constexpr std::uint32_t pets_sought_in_a_tick = 64;

/// The last tick at which a pet's owner was wanted awake, if that is recent. An actor always is. Pets pass on
/// this tick and not their own, so two that own one another still fall dormant.
std::optional<Tick> owner_wanted_at(const WorldState& state, std::uint32_t row) {
    const Charge* charge = state.charge(row);
    const std::uint32_t owner = charge != nullptr ? find_body(state, charge->owner) : none;
    if (owner == none || !state.brain(row).follows_owner) return std::nullopt;
    const Tick wanted_at =
        is_actor(owner) ? state.now : state.groups[state.animals.mind[owner].group].slept_at;
    return state.now - wanted_at < state.ticks(owners_pull) ? std::optional(wanted_at) : std::nullopt;
}

/// That includes slowing down after it has stopped fleeing.
bool is_running_away(const WorldState& state, std::uint32_t row) {
    const Mind& mind = state.animals.mind[row];
    const float speed = state.animals.speed[row];
    if (speed <= crouching_speed && !mind.travelling()) return false;
    const std::span<const Rule> rules = state.breeds.rules(state.brain(row));
    if (mind.rule < rules.size() && rules[mind.rule].behaviour->is_flight) return true;
    return state.now < mind.settled[0] && speed > 2 * state.groups[mind.group].traits.move_speed &&
           !state.animals.has(row, flag::airborne | flag::tracking);
}

void set_roosting(WorldState& state, const Group& group, bool roosting) {
    if (!state.breeds[group.species].physique.flies) return;
    each_member(state.animals, group, [&](std::uint32_t row) {
        if (state.animals.has(row, flag::roosting) == roosting) return;
        state.animals.set(row, flag::roosting, roosting);
        prompt(state, row, Haste::soon);
    });
}

}  // namespace

void note_wanted(WorldState& state, std::uint32_t index) {
    Group& group = state.groups[index];
    group.slept_at = state.now;
    set_roosting(state, group, false);
}

bool wind_down(WorldState& state, std::uint32_t index) {
    Group& group = state.groups[index];
    const Animals& animals = state.animals;
    bool busy = false;
    bool flying = false;
    each_member(animals, group, [&](std::uint32_t row) {
        const std::optional<Tick> wanted_at = owner_wanted_at(state, row);
        group.slept_at = std::max(group.slept_at, wanted_at.value_or(0));
        if (animals.has(row, flag::hosted) && !wanted_at) return;
        busy = busy || wanted_at || is_running_away(state, row);
        // Over ground that is not loaded it is frozen already.
        flying = flying || (animals.has(row, flag::airborne) && state.ground->surface(state.position(row)).loaded);
    });
    const bool landing = flying && !busy;
    set_roosting(state, group, landing);
    return !busy && !landing;
}

void wake_pets(WorldState& state) {
    const Animals& animals = state.animals;
    const std::uint32_t slots = state.charges.size();
    if (slots == 0 || animals.awake() == animals.size()) return;
    const auto first = static_cast<std::uint32_t>(state.age() % ((slots - 1) / pets_sought_in_a_tick + 1)) *
                       pets_sought_in_a_tick;
    for (std::uint32_t slot = first; slot < std::min(slots, first + pets_sought_in_a_tick); ++slot) {
        if (!state.charges[slot].owner || !animals.slots().in_use(slot)) continue;
        const std::uint32_t row = animals.slots().row(slot);
        const std::optional<Tick> wanted_at =
            row >= animals.awake() ? owner_wanted_at(state, row) : std::nullopt;
        if (!wanted_at) continue;
        const std::uint32_t group = animals.mind[row].group;
        rouse(state, group, 0);
        state.groups[group].slept_at = *wanted_at;
    }
}

}  // namespace veld
