// For editors and build tools: finding mistakes in a map, and writing placement and species back to files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "veld/map.h"

namespace veld {

/// Likely mistakes, such as a den in a river, after the warnings from reading the file.
[[nodiscard]] Result<std::vector<Warning>> check_map(const Map& map);

/// Gives spawn areas to each population that needs them and has none: the ones that a World would derive.
[[nodiscard]] Result<Map> place_wildlife(const Map& map, std::vector<Warning>* warnings = nullptr);

/// `bytes`, the file that `placed` was read from, with the spawn areas that it lacks. Nothing else changes.
[[nodiscard]] Result<std::string> write_spawn_areas(std::string_view bytes, const Map& placed);

/// A species file with every value in it, which extends nothing and reads back as the same species.
[[nodiscard]] Result<std::string> write_species(const Species& species,
                                                std::span<const CustomBehaviour> behaviours = {});

/// Reads a species file as `among` would: it may extend that map's species, and name its behaviours. The id
/// is the file's name in `path`, without its extension.
[[nodiscard]] Result<Species> parse_species(std::string_view bytes, const std::string& path,
                                            const Map& among = {}, std::vector<Warning>* warnings = nullptr);

/// Whether a file's keys are more those of a species than those of a map.
[[nodiscard]] bool is_species_file(std::string_view bytes);

/// For an id that a person typed: letter case does not matter, and the error suggests the nearest.
[[nodiscard]] Result<Species> look_up_species(const Map& map, std::string_view id);

/// `land`, `water`, `air` or `ambience`; or two of them, for an animal that can also be a critter.
[[nodiscard]] std::string where_it_lives(const Species& species);

/// A whole file's bytes. The path is UTF-8.
[[nodiscard]] Result<std::string> read_file(const std::string& path,
                                            std::size_t most_bytes = std::size_t{64} << 20U);

/// Replaces a file whole, or leaves it as it was, even if the power fails. It waits for the disk.
[[nodiscard]] Status write_file(const std::string& path, std::string_view bytes);

}  // namespace veld
