// Level of detail for whole populations.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Turns counts into groups near anchors, and groups back into counts away from them.
void update_population_lod(WorldState& state);

}  // namespace veld
