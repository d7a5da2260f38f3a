// What a murmuration decides as a whole: its course about its roost, its height, and the waves that fold it.
#include <algorithm>

#include "ambience/state.h"
#include "ambience/surroundings.h"

namespace veld {
namespace {

/// Steps in which every boid has one turn to steer, and one to look for its neighbours and the ground.
constexpr std::uint32_t steering_round = 2;
constexpr std::uint32_t looking_round = 10;

/// A cloud's radius, in spacings for each cube root of its birds.
constexpr float roominess = 0.95F;
/// The grid's cell, in spacings.
constexpr float cell_in_spacings = 1.5F;
/// Seconds of flight ahead at which a boid, and the cloud, look at the ground.
constexpr float boid_foresight = 1.5F;
constexpr float cloud_foresight = 3;
/// Seconds ahead for which a threat's way is shunned.
constexpr float raid_foresight = 1;

constexpr Interval whim_seconds{2, 6};
/// Share of the flight height by which a wander force takes it up or down.
constexpr float most_rise = 0.3F;
/// Each second, of the way to the turning and the height that it wants.
constexpr float turning_gain = 1.5F;
constexpr float height_gain = 0.5F;

struct RippleShape {
    float length;  ///< In the cloud's radii.
    float pace;    ///< Of its crests, as a share of the flock's speed.
    float veer;    ///< Radians a second by which its bearing turns.
    Vec3f push;    ///< Across, up and along its bearing.
};

constexpr std::array ripple_shapes{RippleShape{4.6F, 0.62F, 0.05F, {1, 0, 0.35F}},
                                   RippleShape{3.1F, 0.75F, -0.08F, {0, 0.85F, 0}},
                                   RippleShape{2.3F, 0.55F, 0.11F, {0.6F, 0.2F, 0.25F}}};

float cube_root(float value) {
    constexpr int enough_rounds = 40;
    float root = std::sqrt(value);
    for (int round = 0; round < enough_rounds; ++round) root = (2 * root + value / square(root)) / 3;
    return root;
}

float wrapped(float value, float period) {
    return value - period * std::floor(value / period);
}

/// The boids whose turn it is.
Run slice_of(const BoidFlock& boid_flock, std::uint32_t round) {
    const std::uint64_t turn = boid_flock.steps % round;
    const auto first = static_cast<std::uint32_t>(boid_flock.boids.count * turn / round);
    return {first, static_cast<std::uint32_t>(boid_flock.boids.count * (turn + 1) / round) - first};
}

float floor_under(const BoidFlock& boid_flock, const Ground& ground, Vec3f place) {
    return static_cast<float>(top_at(ground, boid_flock.in_world(place), boid_flock.home.y) -
                              boid_flock.home.y);
}

/// The height at which the cloud's middle clears the ground around it and ahead of it.
float cruising_height(const BoidFlock& boid_flock, const Ground& ground) {
    constexpr int probes = 8;
    const Vec3f ahead = Vec3f(facing(boid_flock.heading)) * (boid_flock.traits.move_speed * cloud_foresight);
    float floor = floor_under(boid_flock, ground, boid_flock.centre);
    for (int probe = 0; probe < probes; ++probe) {
        const Vec3f rim = boid_flock.centre +
                          Vec3f(facing(static_cast<float>(probe) * full_turn / probes)) * boid_flock.radius;
        floor = std::max(
            {floor, floor_under(boid_flock, ground, rim), floor_under(boid_flock, ground, rim + ahead)});
    }
    return floor + std::max(boid_flock.traits.flight_height + boid_flock.rise,
                            boid_flock.rules.clearance + cloud_flatness * boid_flock.radius);
}

void wander_about_roost(BoidFlock& boid_flock, Random& random) {
    const float most = boid_flock.rules.turn_rate;
    boid_flock.whim_left -= ambient_step_f;
    if (boid_flock.whim_left <= 0) {
        boid_flock.whim_left = random.between(whim_seconds.low, whim_seconds.high);
        boid_flock.wander_force = random.spread(most);
        boid_flock.rise = random.spread(most_rise * boid_flock.traits.flight_height);
    }
    // It turns for home early enough that the turn itself fits within its range.
    const Vec2f way = facing(boid_flock.heading);
    const Vec2f to_home = -boid_flock.centre.flat();
    const bool straying =
        length(to_home) > boid_flock.traits.roam_radius - 2 * boid_flock.traits.move_speed / most;
    const auto off_course = static_cast<float>(arc_tangent(cross(way, to_home), dot(way, to_home)));
    const float wanted = straying ? std::clamp(off_course, -most, most) : boid_flock.wander_force;
    boid_flock.turning += (wanted - boid_flock.turning) * turning_gain * ambient_step_f;
    boid_flock.heading = wrapped(boid_flock.heading + boid_flock.turning * ambient_step_f, full_turn);
}

void run_ripples(BoidFlock& boid_flock, Guidance& guidance) {
    const float speed = boid_flock.traits.move_speed;
    for (std::size_t i = 0; i < ripple_shapes.size(); ++i) {
        const RippleShape& shape = ripple_shapes[i];
        Ripple& ripple = boid_flock.ripples[i];
        const float cycles_per_metre = 1 / (shape.length * boid_flock.radius);
        ripple.bearing = wrapped(ripple.bearing + shape.veer * ambient_step_f, full_turn);
        ripple.phase = wrapped(ripple.phase + shape.pace * speed * cycles_per_metre * ambient_step_f, 1);
        const Vec2f way = facing(ripple.bearing);
        guidance.waves[i] = {
            Vec3f(way) * cycles_per_metre,
            Vec3f(turned(shape.push.flat(), way), shape.push.y) * (boid_flock.rules.swirl * speed),
            ripple.phase};
    }
}

/// Keeps those nearest to the cloud's middle, of the ones that any bird could be near.
void find_raiders(const BoidFlock& boid_flock, const WorldState& world, TagList threats, Guidance& guidance) {
    const float reach = boid_flock.extent + boid_flock.traits.alert_radius +
                        2 * boid_flock.traits.flee_speed * raid_foresight;
    const auto remoteness = [&](const BoidThreat& raider) {
        return length(raider.place - boid_flock.centre);
    };
    each_presence(
        world, from_above(boid_flock.in_world(boid_flock.centre)), reach, threats, [&](const Presence& body) {
            const BoidThreat raider{
                Vec3f(narrowed(from_above(body.position) - from_above(boid_flock.home)),
                      static_cast<float>(body.position.y - boid_flock.home.y)),
                Vec3f(at_most(body.velocity - guidance.course.flat(), 2 * boid_flock.traits.flee_speed)) *
                    raid_foresight};
            if (guidance.raider_count < guidance.raiders.size()) {
                guidance.raiders[guidance.raider_count++] = raider;
            } else if (BoidThreat& farthest = *std::ranges::max_element(guidance.raiders, {}, remoteness);
                       remoteness(raider) < remoteness(farthest)) {
                farthest = raider;
            }
        });
}

/// Square to the line from the nearest threat to the cloud's middle.
Vec3f cleft_for(const BoidFlock& boid_flock, const Guidance& guidance) {
    const BoidThreat& raider = *std::ranges::min_element(
        std::span(guidance.raiders).first(guidance.raider_count), {},
        [&](const BoidThreat& each) { return length(each.place - boid_flock.centre); });
    const Vec2f way = direction_of((boid_flock.centre - raider.place).flat(), facing(boid_flock.heading));
    return {way.z, 0, -way.x};
}

void look_around(AmbienceState& state, const BoidFlock& boid_flock, const Ground& ground, Run turn) {
    const std::span<const Boid> boids = state.boids.part(boid_flock.boids.first, boid_flock.boids.count);
    state.neighbourhood.rebuild(boids, cell_in_spacings * boid_flock.rules.spacing);
    for (std::uint32_t i = turn.first; i < turn.first + turn.count; ++i) {
        BoidState& boid_state = state.boid_states[boid_flock.boids.first + i];
        state.neighbourhood.find(boids, i, boid_flock.neighbours(), boid_state.neighbours);
        boid_state.floor =
            std::max(floor_under(boid_flock, ground, boids[i].place),
                     floor_under(boid_flock, ground, boids[i].place + boids[i].velocity * boid_foresight));
    }
}

void step_cloud(AmbienceState& state, const WorldState& world, BoidFlock& boid_flock, Random& random) {
    const std::span boids(state.boids.data() + boid_flock.boids.first, boid_flock.boids.count);
    const std::span boid_states(state.boid_states.data() + boid_flock.boids.first, boid_flock.boids.count);
    wander_about_roost(boid_flock, random);
    Guidance guidance;
    guidance.course =
        Vec3f(facing(boid_flock.heading) * boid_flock.traits.move_speed,
              std::clamp((cruising_height(boid_flock, *world.ground) - boid_flock.centre.y) * height_gain,
                         -boid_flock.climb_rate / 2, boid_flock.climb_rate));
    run_ripples(boid_flock, guidance);
    find_raiders(boid_flock, world, state.tags_in(boid_flock.threats), guidance);
    look_around(state, boid_flock, *world.ground, slice_of(boid_flock, looking_round));

    const Run turn = slice_of(boid_flock, steering_round);
    const std::optional<std::uint32_t> witness =
        steer_boids(boid_flock, guidance, boids, boid_states, turn, steering_round * ambient_step_f);
    if (witness && boid_flock.calm >= calm_between_frights) {
        boid_flock.cleft = cleft_for(boid_flock, guidance);
        ++state.counters.scatter_events;
        static_cast<void>(state.events.append({.kind = EventKind::scatter,
                                               .species = boid_flock.species,
                                               .time = state.time,
                                               .subject = {.id = boid_flock.first_id + *witness},
                                               .position = boid_flock.in_world(boids[*witness].place)}));
    }
    boid_flock.calm = witness ? 0 : std::min(boid_flock.calm + ambient_step_f, full_calm);
    state.counters.near_thinks += turn.count;
    move_boids(boid_flock, boids, boid_states);
    ++boid_flock.steps;
}

Vec3f within_unit_ball(Random& random) {
    for (;;) {
        const Vec3f at{random.spread(1), random.spread(1), random.spread(1)};
        if (dot(at, at) <= 1) return at;
    }
}

}  // namespace

bool add_cloud(AmbienceState& state, const WorldState& world, const Species& species,
               const Population& population, Vec2 home) {
    const Flight flight = species.flight.value_or(Flight());
    Random random(state.seed, state.boid_flocks.size(), Purpose::starling);
    const std::uint32_t count =
        random.whole(population.stocking.group_size_min, population.stocking.group_size_max);
    const std::optional<Run> threats = state.store_tags(flight.threats);
    if (!threats || !state.boid_flocks.reserve_more(1) || !state.boids.reserve_more(count) ||
        !state.boid_states.reserve_more(count) || !state.neighbourhood.reserve(count))
        return false;

    BoidFlock& boid_flock = state.boid_flocks.push({});
    boid_flock.traits = population.traits;
    boid_flock.rules = flight.murmuration.value_or(Murmuration());
    boid_flock.acceleration = flight.acceleration;
    boid_flock.climb_rate = flight.climb_rate;
    boid_flock.wingbeats = flight.wingbeats;
    boid_flock.detail_distance = flight.detail_distance;
    boid_flock.draw_distance = flight.draw_distance;
    boid_flock.extent = boid_flock.radius =
        roominess * boid_flock.rules.spacing * cube_root(static_cast<float>(count));
    boid_flock.threats = *threats;
    boid_flock.species = world.species_table.find(species.id).value_or(0);
    boid_flock.boids = {state.boids.size(), count};
    boid_flock.first_id = state.next_id();
    state.last_id += count - 1;
    const double level = world.ground->default_level();
    boid_flock.home = at_height(home, top_at(*world.ground, at_height(home, level), level));
    boid_flock.heading = random.between(0, full_turn);
    boid_flock.calm = full_calm;
    for (Ripple& ripple : boid_flock.ripples) ripple = {random.between(0, full_turn), random.unit()};
    boid_flock.centre.y = cruising_height(boid_flock, *world.ground);
    const Vec3f velocity = Vec3f(facing(boid_flock.heading) * boid_flock.traits.move_speed);
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec3f at = within_unit_ball(random) * boid_flock.radius;
        state.boids.push({boid_flock.centre + Vec3f{at.x, at.y * cloud_flatness, at.z}, velocity});
        state.boid_states.push({});
    }
    look_around(state, boid_flock, *world.ground, {0, count});
    boid_flock.draws = random.draws();
    return true;
}

void step_clouds(AmbienceState& state, const WorldState& world) {
    for (std::uint32_t index = 0; index < state.boid_flocks.size(); ++index) {
        BoidFlock& boid_flock = state.boid_flocks[index];
        // By its home, or it could fly out of range and stick.
        boid_flock.awake = length(from_above(boid_flock.home) - state.focus) <=
                           boid_flock.draw_distance + boid_flock.traits.roam_radius + boid_flock.radius;
        if (!boid_flock.awake) {
            state.counters.dormant_skips += boid_flock.boids.count / steering_round;
            continue;
        }
        Random random(state.seed, index, Purpose::starling, boid_flock.draws);
        step_cloud(state, world, boid_flock, random);
        boid_flock.draws = random.draws();
    }
}

}  // namespace veld
