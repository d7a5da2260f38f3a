// Motions that play once. A bite and a startle begin and end at nothing, so they can be added to any loop.
#include "anatomy/postures.h"

namespace veld::motions {
namespace {

using namespace channel;

constexpr float widest_gape = 1.05F;

/// `before` runs from 0 to 1 up to the contact, and `after` from there to the end.
Posture biting(const Carriage& build, float before, float after) {
    Posture p{};
    const float coil = bump(before, 0, 0.4F, 0.85F);
    const float lunge = ramp(before, 0.4F, 1) * (1 - ramp(after, 0.35F, 1));
    const float gape = bump(before, 0.1F, 0.72F, 1);
    const float wrench = wave(2.5F * after) * bump(after, 0.03F, 0.25F, 0.8F);
    if (build.style.upright) {
        p[arm_right] = -0.7F * coil + 1.3F * lunge;
        p[elbows] = 1.2F * coil;
        p[yaw] = -0.35F * coil + 0.35F * lunge;
        p[neck_yaw] = -p[yaw];
        p[pitch] = -0.2F * lunge;
        p[surge] = 0.1F * lunge;
        p[lift] = -0.05F * lunge;
        return p;
    }
    const float rise = build.leg_count == 4 ? ramp(before, 0.45F, 0.95F) * (1 - ramp(after, 0, 0.3F)) : 0;
    p[surge] = -0.13F * coil + 0.2F * lunge;
    p[lift] = -0.1F * coil + 0.06F * rise - 0.06F * lunge;
    p[pitch] = -0.05F * coil + 0.2F * rise;
    p[rear] = rise;
    p[tuck] = 0.3F * rise;
    const float reach = std::min(0.0F, 0.15F - build.neck_elevation) * lunge - 0.15F * rise;
    p[neck_pitch] = reach + 0.12F * coil;
    p[head_pitch] = 0.4F * gape - reach - 0.2F * coil - 0.15F * lunge;
    p[jaw] = widest_gape * gape;
    p[head_roll] = 0.5F * wrench;
    p[head_yaw] = 0.22F * wrench;
    p[neck_yaw] = 0.2F * wrench;
    p[yaw] = -0.05F * wrench;
    p[ear_left] = p[ear_right] = 0.8F * std::max(coil, lunge);
    p[tail_lift] = build.style.swims ? 0 : 0.45F * lunge;
    p[tail_0] = -0.25F * wrench;
    if (build.style.swims) {
        p[head_pitch] = 0.25F * gape;
        p[jaw] *= 0.75F;
        p[head_roll] = 0;
        p[roll] = 0.3F * wrench;
    }
    return p;
}

Posture startled(const Carriage& build, float phase) {
    Posture p{};
    const float jolt = bump(phase, 0, 0.2F, 1);
    const float shudder = wave(2 * phase) * jolt;
    p[lift] = -0.11F * jolt;
    p[surge] = -0.1F * jolt;
    p[sway] = 0.04F * shudder;
    p[roll] = 0.09F * shudder;
    p[pitch] = (build.style.upright ? 0.25F : 0.07F) * jolt;
    p[neck_pitch] = 0.3F * jolt;
    p[head_pitch] = 0.12F * jolt;
    p[head_yaw] = 0.25F * shudder;
    p[jaw] = 0.35F * jolt;
    p[ear_left] = p[ear_right] = 0.9F * jolt;
    p[tail_0] = 0.4F * shudder;
    p[tail_1] = 0.5F * shudder;
    p[wing_fold] = -0.6F * jolt;
    p[wing_flap] = 0.6F * jolt;
    p[arm_left] = p[arm_right] = 0.8F * jolt;
    p[elbows] = jolt;
    return p;
}

/// It goes down farther than any body can, and its clearance then lays it on the ground.
Posture dying(const Carriage& build, float phase, float depth) {
    Posture p{};
    const float reel = bump(phase, 0, 0.14F, 0.4F);
    const float buckle = ramp(phase, 0.05F, 0.4F);
    const float fall = square(saturate((phase - 0.2F) / 0.48F));
    const float limp = ramp(phase, 0.5F, 0.92F);
    const float rebound = bump(phase, 0.68F, 0.76F, 0.95F);
    p[lift] = -0.22F * buckle - fall * std::max(build.pivot.y / build.size, 0.0F);
    p[carry] = ramp(phase, 0.3F, 0.6F);
    p[tuck] = 0.35F * p[carry] - 0.2F * limp;
    p[lying] = buckle;
    p[wing_fold] = build.leg_count == 0 ? 0 : 1;
    p[jaw] = 0.35F * reel + 0.15F * limp;
    p[ear_left] = p[ear_right] = 0.6F * buckle;
    p[neck_pitch] = 0.25F * reel;
    if (build.style.upright) {
        const float backward = build.laden ? -1 : 1;
        p[pitch] = backward * (quarter_turn * fall - 0.2F * reel - 0.06F * rebound);
        p[surge] = -0.5F * backward * fall;
        p[tuck] *= 1 - limp;
        p[arm_left] = p[arm_right] = 0.5F * bump(phase, 0, 0.25F, 0.55F);
        p[head_yaw] = 0.6F * limp;
    } else if (build.style.swims || build.style.stiff) {
        p[roll] = (build.style.swims ? 0.55F : 1) * half_turn * ramp(phase, 0.15F, 0.9F);
        p[tuck] = p[carry];
        p[wing_sweep] = build.style.swims ? 1.1F * buckle : 0;
        p[tail_0] = p[tail_1] = 0.35F * wave(3 * phase) * (1 - ramp(phase, 0, 0.9F));
    } else {
        p[roll] = 0.97F * quarter_turn * fall + 0.1F * rebound;
        p[sway] = -0.35F * fall;
        p[droop] = limp;
        p[neck_pitch] -= 0.4F * std::max(build.neck_elevation, 0.0F) * limp;
        p[head_pitch] = 0.2F * limp;
        p[head_roll] = -(1 - depth) * p[roll];
        p[neck_yaw] = 0.2F * fall - mix(0.15F, 0.42F, depth) * limp;
        p[tail_0] = -0.3F * limp;
    }
    return p;
}

}  // namespace

Posture one_shot_posture(const Carriage& build, Clip clip, float phase, float contact, float depth) {
    if (clip == Clip::startle) return startled(build, phase);
    if (clip == Clip::death) return dying(build, phase, depth);
    contact = std::clamp(contact, 0.01F, 0.99F);
    return biting(build, saturate(phase / contact), saturate((phase - contact) / (1 - contact)));
}

}  // namespace veld::motions
