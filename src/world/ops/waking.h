// Waking dormant groups.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Does nothing to a group that is awake.
void wake(WorldState& state, std::uint32_t index);
/// Wakes a group, and keeps it awake for a while.
void wake_group(WorldState& state, std::uint32_t group, float seconds);

}  // namespace veld
