// Paths, which are UTF-8 on every system.
#pragma once

#include <string>

#include "veld/authoring.h"
#include "veld/editing.h"

namespace veld {

/// With no folder and no extension.
[[nodiscard]] std::string bare_name(const std::string& file);

[[nodiscard]] std::string absolute_path(const std::string& path);

[[nodiscard]] Error unreadable(const std::string& path, const std::string& why);
[[nodiscard]] Error too_large(const std::string& path, std::size_t most_bytes);

}  // namespace veld
