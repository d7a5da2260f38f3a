// Jumping low solids.
#pragma once

#include "world/store/state.h"

namespace veld {

/// After the others have moved: carries those in the air along their arcs, and starts new jumps.
void update_jumps(WorldState& state);

}  // namespace veld
