// The report's two pictures, as PNG files.
#pragma once

#include <string>

#include "cli/report/recording.h"
#include "cli/report/scenery.h"

namespace veld::cli::report {

/// The bare ground, on which the page paints the scenery.
[[nodiscard]] std::string relief_png(const Survey& survey);

/// The whole map, with the ways that the animals went and where they ended.
[[nodiscard]] std::string map_png(const Map& map, const Survey& survey, const Scenery& scenery,
                                  const Recording& recording);

}  // namespace veld::cli::report
