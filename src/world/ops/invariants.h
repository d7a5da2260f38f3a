// What must be true of a world between ticks. Debug builds assert it.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Asserts each invariant of the awake part of the world, and returns true.
bool is_consistent(const WorldState& state);

}  // namespace veld
