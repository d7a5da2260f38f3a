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

/// Metres from rump to nose.
inline float body_length(const Self& self) {
    return 3.3F * self.radius;
}

/// Whether it could stand at a place without being in the way of any grown one of its group.
inline bool is_roomy(const Thought& thought, Vec2f place) {
    return std::ranges::none_of(thought.senses.mates(), [&](const Mate& mate) {
        return !mate.is_young && length(mate.offset - place) < 1.15F * body_length(thought.self);
    });
}

/// Metres from its centre within which a group at peace keeps.
inline float group_radius(const Self& self) {
    return 0.62F * self.day->spacing * std::sqrt(static_cast<float>(self.group_size));
}

}  // namespace veld
