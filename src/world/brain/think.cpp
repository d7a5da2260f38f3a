// The think phase. Animals that are due decide side by side, and then their decisions take effect in turn.
#include "world/brain/think.h"

#include <algorithm>

#include "base/tasks.h"
#include "behaviour/orders.h"
#include "world/brain/evaluate.h"
#include "world/brain/news.h"
#include "world/life/vitals.h"
#include "world/move/stuck_detection.h"
#include "world/move/travel.h"
#include "world/ops/events.h"
#include "world/ops/halting.h"
#include "world/ops/leaving_signs.h"
#include "world/ops/membership.h"
#include "world/ops/think_requests.h"
#include "world/ops/traits.h"
#include "world/ops/waking.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

constexpr std::uint32_t thinks_per_task = 32;
/// Metres. A new goal this near the last one keeps the path that leads there.
constexpr float same_goal = 0.75F;

void stand(WorldState& state, std::uint32_t index, const Intent& intent) {
    Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    halt(state, index, Travel::still);
    if (!is_breaking_off(animals, index))
        record.stall = record.stall == Stall::pausing ? Stall::released : Stall::no;
    if (const std::optional<Vec2f>& watch = intent.watch) {
        animals.aim_at(index, animals.spot(index) + *watch);
        animals.set(index, flag::facing, true);
    }
}

void take_up_goal(WorldState& state, std::uint32_t index, const Decision& decision) {
    Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    const Goal& goal = decision.intent.goal;
    const bool bumped = animals.has(index, flag::bumped);
    animals.set(index, flag::bumped, false);
    if (goal.kind == GoalKind::keep) {
        if (goal.speed > 0) record.goal_speed = goal.speed;
        if (goal.speed > 0 && record.travel == Travel::walking) animals.pace[index] = goal.speed;
        if (bumped && record.travel == Travel::walking) set_off(state, index, record.goal, false);
        return;
    }
    if (goal.kind != GoalKind::go && goal.kind != GoalKind::circle)
        return stand(state, index, decision.intent);

    record.goal_speed = goal.speed;
    record.goal_arrival = goal.arrival;
    animals.set(index, flag::landing, goal.landing);
    // A flier cannot stop to turn, so it comes no nearer than its turning circle allows.
    if (animals.has(index, flag::aloft) && state.species_of(index).body.flies && !goal.landing)
        record.goal_arrival = std::max(goal.arrival, 1.2F * goal.speed / animals.turn_rate[index]);
    animals.set(index, flag::goal_through, goal.through);
    if (goal.kind == GoalKind::circle) {
        halt(state, index, Travel::circling);
        record.goal = Fixed2{} + goal.place;
    } else if (record.travel == Travel::walking && !bumped && !decision.open_way &&
               length(decision.goal - record.goal) < same_goal) {
        animals.pace[index] = goal.speed;
    } else {
        set_off(state, index, decision.goal, decision.open_way);
    }
}

void take_up_target(WorldState& state, std::uint32_t index, const Intent& intent) {
    Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    const Ref target = ref_of(state, intent.target);
    const Ref old_quarry = animals.has(index, flag::bites) ? record.target : Ref{};
    const Ref quarry = intent.bites ? target : Ref{};
    if (quarry != old_quarry) {
        // A bite that was meant for another lands on nobody.
        if (animals.has(index, flag::biting)) animals.set(index, flag::landed, true);
        if (quarry && (!old_quarry || !intent.switches)) {
            ++state.counters.hunt_events;
            report(state, index, intent.target, {.kind = EventKind::hunt});
        } else if (const std::uint32_t left = find_body(state, old_quarry); left != none && !quarry) {
            report(state, index, left, {.kind = EventKind::give_up});
        }
    }
    record.target = target;
    animals.set(index, flag::bites, intent.bites);
    animals.set(index, flag::has_target, static_cast<bool>(target));
    animals.set(index, flag::in_reach, false);
    if (quarry.is_actor()) {
        const float memory = state.species_of(index).body.memory;
        record.hostile_until = state.after(memory);
        wake_group(state, record.group, memory);
    }
}

