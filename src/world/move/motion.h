// The Separate, Steer and Move phases.
#pragma once

#include "world/store/state.h"

namespace veld {

void steer_and_move(WorldState& state);

}  // namespace veld
