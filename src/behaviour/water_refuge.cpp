// Getting away from a danger onto water, where it is not likely to follow.
#include "behaviour/behaviour.h"

namespace veld {
namespace {

struct WaterRefugeParams {
    float depth = 0;
};

constexpr std::array water_refuge_params{param(
    &WaterRefugeParams::depth, {"depth", "m", {0.01, 500}, "Least depth of water that will do"}, 0.45F)};

/// Of the deep water that it can run straight to, what is nearest to it and farthest from the danger.
std::optional<Vec2f> safest_water(const Thought& thought, Vec2f danger) {
    constexpr int ways = 12;
    /// What a metre of the way there takes off a metre between it and the danger.
    constexpr float toll = 0.6F;
    const float depth = thought.rule.params<WaterRefugeParams>().depth;
    const Vec2f away = direction_of(-danger, thought.self.heading);
    std::optional<Vec2f> best;
    float most = -1e9F;
    for (const float share : {0.2F, 0.45F, 0.8F, 1.3F}) {
        for (int way = 0; way < ways; ++way) {
            const Vec2f place = turned(away, facing(full_turn * static_cast<float>(way) / ways)) *
                                (share * thought.self.traits->roam_radius);
            const float worth =
                std::min(length(place - danger), 1.5F * thought.cone.range) - toll * length(place);
            // The way must not lead past the danger.
            const bool passes = dot(place, danger) > 0.7F * length(place) * length(danger);
            if (worth <= most || passes || thought.senses.water_depth(place) < depth ||
                thought.senses.free_run(place) < 1)
                continue;
            most = worth;
            best = place;
        }
    }
    return best;
}

bool think_take_to_water(Thought& thought) {
    const Self& self = thought.self;
    const std::span<Body> dangers =
        thought.search_nearest(self.traits->alert_radius, thought.rule.targets, 1);
    if (thought.leading && self.under_way() && !self.stalled) return thought.choose({.kind = GoalKind::keep});
    if (dangers.empty() || self.stalled) return false;
    const std::optional<Vec2f> water = safest_water(thought, dangers[0].offset);
    if (!water) return false;
    thought.intent.threat = dangers[0].index;
    const bool is_safest = thought.senses.water_depth({}) >= thought.rule.params<WaterRefugeParams>().depth &&
                           length(*water - dangers[0].offset) <= dangers[0].distance;
    if (!is_safest)
        return thought.choose({.kind = GoalKind::go, .place = *water, .speed = self.traits->flee_speed});
    thought.intent.action = Action::alert;
    thought.intent.watch = dangers[0].offset;
    return thought.choose({.kind = GoalKind::stay});
}

}  // namespace

const Behaviour builtin::take_to_water{
    .name = "take_to_water",
    .think = think_take_to_water,
    .params = water_refuge_params,
    .needs_target = true,
    .is_flight = true,
    .meaning = "Runs from the nearest target to water in its range, and keeps its distance there"};

}  // namespace veld
