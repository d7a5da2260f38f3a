// Keeping the side tables in step with the animals' slots.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Room in the tables that a species needs, for as many animals as there is room for.
[[nodiscard]] bool reserve_components(WorldState& state, const SpeciesRuntime& spec);
/// The same for any species.
[[nodiscard]] bool reserve_every_component(WorldState& state);
/// Gives an animal its entries in the tables that it needs.
[[nodiscard]] bool add_components(WorldState& state, std::uint32_t index);
/// Gives a slot its entry in the table of host data.
[[nodiscard]] bool add_host_data(WorldState& state, std::uint32_t slot);

enum class Departure : std::uint8_t { for_good, unloaded };

/// Sets a slot's entries back to their defaults.
void clear_components(WorldState& state, std::uint32_t slot, Departure departure = Departure::for_good);
/// Drops the entries beyond the last slot.
void trim_components(WorldState& state);
/// Gives back the room beyond what the animals have.
void shrink_components(WorldState& state);

}  // namespace veld
