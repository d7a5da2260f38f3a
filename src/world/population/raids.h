// A wave that goes to a place, stays a while, and goes back to its den.
#pragma once

#include "world/store/state.h"

namespace veld {

/// The group must be awake, and there must be room for one more raid.
void start_raid(WorldState& state, std::uint32_t group, Vec3 den, const PendingWave& wave);
void update_raids(WorldState& state);

}  // namespace veld
