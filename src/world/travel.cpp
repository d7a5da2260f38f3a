// Getting to a goal: asking for paths within the budget, and following their corners.
#include <algorithm>

#include "behaviour/obeying.h"
#include "world/input_checks.h"
#include "world/pathfinding.h"
#include "world/phases.h"

namespace veld {
namespace {

/// Metres from a corner at which the next one is taken up.
constexpr float corner_arrival = 0.25F;
/// Metres from a corner within which it goes on at once if it can, so that a crowd need not all touch it.
constexpr float corner_cutting = 3;
/// Nodes that a look for open ground is charged at.
constexpr std::uint32_t clearing_work = 2000;

void aim(WorldState& state, std::uint32_t row, Spot at) {
    Animals& animals = state.animals;
    Mind& mind = animals.mind[row];
    const bool is_goal = at == mind.goal;
    const bool last = is_goal || (mind.leg_count == 0 && mind.path == PathKind::unreachable);
    mind.travel = Travel::walking;
    animals.aim_at(row, at);
    animals.pace[row] = mind.goal_speed;
    animals.arrival[row] = is_goal ? mind.goal_arrival : corner_arrival;
    // The end of a stretch is only a place from which to ask again.
    if (!is_goal && mind.leg_count == 0 && mind.path == PathKind::partial)
        animals.arrival[row] = std::clamp(length(at - animals.spot(row)) / 4, corner_arrival, corner_cutting);
    animals.set(row, flag::through, !last || (is_goal && animals.has(row, flag::goal_through)));
    animals.set(row, flag::facing | flag::routing | flag::rerouted, false);
}

std::optional<Leg> leg_between(Spot from, Spot to) {
    const Offset leg = (to - from) * (1 / Leg::unit);
    if (std::max(std::abs(leg.x), std::abs(leg.z)) >= INT16_MAX) return std::nullopt;
    return Leg{static_cast<std::int16_t>(nearest(leg.x)), static_cast<std::int16_t>(nearest(leg.z))};
}

/// Returns the work that it took.
std::uint32_t search(WorldState& state, std::uint32_t row) {
    Mind& mind = state.animals.mind[row];
    const NextStretch next = find_next_stretch(state, row);
    const Path& path = next.path;
    if (next.pending) {
        halt(state, row, Travel::waiting);
        state.animals.set(row, flag::awaiting_route, true);
        return path.work;
    }
    // One that a crowd has stopped on its way to where it cannot get is as near as it will come.
    if (path.points == 0 || (next.hopeless && mind.stall != Stall::no)) {
        finish(state, row, Travel::blocked);
        return path.work + (move_clear(state, row) ? clearing_work : 0);
    }
    const auto corner = [&](std::uint32_t i) { return state.frame().spot(next.corners[i]); };
    mind.path = path.kind;
    mind.leg_count = 0;
    // The goal itself is kept exactly, and needs no leg.
    const bool whole = path.kind == PathKind::whole;
    for (std::uint32_t i = 1; i < path.points - (whole ? 1 : 0); ++i) {
        const std::optional<Leg> leg = leg_between(corner(i - 1), corner(i));
        if (!leg) {
            mind.path = PathKind::partial;
            break;
        }
        mind.legs[mind.leg_count++] = *leg;
    }
    std::reverse(mind.legs.begin(), mind.legs.begin() + mind.leg_count);
    aim(state, row, whole && path.points == 1 ? mind.goal : corner(0));
    return path.work;
}

/// Has those that wait for a far search ask again. Whoever is first takes the next search, so that goes
/// round.
void ask_again(WorldState& state) {
    const std::span<const std::uint32_t> waiting = state.flagged(flag::awaiting_route);
    for (const std::uint32_t row : waiting) {
        state.animals.set(row, flag::awaiting_route, false);
        state.animals.set(row, flag::routing | flag::rerouted, true);
    }
    if (!waiting.empty())
        state.path_turn = waiting[Random(state.seed, state.age(), Purpose::think)
                                      .whole(0, static_cast<std::uint32_t>(waiting.size()) - 1)];
}

}  // namespace

void halt(WorldState& state, std::uint32_t row, Travel outcome) {
    Animals& animals = state.animals;
    animals.mind[row].travel = outcome;
    animals.mind[row].leg_count = 0;
    animals.pace[row] = 0;
    animals.arrival[row] = -1;
    animals.set(row, flag::through | flag::facing | flag::routing | flag::awaiting_route | flag::rerouted,
                false);
}

void finish(WorldState& state, std::uint32_t row, Travel outcome) {
    halt(state, row, outcome);
    Mind& mind = state.animals.mind[row];
    mind.stall = Stall::no;
    mind.stalls = 0;
    // Only forces or its wings can keep it under way once it has arrived.
    if (outcome == Travel::arrived && !state.animals.has(row, flag::steered | flag::airborne))
        mind.trail.count = 0;
    if (outcome == Travel::arrived && state.animals.has(row, flag::goal_through)) {
        prompt(state, row, Haste::now);
        return;
    }
    // However fast it came in, it does not coast on past.
    Animals& animals = state.animals;
    animals.speed[row] = std::min(
        animals.speed[row], std::sqrt(2 * animals.acceleration[row] * std::min(mind.goal_arrival, 1.0F)));
    if (state.groups[mind.group].tier == Tier::near_anchor) prompt(state, row, Haste::soon);
}

double goal_height(const WorldState& state, std::uint32_t row) {
    const Mind& mind = state.animals.mind[row];
    if (const std::uint32_t target = find_body(state, mind.target); target != none)
        return above(state, target, 0).y;
    return mind.rule == order_rule && state.animals.has(row, flag::ordered) ? state.charges[mind.slot].place.y
                                                                            : state.position(row).y;
}

void set_off(WorldState& state, std::uint32_t row, Spot goal, bool open_way) {
    Mind& mind = state.animals.mind[row];
    halt(state, row, Travel::waiting);
    mind.goal = goal;
    mind.path = PathKind::whole;
    if (open_way || state.animals.has(row, flag::host_routes) || state.breed(row).physique.flies) {
        aim(state, row, goal);
    } else {
        state.animals.set(row, flag::routing, true);
    }
}

void route(WorldState& state) {
    judge_jams(state);
    // A search that overruns the budget is paid for out of the ticks that follow.
    std::uint32_t spent = state.path_debt;
    const auto searching = [&] { return state.own_ground ? state.ground_routes.searching() : state.routes.searching(); };
    const auto search_on = [&](std::uint32_t budget, std::uint32_t& work) {
        return state.own_ground ? state.ground_routes.search(*state.ground, budget, state.age(), work)
                                : state.routes.search(state.terrain.tiles(), budget, state.age(), work);
    };
    const std::span<std::uint32_t> waiting = state.flagged(flag::routing);
    std::ranges::rotate(waiting, std::ranges::lower_bound(waiting, state.path_turn));
    // A far search has a share of the budget, however many near ones there are.
    const std::uint32_t near_budget = state.path_budget - (searching() ? state.path_budget / 3 : 0);
    for (const std::uint32_t row : waiting) {
        if (spent >= near_budget) break;
        const std::uint32_t work = std::max(1U, search(state, row));
        spent += work;
        state.path_turn = row + 1;
        ++state.counters.path_searches;
        state.counters.path_work += work;
    }
    std::uint32_t work = 0;
    const bool ended = searching() && spent < state.path_budget && search_on(state.path_budget - spent, work);
    spent += work;
    state.counters.path_work += work;
    // Some may have slept through the end of theirs.
    if (ended || (!searching() && state.now % state.tick_rate == 0)) ask_again(state);
    state.path_debt = spent - std::min(spent, state.path_budget);
}

void cut_corner(WorldState& state, std::uint32_t row) {
    Mind& mind = state.animals.mind[row];
    const Spot corner = state.animals.aim(row);
    const Spot at = state.animals.spot(row);
    const bool goal_is_next = mind.leg_count == 0;
    if (corner == mind.goal || (goal_is_next && mind.path != PathKind::whole) ||
        length(corner - at) > corner_cutting)
        return;
    const Spot next = goal_is_next ? mind.goal : corner + mind.legs[mind.leg_count - 1].offset();
    // Where the ground has several levels, a straight walk may end on the wrong one.
    const bool passed = dot(corner - at, next - corner) <= 0;
    if ((state.own_ground && (!passed || length(corner - at) > 1)) || open_share(state, row, next - at) < 1)
        return;
    if (!goal_is_next) --mind.leg_count;
    aim(state, row, next);
}

void arrive(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    Mind& mind = animals.mind[row];
    const Spot reached = animals.aim(row);
    if (length(reached - animals.spot(row)) > animals.arrival[row]) return;
    if (mind.leg_count > 0) {
        aim(state, row, reached + mind.legs[--mind.leg_count].offset());
    } else if (reached == mind.goal) {
        finish(state, row, Travel::arrived);
    } else if (mind.path == PathKind::whole) {
        aim(state, row, mind.goal);
    } else if (mind.path == PathKind::partial) {
        set_off(state, row, mind.goal, false);
    } else {
        finish(state, row, Travel::blocked);
    }
}

}  // namespace veld
