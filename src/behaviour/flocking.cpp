// The steering kit's gentler rows: separate, cohere, align, wander and avoid.
#include <algorithm>

#include "behaviour/pulls.h"

namespace veld {
namespace {

constexpr std::uint32_t flockmates = 7;

/// With no target a row minds its own kind.
std::span<Body> neighbours(Thought& thought, float range) {
    Targets targets = thought.rule.targets;
    if (targets.empty()) targets.roles = role::kin;
    return thought.search_nearest(range, targets, flockmates);
}

bool think_separate(Thought& thought) {
    /// In the sum of their radii: the distance at which one neighbour alone drives it off at a walk.
    constexpr float personal_space = 2;
    const Self& self = thought.self;
    const std::span<Body> near = neighbours(thought, 8 * self.radius);
    if (near.empty()) return false;
    Vec3f away;
    for (const Body& body : near) {
        const Vec3f way = self.feasible(body.way());
        const float distance = std::max(length(way), 0.01F);
        const float strength = personal_space * (self.radius + body.radius) / distance;
        const Vec3f toward = length(way) > 1e-5F ? direction_of(way, {}) : Vec3f(thought.random.direction());
        away = away - toward * (strength * saturate(1 - distance / thought.cone.range));
    }
    const float speed = self.traits->move_speed;
    thought.intent.steering().add(at_most(away, 2) * speed, thought.rule.weight,
                                  std::min(length(away), 1.0F) * speed);
    return true;
}

bool think_cohere(Thought& thought) {
    const Self& self = thought.self;
    const std::span<Body> near = neighbours(thought, self.traits->alert_radius);
    if (near.empty()) return false;
    Vec3f sum;
    for (const Body& body : near) sum = sum + self.feasible(body.way());
    Vec3f centre = sum * (1 / static_cast<float>(near.size()));
    // Neighbours alone would let a large group part into knots that never meet again.
    constexpr float loyalty = 0.3F;
    if (self.group_size > flockmates && thought.rule.targets.tags.names.empty())
        centre = {centre.flat() + (self.centre - centre.flat()) * loyalty, centre.y};
    // One that has dropped behind must go faster than the rest to catch up.
    const float slack = 4 * self.radius;
    const float urge =
        std::clamp((length(centre) - slack) / (4 * slack), 0.0F, 1.4F) * self.traits->move_speed;
    thought.intent.steering().add(direction_of(centre, self.heading) * urge, thought.rule.weight, urge);
    return true;
}

bool think_align(Thought& thought) {
    /// Of its neighbours' speed, so that a panic dies down.
    constexpr float contagion = 0.85F;
    const Self& self = thought.self;
    const std::span<Body> near = neighbours(thought, self.traits->alert_radius);
    if (near.empty()) return false;
    Vec3f sum;
    for (const Body& body : near) sum = sum + self.feasible(thought.senses.velocity(body));
    const Vec3f mean = sum * (1 / static_cast<float>(near.size()));
    const float speed = length(mean);
    thought.intent.steering().add(mean, thought.rule.weight,
                                  std::max(std::min(speed, self.traits->move_speed), contagion * speed));
    return true;
}

struct WanderParams {
    float jitter = 0;
};

constexpr std::array wander_params{
    param(&WanderParams::jitter, {"jitter", "°", {0, 180}, "Most that its way strays in a second"}, 60)};

/// The share of its speed with which a swimmer makes for the depth that its group has in mind.
float diving(const Thought& thought) {
    constexpr float seconds_at_a_depth = 25;
    constexpr float deepest = 12;
    const Interval room = thought.senses.room({});
    const float share = 0.15F + 1.4F * std::abs(thought.senses.spell(2 * seconds_at_a_depth) - 0.5F);
    return std::clamp(room.high - share * std::min(room.high - room.low, deepest), -1.0F, 1.0F) * 0.4F;
}

bool think_roam(Thought& thought) {
    const Self& self = thought.self;
    const float speed = self.traits->move_speed;
    const float stray =
        thought.random.spread(thought.rule.params<WanderParams>().jitter * std::sqrt(self.interval));
    // It keeps near a haunt that moves about its range, or it would only ever skirt the rim.
    const float roam = self.traits->roam_radius;
    const Vec2f pasture = thought.senses.pasture(std::max(5.0F, 1.2F * roam / speed));
    const Vec2f haunt = thought.senses.inside(self.home + (pasture - self.home) * 0.6F, roam / 2);
    const float homesick = std::clamp(3 * length(haunt) / roam - 1, 0.0F, 2.0F);
    if (length(self.home) > 1.25F * roam && thought.intent.goal.kind == GoalKind::unset && !self.stalled &&
        thought.senses.free_run(self.home) < 1 && thought.senses.can_reach(self.home)) {
        thought.choose({.kind = thought.leading && self.under_way() ? GoalKind::keep : GoalKind::go,
                        .place = self.home,
                        .speed = speed,
                        .arrival = 2});
    }
    // The sideways part brings round one that is heading straight away from home.
    const Vec2f homeward = direction_of(haunt, self.heading);
    const Vec2f round = turned(self.heading, {cross(self.heading, homeward) < 0 ? -1.0F : 1.0F, 0});
    const Vec2f lean = dot(homeward, self.heading) < 0 ? round : homeward;
    const Vec2f way = direction_of(turned(self.heading, facing(stray)) + lean * homesick, self.heading);
    thought.intent.wander_force =
        Vec3f{way, self.swims ? diving(thought) : 0} * (speed * thought.rule.weight);
    return true;
}

struct AvoidParams {
    float distance = 0;
    float lookahead = 0;
};

constexpr std::array avoid_params{
    param(&AvoidParams::distance, {"distance", "m", {0, 100}, "Gap that it leaves when it passes a body"},
          0.6F),
    param(&AvoidParams::lookahead,
          {"lookahead", "m", {0, 100}, "Distance at which it starts to turn from an obstacle"}, 3)};

bool think_avoid(Thought& thought) {
    constexpr float usual_range = 10;
    constexpr float horizon = 3;  // Seconds.
    const Self& self = thought.self;
    const float gap = thought.rule.params<AvoidParams>().distance;
    Forces& forces = thought.intent.steering();
    forces.lookahead = std::max(forces.lookahead, thought.rule.params<AvoidParams>().lookahead);

    Targets targets = thought.rule.targets;
    if (targets.empty()) targets.tags.bits = animal_tag | actor_tag;
    std::optional<Body> first;
    float soonest = horizon;
    for (const Body& body : thought.search_nearest(usual_range, targets, flockmates)) {
        const Vec3f relative = self.feasible(thought.senses.velocity(body) - self.velocity);
        const float time = time_to_nearest(body.way(), relative);
        const bool collides = length(body.way() + relative * time) < 1.5F * (self.radius + body.radius + gap);
        if (body.index == thought.intent.target || !collides || time <= 0 || time >= soonest) continue;
        soonest = time;
        first = body;
    }
    if (first) {
        const float speed = std::max(length(self.velocity), self.traits->move_speed);
        forces.add({{first->index}, thought.rule.weight, speed, gap, PullKind::avoid});
    }
    const float ahead = thought.rule.params<AvoidParams>().lookahead;
    return first || (length(self.velocity) > 0 && thought.senses.free_run(self.heading * ahead) < 1);
}

}  // namespace

const Behaviour builtin::separate{
    .name = "separate",
    .think = think_separate,
    .sort = Sort::background,
    .meaning = "Keeps its distance from its nearest 7 neighbours within 8 of its radii"};
const Behaviour builtin::cohere{
    .name = "cohere",
    .think = think_cohere,
    .sort = Sort::background,
    .meaning = "Heads for the middle of its nearest 7 neighbours, leaning toward that of a larger group"};
const Behaviour builtin::align{.name = "align",
                               .think = think_align,
                               .sort = Sort::background,
                               .meaning = "Goes the way that its nearest 7 neighbours do"};
const Behaviour builtin::wander{
    .name = "wander",
    .think = think_roam,
    .params = wander_params,
    .sort = Sort::wander_force,
    .always_fires = true,
    .meaning = "Meanders about its range; it counts for a sixth when there is somewhere to go"};
const Behaviour builtin::avoid{
    .name = "avoid",
    .think = think_avoid,
    .params = avoid_params,
    .sort = Sort::background,
    .meaning = "Turns early from obstacles, and from bodies within 10 m that it would run into"};

}  // namespace veld
