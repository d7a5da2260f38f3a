// The overlays that are drawn around each animal.
#pragma once

#include <array>

#include "render/frame.h"
#include "scenario/stage.h"

namespace veld::studio {

struct MarkLayers {
    bool senses = false;
    bool paths = false;  ///< And targets.
    bool rings = false;
    bool tiers = false;
    bool ranges = false;
    bool labels = false;
    bool fear = false;
    bool memories = false;
    bool needs = false;  ///< Beds and water.

    bool operator==(const MarkLayers&) const = default;
};

namespace mark_colour {
inline constexpr std::uint32_t sight = 0xFFD860;
inline constexpr std::uint32_t smell = 0xD9A0F0;
inline constexpr std::uint32_t path = 0x40E060;
inline constexpr std::uint32_t ring = 0xFF7A50;
inline constexpr std::uint32_t range = 0x58C8F0;
inline constexpr std::uint32_t uneasy = 0xFFC040;
inline constexpr std::uint32_t danger = 0xFF4838;
inline constexpr std::uint32_t kill = 0xE878D0;
inline constexpr std::uint32_t cover = 0xA8F070;
inline constexpr std::uint32_t bed = 0xFFE0B0;
inline constexpr std::uint32_t water = 0x70D8FF;
/// By `Tier`.
inline constexpr std::array<std::uint32_t, 3> tiers{0x7CF08C, 0x6FA8FF, 0xE070B0};
}  // namespace mark_colour

struct Caption {
    Vec3 position{};
    std::string text{};
    std::uint32_t colour = 0xFFFFFF;
};

struct Marks {
    render::Overlay overlay;
    std::vector<Caption> captions;
};

/// Only this many animals are marked: those nearest to `centre`.
inline constexpr std::size_t most_marked = 200;

/// The `selected` animal shows its senses, its goal, its ring and its range whatever the layers are. No
/// animal that `fog` hides is marked.
[[nodiscard]] Marks mark_animals(const scenario::Stage& stage, const MarkLayers& layers, Vec2 centre,
                                 AnimalHandle selected = {}, const render::FogOfWar* fog = nullptr);

}  // namespace veld::studio
