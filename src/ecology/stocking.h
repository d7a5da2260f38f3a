// What each region can support at the start: from the biota of a climate, and from the populations that are
// counted.
#pragma once

#include <vector>

#include "veld/map.h"

namespace veld {

struct RegionPlan {
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    std::vector<std::uint16_t> species;  ///< The ones that live as counts. With none there are no regions.
    std::vector<float> capacities;       ///< For each region, and then each of those.
    std::vector<float> swings;           ///< For each region: the share by which its seasons change them.
};

/// The map must be valid.
[[nodiscard]] Result<RegionPlan> plan_regions(const Map& map, const Bounds& bounds);

/// The species that stands for an archetype: of its body plan and diet, and nearest to its size.
[[nodiscard]] std::optional<std::uint16_t> template_for(const Archetype& archetype,
                                                        std::span<const Species> all,
                                                        std::span<const std::uint8_t> allowed = {});

}  // namespace veld
