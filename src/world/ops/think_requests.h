// Having animals think sooner than they would.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Seconds within which behaviour changes at most twice.
inline constexpr float settling_time = 1;

enum class ThinkUrgency : std::uint8_t { soon, now };

/// Brings an animal's next think forward, as far as it can go without the animal dithering.
void request_think(WorldState& state, std::uint32_t index, ThinkUrgency haste);
/// Returns whether the group was calm before. A slight alarm never takes the place of any other kind.
bool raise_alarm(WorldState& state, std::uint32_t group, Fixed2 danger, float seconds, float fright = panic,
                 bool slight = false);

}  // namespace veld
