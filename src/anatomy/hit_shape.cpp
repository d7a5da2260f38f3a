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

Carriage carriage_of(const Armature& frame, const BodyShape& shape, float scale) {
    const Rig& rig = frame.rig;
    Carriage carriage{.style = motion_style_of(shape.plan),
                      .manner = Manner(shape),
                      .leg_count = rig.legs.size(),
                      .size = 0.8F * frame.reach * scale,
                      .pivot = frame[rig.body] * scale,
                      .eyes = frame[rig.head] * scale};
    Float3 hips;
    for (const RigLeg& leg : rig.legs)
        hips = hips + frame[leg.upper] * (scale / static_cast<float>(rig.legs.size()));
    if (!rig.legs.empty()) carriage.size = hips.y;
    if (rig.legs.size() > 2) carriage.pivot = hips;
    if (rig.legs.size() == 4)
        carriage.wheelbase = (frame[rig.legs[0].upper].z * scale - hips.z) / carriage.size;
    if (rig.loins != no_joint) carriage.loins = frame[rig.loins] * scale;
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
    carriage_ = carriage_of(frame, shape, scale_);

    const float width = frame.width / frame.depth;
    add({end(Bone::trunk, frame.trunk[0]), end(Bone::trunk, frame.trunk[1]), width, Zone::chest});
    add({end(Bone::trunk, frame.trunk[1]), end(Bone::loins, frame.trunk[2]), width, Zone::belly});
    add_head(frame, shape);
    if (!rig.tail.empty() && !rig.legs.empty()) {
        const float girth = 0.13F * shape.tail_girth * frame.depth;
        add({end(Bone::tail, {frame[rig.tail.front()], mix(girth, 0.7F * frame.depth, shape.tail_taper)}),
             end(Bone::tail, {mix(frame[rig.tail.front()], frame.tail_end, 0.85F), girth}), 1, Zone::belly});
        dock_ = frame[rig.tail.front()] * scale_;
    }
    add_legs(frame);

    // As deep as it stays above the ground, which is how an animator fits the same loops.
    for (std::size_t index = 0; index < clip_count && fitted_.empty(); ++index) {
        const auto clip = static_cast<Clip>(index);
        if (clip != Clip::death && !suits(carriage_, clip)) continue;
        fit_depths(carriage_, clip, depths_[index], [&](float phase, BodyPart part) {
            return lowest(bones_in(posture_in(carriage_, clip, phase, {depths_[index]})), part) /
                   carriage_.size;
        });
    }
}

void HitShape::add_head(const Armature& frame, const BodyShape& shape) {
    const Rig& rig = frame.rig;
    const End skull = end(Bone::head, {frame.skull(0, 0.05F, -0.2F), 1.38F * frame.skull.unit});
    const End muzzle =
        end(Bone::head, {frame.muzzle.middle + frame.skull.way(upward) * (0.2F * frame.muzzle.radius),
                         1.45F * frame.muzzle.radius});
    add({skull, frame.muzzle.radius > 0 ? muzzle : skull, shape.head_width, Zone::head, 0.67F});
    for (const JointIndex ear : rig.ears) {
        const float span = shape.parts.ears * frame.skull.unit;
        const float side = frame[ear].x > 0 ? 1 : -1;
        const Float3 along = on_side(ear_direction(frame.skull, shape, 0.3F), side);
        const float half = 0.35F * shape.ear_width * span;
        if (span > 0)
            add({end(Bone::head, {frame[ear] + along * (0.2F * span), half}),
                 end(Bone::head, {frame[ear] + along * (0.7F * span), 0.8F * half}), 1, Zone::head, 0.5F});
    }
    if (!rig.trunk.empty())
        add({muzzle,
             end(Bone::head,
                 {mix(frame[rig.trunk.back()], frame.trunk_end, 0.2F), 0.5F * frame.muzzle.radius}),
             1, Zone::head});
    if (rig.neck != no_joint) {
        neck_ = frame[rig.neck] * scale_;
        const Float3 root = frame[rig.neck] + upward * (0.2F * frame.depth);
        const float crest = 0.15F * std::min(shape.parts.crest, 2.0F) * frame.depth;
        const float top = std::min(0.75F * frame.neck_radius, frame.skull.unit);
        add({end(Bone::neck, {root, frame.neck_radius}),
             end(Bone::neck, {mix(root, frame[rig.head], 0.78F) + Float3{0, crest, -crest}, top + crest / 2}),
             0.85F, Zone::chest});
    }
}

