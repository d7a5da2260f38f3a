// Bites and wounds.
#pragma once

#include "world/store/state.h"

namespace veld {

struct BiteTicks {
    Tick interval = 0;
    Tick duration = 0;
    Tick contact = 0;  ///< From its start.
};

BiteTicks bite_ticks(const WorldState& state, std::uint32_t index);
/// The Contact phase: starts and lands bites.
void make_contact(WorldState& state);
/// `by` is a body or `none`. The victim must be awake.
void wound(WorldState& state, std::uint32_t index, float amount, std::uint32_t by, std::optional<Fixed2> from,
           std::string_view cause, Zone zone = Zone::unknown);
/// Whether guards may attack it unprovoked.
[[nodiscard]] bool is_hostile(const WorldState& state, std::uint32_t index);

}  // namespace veld
