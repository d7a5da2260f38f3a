// Reading a map's script, and the names by which steps and expectations refer to other things.
#pragma once

#include <set>

#include "document/settings.h"
#include "veld/map.h"

namespace veld {

using NameSet = std::set<std::string, std::less<>>;

/// The words for the kinds of order, as `OrderKind` has them.
std::span<const std::string_view> order_kinds();

/// The end of an error about a name, which suggests the nearest of `names`.
std::string but_found_name(const std::string& name, const NameSet& names);
/// The one of `names` that the value gives, or nothing if it is absent.
std::string read_name_among(Reader& reader, Value value, const NameSet& names, const std::string& what);
/// The id of the map's species that the value names, or nothing if it is absent.
std::string read_species_name(Reader& reader, Value value, const Map& map);

/// Into the map's staging, sorted by time. The map's features and species must have been read.
void read_script(Reader& reader, Value list, const NameSet& actors, Map& map);

}  // namespace veld
