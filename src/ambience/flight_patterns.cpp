// The eight, the circle, the hover and the climb. The first three are worked out afresh from a critter's age,
// so no error can build up.
#include "ambience/state.h"

namespace veld {
namespace {

constexpr double gravity = 9.81;

double age_of(const CritterInstance& instance) {
    return static_cast<double>(instance.steps) * ambient_step;
}

/// Whole turns are dropped while there is precision to spare.
float turn_at(const CritterInstance& instance, double radians_a_second) {
    const double turns = age_of(instance) * radians_a_second / (2 * pi);
    return static_cast<float>((turns - std::floor(turns)) * 2 * pi);
}

void put_by_post(CritterInstance& instance, Vec2f offset) {
    instance.spot = at_height(from_above(instance.post.foot) + widened(offset),
                              instance.post.foot.y + instance.post.height);
}

void fly_level(CritterInstance& instance, float yaw, float speed, float turn_rate) {
    instance.activity = Activity::fly;
    instance.speed = speed;
    instance.now.yaw = yaw;
    instance.now.roll = static_cast<float>(arc_tangent(-speed * turn_rate, gravity));
}

}  // namespace

void trace_eight(const Moment& moment) {
    CritterInstance& self = moment.self;
    const float rate = moment.kind.habits.turn_rate;
    const float eight = turn_at(self, rate / 2.0);
    const float side = (eight < full_turn / 2) == self.mirrored ? -1 : 1;
    const Vec2f round = facing(2 * eight);
    const Vec2f local = Vec2f{side * (1 - round.z), round.x} * (self.post.speed / rate);
    put_by_post(self, turned(local, facing(self.post.direction)));
    fly_level(self, self.post.direction + side * 2 * eight, self.post.speed, side * rate);
}

void trace_circle(const Moment& moment) {
    CritterInstance& self = moment.self;
    const Post& post = self.post;
    const float inward = post.direction + turn_at(self, post.speed);
    put_by_post(self, (facing(post.direction) - facing(inward)) * post.radius);
    fly_level(self, inward + (post.speed < 0 ? full_turn : -full_turn) / 4,
              std::abs(post.speed) * post.radius, post.speed);
}

void trace_hover(const Moment& moment) {
    CritterInstance& self = moment.self;
    const Habits& habits = moment.kind.habits;
    const Post& post = self.post;
    const std::optional<Vec3> watched = moment.watched(post.foot, watching_distance);
    const Vec2f toward =
        watched ? direction_of(narrowed(from_above(*watched) - from_above(post.foot)), facing(self.now.yaw))
                : facing(post.direction);
    put_by_post(self, facing(turn_at(self, habits.turn_rate)) * post.radius - toward * habits.stand_off);
    const Vec2f cone = watched ? narrowed(from_above(*watched) - from_above(self.spot)) : toward;
    self.activity = Activity::hover;
    self.speed = post.radius * habits.turn_rate;
    self.now.yaw = yaw_of(cone);
    self.now.pitch = watched ? static_cast<float>(arc_tangent(watched->y - self.spot.y, length(cone))) : 0;
}

bool launch(const Moment& moment) {
    CritterInstance& self = moment.self;
    Random& random = moment.random;
    const Habits& habits = moment.kind.habits;
    if (!random.chance(habits.launch_chance)) return false;
    const Post* picked = nullptr;
    std::uint32_t near = 0;
    for (const Post& perch : moment.state.perches) {
        if (perch.kind != self.post.kind ||
            length(from_above(perch.foot) - moment.state.focus) > habits.activation_distance)
            continue;
        if (random.whole(0, near++) == 0) picked = &perch;
    }
    if (picked == nullptr) return false;

    Post& post = self.post = *picked;
    post.id = moment.state.next_id();
    if (post.variant == Post::any_variant) post.variant = moment.pick_variant();
    if (!post.directed) post.direction = random.spread(full_turn / 2);
    put_by_post(self, turned({random.spread(habits.spread), -habits.run_up}, facing(post.direction)));
    self.steps = 0;
    self.left = random.between(habits.range_min, habits.range_max);
    self.now = {.position = self.spot, .phase = random.unit()};
    fly_level(self, post.direction, post.speed, 0);
    return true;
}

void climb_away(const Moment& moment) {
    CritterInstance& self = moment.self;
    const double stride = self.speed * ambient_step;
    const double slope = self.post.climb * age_of(self);
    const double level = stride / std::sqrt(1 + square(slope));
    // From where it was shown, so that ground which has lifted it is not dived into again.
    const double y = moment.kind.habits.bob_height > 0 ? self.spot.y : self.now.position.y;
    self.spot =
        at_height(from_above(self.spot) + widened(facing(self.post.direction)) * level, y + level * slope);
    self.now.pitch = static_cast<float>(arc_tangent(slope, 1));
    self.left -= static_cast<float>(stride);
    if (self.left <= 0) self.post.id = 0;
}

}  // namespace veld
