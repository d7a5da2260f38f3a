// Calling the game's own behaviours: what they are told, and what is made of their wishes.
#include <algorithm>

#include "world/sense/perception.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

constexpr std::uint32_t most_told = 8;

Vec3 widened(Vec3f drift) {
    return {drift.x, drift.y, drift.z};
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
        const Vec3f velocity =
            at_most(self.feasible({narrowed(from_above(wish.velocity)), static_cast<float>(wish.velocity.y)}),
                    self.traits->flee_speed);
        if (length(velocity) > 0) intent.steering().add(velocity, thought.rule.weight, length(velocity));
    }
    if (wish.action && *wish.action <= last_action && !intent.action) intent.action = wish.action;
    if (wish.bite && *wish.bite < targets.size() && self.bite->damage > 0 && !intent.bites) {
        intent.target = targets[*wish.bite].index;
        intent.bites = true;
        intent.watch = targets[*wish.bite].offset;
    }
}

}  // namespace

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
    const Situation situation{.self = party_of(*state_, index_),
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
                              .parameters = std::span(thought.rule.values).first(behaviour.params.size())};
    const BehaviourRegistry::Hook hook = state_->registry.hook(behaviour);
    Wish wish;
    if (!hook.think(hook.user, situation, memory_[behaviour.custom], wish)) return false;
    grant(wish, bodies, thought);
    return true;
}

}  // namespace veld
