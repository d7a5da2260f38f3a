// The files that fuzzing starts from: the built-in maps and species, and those in `seeds/`.
#pragma once

#include <string>
#include <vector>

#include "veld/map.h"

namespace veld::fuzz {

/// Where the files that a fuzzed map refers to are looked for.
inline constexpr const char* seed_folder = VELD_SOURCE_DIR "/tests/fuzz/seeds/";

/// The maps that saves are made of. Each comes twice: as it is, and then edited.
[[nodiscard]] const std::vector<Map>& saved_maps();

[[nodiscard]] std::vector<std::string> map_seeds();
[[nodiscard]] std::vector<std::string> importer_seeds();
[[nodiscard]] std::vector<std::string> species_seeds();
[[nodiscard]] std::vector<std::string> save_seeds();
[[nodiscard]] std::vector<std::string> csv_seeds();
[[nodiscard]] std::vector<std::string> obj_seeds();
[[nodiscard]] std::vector<std::string> rig_map_seeds();

}  // namespace veld::fuzz
