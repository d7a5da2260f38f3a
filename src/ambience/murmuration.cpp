// What a murmuration decides as a whole: its course about its roost, its height, and the waves that fold it.
#include <algorithm>

#include "ambience/state.h"
#include "ambience/surroundings.h"

namespace veld {
namespace {

/// Steps in which every mote has one turn to steer, and one to look for its neighbours and the ground.
constexpr std::uint32_t steering_round = 2;
constexpr std::uint32_t looking_round = 10;

/// A cloud's radius, in spacings for each cube root of its birds.
constexpr float roominess = 0.95F;
/// The grid's cell, in spacings.
constexpr float cell_in_spacings = 1.5F;
/// Seconds of flight ahead at which a mote, and the cloud, look at the ground.
constexpr float mote_foresight = 1.5F;
constexpr float cloud_foresight = 3;
/// Seconds ahead for which a threat's way is shunned.
constexpr float raid_foresight = 1;

constexpr Band whim_seconds{2, 6};
/// Share of the flight height by which a whim takes it up or down.
constexpr float most_rise = 0.3F;
/// Each second, of the way to the turning and the height that it wants.
constexpr float turning_gain = 1.5F;
constexpr float height_gain = 0.5F;

struct RippleShape {
    float length;  ///< In the cloud's radii.
    float pace;    ///< Of its crests, as a share of the flock's speed.
    float veer;    ///< Radians a second by which its bearing turns.
    Air push;      ///< Across, up and along its bearing.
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

/// The motes whose turn it is.
Run slice_of(const Cloud& cloud, std::uint32_t round) {
    const std::uint64_t turn = cloud.steps % round;
    const auto first = static_cast<std::uint32_t>(cloud.motes.count * turn / round);
    return {first, static_cast<std::uint32_t>(cloud.motes.count * (turn + 1) / round) - first};
}

float floor_under(const Cloud& cloud, const Ground& ground, Air place) {
    return static_cast<float>(top_at(ground, cloud.in_world(place), cloud.home.y) - cloud.home.y);
}

/// The height at which the cloud's middle clears the ground around it and ahead of it.
float cruising_height(const Cloud& cloud, const Ground& ground) {
    constexpr int probes = 8;
    const Air ahead = in_air(facing(cloud.heading)) * (cloud.traits.move_speed * cloud_foresight);
    float floor = floor_under(cloud, ground, cloud.centre);
    for (int probe = 0; probe < probes; ++probe) {
        const Air rim =
            cloud.centre + in_air(facing(static_cast<float>(probe) * full_turn / probes)) * cloud.radius;
        floor = std::max({floor, floor_under(cloud, ground, rim), floor_under(cloud, ground, rim + ahead)});
    }
    return floor + std::max(cloud.traits.flight_height + cloud.rise,
                            cloud.rules.clearance + cloud_flatness * cloud.radius);
}

void wander_about_roost(Cloud& cloud, Random& random) {
    const float most = cloud.rules.turn_rate;
    cloud.whim_left -= ambient_step_f;
    if (cloud.whim_left <= 0) {
        cloud.whim_left = random.between(whim_seconds.low, whim_seconds.high);
        cloud.whim = random.spread(most);
        cloud.rise = random.spread(most_rise * cloud.traits.flight_height);
    }
    // It turns for home early enough that the turn itself fits within its range.
    const Offset way = facing(cloud.heading);
    const Offset to_home = -level_part(cloud.centre);
    const bool straying = length(to_home) > cloud.traits.roam_radius - 2 * cloud.traits.move_speed / most;
    const auto off_course = static_cast<float>(arc_tangent(cross(way, to_home), dot(way, to_home)));
    const float wanted = straying ? std::clamp(off_course, -most, most) : cloud.whim;
    cloud.turning += (wanted - cloud.turning) * turning_gain * ambient_step_f;
    cloud.heading = wrapped(cloud.heading + cloud.turning * ambient_step_f, full_turn);
}

void run_ripples(Cloud& cloud, Guidance& guidance) {
    const float speed = cloud.traits.move_speed;
    for (std::size_t i = 0; i < ripple_shapes.size(); ++i) {
        const RippleShape& shape = ripple_shapes[i];
        Ripple& ripple = cloud.ripples[i];
        const float cycles_per_metre = 1 / (shape.length * cloud.radius);
        ripple.bearing = wrapped(ripple.bearing + shape.veer * ambient_step_f, full_turn);
        ripple.phase = wrapped(ripple.phase + shape.pace * speed * cycles_per_metre * ambient_step_f, 1);
        const Offset way = facing(ripple.bearing);
        guidance.waves[i] = {
            in_air(way) * cycles_per_metre,
            in_air(turned(level_part(shape.push), way), shape.push.y) * (cloud.rules.swirl * speed),
            ripple.phase};
    }
}

/// Keeps those nearest to the cloud's middle, of the ones that any bird could be near.
void find_raiders(const Cloud& cloud, const WorldState& world, TagList threats, Guidance& guidance) {
    const float reach =
        cloud.extent + cloud.traits.alert_radius + 2 * cloud.traits.flee_speed * raid_foresight;
    const auto remoteness = [&](const Raider& raider) { return length(raider.place - cloud.centre); };
    each_presence(world, from_above(cloud.in_world(cloud.centre)), reach, threats, [&](const Presence& body) {
        const Raider raider{
            in_air(narrowed(from_above(body.position) - from_above(cloud.home)),
                   static_cast<float>(body.position.y - cloud.home.y)),
            in_air(at_most(body.velocity - level_part(guidance.course), 2 * cloud.traits.flee_speed)) *
                raid_foresight};
        if (guidance.raider_count < guidance.raiders.size()) {
            guidance.raiders[guidance.raider_count++] = raider;
        } else if (Raider& farthest = *std::ranges::max_element(guidance.raiders, {}, remoteness);
                   remoteness(raider) < remoteness(farthest)) {
            farthest = raider;
        }
    });
}

/// Square to the line from the nearest threat to the cloud's middle.
Air cleft_for(const Cloud& cloud, const Guidance& guidance) {
    const Raider& raider =
        *std::ranges::min_element(std::span(guidance.raiders).first(guidance.raider_count), {},
                                  [&](const Raider& each) { return length(each.place - cloud.centre); });
    const Offset way = direction_of(level_part(cloud.centre - raider.place), facing(cloud.heading));
    return {way.z, 0, -way.x};
}

void look_around(AmbienceState& state, const Cloud& cloud, const Ground& ground, Run turn) {
    const std::span<const Mote> motes = state.motes.part(cloud.motes.first, cloud.motes.count);
    state.neighbourhood.rebuild(motes, cell_in_spacings * cloud.rules.spacing);
    for (std::uint32_t i = turn.first; i < turn.first + turn.count; ++i) {
        MoteMind& mind = state.minds[cloud.motes.first + i];
        state.neighbourhood.find(motes, i, cloud.neighbours(), mind.neighbours);
        mind.floor =
            std::max(floor_under(cloud, ground, motes[i].place),
                     floor_under(cloud, ground, motes[i].place + motes[i].velocity * mote_foresight));
    }
}

void step_cloud(AmbienceState& state, const WorldState& world, Cloud& cloud, Random& random) {
    const std::span motes(state.motes.data() + cloud.motes.first, cloud.motes.count);
    const std::span minds(state.minds.data() + cloud.motes.first, cloud.motes.count);
    wander_about_roost(cloud, random);
    Guidance guidance;
    guidance.course =
        in_air(facing(cloud.heading) * cloud.traits.move_speed,
               std::clamp((cruising_height(cloud, *world.ground) - cloud.centre.y) * height_gain,
                          -cloud.climb_rate / 2, cloud.climb_rate));
    run_ripples(cloud, guidance);
    find_raiders(cloud, world, state.tags_in(cloud.threats), guidance);
    look_around(state, cloud, *world.ground, slice_of(cloud, looking_round));

    const Run turn = slice_of(cloud, steering_round);
    const std::optional<std::uint32_t> witness =
        steer_motes(cloud, guidance, motes, minds, turn, steering_round * ambient_step_f);
    if (witness && cloud.calm >= calm_between_frights) {
        cloud.cleft = cleft_for(cloud, guidance);
        ++state.counters.scatter_events;
        static_cast<void>(state.events.append({.kind = EventKind::scatter,
                                               .species = cloud.species,
                                               .time = state.time,
                                               .subject = {.id = cloud.first_id + *witness},
                                               .position = cloud.in_world(motes[*witness].place)}));
    }
    cloud.calm = witness ? 0 : std::min(cloud.calm + ambient_step_f, full_calm);
    state.counters.near_thinks += turn.count;
    move_motes(cloud, motes, minds);
    ++cloud.steps;
}

Air within_unit_ball(Random& random) {
    for (;;) {
        const Air at{random.spread(1), random.spread(1), random.spread(1)};
        if (dot(at, at) <= 1) return at;
    }
}

}  // namespace

bool add_cloud(AmbienceState& state, const WorldState& world, const Species& species,
               const Population& population, Vec2 home) {
    const Flight flight = species.flight.value_or(Flight());
    Random random(state.seed, state.clouds.size(), Purpose::starling);
    const std::uint32_t count =
        random.whole(population.stocking.group_size_min, population.stocking.group_size_max);
    const std::optional<Run> threats = state.store_tags(flight.threats);
    if (!threats || !state.clouds.reserve_more(1) || !state.motes.reserve_more(count) ||
        !state.minds.reserve_more(count) || !state.neighbourhood.reserve(count))
        return false;

    Cloud& cloud = state.clouds.push({});
    cloud.traits = population.traits;
    cloud.rules = flight.murmuration.value_or(Murmuration());
    cloud.acceleration = flight.acceleration;
    cloud.climb_rate = flight.climb_rate;
    cloud.wingbeats = flight.wingbeats;
    cloud.detail_distance = flight.detail_distance;
    cloud.draw_distance = flight.draw_distance;
    cloud.extent = cloud.radius = roominess * cloud.rules.spacing * cube_root(static_cast<float>(count));
    cloud.threats = *threats;
    cloud.species = world.breeds.find(species.id).value_or(0);
    cloud.motes = {state.motes.size(), count};
    cloud.first_id = state.next_id();
    state.last_id += count - 1;
    const double level = world.ground->default_level();
    cloud.home = at_height(home, top_at(*world.ground, at_height(home, level), level));
    cloud.heading = random.between(0, full_turn);
    cloud.calm = full_calm;
    for (Ripple& ripple : cloud.ripples) ripple = {random.between(0, full_turn), random.unit()};
    cloud.centre.y = cruising_height(cloud, *world.ground);
    const Air velocity = in_air(facing(cloud.heading) * cloud.traits.move_speed);
    for (std::uint32_t i = 0; i < count; ++i) {
        const Air at = within_unit_ball(random) * cloud.radius;
        state.motes.push({cloud.centre + Air{at.x, at.y * cloud_flatness, at.z}, velocity});
        state.minds.push({});
    }
    look_around(state, cloud, *world.ground, {0, count});
    cloud.draws = random.draws();
    return true;
}

void step_clouds(AmbienceState& state, const WorldState& world) {
    for (std::uint32_t index = 0; index < state.clouds.size(); ++index) {
        Cloud& cloud = state.clouds[index];
        // By its home, or it could fly out of range and stick.
        cloud.awake = length(from_above(cloud.home) - state.focus) <=
                      cloud.draw_distance + cloud.traits.roam_radius + cloud.radius;
        if (!cloud.awake) {
            state.counters.dormant_skips += cloud.motes.count / steering_round;
            continue;
        }
        Random random(state.seed, index, Purpose::starling, cloud.draws);
        step_cloud(state, world, cloud, random);
        cloud.draws = random.draws();
    }
}

}  // namespace veld
