// From a posture and its toeholds to joints.
#include "body/animation/repertory.h"
#include "body/animation/waves.h"

namespace veld::motions {
namespace {

using namespace channel;

/// Where a posture puts the trunk.
struct Trunk {
    Quaternion turn;
    Float3 pivot;
    Float3 place;

    Trunk(const Build& build, const Posture& p)
        : turn(attitude(p[yaw], p[pitch], p[roll])),
          pivot(build.pivot),
          place(build.pivot + Float3{p[sway], p[lift] + p[leap_up], p[surge] + p[leap_ahead]} * build.size) {}

    [[nodiscard]] Float3 posed(Float3 rest) const { return place + rotated(turn, rest - pivot); }
    [[nodiscard]] Float3 at_rest(Float3 posed) const {
        return pivot + rotated(reversed(turn), posed - place);
    }
};

std::array<float, most_legs> drops_under(const Build& build, const Trunk& trunk, const Posture& p,
                                         const Toeholds& holds) {
    std::array<float, most_legs> drops{};
    for (std::size_t i = 0; i < build.legs.size(); ++i) {
        const BuiltLeg& leg = build.legs[i];
        const float load = holds[i].load * (1 - ramp(carried(leg, p), 0, 0.3F));
        if (load > 0)
            drops[i] = load * drop_to_reach(trunk.posed(leg.shape.hip), holds[i].toe, leg.shape.reach);
    }
    return drops;
}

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

void pose_leg(const Repertory& repertory, std::size_t index, const Trunk& trunk, const Posture& p,
              const Toehold& hold, std::span<Transform> joints) {
    const Build& build = repertory.build;
    const BuiltLeg& leg = build.legs[index];
    const LegShape& shape = leg.shape;
    const float off = carried(leg, p);
    Float3 toe = trunk.at_rest(hold.toe);
    if (off > 0) {
        // Neither end of the blend may take the foot under the ground.
        Float3 place = trunk.posed(mix(toe, carried_toe(build, leg, p), off));
        if (p[lying] > 0 || off < 1)
            place.y = std::max(place.y, std::min(hold.toe.y, 0.0F) + off * 0.05F * build.size);
        toe = trunk.at_rest(place);
    }

    // The last bone leans with the leg, but a flat foot only lifts its heel.
    const Float3 rest = -shape.ways[2];
    Float3 lean = unit(shape.hip - toe) + shape.down;
    Float3 ankle = rest + lean * 0.75F;
    if (leg.flat) {
        const Float3 level = mix(rotated(reversed(trunk.turn), rest), rest, off);
        ankle = level + Float3{0, 1, 0} * (std::max(0.0F, lean.z) * 1.2F + 0.5F * hold.curl);
        ankle.z += std::max(0.0F, lean.z - 0.5F) * 3;
    } else {
        const float fold = std::max(hold.curl, p[tuck] * off);
        ankle = ankle + leg.fold * (fold * (leg.fore ? 1.9F : 0.7F));
        ankle = mix(ankle, leg.fold + Float3{0, 0.25F, 0}, p[kneel]);
    }
    const LegTurns turns = solve_leg(shape, toe, unit(ankle));
    const RigLeg& roles = repertory.rig.legs[index];
    turn_joint(build, roles.upper, turns[0], joints);
    turn_joint(build, roles.lower, turns[1], joints);
    turn_joint(build, roles.foot, turns[2], joints);
}

/// Turns the left one of a pair, or mirrors the turn for the right.
Quaternion for_side(Quaternion turn, std::size_t index) {
    return index % 2 == 0 ? turn : Quaternion{turn.x, -turn.y, -turn.z, turn.w};
}

void pose_wings(const Repertory& repertory, const Posture& p, std::span<Transform> joints) {
    const Build& build = repertory.build;
    const std::vector<RigLimb>& wings = repertory.rig.wings;
    const float fold = build.plan == Anatomy::fish ? 0 : saturate(p[wing_fold]);
    // Pointing back, with its upper face outward.
    const Quaternion folded =
        build.plan == Anatomy::bird ? attitude(1.62F, -1.15F, -0.06F) : attitude(1.2F, 0);
    for (std::size_t i = 0; i < wings.size(); ++i) {
        const float flap = i < 2 || build.plan != Anatomy::insect ? p[wing_flap] : p[wing_rear];
        const Quaternion spread = turn_about({0, 0, 1}, flap) * turn_about({0, 1, 0}, p[wing_sweep]);
        turn_joint(build, wings[i].root, for_side(fold > 0 ? blend(spread, folded, fold) : spread, i),
                   joints);
        const Quaternion tip =
            attitude(std::max(p[wing_sweep], 0.0F) * (1 - fold), 0, p[wing_tip] * (1 - fold));
        turn_joint(build, wings[i].tip, for_side(tip, i), joints);
    }
}

void pose_head_and_tail(const Repertory& repertory, const Posture& p, std::span<Transform> joints) {
    const Rig& rig = repertory.rig;
    const Build& build = repertory.build;
    const Quaternion neck = attitude(p[neck_yaw], p[neck_pitch]);
    // The head turns about the upright of the trunk, however the neck is bent.
    const Quaternion head = attitude(p[neck_yaw] + p[head_yaw], p[neck_pitch] + p[head_pitch], p[head_roll]);
    turn_joint(build, rig.neck, neck, joints);
    turn_joint(build, rig.head, rig.neck == no_joint ? head : reversed(neck) * head, joints);
    turn_joint(build, rig.jaw, turn_about({1, 0, 0}, p[jaw]), joints);
    for (std::size_t i = 0; i < rig.ears.size(); ++i)
        turn_joint(build, rig.ears[i], turn_about(build.ear_axes[i], p[ear_left + i]), joints);
    for (std::size_t i = 0; i < rig.tail.size(); ++i) {
        const Quaternion swing = turn_about(build.tail_axis, p[tail_0 + std::min<std::size_t>(i, 2)]);
        turn_joint(build, rig.tail[i], i == 0 ? turn_about({1, 0, 0}, p[tail_lift]) * swing : swing, joints);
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

Posture posture_of(const Repertory& repertory, Clip clip, float phase, const Pace& pace) {
    const ClipFit& fit = repertory.fits[at(clip)];
    Posture p{};
    if (clip < Clip::walk) {
        p = loop_posture(repertory.build, clip, phase, fit.depth);
    } else if (is_one_shot(clip)) {
        p = one_shot_posture(repertory.build, clip, phase, repertory.contact());
    } else {
        p = travel_posture(repertory.build, clip, phase, pace);
    }
    const float place = saturate(phase) * ClipFit::spans;
    const std::size_t span = std::min(static_cast<std::size_t>(place), ClipFit::spans - 1);
    p[lift] += mix(fit.clearance[span], fit.clearance[span + 1], place - static_cast<float>(span));
    return p;
}

std::array<float, most_legs> drops_for(const Build& build, const Posture& posture, const Toeholds& holds) {
    return drops_under(build, Trunk(build, posture), posture, holds);
}

void write_pose(const Repertory& repertory, const Posture& posture, const Toeholds& holds,
                std::span<Transform> joints) {
    const Rig& rig = repertory.rig;
    const Build& build = repertory.build;
    for (std::size_t joint = 0; joint < rig.joints.size(); ++joint) joints[joint] = rig.joints[joint].rest;

    Trunk trunk(build, posture);
    trunk.place.y -=
        std::clamp(std::ranges::max(drops_under(build, trunk, posture, holds)), 0.0F, deepest_drop(build));
    turn_joint(build, rig.body, trunk.turn, joints);
    joints[at(rig.body)].translation =
        transform_point(build.into_body_parent, trunk.posed(build.joints[at(rig.body)].rest.translation));

    for (std::size_t i = 0; i < build.legs.size(); ++i)
        pose_leg(repertory, i, trunk, posture, holds[i], joints);
    pose_head_and_tail(repertory, posture, joints);
    if (!rig.wings.empty()) pose_wings(repertory, posture, joints);
    for (std::size_t i = 0; i < rig.arms.size(); ++i) {
        turn_joint(build, rig.arms[i].root, turn_about({-1, 0, 0}, posture[arm_left + i]), joints);
        turn_joint(build, rig.arms[i].tip, turn_about({-1, 0, 0}, posture[elbows]), joints);
    }
}

void write_clip(const Repertory& repertory, Clip clip, float phase, std::span<Transform> joints) {
    const GaitPlan* gait = repertory.gaits.find(clip);
    const Pace pace = gait != nullptr ? pace_of(repertory.gaits, *gait, gait->speed, 1) : Pace();
    Posture posture = posture_of(repertory, clip, phase, pace);
    // Alone, what is added to a loop is added to the stance that the animal would have.
    if (clip == Clip::bite || clip == Clip::startle) {
        const Clip under = repertory.has(Clip::idle) ? Clip::idle : Clip::flap;
        const Posture loop = posture_of(repertory, under, 0, {});
        for (std::size_t i = 0; i < (clip == Clip::bite ? neck_yaw : count); ++i) posture[i] += loop[i];
    }
    write_pose(repertory, posture,
               gait != nullptr ? steady_feet(repertory.build, *gait, pace, posture, phase)
                               : standing_feet(repertory.build),
               joints);
}

}  // namespace veld::motions
