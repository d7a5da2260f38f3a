// How each bird of a murmuration steers, moves and is shown.
#include <algorithm>
#include <limits>

#include "ambience/state.h"
#include "ambience/surroundings.h"

namespace veld {
namespace {

/// A stray flies back at this share of the flock's speed for each of its radii that it is out, up to a limit.
constexpr float gathering_gain = 0.3F;
constexpr float hardest_gathering = 0.6F;
/// In radii from the middle, within which nothing gathers it.
constexpr float free_core = 0.6F;
/// The share of a neighbour's fright that it catches.
constexpr float contagion = 0.99F;
/// Alert radii beyond the flock's own radius at which a frightened half stops.
constexpr float widest_parting = 4;
/// The halves close for this many seconds after a fright, at up to this share of the flock's speed.
constexpr float closing_seconds = 10;
constexpr float closing_share = 0.6F;
/// Its least speed, as a share of the flock's.
constexpr float stalling_share = 0.5F;
/// Metres a second of climb for each metre that it is below its clearance.
constexpr float pull_up_gain = 2;
/// Metres above the ground below which it is never shown.
constexpr double least_height = 0.2;
/// The fright above which it counts as scattering.
constexpr float alarmed = 0.3F;
constexpr float free_fall = 9.81F;
/// Of the way to the bank that its turn asks for, each time that it steers.
constexpr float banking_share = 0.35F;
constexpr float tiny = 1e-6F;

/// Much like the sine of so many whole turns, for far less work.
float wave_at(float cycles) {
    constexpr float most_cycles = 1024;
    const float shifted = std::min(2 * most_cycles, std::max(0.0F, cycles + most_cycles));
    const float part = 2 * (shifted - static_cast<float>(static_cast<std::int32_t>(shifted))) - 1;
    return 4 * part * (std::abs(part) - 1);
}

/// As `arc_tangent`, to 0.002 radians.
float rough_angle(float y, float x) {
    const float ratio = (std::abs(x) - std::abs(y)) / (std::abs(x) + std::abs(y) + tiny);
    const float power = square(ratio);
    const float from_axis = full_turn / 8 - ratio * (0.995354F + power * (0.079331F * power - 0.288679F));
    return std::copysign(full_turn / 4 - std::copysign(full_turn / 4 - from_axis, x), y);
}

/// Toward its neighbours' middle and their velocity, and away from any that is too near. A frightened boid
/// follows no one, or those on the line of a split would hold each other there.
Vec3f neighbourly_push(const BoidFlock& boid_flock, std::span<const Boid> boids, const Boid& self,
                       const BoidState& boid_state) {
    const Murmuration& rules = boid_flock.rules;
    const std::uint32_t count = boid_flock.neighbours();
    if (count == 0) return {};
    const float room = square(rules.spacing);
    const float softening = room / 16;
    Vec3f gaps;
    Vec3f velocities;
    Vec3f crowding;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Boid& other = boids[boid_state.neighbours[i]];
        const Vec3f gap = other.place - self.place;
        const float excess = room / (dot(gap, gap) + softening) - 1;
        gaps = gaps + gap;
        velocities = velocities + other.velocity;
        crowding = crowding + gap * (excess + std::abs(excess));  // Twice what is above 0, with no branch.
    }
    const float each = 1 / static_cast<float>(count);
    return (gaps * (each * rules.cohesion) + (velocities * each - self.velocity) * rules.alignment) *
               (1 - boid_state.fright) -
           crowding * (rules.separation / (2 * rules.spacing));
}

/// Straight out from the line that a threat is about to fly, and stronger the nearer the boid is to it, up
/// to 1.
std::optional<Vec3f> dodge(const BoidFlock& boid_flock, const Guidance& guidance, Vec3f place) {
    std::optional<Vec3f> away;
    float least = boid_flock.traits.alert_radius;
    for (const BoidThreat& raider : std::span(guidance.raiders).first(guidance.raider_count)) {
        const Vec3f gap = place - raider.place;
        const float along = dot(gap, raider.sweep) / (dot(raider.sweep, raider.sweep) + tiny);
        const float miss = length(gap - raider.sweep * saturate(along));
        if (miss >= least) continue;
        least = miss;
        const Vec3f out = gap - raider.sweep * along;
        away = out * ((1 - miss / boid_flock.traits.alert_radius) / (length(out) + tiny));
    }
    return away;
}

/// Its own or its most frightened neighbour's, so that fright runs through the flock as a wave.
float caught_fright(const BoidFlock& boid_flock, std::span<const BoidState> boid_states,
                    const BoidState& self) {
    float fright = self.fright;
    for (const std::uint32_t neighbour : std::span(self.neighbours).first(boid_flock.neighbours()))
        fright = std::max(fright, boid_states[neighbour].fright * contagion);
    return fright;
}

/// Metres a second across the cleft: out to its own side while it is frightened, and then back.
float parting_speed(const BoidFlock& boid_flock, float across, float fright) {
    const float room = boid_flock.radius + widest_parting * boid_flock.traits.alert_radius - std::abs(across);
    const float out = std::sqrt(fright) * saturate(room / (boid_flock.traits.alert_radius + tiny));
    const bool closing =
        fright == 0 && boid_flock.calm > 0 && boid_flock.calm < boid_flock.rules.fright + closing_seconds;
    const float back = closing ? closing_share * saturate(std::abs(across) / boid_flock.radius) : 0;
    return (across < 0 ? back - out : out - back) * boid_flock.traits.move_speed;
}

/// A vector for each of a batch of boids, laid out so that the compiler works on several at once.
struct VectorBatch {
    static constexpr std::uint32_t size = 64;
    std::array<float, size> x{};
    std::array<float, size> y{};
    std::array<float, size> z{};

