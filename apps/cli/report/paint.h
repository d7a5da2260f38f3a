// Colours, and mixing them.
#pragma once

#include <algorithm>
#include <cstdint>

namespace veld::cli::report {

/// Each part runs from 0 to 255.
struct Paint {
    float red = 0;
    float green = 0;
    float blue = 0;

    /// From 0xRRGGBB.
    [[nodiscard]] static constexpr Paint of(std::uint32_t rgb) {
        return {static_cast<float>(rgb >> 16U & 0xFFU), static_cast<float>(rgb >> 8U & 0xFFU),
                static_cast<float>(rgb & 0xFFU)};
    }

    [[nodiscard]] constexpr std::uint32_t rgb() const {
        return static_cast<std::uint32_t>(red) << 16U | static_cast<std::uint32_t>(green) << 8U |
               static_cast<std::uint32_t>(blue);
    }

    /// With a share, held within 0 to 1, of another colour laid over it.
    [[nodiscard]] constexpr Paint under(Paint top, double share) const {
        const auto weight = static_cast<float>(std::clamp(share, 0.0, 1.0));
        return {red + (top.red - red) * weight, green + (top.green - green) * weight,
                blue + (top.blue - blue) * weight};
    }
};

/// The colours that the relief and the scenery share.
namespace palette {
constexpr Paint shadow = Paint::of(0x1C3330);
constexpr Paint sunlight = Paint::of(0xFFF6CF);
constexpr Paint sand = Paint::of(0xD9D0A0);
constexpr Paint shallows = Paint::of(0x86C3C6);
constexpr Paint deeps = Paint::of(0x3F86A8);
}  // namespace palette

}  // namespace veld::cli::report
