// Waves: groups that are released at a time or an hour, and the raids that they make.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Takes in a population's waves. It must be called for each population in the map's order.
[[nodiscard]] bool add_waves(WorldState& state, const Population& population, std::uint16_t species);
void release_waves(WorldState& state);

}  // namespace veld
