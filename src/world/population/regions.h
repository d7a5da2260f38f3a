// Animals that live as counts.
#pragma once

#include "world/store/state.h"

namespace veld {

Status stock_regions(WorldState& state, const Map& map);
/// After the counted species or their rules have changed.
void study_livelihoods(WorldState& state);
[[nodiscard]] Bounds bounds_of_region(const WorldState& state, std::uint32_t region);
/// The Regions phase.
void update_regions(WorldState& state);

}  // namespace veld
