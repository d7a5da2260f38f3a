// The steering kit's rows that fix on one body: seek, pursue, evade, arrive and attack.
#include <algorithm>

#include "behaviour/pulls.h"

namespace veld {
namespace {

/// How many of the nearest are tried for a way there.
constexpr std::uint32_t most_tried = 3;
/// Metres beyond its usual gap within which a pet waits for an owner that it cannot reach.
constexpr float waiting_distance = 3;
/// A way to its owner holds until they have gone this share of the distance from its end.
constexpr float stale_share = 0.25F;
/// Blocked more than so many metres from its owner, it tries again once in about so many seconds.
constexpr float retry_distance = 25;
constexpr float retry_seconds = 10;

struct PullParams {
    float pace = 0;
};

constexpr Param pace_param(float fallback) {
    return param(&PullParams::pace,
                 {"pace", "", {0, 1}, "Its speed, from `move_speed` at 0 to `flee_speed` at 1"}, fallback);
}

constexpr std::array full_pace{pace_param(1)};

struct EvadeParams : PullParams {
    float alarm = 0;
};

constexpr std::array evade_params{
    pace_param(1),
    param(&EvadeParams::alarm, {"alarm", "s", {0, 600}, "How long it sets its whole group running"}, 0)};

struct ArriveParams : PullParams {
    float distance = 0;
};

constexpr std::array arrive_params{
    pace_param(0.5F),
    param(&ArriveParams::distance,
          {"distance", "m", {0, 1000}, "Gap between their outlines at which it stops"}, 0.5F)};

float speed_of(const Thought& thought) {
    const Traits& traits = *thought.self.traits;
    return mix(traits.move_speed, traits.flee_speed, thought.rule.params<PullParams>().pace);
}

/// Whether its last goal is still near enough to its owner, so that it need not search for a way again.
bool goal_holds(const Thought& thought, const Body& owner, float slack) {
    return thought.leading && length(thought.self.goal - owner.offset) < stale_share * owner.distance + slack;
}

/// It gets as near as it can to an owner that it cannot reach, and waits there.
bool wait_for(const Thought& thought, const Body& owner, float stop) {
    const Self& self = thought.self;
    Intent& intent = thought.intent;
    if (intent.target == none) intent.target = owner.index;
    if (intent.goal.kind != GoalKind::unset) return true;
    if (owner.distance <= stop + waiting_distance) {
        intent.watch = owner.offset;
        return thought.choose({.kind = GoalKind::stay});
    }
    const bool waits =
        self.travel == Travel::blocked &&
        (owner.distance < retry_distance || !thought.random.chance(self.interval / retry_seconds));
    if ((self.under_way() || waits) && goal_holds(thought, owner, waiting_distance))
        return thought.choose({.kind = GoalKind::keep});
    return thought.choose({.kind = GoalKind::go, .place = owner.offset, .speed = speed_of(thought)});
}

/// A force alone would hold it against a fence, so where the way is not straight it takes a path.
template <PullKind Kind>
bool think_approach(Thought& thought) {
    const Self& self = thought.self;
    const float gap = Kind == PullKind::arrive ? thought.rule.params<ArriveParams>().distance : 0;
    const std::span<Body> near =
        thought.search_nearest(self.traits->alert_radius, thought.rule.targets, most_tried);
    for (const Body& body : near) {
        const float stop = self.radius + body.radius + gap;
        const std::optional<Vec2f> place = thought.senses.approach(body, std::max(stop, 1.0F));
        if (!place) continue;
        if (thought.senses.straight_to(body) || length(*place) < 0.5F) {
            thought.intent.steering().add({{body.index}, thought.rule.weight, speed_of(thought), gap, Kind});
        } else if (thought.intent.goal.kind == GoalKind::unset) {
            const bool keeps_on = body.owner && self.under_way() && goal_holds(thought, body, 0);
            thought.choose({.kind = keeps_on ? GoalKind::keep : GoalKind::go,
                            .place = *place,
                            .speed = speed_of(thought),
                            .through = true});
        }
        if (thought.intent.target == none) thought.intent.target = body.index;
        return true;
    }
    const auto owner = std::ranges::find_if(near, &Body::owner);
    return owner != near.end() && wait_for(thought, *owner, self.radius + owner->radius + gap);
}

bool think_evade(Thought& thought) {
    constexpr std::uint32_t most_evaded = 2;
    const Self& self = thought.self;
    const std::span<Body> dangers =
        thought.search_nearest(self.traits->alert_radius, thought.rule.targets, most_evaded);
    for (const Body& body : dangers) {
        const float share = std::max(dangers[0].distance, 0.1F) / std::max(body.distance, 0.1F);
        thought.intent.steering().add(
            {{body.index},
             thought.rule.weight * share,
             speed_of(thought),
             // It gets away from an attacker, however far off that is.
             body.known && !body.owner ? std::max(thought.cone.range, 3 * body.distance) : thought.cone.range,
             PullKind::evade});
    }
    if (!dangers.empty()) {
        thought.intent.threat = dangers[0].index;
        if (const float seconds = thought.rule.params<EvadeParams>().alarm;
            seconds > thought.intent.alarm_seconds) {
            thought.intent.alarm = dangers[0].offset;
            thought.intent.alarm_seconds = seconds;
        }
        return true;
    }
    if (!self.alarm) return false;
    const Vec3f away{direction_of(-*self.alarm, self.heading) * speed_of(thought)};
    thought.intent.steering().add(away, thought.rule.weight, speed_of(thought));
    return true;
}

bool think_attack(Thought& thought) {
    /// Metres beyond its reach at which it makes ready, since a target may close in before the next think.
    constexpr float readiness = 1.5F;
    const Self& self = thought.self;
    if (self.bite->damage <= 0) return false;
    // Its range is to the victim's outline, as its reach is.
    constexpr float widest_victim = 3;
    const float range = thought.rule.range.value_or(self.bite->reach + readiness);
    thought.cone = {range + widest_victim, thought.rule.least_cosine.value_or(self.least_cosine), true};
    const std::span<Body> near = thought.senses.look(thought.cone, thought.rule.targets, 0);
    const auto beyond =
        std::ranges::remove_if(near, [&](const Body& body) { return body.distance - body.radius > range; });
    const std::span<Body> victims = thought.nearest_noticed(near.first(near.size() - beyond.size()), 1);
    if (victims.empty()) return false;
    thought.intent.target = victims[0].index;
    thought.intent.bites = true;
    thought.intent.watch = victims[0].offset;
    return true;
}

}  // namespace

const Behaviour builtin::seek{.name = "seek",
                              .think = think_approach<PullKind::seek>,
                              .params = full_pace,
                              .sort = Sort::force,
                              .needs_target = true,
                              .is_friendly = true,
                              .meaning = "Heads for where the nearest target is"};
const Behaviour builtin::pursue{.name = "pursue",
                                .think = think_approach<PullKind::pursue>,
                                .params = full_pace,
                                .sort = Sort::force,
                                .needs_target = true,
                                .meaning = "Heads for where the nearest target will be"};
const Behaviour builtin::arrive{.name = "arrive",
                                .think = think_approach<PullKind::arrive>,
                                .params = arrive_params,
                                .sort = Sort::force,
                                .needs_target = true,
                                .is_friendly = true,
                                .meaning = "Slows to a stop beside the nearest target, and keeps up with it"};
const Behaviour builtin::evade{
    .name = "evade",
    .think = think_evade,
    .params = evade_params,
    .sort = Sort::force,
    .needs_target = true,
    .is_flight = true,
    .meaning = "Gets out of the way of the nearest two targets, and runs from its group's alarm"};
const Behaviour builtin::attack{
    .name = "attack",
    .think = think_attack,
    .sort = Sort::action,
    .needs_target = true,
    .need = Need::bite,
    .meaning = "Bites the nearest target whose outline is in range, without moving toward it"};

}  // namespace veld
