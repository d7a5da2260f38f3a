// What the searches for long ways share, on a terrain and on any other ground.
#pragma once

#include <cstdint>

namespace veld {

enum class Progress : std::uint8_t { searching, found, failed };

/// Metres of estimate beyond the start's at which a far search gives up. Going along a barrier adds to the
/// cost and to the distance left, so this allows for a bridge that is about 4 km off the line.
inline constexpr double longest_detour = 12000;
/// Metres that it is worth walking to end one nearer a goal that cannot be reached.
inline constexpr float worth_of_nearness = 3;

}  // namespace veld
