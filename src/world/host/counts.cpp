// The host's questions about the regions' counts.
#include <algorithm>

#include "base/float_mode.h"
#include "world/population/regions.h"

namespace veld {

double World::counted(std::uint16_t species) const {
    const StandardFloats floats;
    const RegionGrid& regions = state_->regions;
    const std::size_t kind =
        std::ranges::find(regions.counted, species, &Counted::species) - regions.counted.begin();
    double sum = 0;
    for (std::size_t at = kind; kind < regions.counted.size() && at < regions.stocks.size();
         at += regions.counted.size())
        sum += regions.stocks[at].count;
    return sum;
}

std::uint32_t World::region_count() const {
    return state_->regions.areas.size();
}

std::optional<RegionInfo> World::region(std::uint32_t index, std::uint16_t species) const {
    const StandardFloats floats;
    RegionGrid& regions = state_->regions;
    if (index >= regions.areas.size()) return std::nullopt;
    const std::size_t kind =
        std::ranges::find(regions.counted, species, &Counted::species) - regions.counted.begin();
    return RegionInfo{bounds_of_region(*state_, index), regions.areas[index].live,
                      kind < regions.counted.size() ? regions.stocks_of(index)[kind].count : 0};
}

}  // namespace veld
