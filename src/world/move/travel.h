// Getting an animal to its goal.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Gives it a goal. Unless the way is known to be open, it waits for a path.
void set_off(WorldState& state, std::uint32_t index, Fixed2 goal, bool open_way);
/// Which level its goal is on, where the ground has several.
[[nodiscard]] double goal_height(const WorldState& state, std::uint32_t index);
/// The Route phase: serves path searches from the budget.
void route(WorldState& state);
/// Takes up the next stretch of the way, if the animal is indeed at its aim.
void arrive(WorldState& state, std::uint32_t index);
/// Takes up the next leg early if the animal is near its corner and has a straight way on. It changes nothing
/// but that animal.
void cut_corner(WorldState& state, std::uint32_t index);

}  // namespace veld
