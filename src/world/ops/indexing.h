// Keeping the grid of bodies and the list of landmarks up to date.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Sorts the awake animals and the actors into the grid.
void index_bodies(WorldState& state);
/// Adds an anchor that never moves. There must be room.
void add_landmark(WorldState& state, Vec2 centre);
/// Makes an anchor of each of the terrain's structures.
[[nodiscard]] bool index_landmarks(WorldState& state);
/// Where a structure's landmark is.
[[nodiscard]] Vec2 centre_of(const WorldState& state, const Stamp& structure);

}  // namespace veld
