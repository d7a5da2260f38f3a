// Giving an animal an order, and putting a rider on and off it.
#pragma once

#include "world/store/state.h"

namespace veld {

/// The animal must be awake, and have host data. Whatever order it had is over.
void set_order(WorldState& state, std::uint32_t index, OrderKind kind, Ref leader = {});
/// Puts an actor on the back of its mount.
void seat_rider(WorldState& state, std::uint32_t actor, std::uint32_t mount);
/// The mount, if it is still there, holds. The actor is set down beside it.
void end_ride(WorldState& state, std::uint32_t actor);
/// Whether an animal trusts an actor enough to carry it.
[[nodiscard]] bool will_carry(const WorldState& state, std::uint32_t index, std::uint32_t actor);

}  // namespace veld
