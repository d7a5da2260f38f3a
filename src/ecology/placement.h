// Where on a map each species would choose to live.
#pragma once

#include <vector>

#include "veld/ground.h"
#include "veld/map.h"

namespace veld {

/// The population's own spawn areas, or if it has none, derived ones: one for each group where there is room.
/// The same map and seed always give the same areas. With nowhere to go, it adds a warning that says why.
[[nodiscard]] std::vector<SpawnArea> spawn_areas_for(const Map& map, const Ground& ground,
                                                     const Population& population,
                                                     std::vector<Warning>* warnings);

}  // namespace veld
