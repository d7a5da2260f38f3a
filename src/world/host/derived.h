// The state that follows from the saved state.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Works all of it out again, after a restore or a load.
void derive(WorldState& state);

}  // namespace veld
