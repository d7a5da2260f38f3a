// A ray against balls, and against the capsules that they make.
#include "anatomy/capsules.h"

#include <algorithm>

namespace veld {
namespace {

/// Where a ray is first inside a ball.
std::optional<float> enters_ball(Float3 from, Float3 way, const Ball& ball) {
    const Float3 offset = ball.middle - from;
    const float along = dot(offset, way);
    const Float3 aside = offset - way * along;
    const float room = square(ball.radius) - dot(aside, aside);
    if (room < 0 || along + std::sqrt(room) < 0) return std::nullopt;
    return std::max(along - std::sqrt(room), 0.0F);
}

/// A tapered capsule is all the balls between two. It tries those two, and the one that the ray goes deepest
/// into.
std::optional<float> enters_round_capsule(Float3 from, Float3 way, const Ball& one, const Ball& other) {
    const auto across = [&](Float3 offset) { return offset - way * dot(offset, way); };
    const Float3 start = across(one.middle - from);
    const Float3 span = across(other.middle - one.middle);
    const float taper = other.radius - one.radius;
    const float curve = dot(span, span) - square(taper);
    const float deepest = curve > 0 ? saturate((one.radius * taper - dot(start, span)) / curve) : 0;
    std::optional<float> first;
    for (const float share : {0.0F, deepest, 1.0F}) {
        const auto met =
            enters_ball(from, way, {mix(one.middle, other.middle, share), one.radius + taper * share});
        if (met && (!first || *met < *first)) first = met;
    }
    return first;
}

}  // namespace

std::optional<float> enters_capsule(Float3 from, Float3 way, const PosedCapsule& capsule) {
    // Stretched from side to side, it is round.
    const auto rounded = [&](Float3 point) {
        return point + capsule.side * (dot(point, capsule.side) * (1 / capsule.width - 1));
    };
    const float stretch = length(rounded(way));
    const auto met = enters_round_capsule(rounded(from), rounded(way) * (1 / stretch),
                                          {rounded(capsule.from.middle), capsule.from.radius},
                                          {rounded(capsule.to.middle), capsule.to.radius});
    return met ? std::optional(*met / stretch) : std::nullopt;
}

}  // namespace veld
