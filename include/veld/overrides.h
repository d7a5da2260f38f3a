// Reading a map with some of its numbers changed, for tools that try many values.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "veld/map.h"

namespace veld {

struct NumberOverride {
    /// A path as errors give it, such as `species.lion.needs.starve` or `animals[0].count`. The file need not
    /// have the key, nor name the species if it is built in.
    std::string key{};
    double value = 0;
};

/// `parse_map`, as if the file had those numbers. A key that the format lacks and a number that would be
/// clamped are errors.
[[nodiscard]] Result<Map> parse_map_with_overrides(std::string_view bytes, const std::string& path,
                                                   std::span<const NumberOverride> overrides,
                                                   const Loaders& loaders = {});

}  // namespace veld
