// From the texts of a map and its species, saved or not, to the map.
#pragma once

#include <memory>

#include "editing/draft.h"

namespace veld::editing {

/// It first gathers the species' files that the map names.
[[nodiscard]] Result<std::shared_ptr<const Map>> read_map(Texts& texts);

}  // namespace veld::editing
