// The Think phase.
#pragma once

#include "world/store/state.h"

namespace veld {

void think(WorldState& state);

}  // namespace veld
