// Lying in wait, and lunging at what comes near.
#include "behaviour/odds.h"
#include "behaviour/ring.h"

namespace veld {
namespace {

struct AmbushParams {
    float lunge = 0;
    float seconds = 0;
    float depth = 0;
    float rest = 0;
};

constexpr std::array ambush_params{
    param(&AmbushParams::lunge, {"lunge", "m", {0, 1000}, "Gap between their outlines at which it lunges"},
          4),
    param(&AmbushParams::seconds, {"seconds", "s", {0, 600}, "How long it keeps a lunge up"}, 2),
    param(&AmbushParams::depth,
          {"depth", "m", {0, 500}, "Above 0 it glides nearer first, in water at least this deep"}, 0),
    param(&AmbushParams::rest, {"rest", "s", {0, 3600}, "How long it leaves off after a miss"}, 20)};

bool lunge_at(const Thought& thought, const Body& quarry) {
    thought.intent.grips = true;
    return close_on(thought, quarry, thought.self.traits->flee_speed, 0);
}

/// It does not let go of what it has hold of, and runs after nothing else for long.
bool keep_lunging(const Thought& thought, const Body& quarry) {
    const auto params = thought.rule.params<AmbushParams>();
    const bool held = thought.senses.is_held(quarry);
    if (held) thought.intent.hold = params.seconds;
    if ((held || thought.self.holding) && biting_place(thought, quarry)) return lunge_at(thought, quarry);
    thought.intent.rest = params.rest;
    return false;
}

/// To a place in the water from which it could lunge, if the quarry is that near the edge.
bool glide_toward(const Thought& thought, const Body& quarry, float reach) {
    const float depth = thought.rule.params<AmbushParams>().depth;
    if (depth <= 0 || thought.senses.water_depth({}) < depth) return false;
    const Vec2f back = direction_of(-quarry.offset) * (0.85F * reach);
    for (const float turn : {0.0F, 0.6F, -0.6F, 1.2F, -1.2F}) {
        const Vec2f place = quarry.offset + turned(back, facing(turn));
        if (thought.senses.water_depth(place) < depth || !thought.senses.can_reach(place)) continue;
        thought.intent.target = quarry.index;
        thought.intent.creeps = true;
        return thought.choose(
            {.kind = GoalKind::go, .place = place, .speed = thought.self.traits->move_speed});
    }
    return false;
}

bool think_ambush(Thought& thought) {
    constexpr std::size_t most_tried = 3;
    const Self& self = thought.self;
    const auto params = thought.rule.params<AmbushParams>();
    if (self.bite->damage <= 0 || self.traits->aggression <= 0 || self.is_young || self.made_kill)
        return false;
    if (const std::optional<Body> quarry =
            thought.leading && !self.creeping ? thought.senses.target() : std::nullopt)
        return keep_lunging(thought, *quarry);
    if (self.resting) return false;
    for (const Body& body : thought.nearest_noticed(thought.search(self.traits->alert_radius), most_tried)) {
        if (!is_fair_game(thought, body, 0)) continue;
        const float reach = self.radius + body.radius + params.lunge;
        if (body.distance <= reach && biting_place(thought, body)) {
            thought.intent.hold = params.seconds;
            return lunge_at(thought, body);
        }
        if (glide_toward(thought, body, reach)) return true;
    }
    return false;
}

HuntStyle ambush_style(const Rule& rule) {
    const auto params = rule.params<AmbushParams>();
    return {.sprint = params.lunge, .rest = params.rest};
}

}  // namespace

const Behaviour builtin::ambush{
    .name = "ambush",
    .think = think_ambush,
    .params = ambush_params,
    .needs_target = true,
    .need = Need::bite,
    .hunts = ambush_style,
    .meaning = "Lunges at prey that comes near where it lies, and grips it; never at aggression 0"};

}  // namespace veld
