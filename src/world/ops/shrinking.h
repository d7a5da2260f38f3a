// Giving memory back to the allocator once a world no longer needs it. It changes no result.
#pragma once

namespace veld {

struct WorldState;

/// Takes the room that a new world has to spare for what its map reserved. Later calls do nothing.
void settle_room(WorldState& state);
/// Shrinks the tables that have been far too large for a few seconds. It is for once a second, at the start
/// of a tick.
void shrink(WorldState& state);

}  // namespace veld
