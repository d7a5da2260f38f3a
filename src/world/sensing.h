// How far the senses carry in the present light and weather.
#pragma once

#include "veld/species.h"

namespace veld {

struct WorldState;

/// The share of a range at which it sees by day that the light leaves.
[[nodiscard]] float share_of_sight(const WorldState& state, const Acuity& acuity);
/// Metres that a scent carries straight downwind.
[[nodiscard]] float scent_range(const WorldState& state, const Acuity& acuity);

}  // namespace veld
