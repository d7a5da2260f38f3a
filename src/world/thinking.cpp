// The think phase. Animals that are due decide side by side, and then their decisions take effect in turn.
#include <algorithm>

#include "base/tasks.h"
#include "behaviour/obeying.h"
#include "world/phases.h"

namespace veld {
namespace {

constexpr std::uint32_t thinks_per_task = 32;
/// Metres. A new goal this near the last one keeps the path that leads there.
constexpr float same_goal = 0.75F;
/// Seconds within which behaviour changes at most twice.
constexpr float settling_time = 1;
/// Seconds beyond an alarm or a fight for which a group stays awake.
constexpr float wakefulness = 2;

void stand(WorldState& state, std::uint32_t row, const Intent& intent) {
    Animals& animals = state.animals;
    Mind& mind = animals.mind[row];
    halt(state, row, Travel::still);
    if (!is_breaking_off(animals, row))
        mind.stall = mind.stall == Stall::pausing ? Stall::released : Stall::no;
    if (const std::optional<Offset>& watch = intent.watch) {
        animals.aim_at(row, animals.spot(row) + *watch);
        animals.set(row, flag::facing, true);
    }
}

void take_up_goal(WorldState& state, std::uint32_t row, const Decision& decision) {
    Animals& animals = state.animals;
    Mind& mind = animals.mind[row];
    const Goal& goal = decision.intent.goal;
    const bool bumped = animals.has(row, flag::bumped);
    animals.set(row, flag::bumped, false);
    if (goal.kind == GoalKind::keep) {
        if (goal.speed > 0) mind.goal_speed = goal.speed;
        if (goal.speed > 0 && mind.travel == Travel::walking) animals.pace[row] = goal.speed;
        if (bumped && mind.travel == Travel::walking) set_off(state, row, mind.goal, false);
        return;
    }
    if (goal.kind != GoalKind::go && goal.kind != GoalKind::circle) return stand(state, row, decision.intent);

    mind.goal_speed = goal.speed;
    mind.goal_arrival = goal.arrival;
    animals.set(row, flag::landing, goal.landing);
    // A flier cannot stop to turn, so it comes no nearer than its turning circle allows.
    if (animals.has(row, flag::aloft) && state.breed(row).physique.flies && !goal.landing)
        mind.goal_arrival = std::max(goal.arrival, 1.2F * goal.speed / animals.turn_rate[row]);
    animals.set(row, flag::goal_through, goal.through);
    if (goal.kind == GoalKind::circle) {
        halt(state, row, Travel::circling);
        mind.goal = Spot{} + goal.place;
    } else if (mind.travel == Travel::walking && !bumped && !decision.open_way &&
               length(decision.goal - mind.goal) < same_goal) {
        animals.pace[row] = goal.speed;
    } else {
        set_off(state, row, decision.goal, decision.open_way);
    }
}

void take_up_target(WorldState& state, std::uint32_t row, const Intent& intent) {
    Animals& animals = state.animals;
    Mind& mind = animals.mind[row];
    const Ref target = ref_of(state, intent.target);
    const Ref old_quarry = animals.has(row, flag::bites) ? mind.target : Ref{};
    const Ref quarry = intent.bites ? target : Ref{};
    if (quarry != old_quarry) {
        // A bite that was meant for another lands on nobody.
        if (animals.has(row, flag::biting)) animals.set(row, flag::landed, true);
        if (quarry && (!old_quarry || !intent.switches)) {
            ++state.counters.hunt_events;
            report(state, row, intent.target, {.kind = EventKind::hunt});
        } else if (const std::uint32_t left = find_body(state, old_quarry); left != none && !quarry) {
            report(state, row, left, {.kind = EventKind::give_up});
        }
    }
    mind.target = target;
    animals.set(row, flag::bites, intent.bites);
    animals.set(row, flag::tracking, static_cast<bool>(target));
    animals.set(row, flag::in_reach, false);
    if (quarry.is_actor()) {
        const float memory = state.breed(row).physique.memory;
        mind.hostile_until = state.after(memory);
        rouse(state, mind.group, memory);
    }
}

void take_up_forces(WorldState& state, std::uint32_t row, const Intent& intent) {
    const bool steered = intent.forces && intent.forces->any();
    if (!steered && !state.animals.has(row, flag::steered)) return;
    state.animals.set(row, flag::steered, steered);
    Forces& forces = state.steerings[state.animals.mind[row].slot].forces;
    forces = steered ? intent.forces.value_or(Forces()) : Forces();
    forces.goal_weight = steered ? intent.goal_weight : 1;
    for (Pull& pull : std::span(forces.pulls).first(forces.pull_count))
        pull.body = ref_of(state, pull.body.slot);
}

void tell_group(WorldState& state, std::uint32_t row, const Intent& intent) {
    const Mind& mind = state.animals.mind[row];
    Group& group = state.groups[mind.group];
    if (intent.alarm && raise_alarm(state, mind.group, state.animals.spot(row) + *intent.alarm,
                                    intent.alarm_seconds, intent.slight_alarm)) {
        report(state, row, intent.threat, {.kind = EventKind::alarm});
    }
    if (intent.call) {
        const bool fresh = state.now >= group.foe_until || find_body(state, group.foe) == none;
        if (fresh) {
            group.foe = mind.target;
            report(state, row, intent.target, {.kind = EventKind::call});
            each_member(state.animals, group, [&](std::uint32_t mate) { prompt(state, mate, Haste::soon); });
        }
        if (group.foe == mind.target) group.foe_until = mind.remember_until;
    }
    if (intent.rest > 0) group.rest_until = state.after(intent.rest);
    if (intent.new_home) group.home = state.animals.point(row);
    if (intent.linger && intent.waypoint == group.waypoint) {
        ++group.waypoint;
        group.linger_until = state.after(*intent.linger);
    }
}

void see_to_orders(WorldState& state, std::uint32_t row, const Decision& decision) {
    const Mind& mind = state.animals.mind[row];
    Charge& charge = state.charges[mind.slot];
    if (decision.intent.errand_end) {
        charge.order = OrderKind::hold;
        report(state, row, none, {.kind = *decision.intent.errand_end});
    }
    const Ref leader = charge.leader;
    if (charge.order == OrderKind::follow &&
        (leader.is_actor() ? state.actors.find(leader) : state.animals.find(leader)) == none) {
        charge.order = OrderKind::release;
        state.animals.set(row, flag::ordered, false);
    }
}

void carry_out(WorldState& state, std::uint32_t row, const Decision& decision) {
    Mind& mind = state.animals.mind[row];
    const Intent& intent = decision.intent;
    ++(state.groups[mind.group].tier == Tier::near_anchor ? state.counters.near_thinks
                                                          : state.counters.far_thinks);
    mind.draws = decision.draws;
    mind.cursor = intent.cursor.value_or(mind.cursor);
    // A spell of grazing that is broken off is over.
    if (std::exchange(mind.action, intent.action.value_or(Action::idle)) == Action::graze &&
        mind.action != Action::graze)
        mind.hold_until = 0;
    if (intent.hold > 0) mind.hold_until = state.after(intent.hold);
    if (mind.action == Action::graze || intent.meal != none)
        eat(state, row, intent.meal, static_cast<float>(decision.wait) * state.tick_seconds());
    take_up_target(state, row, intent);
    take_up_goal(state, row, decision);
    take_up_forces(state, row, intent);
    state.animals.set(row, flag::creeping, intent.creeps);
    state.animals.set(row, flag::freed, false);
    if (state.animals.has(row, flag::ordered)) see_to_orders(state, row, decision);
    if (state.animals.has(row, flag::hosted) && intent.goal.kind != GoalKind::keep)
        ++state.charges[mind.slot].goals;

    mind.goal_rule = decision.leaders.goal;
    if (std::exchange(mind.rule, decision.leaders.row) != decision.leaders.row) {
        mind.settled = {state.after(settling_time) + 1, mind.settled[0]};
        if (mind.rule < max_rows && state.breeds.rules(state.brain(row))[mind.rule].behaviour->is_flight) {
            ++state.counters.flee_events;
            report(state, row, intent.threat, {.kind = EventKind::flee});
        }
    }
    state.animals.think_at[row] = std::max(state.now + decision.wait, mind.settled[1]);
}

/// Those that are due lie far apart, so each one's memory is sent for while those before it think.
void decide_in_turn(WorldState& state, std::span<const std::uint32_t> rows, Decision* decisions) {
    const Animals& animals = state.animals;
    const auto send_for = [&](std::uint32_t row) {
        prefetch_whole(state.groups[animals.mind[row].group]);
        prefetch_body(state, row);
        prefetch(animals.y + row);
        prefetch(animals.species + row);
        for (const std::int32_t* column : {animals.aim_x, animals.aim_z}) prefetch(column + row);
        for (const float* column :
             {animals.heading_x, animals.heading_z, animals.clear, animals.pace, animals.arrival})
            prefetch(column + row);
        prefetch(animals.flags + row);
    };
    for (const std::uint32_t row : rows) prefetch_whole(animals.mind[row]);
    send_for(rows.front());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i + 1 < rows.size()) send_for(rows[i + 1]);
        decisions[i] = decide(state, rows[i], state.notes_of(animals.mind[rows[i]].slot));
    }
}

}  // namespace

