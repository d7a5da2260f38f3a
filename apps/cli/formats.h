// The commands that describe species and the file formats. Each returns its exit status.
#pragma once

#include <string>

#include "veld/map.h"

namespace veld::cli {

/// Lists the species, or prints the one with that id. With no map they are the built-in ones.
int species(const std::string& id, const std::string& map_name);
/// `what` is `map`, `species`, `rig_map` or `reference`.
int schema(const std::string& what);

/// One of a map's species by its id, or else a species file by its path.
[[nodiscard]] Result<Species> species_named(const std::string& name, const Map& map);

[[nodiscard]] bool names_species_file(const std::string& path);
int check_species_file(const std::string& path);

}  // namespace veld::cli
