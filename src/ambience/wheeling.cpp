// How each bird of a murmuration steers, moves and is shown.
#include <algorithm>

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

/// Toward its neighbours' middle and their velocity, and away from any that is too near. A frightened mote
/// follows no one, or those on the line of a split would hold each other there.
Air neighbourly_push(const Cloud& cloud, std::span<const Mote> motes, const Mote& self,
                     const MoteMind& mind) {
    const Murmuration& rules = cloud.rules;
    const std::uint32_t count = cloud.neighbours();
    if (count == 0) return {};
    const float room = square(rules.spacing);
    const float softening = room / 16;
    Air gaps;
    Air velocities;
    Air crowding;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Mote& other = motes[mind.neighbours[i]];
        const Air gap = other.place - self.place;
        const float excess = room / (dot(gap, gap) + softening) - 1;
        gaps = gaps + gap;
        velocities = velocities + other.velocity;
        crowding = crowding + gap * (excess + std::abs(excess));  // Twice what is above 0, with no branch.
    }
    const float each = 1 / static_cast<float>(count);
    return (gaps * (each * rules.cohesion) + (velocities * each - self.velocity) * rules.alignment) *
               (1 - mind.fright) -
           crowding * (rules.separation / (2 * rules.spacing));
}

/// Straight out from the line that a threat is about to fly, and stronger the nearer the mote is to it, up
/// to 1.
std::optional<Air> dodge(const Cloud& cloud, const Guidance& guidance, Air place) {
    std::optional<Air> away;
    float least = cloud.traits.alert_radius;
    for (const Raider& raider : std::span(guidance.raiders).first(guidance.raider_count)) {
        const Air gap = place - raider.place;
        const float along = dot(gap, raider.sweep) / (dot(raider.sweep, raider.sweep) + tiny);
        const float miss = length(gap - raider.sweep * saturate(along));
        if (miss >= least) continue;
        least = miss;
        const Air out = gap - raider.sweep * along;
        away = out * ((1 - miss / cloud.traits.alert_radius) / (length(out) + tiny));
    }
    return away;
}

/// Its own or its most frightened neighbour's, so that fright runs through the flock as a wave.
float caught_fright(const Cloud& cloud, std::span<const MoteMind> minds, const MoteMind& self) {
    float fright = self.fright;
    for (const std::uint32_t neighbour : std::span(self.neighbours).first(cloud.neighbours()))
        fright = std::max(fright, minds[neighbour].fright * contagion);
    return fright;
}

/// Metres a second across the cleft: out to its own side while it is frightened, and then back.
float parting_speed(const Cloud& cloud, float across, float fright) {
    const float room = cloud.radius + widest_parting * cloud.traits.alert_radius - std::abs(across);
    const float out = std::sqrt(fright) * saturate(room / (cloud.traits.alert_radius + tiny));
    const bool closing = fright == 0 && cloud.calm > 0 && cloud.calm < cloud.rules.fright + closing_seconds;
    const float back = closing ? closing_share * saturate(std::abs(across) / cloud.radius) : 0;
    return (across < 0 ? back - out : out - back) * cloud.traits.move_speed;
}

/// The velocity that the whole cloud asks of a mote.
Air guided_velocity(const Cloud& cloud, const Guidance& guidance, Air place, float fright) {
    const Air out = place - cloud.centre;
    Air wanted = guidance.course;
    for (const Guidance::Wave& wave : guidance.waves)
        wanted = wanted + wave.push * ((1 - fright) * wave_at(dot(out, wave.along) - wave.phase));
    const Air rounded{out.x, out.y * (1 / cloud_flatness), out.z};
    const float reach = length(rounded) + tiny;
    const float pull = std::min(hardest_gathering,
                                gathering_gain * square(std::max(0.0F, reach / cloud.radius - free_core)));
    wanted = wanted - rounded * ((1 - fright) * pull * cloud.traits.move_speed / reach);
    return cloud.calm < full_calm ? wanted + cloud.cleft * parting_speed(cloud, dot(out, cloud.cleft), fright)
                                  : wanted;
}

Air shown_place(const AmbienceState& state, const Cloud& cloud, const Mote& mote) {
    return mote.place - mote.velocity * (cloud.awake ? static_cast<float>(state.ahead) : 0);
}

}  // namespace

