// The joints that follow from the rest of a pose: eyelids, the base of the neck, folded wings, an elephant's
// trunk and a serpent's spine.
#include "anatomy/slithering.h"
#include "animation/clip_set.h"

namespace veld::motions {
namespace {

using namespace channel;

/// Where a joint of a pose is in model space.
Transform placed_joint(const Rig& rig, JointIndex joint, std::span<const Transform> joints) {
    Transform placed;
    for (; joint != no_joint; joint = rig.joints[at(joint)].parent)
        placed = compose(joints[at(joint)], placed);
    return placed;
}

/// The least turn from one unit vector to another.
Quaternion swing_between(Float3 from, Float3 to) {
    const Float3 axis = cross(from, to);
    return normalised({axis.x, axis.y, axis.z, std::max(1 + dot(from, to), 1e-3F)});
}

/// Gives a joint a rotation in model space.
void orient_joint(const Rig& rig, JointIndex joint, Quaternion turn, std::span<Transform> joints) {
    const Quaternion parent = placed_joint(rig, rig.joints[at(joint)].parent, joints).rotation;
    joints[at(joint)].rotation = normalised(reversed(parent) * turn);
}

/// From the joint of a chain to the next, in model space at rest. The last goes on as the one before it.
Float3 link_of(const Build& build, std::span<const JointIndex> chain, std::size_t link) {
    link = std::min(link, chain.size() - 2);
    return build.joints[at(chain[link + 1])].rest.translation -
           build.joints[at(chain[link])].rest.translation;
}

/// It hangs however the head is held, lies along the ground that it meets, and curls.
void hang_trunk(const ClipSet& clip_set, const Posture& p, std::span<Transform> joints) {
    const Rig& rig = clip_set.rig;
    const Build& build = clip_set.build;
    for (std::size_t link = 0; link < rig.trunk.size(); ++link) {
        const JointIndex joint = rig.trunk[link];
        const Float3 rest = link_of(build, rig.trunk, link);
        const Transform now = placed_joint(rig, joint, joints);
        const float share = static_cast<float>(link + 1) / static_cast<float>(rig.trunk.size());
        // To bring its tip to the mouth, its root swings out.
        const float curl = p[trunk_curl] * share + 0.9F * std::max(-1.3F - p[trunk_curl], 0.0F) * (1 - share);
        Float3 way = rotated(attitude(p[neck_yaw] + p[head_yaw], curl, 1.2F * share * p[tail_1]), unit(rest));
        const Float3 held =
            rotated(now.rotation * reversed(build.joints[at(joint)].rest.rotation), unit(rest));
        if (link == 0) way = unit(way + held);
        const float floor = build.size * mix(0.2F, 0.09F, share);
        if (const float least = (floor - now.translation.y) / std::max(length(rest), 1e-6F); way.y < least) {
            const float rise = std::min(least, 0.5F);
            way = unit(Float3{way.x, 0, std::max(way.z, 0.0F) + 0.2F}) * std::sqrt(1 - square(rise)) +
                  Float3{0, rise, 0};
        }
        orient_joint(rig, joint, swing_between(held, way) * now.rotation, joints);
    }
}

/// Radians that a serpent heads to its left, `along` of the way from its head to its tail.
float serpent_heading(const Posture& p, float along) {
    constexpr float coil_turns = 1.9F;
    const float turns = slither_waves * along;
    const float waving = p[cycle_sine] * wave(turns + 0.25F) - p[cycle_cosine] * wave(turns);
    // The coil is a spiral, with the head at its middle.
    const float wound = std::sqrt(0.25F + 2 * std::max(along - 0.1F * saturate(p[rear]), 0.0F)) - 0.5F;
    return slither_swing * waving * mix(0.55F, 1.0F, ramp(along, 0, 0.12F)) +
           p[coil] * coil_turns * full_turn * wound;
}

/// Lays the whole animal along its curve, with the curve's middle where its own was.
void wind_spine(const ClipSet& clip_set, const Posture& p, std::span<Transform> joints) {
    const Rig& rig = clip_set.rig;
    const Build& build = clip_set.build;
    const auto rest_of = [&](JointIndex joint) -> const Transform& { return build.joints[at(joint)].rest; };
    const auto links = static_cast<float>(rig.spine.size() + 1);
    Float3 place;
    Float3 sum;
    Float3 rest_sum;
    Quaternion turn;
    Quaternion first;
    for (std::size_t link = 0; link <= rig.spine.size(); ++link) {
        const JointIndex joint = link == 0 ? rig.body : rig.spine[link - 1];
        if (link > 0)
            place =
                place + rotated(turn, rest_of(joint).translation -
                                          rest_of(link == 1 ? rig.body : rig.spine[link - 2]).translation);
        sum = sum + place;
        rest_sum = rest_sum + rest_of(joint).translation;
        const float along = static_cast<float>(link) / links;
        const float heading = signed_phase(serpent_heading(p, along) / full_turn) * full_turn;
        // Its thin end, which lies below the line of the joints, stays belly down as the rest turns over.
        turn = attitude(heading, 1.35F * std::max(p[rear], 0.0F) * bump(along, -0.12F, 0.06F, 0.24F),
                        p[roll] * (1 - ramp(along, 0.55F, 0.9F)));
        if (link == 0) first = turn;
        orient_joint(rig, joint, turn * rest_of(joint).rotation, joints);
    }
    Float3 start = (rest_sum - sum) * (1 / links) + Float3{p[sway], 0, p[surge]} * build.size;
    start.y = rest_of(rig.body).translation.y - place.y + p[lift] * build.size;
    joints[at(rig.body)].translation = transform_point(build.into_body_parent, start);
    // Its head stays level, and looks where it is going.
    const Quaternion aim = attitude(p[neck_yaw] + p[head_yaw], p[neck_pitch] + p[head_pitch], p[roll]);
    if (rig.neck != no_joint)
        orient_joint(rig, rig.neck, blend(first, aim, 0.6F) * rest_of(rig.neck).rotation, joints);
    if (rig.head != no_joint) orient_joint(rig, rig.head, aim * rest_of(rig.head).rotation, joints);
}

void swap_wings(const Rig& rig, const Posture& p, std::span<Transform> joints) {
    constexpr float hidden_wing = 0.06F;
    joints[at(rig.folded_wings)].scale *= mix(1.0F, shown_folded_wings, ramp(p[wing_fold], 0.6F, 0.8F));
    const float hidden = ramp(p[wing_fold], 0.75F, 1);
    for (const RigLimb& wing : rig.wings) {
        joints[at(wing.root)].scale *= mix(1.0F, hidden_wing, hidden);
        joints[at(wing.root)].translation = joints[at(wing.root)].translation * (1 - 0.5F * hidden);
    }
}

}  // namespace

void pose_followers(const ClipSet& clip_set, const Posture& posture, std::span<Transform> joints) {
    const Rig& rig = clip_set.rig;
    if (rig.eyelids != no_joint)
        joints[at(rig.eyelids)].scale *= mix(1.0F, shut_eyelids, saturate(posture[eyes_shut]));
    if (rig.neck_base != no_joint && rig.neck != no_joint) {
        Quaternion turn = joints[at(rig.neck)].rotation;
        if (!clip_set.build.plain) turn = turn * reversed(rig.joints[at(rig.neck)].rest.rotation);
        Transform& base = joints[at(rig.neck_base)];
        base.rotation = blend(Quaternion(), turn, 0.5F) * base.rotation;
        // The nape swings up as the neck goes down, and would stand above the withers as a hump.
        base.scale *= 1 - 0.2F * ramp(-posture[neck_pitch], 0.1F, 1.5F);
    }
    if (rig.folded_wings != no_joint) swap_wings(rig, posture, joints);
    if (rig.trunk.size() > 1) hang_trunk(clip_set, posture, joints);
    if (!rig.spine.empty() && clip_set.build.style.slithers) wind_spine(clip_set, posture, joints);
}

}  // namespace veld::motions
