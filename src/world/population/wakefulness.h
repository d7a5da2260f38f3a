// Why a group that no anchor is near may have to stay awake: it has a pet in it, or a runner, or a bird in
// the air.
//
// While a group is awake, its `slept_at` is the last tick at which it was wanted awake for its own sake.
#pragma once

#include "world/store/state.h"

namespace veld {

/// For an awake group that has an anchor near, is in view or has been woken.
void note_wanted(WorldState& state, std::uint32_t index);
/// For one that has none of those: whether it can fall dormant now. If not, it is set on the way there.
[[nodiscard]] bool wind_down(WorldState& state, std::uint32_t index);
/// Looks over a share of the animals, and wakes the pets whose owners are about.
void wake_pets(WorldState& state);

}  // namespace veld
