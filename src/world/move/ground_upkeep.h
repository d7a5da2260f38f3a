// The Ground phase.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Drops the rasterised ground that nothing has used for a while.
void update_ground(WorldState& state);

}  // namespace veld
