// Animals of every size move alike at the same Froude number, v² / (g × hip height).
#include "animation/gaits.h"

#include "anatomy/slithering.h"

namespace veld::motions {
namespace {

/// Cycles a second beyond which legs are a blur, and so take longer strides instead.
constexpr float quickest_cadence = 6;
/// Of the top speed, below which an animal stands.
constexpr float standing_share = 0.02F;

struct Pattern {
    Clip clip;
    float froude;  ///< Its usual one.
    float onset;   ///< As a Froude number,
    float latest;  ///< and as a share of the top speed.
    float stance;
    float step_height;  ///< In hip heights.
    std::array<float, most_legs> landings;
};

// Legs go fore left, fore right, hind left, hind right.
constexpr std::array four_legged{
    Pattern{Clip::walk, 0.17F, 0, 0, 0.64F, 0.13F, {0.25F, 0.75F, 0, 0.5F}},
    Pattern{Clip::trot, 0.9F, 0.4F, 0.42F, 0.44F, 0.22F, {0.5F, 0, 0, 0.5F}},
    Pattern{Clip::run, 4, 2, 0.75F, 0.32F, 0.34F, {0.44F, 0.58F, 0, 0.13F}},
    Pattern{Clip::stalk, 0.12F, 0, 0, 0.7F, 0.12F, {0.25F, 0.75F, 0, 0.5F}},
    Pattern{Clip::limp, 0.12F, 0, 0, 0.68F, 0.12F, {0.35F, 0.68F, 0, 0.5F}},
    Pattern{Clip::turn_left, 0.03F, 0, 0, 0.64F, 0.1F, {0.25F, 0.75F, 0, 0.5F}},
    Pattern{Clip::turn_right, 0.03F, 0, 0, 0.64F, 0.1F, {0.25F, 0.75F, 0, 0.5F}}};
constexpr std::array two_legged{Pattern{Clip::walk, 0.22F, 0, 0, 0.6F, 0.12F, {0, 0.5F}},
                                Pattern{Clip::run, 1.6F, 0.6F, 0.7F, 0.36F, 0.3F, {0, 0.5F}},
                                Pattern{Clip::stalk, 0.12F, 0, 0, 0.66F, 0.12F, {0, 0.5F}}};
constexpr std::array six_legged{Pattern{Clip::walk, 0.2F, 0, 0, 0.55F, 0.25F, {0, 0.5F, 0.5F, 0, 0, 0.5F}}};
// A hop begins and ends in the middle of its time on the ground.
constexpr std::array hopping{Pattern{Clip::hop, 1.2F, 0, 0, 0.26F, 0.15F, {0.84F, 0.84F, 0.9F, 0.9F}}};
constexpr std::array bounding{Pattern{Clip::hop, 1.2F, 0, 0, 0.32F, 0.15F, {0.84F, 0.84F}}};
constexpr std::array slithering{Pattern{Clip::walk, 0.05F, 0, 0, 0.6F, 0, {}}};

std::span<const Pattern> patterns_of(const Species& species, const Build& build) {
    if (build.style.slithers) return slithering;
    const bool hops = build.style.hops || (species.critter && species.critter->habits.hops);
    switch (build.legs.size()) {
        case 2: return hops ? std::span<const Pattern>(bounding) : two_legged;
        case 4: return hops ? std::span<const Pattern>(hopping) : four_legged;
        case 6: return six_legged;
        default: return {};
    }
}

const Gait& given_for(const Gaits& gaits, Clip clip) {
    if (clip == Clip::stalk) return gaits.stalk;
    if (clip == Clip::trot) return gaits.trot;
    return clip == Clip::run ? gaits.run : gaits.walk;
}

float longest_sweep_of(const Build& build) {
    constexpr float deepest_crouch = 0.08F;
    float half = 0.55F * build.size;
    for (const BuiltLeg& leg : build.legs) {
        const Float3 apart = leg.shape.hip - leg.shape.toe;
        const float room = square(leg.shape.reach) - square(apart.y * (1 - deepest_crouch)) - square(apart.x);
        half = std::min(half, std::sqrt(std::max(room, 0.0F)) - std::abs(apart.z));
    }
    // A heavy beast keeps its legs under it.
    return 2 * std::max(half * (build.manner.flex == 0 ? 0.75F : 1), 0.12F * build.size);
}

}  // namespace

const GaitPlan* GaitTable::find(Clip clip) const {
    const auto found = std::ranges::find(gaits, clip, &GaitPlan::clip);
    return found == gaits.end() ? nullptr : &*found;
}

GaitTable plan_gaits(const Species& species, const Build& build) {
    GaitTable table{.longest_sweep = longest_sweep_of(build)};
    const float top = species.traits.flee_speed;
    const float calm = species.traits.move_speed;
    const auto speed_at = [&](float froude) { return std::sqrt(froude * gravity * build.size); };
    for (const Pattern& pattern : patterns_of(species, build)) {
        const Gait& given = given_for(species.look.gaits, pattern.clip);
        GaitPlan gait{.clip = pattern.clip,
                      .speed = speed_at(pattern.froude),
                      .stance = given.stance.value_or(pattern.stance),
                      .step_height = pattern.step_height * build.size * (build.manner.flex == 0 ? 0.6F : 1),
                      .onset = speed_at(pattern.onset),
                      .latest_onset = pattern.latest * top,
                      .landings = pattern.landings};
        // One that cannot gallop runs at a trot.
        if (pattern.clip == Clip::run && build.legs.size() == 4 && !build.manner.gallops()) {
            gait.landings = four_legged[1].landings;
            gait.speed *= 0.75F;
        }
        if (pattern.onset == 0)
            gait.onset = gait.latest_onset = std::min(standing_share * top, 0.2F * gait.speed);
        // Its calm speed must lie clear of the band in which either gait will do.
        if (pattern.onset > 0 && calm < gait.onset) gait.onset = std::max(gait.onset, 1.4F * calm);
        // Alexander's rule for the stride.
        const auto usual = static_cast<float>(2.3 * exponential(0.3 * logarithm(pattern.froude)));
        gait.stride = usual * build.size * (pattern.clip == Clip::hop ? 1.4F : 1);
        if (!given.stride && pattern.stance > 0.5F)
            gait.stride = std::min(gait.stride, table.longest_sweep / gait.stance);
        if (build.style.slithers) gait.stride = slither_stride * build.length;
        gait.stride = given.stride.value_or(gait.stride);
        if (is_turn(pattern.clip)) gait.stride = std::min(gait.stride, 0.6F * build.size);
        if (pattern.clip == Clip::hop && species.ambient() && species.critter) {
            gait.speed = std::max(std::abs(species.critter->habits.speed), 0.01F);
            gait.stride = gait.speed * species.critter->habits.cycle;
        }
        gait.speed = std::min(gait.speed, gait.stride * quickest_cadence);
        table.gaits.push_back(gait);
    }
    return table;
}

void space_onsets(GaitTable& table, float top_speed) {
    const GaitPlan* slower = nullptr;
    const auto count = static_cast<float>(std::ranges::count_if(table.gaits, is_speed_gait, &GaitPlan::clip));
    float rank = 0;
    for (GaitPlan& gait : table.gaits) {
        if (slower == nullptr || !is_speed_gait(gait.clip)) {
            gait.onset = gait.latest_onset = std::min(standing_share * top_speed, 0.2F * gait.speed);
        } else {
            gait.onset = std::max(std::sqrt(slower->speed * gait.speed), 1.7F * slower->speed);
            gait.latest_onset = top_speed * (0.1F + rank / count);
        }
        slower = &gait;
        ++rank;
    }
}

Pace pace_of(const GaitTable& table, const GaitPlan& gait, float speed, float scale) {
    const float vigour = std::sqrt(speed / (std::sqrt(scale) * gait.speed));
    const bool hop = gait.clip == Clip::hop;
    float stride = gait.stride;
    if (!table.fixed_strides) {
        stride *= std::max(vigour, 0.4F);
        // A walk never has a moment with no foot down, so it quickens once the legs reach no farther.
        if (gait.stance > 0.5F) stride = std::min(stride, std::max(gait.stride, table.longest_sweep / 0.52F));
        stride = std::max(stride, speed / (scale * quickest_cadence));
    }
    const float sweep = std::min(stride * gait.stance, table.longest_sweep);
    return {.stride = stride,
            .stance = hop ? gait.stance : sweep / stride,
            .sweep = sweep,
            .step_height = gait.step_height * std::clamp(vigour, 0.6F, 1.1F),
            .vigour = std::min(vigour, 1.1F),
            .hop = hop ? 1.0F : 0.0F,
            .lame = gait.clip == Clip::limp ? 1.0F : 0.0F};
}

Pace pace_of_leg(Pace pace, std::size_t leg) {
    const float share = leg == 0 ? 1 - 0.45F * pace.lame : 1;
    pace.stance *= share;
    pace.sweep *= share;
    return pace;
}

float crouch_for(const Build& build, float sweep) {
    // Short of its whole reach, so that a leg never looks stiff.
    constexpr float ease = 0.98F;
    float crouch = 0;
    for (const BuiltLeg& leg : build.legs) {
        const LegShape& shape = leg.shape;
        const Float3 end{0, 0, (shape.toe.z > shape.hip.z ? sweep : -sweep) / 2};
        crouch = std::max(crouch, drop_to_reach(shape.hip, shape.toe + end, shape.reach * ease));
    }
    return std::min(crouch, 0.15F * build.size);
}

FootTarget swinging_foot(const BuiltLeg& leg, const Pace& pace, const Posture& posture, Vec2f from, Vec2f to,
                         float progress, float size) {
    const float u = progress;
    // It leaves and meets the ground going backward, as the ground does.
    const float backswing = u * (1 - u) * (1 - 2 * u) * std::min(1.2F, (1 - pace.stance) / pace.stance);
    const Vec2f place = from + (to - from) * ramp(u, 0, 1) - to * (2 * backswing);
    const float arch = 4 * u * (1 - u);
    float ahead = posture[channel::leap_ahead] * size;
    float height = pace.step_height * arch * (1.25F - 0.5F * u);
    if (pace.hop > 0) {
        const float stretch = leg.fore ? 0.4F * bump(u, 0.2F, 0.7F, 1) : -0.64F * bump(u, 0, 0.3F, 0.95F);
        const float vigour = pace.hop * std::min(pace.vigour, 1.0F);
        ahead += vigour * stretch * leg.shape.reach * (leg.fore || leg.flat ? 1 : 0.5F);
        // The hind feet trail below the body as it rises.
        height += std::min(posture[channel::leap_up] * size, arch * pace.stride) +
                  1.4F * vigour * std::min(stretch, 0.0F) * std::min(posture[channel::leap_up], 1.0F) * size;
        // The forefeet go up with the chest.
        if (leg.fore) height += std::max(posture[channel::lift], 0.0F) * size * ramp(u, 0, 0.08F);
        height = std::max(height, 0.3F * pace.step_height * arch);
    }
    return {
        .toe = leg.shape.toe + Float3{place.x, height, place.z + ahead},
        .curl = bump(u, 0, 0.35F, 0.95F) * std::min(1.0F, 3.2F * pace.step_height / size) * (1 - pace.hop),
        .load = std::max(1 - ramp(u, 0, 0.2F), ramp(u, 0.8F, 1))};
}

Toeholds steady_feet(const Build& build, const GaitPlan& gait, const Pace& whole, const Posture& posture,
                     float phase) {
    Toeholds holds = standing_feet(build);
    for (std::size_t i = 0; i < build.legs.size(); ++i) {
        const Pace pace = pace_of_leg(whole, i);
        Vec2f front{0, pace.sweep / 2};
        if (is_turn(gait.clip)) {
            const Float3 round = unit(Float3{holds[i].toe.z, 0, -holds[i].toe.x}) *
                                 (gait.clip == Clip::turn_left ? front.z : -front.z);
            front = {round.x, round.z};
            // The leg that crosses over passes clear of its fellow.
            holds[i].toe.z -= std::copysign(0.07F * build.size, holds[i].toe.x * round.x * holds[i].toe.z);
        }
        const float own = fraction_of(phase - gait.landings[i]);
        if (own < pace.stance) {
            const Vec2f off = front * (1 - 2 * own / pace.stance);
            holds[i].toe = holds[i].toe + Float3{off.x, 0, off.z + posture[channel::leap_ahead] * build.size};
        } else {
            holds[i] = swinging_foot(build.legs[i], pace, posture, -front, front,
                                     (own - pace.stance) / (1 - pace.stance), build.size);
        }
    }
    return holds;
}

Toeholds standing_feet(const Build& build) {
    Toeholds holds{};
    for (std::size_t i = 0; i < build.legs.size(); ++i) holds[i].toe = build.legs[i].shape.toe;
    return holds;
}

}  // namespace veld::motions
