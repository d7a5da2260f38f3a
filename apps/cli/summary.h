// What a run came to.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scenario/audit.h"
#include "scenario/timing.h"
#include "veld/census.h"

namespace veld::cli {

using NamedCounters = std::vector<std::pair<std::string_view, std::uint64_t>>;

/// The world's and the birds' counters, by the names that `summary.json` gives them.
[[nodiscard]] NamedCounters named_counters(const scenario::Stage& stage);

/// Whether the species could live as counts on this map.
[[nodiscard]] bool world_counts(const scenario::Stage& stage, std::uint16_t species);

/// The text of `summary.json`. `audit` may be null.
[[nodiscard]] std::string summary_json(const scenario::Stage& stage, const scenario::Timing& timing,
                                       const Census& census, const CensusTally& total,
                                       const scenario::Audit* audit);

}  // namespace veld::cli
