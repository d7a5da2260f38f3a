// What the body does in each way of getting about. The feet are the gaits' business.
#include "anatomy/gestures.h"

namespace veld::motions {
namespace {

using namespace channel;

/// Stretches the neck out `share` of the way to an elevation, with the head still looking ahead.
void stretch_neck(const Carriage& build, Posture& p, float elevation, float share) {
    const float most = build.manner.has_trunk ? 0 : (build.manner.long_necked ? 0.4F : 1);
    const float bend = std::clamp(elevation - build.neck_elevation, -most, 0.0F) * share;
    p[neck_pitch] += bend;
    p[head_pitch] -= bend;
}

void walk_on_four(const Carriage& build, Posture& p, float phase, const Pace& pace, bool stalking) {
    const float v = pace.vigour * (stalking ? 0.4F : 1);
    p[lift] += 0.012F * v * wave(2 * phase + 0.6F);
    p[pitch] = 0.014F * v * wave(2 * phase + 0.1F);
    p[roll] = 0.025F * v * wave(phase + 0.05F);
    p[yaw] = 0.035F * pace.vigour * wave(phase + 0.2F);
    p[sway] = 0.012F * v * wave(phase - 0.15F);
    p[neck_yaw] = -p[yaw];
    p[neck_pitch] = 0.05F * v * wave(2 * phase + 0.05F);
    p[head_pitch] = -0.5F * p[neck_pitch];
    p[tail_0] = 0.14F * v * wave(phase - 0.1F);
    p[tail_1] = 0.18F * v * wave(phase - 0.27F);
    // The back bends toward the side on which the feet are closest, and most in one that sprawls.
    p[bend] = (0.08F * build.manner.flex + 0.25F * build.manner.sprawl) * pace.vigour * wave(phase + 0.37F);
    p[neck_yaw] -= p[bend] / 2;
    p[trunk_curl] = 0.2F * v * wave(2 * phase);
    stretch_neck(build, p, 0, stalking ? 1 : 0.25F);
    if (!stalking) return;
    p[lift] = std::min(p[lift], -0.15F) + 0.006F * wave(2 * phase);
    p[pitch] -= 0.04F;
    p[ear_left] = p[ear_right] = 0.3F;
    p[tail_lift] = tail_toward(build, -0.6F, 1);
}

/// It throws its head up to spare the left forefoot, and sinks on to the sound one.
void favour_foot(const Carriage& build, Posture& p, float phase) {
    const float spared = wave(phase - 0.25F);
    // One that carries its head low has no room to hang it.
    const float room = ramp(build.neck_elevation, 0.2F, 0.6F);
    p[neck_pitch] += 0.1F * (1 + spared) * (1 - build.manner.sprawl);
    if (!build.manner.has_trunk) p[neck_pitch] += room * (0.1F * spared - 0.3F);
    p[head_pitch] += 0.08F * room * spared;
    p[pitch] += room * (0.035F * spared - 0.03F);
    p[lift] += room * (0.02F * spared - 0.025F);
    p[roll] += room * (0.04F + 0.03F * spared);
    p[ear_left] = p[ear_right] = 0.55F;
    p[tail_lift] = std::min(tail_toward(build, -0.6F, 1), 0.0F) - (build.manner.has_trunk ? 0 : 0.15F * room);
}

void trot_on_four(const Carriage& build, Posture& p, float phase, const Pace& pace) {
    // It is lowest in the middle of each diagonal's stance.
    const float spring = -wave(2 * phase - pace.stance + 0.25F) * pace.vigour;
    p[lift] += 0.028F * spring - 0.02F;
    p[roll] = 0.018F * wave(phase);
    p[bend] = 0.25F * build.manner.sprawl * wave(phase + 0.25F);
    p[neck_yaw] = -p[bend] / 2;
    p[pitch] = 0.012F * wave(2 * phase + 0.3F);
    stretch_neck(build, p, 0.1F, 0.35F);
    p[neck_pitch] -= 0.04F * spring;
    p[ear_left] = p[ear_right] = 0.12F + 0.1F * wave(2 * phase + 0.3F);
    p[tail_lift] = tail_toward(build, -0.2F, 0.5F) + 0.1F * wave(2 * phase + 0.3F);
    p[tail_0] = 0.08F * wave(phase - 0.1F);
    p[tail_1] = 0.12F * wave(phase - 0.3F);
}

void gallop_on_four(const Carriage& build, Posture& p, float phase, const Pace& pace) {
    const float v = pace.vigour;
    // The hind pair drives the chest up, and it dips as the fore pair takes the load.
    const float rock = wave(phase + 0.08F);
    p[pitch] = 0.11F * v * rock;
    p[lift] += v * (0.022F * wave(2 * phase + 0.42F) + 0.03F * wave(phase + 0.3F)) - 0.05F;
    p[surge] = 0.035F * v * wave(phase - 0.2F);
    // The back is most arched as the hind feet reach under it, and hollow as the forefeet reach out.
    p[arch] = build.manner.flex * v * (0.1F + 0.36F * wave(phase + 0.3F));
    p[lift] += 0.2F * build.wheelbase * p[arch];
    p[neck_pitch] = p[arch] / 2;
    stretch_neck(build, p, 0.1F, 0.6F);
    p[neck_pitch] += v * (0.07F * wave(phase - 0.05F) - 0.08F * rock);
    p[head_pitch] += 0.06F - 0.05F * rock;
    p[jaw] = 0.08F + 0.04F * rock;
    p[ear_left] = p[ear_right] = 0.6F + 0.12F * wave(phase - 0.2F);
    p[tail_lift] = tail_toward(build, 0, 0.8F) + 0.2F * wave(phase - 0.35F);
    p[tail_1] = 0.12F * wave(phase - 0.2F);
}

void stride_on_two(const Carriage& build, Posture& p, Clip clip, float phase, const Pace& pace) {
    const bool running = clip == Clip::run;
    const float v = pace.vigour;
    // A walker vaults over its leg, and a runner sinks into it.
    const float mid_stance = wave(2 * phase - pace.stance + 0.25F);
    p[lift] += running ? v * (-0.035F * mid_stance - 0.02F) : -p[lift] * (0.5F + 0.5F * mid_stance) - 0.005F;
    p[sway] = 0.025F * v * wave(phase - pace.stance / 2 + 0.25F);
    p[yaw] = 0.09F * v * wave(phase + 0.25F);
    p[neck_yaw] = -p[yaw];
    if (clip == Clip::stalk) p[lift] -= 0.12F;
    if (build.style.perches) {
        p[pitch] = clip == Clip::walk ? 0.18F : -0.05F;
        p[roll] = -2.5F * p[sway];
        // The head waits for the body, and then darts ahead.
        p[neck_pitch] =
            (running ? 0.05F : 0.18F) * std::min(v, 1.0F) * wave(2 * phase) - (running ? 0.35F : 0.1F);
        p[head_pitch] = -p[neck_pitch] - p[pitch];
        p[wing_fold] = running ? 0.55F : 1;
        p[wing_flap] = running ? 0.25F + 0.5F * wave(2 * phase) : 0;
        return;
    }
    p[pitch] = clip == Clip::walk ? -0.04F : -0.22F;
    if (clip == Clip::stalk) p[pitch] = -0.4F;
    p[head_pitch] = -0.8F * p[pitch];
    const float swing = (running ? 0.7F : 0.35F) * v * wave(phase + 0.25F);
    p[arm_left] = -swing;
    p[arm_right] = swing;
    p[elbows] = clip == Clip::walk ? 0.3F : 1.3F;
}

void hop_along(const Carriage& build, Posture& p, float phase, const Pace& pace) {
    constexpr float grounded = 0.16F;  // Either side of phase 0.
    const float air = saturate((phase - grounded) / (1 - 2 * grounded));
    const float squat = pulse(phase, 0, grounded + 0.05F);
    const float v = std::min(pace.vigour, 1.0F);
    // On the ground it goes only as fast as its legs can sweep, and it makes up the rest in the air.
    const float lag = 1 - pace.sweep / (pace.stride * pace.stance);
    p[leap_ahead] = lag * pace.stride / build.size * (mix(air, ramp(air, 0, 1), 0.35F) - phase);
    p[leap_up] = std::min(0.12F * pace.stride / build.size, 2.5F) * v * 4 * air * (1 - air);
    p[lift] = -0.1F * squat * v;
    const float rise = wave(phase - 0.02F) * (1 - squat) * v;
    const bool upright = build.leg_count == 2;
    // The hind legs straighten, and lift the rump before they leave the ground.
    if (!upright) p[lift] += 0.38F * v * bump(phase, 0.07F, 0.25F, 0.6F);
    p[pitch] = upright ? -0.3F * squat + 0.1F * rise : 0.3F * rise;
    p[head_pitch] = -0.6F * p[pitch];
    p[ear_left] = p[ear_right] = 0.3F * v + 0.35F * rise;
    p[tail_lift] = 0.3F * (1 - squat);
    p[arm_left] = p[arm_right] = 0.5F + 0.9F * rise - 0.9F * squat;
    p[elbows] = 0.6F;
}

Posture flying(const Carriage& build, Clip clip, float phase) {
    Posture p{};
    p[carry] = 1;
    p[tuck] = build.style.upright ? 0.3F : 1;
    if (clip == Clip::glide) {
        p[wing_flap] = 0.13F + 0.03F * wave(phase);
        p[wing_tip] = -0.1F + 0.04F * wave(2 * phase);
        p[roll] = 0.04F * wave(phase + 0.2F);
        p[tail_0] = 0.08F * wave(phase + 0.35F);
        p[head_yaw] = 0.2F * wave(phase);
        stretch_neck(build, p, 0.2F, 0.8F);
        return p;
    }
    const float beat = wave(phase + 0.25F);
    p[lift] = -0.06F * beat;
    if (build.style.upright) {
        p[lift] *= 0.1F;
        p[wing_sweep] = 0.55F + 0.45F * beat;
        p[pitch] = -0.12F;
        p[arm_left] = p[arm_right] = 0.25F;
        p[elbows] = 0.6F;
    } else if (build.style.paired_wings) {
        // Broad wings clap over the back, and narrow ones quiver out of step.
        const float broad = ramp(build.half_span / build.length, 0.55F, 0.7F);
        p[wing_flap] = mix(0.1F, 0.5F, broad) + mix(0.4F, 0.85F, broad) * beat;
        p[wing_rear] = mix(0.1F - 0.4F * beat, p[wing_flap], broad);
        p[tail_lift] = 0.1F * broad * beat;
    } else {
        p[wing_flap] = 0.15F + 0.7F * beat;
        p[wing_tip] = 0.55F * wave(phase + 0.05F) - 0.12F;
        p[wing_sweep] = 0.08F - 0.2F * wave(phase);
        p[pitch] = 0.05F + 0.03F * wave(phase);
        p[tail_lift] = 0.08F * wave(phase + 0.1F);
        stretch_neck(build, p, 0.2F, 0.8F);
    }
    return p;
}

/// It leaves the ground nose up with its hind legs trailing, gathers them, and lands on its forefeet.
Posture jumping(const Carriage& build, float phase) {
    Posture p{};
    const float landing = ramp(phase, 0.45F, 0.95F);
    const float gathered = bump(phase, 0.2F, 0.6F, 1.25F);
    p[carry] = p[wing_fold] = 1;
    p[pitch] = mix(0.4F, -0.35F, ramp(phase, 0, 1));
    p[arch] = build.manner.flex * (0.35F * gathered - 0.15F);
    p[tuck] = 0.1F + 0.55F * (1 - landing);
    p[fore_reach] = 0.35F + 0.3F * landing;
    p[hind_tuck] = 0.08F + 0.5F * gathered - p[tuck];
    p[hind_reach] = mix(-0.85F, 0.0F, ramp(phase, 0.15F, 0.9F));
    stretch_neck(build, p, 0.3F, 0.6F);
    p[neck_pitch] -= 0.6F * p[pitch];
    p[ear_left] = p[ear_right] = 0.3F;
    p[tail_lift] = tail_toward(build, 0.1F, 0.8F);
    return p;
}

/// A beast paddles with its chin up, a bird floats, and a reptile folds its legs and sculls with its tail.
Posture paddling(const Carriage& build, float phase) {
    Posture p{};
    const float sculls = build.style.hops ? 0 : build.manner.sprawl;
    p[carry] = p[wing_fold] = 1;
    p[tuck] = 0.3F;
    p[cycle_sine] = (1 - sculls) * wave(phase);
    p[cycle_cosine] = (1 - sculls) * wave(phase + 0.25F);
    p[fore_reach] = 0.25F - 1.3F * sculls;
    p[hind_reach] = -0.2F - 0.9F * sculls;
    p[bend] = 0.3F * sculls * wave(phase);
    p[neck_yaw] = -p[bend] / 2;
    p[tail_0] = (0.1F + 0.25F * sculls) * wave(phase - 0.15F);
    p[tail_1] = (0.1F + 0.4F * sculls) * wave(phase - 0.35F);
    p[lift] = 0.012F * wave(2 * phase);
    if (build.leg_count != 4) return p;
    p[pitch] = 0.14F * (1 - sculls);
    p[neck_pitch] = (1 - sculls) * std::clamp(0.75F - build.neck_elevation, 0.0F, 0.35F);
    p[head_pitch] = -0.7F * build.head_elevation - p[neck_pitch] - p[pitch];
    p[tail_lift] = tail_toward(build, -0.1F, 1 - sculls);
    p[trunk_curl] = 2.9F;
    p[ear_left] = p[ear_right] = 0.4F;
    return p;
}

/// One wave runs down the body, and grows toward the tail.
Posture swimming(float phase) {
    Posture p{};
    p[yaw] = 0.06F * wave(phase + 0.1F);
    p[sway] = 0.03F * wave(phase - 0.1F);
    p[head_yaw] = -0.03F * wave(phase + 0.1F);
    p[tail_0] = 0.18F * wave(phase - 0.4F);
    p[tail_1] = 0.26F * wave(phase - 0.53F);
    p[tail_2] = 0.34F * wave(phase - 0.68F);
    p[wing_sweep] = 0.15F + 0.08F * wave(phase);
    return p;
}

}  // namespace

Posture travel_posture(const Carriage& build, Clip clip, float phase, const Pace& pace) {
    if (clip == Clip::swim) return build.style.swims ? swimming(phase) : paddling(build, phase);
    if (clip == Clip::jump) return jumping(build, phase);
    if (!is_gait(clip)) return flying(build, clip, phase);
    Posture p{};
    p[wing_fold] = 1;
    p[lift] = -pace.crouch / build.size;
    if (clip == Clip::hop) {
        hop_along(build, p, phase, pace);
    } else if (build.leg_count == 2) {
        stride_on_two(build, p, clip, phase, pace);
    } else if (clip == Clip::run && build.manner.gallops()) {
        gallop_on_four(build, p, phase, pace);
    } else if (clip == Clip::trot || clip == Clip::run) {
        trot_on_four(build, p, phase, pace);
    } else {
        walk_on_four(build, p, phase, pace, clip == Clip::stalk);
    }
    if (clip == Clip::limp) favour_foot(build, p, phase);
    // An elephant curls its trunk clear of the ground.
    p[trunk_curl] -= clip == Clip::walk || is_turn(clip) ? 0.5F : 1.3F;
    if (is_turn(clip)) {
        const float way = clip == Clip::turn_left ? 1 : -1;
        p[bend] += 0.4F * way * std::min(build.manner.flex + 0.3F, 1.0F);
        p[neck_yaw] += 0.3F * way;
        p[head_yaw] += 0.2F * way;
    }
    return p;
}

}  // namespace veld::motions
