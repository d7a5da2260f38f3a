// Follows each carcass from its death until it is gone.
#include "cli/report/carcass_log.h"

#include <algorithm>
#include <cmath>

namespace veld::cli::report {
namespace {

constexpr std::size_t most_from_a_save = 2000;
/// Past this many, those that the page will not show are forgotten. It can show fewer than half as many.
constexpr std::size_t most_remains = 20000;

std::vector<Carcass> carcasses_in(const World& world) {
    std::vector<Carcass> all(world.carcasses({}));
    all.resize(world.carcasses(all));
    std::erase_if(all, [](const Carcass& bait) { return !bait.species; });
    return all;
}

Body body_of(const Carcass& carcass) {
    return {BodyKind::animal, carcass.id, carcass.species.value_or(0)};
}

}  // namespace

CarcassLog::CarcassLog(const scenario::Stage& stage, const Recording& recording) {
    for (const Carcass& carcass : carcasses_in(stage.world())) {
        // The page cannot draw a species that the map no longer asks for.
        const bool drawn = std::ranges::binary_search(stage.species_present(), body_of(carcass).species);
        if (drawn && remains_.size() < most_from_a_save) remains_[body_of(carcass)].from_save = true;
    }
    look(stage.world(), recording.poses());
}

void CarcassLog::observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings,
                         Recording& recording, const RunLog& run_log) {
    bool due = stage.world().ticks() % stage.tick_rate() == 0;
    for (const scenario::SceneEvent& event : happenings) {
        if (event.kind != EventKind::death && event.kind != EventKind::carcass_gone) continue;
        const Sighting seen = recording.subject_of(stage, event);
        if (event.kind == EventKind::death) {
            remains_[seen.body].fall = seen.key;
            due = true;
        } else if (const auto found = remains_.find(seen.body); found != remains_.end()) {
            found->second.gone = seen.key.tick;
        }
    }
    if (remains_.size() > most_remains) remains_ = wanted(recording, run_log);
    if (due) look(stage.world(), recording.poses());
}

void CarcassLog::look(const World& world, const PoseReader& poses) {
    for (const Carcass& carcass : carcasses_in(world)) {
        const auto found = remains_.find(body_of(carcass));
        if (found == remains_.end()) continue;
        Remains& remains = found->second;
        remains.carcass = true;
        remains.fall.pose = poses.pose_at(carcass.position, carcass.yaw);
        const auto tenths = static_cast<std::uint32_t>(std::lround(10 * carcass.eaten));
        if (tenths > (remains.meals.empty() ? 0 : remains.meals.back().tenths))
            remains.meals.push_back({poses.now(), tenths});
    }
}

std::map<Body, Remains> CarcassLog::wanted(const Recording& recording, const RunLog& run_log) const {
    std::set<Body> listed;
    if (const auto deaths = run_log.logs().find(EventKind::death); deaths != run_log.logs().end()) {
        for (const LoggedEvent& death : deaths->second.kept) listed.insert(death.subject.body);
    }
    std::map<Body, Remains> kept;
    for (const auto& [body, remains] : remains_) {
        if (remains.from_save || listed.contains(body) || recording.tracks().contains(body))
            kept.emplace(body, remains);
    }
    return kept;
}

}  // namespace veld::cli::report
