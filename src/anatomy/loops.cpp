// The loops of an animal that stays in one place. Each drive is a whole number of waves or a pulse, so that
// the end meets the start.
#include "anatomy/gestures.h"

namespace veld::motions {
namespace {

using namespace channel;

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
    p[trunk_curl] = 0.25F * wave(phase + 0.4F);
    perch(build, p, 0.3F);
    return p;
}

/// It lowers its neck, and if that is too short it bends its forelegs as well.
void stoop(const Carriage& build, Posture& p, float head, float depth) {
    const float reach = std::min(1.0F, 1.4F * depth);
    const float bow = ramp(depth, 0.7F, 1);
    // A giraffe spreads its forelegs, and tips its whole body.
    p[splay] = build.manner.long_necked ? 1 : 0;
    const float tipped = 0.2F * bow + 0.3F * p[splay] * reach;
    p[pitch] = -0.14F * reach - tipped;
    p[lift] -= 0.05F * reach + tipped * build.wheelbase;
    hold_head(build, p, -1.1F * reach, head, std::min(1.0F, 1.5F * reach));
}

/// An elephant feels about on the ground, and curls its trunk up to its mouth. To drink, it holds its trunk
/// still, and then throws its head back.
Posture trunk_feeding(float phase, bool drinks) {
    Posture p = stirring(phase, 2, 0.7F);
    const float raised = ramp(phase, 0.45F, 0.65F) - ramp(phase, 0.8F, 1);
    p[neck_pitch] = -0.2F * (1 - raised);
    p[head_pitch] = (drinks ? 0.4F : 0.15F) * raised;
    p[trunk_curl] = drinks ? mix(0.25F, -3.0F, raised) : mix(0.3F * wave(3 * phase), -3.0F, raised);
    p[jaw] = 0.3F * bump(phase, 0.55F, 0.7F, 0.85F);
    return p;
}

Posture grazing(const Carriage& build, float phase, float depth) {
    if (build.manner.has_trunk) return trunk_feeding(phase, false);
    Posture p = stirring(phase, 2, 0.7F);
    stoop(build, p, -1.15F, depth);
    const float tug = pulse(phase, 0.15F, 0.05F) + pulse(phase, 0.42F, 0.05F) + pulse(phase, 0.8F, 0.05F);
    p[neck_pitch] += 0.06F * tug;
    p[head_pitch] += 0.1F * tug;
    p[neck_yaw] = 0.1F * wave(phase);
    p[jaw] = 0.07F + 0.07F * wave(11 * phase);
    return p;
}

/// A beast holds still and laps or sucks. A bird dips its beak, and tips its head back to swallow.
Posture drinking(const Carriage& build, float phase, float depth) {
    if (build.manner.has_trunk) return trunk_feeding(phase, true);
    Posture p = stirring(phase, 2, 0.25F);
    if (build.style.perches) {
        const float down = 1 - ramp(phase, 0.35F, 0.5F) + ramp(phase, 0.85F, 1);
        p[pitch] = mix(0.3F, -0.85F * depth, down);
        p[lift] -= 0.25F * depth * down;
        hold_head(build, p, -1.1F, -1.0F, depth * down);
        p[head_pitch] += 0.7F * (1 - down);
        p[jaw] = (1 - down) * (0.12F + 0.12F * wave(12 * phase));
        return p;
    }
    stoop(build, p, -0.85F, depth);
    const float lap = wave((build.manner.hoofed ? 4.0F : 10.0F) * phase);
    p[jaw] = (build.manner.hoofed ? 0.02F : 0.11F) * (1 + lap);
    p[head_pitch] += 0.02F * lap;
    p[ear_left] = p[ear_right] = 0.35F + 0.08F * lap;
    return p;
}

/// It bites into a carcass, braces and wrenches, and lifts its head to gulp.
Posture tearing(const Carriage& build, float phase, float depth) {
    Posture p = stirring(phase, 3, 0.4F);
    const float pull = ramp(phase, 0.22F, 0.42F) - ramp(phase, 0.5F, 0.58F);
    const float gulp = ramp(phase, 0.5F, 0.6F) - ramp(phase, 0.85F, 1);
    const float wrench = wave(7 * phase) * bump(phase, 0.2F, 0.35F, 0.55F);
    const float gape = bump(phase, 0, 0.1F, 0.2F);
    const float down = depth * (1 - 0.12F * pull - 0.25F * gape - 0.62F * gulp);
    if (build.style.perches) {
        p[pitch] = -0.85F * down;
        p[lift] -= 0.25F * down;
        hold_head(build, p, -1.1F, -1.2F, down);
    } else {
        stoop(build, p, mix(-0.8F, -0.25F, gulp), down);
        p[lift] -= 0.06F * pull;
    }
    p[surge] = -0.13F * pull;
    // A crocodile cannot chew. It thrashes, and throws its head back to swallow.
    const float sprawl = build.manner.sprawl;
    p[head_roll] = 0.4F * wrench;
    p[neck_yaw] = (0.16F + 0.3F * sprawl) * wrench;
    p[neck_pitch] += 0.5F * sprawl * gulp;
    p[head_pitch] += 0.2F * sprawl * gulp;
    p[tail_0] -= 0.4F * sprawl * wrench;
    p[jaw] = 0.55F * gape + gulp * (0.2F + 0.2F * wave(8 * phase));
    p[ear_left] = p[ear_right] = 0.3F + 0.4F * pull;
    return p;
}

/// A dog howls at the sky, a cat or a bear roars, and a grazer stretches out its neck and bellows.
Posture calling(const Carriage& build, float phase) {
    Posture p = stirring(phase, 1, 0.2F);
    const float cry = ramp(phase, 0.05F, 0.22F) - ramp(phase, 0.78F, 0.97F);
    const bool howls = build.manner.howls || build.style.perches;
    const bool roars = !howls && !build.manner.hoofed && !build.style.hops;
    const float raised = build.style.hops || build.manner.sprawl > 0 ? 0.3F * cry : cry;
    perch(build, p, 0.3F + 0.25F * cry);
    p[neck_pitch] += raised * std::clamp((howls ? 1.05F : 0.6F) - build.neck_elevation, -0.25F, 0.4F);
    p[head_pitch] += raised * ((howls ? 0.85F : 0.3F) - build.head_elevation) - p[neck_pitch] * cry;
    p[jaw] = ramp(phase, 0.15F, 0.28F) * (1 - ramp(phase, 0.7F, 0.85F)) *
             ((roars ? 0.85F : 0.4F) + 0.05F * wave(9 * phase));
    p[surge] = 0.03F * cry;
    p[trunk_curl] = 2.9F * cry;
    p[ear_left] = p[ear_right] = 0.5F * cry;
    return p;
}

/// A shudder runs from its head to its tail.
Posture shaking(const Carriage& build, float phase) {
    Posture p = stirring(0, 0, 0);
    const float front = bump(phase, 0, 0.25F, 0.7F);
    const float back = bump(phase, 0.25F, 0.6F, 1);
    const float beat = wave(5 * phase);
    perch(build, p, 0.3F);
    p[neck_pitch] -= 0.3F * bump(phase, 0, 0.3F, 1);
    p[head_roll] = 0.6F * front * beat;
    p[head_yaw] = 0.2F * front * wave(5 * phase + 0.15F);
    p[ear_left] = 0.7F * front * beat;
    p[ear_right] = -p[ear_left];
    p[roll] = (0.05F + 0.17F * build.manner.flex) * back * beat;
    p[bend] = 0.25F * build.manner.flex * back * wave(5 * phase - 0.25F);
    p[lift] -= 0.03F * back;
    if (build.style.perches) {
        const float open = ramp(phase, 0, 0.36F) - ramp(phase, 0.64F, 1);
        p[wing_fold] = 1 - 0.85F * open;
        p[wing_flap] = ramp(open, 0, 0.4F) * (0.85F + 0.35F * beat);
    }
    p[tail_0] = 0.4F * back * wave(5 * phase - 0.2F);
    p[tail_1] = 0.4F * back * wave(5 * phase - 0.4F);
    return p;
}

/// A beast nibbles or licks a raised foreleg, and a bird preens its shoulder.
Posture grooming(const Carriage& build, float phase, float depth) {
    Posture p = stirring(0, 0, 0);
    const float down = ramp(phase, 0, 0.25F) - ramp(phase, 0.75F, 1);
    const float nibble = wave(7 * phase) * down;
    perch(build, p, 0.3F + 0.25F * down);
    if (build.style.perches || build.style.hops) {
        // A bird draws its neck back, so that its beak comes down on the wing.
        p[neck_pitch] += (build.style.hops ? -0.2F : 0.6F * (1.3F - build.neck_elevation)) * down;
        p[head_pitch] = mix(p[head_pitch], -0.85F - p[neck_pitch], down);
        p[neck_yaw] = (build.style.hops ? -0.7F : -1.35F) * down;
        p[head_yaw] = (build.style.hops ? -0.5F : -1.1F) * down;
    } else {
        const bool hoofed = build.manner.hoofed;
        p[pitch] = hoofed ? -0.06F * down : 0;
        p[lift] += p[pitch] * build.wheelbase;
        hold_head(build, p, hoofed ? -0.1F : 0.05F, hoofed ? -1.55F : -1.1F, depth * down);
        p[neck_yaw] = -0.2F * down;
        p[sway] = 0.05F * down;
        p[paw] = ramp(down, 0, 0.9F);
        p[tuck] = 0.12F * down;
        p[fore_reach] = 0.5F * down;
    }
    p[head_pitch] += 0.12F * nibble;
    p[jaw] = 0.07F * (down + nibble);
    p[tail_0] = 0.4F * down * wave(3 * phase);
    p[tail_1] = 0.4F * down * wave(3 * phase - 0.15F);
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
    p[neck_pitch] = build.style.upright ? 0 : 0.3F + 0.2F * build.manner.sprawl;
    p[head_pitch] = -0.6F * p[neck_pitch];
    p[head_yaw] = 0.25F * (pulse(phase, 0.3F, 0.16F) - pulse(phase, 0.75F, 0.16F));
    p[ear_left] = 0.5F * p[ear_left] - 0.3F;
    p[ear_right] = 0.5F * p[ear_right] - 0.3F;
    p[tail_lift] = build.style.perches ? 0 : 0.35F * (1 - build.manner.sprawl);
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
        hold_head(build, p, 0.05F, build.head_elevation,
                  depth * (build.style.perches || build.manner.long_necked ? 0.4F : 0.85F));
    }
    p[neck_yaw] = 0.05F * wave(phase + 0.2F);
    p[ear_left] = 0.4F * p[ear_left] + 0.25F;
    p[ear_right] = 0.4F * p[ear_right] + 0.25F;
    p[tail_lift] = tail_toward(build, -0.6F, 1);
    p[trunk_curl] = -1.5F;
    p[tail_1] += 0.3F * pulse(phase, 0.5F, 0.07F);
    p[arm_left] = p[arm_right] = 0.5F;
    p[elbows] = 1;
    return p;
}

}  // namespace

Posture standing_posture(const Carriage& build, Clip clip, float phase, float depth) {
    switch (clip) {
        case Clip::graze: return grazing(build, phase, depth);
        case Clip::peck: return pecking(build, phase, depth);
        case Clip::drink: return drinking(build, phase, depth);
        case Clip::eat: return tearing(build, phase, depth);
        case Clip::call: return calling(build, phase);
        case Clip::alert: return watching(build, phase);
        case Clip::crouch: return crouching(build, phase, depth);
        case Clip::shake: return shaking(build, phase);
        case Clip::groom: return grooming(build, phase, depth);
        default: return idling(build, phase);
    }
}

}  // namespace veld::motions
