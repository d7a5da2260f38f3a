// Flying and swimming.
#pragma once

#include "world/store/state.h"

namespace veld {

/// What a flier or a swimmer makes of the velocity that it would like. `chasing` is whether a body draws it.
[[nodiscard]] Vec3f fly_swim_velocity(const WorldState& state, std::uint32_t index, Vec3f wanted,
                                      bool chasing);
/// Takes the step that steering has left, and rises or falls.
/// `has_moved` says that steering has taken its step already, through water that is known to be clear.
void fly_swim_move(WorldState& state, std::uint32_t index, bool has_moved);

}  // namespace veld
