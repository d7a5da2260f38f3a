// Killing an animal.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Reports the death and leaves a carcass. The animal is removed later in the tick. `by` is a body or `none`.
void kill(WorldState& state, std::uint32_t index, std::uint32_t by, std::string_view cause);

}  // namespace veld
