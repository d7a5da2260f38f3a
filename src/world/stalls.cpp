// The watchdog: noticing that an animal is under way and getting nowhere, and having it try something else.
#include <algorithm>

#include "behaviour/obeying.h"
#include "world/going.h"
#include "world/pathfinding.h"
#include "world/phases.h"

namespace veld {
namespace {

/// Metres that an animal must get from where it has been. A slow one need only cover `plodding_time` seconds.
constexpr float real_progress = 0.5F;
constexpr float plodding_time = 1.25F;
/// Seconds that it has for that at `walking_speed` or more, and below it.
constexpr float walkers_patience = 1.5F;
constexpr float plodders_patience = 2.1F;
constexpr float walking_speed = 0.8F;
/// Seconds between prints.
constexpr float least_spacing = plodders_patience / Trail::most;
/// A runner cannot afford to wait. Against a wall it turns away if half of that time has brought it `barely`.
constexpr float barely = 0.15F;
constexpr float running_speed = 2.5F;
/// Metres a second at which nothing is stalled, and at which a trail might come round on itself.
constexpr float headlong_speed = 10;

bool is_on_the_wing(const Animals& animals, std::uint32_t row) {
    return animals.has(row, flag::airborne) && !animals.has(row, flag::hosted);
}

/// Metres a second with which it gets on toward its goal, seen from above.
float headway_of(const Animals& animals, std::uint32_t row) {
    const float speed = animals.mind[row].goal_speed;
    const Offset rise{animals.rise_x[row], animals.rise_z[row]};
    if (animals.has(row, flag::hosted) || (dot(rise, rise) == 0 && !animals.has(row, flag::wading)))
        return speed;
    // One that faces a bank and slides along it is not climbing.
    const float grade = dot(direction_of(animals.step(row), {}), rise);
    const float wading = animals.has(row, flag::wading_deep) ? going::deep_wading : going::wading;
    const float share = (animals.has(row, flag::wading) ? wading : 1) / (1 + going::uphill * saturate(grade));
    return std::max(speed * share, std::min(speed, going::crawl)) /
           std::sqrt(1 + std::min(square(grade), square(going::steepest)));
}

/// Seconds. A clumsy animal on the ground has time to turn round and get going.
float patience_of(const Animals& animals, std::uint32_t row, float speed) {
    if (is_on_the_wing(animals, row)) return walkers_patience;
    const float turning_round = 1.05F * (full_turn / 2) / animals.turn_rate[row];
    const float getting_going = 2 * std::sqrt(2 * real_progress / animals.acceleration[row]);
    // The slowest need time besides to cross the grain of a trail.
    const float plodding = plodders_patience + 0.045F / std::max(speed, 1e-3F);
    return std::max({speed < walking_speed ? plodding : walkers_patience, turning_round, getting_going});
}

void release(WorldState& state, std::uint32_t row, Stall stall) {
    Mind& mind = state.animals.mind[row];
    halt(state, row, Travel::still);
    mind.stall = stall;
    move_clear(state, row);
    prompt(state, row, Haste::now);
}

void pause(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    Mind& mind = animals.mind[row];
    mind.trail.count = 1;
    if (animals.has(row, flag::steered)) {
        // Its forces would only carry it on into whatever has stopped it.
        animals.set(row, flag::steered, false);
        state.steerings[mind.slot].forces = {};
    }
    release(state, row, Stall::pausing);
    animals.set(row, flag::jammed, mind.rule == order_rule);
}

/// Drops the prints that it has got clear of.
void shorten_trail(const WorldState& state, std::uint32_t row, Footprint here, float speed) {
    const Animals& animals = state.animals;
    Mind& mind = animals.mind[row];
    // One that keeps meeting something is not merely slow.
    const float needed = is_on_the_wing(animals, row) || animals.has(row, flag::bumped)
                             ? real_progress
                             : std::min(real_progress, speed * plodding_time);
    const Offset velocity = animals.step(row) * static_cast<float>(state.tick_rate);
    const bool excused = state.now < std::max(mind.bite_ready, mind.flinch_until) ||
                         dot(velocity, velocity) > square(headlong_speed);
    const std::uint8_t near = excused ? 0 : mind.trail.count_within(needed, here);
    if (std::exchange(mind.trail.count, near) == near) return;
    mind.stall = Stall::no;
    mind.stalls = 0;
}

/// Adds a print if one is due, and releases the animal if its trail has grown too old. Returns whether it
/// has.
bool weigh_trail(WorldState& state, std::uint32_t row, Footprint here, float speed) {
    Mind& mind = state.animals.mind[row];
    Trail& trail = mind.trail;
    const float patience = patience_of(state.animals, row, speed);
    const Tick spacing = std::max(1U, state.ticks(std::max(patience / Trail::most, least_spacing)));
    const auto age_of = [&](std::uint32_t prints) {
        return state.now - mind.print_at + (prints - 1) * spacing;
    };
    if (age_of(trail.count) >= std::min(state.ticks(patience), Trail::most * spacing)) {
        pause(state, row);
        return true;
    }
    const bool rammed =
        speed >= running_speed && state.animals.has(row, flag::bumped) && mind.stall == Stall::no;
    const std::uint8_t pinned = rammed ? trail.count_within(barely, here) : 0;
    const bool turns_away = pinned > 0 && age_of(pinned) >= state.ticks(patience / 2);
    if (turns_away) release(state, row, Stall::released);
    if (state.now - mind.print_at >= spacing) {
        trail.add(here);
        mind.print_at += spacing;
    }
    return turns_away;
}

}  // namespace

bool is_under_way(const Animals& animals, std::uint32_t row) {
    const bool moves = animals.speed[row] > crouching_speed;
    // Standing until a search has been served is no stall.
    const bool waits = animals.has(row, flag::awaiting_route) || (animals.has(row, flag::routing) && !moves);
    return (animals.mind[row].travelling() && !waits) || (animals.has(row, flag::steered) && moves);
}

bool is_breaking_off(const Animals& animals, std::uint32_t row) {
    return animals.mind[row].stall == Stall::pausing && is_on_the_wing(animals, row);
}

bool watch_for_stall(WorldState& state, std::uint32_t row) {
    Mind& mind = state.animals.mind[row];
    if (!is_on_the_wing(state.animals, row) && !is_under_way(state.animals, row)) {
        // The trail only fades, or one that stops and starts could stall for ever. Nor is a halt before a
        // think any rest.
        if (state.animals.think_at[row] <= state.now) return false;
        if (mind.trail.count > 0) --mind.trail.count;
        mind.print_at = state.now;
        return false;
    }
    if (mind.travel == Travel::walking && mind.path != PathKind::unreachable) cut_corner(state, row);
    // One that only drifts gets no allowance for a bank: it may as well try another way.
    const float speed = mind.travelling() ? headway_of(state.animals, row) : state.animals.speed[row];
    const Footprint here = Footprint::at(state.animals.spot(row));
    shorten_trail(state, row, here, speed);
    if (mind.trail.count == 0) {
        mind.trail.add(here);
        mind.print_at = state.now;
    }
    const auto waited = static_cast<float>(state.now - mind.print_at);
    if (mind.trail.count == 1 && waited < least_spacing * static_cast<float>(state.tick_rate)) return false;
    return weigh_trail(state, row, here, speed);
}

}  // namespace veld
