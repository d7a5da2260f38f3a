// The overlay of where a species can stand, and of what part of that it can get to.
#pragma once

#include <span>

#include "studio/logic/tints.h"
#include "studio/logic/ways.h"

namespace veld::studio {

struct ReachView {
    LandTint tint;
    Lattice lattice;
    std::vector<Footing> footings;
    std::vector<bool> reached;  ///< With no starts, all that is open is.
};

/// The part of a map that is worth working out, for a camera that looks at `centre` from `distance` metres.
/// It changes only in large steps.
[[nodiscard]] Bounds reach_window(const Bounds& map, Vec2 centre, double distance);

[[nodiscard]] ReachView view_reach(const Ground& ground, const Passability& body, const Bounds& window,
                                   std::span<const Vec3> starts);

}  // namespace veld::studio
