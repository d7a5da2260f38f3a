// Getting to a goal: asking for paths within the budget, and following their corners.
#include "world/move/travel.h"

#include <algorithm>

#include "behaviour/orders.h"
#include "world/move/pathfinding.h"
#include "world/move/queueing.h"
#include "world/ops/halting.h"
#include "world/ops/placing.h"
#include "world/sense/perception.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Metres from a corner at which the next one is taken up.
constexpr float corner_arrival = 0.25F;
/// Metres from a corner within which it goes on at once if it can, so that a crowd need not all touch it.
constexpr float corner_cutting = 3;
/// Nodes that a look for open ground is charged at.
constexpr std::uint32_t clearing_work = 2000;

void aim(WorldState& state, std::uint32_t index, Fixed2 at) {
    Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    const bool is_goal = at == record.goal;
    const bool last = is_goal || (record.leg_count == 0 && record.path == PathKind::unreachable);
    record.travel = Travel::walking;
    animals.aim_at(index, at);
    animals.pace[index] = record.goal_speed;
    animals.arrival[index] = is_goal ? record.goal_arrival : corner_arrival;
    // The end of a stretch is only a place from which to ask again.
    if (!is_goal && record.leg_count == 0 && record.path == PathKind::partial)
        animals.arrival[index] =
            std::clamp(length(at - animals.spot(index)) / 4, corner_arrival, corner_cutting);
    animals.set(index, flag::through, !last || (is_goal && animals.has(index, flag::goal_through)));
    animals.set(index, flag::facing | flag::routing | flag::rerouted, false);
}

std::optional<Leg> leg_between(Fixed2 from, Fixed2 to) {
    const Vec2f leg = (to - from) * (1 / Leg::unit);
    if (std::max(std::abs(leg.x), std::abs(leg.z)) >= INT16_MAX) return std::nullopt;
    return Leg{static_cast<std::int16_t>(nearest(leg.x)), static_cast<std::int16_t>(nearest(leg.z))};
}

/// Returns the work that it took.
std::uint32_t search(WorldState& state, std::uint32_t index) {
    AnimalRecord& record = state.animals.records[index];
    const NextStretch next = find_next_stretch(state, index);
    const Path& path = next.path;
    if (next.pending) {
        halt(state, index, Travel::waiting);
        state.animals.set(index, flag::awaiting_route, true);
        return path.work;
    }
    // One that a crowd has stopped on its way to where it cannot get is as near as it will come.
    if (path.points == 0 || (next.hopeless && record.stall != Stall::no)) {
        finish(state, index, Travel::blocked);
        return path.work + (move_clear(state, index) ? clearing_work : 0);
    }
    const auto corner = [&](std::uint32_t i) { return state.frame().spot(next.corners[i]); };
    record.path = path.kind;
    record.leg_count = 0;
    // The goal itself is kept exactly, and needs no leg.
    const bool whole = path.kind == PathKind::whole;
    for (std::uint32_t i = 1; i < path.points - (whole ? 1 : 0); ++i) {
        const std::optional<Leg> leg = leg_between(corner(i - 1), corner(i));
        if (!leg) {
            record.path = PathKind::partial;
            break;
        }
        record.legs[record.leg_count++] = *leg;
    }
    std::reverse(record.legs.begin(), record.legs.begin() + record.leg_count);
    aim(state, index, whole && path.points == 1 ? record.goal : corner(0));
    return path.work;
}

/// Has those that wait for a far search ask again. Whoever is first takes the next search, so that goes
/// round.
void ask_again(WorldState& state) {
    const std::span<const std::uint32_t> waiting = state.flagged(flag::awaiting_route);
    for (const std::uint32_t index : waiting) {
        state.animals.set(index, flag::awaiting_route, false);
        state.animals.set(index, flag::routing | flag::rerouted, true);
    }
    if (!waiting.empty())
        state.path_turn = waiting[Random(state.seed, state.age(), Purpose::think)
                                      .whole(0, static_cast<std::uint32_t>(waiting.size()) - 1)];
}

}  // namespace

double goal_height(const WorldState& state, std::uint32_t index) {
    const AnimalRecord& record = state.animals.records[index];
    if (const std::uint32_t target = find_body(state, record.target); target != none)
        return above(state, target, 0).y;
    return record.rule == order_rule && state.animals.has(index, flag::ordered)
               ? state.host_data[record.slot].place.y
               : state.position(index).y;
}

void set_off(WorldState& state, std::uint32_t index, Fixed2 goal, bool open_way) {
    AnimalRecord& record = state.animals.records[index];
    halt(state, index, Travel::waiting);
    record.goal = goal;
    record.path = PathKind::whole;
    if (open_way || state.animals.has(index, flag::host_routes) || state.species_of(index).body.flies) {
        aim(state, index, goal);
    } else {
        state.animals.set(index, flag::routing, true);
    }
}

void route(WorldState& state) {
    judge_jams(state);
    // A search that overruns the budget is paid for out of the ticks that follow.
    std::uint32_t spent = state.path_debt;
    const auto searching = [&] {
        return state.own_ground ? state.ground_routes.searching() : state.routes.searching();
    };
    const auto search_on = [&](std::uint32_t budget, std::uint32_t& work) {
        return state.own_ground ? state.ground_routes.search(*state.ground, budget, state.age(), work)
                                : state.routes.search(state.terrain.tiles(), budget, state.age(), work);
    };
    const std::span<std::uint32_t> waiting = state.flagged(flag::routing);
    std::ranges::rotate(waiting, std::ranges::lower_bound(waiting, state.path_turn));
    // A far search has a share of the budget, however many near ones there are.
    const std::uint32_t near_budget = state.path_budget - (searching() ? state.path_budget / 3 : 0);
    for (const std::uint32_t index : waiting) {
        if (spent >= near_budget) break;
        const std::uint32_t work = std::max(1U, search(state, index));
        spent += work;
        state.path_turn = index + 1;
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

void cut_corner(WorldState& state, std::uint32_t index) {
    AnimalRecord& record = state.animals.records[index];
    const Fixed2 corner = state.animals.aim(index);
    const Fixed2 at = state.animals.spot(index);
    const bool goal_is_next = record.leg_count == 0;
    if (corner == record.goal || (goal_is_next && record.path != PathKind::whole) ||
        length(corner - at) > corner_cutting)
        return;
    const Fixed2 next = goal_is_next ? record.goal : corner + record.legs[record.leg_count - 1].offset();
    // Where the ground has several levels, a straight walk may end on the wrong one.
    const bool passed = dot(corner - at, next - corner) <= 0;
    if ((state.own_ground && (!passed || length(corner - at) > 1)) || open_share(state, index, next - at) < 1)
        return;
    if (!goal_is_next) --record.leg_count;
    aim(state, index, next);
}

void arrive(WorldState& state, std::uint32_t index) {
    Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    const Fixed2 reached = animals.aim(index);
    if (length(reached - animals.spot(index)) > animals.arrival[index]) return;
    if (record.leg_count > 0) {
        aim(state, index, reached + record.legs[--record.leg_count].offset());
    } else if (reached == record.goal) {
        finish(state, index, Travel::arrived);
    } else if (record.path == PathKind::whole) {
        aim(state, index, record.goal);
    } else if (record.path == PathKind::partial) {
        set_off(state, index, record.goal, false);
    } else {
        finish(state, index, Travel::blocked);
    }
}

}  // namespace veld
