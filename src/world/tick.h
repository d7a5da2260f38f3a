// One tick of the simulation.
#pragma once

#include "world/store/state.h"

namespace veld {

void tick(WorldState& state);

}  // namespace veld
