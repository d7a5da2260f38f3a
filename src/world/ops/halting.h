// Stopping an animal that is on its way somewhere.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Drops its path.
void halt(WorldState& state, std::uint32_t index, Travel outcome);
/// Halts it at the end of its way, and has it think again.
void finish(WorldState& state, std::uint32_t index, Travel outcome);

}  // namespace veld
