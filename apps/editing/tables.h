// The settings tables by name.
#pragma once

#include <string_view>

#include "veld/settings_tables.h"

namespace veld::editing {

/// An empty one if there is none. Besides the library's there is `iron`, for the land and the people of a
/// Standard of Iron map.
[[nodiscard]] const SettingsTable& table_named(std::string_view name);

}  // namespace veld::editing
