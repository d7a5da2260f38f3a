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

/// Calls `visit(timer)` for each tick that an animal's record and components hold.
void each_timer_of(WorldState& state, std::uint32_t index, const auto& visit) {
    AnimalRecord& record = state.animals.records[index];
    record.each_timer(visit);
    WorldState::each_component(state, [&](auto& table, const Component& /*component*/) {
        if constexpr (requires { table[0].each_timer(visit); }) {
            if (record.slot < table.size()) table[record.slot].each_timer(visit);
        }
    });
}

/// Whether every entry that can tell says that it is in range.
[[nodiscard]] bool components_are_sound(const WorldState& state);

enum class Departure : std::uint8_t { for_good, unloaded };

/// Sets a slot's entries back to their defaults.
void clear_components(WorldState& state, std::uint32_t slot, Departure departure = Departure::for_good);
/// Drops the entries beyond the last slot.
void trim_components(WorldState& state);
/// Gives back the room beyond what the animals have.
void shrink_components(WorldState& state);

}  // namespace veld
