// Mounts, which go by the reins in every tick and not by their thinks.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Aims each mount for the coming step.
void steer_mounts(WorldState& state);
/// Moves each rider to where its mount has got to.
void carry_riders(WorldState& state);

}  // namespace veld
