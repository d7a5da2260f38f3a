// Carcasses and bait that lie on the ground.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Removes those that are eaten or rotten.
void update_carcasses(WorldState& state);
/// Rebuilds the index in which feeders look for them.
void index_carcasses(WorldState& state);

}  // namespace veld
