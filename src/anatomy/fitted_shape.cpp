// Choosing a fitted pose, turning its head, and meeting it with a ray.
#include "anatomy/fitted_shape.h"

#include <algorithm>

#include "anatomy/capsules.h"
#include "anatomy/postures.h"
#include "species/clip_names.h"

namespace veld {
namespace {

Ball fitted_ball(const std::array<float, 4>& numbers) {
    return {{numbers[0], numbers[1], numbers[2]}, numbers[3]};
}

Transform turned_about(Float3 joint, Quaternion turn) {
    return {turn, joint - rotated(turn, joint)};
}

/// What a look at something does to the head and to the neck, in the order of `HitPart`.
std::array<Transform, 2> turns_toward(Float3 attention, Clip clip, const FittedCapsule& joints) {
    using namespace motions;
    const HeadTurn turn = head_turn_toward({.eyes = joints.head}, attention);
    Posture p{};
    turn_head({turn.yaw * facts_of(clip).head_freedom, turn.pitch * facts_of(clip).head_freedom}, p);
    const Transform neck = turned_about(joints.neck, attitude(p[channel::neck_yaw], p[channel::neck_pitch]));
    return {compose(neck, turned_about(joints.head, attitude(p[channel::head_yaw], p[channel::head_pitch]))),
            neck};
}

}  // namespace

std::vector<FittedCapsule> fitted_capsules(const Look& look) {
    std::vector<FittedCapsule> all;
    for (const HitPose& pose : look.hit_shape) {
        const auto clip = static_cast<Clip>(std::ranges::find(clip_names, pose.clip) - clip_names.begin());
        for (const HitCapsule& solid : pose.capsules)
            all.push_back({clip,
                           solid,
                           {pose.neck[0], pose.neck[1], pose.neck[2]},
                           {pose.head[0], pose.head[1], pose.head[2]}});
    }
    return all;
}

FittedShape::FittedShape(std::span<const FittedCapsule> capsules) : capsules_(capsules) {
    for (const auto& [clip, solid, neck, head] : capsules) {
        for (const Ball& ball : {fitted_ball(solid.from), fitted_ball(solid.to)}) {
            const float stretched = solid.part <= HitPart::neck
                                        ? length(neck) + length(head - neck) + length(ball.middle - head)
                                        : length(ball.middle);
            reach_ = std::max(reach_, stretched + ball.radius * std::max(solid.width, 1.0F));
        }
    }
}

Clip FittedShape::posed_as(Clip clip) const {
    for (const Clip wanted : {clip, clip == Clip::collapse ? Clip::death : clip,
                              motions::is_gait(clip) ? Clip::walk : Clip::idle, Clip::idle}) {
        if (std::ranges::find(capsules_, wanted, &FittedCapsule::clip) != capsules_.end()) return wanted;
    }
    return capsules_.front().clip;
}

std::optional<ShapeHit> FittedShape::cast_ray(Clip clip, std::optional<Float3> attention, Float3 from,
                                              Float3 way) const {
    constexpr std::array zones{Zone::head, Zone::chest, Zone::chest, Zone::belly, Zone::legs};
    const Clip shown = posed_as(clip);
    std::array<Transform, 2> turns{};
    if (attention)
        turns = turns_toward(*attention, clip, *std::ranges::find(capsules_, shown, &FittedCapsule::clip));
    std::optional<ShapeHit> first;
    for (const FittedCapsule& capsule : capsules_) {
        if (capsule.clip != shown) continue;
        const auto part = static_cast<std::size_t>(capsule.solid.part);
        const Transform turn = part < turns.size() ? turns[part] : Transform();
        PosedCapsule posed{fitted_ball(capsule.solid.from), fitted_ball(capsule.solid.to),
                           capsule.solid.width, rotated(turn.rotation, leftward)};
        for (Ball* ball : {&posed.from, &posed.to}) ball->middle = transform_point(turn, ball->middle);
        const std::optional<float> met = enters_capsule(from, way, posed);
        if (met && (!first || *met < first->distance)) first = ShapeHit{*met, zones[part]};
    }
    return first;
}

}  // namespace veld
