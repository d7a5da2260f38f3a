// Getting to a goal: asking for paths within the budget, and following their corners.
#include <algorithm>

#include "behaviour/obeying.h"
#include "world/input_checks.h"
#include "world/phases.h"

namespace veld {
namespace {

constexpr std::uint32_t nodes_per_search = 16384;
/// Metres from a corner at which the next one is taken up.
constexpr float corner_arrival = 0.25F;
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
    animals.set(row, flag::through, !last || (is_goal && animals.has(row, flag::goal_through)));
    animals.set(row, flag::facing | flag::routing, false);
}

std::optional<Leg> leg_between(Spot from, Spot to) {
    const Offset leg = (to - from) * (1 / Leg::unit);
    if (std::max(std::abs(leg.x), std::abs(leg.z)) >= INT16_MAX) return std::nullopt;
    return Leg{static_cast<std::int16_t>(nearest(leg.x)), static_cast<std::int16_t>(nearest(leg.z))};
}

/// Returns the work that it took.
std::uint32_t search(WorldState& state, std::uint32_t row) {
    Mind& mind = state.animals.mind[row];
    const Vec3 from = state.position(row);
    std::array<Vec3, std::tuple_size_v<decltype(mind.legs)> + 1> corners;
    const Vec3 to = at_height(state.frame().metres(mind.goal), goal_height(state, row));
    const Path path =
        state.ground->find_path(state.breed(row).passability, from, to, nodes_per_search, corners);
    // One that a crowd has stopped on its way to where it cannot get is as near as it will come.
    const bool crowded_out = mind.stall != Stall::no && path.kind != PathKind::whole &&
                             (path.kind == PathKind::unreachable ||
                              !state.ground->connected(state.breed(row).passability, from, to));
    if (crowded_out || path.points == 0) {
        finish(state, row, Travel::blocked);
        return path.work + (move_clear(state, row) ? clearing_work : 0);
    }
    const auto corner = [&](std::uint32_t i) { return state.frame().spot(from_above(corners[i])); };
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

}  // namespace

void halt(WorldState& state, std::uint32_t row, Travel outcome) {
    Animals& animals = state.animals;
    animals.mind[row].travel = outcome;
    animals.mind[row].leg_count = 0;
    animals.pace[row] = 0;
    animals.arrival[row] = -1;
    animals.set(row, flag::through | flag::facing | flag::routing, false);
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
    // A search that overruns the budget is paid for out of the ticks that follow.
    std::uint32_t spent = state.path_debt;
    const std::span<std::uint32_t> waiting = state.flagged(flag::routing);
    std::ranges::rotate(waiting, std::ranges::lower_bound(waiting, state.path_turn));
    for (const std::uint32_t row : waiting) {
        if (spent >= state.path_budget) break;
        const std::uint32_t work = std::max(1U, search(state, row));
        spent += work;
        state.path_turn = row + 1;
        ++state.counters.path_searches;
        state.counters.path_work += work;
    }
    state.path_debt = spent - std::min(spent, state.path_budget);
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
