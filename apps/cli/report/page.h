// The report's page: the files of page/ and a run's data, joined into one HTML file.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/report/replay.h"
#include "cli/report/scenery.h"
#include "cli/summary.h"
#include "scenario/ethogram/ethogram.h"
#include "scenario/timing.h"
#include "veld/census.h"

namespace veld::cli::report {

struct PageFile {
    std::string_view name;  ///< Without its extension.
    std::string_view text;
};

/// The HTML and the style sheet, in that order.
[[nodiscard]] std::span<const PageFile> page_frame();
[[nodiscard]] std::span<const PageFile> page_scripts();

/// Everything that the page tells of.
struct Findings {
    const scenario::Stage& stage;
    const scenario::Timing& timing;
    const std::vector<Warning>& warnings;
    const Recording& recording;
    const RunLog& run_log;
    const Replay& replay;
    const NamedCounters& first_counters;  ///< As they stood when the run began.
    const Scenery& scenery;
    std::string_view relief;  ///< PNG.
    const Census& census;
    const Headcount& heads;  ///< At the end.
    const scenario::Ethogram* ethogram = nullptr;
};

/// page/run.js describes its shape.
[[nodiscard]] std::string run_json(const Findings& findings);
/// For each species that is present, the colour that charts and panels give it.
[[nodiscard]] std::vector<std::uint32_t> species_inks(const scenario::Stage& stage);
[[nodiscard]] std::string population_chart(const Findings& findings);
/// A figure for each species, on its own scale.
[[nodiscard]] std::string species_charts(const Findings& findings);
[[nodiscard]] std::string ratio_chart(const Findings& findings);
/// Empty without an ethogram.
[[nodiscard]] std::string ethogram_section(const Findings& findings);
[[nodiscard]] std::string page_html(const Findings& findings);

[[nodiscard]] std::string base64(std::string_view bytes);

}  // namespace veld::cli::report
