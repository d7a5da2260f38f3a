// The velocity that each kind of pull asks for.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// An animal and the body that pulls it, at this tick.
struct Encounter {
    Drift way;       ///< To the body.
    Drift velocity;  ///< The body's.
    Drift own_velocity;
    Offset heading;
    float touching = 0;  ///< The sum of their radii.
    float acceleration = 0;
    float seconds = 0;  ///< Of a tick.
};

/// Not yet weighted.
[[nodiscard]] Drift wanted_by(const Pull& pull, const Encounter& encounter);

/// Seconds until two bodies pass nearest to one another; 0 if they are parting.
[[nodiscard]] float time_to_nearest(Drift way, Drift closing_velocity);

}  // namespace veld
