// The last bone is placed first, which leaves a triangle for the other two.
#include "animation/legs.h"

#include <algorithm>

namespace veld::motions {
namespace {

/// The share of their length to which the upper two bones straighten. A knee snaps near the whole of it.
constexpr float straightest = 0.99F;

/// The cosine of the angle between sides `a` and `b` of a triangle.
VELD_LANES Lanes corner_of(const Lanes& a, const Lanes& b, const Lanes& opposite) {
    return held((a * a + b * b - opposite * opposite) / (2 * a * b), -1, 1);
}

/// The unit vector at an angle from `axis`, on the side of `across`, which is square to it.
VELD_LANES Lanes3 leaning(const Lanes3& axis, const Lanes3& across, const Lanes& cosine) {
    return axis * cosine + unit(across) * root(1 - cosine * cosine);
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

void LegBank::set(std::size_t lane, const LegShape& leg) {
    hip.set(lane, leg.hip);
    hinge.set(lane, leg.hinge);
    reach.of[lane] = leg.reach;
    for (std::size_t bone = 0; bone < 3; ++bone) {
        ways[bone].set(lane, leg.ways[bone]);
        lengths[bone].of[lane] = leg.lengths[bone];
    }
}

LegTurns solve_legs(const LegBank& legs, const Lanes3& toe, const Lanes3& ankle) {
    const auto& [thigh, shin, foot] = legs.lengths;
    const Lanes3 apart = legs.hip - toe;
    const Lanes distance = root(dot(apart, apart) + 1e-24F);
    const Lanes3 up = apart * (1 / distance);
    const Lanes span = held(distance, 0.05F * legs.reach, legs.reach);

    const Lanes shortest = most(thigh, shin) - 0.9F * least(thigh, shin);
    const Lanes wanted = dot(ankle, up);
    const Lanes allowed = most(least(wanted, corner_of(span, foot, shortest)),
                               corner_of(span, foot, straightest * (thigh + shin)));
    // An ankle that points straight at the hip bends away from the knee.
    const Lanes3 rising = leaning(up, ankle - up * wanted + cross(legs.hinge, up) * 1e-4F, allowed);

    const Lanes3 to_ankle = rising * foot - up * span;
    const Lanes gap = root(dot(to_ankle, to_ankle) + 1e-24F);
    const Lanes3 axis = to_ankle * (1 / gap);
    const Lanes3 upper = leaning(axis, cross(legs.hinge, axis), corner_of(thigh, gap, shin));
    const Lanes3 lower = unit(to_ankle - upper * thigh);

    const LaneTurns first = turn_between(legs.ways[0], upper);
    const LaneTurns second = turn_between(legs.ways[1], rotated_back(first, lower));
    return {first, second,
            turn_between(legs.ways[2], rotated_back(second, rotated_back(first, rising * -1)))};
}

}  // namespace veld::motions
