// Level of detail for thinking.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Updates the actors' velocities and views, and wakes the groups that they have come near.
void follow_actors(WorldState& state);
/// Looks over a share of the awake groups: their centres, their stalled members and their tiers.
void review_groups(WorldState& state);

}  // namespace veld
