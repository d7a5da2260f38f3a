// The host's edits to the terrain.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Makes the terrain what the map and the listed edits say.
[[nodiscard]] bool redo_edits(WorldState& state);

}  // namespace veld
