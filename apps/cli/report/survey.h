// The ground, sampled on a grid of bounded size.
#pragma once

#include <vector>

#include "cli/report/rasteriser.h"
#include "veld/ground.h"

namespace veld::cli::report {

struct SurveyCell {
    float height = 0;  ///< Metres.
    float depth = 0;   ///< Metres of water.
    bool wooded = false;
    bool bridge = false;
    bool barred = false;  ///< Closed to walkers, though nothing stands on it.
};

struct Survey {
    Grid grid;
    std::vector<SurveyCell> cells;
    bool exact = true;  ///< False where it was estimated from the map, and its only water is the sea.

    /// The plot that holds a point, given in metres from the map's origin, or the nearest one.
    [[nodiscard]] const SurveyCell& at(Vec2 point) const;
};

/// `features` are those that stand on the ground now.
[[nodiscard]] Survey survey_ground(const Terrain& terrain, std::span<const Feature> features,
                                   const Ground& ground);

}  // namespace veld::cli::report
