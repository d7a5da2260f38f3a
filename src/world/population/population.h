// A map's first animals, its waves and its respawns.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Takes in the map's waves, roaming groups and caps.
[[nodiscard]] bool schedule(WorldState& state, const Map& map);
Status populate(WorldState& state, const Map& map, std::vector<Warning>* warnings);
/// Its index, or `none` if there is no open ground for it.
Result<std::uint32_t> add_placed_group(WorldState& state, const PlacedGroup& placed, std::uint16_t species,
                                       std::string_view why);
/// The Population phase: respawns, waves and queued arrivals.
void update_population(WorldState& state);

}  // namespace veld
