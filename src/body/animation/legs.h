// Inverse kinematics for a leg of three bones.
#pragma once

#include <array>

#include "body/geometry.h"

namespace veld::motions {

/// A leg as it is before it is bent.
struct LegShape {
    Float3 hip{};
    Float3 toe{};
    std::array<Float3, 3> ways{};  ///< Unit vectors down each bone.
    std::array<float, 3> lengths{};
    Float3 down{};    ///< From the hip toward the toe.
    Float3 hinge{};   ///< Crossed with the way down the leg, it gives the way that the knee points.
    float reach = 0;  ///< From the hip to the toe, short of locking straight.

    /// A leg that is straight folds toward `knee`.
    static LegShape of(const std::array<Float3, 4>& points, Float3 knee);
};

/// The turn of each bone against the one above it, in the axes that the shape is given in.
using LegTurns = std::array<Quaternion, 3>;

/// Puts the toe at `toe`, or as near as it reaches. The last bone rises from it toward `ankle`, a unit
/// vector, as far as the other two allow.
[[nodiscard]] LegTurns solve_leg(const LegShape& leg, Float3 toe, Float3 ankle);

/// How far a hip must come straight down for a toe to be within reach. It is large if no drop will do.
[[nodiscard]] float drop_to_reach(Float3 hip, Float3 toe, float reach);

}  // namespace veld::motions
