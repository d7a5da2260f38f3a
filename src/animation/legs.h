// Inverse kinematics for legs of three bones, four at a time.
#pragma once

#include "animation/lanes.h"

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

/// Up to four legs.
struct LegBank {
    Lanes3 hip;
    std::array<Lanes3, 3> ways;
    std::array<Lanes, 3> lengths{1, 1, 1};
    Lanes3 hinge;
    Lanes reach = 1;

    void set(std::size_t lane, const LegShape& leg);
};

/// The turn of each bone against the one above it, in the axes that the shapes are given in.
using LegTurns = std::array<LaneTurns, 3>;

/// Puts each toe at `toe`, or as near as it reaches. The last bone rises from it toward `ankle`, a unit
/// vector, as far as the other two allow.
[[nodiscard]] LegTurns solve_legs(const LegBank& legs, const Lanes3& toe, const Lanes3& ankle);

/// How far a hip must come straight down for a toe to be within reach. It is large if no drop will do.
[[nodiscard]] inline float drop_to_reach(Float3 hip, Float3 toe, float reach) {
    const Float3 apart = hip - toe;
    const float room = reach * reach - apart.x * apart.x - apart.z * apart.z;
    return room > 0 ? apart.y - std::sqrt(room) : reach;
}

}  // namespace veld::motions
