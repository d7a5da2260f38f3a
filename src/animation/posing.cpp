// From a posture and its toeholds to joints.
#include "animation/clip_set.h"

namespace veld::motions {
namespace {

using namespace channel;

/// Turns the left one of a pair, or mirrors the turn for the right.
Quaternion for_side(Quaternion turn, std::size_t index) {
    return index % 2 == 0 ? turn : Quaternion{turn.x, -turn.y, -turn.z, turn.w};
}

void pose_wings(const ClipSet& clip_set, const Posture& p, std::span<Transform> joints) {
    const Build& build = clip_set.build;
    const std::vector<RigLimb>& wings = clip_set.rig.wings;
    const float fold = build.style.swims ? 0 : saturate(p[wing_fold]);
    // Pointing back, with its upper face outward.
    const Quaternion folded = build.style.glides ? attitude(1.62F, -1.15F, -0.06F) : attitude(1.2F, 0);
    for (std::size_t i = 0; i < wings.size(); ++i) {
        const float flap = i < 2 || !build.style.paired_wings ? p[wing_flap] : p[wing_rear];
        const Quaternion spread = turn_about({0, 0, 1}, flap) * turn_about({0, 1, 0}, p[wing_sweep]);
        turn_joint(build, wings[i].root, for_side(fold > 0 ? blend(spread, folded, fold) : spread, i),
                   joints);
        const Quaternion tip =
            attitude(std::max(p[wing_sweep], 0.0F) * (1 - fold), 0, p[wing_tip] * (1 - fold));
        turn_joint(build, wings[i].tip, for_side(tip, i), joints);
        // The long feathers close over each other.
        if (wings[i].tip != no_joint) joints[at(wings[i].tip)].scale *= 1 - 0.5F * fold;
    }
}

/// The sines and cosines of half of four angles.
struct Halves {
    Lanes sines;
    Lanes cosines;

    Halves(float a, float b, float c, float d) {
        const Lanes half = held(Lanes(Lanes::Values{a, b, c, d}) * 0.5F, -quarter_turn, quarter_turn);
        sines = near_sine(half);
        cosines = near_sine(quarter_turn - most(half, 0 - half));
    }

