// What lies at one place of a terrain.
#pragma once

#include <cstdint>

namespace veld {

namespace mark {
inline constexpr std::uint8_t forest = 1;
inline constexpr std::uint8_t road = 2;
inline constexpr std::uint8_t bridge = 4;
inline constexpr std::uint8_t solid = 8;    ///< All of the cell is closed to walking and to sight.
inline constexpr std::uint8_t barred = 16;  ///< No walking.
inline constexpr std::uint8_t graded = 32;  ///< Built to be walked, however steep.
inline constexpr std::uint8_t edged = 64;   ///< The outline of a solid touches it.
inline constexpr std::uint8_t filled =
    128;  ///< Some of it may lie inside a polygon or ellipse that is solid.
}  // namespace mark

struct Sample {
    float height = 0;
    float water = 0;     ///< Height of the water's surface; at or below `height` where it is dry.
    float obstacle = 0;  ///< Height of a solid above the ground.
    float bed = 0;       ///< On a bridge: the height of the ground below it.
    std::uint8_t marks = 0;
};

}  // namespace veld
