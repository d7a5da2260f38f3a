// One animal's think: its own state, its rows, and the game's own behaviours among them.
#include <algorithm>

#include "behaviour/roosting.h"
#include "world/input_checks.h"
#include "world/perception.h"
#include "world/wakefulness.h"

namespace veld {
namespace {

constexpr float far_think_factor = 4;
constexpr std::uint32_t most_told = 8;

Vec3 widened(Drift drift) {
    return {drift.flat.x, drift.up, drift.flat.z};
}

float interval_of(const WorldState& state, std::uint32_t row) {
    const bool far = state.groups[state.animals.mind[row].group].tier != Tier::near_anchor;
    return state.breed(row).physique.think_interval * (far ? far_think_factor : 1);
}

void grant(const Wish& wish, std::span<const Body> targets, const Thought& thought) {
    constexpr Range speed_range{0, 1000};
    const Self& self = thought.self;
    Intent& intent = thought.intent;
    if (wish.goal && is_coordinate(*wish.goal) && speed_range.holds(wish.speed) &&
        intent.goal.kind == GoalKind::unset) {
        thought.choose({.kind = GoalKind::go,
                        .place = thought.senses.offset_to(*wish.goal),
                        .speed = wish.speed > 0 ? wish.speed : self.traits->move_speed});
    }
    if (is_position(wish.velocity)) {
        const Drift velocity =
            at_most(self.feasible({narrowed(from_above(wish.velocity)), static_cast<float>(wish.velocity.y)}),
                    self.traits->flee_speed);
        if (length(velocity) > 0) intent.steering().add(velocity, thought.rule.weight, length(velocity));
    }
    if (wish.action && *wish.action <= Action::feed && !intent.action) intent.action = wish.action;
    if (wish.bite && *wish.bite < targets.size() && self.bite->damage > 0 && !intent.bites) {
        intent.target = targets[*wish.bite].index;
        intent.bites = true;
        intent.watch = targets[*wish.bite].offset;
    }
}

}  // namespace

Self Perception::self() {
    const Tick now = state_->now;
    const Ref target = mind_->target;
    Self self;
    self.traits = &group_->traits;
    if (breed_->vital()) {
        const Vitals& vitals = state_->vitals[mind_->slot];
        traits_ = traits_of(*state_, row_);
        self.traits = &traits_;
        self.hunger = vitals.hunger;
        self.hungers = breed_->needs.starve > 0;
        self.keenness = 1 + breed_->needs.keenness * vitals.hunger / starved;
        self.endurance = vitals.endurance;
        self.stamina = stamina_of(breed_->needs, vitals.hunger);
    }
    self.creeping = state_->animals.has(row_, flag::creeping);
    self.bite = &breed_->bite;
    self.id = mind_->id;
    self.radius = breed_->passability.radius;
    self.acceleration = breed_->physique.acceleration;
    self.health = mind_->health / breed_->physique.health;
    self.light = state_->light;
    self.least_cosine = breed_->least_cosine;
    self.heading = state_->animals.heading(row_);
    self.velocity = drift_of(*state_, row_);
    self.home = group_->home.spot() - spot_;
    self.centre = group_->centre - spot_;
    self.group_size = group_->size;
    if (now < group_->alarm_until) self.alarm = group_->alarm - spot_;
    self.slight_alarm = group_->slight_alarm;
    self.resting = now < group_->rest_until;
    self.made_kill = target && !target.is_actor() && state_->animals.find(target) == none;
    self.holding = now < mind_->hold_until;
    self.grazing = mind_->action == Action::graze;
    self.feeding = mind_->action == Action::feed;
    self.struck = now < mind_->bite_ready && state_->animals.has(row_, flag::landed);
    self.stalled = mind_->stall != Stall::no;
    self.trapped = state_->animals.has(row_, flag::trapped);
    self.freed = state_->animals.has(row_, flag::freed);
    self.travel = mind_->travel;
    if (self.under_way() || self.travel == Travel::blocked) self.goal = mind_->goal - spot_;
    self.cursor = mind_->cursor;
    self.interval = 1.25F * interval_of(*state_, row_);
    self.swims = breed_->swims();
    self.flies = breed_->physique.flies;
    self.lingering = now < group_->linger_until;
    self.waypoint = group_->waypoint;
    return self;
}

bool Perception::consult(Thought& thought) {
    const Self& self = thought.self;
    const Behaviour& behaviour = *thought.rule.behaviour;
    const std::span<const Body> bodies =
        thought.search_nearest(self.traits->alert_radius, thought.rule.targets, most_told);
    std::array<Neighbour, most_told> told;
    std::ranges::transform(bodies, told.begin(), [&](const Body& body) {
        return Neighbour{party_of(*state_, body.index), above(*state_, body.index, 0),
                         widened(velocity(body)), body.distance, body.strength};
    });
    const Situation situation{.self = party_of(*state_, row_),
                              .position = position_,
                              .yaw = yaw_of(self.heading),
                              .health = self.health,
                              .hunger = self.hunger,
                              .light = self.light,
                              .time = state_->time(),
                              .home = state_->frame().metres(group_->home.spot()),
                              .centre = state_->frame().metres(group_->centre),
                              .traits = *self.traits,
                              .leading = thought.leading,
                              .arrived = self.travel == Travel::arrived,
                              .blocked = self.travel == Travel::blocked,
                              .random = thought.random.unit(),
                              .targets = std::span(told).first(bodies.size()),
                              .parameters = std::span(thought.rule.values).first(behaviour.knobs.size())};
    const Repertoire::Hook hook = state_->repertoire.hook(behaviour);
    Wish wish;
    if (!hook.think(hook.user, situation, notes_[behaviour.custom], wish)) return false;
    grant(wish, bodies, thought);
    return true;
}

Decision decide(const WorldState& state, std::uint32_t row, std::span<BehaviourState> notes,
                std::span<RowOutcome> outcomes) {
    const Mind& mind = state.animals.mind[row];
    Perception senses(state, row, notes, !outcomes.empty());
    Random random(state.seed, mind.id, Purpose::think, mind.draws);
    Decision decision;
    const Brain& brain = state.brain(row);
    std::span<const Rule> rules = state.breeds.rules(brain);
    const Charge* charge = state.animals.has(row, flag::ordered) ? &state.charges[mind.slot] : nullptr;
    if (charge != nullptr) rules = rules.first(charge->fearless ? 0 : brain.survival_rules);
    const Self self = senses.self();
    if (mind.stall == Stall::pausing) decision.intent.goal.kind = GoalKind::stay;
    if (is_roosting(state, row)) {
        roost(self, senses, random, decision.intent);
    } else {
        decision.leaders =
            visit_rules(rules, {mind.rule, mind.goal_rule}, self, senses, random, decision.intent, outcomes);
    }
    if (mind.stall == Stall::pausing) {
        decision.intent.goal.kind = GoalKind::stay;  // A row that acts may have changed it.
        decision.intent.forces.reset();
    }
    if (charge != nullptr && decision.leaders.row == no_rule) {
        decision.leaders.row = order_rule;
        const Errand errand{charge->order, senses.offset_to(from_above(charge->place)),
                            senses.locate(charge->leader), charge->speed, charge->distance};
        obey(errand, mind.rule == order_rule, self, decision.intent);
    }
    if (decision.intent.goal.kind == GoalKind::go) senses.plan(decision);

    decision.wait = std::max(1U, state.ticks(interval_of(state, row) * random.between(1, 1.5F)));
    decision.draws = random.draws();
    return decision;
}

}  // namespace veld
