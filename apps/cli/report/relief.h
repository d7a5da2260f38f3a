// The bare land and the sea, coloured and shaded.
#pragma once

#include <vector>

#include "cli/report/paint.h"
#include "cli/report/survey.h"

namespace veld::cli::report {

/// A colour for each pixel of `grid`.
[[nodiscard]] std::vector<Paint> paint_relief(const Survey& survey, const Grid& grid, bool contours);

}  // namespace veld::cli::report