std::optional<std::uint32_t> steer_motes(const Cloud& cloud, const Guidance& guidance,
                                         std::span<const Mote> motes, std::span<MoteMind> minds, Run turn,
                                         float seconds) {
    std::optional<std::uint32_t> witness;
    const float fading = seconds / cloud.rules.fright;
    // Two passes, since short loops overlap their divisions better than one long one.
    for (std::uint32_t i = turn.first; i < turn.first + turn.count; ++i)
        minds[i].push = neighbourly_push(cloud, motes, motes[i], minds[i]);
    for (std::uint32_t i = turn.first; i < turn.first + turn.count; ++i) {
        const Mote& mote = motes[i];
        MoteMind& mind = minds[i];
        const std::optional<Air> away = dodge(cloud, guidance, mote.place);
        if (away) {
            mind.fright = 1;
            witness = witness.value_or(i);
        } else if (cloud.calm < calm_between_frights || mind.fright > 0) {
            mind.fright = std::max(0.0F, caught_fright(cloud, minds, mind) - fading);
        }
        Air wanted = guided_velocity(cloud, guidance, mote.place, mind.fright) +
                     away.value_or(Air()) * cloud.traits.move_speed;
        const float shortfall = mind.floor + cloud.rules.clearance - mote.place.y;
        wanted.y = std::max(wanted.y, std::min(shortfall * pull_up_gain, cloud.traits.flee_speed));
        mind.push = capped(mind.push + (wanted - mote.velocity) * cloud.rules.guidance, cloud.acceleration);
        const float leftward =
            cross(level_part(mote.velocity), level_part(mind.push)) / cloud.traits.move_speed;
        mind.bank = mix(mind.bank, rough_angle(-leftward, free_fall), banking_share);
    }
    return witness;
}

void move_motes(Cloud& cloud, std::span<Mote> motes, std::span<const MoteMind> minds) {
    const float slowest = stalling_share * cloud.traits.move_speed;
    const float fastest = std::max(cloud.traits.flee_speed, slowest);
    const Air centre = cloud.centre;
    Air drift;
    float farthest = 0;
    for (std::size_t i = 0; i < motes.size(); ++i) {
        Air velocity = motes[i].velocity + minds[i].push * ambient_step_f;
        if (const float pace = dot(velocity, velocity); pace < square(slowest) || pace > square(fastest)) {
            const float speed = std::sqrt(pace) + tiny;
            velocity = velocity * (std::clamp(speed, slowest, fastest) / speed);
        }
        motes[i] = {motes[i].place + velocity * ambient_step_f, velocity};
        const Air out = motes[i].place - centre;
        drift = drift + out;
        farthest = std::max(farthest, square(out.x) + square(out.z));
    }
    cloud.centre = centre + drift * (1 / static_cast<float>(motes.size()));
    cloud.extent = std::sqrt(farthest);
}

void lift_motes(AmbienceState& state, const Ground& ground) {
    for (const Cloud& cloud : state.clouds) {
        if (!cloud.awake) continue;
        for (std::uint32_t i = cloud.motes.first; i < cloud.motes.first + cloud.motes.count; ++i) {
            const Vec3 at = cloud.in_world(shown_place(state, cloud, state.motes[i]));
            state.minds[i].lift =
                static_cast<float>(std::max(0.0, top_at(ground, at, -max_altitude) + least_height - at.y));
        }
    }
}

void show_motes(AmbienceState& state) {
    constexpr std::uint32_t golden_step = 40503;  // Of 65,536, which spreads the wingbeats evenly.
    std::uint32_t group = state.flocks.size();
    for (const Cloud& cloud : state.clouds) {
        ++group;
        const double beats = cloud.wingbeats * (static_cast<double>(cloud.steps) * ambient_step -
                                                (cloud.awake ? state.ahead : 0));
        const auto beat = static_cast<std::uint32_t>((beats - std::floor(beats)) * 0x1p16);
        const Offset viewer = narrowed(state.focus - from_above(cloud.home));
        const Activity calm = cloud.awake ? Activity::wheel : Activity::dormant;
        for (std::uint32_t i = 0; i < cloud.motes.count; ++i) {
            const Mote& mote = state.motes[cloud.motes.first + i];
            const MoteMind& mind = state.minds[cloud.motes.first + i];
            const Air place = shown_place(state, cloud, mote) + Air{0, mind.lift, 0};
            const Offset from_viewer = level_part(place) - viewer;
            state.shown.push({.id = cloud.first_id + i,
                              .group = group,
                              .species = cloud.species,
                              .activity = cloud.awake && mind.fright > alarmed ? Activity::scatter : calm,
                              .detailed = dot(from_viewer, from_viewer) <= square(cloud.detail_distance),
                              .position = cloud.in_world(place),
                              .yaw = rough_angle(mote.velocity.x, mote.velocity.z),
                              .pitch = rough_angle(mote.velocity.y, length(level_part(mote.velocity))),
                              .roll = mind.bank,
                              .speed = cloud.awake ? length(mote.velocity) : 0,
                              .phase = static_cast<float>((beat + i * golden_step) & 0xFFFFU) * 0x1p-16F});
        }
    }
}

}  // namespace veld
