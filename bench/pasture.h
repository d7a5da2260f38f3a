// The benchmark's scene: one animal to 100 m², in herds of 8 and packs of 4, with ten sheep to a wolf.
#pragma once

#include <cstdint>
#include <vector>

#include "veld/world.h"

namespace veld::bench {

inline constexpr std::uint32_t tick_rate = 30;
inline constexpr std::uint32_t warm_up_ticks = 30 * tick_rate;
inline constexpr std::uint32_t herd_size = 8;

/// Metres along each side of the square for this many animals.
[[nodiscard]] double pasture_side(std::uint32_t animals);

/// Seeded points, spread evenly at random over that square.
[[nodiscard]] std::vector<Vec2> scattered_homes(std::uint32_t count, double side);

/// The shipped species on open ground with no anchors, so all are near. Each loss is made good within a
/// second.
[[nodiscard]] Map pasture(std::uint32_t animals);

}  // namespace veld::bench
