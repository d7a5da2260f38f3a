// Reading a map's `heightmap`.
#pragma once

#include "map/limits.h"
#include "veld/map.h"

namespace veld {

inline constexpr Range heightmap_columns_range{1, 1e6};

void read_heightmap(Reader& reader, Value object, const Loaders& loaders, Heightmap& heightmap);

}  // namespace veld