void HitShape::add_legs(const Armature& frame) {
    first_leg_ = count_;
    for (const RigLeg& leg : frame.rig.legs) {
        const float shank = frame.shank_radius;
        const End knee = end(Bone::ground, {frame[leg.lower], std::min(2.2F * shank, 0.45F * frame.depth)});
        const End hock = end(Bone::ground, {frame[leg.foot], 1.15F * shank});
        const End toe = end(Bone::ground, {leg.toe + upward * shank, 1.15F * shank});
        const End hip =
            end(frame[leg.upper].z > 0 ? Bone::trunk : Bone::loins, {frame[leg.upper], 0.5F * frame.depth});
        add({hip, knee, 0.7F, frame[leg.upper].z > 0 ? Zone::chest : Zone::belly});
        add({knee, hock, 0.9F, Zone::legs});
        add({hock, toe, 1, Zone::legs});
    }
}

HitShape::End HitShape::end(Bone bone, const Ball& ball) const {
    return {bone, ball.middle * scale_, ball.radius * scale_};
}

void HitShape::add(const Capsule& capsule) {
    capsules_[count_++] = capsule;
    for (const End& end : {capsule.from, capsule.to}) {
        const float stretched = length(carriage_.pivot) + length(end.middle - carriage_.pivot);
        reach_ = std::max(reach_, stretched + end.radius * std::max(capsule.width, 1.0F));
    }
}

Clip HitShape::clip_of(const Stance& stance) const {
    if (stance.dead) return suits(carriage_, Clip::collapse) ? death_of(stance.id) : Clip::death;
    if (carriage_.style.swims) return Clip::idle;
    if (stance.airborne) return Clip::glide;
    if (stance.jumping) return Clip::jump;
    if (stance.swimming) return Clip::swim;
    const float froude = square(stance.speed) / (gravity * carriage_.size);
    const Clip wanted = standing_loop(carriage_, stance.action, stance.mood);
    const Clip standing = suits(carriage_, wanted) ? wanted : Clip::idle;
    if (carriage_.style.stiff) return Clip::idle;
    if (froude < least_walk || facts_of(standing).stand_in == Clip::graze || is_lying(standing))
        return standing;
    if (carriage_.style.hops) return Clip::idle;
    if (froude >= least_run) return Clip::run;
    if (stance.mood == Mood::stalking) return Clip::stalk;
    return froude < least_trot ? Clip::walk : Clip::trot;
}

Posture HitShape::mean_posture(Clip clip) const {
    const Playing playing{depths_[at(clip)]};
    if (is_death(clip)) return posture_in(carriage_, clip, 1, playing);
    constexpr std::array phases{0.125F, 0.375F, 0.625F, 0.875F};
    Posture mean{};
    for (const float phase : phases)
        motions::add(mean, posture_in(carriage_, clip, phase, playing), 1.0F / phases.size());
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
    const Trunk hind = trunk.hindquarters(carriage_, p);
    const Transform tail =
        hinged(hind.turn * attitude(0, -p[tail_lift]) * attitude(-p[tail_0] - p[tail_1] / 2, 0), dock_,
               hind.posed(dock_));
    return {body, hinged(hind.turn, hind.pivot, hind.place), neck, head, tail, Transform()};
}

float HitShape::lowest(const Bones& bones, BodyPart part) const {
    constexpr std::array parts{BodyPart::trunk, BodyPart::trunk, BodyPart::head, BodyPart::head,
                               BodyPart::tail};
    float least = reach_;
    for (const Capsule& capsule : capsules().first(first_leg_)) {
        if (parts[static_cast<std::size_t>(capsule.to.bone)] != part) continue;
        // No turn of a neck or a tail lifts its root.
        const bool rooted = capsule.to.bone == Bone::neck || capsule.to.bone == Bone::tail;
        for (const End& end : {rooted ? capsule.to : capsule.from, capsule.to}) {
            const Transform& bone = bones[static_cast<std::size_t>(end.bone)];
            const float tilt = std::abs(rotated(bone.rotation, leftward).y);
            const float radius = end.radius * mix(1.0F, capsule.width, tilt) * capsule.firmness;
            least = std::min(least, transform_point(bone, end.middle).y - radius);
        }
    }
    return least;
}

