// How one bird flies to where its flock wants it, lands and pecks.
#include <algorithm>

#include "ambience/flock.h"
#include "ground/volume.h"

namespace veld {
namespace {

/// Metres a second for each metre that it is out of place.
constexpr float homing_gain = 1.2F;
constexpr float climbing_gain = 2;
/// Seconds ahead at which it looks for rising ground.
constexpr double look_ahead = 1.2;
constexpr float scared_wingbeats = 1.5F;
constexpr float pecks_per_second = 1.6F;

/// Metres that it stays above the ground for each metre that it has yet to go before landing.
constexpr double glide_slope = 1.2;

/// The velocity seen from above and the height above the ground that a bird is after.
struct Course {
    Vec2f velocity;
    double height = 0;
};

Vec2f toward(const Creature& bird, Vec2 place) {
    return narrowed(place - from_above(bird.position));
}

Course orbit(const Flock& flock, const Creature& bird, const Flier& flier) {
    const Vec2f to_centre = toward(bird, flock.lead);
    const Vec2f inward = direction_of(to_centre);
    const float radius = length(flier.slot);
    // No faster than it can turn.
    const float speed =
        std::min(flock.traits.move_speed, std::sqrt(0.7F * flock.wings.acceleration * radius));
    const float out = length(to_centre) - radius;
    const Vec2f round = Vec2f{inward.z, -inward.x} * (speed * saturate(1 - out / (3 * radius)));
    return {at_most(round + inward * (out * homing_gain + 0.5F), flock.traits.move_speed),
            flock.height + flier.lift};
}

Course course_of(const Flock& flock, const Creature& bird, const Flier& flier) {
    const Traits& traits = flock.traits;
    switch (bird.activity) {
        case Activity::flyover:
            return {at_most(flock.course * traits.move_speed +
                                toward(bird, place_in_formation(flock, flier)) * (homing_gain / 2),
                            mix(traits.move_speed, traits.flee_speed, 0.6F)),
                    flock.height + flier.lift};
        case Activity::scatter:
            return {at_most(flock.course * traits.move_speed + toward(bird, flier.goal) * (2 * homing_gain),
                            traits.flee_speed),
                    traits.flight_height * flock.wings.scatter_height + flier.lift};
        case Activity::land: {
            const Vec2f to_spot = toward(bird, flier.goal);
            return {at_most(to_spot * homing_gain, traits.move_speed),
                    std::min<double>(flock.height, glide_slope * (length(to_spot) - touchdown))};
        }
        default: return orbit(flock, bird, flier);
    }
}

/// The floor that lies under a height, where the ground may have several.
double floor_under(const Sky& sky, Vec2 at, double height) {
    const std::optional<Room> room =
        sky.world.own_ground ? room_at(*sky.world.ground, sky.flock.wings.footing, at_height(at, height))
                             : std::nullopt;
    return room ? room->floor : sky.floor_at(at);
}

/// As much of a step as passes through no roof or wall. It flies over whatever a heightfield has.
Vec3 step_toward(const Sky& sky, Vec3 from, Vec3 to) {
    constexpr double body = 0.15;  // Metres.
    const Ground& ground = *sky.world.ground;
    const auto is_clear = [&](Vec3 end) {
        return ground.sees({from.x, from.y + body, from.z},
                           {end.x, end.y + (end.y > from.y ? 2 : 1) * body, end.z});
    };
    // One that has been built over is let out.
    if (!sky.world.own_ground || !contains(ground.bounds(), from_above(to)) || is_clear(to) ||
        !is_clear(from))
        return to;
    for (const Vec3 part :
         {Vec3{to.x, from.y, to.z}, Vec3{from.x, std::min(to.y, from.y + 2 * body), from.z}}) {
        if (is_clear(part)) return part;
    }
    return from;
}

void beat(Creature& bird, float rate, float seconds) {
    bird.phase += rate * seconds;
    bird.phase -= std::floor(bird.phase);
}

}  // namespace

Vec2 place_in_formation(const Flock& flock, const Flier& flier) {
    // Each bird sways about its place at a rate of its own, which keeps the formation loose.
    const Vec2f sway =
        facing(flock.age * (0.9F + flier.lift) + flier.slot.z) * (0.35F * flock.wings.rank_out);
    return flock.lead + widened(turned(flier.slot + sway, flock.course));
}

void fly(const Sky& sky, Creature& bird, Flier& flier, float seconds) {
    const Flock& flock = sky.flock;
    const bool scared = bird.activity == Activity::scatter;
    if (scared || bird.activity == Activity::peck) {
        flier.timer -= seconds;
        if (flier.timer <= 0) bird.activity = flock.resident() ? Activity::orbit : Activity::flyover;
    }
    // A flyover bursts outward but keeps going, or one sentry would turn it back for ever.
    if (scared) flier.goal = flier.goal + widened(flock.course * (flock.traits.move_speed * seconds));
    if (bird.activity == Activity::peck) {
        beat(bird, pecks_per_second, seconds);
        bird.position.y = floor_under(sky, from_above(bird.position), bird.position.y);
        return;
    }

    const Course course = course_of(flock, bird, flier);
    Vec2f velocity = narrowed(from_above(flier.velocity));
    velocity = velocity + at_most(course.velocity - velocity,
                                  flock.wings.acceleration * (scared ? 2.0F : 1.0F) * seconds);
    const Vec2 at = from_above(bird.position) + widened(velocity * seconds);
    const double floor = floor_under(sky, at, bird.position.y);
    const bool landing = bird.activity == Activity::land;
    const double ground =
        landing ? floor
                : std::max(floor, floor_under(sky, at + widened(velocity) * look_ahead, bird.position.y));
    const double climb = std::clamp<double>((ground + course.height - bird.position.y) * climbing_gain,
                                            -flock.wings.climb_rate, flock.wings.climb_rate);
    flier.velocity = at_height(widened(velocity), climb);
    bird.position =
        step_toward(sky, bird.position, at_height(at, std::max(floor, bird.position.y + climb * seconds)));
    bird.speed = length(velocity);
    if (bird.speed > 0.1F) bird.yaw = yaw_of(velocity);
    bird.pitch = static_cast<float>(arc_tangent(climb, std::max(bird.speed, flock.traits.move_speed)));
    beat(bird, flock.wings.wingbeats * (scared ? scared_wingbeats : 1), seconds);

    if (landing && length(flier.goal - at) <= touchdown && bird.position.y <= floor) {
        bird.activity = Activity::peck;
        bird.speed = 0;
        bird.pitch = 0;
        flier.velocity = {};
    }
}

}  // namespace veld
