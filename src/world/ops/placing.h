// Putting animals on open ground, and keeping them there when the ground changes.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Metres above its feet at which a body feels for solids.
inline constexpr double toes = 0.1;
/// Metres. An animal goes no farther unchecked, so a change to the ground concerns none that is farther off.
inline constexpr float longest_clear = 32;

/// Takes a sweep's result as the animal's place, slope and clear distance.
void stand_on(WorldState& state, std::uint32_t index, const SweepResult& result);
/// Whether a body's lower half is in a solid, which a ground with roofs may have above a floor.
[[nodiscard]] bool is_buried(const WorldState& state, Vec3 at, double height);
/// For one that has just been set on the ground: as near to `height` as it can be.
void lift(WorldState& state, std::uint32_t index, double height);
/// The nearest place within 10 m at which an animal that Veld moves can be put.
[[nodiscard]] std::optional<Vec3> place_near(const WorldState& state, std::uint16_t species, Vec3 at);
/// Puts an animal at a place that is open to it.
void set_down(WorldState& state, std::uint32_t index, Vec3 at);
/// The nearest open place. One that a new solid only crowds is pushed out on its own side of any wall.
[[nodiscard]] std::optional<Vec3> way_clear(const WorldState& state, std::uint32_t index, double reach);
/// For one that cannot get anywhere: if an edit has missed it and left it on closed ground, moves it to open
/// ground close by. Returns whether it had to look for some.
bool move_clear(WorldState& state, std::uint32_t index);
/// After the ground in a box has changed.
void resettle(WorldState& state, const Bounds& box);

}  // namespace veld
