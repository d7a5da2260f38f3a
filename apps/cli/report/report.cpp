// Puts the report together from its parts.
#include "cli/report/report.h"

#include "cli/report/page.h"
#include "cli/report/picture.h"
#include "cli/report/scenery.h"

namespace veld::cli {

Report::Report(const scenario::Stage& stage, double seconds)
    : recording_(stage, stage.ticks_in(seconds)),
      run_log_(stage, stage.ticks_in(seconds)),
      carcasses_(stage, recording_),
      first_counters_(named_counters(stage)) {}

void Report::observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings) {
    recording_.observe(stage);
    run_log_.observe(stage, happenings, recording_);
    carcasses_.observe(stage, happenings, recording_, run_log_);
}

Report::Files Report::finish(const scenario::Stage& stage, const scenario::Timing& timing,
                             const std::vector<Warning>& warnings, const Census& census,
                             const Headcount& heads, const scenario::Ethogram* ethogram) const {
    const Terrain& terrain = stage.map().terrain;
    const std::vector<scenario::DrawnFeature> features =
        scenario::drawn_features(terrain.features, stage.steps_done());
    const report::Survey survey =
        report::survey_ground(terrain, scenario::remaining_features(features), stage.world().ground());
    const report::Scenery scenery = report::draw_scenery(stage.map(), features, survey);
    const std::string relief = report::relief_png(survey);
    const report::Replay replay = report::assemble_replay(recording_, run_log_, carcasses_);
    return {.page = report::page_html({stage, timing, warnings, recording_, run_log_, replay, first_counters_,
                                       scenery, relief, census, heads, ethogram}),
            .picture = report::map_png(stage.map(), survey, scenery, recording_)};
}

}  // namespace veld::cli