    [[nodiscard]] Quaternion about(Float3 axis, std::size_t i) const {
        return {axis.x * sines.of[i], axis.y * sines.of[i], axis.z * sines.of[i], cosines.of[i]};
    }
    /// To the left by one angle, and then up by the next.
    [[nodiscard]] Quaternion aimed(std::size_t i) const {
        return {-cosines.of[i] * sines.of[i + 1], sines.of[i] * cosines.of[i + 1],
                sines.of[i] * sines.of[i + 1], cosines.of[i] * cosines.of[i + 1]};
    }
};

void pose_head_and_tail(const ClipSet& clip_set, const Posture& p, std::span<Transform> joints) {
    const Rig& rig = clip_set.rig;
    const Build& build = clip_set.build;
    // The head turns about the upright of the trunk, however the neck is bent.
    const Halves aim(p[neck_yaw], p[neck_pitch], p[neck_yaw] + p[head_yaw], p[neck_pitch] + p[head_pitch]);
    const Halves face(std::min(p[ear_left], build.ear_room), std::min(p[ear_right], build.ear_room), p[jaw],
                      p[head_roll]);
    const Quaternion neck = aim.aimed(0);
    const Quaternion head = aim.aimed(2) * face.about({0, 0, 1}, 3);
    set_joint(build, rig.neck, neck, joints);
    set_joint(build, rig.head, rig.neck == no_joint ? head : reversed(neck) * head, joints);
    set_joint(build, rig.jaw, face.about({1, 0, 0}, 2), joints);
    for (std::size_t i = 0; i < rig.ears.size(); ++i)
        set_joint(build, rig.ears[i], face.about(build.ear_axes[i], i), joints);
    const Halves tail(p[tail_0], p[tail_1], p[tail_2], p[tail_lift]);
    for (std::size_t i = 0; i < rig.tail.size(); ++i) {
        const Quaternion swing = tail.about(build.tail_axis, std::min<std::size_t>(i, 2));
        Quaternion turn = i == 0 ? tail.about({1, 0, 0}, 3) * swing : swing;
        if (i == 1 && p[tail_curl] != 0) turn = turn_about({1, 0, 0}, p[tail_curl]) * swing;
        if (i == 0 && p[tail_roll] != 0) turn = turn * turn_about({0, 0, 1}, p[tail_roll]);
        set_joint(build, rig.tail[i], turn, joints);
    }
}

}  // namespace

void turn_joint(const Build& build, JointIndex joint, Quaternion turn, std::span<Transform> joints) {
    if (joint == no_joint) return;
    if (!build.plain) {
        const Float3 axis = rotated(build.joints[at(joint)].from_model, {turn.x, turn.y, turn.z});
        turn = {axis.x, axis.y, axis.z, turn.w};
    }
    joints[at(joint)].rotation = turn * joints[at(joint)].rotation;
}

Posture posture_of(const ClipSet& clip_set, Clip clip, float phase, const Pace& pace) {
    const ClipFit& fit = clip_set.fits[at(clip)];
    Playing playing{fit.depths, pace, clip_set.contact()};
    if (is_gait(clip)) playing.pace.crouch = crouch_for(clip_set.build, pace.sweep);
    Posture p = posture_in(clip_set.build, clip, phase, playing);
    const float place = saturate(phase) * ClipFit::spans;
    const std::size_t span = std::min(static_cast<std::size_t>(place), ClipFit::spans - 1);
    p[lift] += mix(fit.clearance[span], fit.clearance[span + 1], place - static_cast<float>(span));
    return p;
}

void write_pose(const ClipSet& clip_set, const Posture& posture, const Toeholds& holds,
                std::span<Transform> joints) {
    const Rig& rig = clip_set.rig;
    const Build& build = clip_set.build;
    for (std::size_t joint = 0; joint < rig.joints.size(); ++joint) joints[joint] = rig.joints[joint].rest;

    const Trunk trunk(build, posture);
    set_joint(build, rig.body, trunk.turn, joints);
    joints[at(rig.body)].translation =
        transform_point(build.into_body_parent, trunk.posed(build.joints[at(rig.body)].rest.translation));

    if (Trunk::flexes(build, posture)) set_joint(build, rig.loins, Trunk::flexion(posture), joints);
    pose_legs(clip_set, trunk, posture, holds, joints);
    pose_head_and_tail(clip_set, posture, joints);
    if (!rig.wings.empty()) pose_wings(clip_set, posture, joints);
    for (std::size_t i = 0; i < rig.arms.size(); ++i) {
        turn_joint(build, rig.arms[i].root, turn_about({-1, 0, 0}, posture[arm_left + i]), joints);
        turn_joint(build, rig.arms[i].tip, turn_about({-1, 0, 0}, posture[elbows]), joints);
    }
    pose_followers(clip_set, posture, joints);
}

void write_clip(const ClipSet& clip_set, Clip clip, float phase, std::span<Transform> joints) {
    const GaitPlan* gait = clip_set.gaits.find(clip);
    const Pace pace = gait != nullptr ? pace_of(clip_set.gaits, *gait, gait->speed, 1) : Pace();
    Posture posture = posture_of(clip_set, clip, phase, pace);
    // Alone, what is added to a loop is added to the stance that the animal would have.
    if (is_overlay(clip) && !is_death(clip)) {
        constexpr float wingbeats = 4;
        const Posture loop = clip_set.has(Clip::idle)
                                 ? posture_of(clip_set, Clip::idle, 0, {})
                                 : posture_of(clip_set, Clip::flap, fraction_of(wingbeats * phase), {});
        for (std::size_t i = 0; i < first_replaced(clip); ++i) posture[i] += loop[i];
    }
    const Build& build = clip_set.build;
    const Toeholds holds =
        gait != nullptr ? steady_feet(build, *gait, pace, posture, phase) : standing_feet(build);
    settle(build, drops_for(build, posture, holds), posture);
    write_pose(clip_set, posture, holds, joints);
}

}  // namespace veld::motions
