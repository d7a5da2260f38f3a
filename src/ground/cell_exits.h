// Which ways the slopes, the water and the barred ground of a tile let a body leave each cell.
#pragma once

#include "ground/land.h"
#include "ground/passage.h"

namespace veld {

/// The exits of place `at` in a grid of `stride` columns, from which of the ways to the next place along x
/// and along z are open (1).
inline std::uint8_t exits_among(const std::uint8_t* east, const std::uint8_t* south, std::size_t at,
                                std::size_t stride) {
    const auto round = [&](std::size_t low) -> unsigned {
        return east[low] & south[low] & east[low + stride] & south[low + 1];
    };
    return static_cast<std::uint8_t>(east[at] | south[at] << 1U | east[at - 1] << 2U |
                                     south[at - stride] << 3U | round(at) << 4U | round(at - 1) << 5U |
                                     round(at - stride - 1) << 6U | round(at - stride) << 7U);
}

/// Returns true if every cell plainly has all of its exits.
bool find_exits(const Land& land, const Passability& body, double cell,
                std::span<Footing, tile_cells> footings);

}  // namespace veld
