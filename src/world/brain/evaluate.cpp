// One animal's think: visiting its rows, or its orders.
#include "world/brain/evaluate.h"

#include <algorithm>

#include "behaviour/bonds.h"
#include "behaviour/bouts.h"
#include "behaviour/fear.h"
#include "behaviour/herding.h"
#include "behaviour/roosting.h"
#include "behaviour/survey.h"
#include "world/ops/crossing.h"
#include "world/sense/perception.h"

namespace veld {
namespace {

/// Between alarms, whoever thinks sees to its group's survey and its next bout.
void think_for_group(const Brain& brain, std::span<const Rule> rules, const Self& self, Senses& senses,
                     Random& random, Decision& decision) {
    Intent& intent = decision.intent;
    if (!brain.surveys || self.alarm || intent.alarm || intent.target != none) return;
    const bool frozen = intent.action == Action::alert && intent.fear > 0.5F;
    Thought thought{rules.front(), false, self, senses, random, intent};
    survey(thought);
    if (brain.has_bouts && !frozen) plan_day(rules, thought);
}

/// One that only crosses deep water does nothing there but swim, and with nowhere to go it makes for land.
void keep_swimming(const Self& self, const Perception& senses, Intent& intent) {
    intent.action.reset();
    intent.meal = none;
    const bool drawn = intent.forces && intent.forces->pull_count > 0;
    if (drawn || intent.goal.kind == GoalKind::go || intent.goal.kind == GoalKind::circle) return;
    if (self.under_way() && senses.is_open(self.goal)) {
        intent.goal = {.kind = GoalKind::keep};
    } else if (const std::optional<Vec2f> shore = senses.nearest_shore()) {
        intent.goal = {
            .kind = GoalKind::go, .place = *shore, .speed = self.traits->move_speed, .arrival = 0.1F};
    }
}

/// Its rows only feel for it, and raise the alarm at which it may shy.
void think_as_mount(Decision& decision) {
    const Intent felt = std::exchange(decision.intent, {});
    Intent& intent = decision.intent;
    intent.goal.kind = GoalKind::keep;
    intent.fear = felt.fear;
    intent.was_at_ease = felt.was_at_ease;
    intent.threat = felt.threat;
    intent.alarm = felt.alarm;
    intent.alarm_seconds = felt.alarm_seconds;
    intent.fright = felt.fright;
    decision.leaders = {.row = order_rule};
}

void think_under_orders(const WorldState& state, std::uint32_t index, const Self& self,
                        const Perception& senses, Decision& decision) {
    const AnimalRecord& record = state.animals.records[index];
    const HostData& host = state.host_data[record.slot];
    decision.leaders.row = order_rule;
    if (const std::optional<DriveView> drive = host.order == OrderKind::herd ? senses.drive() : std::nullopt)
        return work_flock(*drive, self, senses, decision.intent);
    const OrderView errand{host.order,
                           senses.offset_to(from_above(host.place)),
                           senses.locate(host.leader),
                           host.speed,
                           host.distance,
                           state.brain(index).grazes && state.trust_of(index).stage == Tameness::owned &&
                               senses.water_depth({}) <= ankle_deep};
    obey(errand, record.rule == order_rule, self, decision.intent);
}

/// Where its group is marching to, on its way to a raid or back from one.
std::optional<Vec2> marching_to(const WorldState& state, std::uint32_t group) {
    const Raid* raid = std::ranges::find(state.raids, group, &Raid::group);
    if (raid == state.raids.end() || raid->phase == RaidPhase::raiding) return std::nullopt;
    return raid->phase == RaidPhase::outward ? raid->toward : from_above(raid->den);
}

/// What comes after its rows, for one that is under no order.
void think_freely(const WorldState& state, std::uint32_t index, std::optional<Vec2> march_goal,
                  const Self& self, Perception& senses, Random& random, Decision& decision) {
    const AnimalRecord& record = state.animals.records[index];
    const Brain& brain = state.brain(index);
    if (!march_goal) {
        think_for_group(brain, state.species_table.rules(brain), self, senses, random, decision);
    } else if (decision.leaders.row == no_rule) {
        decision.leaders.row = raid_rule;
        march(senses.offset_to(*march_goal), record.rule == raid_rule, self, decision.intent);
    }
    if (const std::optional<Bond> bond = state.groups[record.group].has_young ? senses.bond() : std::nullopt)
        keep_bond(self, *bond, state.species_of(index).breeding.follow, senses, decision.intent);
}

}  // namespace

Decision decide(const WorldState& state, std::uint32_t index, std::span<BehaviourState> behaviour_memory,
                std::span<RowOutcome> outcomes) {
    const AnimalRecord& record = state.animals.records[index];
    Perception senses(state, index, behaviour_memory, !outcomes.empty());
    Random random(state.seed, record.id, Purpose::think, record.draws);
    Decision decision;
    const Brain& brain = state.brain(index);
    std::span<const Rule> rules = state.species_table.rules(brain);
    const HostData* host = state.animals.has(index, flag::ordered) ? &state.host_data[record.slot] : nullptr;
    if (host != nullptr) rules = rules.first(host->fearless ? 0 : brain.survival_rules);
    const std::optional<Vec2> march_goal = host == nullptr ? marching_to(state, record.group) : std::nullopt;
    if (march_goal) rules = rules.first(brain.survival_rules);
    const Self self = senses.self();
    decision.intent.fear = self.fear;
    decision.intent.was_at_ease = self.wariness == nullptr || self.fear <= unease_of(*self.wariness);
    if (record.stall == Stall::pausing) decision.intent.goal.kind = GoalKind::stay;
    if (is_roosting(state, index)) {
        roost(self, senses, random, decision.intent);
    } else {
        decision.leaders = visit_rules(rules, {record.rule, record.goal_rule}, self, senses, random,
                                       decision.intent, outcomes);
        if (host == nullptr) think_freely(state, index, march_goal, self, senses, random, decision);
    }
    if ((host == nullptr || decision.leaders.row != no_rule) && is_out_of_its_depth(state, index))
        keep_swimming(self, senses, decision.intent);
    if (record.stall == Stall::pausing) {
        decision.intent.goal.kind = GoalKind::stay;  // A row that acts may have changed it.
        decision.intent.forces.reset();
    }
    if (rider_of(state, index) != none) {
        think_as_mount(decision);
    } else if (host != nullptr && decision.leaders.row == no_rule) {
        think_under_orders(state, index, self, senses, decision);
    }
    if (decision.intent.goal.kind == GoalKind::go) senses.plan(decision);

    decision.wait = std::max(1U, state.ticks(interval_of(state, index) * random.between(1, 1.5F)));
    if (decision.intent.rethink > 0)
        decision.wait = std::clamp(state.ticks(decision.intent.rethink), 1U, decision.wait);
    decision.draws = random.draws();
    return decision;
}

}  // namespace veld
