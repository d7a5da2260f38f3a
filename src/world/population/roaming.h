// Groups that appear around the players.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Proposes, spawns and despawns roaming groups.
void roam(WorldState& state);
/// The ground nearest in height to a place, if it is loaded.
[[nodiscard]] std::optional<Vec3> ground_at(const WorldState& state, Vec3 near);
/// Whether a group may appear within `radius` of a place: on open ground, and clear of views, exclusions and
/// other bodies. Uses `state.scratch`.
[[nodiscard]] bool is_vacant(WorldState& state, std::uint16_t species, Vec3 at, float radius);

}  // namespace veld
