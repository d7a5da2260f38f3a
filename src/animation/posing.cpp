// From a posture and its toeholds to joints.
#include "anatomy/waves.h"
#include "animation/clip_set.h"

namespace veld::motions {
namespace {

using namespace channel;

/// Where a foot that goes with the body is, in the trunk's rest space.
Float3 carried_toe(const Build& build, const BuiltLeg& leg, const Posture& p) {
    const LegShape& shape = leg.shape;
    const Float3 hanging = shape.toe - shape.hip;
    const float back = build.legs.size() == 2 ? -0.55F : 0.1F;
    Float3 toe =
        shape.hip + mix(hanging, hanging * 0.3F + Float3{0, 0, back * shape.reach}, saturate(p[tuck]));
    // The legs of the upper side fall across the lower ones, and not through them.
    toe.x = mix(toe.x, -0.6F * build.half_width, p[droop]);
    toe.z += p[droop] * (shape.hip.x > 0 ? 0.22F : -0.08F) * shape.reach;
    return toe;
}

/// A toe on its way from the ground to going with the body.
Float3 leaving_toe(const Build& build, const BuiltLeg& leg, const Trunk& trunk, const Posture& p,
                   const FootTarget& hold) {
    const float off = carried(leg, p);
    Float3 place = mix(hold.toe, trunk.posed(carried_toe(build, leg, p)), off);
    // Neither end of the blend may take the foot under the ground.
    if (p[lying] > 0 || off < 1)
        place.y = std::max(
            place.y, std::min(hold.toe.y, 0.0F) + off * (2 - off) * (0.03F * build.size + leg.thickness));
    return place;
}

/// Sets a joint of a pose that is at rest.
inline void set_joint(const Build& build, JointIndex joint, Quaternion turn, std::span<Transform> joints) {
    if (build.plain && joint != no_joint) {
        joints[at(joint)].rotation = turn;
    } else {
        turn_joint(build, joint, turn, joints);
    }
}

void pose_legs(const ClipSet& clip_set, std::size_t first, const Trunk& trunk, const Posture& p,
               const Toeholds& holds, std::span<Transform> joints) {
    const Build& build = clip_set.build;
    const BuiltBank& bank = build.banks[first / lane_count];
    const std::size_t legs = std::min(lane_count, build.legs.size() - first);
    std::array<FootTarget, lane_count> own{};
    std::array<float, lane_count> offs{};
    for (std::size_t lane = 0; lane < legs; ++lane) {
        own[lane] = holds[first + lane];
        // A folded leg lies on the ground, and its toe is turned up off it.
        own[lane].toe.y +=
            build.legs[first + lane].flat
                ? 0
                : (0.05F * build.size + build.legs[first + lane].thickness) * std::min(1.0F, 2 * p[kneel]);
        offs[lane] = carried(build.legs[first + lane], p);
        if (offs[lane] > 0) own[lane].toe = leaving_toe(build, build.legs[first + lane], trunk, p, own[lane]);
    }
    const auto gather = [](const auto& part) {
        return Lanes(Lanes::Values{part(0), part(1), part(2), part(3)});
    };
    const Lanes3 placed{gather([&](std::size_t i) { return own[i].toe.x; }),
                        gather([&](std::size_t i) { return own[i].toe.y; }),
                        gather([&](std::size_t i) { return own[i].toe.z; })};
    const Lanes curl = gather([&](std::size_t i) { return own[i].curl; });
    const Lanes off = gather([&](std::size_t i) { return offs[i]; });
    const LaneTurns turn = LaneTurns::all(trunk.turn);
    const Lanes3 toe = Lanes3::all(trunk.pivot) + rotated_back(turn, placed - Lanes3::all(trunk.place));

    // The last bone leans with the leg, but a flat foot only lifts its heel.
    const Lanes3 rest = bank.shapes.ways[2] * -1;
    const Lanes3 lean = unit(bank.shapes.hip - toe) + bank.down;
    Lanes3 ankle = rest + lean * 0.75F + bank.fold * (most(curl, off * p[tuck]) * bank.curling);
    ankle = mix(ankle, bank.fold + Lanes3::all({0, 0.3F, 0}), p[kneel]);
    Lanes3 heel = mix(rotated_back(turn, rest), rest, off);
    heel.y = heel.y + most(lean.z, 0) * 1.6F + 0.5F * curl;
    heel.z = heel.z + held(lean.z - 0.3F, 0, 0.45F) * 1.8F;

    const LegTurns turns = solve_legs(bank.shapes, toe, unit(mix(ankle, heel, bank.flat)));
    for (std::size_t lane = 0; lane < legs; ++lane) {
        const RigLeg& roles = clip_set.rig.legs[first + lane];
        set_joint(build, roles.upper, turns[0].lane(lane), joints);
        set_joint(build, roles.lower, turns[1].lane(lane), joints);
        set_joint(build, roles.foot, turns[2].lane(lane), joints);
    }
}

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
    const Halves face(p[ear_left], p[ear_right], p[jaw], p[head_roll]);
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
        set_joint(build, rig.tail[i], i == 0 ? tail.about({1, 0, 0}, 3) * swing : swing, joints);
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
    Posture p{};
    if (clip < Clip::walk) {
        p = loop_posture(clip_set.build, clip, phase, fit.depth);
    } else if (is_one_shot(clip)) {
        p = one_shot_posture(clip_set.build, clip, phase, clip_set.contact(), clip_set.fits[at(clip)].depth);
    } else {
        Pace crouched = pace;
        if (is_gait(clip)) crouched.crouch = crouch_for(clip_set.build, pace.sweep);
        p = travel_posture(clip_set.build, clip, phase, crouched);
    }
    const float place = saturate(phase) * ClipFit::spans;
    const std::size_t span = std::min(static_cast<std::size_t>(place), ClipFit::spans - 1);
    p[lift] += mix(fit.clearance[span], fit.clearance[span + 1], place - static_cast<float>(span));
    return p;
}

std::array<float, most_legs> drops_for(const Build& build, const Posture& posture, const Toeholds& holds) {
    const Trunk trunk(build, posture);
    std::array<float, most_legs> drops{};
    for (std::size_t first = 0; first < build.legs.size(); first += lane_count) {
        const Lanes3 hips = Lanes3::all(trunk.place) +
                            rotated(LaneTurns::all(trunk.turn),
                                    build.banks[first / lane_count].shapes.hip - Lanes3::all(trunk.pivot));
        for (std::size_t i = first; i < std::min(first + lane_count, build.legs.size()); ++i) {
            const float off = carried(build.legs[i], posture);
            const float load = off > 0 ? holds[i].load * (1 - ramp(off, 0, 0.3F)) : holds[i].load;
            if (load > 0)
                drops[i] =
                    load * drop_to_reach(hips.lane(i - first), holds[i].toe, build.legs[i].shape.reach);
        }
    }
    return drops;
}

void settle(const Build& build, const std::array<float, most_legs>& drops, Posture& posture) {
    posture[lift] -= std::clamp(std::ranges::max(drops), 0.0F, deepest_drop(build)) / build.size;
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

    for (std::size_t first = 0; first < build.legs.size(); first += lane_count)
        pose_legs(clip_set, first, trunk, posture, holds, joints);
    pose_head_and_tail(clip_set, posture, joints);
    if (!rig.wings.empty()) pose_wings(clip_set, posture, joints);
    for (std::size_t i = 0; i < rig.arms.size(); ++i) {
        turn_joint(build, rig.arms[i].root, turn_about({-1, 0, 0}, posture[arm_left + i]), joints);
        turn_joint(build, rig.arms[i].tip, turn_about({-1, 0, 0}, posture[elbows]), joints);
    }
}

void write_clip(const ClipSet& clip_set, Clip clip, float phase, std::span<Transform> joints) {
    const GaitPlan* gait = clip_set.gaits.find(clip);
    const Pace pace = gait != nullptr ? pace_of(clip_set.gaits, *gait, gait->speed, 1) : Pace();
    Posture posture = posture_of(clip_set, clip, phase, pace);
    // Alone, what is added to a loop is added to the stance that the animal would have.
    if (clip == Clip::bite || clip == Clip::startle) {
        const Clip under = clip_set.has(Clip::idle) ? Clip::idle : Clip::flap;
        const Posture loop = posture_of(clip_set, under, 0, {});
        for (std::size_t i = 0; i < (clip == Clip::bite ? neck_yaw : count); ++i) posture[i] += loop[i];
    }
    const Build& build = clip_set.build;
    const Toeholds holds =
        gait != nullptr ? steady_feet(build, *gait, pace, posture, phase) : standing_feet(build);
    settle(build, drops_for(build, posture, holds), posture);
    write_pose(clip_set, posture, holds, joints);
}

}  // namespace veld::motions
