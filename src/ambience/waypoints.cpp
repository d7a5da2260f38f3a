// Life among waypoints: resting, picking the next, walking, hopping or flying there, and fleeing.
#include <algorithm>

#include "ambience/state.h"
#include "ambience/surroundings.h"

namespace veld {
namespace {

/// Seconds before one that found nowhere to go looks again.
constexpr float search_interval = 0.5F;
/// Metres between the points of a leg at which a crawler tests the ground.
constexpr double probe_spacing = 0.25;
/// The steepest ground that a crawler takes, as rise over run, besides its species' `step_up`.
constexpr double steepest_crawl = 2;
/// Metres either side at which the slope is measured.
constexpr float footprint = 0.05F;
/// Metres above a flier's line at which it must be clear.
constexpr double wing_room = 0.1;
/// Metres above or below at which a body is on another level, and no threat.
constexpr double other_level = 3;
constexpr int roaming_tries = 8;
/// Seconds that one that flees has rested, at most, when it starts a rest.
constexpr float head_start = 1;

bool is_travelling(const CritterInstance& instance) {
    return instance.activity != Activity::idle && instance.activity != Activity::peck;
}

bool is_closed(const CritterKind& kind, const Surface& surface) {
    return surface.blocked || surface.obstacle > 0 || surface.water_depth > kind.wading_depth;
}

/// Where a crawler is after a short step, if it can take it. One that was put in a closed place can leave.
std::optional<Vec3> crawled(const Moment& moment, Vec3 from, Vec2 step) {
    const Ground& ground = *moment.world.ground;
    const Vec2 to = from_above(from) + step;
    const Surface surface = ground.surface(at_height(to, from.y));
    if (!surface.loaded) return std::nullopt;
    const bool hard =
        is_closed(moment.kind, surface) ||
        std::abs(top_of(surface) - from.y) > moment.kind.step_up + steepest_crawl * length(step);
    if (hard && !is_closed(moment.kind, ground.surface(from))) return std::nullopt;
    return at_height(to, top_of(surface));
}

/// The same for a step of any length.
std::optional<Vec3> crawled_far(const Moment& moment, Vec3 from, Vec2 step) {
    const double probes = std::ceil(std::min<double>(length(step), 2 * watching_distance) / probe_spacing);
    std::optional<Vec3> at = from;
    for (int left = static_cast<int>(probes); left > 0 && at; --left)
        at = crawled(moment, *at, step * (1 / probes));
    return at;
}

/// Where it would be at a waypoint, if nothing bars the straight way there.
std::optional<Vec3> reach_waypoint(const Moment& moment, const Waypoint& waypoint) {
    const Vec3 from = moment.self.spot;
    if (moment.kind.habits.crawls) return crawled_far(moment, from, waypoint.position - from_above(from));
    const Ground& ground = *moment.world.ground;
    const double level = moment.self.post.foot.y;
    const Vec3 to = at_height(waypoint.position, top_at(ground, at_height(waypoint.position, level), level) +
                                                     waypoint.height.value_or(moment.self.post.height));
    const auto raised = [](Vec3 at) { return Vec3{at.x, at.y + wing_room, at.z}; };
    return ground.sees(raised(from), raised(to)) ? std::optional(to) : std::nullopt;
}

template <class Visit>
void each_waypoint_near(const AmbienceState& state, Vec2 centre, double radius, const Visit& visit) {
    const Waypoint* each = std::ranges::lower_bound(
        state.waypoints, centre.x - radius, {}, [](const Waypoint& waypoint) { return waypoint.position.x; });
    for (; each != state.waypoints.end() && each->position.x <= centre.x + radius; ++each) {
        if (length(each->position - centre) <= radius) visit(*each);
    }
}

/// Any of those in range, with an open way and not toward whoever it watches, each as likely as another.
std::optional<Vec3> pick_goal(const Moment& moment) {
    const CritterInstance& self = moment.self;
    const Habits& habits = moment.kind.habits;
    const Vec2 here = from_above(self.spot);
    const std::optional<Vec3> watched = moment.watched(self.spot, watching_distance);
    const Vec2f shunned = watched ? direction_of(narrowed(from_above(*watched) - here)) : Vec2f();
    const double nearest_bearing = watched ? cosine(habits.shun_angle) : 1;
    std::optional<Vec3> goal;
    float best_lot = -1;
    const auto consider = [&](const Waypoint& waypoint) {
        const Vec2f leg = narrowed(waypoint.position - here);
        if (length(leg) < habits.leg_min || dot(direction_of(leg), shunned) > nearest_bearing) return;
        const float lot = moment.random.unit();
        if (lot <= best_lot) return;
        if (const std::optional<Vec3> end = reach_waypoint(moment, waypoint)) {
            goal = end;
            best_lot = lot;
        }
    };
    if (self.post.roam == 0) each_waypoint_near(moment.state, here, habits.leg_max, consider);
    for (int tries = 0; self.post.roam > 0 && !goal && tries < roaming_tries; ++tries) {
        const Vec2 spot = from_above(self.post.foot) + widened(moment.random.within(self.post.roam));
        consider({here + widened(at_most(narrowed(spot - here), habits.leg_max))});
    }
    return goal;
}

void set_off(const Moment& moment, Vec3 goal, float speed) {
    CritterInstance& self = moment.self;
    const Habits& habits = moment.kind.habits;
    const Vec2 level = from_above(goal) - from_above(self.spot);
    const double rise = habits.crawls ? 0 : goal.y - self.spot.y;
    const double span = std::sqrt(dot(level, level) + square(rise));
    self.way = at_height(level * (1 / span), rise / span);
    self.left = static_cast<float>(span);
    self.speed = speed;
    self.travelled = true;
    self.now.yaw = yaw_of(narrowed(level));
    self.now.pitch = static_cast<float>(arc_tangent(rise, length(level)));
    self.activity = habits.crawls ? Activity::walk : Activity::fly;
    if (!habits.hops) return;
    self.activity = Activity::hop;
    self.now.phase = self.before.phase = 0;
}

void take_fright(const Moment& moment, Vec2f away) {
    CritterInstance& self = moment.self;
    const Habits& habits = moment.kind.habits;
    if (!is_travelling(self)) {
        // With no waypoint to run to, it bolts straight away.
        const Vec2 bolt =
            from_above(self.spot) + widened(away * std::max(habits.leg_min, habits.flee_distance));
        set_off(moment, pick_goal(moment).value_or(at_height(bolt, self.spot.y)), habits.flee_speed);
        // It cries once, and not at every try while it is cornered.
        if (std::exchange(self.rested, 0) >= search_interval) {
            static_cast<void>(moment.state.events.append({.kind = EventKind::flee,
                                                          .species = moment.kind.species,
                                                          .time = moment.state.time,
                                                          .subject = {.id = self.post.id},
                                                          .position = self.spot}));
        }
    }
    self.speed = habits.flee_speed;
    if (!habits.hops) self.activity = Activity::flee;
}

void end_rest(const Moment& moment) {
    CritterInstance& self = moment.self;
    const Habits& habits = moment.kind.habits;
    const bool flees = habits.flee_distance > 0;
    self.rested = moment.random.unit() * (flees ? head_start : self.idle_max);
    if (flees && self.travelled) {
        const float roll = moment.random.unit() - habits.stroll_chance;
        self.activity = roll >= 0 && roll < habits.peck_chance ? Activity::peck : Activity::idle;
        if (roll >= 0) return;
    }
    if (const std::optional<Vec3> goal = pick_goal(moment))
        return set_off(moment, *goal, flees && self.travelled ? habits.stroll_speed : self.post.speed);
    self.rested = std::min(self.rested, self.idle_max - search_interval);
}

/// Gives whether the way was open.
bool shift(const Moment& moment, Vec3 way, double metres) {
    Vec3& spot = moment.self.spot;
    if (!moment.kind.habits.crawls) {
        spot = at_height(from_above(spot) + from_above(way) * metres, spot.y + way.y * metres);
        return true;
    }
    const std::optional<Vec3> end = crawled_far(moment, spot, from_above(way) * metres);
    spot = end.value_or(spot);
    return end.has_value();
}

void travel_leg(const Moment& moment) {
    CritterInstance& self = moment.self;
    const float cycle = moment.kind.habits.cycle;
    float stride = self.speed * ambient_step_f;
    bool arrived = stride >= self.left;
    if (self.activity == Activity::hop) {
        // Arrival counts only as a hop ends, so it overshoots and never stops in the air.
        const float rest_of_hop = (1 - self.now.phase) * cycle;
        arrived = rest_of_hop <= ambient_step_f && rest_of_hop * self.speed >= self.left;
        if (arrived) stride = rest_of_hop * self.speed;
        self.now.phase = arrived ? 0 : self.now.phase + ambient_step_f / cycle;
        self.now.phase -= std::floor(self.now.phase);
    } else if (arrived) {
        stride = self.left;
    }
    self.left = shift(moment, self.way, stride) ? self.left - stride : 0;
    if (!arrived) return;
    self.activity = Activity::idle;
    self.speed = 0;
    self.now.pitch = 0;
}

void stand_on_ground(const Moment& moment) {
    CritterInstance& self = moment.self;
    const Ground& ground = *moment.world.ground;
    self.spot.y = top_at(ground, self.spot, self.spot.y);
    if (!moment.kind.habits.aligns) return;
    const auto slope = [&](Vec2f way) {
        const auto height = [&](float side) {
            return top_at(ground, at_height(from_above(self.spot) + widened(way * side), self.spot.y),
                          self.spot.y);
        };
        const double rise = (height(footprint) - height(-footprint)) / (2 * footprint);
        return std::abs(rise) > steepest_crawl ? 0 : rise;  // A ledge is not a slope.
    };
    const Vec2f ahead = facing(self.now.yaw);
    const double forward = slope(ahead);
    self.now.pitch = static_cast<float>(arc_tangent(forward, 1));
    self.now.roll =
        static_cast<float>(arc_tangent(slope({ahead.z, -ahead.x}), std::sqrt(1 + square(forward))));
}

}  // namespace

void start_among_waypoints(const Moment& moment) {
    CritterInstance& self = moment.self;
    const Habits& habits = moment.kind.habits;
    self.spot = self.post.foot;
    std::uint32_t near = 0;
    if (habits.start_within > 0 && self.post.roam == 0) {
        each_waypoint_near(
            moment.state, from_above(self.post.foot), habits.start_within, [&](const Waypoint& waypoint) {
                const Surface surface =
                    moment.world.ground->surface(at_height(waypoint.position, self.post.foot.y));
                if (surface.loaded && !is_closed(moment.kind, surface) && moment.random.whole(0, near++) == 0)
                    self.spot = at_height(waypoint.position, top_of(surface));
            });
    }
    self.now.yaw = self.post.direction;
    self.rested = self.idle_max;
    if (habits.crawls) return stand_on_ground(moment);
    self.spot.y += self.post.height;
}

void follow_waypoints(const Moment& moment) {
    CritterInstance& self = moment.self;
    const Habits& habits = moment.kind.habits;
    self.rested += ambient_step_f;
    const std::optional<Vec3> threat =
        habits.flee_distance > 0 ? moment.watched(self.spot, habits.flee_distance) : std::nullopt;
    if (threat && std::abs(threat->y - self.spot.y) < other_level) {
        const Vec2f gap = narrowed(from_above(self.spot) - from_above(*threat));
        const Vec2f away = direction_of(gap, facing(self.now.yaw));
        take_fright(moment, away);
        if (length(gap) < habits.push_distance)
            shift(moment, at_height(widened(away), 0), self.speed * ambient_step);
    } else if (!is_travelling(self) && self.rested > self.idle_max) {
        end_rest(moment);
    }
    if (is_travelling(self)) travel_leg(moment);
    if (habits.crawls) stand_on_ground(moment);
}

}  // namespace veld
