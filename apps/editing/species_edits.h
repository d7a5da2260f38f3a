// Changing a species in a map: its brain's rows, and making a new one. Any other value is set by its path.
#pragma once

#include <string>

#include "editing/draft.h"

namespace veld::editing {

/// Where a map's changes to a species are written. A draft follows it into the species' own file.
[[nodiscard]] JsonPath species_path(const std::string& id);
/// Why the species of this map cannot be edited. Empty if they can.
[[nodiscard]] std::string why_not_edit_species(const Texts& texts);
/// Null, with the draft failed, if the map has no such species or cannot change it.
const Species* editable_species(Draft& draft, const std::string& id);
/// 0xRRGGBB as JSON.
[[nodiscard]] std::string written_colour(std::uint32_t colour);
/// Every value of a species as a file would have it, whether it is its own or inherited.
[[nodiscard]] JsonValue values_of(const Species& species);

/// What a person typed as an id: `Snow Hare` is `snow_hare`.
[[nodiscard]] std::string species_id_from(std::string_view typed);
/// Why a new species cannot have this id. Empty if it can.
[[nodiscard]] std::string why_not_species_id(const Map& map, const std::string& id);
/// Adds a species that starts with all the values of another, in a colour of its own.
void copy_species(Draft& draft, const std::string& original, const std::string& id);
/// Has the map use a species' file, under the file's name. Returns that id.
std::string add_species_file(Draft& draft, const std::string& path);
/// `stem` if a new species can have that id, and else the first of `stem_2`, `stem_3` and so on that it can.
[[nodiscard]] std::string unused_species_id(const Map& map, const std::string& stem);
/// Takes out all that the map says of a species, so a built-in one is as it came. One that is in use stays.
void remove_species(Draft& draft, const std::string& id);

/// The path of its brain. One that it inherits is written out first, since a brain replaces another whole.
JsonPath own_brain(Draft& draft, const std::string& id);
/// Adds a row before the one at `index`, with values for what the behaviour needs.
void add_row(Draft& draft, const std::string& id, std::size_t index, const std::string& behaviour);
/// Keeps what every row has, and drops the old behaviour's own keys.
void change_behaviour(Draft& draft, const std::string& id, std::size_t index, const std::string& behaviour);

}  // namespace veld::editing
