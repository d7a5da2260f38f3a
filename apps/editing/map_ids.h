// The `id` by which saves know a map.
#pragma once

#include <string>

#include "veld/editing.h"

namespace veld::editing {

/// One that no other map has: 64 random bits, in hexadecimal.
[[nodiscard]] std::string fresh_map_id();

/// Writes `id` into a Veld map. A Standard of Iron map is its game's, and is left as it is.
[[nodiscard]] Status set_map_id(JsonFile& map, const std::string& id);

}  // namespace veld::editing
