// Meeting a tapered capsule with a ray.
#pragma once

#include <optional>

#include "anatomy/armature.h"

namespace veld {

struct PosedCapsule {
    Ball from{};
    Ball to{};
    float width = 1;  ///< Times its radius, along `side`.
    Float3 side = leftward;
};

/// How far along a ray, whose direction has a length of 1, it is first inside.
[[nodiscard]] std::optional<float> enters_capsule(Float3 from, Float3 way, const PosedCapsule& capsule);

}  // namespace veld
