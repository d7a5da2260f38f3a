// Attacks and flinches. They begin and end at nothing, so they can be added to any loop.
#include "anatomy/gestures.h"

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
    const bool rears = build.leg_count == 4 && build.manner.sprawl < 0.5F;
    const float rise = rears ? ramp(before, 0.45F, 0.95F) * (1 - ramp(after, 0, 0.3F)) : 0;
    p[surge] = -0.13F * coil + 0.2F * lunge;
    p[lift] = -0.1F * coil + 0.06F * rise - 0.06F * lunge;
    p[pitch] = -0.05F * coil + 0.2F * rise;
    p[rear] = rise;
    p[tuck] = 0.3F * rise;
    // A bird bows from the hips, and so bends its neck less.
    const float bow = build.style.perches ? 0.35F * lunge : 0;
    p[pitch] -= bow;
    const float reach = std::min(0.0F, 0.15F + 1.5F * bow - build.neck_elevation) * lunge - 0.15F * rise;
    p[neck_pitch] = reach + 0.12F * coil;
    p[head_pitch] = 0.4F * gape - reach - 0.2F * coil - 0.15F * lunge;
    p[jaw] = widest_gape * gape;
    p[head_roll] = 0.5F * wrench;
    p[head_yaw] = 0.22F * wrench;
    p[neck_yaw] = 0.2F * wrench;
    p[yaw] = -0.05F * wrench;
    p[ear_left] = p[ear_right] = 0.8F * std::max(coil, lunge);
    p[tail_lift] = build.style.swims || build.style.perches ? 0 : 0.45F * lunge * (1 - build.manner.sprawl);
    p[tail_0] = -0.25F * wrench;
    if (build.style.swims) {
        p[head_pitch] = 0.25F * gape;
        p[jaw] *= 0.75F;
        p[head_roll] = 0;
        p[roll] = 0.3F * wrench;
    }
    return p;
}

/// It drops its head, drives forward and tosses.
Posture butting(const Carriage& build, float before, float after) {
    Posture p{};
    const float lowered = bump(before, 0, 0.6F, 1.1F) * (1 - ramp(after, 0, 0.1F));
    const float drive = ramp(before, 0.5F, 1) * (1 - ramp(after, 0.3F, 1));
    const float toss = ramp(before, 0.65F, 1) * (1 - ramp(after, 0.2F, 1));
    p[surge] = -0.1F * bump(before, 0, 0.4F, 0.85F) + 0.22F * drive;
    p[lift] = -0.06F * lowered;
    p[pitch] = -0.06F * lowered + 0.04F * toss;
    p[neck_pitch] = 0.15F * toss - std::clamp(build.neck_elevation, 0.1F, 0.8F) * lowered;
    p[head_pitch] = 0.3F * toss - 0.15F * lowered;
    p[head_roll] = 0.3F * toss;
    p[trunk_curl] = 2 * toss - 1.5F * lowered;
    p[ear_left] = p[ear_right] = 0.8F * std::max(lowered, toss);
    return p;
}

/// It rears, and strikes with its forefeet.
Posture rearing(const Carriage& build, float before, float after) {
    Posture p{};
    const float up = ramp(before, 0, 0.8F) * (1 - ramp(after, 0.15F, 1));
    const float strike = ramp(before, 0.65F, 1) * (1 - ramp(after, 0.1F, 0.6F));
    p[pitch] = 0.55F * up;
    p[lift] = up * (0.52F * build.wheelbase - 0.07F);
    p[rear] = ramp(up, 0, 0.3F);
    p[tuck] = 0.55F * up * (1 - strike);
    p[fore_reach] = 0.35F * up + 0.35F * strike;
    p[neck_pitch] = -0.2F * up;
    p[head_pitch] = -0.25F * up;
    p[ear_left] = p[ear_right] = up;
    p[tail_lift] = 0.6F * up;
    return p;
}

