// The tick's inner loops, compiled for each SIMD target and chosen when a world is made.
// Every target gives the same bits: lanes never mix, except in sums of integers.
#pragma once

#include "world/store/actors.h"
#include "world/store/animals.h"

namespace veld {

/// Items beyond the last that a kernel may write to a list.
inline constexpr std::uint32_t list_overrun = 16;

/// Entries in one call of `separate`.
inline constexpr std::uint32_t most_separated = 512;

/// The share of an overlap that two bodies undo in a second, were they to keep up the rate.
inline constexpr float separation_rate = 15;

/// What the separation of bodies needs to know.
struct BodyCrowd {
    const Grid* grid;
    const Columns* animals;
    const ActorRecord* actors;
    const std::int32_t* radii;  ///< Of the grid's entries, in units and rounded up.
    std::int32_t widest;        ///< The largest of them.
    float stiffness;            ///< Metres a second of push for each metre of overlap.
};

/// The animals that steering could not finish with.
struct Unfinished {
    std::uint32_t* sweeps;  ///< Have a step longer than their clear distance, and have not moved.
    std::uint32_t sweep_count;
    std::uint32_t* arrivals;  ///< Are at their aim once they have moved.
    std::uint32_t arrival_count;
};

struct Kernels {
    /// Each lists indices below `count` in order, and returns how many.
    std::uint32_t (*find_due)(const Tick* think_at, std::uint32_t count, Tick now, std::uint32_t* indices);
    std::uint32_t (*find_flagged)(const std::uint32_t* flags, std::uint32_t count, std::uint32_t any_flags,
                                  std::uint32_t* indices);

    /// Lists the grid's entries with one of `tags` within `radius`. It stops once it has more than `room`.
    std::uint32_t (*gather)(const Grid& grid, Fixed2 centre, float radius, TagMask tags,
                            std::uint32_t* entries, std::uint32_t room);

    /// Adds to the push of the animals in a run of the grid's entries, away from the bodies that they
    /// overlap.
    void (*separate)(const BodyCrowd& crowd, std::uint32_t first, std::uint32_t end);

    /// Turns and speeds each animal toward its aim, adds its push, and moves it if the ground is known to be
    /// clear.
    void (*steer)(const Columns& animals, std::uint32_t first, std::uint32_t end, float seconds,
                  Unfinished& unfinished);
};

}  // namespace veld