void think(WorldState& state) {
    const std::uint32_t due =
        state.kernels.find_due(state.animals.think_at, state.animals.awake(), state.now, state.rows.data());
    for (std::uint32_t first = 0; first < due; first += state.decisions.size()) {
        const std::span<const std::uint32_t> batch =
            state.rows.part(first, std::min(state.decisions.size(), due - first));
        for_chunks(state.ground_tasks(), static_cast<std::uint32_t>(batch.size()), thinks_per_task,
                   [&](std::uint32_t from, std::uint32_t end) {
                       decide_in_turn(state, batch.subspan(from, end - from), &state.decisions[from]);
                   });
        for (std::size_t i = 0; i < batch.size(); ++i) carry_out(state, batch[i], state.decisions[i]);
        // Messages come last, so that they reach those who have just thought without them.
        for (std::size_t i = 0; i < batch.size(); ++i) tell_group(state, batch[i], state.decisions[i].intent);
    }
}

void prompt(WorldState& state, std::uint32_t row, Haste haste) {
    const Mind& mind = state.animals.mind[row];
    // Keeping one change in hand leaves an animal free to answer a hurt within half a second.
    const Tick half = state.ticks(settling_time / 2);
    const Tick unhurried = haste == Haste::soon && mind.settled[0] > half ? mind.settled[0] - half : 0;
    Tick& think_at = state.animals.think_at[row];
    think_at = std::min(think_at, std::max({state.now, mind.settled[1], unhurried}));
}

bool raise_alarm(WorldState& state, std::uint32_t group, Spot danger, float seconds, bool slight) {
    rouse(state, group, seconds + wakefulness);
    Group& herd = state.groups[group];
    const bool was_calm = state.now >= herd.alarm_until;
    if (slight && !was_calm && !herd.slight_alarm) return false;
    const bool graver = std::exchange(herd.slight_alarm, slight) && !slight;
    herd.alarm = danger;
    herd.alarm_until = std::max(herd.alarm_until, state.after(seconds));
    // It does not make straight back for a waypoint that the danger may be at.
    if (was_calm && herd.circuit.count == 0) ++herd.waypoint;
    herd.linger_until = std::max(herd.linger_until, herd.alarm_until + state.ticks(2 * seconds));
    if (was_calm || graver)
        each_member(state.animals, herd, [&](std::uint32_t row) { prompt(state, row, Haste::soon); });
    return was_calm && seconds > 0;
}

}  // namespace veld
