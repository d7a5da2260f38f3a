// The ways of dying. Each ends with the body, the head and the tail on the ground.
#include "anatomy/gestures.h"

namespace veld::motions {
namespace {

using namespace channel;

/// How far each stage of a death has gone, 0 to 1.
struct Throes {
    float reel;
    float buckle;
    float fall;
    float rebound;
    float limp;
};

/// `side` is 1 for its right, and -1 for its left.
void fall_on_side(const Carriage& build, Posture& p, const Throes& now, float side, const Depths& depths) {
    p[roll] = side * (0.95F * quarter_turn * now.fall + 0.1F * now.rebound);
    p[sway] = -0.35F * side * now.fall;
    p[droop] = side * now.limp;
    p[arch] = 0.3F * std::min(build.manner.flex, 1.0F) * now.limp;
    // On one side it lies stretched out with its head thrown back, and on the other drawn together.
    const bool stretched = side > 0;
    p[tuck] = stretched ? 0.22F * now.limp : 0.4F * p[carry] * (1 - 0.55F * now.limp);
    p[fore_reach] = (stretched ? 0.3F : -0.15F) * now.limp;
    p[hind_reach] = (stretched ? -0.35F : -0.05F) * now.limp;
    p[neck_pitch] += ((stretched ? 0.55F : 0.1F) - build.neck_elevation) * 0.7F * now.limp;
    p[head_pitch] = (stretched ? 0.35F : 0) * now.limp;
    p[head_roll] = p[roll] * (build.manner.antlered ? -0.62F : 0);
    if (build.manner.has_trunk) p[head_roll] = -0.2F * p[roll];
    // A trunk falls behind the tusks.
    p[trunk_curl] = -1.2F * now.buckle;
    p[neck_yaw] = side * (0.3F * now.fall + mix(0.3F, -1.1F, depths.head) * now.limp);
    p[head_yaw] = (-0.25F * side - p[neck_yaw]) * now.limp;
    p[tail_0] = side * mix(0.3F, -0.8F, depths.tail) * now.limp;
    // A flat tail twists, and falls on its face. A hen's is upright, and so lies flat as it is.
    if (build.style.perches && build.tail_elevation < 0.5F) p[tail_roll] = -0.85F * p[roll] * now.limp;
}

/// A person falls on its back, and its wings and its tail fall open on the ground.
void fall_backward(Posture& p, const Throes& now, float phase, const Depths& depths) {
    p[pitch] = quarter_turn * now.fall - 0.2F * now.reel - 0.06F * now.rebound;
    p[surge] = -0.5F * now.fall;
    p[tuck] = 0.35F * p[carry] * (1 - now.limp);
    p[arm_left] = p[arm_right] = 0.5F * bump(phase, 0, 0.25F, 0.55F) - 0.2F * now.limp;
    p[head_yaw] = 0.6F * now.limp;
    p[head_pitch] = mix(-0.7F, 0.2F, depths.head) * now.limp;
    p[wing_fold] *= 1 - ramp(phase, 0.2F, 0.55F);
    p[wing_sweep] = -0.35F * now.fall;
    p[hind_reach] = -0.25F * now.limp;
    p[tail_lift] = 0;
    p[tail_0] = mix(1.9F, 1.2F, depths.tail) * ramp(phase, 0.2F, 0.55F);
}

/// A frog, a reptile or a fish turns belly up, and an insect draws in its legs.
void turn_over(const Carriage& build, Posture& p, const Throes& now, float phase, const Depths& depths) {
    p[roll] = (build.style.swims ? 0.55F : 1) * half_turn * ramp(phase, 0.15F, 0.9F);
    p[tuck] = build.style.stiff ? 0 : 0.3F * p[carry];
    // Stiff legs go with the body at once, or they would be pushed up through it.
    if (build.style.stiff) p[carry] = ramp(phase, 0, 0.15F);
    p[neck_pitch] -= build.neck_elevation * now.limp;
    p[head_pitch] = -p[neck_pitch] / 2;
    if (build.leg_count == 4) {
        p[neck_pitch] += 0.6F * depths.head * now.limp;
        p[tail_lift] = (0.08F - build.tail_elevation - build.manner.tail_bend / 2) * now.fall;
        p[tail_curl] = build.manner.tail_bend * now.fall;
    }
    p[wing_sweep] = build.style.swims ? 1.1F * now.buckle : 0;
    p[tail_0] = p[tail_1] = 0.35F * wave(3 * phase) * (1 - ramp(phase, 0, 0.9F));
}

}  // namespace

Posture dying_posture(const Carriage& build, Clip clip, float phase, const Depths& depths) {
    // In a collapse its legs fold first, and it rolls over from there.
    const bool folds = clip == Clip::collapse;
    const float topples = folds ? 0.45F : 0.2F;
    const float lands = folds ? 0.8F : 0.68F;
    const Throes now{.reel = folds ? 0 : bump(phase, 0, 0.14F, 0.4F),
                     .buckle = ramp(phase, 0.05F, 0.4F),
                     .fall = square(saturate((phase - topples) / (lands - topples))),
                     .rebound = bump(phase, lands, lands + 0.07F, 0.97F),
                     .limp = ramp(phase, lands - 0.18F, 0.97F)};
    Posture p{};
    const float drop = 1.1F * depths.body * std::max(build.pivot.y / build.size, 0.0F);
    // One that topples swings down on legs that hardly bend.
    const float swung = mix(1 - wave(now.fall / 4 + 0.25F), now.fall, 0.7F);
    const bool sprawls = build.manner.sprawl > 0.5F;
    p[lift] = -drop * (folds || sprawls ? mix((folds ? 0.78F : 0.37F) * now.buckle, 1.0F, now.fall)
                                        : mix(0.14F * now.buckle, 1.0F, swung));
    p[carry] = ramp(phase, topples + 0.1F, lands + (folds ? 0.05F : -0.08F));
    p[tail_lift] = std::min(tail_toward(build, -0.3F, now.buckle), 0.0F);
    p[lying] = now.buckle;
    p[eyes_shut] = now.limp;
    p[wing_fold] = build.leg_count == 0 ? 0 : 1;
    p[jaw] = 0.35F * now.reel + 0.15F * now.limp;
    p[ear_left] = p[ear_right] = 0.6F * now.buckle + 0.8F * now.limp;
    p[neck_pitch] = 0.25F * now.reel;
    if (folds) {
        p[pitch] = -0.3F * bump(phase, 0, 0.25F, 0.55F);
        p[neck_pitch] += 0.25F * now.buckle * (1 - now.limp) - p[pitch];
        // A hanging tail is thrown out, and does not hold the rump up.
        p[tail_lift] += std::max(-0.35F - build.tail_elevation, 0.0F) * now.buckle * (1 - now.limp);
        p[kneel] = ramp(phase, 0, 0.25F) * (1 - p[carry]);
        p[squat] = ramp(phase, 0.2F, 0.45F) * (1 - p[carry]);
    }
    if (build.style.upright) {
        fall_backward(p, now, phase, depths);
    } else if (build.style.paired_wings && build.leg_count == 0) {
        // It shuts its wings over its back, and falls over.
        p[wing_flap] = p[wing_rear] = 1.5F * now.buckle;
        p[roll] = quarter_turn * now.fall;
    } else if (build.style.swims || build.style.stiff || build.manner.sprawl > 0.5F) {
        turn_over(build, p, now, phase, depths);
    } else {
        fall_on_side(build, p, now, folds ? -1 : 1, depths);
    }
    return p;
}

}  // namespace veld::motions
