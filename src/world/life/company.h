// Trust that grows in calm company, and fades apart.
#pragma once

#include "world/store/state.h"

namespace veld {

/// It is for once a second, before the bodies are indexed.
void update_trust(WorldState& state);

}  // namespace veld
