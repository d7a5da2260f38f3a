// The colour of each biome, in every picture and window.
#pragma once

#include <array>

#include "veld/climate.h"

namespace veld::scenario {

/// 0xRRGGBB, by `Biome`.
inline constexpr std::array<std::uint32_t, biome_count> biome_colours{
    0xD5E4EC, 0xFFFFFF, 0xB4A9C4, 0x47706F, 0xC9BBA4, 0xDDD98A, 0xC08552,
    0x6DB072, 0x2B8C96, 0xF6E0B0, 0xDDB547, 0x8FAE3E, 0x1D6B3A, 0x6FC3C0};

}  // namespace veld::scenario
