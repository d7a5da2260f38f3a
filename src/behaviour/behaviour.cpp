// The list of behaviours, and the one mechanism that runs every brain.
#include "behaviour/behaviour.h"

#include <algorithm>

namespace veld {
namespace {

constexpr std::array all{
    &builtin::flee,     &builtin::retreat, &builtin::alert,  &builtin::regroup,       &builtin::graze,
    &builtin::drift,    &builtin::prowl,   &builtin::sleep,  &builtin::wade,          &builtin::defend,
    &builtin::stalk,    &builtin::menace,  &builtin::charge, &builtin::follow_path,   &builtin::circuit,
    &builtin::seek,     &builtin::pursue,  &builtin::evade,  &builtin::arrive,        &builtin::attack,
    &builtin::separate, &builtin::cohere,  &builtin::align,  &builtin::wander,        &builtin::avoid,
    &builtin::soar,     &builtin::stoop,   &builtin::land,   &builtin::chase,         &builtin::feed,
    &builtin::forage,   &builtin::watch,   &builtin::rest,   &builtin::lie_up,        &builtin::travel,
    &builtin::drink,    &builtin::ambush,  &builtin::guard,  &builtin::take_to_water, &builtin::track,
    &builtin::answer,   &builtin::give_way};

/// What is left of a wander force when the animal has somewhere to go.
constexpr float idle_share = 1.0F / 6;

bool within(Interval band, float value) {
    if (band.low > band.high) return value >= band.low || value <= band.high;
    return value >= band.low && value <= band.high;
}

std::optional<RowOutcome> bar_to(const Rule& rule, const Self& self, const Intent& intent) {
    for (std::size_t place = 0; rule.is_conditional && place < row_conditions.size(); ++place) {
        if (!within(rule.conditions[place], row_conditions[place].value(self)))
            return row_conditions[place].outcome;
    }
    // One that is down on its kill stays there, though the first mouthful has taken the edge off.
    if (self.hungers && self.hunger < rule.least_hunger() &&
        !(self.feeding && self.holding && rule.behaviour == &builtin::stoop))
        return RowOutcome::wrong_state;
    if ((rule.behaviour->stimulus & ~self.stimuli) != 0) return RowOutcome::declined;
    const Sort sort = rule.behaviour->sort;
    const bool taken = (sort == Sort::goal && intent.goal.kind != GoalKind::unset) ||
                       (sort == Sort::action && (intent.action || intent.bites));
    return taken ? std::optional(RowOutcome::outranked) : std::nullopt;
}

/// Standing to graze or sleep gives way to a pull, and the gentler forces give way to it.
void reconcile(const Self& self, Intent& intent, Leaders& leaders, std::uint8_t first_force) {
    const bool pulled = first_force != no_rule;
    if (intent.goal.kind == GoalKind::stay && intent.action && pulled) {
        intent.goal = {};
        intent.action.reset();
        intent.hold = 0;
        if (leaders.row == std::exchange(leaders.goal, no_rule)) leaders.row = first_force;
    } else if (intent.goal.kind == GoalKind::stay && !pulled) {
        intent.forces.reset();
        return;
    }
    const auto wander = intent.wander_force;
    if (!wander) return;
    const bool busy = pulled || intent.goal.kind != GoalKind::unset;
    intent.steering().add(*wander, busy ? idle_share : 1, busy ? 0 : self.traits->move_speed);
}

}  // namespace

std::span<const Behaviour* const> behaviours() {
    return all;
}

std::span<Body> Thought::nearest_noticed(std::span<Body> bodies, std::size_t most) const {
    std::size_t found = 0;
    for (std::size_t next = 0; next < bodies.size() && found < most; ++next) {
        std::swap(bodies[next], *std::ranges::min_element(bodies.subspan(next), nearer));
        if (notices(bodies[next])) bodies[found++] = bodies[next];
    }
    return bodies.first(found);
}

Leaders visit_rules(std::span<const Rule> rules, Leaders before, const Self& self, Senses& senses,
                    Random& random, Intent& intent, std::span<RowOutcome> outcomes) {
    Leaders leaders;
    Sort leading_sort = Sort::background;
    std::uint8_t first_force = no_rule;
    for (std::size_t at = 0; at < rules.size(); ++at) {
        const auto index = static_cast<std::uint8_t>(at);
        const Rule& rule = rules[index];
        if ((rule.behaviour->stimulus & ~self.stimuli) != 0 && outcomes.empty()) continue;
        const bool had_goal = intent.goal.kind != GoalKind::unset;
        std::optional<RowOutcome> bar = bar_to(rule, self, intent);
        Thought thought{rule, index == before.row || index == before.goal, self, senses, random, intent};
        if (!bar && !rule.behaviour->think(thought)) bar = RowOutcome::declined;
        if (!outcomes.empty()) outcomes[rule.row] = bar.value_or(RowOutcome::fired);
        if (bar) continue;

        const Sort sort = std::max(rule.behaviour->sort, Sort::force);
        if (leaders.row == no_rule || sort < leading_sort) {
            leaders.row = index;
            leading_sort = sort;
        }
        if (!had_goal && intent.goal.kind != GoalKind::unset) {
            leaders.goal = index;
            intent.goal_weight = rule.weight;
        } else if (rule.behaviour->sort == Sort::force && intent.forces && intent.forces->any()) {
            first_force = std::min(first_force, index);
        }
        if (rule.last) break;
    }
    if (intent.forces || intent.wander_force) reconcile(self, intent, leaders, first_force);
    return leaders;
}

}  // namespace veld
