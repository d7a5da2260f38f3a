// Gives a species that wears a model the shape of that model, for rays to hit.
#pragma once

#include "veld/map.h"

namespace veld {

/// For each of its forms that has a model and no `hit_shape` of its own. It warns of one that it cannot fit.
void fit_to_models(Species& species, const Map& map, std::vector<Warning>& warnings);

}  // namespace veld