void take_up_forces(WorldState& state, std::uint32_t index, const Intent& intent) {
    const bool steered = intent.forces && intent.forces->any();
    if (!steered && !state.animals.has(index, flag::steered)) return;
    state.animals.set(index, flag::steered, steered);
    Steering& steering = state.steerings[state.animals.records[index].slot];
    steering.kept_for = 0;
    Forces& forces = steering.forces;
    forces = steered ? intent.forces.value_or(Forces()) : Forces();
    forces.goal_weight = steered ? intent.goal_weight : 1;
    for (Pull& pull : std::span(forces.pulls).first(forces.pull_count))
        pull.body = ref_of(state, pull.body.slot);
}

void feel(WorldState& state, std::uint32_t index, const Intent& intent) {
    constexpr float calm = 0.02F;
    Mind& mind = state.mind_of(index);
    mind.step = intent.step.value_or(mind.step);
    if (intent.was_at_ease) mind.uneasy_since = state.now;
    mind.fear = intent.fear > calm ? intent.fear : 0;
    mind.felt_at = state.now;
    mind.grips = intent.grips;
}

void tell_group(WorldState& state, std::uint32_t index, const Intent& intent) {
    const AnimalRecord& record = state.animals.records[index];
    Group& group = state.groups[record.group];
    if (intent.alarm && raise_alarm(state, record.group, state.animals.spot(index) + *intent.alarm,
                                    intent.alarm_seconds, intent.fright, intent.slight_alarm)) {
        report(state, index, intent.threat, {.kind = EventKind::alarm});
    }
    if (intent.news) take_news(state, index, *intent.news);
    if (intent.call) {
        const bool fresh = state.now >= group.foe_until || find_body(state, group.foe) == none;
        if (fresh) {
            group.foe = record.target;
            report(state, index, intent.target, {.kind = EventKind::call});
            each_member(state.animals, group,
                        [&](std::uint32_t mate) { request_think(state, mate, ThinkUrgency::soon); });
        }
        if (group.foe == record.target) group.foe_until = record.remember_until;
    }
    if (intent.rest > 0) group.rest_until = state.after(intent.rest);
    if (intent.new_home) group.home = state.animals.point(index);
    if (intent.linger && intent.waypoint == group.waypoint) {
        ++group.waypoint;
        group.linger_until = state.after(*intent.linger);
    }
}

void see_to_orders(WorldState& state, std::uint32_t index, const Decision& decision) {
    const AnimalRecord& record = state.animals.records[index];
    HostData& host = state.host_data[record.slot];
    const auto set_free = [&] {
        host.order = OrderKind::release;
        state.animals.set(index, flag::ordered, false);
    };
    if (const std::optional<EventKind> end = decision.intent.errand_end) {
        const bool is_home =
            std::exchange(host.order, OrderKind::hold) == OrderKind::home && end == EventKind::arrived;
        report(state, index, none, {.kind = *end});
        if (is_home) {
            set_free();
            rejoin_kin(state, index);
        }
    }
    const Ref leader = host.leader;
    if ((host.order == OrderKind::follow || host.order == OrderKind::come) &&
        (leader.is_actor() ? state.actors.find(leader) : state.animals.find(leader)) == none)
        set_free();
}

/// What others can find or hear of a change from one action to another.
void note_new_action(WorldState& state, std::uint32_t index, Action before, const Intent& intent) {
    AnimalRecord& record = state.animals.records[index];
    const auto is_lying = [](Action action) { return action == Action::rest || action == Action::sleep; };
    // A spell of grazing that is broken off is over.
    if (before == Action::graze) record.hold_until = 0;
    if (is_lying(before) && !is_lying(record.action)) leave_sign(state, index, SignKind::bed);
    if (record.action == Action::call)
        report(state, index, none,
               {.kind = EventKind::contact_call, .detail = intent.answers ? "answer" : ""});
}

