// The velocity that each kind of pull asks for.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// An animal and the body that pulls it, at this tick.
struct Encounter {
    Vec3f way;       ///< To the body.
    Vec3f velocity;  ///< The body's.
    Vec3f own_velocity;
    Vec2f heading;
    float touching = 0;  ///< The sum of their radii.
    float acceleration = 0;
    float seconds = 0;  ///< Of a tick.
};

/// Not yet weighted.
[[nodiscard]] Vec3f wanted_by(const Pull& pull, const Encounter& encounter);

/// Seconds until two bodies pass nearest to one another; 0 if they are parting.
[[nodiscard]] float time_to_nearest(Vec3f way, Vec3f closing_velocity);

}  // namespace veld
