// Head counts, which a census keeps for the calls that read them.
#pragma once

#include "c_api/objects.h"

namespace veld::c_api {

inline Result<Census> census_create(const VeldMap& map, const VeldWorld& world, const char* filter,
                                    CensusSettings settings) {
    const Result<CensusFilter> parsed = parse_census_filter(filter, map.cpp.species);
    if (!parsed) return parsed.error();
    settings.filter = *parsed;
    const auto [low, high] = settings.area.value_or(Bounds());
    if (low.x == 0 && low.z == 0 && high.x == 0 && high.z == 0) settings.area.reset();
    return Census::create(map.cpp, world.cpp, settings);
}

inline CensusTally census_count(VeldCensus& census, const VeldWorld& world) {
    census.heads = census.cpp.count(world.cpp);
    return census.heads.total;
}

inline const auto& census_members(const VeldCensus& census) {
    return census.heads.members;
}

inline const auto& census_groups(const VeldCensus& census) {
    return census.heads.groups;
}

inline const auto& census_species(const VeldCensus& census) {
    return census.heads.species;
}

}  // namespace veld::c_api
