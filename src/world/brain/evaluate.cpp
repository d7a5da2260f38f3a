// One animal's think: visiting its rows, or its orders.
#include "world/brain/evaluate.h"

#include <algorithm>

#include "behaviour/roosting.h"
#include "world/sense/perception.h"

namespace veld {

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
    const Self self = senses.self();
    if (record.stall == Stall::pausing) decision.intent.goal.kind = GoalKind::stay;
    if (is_roosting(state, index)) {
        roost(self, senses, random, decision.intent);
    } else {
        decision.leaders = visit_rules(rules, {record.rule, record.goal_rule}, self, senses, random,
                                       decision.intent, outcomes);
    }
    if (record.stall == Stall::pausing) {
        decision.intent.goal.kind = GoalKind::stay;  // A row that acts may have changed it.
        decision.intent.forces.reset();
    }
    if (host != nullptr && decision.leaders.row == no_rule) {
        decision.leaders.row = order_rule;
        const OrderView errand{host->order, senses.offset_to(from_above(host->place)),
                               senses.locate(host->leader), host->speed, host->distance};
        obey(errand, record.rule == order_rule, self, decision.intent);
    }
    if (decision.intent.goal.kind == GoalKind::go) senses.plan(decision);

    decision.wait = std::max(1U, state.ticks(interval_of(state, index) * random.between(1, 1.5F)));
    decision.draws = random.draws();
    return decision;
}

}  // namespace veld