    [[nodiscard]] Vec3f at(std::uint32_t i) const { return {x[i], y[i], z[i]}; }
    void set(std::uint32_t i, Vec3f value) {
        x[i] = value.x;
        y[i] = value.y;
        z[i] = value.z;
    }
};

/// How the waves and the cloud's middle draw boids that are not frightened, at these places from the middle.
VectorBatch draws_on(const BoidFlock& boid_flock, const Guidance& guidance, const VectorBatch& places) {
    VectorBatch draws;
    for (std::uint32_t i = 0; i < VectorBatch::size; ++i) {
        const Vec3f rounded{places.x[i], places.y[i] * (1 / cloud_flatness), places.z[i]};
        const float reach = length(rounded) + tiny;
        const float beyond = reach / boid_flock.radius - free_core;
        // A `max` with 0 and a `min`, written with `abs` so that the loop has no branch.
        const float pull = gathering_gain / 4 * square(beyond + std::abs(beyond));
        const float held = (pull + hardest_gathering - std::abs(pull - hardest_gathering)) / 2;
        draws.set(i, rounded * (-held * boid_flock.traits.move_speed / reach));
    }
    for (const Guidance::Wave& wave : guidance.waves) {
        for (std::uint32_t i = 0; i < VectorBatch::size; ++i)
            draws.set(i, draws.at(i) + wave.push * wave_at(dot(places.at(i), wave.along) - wave.phase));
    }
    return draws;
}

/// The velocity that the whole cloud asks of a boid that is so far `out` from its middle.
Vec3f guided_velocity(const BoidFlock& boid_flock, const Guidance& guidance, Vec3f out, Vec3f draw,
                      float fright) {
    const Vec3f wanted = guidance.course + draw * (1 - fright);
    return boid_flock.calm < full_calm
               ? wanted + boid_flock.cleft * parting_speed(boid_flock, dot(out, boid_flock.cleft), fright)
               : wanted;
}

float fastest_of(const BoidFlock& boid_flock) {
    return std::max(boid_flock.traits.flee_speed, stalling_share * boid_flock.traits.move_speed);
}

Vec3f shown_place(const AmbienceState& state, const BoidFlock& boid_flock, const Boid& boid) {
    return boid.place - boid.velocity * (boid_flock.awake ? static_cast<float>(state.ahead) : 0);
}

/// Metres above its home from which no bird of a cloud need ask about the ground.
float safe_height(const BoidFlock& boid_flock, const WorldState& world) {
    constexpr float margin = 1;  // Metres.
    // The extent is from where the middle was a step before, and birds are shown up to a step back.
    const double reach = boid_flock.extent + margin + 2 * fastest_of(boid_flock) * ambient_step;
    const Vec2 middle = from_above(boid_flock.in_world(boid_flock.centre));
    const std::optional<double> summit =
        world.own_ground ? std::nullopt
                         : world.terrain.summit(grown({middle, middle}, reach), boid_flock.boids.count / 4);
    return summit ? static_cast<float>(*summit - boid_flock.home.y) + margin
                  : std::numeric_limits<float>::infinity();
}

}  // namespace

