// What a world knows of its own use of memory.
#pragma once

#include <cstddef>
#include <cstdint>

namespace veld {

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

}  // namespace veld
