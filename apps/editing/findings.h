// The warnings of `veld check`, each with what it is about.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editing/elements.h"

namespace veld::editing {

struct Finding {
    Warning warning;
    std::optional<Element> element{};  ///< Where on the map it is.
    std::string species{};             ///< The species whose values or population it is about.
};

/// This surveys the land, so it takes longer than an edit.
[[nodiscard]] std::vector<Finding> findings_of(const Texts& texts, const Map& map,
                                               const std::vector<Element>& elements);

}  // namespace veld::editing
