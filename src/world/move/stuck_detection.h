// Noticing that an animal is stuck.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Metres a second below which an animal that has no way to follow is standing.
inline constexpr float crouching_speed = 0.2F;
/// Whether it has a goal, or is being moved by forces.
[[nodiscard]] bool is_under_way(const Animals& animals, std::uint32_t index);
/// Whether it has stalled in the air, and is coming down until it gets clear or lands.
[[nodiscard]] bool is_breaking_off(const Animals& animals, std::uint32_t index);
/// Returns whether it had stalled. It changes nothing but that animal.
[[nodiscard]] bool check_for_stall(WorldState& state, std::uint32_t index);

}  // namespace veld
