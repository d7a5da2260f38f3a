// Sharing animals with the host.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Wakes a living animal, and gives its index, which that may change.
std::uint32_t wake_animal(WorldState& state, AnimalHandle animal);
/// Lists what each animal that the host moves would like to do.
void propose_moves(WorldState& state);

}  // namespace veld
