// The maps and scenarios that are built in, and opening a map by its name or its path.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "veld/map.h"

namespace veld::scenario {

struct BuiltinMap {
    std::string_view name;
    std::string_view text;
};

/// The files of data/maps and data/scenarios.
[[nodiscard]] std::span<const BuiltinMap> builtin_maps();

/// For images, and in a build with Recast, for navmeshes.
[[nodiscard]] Loaders map_loaders();

/// The bytes of the file at that path, or else of the built-in map of that name.
[[nodiscard]] Result<std::string> read_map_bytes(const std::string& name);
[[nodiscard]] Result<Map> open_map(const std::string& name);

}  // namespace veld::scenario
