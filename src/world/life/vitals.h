// Hunger, endurance, wounds and growth.
#pragma once

#include "world/store/state.h"

namespace veld {

/// For a share of the awake groups: hunger, endurance, wounds and births.
void update_vitals(WorldState& state);
/// Grazes, or feeds on `meal`, for this long.
void eat(WorldState& state, std::uint32_t index, std::uint32_t meal, float seconds, float meal_seconds);
/// Takes hunger away, by so much food.
void nourish(WorldState& state, std::uint32_t index, float food);

}  // namespace veld
