// How much work goes into a frame.
#pragma once

namespace veld::render {

struct Quality {
    float scale = 1;     ///< Pixels drawn for each one shown, along a side: 0.25 to 2.
    int samples = 4;     ///< For each pixel, as far as the driver allows; 1 turns multisampling off.
    int shadow_map = 0;  ///< Texels along its side. With 0, things stand on soft dark patches instead.
    float grass = 40;    ///< Metres from the eye within which tufts grow.
    float detail = 1;    ///< Times the distances at which land, trees and animals get simpler: 0.25 to 4.
    bool rich = true;    ///< Clouds, ripples and the ground's fine grain.

    /// For software OpenGL.
    [[nodiscard]] static constexpr Quality low() { return {0.75F, 1, 0, 14, 0.5F, false}; }
    [[nodiscard]] static constexpr Quality medium() { return {1, 1, 1024, 32, 1, true}; }
    [[nodiscard]] static constexpr Quality high() { return {1, 4, 2048, 55, 1.6F, true}; }

    bool operator==(const Quality&) const = default;
};

}  // namespace veld::render
