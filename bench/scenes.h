// The benchmarks' scenes. Most have one animal to 100 m², in herds of 8 and packs of 4, ten sheep to a wolf.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "veld/world.h"

namespace veld::bench {

inline constexpr std::uint32_t tick_rate = 30;
inline constexpr std::uint32_t warm_up_ticks = 30 * tick_rate;
/// Whatever is compared takes turns of this many ticks, so that the machine's other work falls on all alike.
inline constexpr std::uint32_t ticks_per_turn = 30;
inline constexpr std::uint32_t herd_size = 8;

struct Scene {
    Map map{};
    std::vector<Vec2> people{};    ///< Each walks a circle about its point, and is an anchor.
    std::optional<Vec2> camera{};  ///< An anchor that nobody sees.
    Vec2 camera_velocity{};
    bool noisy = false;  ///< Whether a noise circles the map, and keeps all on the run.

    [[nodiscard]] std::uint32_t ticks_a_second() const { return map.staging.tick_rate.value_or(tick_rate); }
};

/// Metres along each side of the square for this many animals.
[[nodiscard]] double pasture_side(std::uint32_t animals);

/// Seeded points, spread evenly at random over that square.
[[nodiscard]] std::vector<Vec2> scattered_homes(std::uint32_t count, double side);

/// The shipped species on open ground with no anchors, so all are near. Each loss is made good within a
/// second.
[[nodiscard]] Scene pasture(std::uint32_t animals);
/// The same with a tenth of the ground under rocks, and a person for every 200 animals. All are near.
[[nodiscard]] Scene rocky_pasture(std::uint32_t animals);
/// The same on a square of 700 m, whatever their number.
[[nodiscard]] Scene rocky_paddock(std::uint32_t animals);
[[nodiscard]] Scene stampede(std::uint32_t animals);
/// Animals among 5,000 people, on a square of 500 m.
[[nodiscard]] Scene battlefield(std::uint32_t animals);
/// A pasture with a camera that keeps a hundredth of it awake.
[[nodiscard]] Scene mostly_asleep(std::uint32_t animals);
/// Only the groups of that scene that are awake.
[[nodiscard]] Scene awake_part(std::uint32_t animals);

// real_maps.cpp
/// A built-in map with every animal near. A camera takes the place of its first actor, if it has one.
[[nodiscard]] Scene shipped_map(const std::string& name);
/// Every shipped species that a world simulates, on wooded hills with lakes, under a day of ten minutes.
[[nodiscard]] Scene wooded_hills(std::uint32_t animals);
/// Fish in a pond of radius 12 m.
[[nodiscard]] Scene pond(std::uint32_t fish);
/// Sheep in a fold 34 m square.
[[nodiscard]] Scene fold(std::uint32_t sheep);

}  // namespace veld::bench
