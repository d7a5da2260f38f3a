// The loops of an animal that stays in one place. Each drive is a whole number of waves or a pulse, so that
// the end meets the start.
#include "anatomy/postures.h"

namespace veld::motions {
namespace {

using namespace channel;

/// What every standing body does: it breathes, shifts its weight and flicks its ears.
Posture stirring(float phase, float breaths, float ease) {
    Posture p{};
    p[lift] = -0.008F + 0.008F * wave(breaths * phase);
    p[sway] = 0.03F * ease * wave(phase);
    p[roll] = -0.02F * ease * wave(phase - 0.05F);
    p[ear_left] = 0.7F * pulse(phase, 0.2F, 0.035F) + 0.4F * pulse(phase, 0.27F, 0.03F);
    p[ear_right] = 0.7F * pulse(phase, 0.68F, 0.04F);
    p[tail_0] = 0.16F * ease * wave(2 * phase);
    p[tail_1] = 0.2F * ease * wave(2 * phase - 0.15F);
    p[wing_fold] = 1;
    p[elbows] = 0.15F + 0.03F * wave(breaths * phase);
    return p;
}

/// A bird's head goes in jerks.
float glance(const Carriage& build, float phase) {
    const float smooth = wave(phase);
    return build.style.perches ? 1.6F * (ramp(smooth, 0.45F, 0.7F) - ramp(-smooth, 0.45F, 0.7F)) : smooth;
}

/// Lowers the neck toward an elevation, and sets the head at one of its own.
void hold_head(const Carriage& build, Posture& p, float neck, float head, float share) {
    const float bend = std::min(neck - p[pitch] - build.neck_elevation, 0.0F) * share;
    p[neck_pitch] += bend;
    p[head_pitch] += (head - build.head_elevation) * share - p[pitch] - bend;
}

/// A bird stands with its breast up, and its head as it is in flight.
void perch(const Carriage& build, Posture& p, float rise) {
    if (!build.style.perches) return;
    p[pitch] += rise;
    p[neck_pitch] -= 0.2F * rise;
    p[head_pitch] -= 0.8F * rise;
    p[tail_lift] += 0.5F * rise;
}

Posture sculling(float phase) {
    Posture p{};
    p[lift] = 0.02F * wave(phase);
    p[tail_0] = 0.06F * wave(3 * phase);
    p[tail_1] = 0.1F * wave(3 * phase - 0.15F);
    p[tail_2] = 0.16F * wave(3 * phase - 0.3F);
    p[wing_sweep] = 0.25F * wave(5 * phase);
    p[jaw] = 0.05F + 0.05F * wave(4 * phase);
    return p;
}

Posture idling(const Carriage& build, float phase) {
    if (build.style.swims) return sculling(phase);
    Posture p = stirring(phase, 2, 1);
    p[neck_yaw] = 0.13F * glance(build, phase + 0.1F);
    p[head_yaw] = 0.17F * glance(build, phase + 0.13F);
    p[neck_pitch] = 0.035F * wave(2 * phase + 0.2F);
    p[head_roll] = 0.04F * wave(phase + 0.3F);
    perch(build, p, 0.3F);
    return p;
}

Posture grazing(const Carriage& build, float phase, float depth) {
    Posture p = stirring(phase, 2, 0.7F);
    p[pitch] = -0.16F * depth;
    p[lift] -= 0.05F * depth;
    hold_head(build, p, -1.25F * depth, -1.15F, std::min(1.0F, 1.5F * depth));
    const float tug = pulse(phase, 0.15F, 0.05F) + pulse(phase, 0.42F, 0.05F) + pulse(phase, 0.8F, 0.05F);
    p[neck_pitch] += 0.06F * tug;
    p[head_pitch] += 0.1F * tug;
    p[neck_yaw] = 0.1F * wave(phase);
    p[jaw] = 0.07F + 0.07F * wave(11 * phase);
    return p;
}

Posture pecking(const Carriage& build, float phase, float depth) {
    Posture p = stirring(phase, 2, 0.5F);
    const float down = ramp(phase, 0.08F, 0.22F) - ramp(phase, 0.66F, 0.8F);
    const float jab = pulse(phase, 0.28F, 0.06F) + pulse(phase, 0.42F, 0.06F) + pulse(phase, 0.58F, 0.06F);
    const float bow = (0.25F + 0.5F * down + 0.25F * jab) * depth;
    p[pitch] = -0.85F * bow;
    p[lift] -= 0.25F * bow;
    hold_head(build, p, -1.1F, -1.2F, bow);
    p[jaw] = 0.3F * jab * (1 - jab) * 4 * 0.6F;
    p[head_yaw] = 0.5F * (pulse(phase, 0.88F, 0.1F) - pulse(phase, 0.02F, 0.08F));
    return p;
}

Posture watching(const Carriage& build, float phase) {
    Posture p = stirring(phase, 4, 0.35F);
    p[pitch] = build.leg_count == 4 ? 0.03F : 0;
    p[surge] = -0.02F;
    p[neck_pitch] = build.style.upright ? 0 : 0.3F;
    p[head_pitch] = -0.6F * p[neck_pitch];
    p[head_yaw] = 0.25F * (pulse(phase, 0.3F, 0.16F) - pulse(phase, 0.75F, 0.16F));
    p[ear_left] = 0.5F * p[ear_left] - 0.3F;
    p[ear_right] = 0.5F * p[ear_right] - 0.3F;
    p[tail_lift] = 0.35F;
    p[arm_left] = p[arm_right] = 0.2F;
    p[elbows] = 0.9F;
    perch(build, p, 0.45F);
    return p;
}

Posture crouching(const Carriage& build, float phase, float depth) {
    Posture p = stirring(phase, 3, 0.7F);
    p[lift] -= 0.2F * depth;
    p[pitch] = (build.style.upright ? -0.45F : -0.07F) * depth;
    if (build.style.upright) {
        p[head_pitch] = -p[pitch];
    } else {
        hold_head(build, p, 0.05F, build.head_elevation, depth * (build.style.perches ? 0.4F : 0.85F));
    }
    p[neck_yaw] = 0.05F * wave(phase + 0.2F);
    p[ear_left] = 0.4F * p[ear_left] + 0.25F;
    p[ear_right] = 0.4F * p[ear_right] + 0.25F;
    p[tail_lift] = std::max(0.0F, -0.6F - build.tail_elevation);
    p[tail_1] += 0.3F * pulse(phase, 0.5F, 0.07F);
    p[arm_left] = p[arm_right] = 0.5F;
    p[elbows] = 1;
    return p;
}

Posture sleeping(const Carriage& build, float phase, float depth) {
    Posture p = stirring(phase, 1, 0);
    p[lift] -= 0.85F * depth;
    p[lying] = 1;
    p[lift] += 0.012F * wave(phase);
    p[neck_pitch] = 0.035F * wave(phase - 0.1F);
    if (build.style.upright) {
        p[pitch] = -0.35F;
        p[head_pitch] = -0.5F;
        p[arm_left] = p[arm_right] = 0.9F;
        p[elbows] = 0.9F;
        return p;
    }
    p[kneel] = 1;
    hold_head(build, p, 0.15F, -0.75F, build.style.perches ? 0.35F : 0.6F);
    p[neck_yaw] = 0.45F;
    p[head_yaw] = 0.25F;
    p[ear_left] = 0.4F * p[ear_left] + 0.35F;
    p[ear_right] = 0.35F;
    p[tail_lift] = std::max(0.0F, -0.3F - build.tail_elevation);
    p[tail_1] = build.style.perches ? 0 : 0.5F + 0.25F * pulse(phase, 0.5F, 0.08F);
    return p;
}

}  // namespace

Posture loop_posture(const Carriage& build, Clip clip, float phase, float depth) {
    switch (clip) {
        case Clip::graze: return grazing(build, phase, depth);
        case Clip::peck: return pecking(build, phase, depth);
        case Clip::alert: return watching(build, phase);
        case Clip::crouch: return crouching(build, phase, depth);
        case Clip::sleep: return sleeping(build, phase, depth);
        default: return idling(build, phase);
    }
}

Clip standing_loop(Action action, Mood mood, bool pecks) {
    if (action == Action::graze || action == Action::feed || action == Action::drink)
        return pecks ? Clip::peck : Clip::graze;
    if (action == Action::sleep || action == Action::rest || action == Action::hide) return Clip::sleep;
    if (action == Action::crouch || mood == Mood::stalking) return Clip::crouch;
    return action == Action::alert || mood == Mood::frightened ? Clip::alert : Clip::idle;
}

HeadTurn head_turn_toward(const Carriage& build, Float3 point, HeadTurn otherwise) {
    constexpr float widest = 1.3F;
    constexpr float steepest = 0.55F;
    const Float3 way = point - build.eyes;
    const float bearing = yaw_of(Vec2f{way.x, way.z});
    // It gives up on what is right behind it, and so never snaps from one shoulder to the other.
    const float heed = 1 - ramp(std::abs(bearing), 2.2F, 2.9F);
    return {mix(otherwise.yaw, std::clamp(bearing, -widest, widest), heed),
            mix(otherwise.pitch, std::clamp(elevation_of(way), -steepest, steepest), heed)};
}

void turn_head(HeadTurn turn, Posture& p) {
    p[neck_yaw] += 0.55F * turn.yaw;
    p[head_yaw] += 0.45F * turn.yaw;
    p[neck_pitch] += 0.3F * turn.pitch;
    p[head_pitch] += 0.7F * turn.pitch;
}

}  // namespace veld::motions
