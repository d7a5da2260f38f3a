// Percentiles of how long ticks took, in memory that does not grow with the run.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace veld::scenario {

/// Counts times in bins that are each 1% wider than the last.
class Timing {
public:
    void add(double microseconds) {
        const double bin = std::log(std::max(microseconds / shortest, 1.0)) / std::log(growth);
        ++bins_[std::min(static_cast<std::size_t>(bin), bins_.size() - 1)];
        ++count_;
    }

    /// The microseconds that this share of the ticks came within; 0 if there were none.
    [[nodiscard]] double percentile(double share) const {
        std::uint64_t seen = 0;
        for (std::size_t bin = 0; bin < bins_.size() && count_ > 0; ++bin) {
            seen += bins_[bin];
            if (static_cast<double>(seen) >= share * static_cast<double>(count_)) {
                return shortest * std::pow(growth, static_cast<double>(bin) + 0.5);
            }
        }
        return 0;
    }

private:
    static constexpr double shortest = 0.01;
    static constexpr double growth = 1.01;

    std::array<std::uint64_t, 2304> bins_{};
    std::uint64_t count_ = 0;
};

}  // namespace veld::scenario
