// Going from point to point: one animal along a designer's line, or a group round its circuit.
#include <algorithm>

#include "behaviour/bouts.h"

namespace veld {
namespace {

struct PathParams {
    float pace = 0;
    float loop = 0;
    float tolerance = 0;
};

constexpr std::array path_params{
    param(&PathParams::pace, {"pace", "", {0, 1}, "Its speed, from `move_speed` at 0 to `flee_speed` at 1"},
          0),
    param(&PathParams::loop, {"loop", "", {0, 1}, "Whether it starts again after the last point"}, 0),
    param(&PathParams::tolerance, {"tolerance", "m", {0, 100}, "How far from a point it may pass"}, 0.3F)};

/// Metres from the last point that count as there.
constexpr float final_arrival = 0.1F;
constexpr std::uint32_t most_skipped = 64;

/// The farthest point that it can make straight for and still pass near all those before, in order.
std::uint32_t farthest_in_line(const Thought& thought, std::uint32_t first) {
    const std::span<const Vec2> points = thought.rule.points;
    std::uint32_t last = first;
    for (; last + 1 < points.size() && last - first < most_skipped; ++last) {
        const Vec2 end = widened(thought.senses.offset_to(points[last + 1]));
        double passed = 0;
        for (std::uint32_t i = first; i <= last; ++i) {
            const Vec2 point = widened(thought.senses.offset_to(points[i]));
            const double share = saturate(share_along({}, end, point));
            if (share < passed || length(point - end * share) > thought.rule.params<PathParams>().tolerance)
                return last;
            passed = share;
        }
    }
    return last;
}

/// At most `speed`, and slow enough half way along the leg to `next` to stop by the end of the path.
float braking_speed(const Thought& thought, std::uint32_t next, float speed) {
    const std::span<const Vec2> points = thought.rule.points;
    if (next + 1 == points.size()) return speed;  // The steering brakes on the last leg.
    const double braking = 2 * thought.self.acceleration;
    double left = length(thought.senses.offset_to(points[next])) / 2;
    for (std::size_t i = next + 1; i < points.size() && braking * left < square(speed); ++i)
        left += length(points[i] - points[i - 1]);
    return std::clamp(static_cast<float>(std::sqrt(braking * left)), std::min(speed, 1.0F), speed);
}

/// The cursor holds a row's number above these bits, and the point that it has got to in them.
constexpr std::uint32_t point_bits = 24;

/// A path starts again after another has been walked, unless it is an earlier one that is walked only once.
/// For that it is beyond any end.
std::uint32_t place_on_path(const Thought& thought) {
    const Rule& rule = thought.rule;
    const std::uint32_t owner = thought.self.cursor >> point_bits;
    if (owner == rule.row) return thought.self.cursor & ((1U << point_bits) - 1);
    const bool recurs = rule.params<PathParams>().loop > 0 || rule.when<&BrainRow::light>().low > 0 ||
                        rule.when<&BrainRow::light>().high < 1;
    return owner < rule.row || recurs ? 0 : 1U << point_bits;
}

bool think_follow_path(Thought& thought) {
    const Self& self = thought.self;
    const Rule& rule = thought.rule;
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});

    const auto count = static_cast<std::uint32_t>(rule.points.size());
    const bool loops = rule.params<PathParams>().loop > 0;
    const bool blocked = thought.leading && self.travel == Travel::blocked;
    const std::uint32_t current = place_on_path(thought);
    const bool crowded_out = self.stalled && current < count &&
                             length(thought.senses.offset_to(rule.points[current])) < crowded_arrival;
    // It waits at a shut gate, but passes over a point that has been built on.
    const bool built_over = blocked && current < count && (loops || current + 1 < count) &&
                            !thought.senses.is_open(thought.senses.offset_to(rule.points[current]));
    std::uint32_t next =
        current + ((thought.leading && self.travel == Travel::arrived) || crowded_out || built_over ? 1 : 0);
    if (loops) next %= count;
    if (next > count) return false;
    const std::uint32_t own = std::uint32_t{rule.row} << point_bits;
    thought.intent.cursor = own | next;
    if (next == count) return false;
    // A way may have opened farther off than it can tell.
    constexpr float retry_seconds = 60;
    if (blocked && !built_over && !thought.senses.can_reach(thought.senses.offset_to(rule.points[next])) &&
        !thought.random.chance(self.interval / retry_seconds))
        return thought.choose({.kind = GoalKind::keep});

    next = farthest_in_line(thought, next);
    thought.intent.cursor = own | next;
    const float speed = mix(self.traits->move_speed, self.traits->flee_speed, rule.params<PathParams>().pace);
    const bool through = loops || next + 1 < count;
    return thought.choose(
        {.kind = GoalKind::go,
         .place = thought.senses.offset_to(rule.points[next]),
         .speed = loops ? speed : braking_speed(thought, next, speed),
         .arrival = through ? std::max(rule.params<PathParams>().tolerance, final_arrival) : final_arrival,
         .through = through});
}

