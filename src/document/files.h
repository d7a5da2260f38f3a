// Paths, which are UTF-8 on every system.
#pragma once

#include <string>

#include "veld/authoring.h"
#include "veld/editing.h"

namespace veld {

/// With no folder and no extension.
[[nodiscard]] std::string bare_name(const std::string& file);

}  // namespace veld
