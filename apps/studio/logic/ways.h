// The whole way between two places, for a body of some size.
#pragma once

#include <string>
#include <vector>

#include "veld/ground.h"

namespace veld::studio {

enum class Footing : std::uint8_t { open, off_the_map, solid, too_deep, too_dry, forest, too_steep };

/// Whether the body may stand at a place, or else why not.
[[nodiscard]] Footing footing_at(const Ground& ground, const Passability& body, Vec3 at);
[[nodiscard]] const char* words_for(Footing footing);

struct FoundWay {
    std::vector<Vec2> corners{};  ///< Without the start.
    bool arrives = false;         ///< If not, it ends as near as the search came.
    bool unfinished = false;      ///< Whether it was too long to follow to its end.
    double length = 0;            ///< Metres.
};

[[nodiscard]] FoundWay way_between(const Ground& ground, const Passability& body, Vec3 from, Vec3 to);

struct WayTest {
    FoundWay way{};
    std::string verdict{};  ///< A sentence.
};

[[nodiscard]] WayTest test_way(const Ground& ground, const Passability& body, Vec3 from, Vec3 to);

}  // namespace veld::studio
