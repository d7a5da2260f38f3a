// Births, and groups that split and merge.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Lets this much time pass for one group. It may use `state.scratch`.
void update_births(WorldState& state, std::uint32_t group, float seconds);

}  // namespace veld
