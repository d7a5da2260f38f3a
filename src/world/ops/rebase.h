// Winding the 32-bit tick count back before it can wrap. The world's age goes on.
#pragma once

#include "world/store/state.h"

namespace veld {

/// The tick count from which it is wound back. The longest timer still fits above it.
inline constexpr Tick rebase_at = 1U << 31U;

/// A deadline, moved by some ticks. One that would come before tick 0 is long past, and stays there.
constexpr Tick shifted(Tick deadline, std::int64_t ticks) {
    return static_cast<Tick>(std::clamp<std::int64_t>(deadline + ticks, 0, UINT32_MAX));
}

/// Moves ticks from `now` to `epoch`, and every deadline with them. It is for between two ticks.
void rebase(WorldState& state);

}  // namespace veld
