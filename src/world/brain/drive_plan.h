// One look at a drive: where its flock is, which way it should go, and where its herders belong.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Plans for so many `seconds`. `members` and `herders` are the indices of awake animals, and neither is
/// empty.
void plan_drive(WorldState& state, Drive& drive, std::span<const std::uint32_t> members,
                std::span<const std::uint32_t> herders, float seconds);
/// Sets a new drive's centre to the member that is nearest to the middle of them all.
void choose_rally(const WorldState& state, Drive& drive, std::span<const std::uint32_t> members);

}  // namespace veld
