// Sitting, resting and sleeping, and the ways down to the ground and up again.
#include "anatomy/gestures.h"

namespace veld::motions {
namespace {

using namespace channel;

/// In the build's size: lower than any body can lie.
constexpr float deepest_lie = 0.95F;
/// Radians by which its rump may lie lower than its chest.
constexpr float steepest_lie = 0.22F;

/// Lets its tail down `share` of the way, as far as the ground allows.
void lay_tail(const Carriage& build, Posture& p, float depth, float share) {
    if (build.leg_count != 4 || build.style.hops) {
        p[tail_lift] = share * 0.6F * (1 - depth);
        return;
    }
    // Its root goes down, and its end lies level, or hangs if the tail is too short for that.
    const float root = mix(0.35F, -1.2F, depth);
    const float bend = build.manner.tail_bend;
    p[tail_lift] = share * (root - build.tail_elevation - bend / 2 + p[pitch] + p[arch] / 2);
    p[tail_curl] = share * (bend - mix(0.6F, 0.15F, ramp(depth, 0.85F, 1)) * std::min(root, 0.0F));
}

/// A person sits with the legs out in front.
Posture huddling(float phase, float depth, bool asleep) {
    Posture p = stirring(phase, 1, 0);
    p[lift] -= deepest_lie * depth;
    p[carry] = 1;
    p[tuck] = 0.2F;
    p[hind_reach] = asleep ? 1.95F : 1.7F;
    p[lying] = 1;
    p[pitch] = asleep ? -0.35F : -0.1F;
    p[head_pitch] = asleep ? -0.5F + 0.06F * wave(phase) : 0.1F;
    p[head_yaw] = asleep ? 0 : 0.4F * wave(phase);
    p[tail_lift] = 0.5F;
    p[arm_left] = p[arm_right] = 0.55F;
    p[elbows] = 0.55F;
    p[eyes_shut] = asleep ? 1 : 0;
    return p;
}

Posture sitting(const Carriage& build, float phase, const Depths& depths) {
    Posture p = stirring(phase, 2, 0.15F);
    // It turns about its shoulders, which stay over its paws.
    const float tilt = 1.05F * depths.body;
    p[arch] = 0.35F * depths.body;
    p[pitch] = tilt;
    const Float3 shoulders = rotated(attitude(0, tilt - p[arch] / 2), {0, 0, build.wheelbase});
    p[lift] -= shoulders.y + 0.02F;
    p[surge] = build.wheelbase - shoulders.z - 0.06F;
    p[squat] = 1;
    p[neck_pitch] = -0.45F * tilt;
    p[head_pitch] = -0.55F * tilt + p[arch] / 2;
    p[neck_yaw] = 0.1F * glance(build, phase + 0.1F);
    p[head_yaw] = 0.15F * glance(build, phase + 0.13F);
    lay_tail(build, p, depths.tail, 1);
    p[tail_1] = 0.35F + 0.2F * wave(2 * phase);
    return p;
}

/// On its breastbone with its head up. `fore` and `hind` are how far each end has gone down.
Posture couched(const Carriage& build, Posture p, float fore, float hind, const Depths& depths) {
    const float drop = deepest_lie * depths.body;
    const float down = (fore + hind) / 2;
    p[lift] -= drop * down;
    if (build.wheelbase > 0) p[pitch] = std::clamp(drop * (hind - fore) / (2 * build.wheelbase), -0.7F, 0.7F);
    const float tilt = steepest_lie * depths.rump * hind * fore;
    p[pitch] += tilt;
    p[lift] -= 0.45F * tilt * build.wheelbase;
    p[kneel] = ramp(fore, 0, 0.6F);
    // Legs that lie out ahead bear it until it is nearly down.
    p[squat] = build.manner.flex == 0 ? ramp(hind, 0.4F, 1) : ramp(hind, 0, 0.7F);
    p[lying] = down;
    p[neck_pitch] += 0.12F * down - 0.5F * p[pitch];
    p[head_pitch] -= 0.12F * down + 0.4F * p[pitch];
    // The tail is clear of the ground before the rump gets there.
    lay_tail(build, p, depths.tail, ramp(hind, 0, 0.8F));
    return p;
}

Posture resting(const Carriage& build, float phase, const Depths& depths) {
    Posture p = couched(build, stirring(phase, 2, 0), 1, 1, depths);
    perch(build, p, 0.04F);
    p[neck_yaw] = 0.15F * glance(build, phase);
    p[head_yaw] = 0.25F * glance(build, phase);
    p[tail_1] = build.style.perches ? 0 : 0.4F * pulse(phase, 0.5F, 0.1F);
    // A grazer chews the cud.
    if (build.manner.hoofed) p[jaw] = 0.1F - 0.1F * wave(7 * phase + 0.25F);
    // A crocodile basks with its mouth open.
    if (build.manner.sprawl > 0.5F && build.manner.tears) p[jaw] = 0.45F + 0.04F * wave(phase);
    return p;
}

Posture sleeping(const Carriage& build, float phase, const Depths& depths) {
    Posture p = couched(build, stirring(phase, 1, 0), 1, 1, depths);
    p[eyes_shut] = 1;
    // It breathes deeply.
    p[lift] += 0.01F * (1 + wave(phase));
    p[head_roll] = 0.07F * wave(phase - 0.1F);
    p[ear_left] = 0.4F * p[ear_left] + 0.35F;
    p[ear_right] = 0.35F;
    if (build.style.perches) {
        // It turns its head back, and buries its beak in its feathers.
        p[neck_pitch] = 0.6F * (1.3F - build.neck_elevation) + 0.06F * wave(phase);
        p[neck_yaw] = -1.25F;
        p[head_yaw] = -0.9F;
        p[head_pitch] = -0.4F - p[neck_pitch];
        return p;
    }
    // A supple beast curls up, nose to tail. A hoofed one rests its muzzle on the ground beside it, and a
    // stiff one its chin before it.
    const Manner& manner = build.manner;
    const float curl =
        build.style.hops || manner.woolly ? 0 : std::min(manner.flex, 1.0F) * (1 - 0.7F * manner.sprawl);
    const float tall = manner.hoofed && !manner.woolly ? ramp(build.neck_elevation, 0.4F, 0.9F) : 0;
    p[bend] = -1.15F * curl;
    // One that sits upright on its haunches sinks on to its chest.
    if (build.style.hops) p[pitch] = -0.25F * manner.sprawl;
    p[neck_yaw] = -0.15F - 0.75F * std::sqrt(curl) - 0.3F * tall;
    p[head_yaw] = -0.1F - 0.45F * curl - 0.5F * tall;
    p[neck_pitch] = mix(0.3F, std::max(-0.75F - build.neck_elevation, mix(-1.4F, -1.05F, tall)), depths.head);
    p[head_pitch] = mix(-0.4F, -0.95F, tall) * (1 - manner.sprawl) - build.head_elevation - p[neck_pitch] -
                    steepest_lie * depths.rump;
    // An elephant rests its head on its tusks, with its ears clear of the ground.
    if (manner.has_trunk) {
        const float raised = std::max(-0.3F - p[neck_pitch], 0.0F);
        p[neck_pitch] += raised;
        p[head_pitch] -= raised;
    }
    // A giraffe dozes with its neck up.
    if (manner.long_necked) {
        p[neck_yaw] = -0.3F;
        p[neck_pitch] = -0.2F;
        p[head_pitch] = -0.45F;
    }
    // A tail that would not reach the ground is wound less.
    const float wound = curl * (1 - 0.6F * ramp(depths.tail, 0.6F, 1));
    p[tail_curl] -= 0.6F * wound;
    p[tail_0] = -0.3F * (curl + manner.sprawl) - 0.45F * wound;
    p[tail_1] = -0.2F - 0.7F * wound - 0.4F * manner.sprawl - 0.15F * pulse(phase, 0.5F, 0.08F);
    return p;
}

/// A hoofed beast drops to its knees first, and one with paws sits first. It gets up the same way backward,
/// but for a horse, which sits up first.
Posture lying_down(const Carriage& build, float phase, bool knees_first, const Depths& depths) {
    const float first = 0.5F * ramp(phase, 0, 0.42F) + 0.5F * ramp(phase, 0.5F, 1);
    const float second = ramp(phase, 0.35F, 0.92F);
    const Posture still = stirring(0, 0, 0);
    return knees_first ? couched(build, still, first, second, depths)
                       : couched(build, still, second, ramp(phase, 0, 0.6F), depths);
}

}  // namespace

Posture lying_posture(const Carriage& build, Clip clip, float phase, const Depths& depths) {
    if (build.style.upright) return huddling(phase, depths.body, clip == Clip::sleep);
    switch (clip) {
        case Clip::sit: return sitting(build, phase, depths);
        case Clip::sleep: return sleeping(build, phase, depths);
        case Clip::lie_down: return lying_down(build, phase, build.manner.hoofed, depths);
        case Clip::get_up: return lying_down(build, 1 - phase, build.manner.cloven, depths);
        default: return resting(build, phase, depths);
    }
}

FoldedLeg folded_leg(const Manner& manner, const std::array<float, 3>& lengths, float height, float knee_way,
                     bool fore) {
    const auto run = [](float bone, float drop) {
        return std::sqrt(std::max(square(bone) - square(drop), 0.0F));
    };
    // A leg like a pillar cannot fold double, so it lies out ahead.
    if (manner.flex == 0 && !fore) {
        const float slant = std::min(height / (lengths[0] + lengths[1] + 0.3F * lengths[2]), 0.88F);
        const float level = run(1, slant);
        const float ankle = 0.7F * level * (lengths[0] + lengths[1]);
        return {level * lengths[0], slant * lengths[0], ankle, ankle + 0.9F * lengths[2]};
    }
    // An elbow rests on the ground, and a knee lies against the flank. Neither bone comes quite upright,
    // where the least change of height would throw the foot a long way.
    FoldedLeg leg{.knee_drop = std::min((knee_way > 0 ? 0.5F : 0.85F) * height, 0.88F * lengths[0])};
    leg.knee = knee_way * run(lengths[0], leg.knee_drop);
    leg.ankle = leg.knee - knee_way * run(lengths[1], std::min(height - leg.knee_drop, 0.88F * lengths[1]));
    // A short hind leg is drawn forward under the belly.
    if (knee_way > 0) leg.ankle = std::max(leg.ankle, 0.12F * lengths[1]);
    leg.toe = leg.ankle + (fore && manner.hoofed ? -lengths[2] : lengths[2]);
    return leg;
}

}  // namespace veld::motions
