// The watchdog: noticing that an animal is under way and getting nowhere, and having it try something else.
#include "world/move/stuck_detection.h"

#include <algorithm>

#include "behaviour/orders.h"
#include "world/move/pathfinding.h"
#include "world/move/travel.h"
#include "world/ops/crossing.h"
#include "world/ops/halting.h"
#include "world/ops/placing.h"
#include "world/ops/think_requests.h"
#include "world/store/slowdown.h"

namespace veld {
namespace {

/// Metres that an animal must get from where it has been. A slow one need only cover `plodding_time` seconds.
constexpr float real_progress = 0.5F;
constexpr float plodding_time = 1.25F;
/// Seconds that it has for that at `walking_speed` or more, and below it.
constexpr float walkers_patience = 1.5F;
constexpr float plodders_patience = 2.1F;
constexpr float walking_speed = 0.8F;
/// Seconds between samples.
constexpr float least_spacing = plodders_patience / StuckHistory::most;
/// A runner cannot afford to wait. Against a wall it turns away if half of that time has brought it `barely`.
constexpr float barely = 0.15F;
constexpr float running_speed = 2.5F;
/// Metres a second at which nothing is stalled, and at which a history might come round on itself.
constexpr float headlong_speed = 10;

bool is_on_the_wing(const Animals& animals, std::uint32_t index) {
    return animals.has(index, flag::airborne) && !animals.has(index, flag::hosted);
}

/// Metres a second with which it gets on toward its goal, seen from above.
float headway_of(const Animals& animals, std::uint32_t index) {
    const float speed = animals.records[index].goal_speed;
    if (animals.is_afloat(index)) return std::min(speed, animals.top_speed[index]);
    const Vec2f rise{animals.rise_x[index], animals.rise_z[index]};
    if (animals.has(index, flag::hosted) || (dot(rise, rise) == 0 && !animals.has(index, flag::wading)))
        return speed;
    // One that faces a bank and slides along it is not climbing.
    const float grade = dot(direction_of(animals.step(index), {}), rise);
    const float wading = animals.has(index, flag::wading_deep) ? slowdown::deep_wading : slowdown::wading;
    const float share =
        (animals.has(index, flag::wading) ? wading : 1) / (1 + slowdown::uphill * saturate(grade));
    return std::max(speed * share, std::min(speed, slowdown::crawl)) /
           std::sqrt(1 + std::min(square(grade), square(slowdown::steepest)));
}

/// Seconds. A clumsy animal on the ground has time to turn round and get going.
float patience_of(const Animals& animals, std::uint32_t index, float speed) {
    if (is_on_the_wing(animals, index)) return walkers_patience;
    const float turning_round = 1.05F * (full_turn / 2) / animals.turn_rate[index];
    const float getting_going = 2 * std::sqrt(2 * real_progress / animals.acceleration[index]);
    // The slowest need time besides to cross the grain of a history.
    const float plodding = plodders_patience + 0.045F / std::max(speed, 1e-3F);
    return std::max({speed < walking_speed ? plodding : walkers_patience, turning_round, getting_going});
}

void release(WorldState& state, std::uint32_t index, Stall stall) {
    AnimalRecord& record = state.animals.records[index];
    halt(state, index, Travel::still);
    record.stall = stall;
    move_clear(state, index);
    request_think(state, index, ThinkUrgency::now);
}

void pause(WorldState& state, std::uint32_t index) {
    Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    record.history.count = 1;
    if (animals.has(index, flag::steered)) {
        // Its forces would only carry it on into whatever has stopped it.
        animals.set(index, flag::steered, false);
        state.steerings[record.slot].forces = {};
        state.steerings[record.slot].kept_for = 0;
    }
    balk_if_at_hurdle(state, index);
    release(state, index, Stall::pausing);
    animals.set(index, flag::jammed, record.rule == order_rule);
}

/// Drops the samples that it has got clear of.
void drop_old_samples(const WorldState& state, std::uint32_t index, PositionSample here, float speed) {
    const Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    // One that keeps meeting something is not merely slow.
    const float needed = is_on_the_wing(animals, index) || animals.has(index, flag::bumped)
                             ? real_progress
                             : std::min(real_progress, speed * plodding_time);
    const Vec2f velocity = animals.step(index) * static_cast<float>(state.tick_rate);
    // Between bites it may well stay near one spot, but not pressed against a solid.
    const bool biting = state.now < record.bite_ready && !animals.has(index, flag::bumped);
    const bool excused =
        biting || state.now < record.flinch_until || dot(velocity, velocity) > square(headlong_speed);
    const std::uint8_t near = excused ? 0 : record.history.count_within(needed, here);
    if (std::exchange(record.history.count, near) == near) return;
    record.stall = Stall::no;
    record.stalls = 0;
}

/// Adds a sample if one is due, and releases the animal if its history has grown too old. Returns whether it
/// has.
bool judge_history(WorldState& state, std::uint32_t index, PositionSample here, float speed) {
    AnimalRecord& record = state.animals.records[index];
    StuckHistory& history = record.history;
    const float patience = patience_of(state.animals, index, speed);
    const Tick spacing = std::max(1U, state.ticks(std::max(patience / StuckHistory::most, least_spacing)));
    const auto age_of = [&](std::uint32_t samples) {
        return state.now - record.sampled_at + (samples - 1) * spacing;
    };
    if (age_of(history.count) >= std::min(state.ticks(patience), StuckHistory::most * spacing)) {
        pause(state, index);
        return true;
    }
    const bool rammed =
        speed >= running_speed && state.animals.has(index, flag::bumped) && record.stall == Stall::no;
    const std::uint8_t pinned = rammed ? history.count_within(barely, here) : 0;
    const bool turns_away = pinned > 0 && age_of(pinned) >= state.ticks(patience / 2);
    if (turns_away) release(state, index, Stall::released);
    if (state.now - record.sampled_at >= spacing) {
        history.add(here);
        record.sampled_at += spacing;
    }
    return turns_away;
}

}  // namespace

bool is_under_way(const Animals& animals, std::uint32_t index) {
    const bool moves = animals.speed[index] > crouching_speed;
    // Standing until a search has been served is no stall.
    const bool waits =
        animals.has(index, flag::awaiting_route) || (animals.has(index, flag::routing) && !moves);
    return (animals.records[index].travelling() && !waits) || (animals.has(index, flag::steered) && moves);
}

bool is_breaking_off(const Animals& animals, std::uint32_t index) {
    return animals.records[index].stall == Stall::pausing && is_on_the_wing(animals, index);
}

bool check_for_stall(WorldState& state, std::uint32_t index) {
    AnimalRecord& record = state.animals.records[index];
    if (!is_on_the_wing(state.animals, index) && !is_under_way(state.animals, index)) {
        // The history only fades, or one that stops and starts could stall for ever. Nor is a halt before a
        // think any rest.
        if (state.animals.think_at[index] <= state.now) return false;
        if (record.history.count > 0) --record.history.count;
        record.sampled_at = state.now;
        return false;
    }
    if (record.travel == Travel::walking && record.path != PathKind::unreachable) cut_corner(state, index);
    // One that only drifts gets no allowance for a bank: it may as well try another way.
    const float speed = record.travelling() ? headway_of(state.animals, index) : state.animals.speed[index];
    const PositionSample here = PositionSample::at(state.animals.spot(index));
    drop_old_samples(state, index, here, speed);
    if (record.history.count == 0) {
        record.history.add(here);
        record.sampled_at = state.now;
    }
    const auto waited = static_cast<float>(state.now - record.sampled_at);
    if (record.history.count == 1 && waited < least_spacing * static_cast<float>(state.tick_rate))
        return false;
    return judge_history(state, index, here, speed);
}

}  // namespace veld
