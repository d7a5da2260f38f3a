// The shipped species against the bands that believable animals keep within. docs/guides/life.md has them.
#pragma once

#include <string>
#include <vector>

#include "scenario/ethogram/ethogram.h"

namespace veld::scenario {

struct BandResult {
    std::string subject;
    std::string_view measure;
    std::optional<double> value;
    double low = 0;
    double high = 0;

    [[nodiscard]] bool holds() const { return value && *value >= low && *value <= high; }
};

struct BandRun {
    std::uint64_t first_seed = 1;
    std::uint32_t seeds = 12;  ///< Each has its own land.
};

[[nodiscard]] Result<std::vector<BandResult>> fear_bands(const BandRun& run);
[[nodiscard]] Result<std::vector<BandResult>> day_bands(const BandRun& run);
[[nodiscard]] Result<std::vector<BandResult>> hunt_bands(const BandRun& run);

/// A map's JSON: 600 m of land whose pond, woods and hill lie where the seed puts them, around (300, 300).
/// `more` is further members of the map.
[[nodiscard]] std::string land_of(std::uint64_t seed, std::string_view more);

}  // namespace veld::scenario
