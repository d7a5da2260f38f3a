// Paths, which are UTF-8 on every system.
#pragma once

#include <string>

#include "veld/authoring.h"

namespace veld {

/// The file `name` in the folder that `file` lies in. `name` may use either kind of slash.
[[nodiscard]] std::string path_beside(const std::string& file, std::string name);

/// With no folder and no extension.
[[nodiscard]] std::string bare_name(const std::string& file);

}  // namespace veld
