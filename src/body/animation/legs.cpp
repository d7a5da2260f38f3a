// The last bone is placed first, which leaves a triangle for the other two.
#include "body/animation/legs.h"

#include "body/animation/waves.h"

namespace veld::motions {
namespace {

/// The share of their length to which the upper two bones straighten. A knee snaps near the whole of it.
constexpr float straightest = 0.99F;

/// The cosine of the angle between sides `a` and `b` of a triangle.
float corner_of(float a, float b, float opposite) {
    return std::clamp((a * a + b * b - opposite * opposite) / (2 * a * b), -1.0F, 1.0F);
}

/// The unit vector at an angle from `axis`, on the side of `across`, which is square to it.
Float3 leaning(Float3 axis, Float3 across, float cosine) {
    return axis * cosine + across * std::sqrt(1 - cosine * cosine);
}

}  // namespace

LegShape LegShape::of(const std::array<Float3, 4>& points, Float3 knee) {
    LegShape leg{.hip = points[0], .toe = points[3], .down = unit(points[3] - points[0], {0, -1, 0})};
    for (std::size_t bone = 0; bone < 3; ++bone) {
        leg.lengths[bone] = std::max(length(points[bone + 1] - points[bone]), 1e-6F);
        leg.ways[bone] = unit(points[bone + 1] - points[bone], leg.down);
    }
    const Float3 axis = unit(points[2] - points[0], leg.down);
    const Float3 bend = cross(axis, leg.ways[0]);
    leg.hinge = length(bend) > 0.02F ? unit(bend) : unit(cross(axis, knee), {1, 0, 0});
    leg.reach = straightest * (leg.lengths[0] + leg.lengths[1]) + leg.lengths[2];
    return leg;
}

LegTurns solve_leg(const LegShape& leg, Float3 toe, Float3 ankle) {
    const auto [thigh, shin, foot] = leg.lengths;
    const Float3 up = unit(leg.hip - toe, -leg.down);
    const float span = std::clamp(length(leg.hip - toe), 0.05F * leg.reach, leg.reach);

    const float shortest = std::abs(thigh - shin) + 0.1F * std::min(thigh, shin);
    const float wanted = dot(ankle, up);
    const float allowed = std::max(std::min(wanted, corner_of(span, foot, shortest)),
                                   corner_of(span, foot, straightest * (thigh + shin)));
    if (allowed != wanted) ankle = leaning(up, unit(ankle - up * wanted, cross(leg.hinge, up)), allowed);

    const Float3 to_ankle = ankle * foot - up * span;
    const float apart = std::max(length(to_ankle), 1e-6F);
    const Float3 axis = to_ankle * (1 / apart);
    const Float3 upper =
        leaning(axis, unit(cross(leg.hinge, axis), {0, 0, 1}), corner_of(thigh, apart, shin));
    const Float3 lower = unit(to_ankle - upper * thigh, axis);

    const Quaternion first = turn_between(leg.ways[0], upper);
    const Quaternion second = turn_between(leg.ways[1], rotated(reversed(first), lower));
    return {first, second, turn_between(leg.ways[2], rotated(reversed(first * second), -ankle))};
}

float drop_to_reach(Float3 hip, Float3 toe, float reach) {
    const Float3 apart = hip - toe;
    const float room = reach * reach - apart.x * apart.x - apart.z * apart.z;
    return room > 0 ? apart.y - std::sqrt(room) : reach;
}

}  // namespace veld::motions
