// A behaviour's parameters: a struct of floats, and a table that gives each its key, its range and its
// default.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "document/settings.h"

namespace veld {

inline constexpr std::size_t max_parameters = 12;

/// The memory of any behaviour's struct of parameters.
using ParamValues = std::array<float, max_parameters>;

struct Param {
    Setting setting;
    float fallback = 0;      ///< In the unit that files use.
    std::uint32_t slot = 0;  ///< Where it lies in `ParamValues`.
};

/// A line of the table for `Params`. Name that type to take a member from any but its first base.
template <class Params>
constexpr Param param(float Params::* member, const Setting& setting, float fallback) {
    static_assert(sizeof(Params) <= sizeof(ParamValues));
    Params marked{};
    marked.*member = 1;
    const auto values = std::bit_cast<std::array<float, sizeof(Params) / sizeof(float)>>(marked);
    return {setting, fallback, static_cast<std::uint32_t>(std::ranges::find(values, 1.0F) - values.begin())};
}

/// What a group's plans and the model of the regions' counts need to know of a row that hunts.
struct HuntStyle {
    std::optional<float>
        sprint{};          ///< Metres from its prey at which it stops creeping; nothing if it never creeps.
    float least_herd = 0;  ///< Fewest members of a group that it hunts.
    float fresh = 0;       ///< Endurance that it needs to start.
    float rest = 0;        ///< Seconds between attempts.
    std::optional<float> leash{};  ///< Roam radii from home beyond which it lets prey be.
};

}  // namespace veld
