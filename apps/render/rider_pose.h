// The pose of a person who sits astride a mount.
#pragma once

#include <vector>

#include "veld/crowd.h"

namespace veld::render {

struct SeatedRider {
    Transform root{};                 ///< From its model space to the world, less `origin`.
    std::vector<Transform> joints{};  ///< As a crowd gives a pose.
};

/// `rig` is a figure's. It leans forward with the mount's `speed`, in metres a second.
[[nodiscard]] SeatedRider seat_rider(const Rig& rig, const Seat& seat, Vec3 origin, float speed);

}  // namespace veld::render
