// Elements as text, to paste into this map or another.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "editing/elements.h"

namespace veld::editing {

/// It fails for a group's circuit without its group.
[[nodiscard]] Result<std::string> copy_elements(const Texts& texts, const Map& map,
                                                std::span<const Element> elements);
/// Adds what `copy_elements` wrote, with its middle at `at`, and returns the new paths. A name that the map
/// has already gets another number.
std::vector<JsonPath> paste_elements(Draft& draft, std::string_view copied, Vec2 at);
/// Adds copies a little way off, and returns their paths.
std::vector<JsonPath> duplicate_elements(Draft& draft, std::span<const Element> elements);

}  // namespace veld::editing
