// What is going on, as shapes for the host's own debug renderer.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "veld/vector.h"

namespace veld {

struct DebugLayers {
    bool bodies = true;   ///< Draw each body's outline and heading, coloured by its LOD tier.
    bool paths = true;    ///< The way to its goal.
    bool targets = true;  ///< A line to its target.
    bool senses = false;  ///< Draw each animal's alert radius.
    bool groups = false;  ///< Draw each group's home and range.
    bool labels = true;   ///< Label each animal with its behaviour.
};

/// Colours are 0xRRGGBB.
struct DebugLine {
    Vec3 from{};
    Vec3 to{};
    std::uint32_t colour = 0;
};

/// A horizontal circle.
struct DebugCircle {
    Vec3 centre{};
    float radius = 0;
    std::uint32_t colour = 0;
};

struct DebugLabel {
    Vec3 position{};
    std::string_view text{};  ///< Lives as long as the world, and is followed by a zero.
    std::uint32_t colour = 0;
};

/// Keep one from frame to frame, and it stops allocating.
struct DebugDrawing {
    std::vector<DebugLine> lines{};
    std::vector<DebugCircle> circles{};
    std::vector<DebugLabel> labels{};
};

}  // namespace veld