/// It gathers itself, springs with its forepaws out, and bites as it comes down.
Posture pouncing(const Carriage& build, float phase, float contact, float before, float after) {
    Posture p{};
    const float leaves = 0.45F * contact;
    const float lands = mix(contact, 1.0F, 0.5F);
    const float gather = bump(before, 0, 0.36F, 0.65F);
    const float flight = saturate((phase - leaves) / (lands - leaves));
    const float air = 4 * flight * (1 - flight);
    const float pinned = bump(after, 0.2F, 0.6F, 1);
    p[lift] = -0.16F * gather - 0.1F * pinned;
    p[leap_up] = build.manner.pounce * air;
    p[surge] = 0.25F * ramp(flight, 0, 1) * (1 - ramp(after, 0.55F, 1)) - 0.08F * gather;
    p[pitch] = 0.9F * air * (0.5F - flight) - 0.1F * pinned;
    p[arch] = 0.3F * gather - 0.25F * air;
    p[rear] = p[buck] = ramp(air, 0, 0.45F);
    p[tuck] = 0.15F * air;
    p[fore_reach] = 0.95F * air;
    p[hind_reach] = -0.7F * air;
    const float gape = bump(before, 0.3F, 0.8F, 1);
    p[neck_pitch] = -0.6F * std::max(build.neck_elevation, 0.0F) * std::max(air, pinned);
    p[head_pitch] = 0.3F * gape - 0.5F * p[neck_pitch];
    p[head_roll] = 0.35F * wave(2.5F * after) * pinned;
    p[jaw] = widest_gape * gape;
    p[ear_left] = p[ear_right] = 0.8F * std::max(air, pinned);
    p[tail_lift] = tail_toward(build, 0, air);
    return p;
}

/// It throws its weight forward, and lashes out with both hind feet.
Posture kicking(const Carriage& build, float phase) {
    Posture p{};
    const float up = bump(phase, 0, 0.45F, 1);
    const float lash = bump(phase, 0.3F, 0.5F, 0.8F);
    p[pitch] = -0.3F * up;
    p[lift] = up * (0.3F * build.wheelbase - 0.04F);
    p[arch] = 0.3F * up - 0.25F * lash;
    p[buck] = ramp(up, 0, 0.3F);
    p[hind_tuck] = 0.55F * up * (1 - lash);
    p[hind_reach] = -0.68F * lash;
    p[head_pitch] = 0.2F * up;
    p[ear_left] = p[ear_right] = up;
    p[tail_lift] = 0.8F * up;
    return p;
}

Posture startled(const Carriage& build, float phase) {
    Posture p{};
    const float jolt = bump(phase, 0, 0.2F, 1);
    const float shudder = wave(2 * phase) * jolt;
    p[lift] = -0.11F * jolt;
    p[surge] = -0.14F * jolt;
    p[sway] = 0.04F * shudder;
    p[roll] = 0.09F * shudder;
    p[pitch] = (build.style.upright ? 0.25F : 0.07F) * jolt;
    const float toss = build.style.swims || build.style.stiff ? 0 : jolt;
    p[neck_pitch] = 0.3F * toss;
    p[head_pitch] = 0.12F * toss;
    p[head_yaw] = 0.25F * shudder;
    p[jaw] = build.manner.hoofed ? 0 : 0.35F * jolt;
    p[ear_left] = p[ear_right] = 0.9F * jolt;
    p[tail_0] = 0.4F * shudder;
    p[tail_1] = 0.5F * shudder;
    p[wing_fold] = build.style.perches ? 0 : -0.6F * jolt;
    p[wing_flap] = 0.6F * toss;
    p[arm_left] = p[arm_right] = 0.8F * jolt;
    p[elbows] = jolt;
    return p;
}

}  // namespace

Posture fighting_posture(const Carriage& build, Clip clip, float phase, float contact) {
    if (clip == Clip::startle) return startled(build, phase);
    if (clip == Clip::kick) return kicking(build, phase);
    // A hawk's blow lands at once, in its stoop. On the ground it takes a moment to bow.
    contact = std::clamp(contact, build.style.perches ? 0.28F : 0.01F, 0.99F);
    const float before = saturate(phase / contact);
    const float after = saturate((phase - contact) / (1 - contact));
    if (clip == Clip::pounce) return pouncing(build, phase, contact, before, after);
    if (build.leg_count != 4) return biting(build, before, after);
    if (build.manner.has_trunk || (build.manner.hoofed && build.manner.crowned))
        return butting(build, before, after);
    return build.manner.hoofed ? rearing(build, before, after) : biting(build, before, after);
}

}  // namespace veld::motions
