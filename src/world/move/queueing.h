// Crowds under orders.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Judges the animals that have just stalled under orders: each has arrived at the rim of a crowd, is waiting
/// its turn, or is one stall nearer to giving up.
void judge_jams(WorldState& state);

}  // namespace veld
