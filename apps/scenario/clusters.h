// The parts into which a flock has come apart.
#pragma once

#include <span>
#include <vector>

#include "veld/vector.h"

namespace veld::scenario {

/// The share of the points in each part, largest first, and at least two. Points are of one part when their
/// cubes of 3 m touch, so a gap of under 3 m never parts them and one of over 10.4 m always does.
[[nodiscard]] std::vector<double> cluster_shares(std::span<const Vec3> points);

}  // namespace veld::scenario
