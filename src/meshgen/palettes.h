// A species' coats, worked out.
#pragma once

#include <span>

#include "species/look_tables.h"
#include "veld/model.h"

namespace veld {

/// One for each of a critter's variants, or else for each coat, with a colour for each of `hues`.
[[nodiscard]] std::vector<Palette> palettes_of(const Species& species, std::span<const Hue> hues);

}  // namespace veld