std::array<Float3, 4> HitShape::posed_leg(std::size_t leg, const Bones& bones, const Posture& p) const {
    const std::span own = capsules().subspan(first_leg_ + 3 * leg, 3);
    const std::array ends{own[0].from, own[0].to, own[1].to, own[2].to};
    const Transform& girdle = bones[static_cast<std::size_t>(ends[0].bone)];
    const bool fore = carriage_.leg_count > 2 && leg < 2;
    std::array<Float3, 4> places{transform_point(girdle, ends[0].middle), ends[1].middle, ends[2].middle,
                                 ends[3].middle};
    if (p[channel::carry] > 0) {
        const Quaternion swing = attitude(0, p[fore ? channel::fore_reach : channel::hind_reach]);
        for (std::size_t i = 1; i < ends.size(); ++i) {
            const float tucked = 1 - 0.7F * saturate(p[channel::tuck] + (fore ? 0 : p[channel::hind_tuck]));
            places[i] = transform_point(
                girdle, ends[0].middle + rotated(swing, ends[i].middle - ends[0].middle) * tucked);
            if (p[channel::droop] != 0) places[i].y = (places[i].y + 2 * ends[i].radius) / 3;
        }
    } else if (p[fore ? channel::kneel : channel::squat] > 0 && carriage_.manner.sprawl == 0) {
        const auto bone = [&](std::size_t i) { return length(ends[i + 1].middle - ends[i].middle); };
        const float rest = 1.5F * ends[2].radius;
        const FoldedLeg folded = folded_leg(carriage_.manner, {bone(0), bone(1), bone(2)}, places[0].y - rest,
                                            fore ? -1 : 1, fore);
        const Float3 facing = rotated(girdle.rotation, forward);
        const Float3 ahead = unit({facing.x, 0, facing.z});
        const Float3 under{places[0].x, rest, places[0].z};
        places = {places[0], places[0] + ahead * folded.knee - upward * folded.knee_drop,
                  under + ahead * folded.ankle, under + ahead * folded.toe};
    }
    return places;
}

std::optional<HitShape::Hit> HitShape::cast_ray(const Stance& stance, Float3 from, Float3 way) const {
    const Clip clip = clip_of(stance);
    if (!fitted_.empty()) return fitted_.cast_ray(clip, stance.attention, from, way);
    Posture posture = mean_posture(clip);
    if (stance.attention && neck_) {
        const HeadTurn turn = head_turn_toward(carriage_, *stance.attention);
        turn_head({turn.yaw * facts_of(clip).head_freedom, turn.pitch * facts_of(clip).head_freedom},
                  posture);
    }
    if (is_death(clip)) posture[channel::lift] -= lowest(bones_in(posture), BodyPart::trunk) / carriage_.size;
    const Bones bones = bones_in(posture);

    std::optional<Hit> first;
    const auto meet = [&](const Capsule& capsule, Float3 start, Float3 stop) {
        const Float3 side = rotated(bones[static_cast<std::size_t>(capsule.from.bone)].rotation, leftward);
        const auto met = enters_capsule(
            from, way, {{start, capsule.from.radius}, {stop, capsule.to.radius}, capsule.width, side});
        if (met && (!first || *met < first->distance)) first = Hit{*met, capsule.zone};
    };
    const auto posed = [&](const End& end) {
        return transform_point(bones[static_cast<std::size_t>(end.bone)], end.middle);
    };
    for (const Capsule& capsule : capsules().first(first_leg_))
        meet(capsule, posed(capsule.from), posed(capsule.to));
    for (std::size_t leg = 0; leg < carriage_.leg_count; ++leg) {
        const std::array<Float3, 4> places = posed_leg(leg, bones, posture);
        for (std::size_t bone = 0; bone < 3; ++bone)
            meet(capsules_[first_leg_ + 3 * leg + bone], places[bone], places[bone + 1]);
    }
    return first;
}

}  // namespace veld
