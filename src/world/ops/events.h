// Telling the host what has happened.
#pragma once

#include "world/store/bodies.h"

namespace veld {

/// Adds an event about the animal in `index`. `extras` has its kind and whatever else is its own.
inline void report(WorldState& state, std::uint32_t index, std::uint32_t target, Event extras) {
    extras.species = state.animals.species[index];
    extras.time = state.time();
    extras.subject = party_of(state, index);
    extras.target = party_of(state, target);
    extras.position = state.position(index);
    static_cast<void>(state.events.append(extras));  // The step tells of a refusal.
}

}  // namespace veld
