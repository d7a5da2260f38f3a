// Summing a goal and steering forces.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Puts the sum of an animal's goal and forces in the place of its aim, until `end_blend`.
void blend(WorldState& state, std::uint32_t index);
void end_blend(WorldState& state, std::uint32_t index);

}  // namespace veld
