// Herding: starting a drive, and looking each over.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Room for a drive that takes in any animals.
[[nodiscard]] bool make_room_for_drive(WorldState& state);
/// Sets a herder to work on a flock, or to help with it if another is already driving it to the same place.
/// There must be room, and both animals must be awake.
void start_drive(WorldState& state, std::uint32_t herder, std::uint32_t member, const Order& order);
/// It wakes groups, so it comes before the bodies are indexed.
void update_drives(WorldState& state);

}  // namespace veld
