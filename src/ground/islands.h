// Which regions of which tiles join up. The search is bounded, so its answer never depends on how much of
// the terrain has been rasterised, and an endless terrain costs no more than a small one.
#pragma once

#include <array>

#include "ground/tile_cache.h"

namespace veld {

/// The first tile borders that a way crosses.
struct Crossings {
    static constexpr std::uint32_t most = 16;

    bool connected = false;
    bool whole = false;  ///< Whether no crossing is left out.
    std::uint32_t count = 0;
    std::uint32_t work = 0;
    std::array<Cell, most> cells{};  ///< Each lies just inside the tile that is entered.
};

[[nodiscard]] Crossings find_crossings(Walker& walker, Cell from, Cell to);

}  // namespace veld
