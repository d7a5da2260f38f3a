// Keeping count of where people hunt.
#pragma once

#include "world/store/state.h"

namespace veld {

/// `weight` is 1 for a kill.
void add_hunting_pressure(WorldState& state, Vec2 at, float weight);
[[nodiscard]] float pressure_on(const WorldState& state, const HuntedGround& ground);
/// Drops the lures that have ended, and the hunted ground that no species would shun. It is for once a
/// second.
void forget_hunts(WorldState& state);

}  // namespace veld
