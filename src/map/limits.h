// How much a map's file may hold. docs/internals/reliability.md has the table of all limits.
#pragma once

#include "document/reader.h"

namespace veld {

/// Of each of the lists `features`, `animals`, `critters`, `script`, `spawn_areas` and `waves`.
inline constexpr std::size_t max_entries = 100'000;
/// Of `actors`, `waypoints` and `expect`, and of the points of one shape.
inline constexpr std::size_t max_short_entries = 10'000;
/// Of an imported map's `terrain`, `rivers` and `bridges`, each of which is fitted to the others.
inline constexpr std::size_t max_landforms = 2000;

/// Species in a chain of `extends`, not counting the built-in one at its start.
inline constexpr std::size_t max_ancestry = 32;
/// Of all of a map's species, where what a species inherits counts again for it.
inline constexpr std::size_t max_species_bytes = std::size_t{8} << 20U;

inline constexpr std::size_t max_heightmap_side = 8193;
inline constexpr std::size_t max_heightmap_bytes = std::size_t{192} << 20U;

/// A list's items, or none and a failure if it has more than `most`. After a failure no list is read.
inline std::vector<Value> list_within(Reader& reader, Value list, std::size_t most) {
    std::vector<Value> items = reader.list(list);
    if (items.size() > most) reader.expected(list, "a list of at most " + std::to_string(most));
    if (!reader.status()) items.clear();
    return items;
}

}  // namespace veld
