// Fitting capsules to an armature, posing them, and meeting them with a ray.
#include "anatomy/hit_shape.h"

#include "anatomy/armature.h"
#include "anatomy/capsules.h"

namespace veld {
namespace {

using namespace motions;

/// Radians by which the middle of a jaw lies below the line of its skull.
constexpr float jaw_droop = 0.08F;
/// Froude numbers, about where the animator changes gait.
constexpr float least_walk = 0.005F;
constexpr float least_trot = 0.4F;
constexpr float least_run = 2;

/// Turns about a point at rest, and takes that point to `place`.
Transform hinged(Quaternion turn, Float3 rest, Float3 place) {
    return {turn, place - rotated(turn, rest)};
}

Carriage carriage_of(const Armature& frame, Anatomy plan, float scale) {
    const Rig& rig = frame.rig;
    Carriage carriage{.style = motion_style_of(plan),
                      .leg_count = rig.legs.size(),
                      .laden = !rig.tail.empty() || !rig.wings.empty(),
                      .size = 0.8F * frame.reach * scale,
                      .pivot = frame[rig.body] * scale,
                      .eyes = frame[rig.head] * scale};
    Float3 hips;
    for (const RigLeg& leg : rig.legs)
        hips = hips + frame[leg.upper] * (scale / static_cast<float>(rig.legs.size()));
    if (!rig.legs.empty()) carriage.size = hips.y;
    if (rig.legs.size() > 2) carriage.pivot = hips;
    if (rig.neck != no_joint) carriage.neck_elevation = elevation_of(frame[rig.head] - frame[rig.neck]);
    carriage.head_elevation = std::min(0.0F, elevation_of(frame.skull.ahead) - jaw_droop);
    if (!rig.tail.empty()) carriage.tail_elevation = elevation_of(frame.tail_end - frame[rig.tail.front()]);
    return carriage;
}

}  // namespace

HitShape::HitShape(const BodyShape& shape, FittedShape fitted) : fitted_(fitted) {
    const Armature frame = armature_of(shape);
    const Rig& rig = frame.rig;
    scale_ = shape.height / frame.height;
    carriage_ = carriage_of(frame, shape.plan, scale_);

    const float width = frame.width / frame.depth;
    add({end(Bone::trunk, frame.trunk[0]), end(Bone::trunk, frame.trunk[1]), width, Zone::chest});
    add({end(Bone::trunk, frame.trunk[1]), end(Bone::trunk, frame.trunk[2]), width, Zone::belly});
    add_head(frame, shape);
    if (!rig.tail.empty() && !rig.legs.empty()) {
        const float girth = 0.13F * shape.tail_girth * frame.depth;
        add({end(Bone::tail, {frame[rig.tail.front()], girth}),
             end(Bone::tail, {mix(frame[rig.tail.front()], frame.tail_end, 0.85F), girth}), 1, Zone::belly});
        dock_ = frame[rig.tail.front()] * scale_;
    }
    add_legs(frame);

    // As deep as it stays above the ground, which is how an animator fits the same loops.
    depths_.fill(1);
    for (const Clip clip : {Clip::graze, Clip::peck, Clip::crouch, Clip::sleep}) {
        float& depth = depths_[at(clip)];
        float stride = 0.5F;
        for (int round = 0; round < 7; ++round, stride /= 2)
            depth = saturate(depth + (is_clear(clip) ? stride : -stride));
    }
}

void HitShape::add_head(const Armature& frame, const BodyShape& shape) {
    const Rig& rig = frame.rig;
    const End skull = end(Bone::head, {frame.skull(0, 0.05F, -0.2F), 1.32F * frame.skull.unit});
    const End muzzle =
        end(Bone::head, {frame.muzzle.middle + frame.skull.way(upward) * (0.2F * frame.muzzle.radius),
                         1.3F * frame.muzzle.radius});
    add({skull, frame.muzzle.radius > 0 ? muzzle : skull, shape.head_width, Zone::head});
    for (const JointIndex ear : rig.ears) {
        const float span = shape.parts.ears * frame.skull.unit;
        const float side = frame[ear].x > 0 ? 1 : -1;
        const Float3 along = on_side(ear_direction(frame.skull, shape, 0.3F), side);
        const float half = 0.35F * shape.ear_width * span;
        if (span > 0)
            add({end(Bone::head, {frame[ear] + along * (0.2F * span), half}),
                 end(Bone::head, {frame[ear] + along * (0.7F * span), 0.8F * half}), 1, Zone::head});
    }
    death_depth_ = shape.parts.antlers > 0 ? antlered_depth : 1;
    if (rig.neck != no_joint) {
        neck_ = frame[rig.neck] * scale_;
        const Float3 root = frame[rig.neck] + upward * (0.2F * frame.depth);
        const float crest = 0.15F * std::min(shape.parts.crest, 2.0F) * frame.depth;
        const float top = std::min(0.75F * frame.neck_radius, frame.skull.unit);
        add({end(Bone::neck, {root, frame.neck_radius}),
             end(Bone::neck, {mix(root, frame[rig.head], 0.85F) + Float3{0, crest, -crest}, top + crest / 2}),
             0.85F, Zone::chest});
    }
}

void HitShape::add_legs(const Armature& frame) {
    for (const RigLeg& leg : frame.rig.legs) {
        const float shank = frame.shank_radius;
        thigh_ = length(frame[leg.upper] - frame[leg.lower]) * scale_;
        End knee = end(Bone::ground, {frame[leg.lower], std::min(2.2F * shank, 0.45F * frame.depth)});
        End hock = end(Bone::ground, {frame[leg.foot], 1.15F * shank});
        End toe = end(Bone::ground, {leg.toe + upward * shank, 1.15F * shank});
        const End hip = end(Bone::trunk, {frame[leg.upper], 0.5F * frame.depth});
        const float way = knee.middle.z > hip.middle.z ? 1 : -1;
        knee.folded_z = hip.middle.z + 0.2F * way * thigh_;
        hock.folded_z = knee.folded_z - way * length(knee.middle - hock.middle);
        toe.folded_z = hock.folded_z + way * length(hock.middle - toe.middle);
        add({hip, knee, 0.7F, frame[leg.upper].z > 0 ? Zone::chest : Zone::belly});
        add({knee, hock, 0.9F, Zone::legs});
        add({hock, toe, 1, Zone::legs});
    }
}

HitShape::End HitShape::end(Bone bone, const Ball& ball) const {
    return {bone, ball.middle * scale_, ball.radius * scale_};
}

bool HitShape::is_clear(Clip clip) const {
    const Bones bones = bones_in(mean_posture(clip));
    // One that lies rests on its folded legs.
    return lowest(bones) > 0 &&
           (clip != Clip::sleep || transform_point(bones[0], carriage_.pivot).y > 1.08F * thigh_);
}

void HitShape::add(const Capsule& capsule) {
    capsules_[count_++] = capsule;
    for (const End& end : {capsule.from, capsule.to}) {
        const float stretched = length(carriage_.pivot) + length(end.middle - carriage_.pivot);
        reach_ = std::max(reach_, stretched + end.radius * std::max(capsule.width, 1.0F));
    }
}

Clip HitShape::clip_of(const Stance& stance) const {
    if (stance.dead) return Clip::death;
    if (carriage_.style.swims) return Clip::idle;
    if (stance.airborne) return Clip::glide;
    const float froude = square(stance.speed) / (gravity * carriage_.size);
    const Clip standing = standing_loop(stance.action, stance.mood, carriage_.style.perches);
    if (carriage_.style.stiff || (standing == Clip::graze && carriage_.leg_count != 4)) return Clip::idle;
    if (froude < least_walk || standing == Clip::graze || standing == Clip::sleep) return standing;
    if (carriage_.style.hops) return Clip::idle;
    if (froude >= least_run) return Clip::run;
    if (stance.mood == Mood::stalking) return Clip::stalk;
    return froude < least_trot ? Clip::walk : Clip::trot;
}

Posture HitShape::mean_posture(Clip clip) const {
    if (clip == Clip::death) return one_shot_posture(carriage_, clip, 1, 0, death_depth_);
    constexpr std::array phases{0.125F, 0.375F, 0.625F, 0.875F};
    Posture mean{};
    for (const float phase : phases) {
        motions::add(mean,
                     clip < Clip::walk ? loop_posture(carriage_, clip, phase, depths_[at(clip)])
                                       : travel_posture(carriage_, clip, phase, {}),
                     1.0F / phases.size());
    }
    return mean;
}

HitShape::Bones HitShape::bones_in(const Posture& posture) const {
    using namespace channel;
    const Posture& p = posture;
    const Trunk trunk(carriage_, p);
    const Transform body = hinged(trunk.turn, trunk.pivot, trunk.place);
    const Transform neck =
        neck_ ? hinged(trunk.turn * attitude(p[neck_yaw], p[neck_pitch]), *neck_, trunk.posed(*neck_)) : body;
    const Transform head =
        hinged(trunk.turn * attitude(p[neck_yaw] + p[head_yaw], p[neck_pitch] + p[head_pitch], p[head_roll]),
               carriage_.eyes, transform_point(neck, carriage_.eyes));
    const Transform tail =
        hinged(trunk.turn * attitude(p[tail_0] + p[tail_1] / 2, -p[tail_lift]), dock_, trunk.posed(dock_));
    return {body, neck, head, tail, p[carry] > 0 ? body : Transform()};
}

float HitShape::lowest(const Bones& bones) const {
    float least = reach_;
    for (const Capsule& capsule : capsules()) {
        if (capsule.to.bone >= Bone::tail) continue;
        for (const End& end : {capsule.from, capsule.to}) {
            const Transform& bone = bones[static_cast<std::size_t>(end.bone)];
            const float tilt = std::abs(rotated(bone.rotation, leftward).y);
            least = std::min(
                least, transform_point(bone, end.middle).y - end.radius * mix(1.0F, capsule.width, tilt));
        }
    }
    return least;
}

std::optional<HitShape::Hit> HitShape::cast_ray(const Stance& stance, Float3 from, Float3 way) const {
    const Clip clip = clip_of(stance);
    if (!fitted_.empty()) return fitted_.cast_ray(clip, stance.attention, from, way);
    Posture posture = mean_posture(clip);
    if (stance.attention && neck_) {
        const HeadTurn turn = head_turn_toward(carriage_, *stance.attention);
        turn_head({turn.yaw * head_freedom(clip), turn.pitch * head_freedom(clip)}, posture);
    }
    if (clip == Clip::death) posture[channel::lift] -= lowest(bones_in(posture)) / carriage_.size;
    const Bones bones = bones_in(posture);

    const auto posed = [&](const End& end) {
        Float3 middle = transform_point(bones[static_cast<std::size_t>(end.bone)], end.middle);
        // Folded legs lie along the ground.
        if (end.bone == Bone::ground && posture[channel::kneel] > 0)
            middle = {middle.x, end.radius + 0.12F * carriage_.size, end.folded_z};
        if (end.bone == Bone::ground && posture[channel::droop] > 0)
            middle.y = (middle.y + 2 * end.radius) / 3;
        return middle;
    };
    std::optional<Hit> first;
    for (const Capsule& capsule : capsules()) {
        const Float3 side = rotated(bones[static_cast<std::size_t>(capsule.from.bone)].rotation, leftward);
        const auto met = enters_capsule(from, way,
                                        {{posed(capsule.from), capsule.from.radius},
                                         {posed(capsule.to), capsule.to.radius},
                                         capsule.width,
                                         side});
        if (met && (!first || *met < first->distance)) first = Hit{*met, capsule.zone};
    }
    return first;
}

}  // namespace veld
