// What sets one animal apart from the rest of its group. It needs no state, since it follows from the id.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

enum class Quirk : std::uint8_t { nerve, lag, pace, room, side, delay, phase };

/// From 0 up to 1. It is the same for life, unless `occasion` changes.
inline float quirk_of(const Self& self, Quirk quirk, std::uint64_t occasion = 0) {
    return Random(occasion, self.id, Purpose::temper, static_cast<std::uint32_t>(quirk)).unit();
}

/// From 0 up to 1, and drawn again every `seconds`, at a moment of the animal's own.
inline float whim_of(const Self& self, Quirk quirk, float seconds) {
    return quirk_of(self, quirk,
                    1 + static_cast<std::uint64_t>(self.clock / seconds + quirk_of(self, Quirk::phase)));
}

}  // namespace veld