struct CircuitParams {
    float radius = 0;
    float cohesion = 0;
    float linger = 0;
    float ahead = 0;
    float behind = 0;
};

constexpr std::array circuit_params{
    param(&CircuitParams::radius,
          {"radius", "", {0.1, 1000}, "Reach of a derived circuit from where the group began, in roam radii"},
          3),
    param(
        &CircuitParams::cohesion,
        {"cohesion", "m", {0.5, 1000}, "Distance from the group's heart within which it keeps its own pace"},
        4),
    param(&CircuitParams::linger, {"linger", "s", {0, 86400}, "How long the group stays at each waypoint"},
          30),
    param(&CircuitParams::ahead,
          {"ahead", "", {0.1, 1}, "Its speed when ahead of the heart, as a multiple of `move_speed`"}, 0.55F),
    param(&CircuitParams::behind, {"behind", "", {1, 10}, "Its speed when behind the heart"}, 1.6F)};

/// In a group that has bouts, it is the travel, and the group's range moves to each waypoint.
bool travel_circuit(Thought& thought) {
    constexpr float wait_for_the_rest = 6;  // Seconds.
    const Routine& routine = thought.senses.routine();
    if (routine.bout != Bout::travel) return false;
    const Step step = go_together(thought, 1, 0.3F, wait_for_the_rest);
    if (thought.intent.step == Step::there && !routine.stayed) {
        if (const std::optional<Vec2f> waypoint = next_waypoint(thought);
            waypoint && length(*waypoint - routine.place) < 1) {
            thought.intent.linger = 0;
            thought.intent.waypoint = thought.self.waypoint;
        }
        thought.intent.new_home = true;
    }
    return step == Step::going;
}

bool think_circuit(Thought& thought) {
    /// For each think of one that has arrived, so that a straggler cannot hold the group up for ever.
    constexpr float impatience = 0.02F;
    const Self& self = thought.self;
    const auto params = thought.rule.params<CircuitParams>();
    if (self.has_bouts) return travel_circuit(thought);
    if (self.lingering) return false;
    const float near = params.cohesion * self.crowding();
    const float behind = dot(self.centre, self.heading);
    const float keeping_up =
        mix(1.0F, behind > 0 ? params.behind : params.ahead, saturate(2 * std::abs(behind) / near - 1));
    const float speed = self.traits->move_speed * keeping_up;
    thought.intent.new_home = !self.flies;
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep, .speed = speed});

    const std::optional<Vec2f> place = next_waypoint(thought);
    const bool there =
        place && (length(*place) <= near + 1 || (thought.leading && self.travel == Travel::arrived));
    if (!place ||
        (there && (length(*place - self.centre) <= 2 * near || thought.random.chance(impatience)))) {
        thought.intent.linger = place ? params.linger : 0;
        thought.intent.waypoint = self.waypoint;
        thought.intent.new_home = true;
    }
    if (!place || there || self.stalled) return false;
    // Each keeps its place in the group, so that they do not all make for one spot.
    const Vec2f own = *place + at_most(-self.centre, near);
    return thought.choose({.kind = GoalKind::go,
                           .place = thought.senses.can_reach(own) ? own : *place,
                           .speed = speed,
                           .arrival = 1});
}

}  // namespace

/// A derived waypoint that cannot be reached, or that would leave a walker standing in water, is drawn in
/// toward where the group began.
std::optional<Vec2f> next_waypoint(const Thought& thought) {
    const float radius = thought.rule.params<CircuitParams>().radius * thought.self.traits->roam_radius;
    std::optional<Vec2f> wet;
    for (const float share : {1.0F, 0.66F, 0.33F}) {
        const Vec2f place = thought.senses.waypoint(radius * share);
        if (!thought.senses.can_reach(place)) continue;
        if (thought.self.swims || thought.senses.water_depth(place) <= 0) return place;
        wet = place;
    }
    return wet;
}

const Behaviour builtin::follow_path{.name = "follow_path",
                                     .think = think_follow_path,
                                     .params = path_params,
                                     .needs_points = true,
                                     .meaning = "Walks a line of `points`, finding its way between them"};
const Behaviour builtin::circuit{
    .name = "circuit",
    .think = think_circuit,
    .params = circuit_params,
    .meaning =
        "Travels its group's waypoints, slower when ahead of the group's heart and faster when behind. In a "
        "group that has bouts it takes the place of `travel`, and only `radius` counts."};

}  // namespace veld
