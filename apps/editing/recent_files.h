// The maps that were opened or saved last, kept from one start to the next.
#pragma once

#include <string>
#include <vector>

#include "veld/result.h"

namespace veld::editing {

/// The latest first, without those that have gone. `folder` is the user's own for this program.
[[nodiscard]] std::vector<std::string> recent_files(const std::string& folder);
Status note_recent_file(const std::string& folder, const std::string& path);

}  // namespace veld::editing
