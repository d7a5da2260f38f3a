// Giving memory back to the allocator once a world no longer needs it. It changes no result.
#pragma once

#include <cstddef>
#include <cstdint>

namespace veld {

struct WorldState;

/// How a world has been using its room.
struct RoomUse {
    /// Room beyond the first population that was reserved for the map's waves and roaming groups. It is kept.
    std::uint32_t spare_animals = 0;
    std::uint32_t spare_groups = 0;
    bool settled = false;  ///< Whether those two are known.

    /// The most that room has been asked for since the last look.
    std::uint32_t asked_animals = 0;
    std::uint32_t asked_groups = 0;
    std::uint32_t asked_actors = 0;
    std::uint32_t idle_looks = 0;  ///< In a row, at which there was far too much room.
};

/// Room for a steady toll of deaths among this many animals.
constexpr std::size_t usual_carcasses(std::size_t animals) {
    return 32 + animals / 16;
}

/// Takes the room that a new world has to spare for what its map reserved. Later calls do nothing.
void settle_room(WorldState& state);
/// Shrinks the tables that have been far too large for a few seconds. It is for once a second, at the start
/// of a tick.
void shrink(WorldState& state);

}  // namespace veld
