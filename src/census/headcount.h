// How a filter applies to animals that live as counts.
#pragma once

#include "veld/census.h"

namespace veld {

/// The share of a species' counts that a filter admits.
[[nodiscard]] double admitted_share(const CensusFilter& filter, const Species& species);

}  // namespace veld
