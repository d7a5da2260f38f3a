// A map's features as a list of coloured figures. The picture and the page both paint this one list, the
// page at whatever scale it is zoomed to.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "cli/report/paint.h"
#include "cli/report/survey.h"
#include "scenario/drawn_features.h"
#include "veld/map.h"

namespace veld::cli::report {

/// Pixels along the longer side of `map.png`.
constexpr double picture_side = 960;

constexpr double never = std::numeric_limits<double>::infinity();

struct Mark {
    Figure figure;
    Paint paint;
    double opacity = 1;
    double since = 0;      ///< The second at which the script adds its feature.
    double until = never;  ///< The second at which the script takes it away.
};

struct Scenery {
    std::vector<Mark> marks;  ///< From the bottom up.
    bool thinned = false;     ///< Whether features were left out for the sake of size.
};

[[nodiscard]] Scenery draw_scenery(const Map& map, std::span<const scenario::DrawnFeature> features,
                                   const Survey& survey);

}  // namespace veld::cli::report
