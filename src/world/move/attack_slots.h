// A hunter's place beside its target.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Aims an animal at its place beside its target, and notes whether it could bite.
void update_attack_slot(WorldState& state, std::uint32_t index);

}  // namespace veld
