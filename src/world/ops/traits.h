// An animal's own speeds, senses and mass, as its heritage and its condition leave them.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Gives a new animal its own traits, around `parents`.
void roll_traits(WorldState& state, std::uint32_t index, const Heritage& parents);
/// Its group's, as its heritage, hunger, tiredness and wounds leave them.
[[nodiscard]] Traits traits_of(const WorldState& state, std::uint32_t index);
/// Sets the columns that follow from those.
void update_traits(WorldState& state, std::uint32_t index);
[[nodiscard]] float stamina_of(const Needs& needs, float hunger);
[[nodiscard]] float mass_of(const WorldState& state, std::uint32_t index);
/// Its size against its species'.
[[nodiscard]] float scale_of(const WorldState& state, std::uint32_t index);
[[nodiscard]] float hunger_of(const WorldState& state, std::uint32_t index);
/// As it has faded since its last think.
[[nodiscard]] float fear_of(const WorldState& state, std::uint32_t index);
/// Fills in an animal's derived columns, and counts it.
void apply_species(WorldState& state, std::uint32_t index);

}  // namespace veld