std::optional<std::uint32_t> steer_boids(const BoidFlock& boid_flock, const Guidance& guidance,
                                         std::span<const Boid> boids, std::span<BoidState> boid_states,
                                         Run turn, float seconds) {
    std::optional<std::uint32_t> witness;
    const float fading = seconds / boid_flock.rules.fright;
    VectorBatch places;
    // Two passes, since short loops overlap their divisions better than one long one.
    for (std::uint32_t i = turn.first; i < turn.first + turn.count; ++i)
        boid_states[i].push = neighbourly_push(boid_flock, boids, boids[i], boid_states[i]);
    for (std::uint32_t done = 0; done < turn.count; done += VectorBatch::size) {
        const std::uint32_t lanes = std::min(VectorBatch::size, turn.count - done);
        for (std::uint32_t lane = 0; lane < lanes; ++lane)
            places.set(lane, boids[turn.first + done + lane].place - boid_flock.centre);
        const VectorBatch draws = draws_on(boid_flock, guidance, places);
        for (std::uint32_t lane = 0; lane < lanes; ++lane) {
            const std::uint32_t i = turn.first + done + lane;
            const Boid& boid = boids[i];
            BoidState& boid_state = boid_states[i];
            const std::optional<Vec3f> away = dodge(boid_flock, guidance, boid.place);
            if (away) {
                boid_state.fright = 1;
                witness = witness.value_or(i);
            } else if (boid_flock.calm < calm_between_frights || boid_state.fright > 0) {
                boid_state.fright =
                    std::max(0.0F, caught_fright(boid_flock, boid_states, boid_state) - fading);
            }
            Vec3f wanted =
                guided_velocity(boid_flock, guidance, places.at(lane), draws.at(lane), boid_state.fright) +
                away.value_or(Vec3f()) * boid_flock.traits.move_speed;
            const float shortfall = boid_state.floor + boid_flock.rules.clearance - boid.place.y;
            wanted.y = std::max(wanted.y, std::min(shortfall * pull_up_gain, boid_flock.traits.flee_speed));
            boid_state.push = at_most(boid_state.push + (wanted - boid.velocity) * boid_flock.rules.guidance,
                                      boid_flock.acceleration);
            const float leftward =
                cross(boid.velocity.flat(), boid_state.push.flat()) / boid_flock.traits.move_speed;
            boid_state.bank = mix(boid_state.bank, rough_angle(-leftward, free_fall), banking_share);
        }
    }
    return witness;
}

void move_boids(BoidFlock& boid_flock, std::span<Boid> boids, std::span<const BoidState> boid_states) {
    const float slowest = stalling_share * boid_flock.traits.move_speed;
    const float fastest = fastest_of(boid_flock);
    const Vec3f centre = boid_flock.centre;
    Vec3f drift;
    float farthest = 0;
    for (std::size_t i = 0; i < boids.size(); ++i) {
        Vec3f velocity = boids[i].velocity + boid_states[i].push * ambient_step_f;
        if (const float pace = dot(velocity, velocity); pace < square(slowest) || pace > square(fastest)) {
            const float speed = std::sqrt(pace) + tiny;
            velocity = velocity * (std::clamp(speed, slowest, fastest) / speed);
        }
        boids[i] = {boids[i].place + velocity * ambient_step_f, velocity};
        const Vec3f out = boids[i].place - centre;
        drift = drift + out;
        farthest = std::max(farthest, square(out.x) + square(out.z));
    }
    boid_flock.centre = centre + drift * (1 / static_cast<float>(boids.size()));
    boid_flock.extent = std::sqrt(farthest);
}

void lift_motes(AmbienceState& state, const WorldState& world) {
    for (const BoidFlock& boid_flock : state.boid_flocks) {
        if (!boid_flock.awake) continue;
        const float safe = safe_height(boid_flock, world);
        for (std::uint32_t i = boid_flock.boids.first; i < boid_flock.boids.first + boid_flock.boids.count;
             ++i) {
            const Vec3f place = shown_place(state, boid_flock, state.boids[i]);
            const Vec3 at = boid_flock.in_world(place);
            state.boid_states[i].lift =
                place.y > safe ? 0
                               : static_cast<float>(std::max(
                                     0.0, top_at(*world.ground, at, -max_altitude) + least_height - at.y));
        }
    }
}

void show_motes(AmbienceState& state) {
    constexpr std::uint32_t golden_step = 40503;  // Of 65,536, which spreads the wingbeats evenly.
    std::uint32_t group = state.flocks.size();
    for (const BoidFlock& boid_flock : state.boid_flocks) {
        ++group;
        const double beats = boid_flock.wingbeats * (static_cast<double>(boid_flock.steps) * ambient_step -
                                                     (boid_flock.awake ? state.ahead : 0));
        const auto beat = static_cast<std::uint32_t>((beats - std::floor(beats)) * 0x1p16);
        const Vec2f viewer = narrowed(state.focus - from_above(boid_flock.home));
        const Activity calm = boid_flock.awake ? Activity::wheel : Activity::dormant;
        for (std::uint32_t i = 0; i < boid_flock.boids.count; ++i) {
            const Boid& boid = state.boids[boid_flock.boids.first + i];
            const BoidState& boid_state = state.boid_states[boid_flock.boids.first + i];
            const Vec3f place = shown_place(state, boid_flock, boid) + Vec3f{0, boid_state.lift, 0};
            const Vec2f from_viewer = place.flat() - viewer;
            state.shown.push(
                {.id = boid_flock.first_id + i,
                 .group = group,
                 .species = boid_flock.species,
                 .activity = boid_flock.awake && boid_state.fright > alarmed ? Activity::scatter : calm,
                 .detailed = dot(from_viewer, from_viewer) <= square(boid_flock.detail_distance),
                 .position = boid_flock.in_world(place),
                 .yaw = rough_angle(boid.velocity.x, boid.velocity.z),
                 .pitch = rough_angle(boid.velocity.y, length(boid.velocity.flat())),
                 .roll = boid_state.bank,
                 .speed = boid_flock.awake ? length(boid.velocity) : 0,
                 .phase = static_cast<float>((beat + i * golden_step) & 0xFFFFU) * 0x1p-16F});
        }
    }
}

}  // namespace veld
