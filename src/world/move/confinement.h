// Noticing that an animal is shut in.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Whether a body cannot get `range` metres from a place.
[[nodiscard]] bool is_enclosed(const WorldState& state, std::uint16_t species, Vec3 at, float range);
/// Looks at a few of the awake animals, out of the budget for paths.
void check_for_traps(WorldState& state);

}  // namespace veld
