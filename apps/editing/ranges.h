// Ranges, and what adding or erasing one means for its population, so that each range that is drawn has
// animals.
#pragma once

#include <string>

#include "editing/draft.h"

namespace veld::editing {

// Metres.
inline constexpr double least_range_radius = 1;
inline constexpr double most_range_radius = 220;

/// A grazer's is a pasture, a bird's a roost, and any other a range.
[[nodiscard]] std::string range_name(const Species& species);
/// Where a species' population is written in a `wildlife` block, or would be. The path is from the map's
/// root.
[[nodiscard]] JsonPath population_path(const JsonValue& block, const std::string& species);
/// Null if the map has none.
[[nodiscard]] const Population* find_population(const Map& map, const std::string& species);

/// Whether its birds only cross the sky, and so have no use for a roost.
[[nodiscard]] bool flies_over(const Map& map, const Population& population);
/// Whether it lives in ranges that Veld chooses.
[[nodiscard]] bool derives_ranges(const Map& map, const Population& population);
/// Empty if a group lives in that range.
[[nodiscard]] std::string why_range_is_idle(const Map& map, const Population& population, std::size_t index);
/// The map's `wildlife` block with those ranges written out.
[[nodiscard]] Result<JsonValue> with_derived_ranges(const Texts& texts, const Map& map);

/// Writes a species' derived ranges into the map.
void pin_ranges(Draft& draft, const std::string& species);
/// Makes sure that a species has a population, which is given no groups if it is new, and that wildlife is
/// on.
JsonPath open_population(Draft& draft, const std::string& species);
/// Enables the species, and gives it one more group, which lives in the new range.
JsonPath add_range(Draft& draft, const std::string& species, std::string_view json);
/// Its group goes with it.
void erase_range(Draft& draft, const std::string& species, std::size_t index);
/// Changes whatever keeps a range idle.
void put_range_to_use(Draft& draft, const std::string& species, std::size_t index);

}  // namespace veld::editing
