// The report of a run: one self-contained page, and a picture of the map.
#pragma once

#include <string>
#include <vector>

#include "cli/report/carcass_log.h"
#include "cli/summary.h"
#include "scenario/ethogram/ethogram.h"
#include "scenario/stage.h"
#include "scenario/timing.h"
#include "veld/census.h"

namespace veld::cli {

/// Its memory and the size of its files are bounded, however long or crowded the run.
class Report {
public:
    struct Files {
        std::string page;     ///< HTML.
        std::string picture;  ///< PNG.
    };

    /// Records the start. `seconds` is how long the run will be. The stage must outlive it.
    Report(const scenario::Stage& stage, double seconds);

    /// Call after every tick.
    void observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings);

    [[nodiscard]] Files finish(const scenario::Stage& stage, const scenario::Timing& timing,
                               const std::vector<Warning>& warnings, const Census& census,
                               const Headcount& heads, const scenario::Ethogram* ethogram) const;

private:
    report::Recording recording_;
    report::RunLog run_log_;
    report::CarcassLog carcasses_;
    NamedCounters first_counters_;
};

}  // namespace veld::cli
