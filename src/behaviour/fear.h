// Fear: one level for each animal, which rises with what it sees and fades slowly.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// The fear from which it looks up.
inline float unease_of(const FearSettings& settings) {
    return 1 / settings.notice;
}

/// Looks about for the row's targets with this much strength, and raises the intent's fear by the worst that
/// it notices. Returns all that it noticed, nearest first. Its brain must have a `watch` row.
std::span<Body> appraise(Thought& thought, float least_strength);

/// Seconds for which it has still to hesitate, before it joins its group's flight.
[[nodiscard]] float hesitation(const Self& self);

}  // namespace veld
