// Planning a sweep, and simulating one of its runs.
#pragma once

#include <functional>

#include "cli/balance/sweep.h"
#include "cli/commands.h"

namespace veld::cli::sweep {

struct Plan {
    Sweep sweep{};
    std::string path{};  ///< Of the map.
    std::string bytes{};
    std::string simd{};
};

/// Reads the map at every point, so that a bad value is known before any run.
[[nodiscard]] Result<Plan> plan_sweep(const BalanceOptions& options, std::vector<Warning>& warnings);

/// Gives nothing if `stopped` comes true first.
[[nodiscard]] Result<std::optional<Outcome>> run_trial(const Plan& plan, std::size_t run,
                                                       const std::function<bool()>& stopped);

}  // namespace veld::cli::sweep