void carry_out(WorldState& state, std::uint32_t index, const Decision& decision) {
    AnimalRecord& record = state.animals.records[index];
    const Intent& intent = decision.intent;
    ++(state.groups[record.group].tier == Tier::near_anchor ? state.counters.near_thinks
                                                            : state.counters.far_thinks);
    record.draws = decision.draws;
    record.cursor = intent.cursor.value_or(record.cursor);
    if (const Action before = std::exchange(record.action, intent.action.value_or(Action::idle));
        before != record.action)
        note_new_action(state, index, before, intent);
    if (intent.hold > 0) record.hold_until = state.after(intent.hold);
    if (record.action == Action::graze || intent.meal != none)
        eat(state, index, intent.meal, static_cast<float>(decision.wait) * state.tick_seconds(),
            intent.meal_seconds);
    feel(state, index, intent);
    take_up_target(state, index, intent);
    take_up_goal(state, index, decision);
    take_up_forces(state, index, intent);
    state.animals.set(index, flag::creeping, intent.creeps);
    if (intent.bursts != state.animals.has(index, flag::bursting)) {
        state.animals.set(index, flag::bursting, intent.bursts);
        update_traits(state, index);
    }
    state.animals.set(index, flag::freed, false);
    if (state.animals.has(index, flag::ordered)) see_to_orders(state, index, decision);
    if (state.animals.has(index, flag::hosted) && intent.goal.kind != GoalKind::keep)
        ++state.host_data[record.slot].goals;

    record.goal_rule = decision.leaders.goal;
    if (std::exchange(record.rule, decision.leaders.row) != decision.leaders.row) {
        record.settled = {state.after(settling_time) + 1, record.settled[0]};
        if (record.rule < max_rows &&
            state.species_table.rules(state.brain(index))[record.rule].behaviour->is_flight) {
            ++state.counters.flee_events;
            report(state, index, intent.threat, {.kind = EventKind::flee});
        }
    }
    state.animals.think_at[index] = std::max(state.now + decision.wait, record.settled[1]);
}

/// Those that are due lie far apart, so each one's memory is sent for while those before it think.
void decide_in_turn(WorldState& state, std::span<const std::uint32_t> indices, Decision* decisions) {
    const Animals& animals = state.animals;
    const auto send_for = [&](std::uint32_t index) {
        prefetch_whole(state.groups[animals.records[index].group]);
        prefetch(&state.mind_of(index));
        prefetch_body(state, index);
        prefetch(animals.y + index);
        prefetch(animals.species + index);
        for (const std::int32_t* column : {animals.aim_x, animals.aim_z}) prefetch(column + index);
        for (const float* column :
             {animals.heading_x, animals.heading_z, animals.clear, animals.pace, animals.arrival})
            prefetch(column + index);
        prefetch(animals.flags + index);
    };
    for (const std::uint32_t index : indices) prefetch_whole(animals.records[index]);
    send_for(indices.front());
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (i + 1 < indices.size()) send_for(indices[i + 1]);
        // In place, since it is large.
        new (decisions + i)
            Decision(decide(state, indices[i], state.memory_of(animals.records[indices[i]].slot)));
    }
}

}  // namespace

void think(WorldState& state) {
    const std::uint32_t due = state.kernels.find_due(state.animals.think_at, state.animals.awake(), state.now,
                                                     state.scratch.data());
    for (std::uint32_t first = 0; first < due; first += state.decisions.size()) {
        const std::span<const std::uint32_t> batch =
            state.scratch.part(first, std::min(state.decisions.size(), due - first));
        for_chunks(state.ground_tasks(), static_cast<std::uint32_t>(batch.size()), thinks_per_task,
                   [&](std::uint32_t from, std::uint32_t end) {
                       decide_in_turn(state, batch.subspan(from, end - from), &state.decisions[from]);
                   });
        for (std::size_t i = 0; i < batch.size(); ++i) carry_out(state, batch[i], state.decisions[i]);
        // Messages come last, so that they reach those who have just thought without them.
        for (std::size_t i = 0; i < batch.size(); ++i) tell_group(state, batch[i], state.decisions[i].intent);
    }
}

}  // namespace veld
