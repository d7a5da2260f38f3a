// A witness for each expectation, and the audit that every scenario must also pass.
#include "stage/judge.h"

#include <algorithm>

#include <fmt/format.h>

#include "stage/timing.h"

namespace veld::stage {
namespace {

/// Time depends on the machine, so it is reported and never judged.
class FrameBudget final : public Witness {
public:
    using Witness::Witness;

    void observe(const Stage& stage) override { timing_.add(stage.tick_microseconds()); }

    [[nodiscard]] Finding finding() const override {
        return {Outcome::reported, fmt::format("95% of ticks took at most {:.3f} ms, of a budget of {} ms",
                                               timing_.percentile(0.95) / 1000, expectation().milliseconds)};
    }

private:
    Timing timing_;
};

std::unique_ptr<Witness> witness_for(const Stage& stage, const Expectation& expectation) {
    switch (expectation.kind) {
        case ExpectationKind::grazing_observed: return watch_grazing(stage, expectation);
        case ExpectationKind::flee_observed: return watch_flight(stage, expectation);
        case ExpectationKind::hunt_observed: return watch_hunt(stage, expectation);
        case ExpectationKind::birds_scattered: return watch_scatter(stage, expectation);
        case ExpectationKind::bird_flyover_observed: return watch_flyovers(stage, expectation);
        case ExpectationKind::population_held: return watch_population(stage, expectation);
        case ExpectationKind::casualty_observed: return watch_casualties(stage, expectation);
        case ExpectationKind::actor_hurt: return watch_injuries(stage, expectation);
        case ExpectationKind::eight_flown:
        case ExpectationKind::circle_flown:
        case ExpectationKind::climb_observed:
        case ExpectationKind::hover_observed:
        case ExpectationKind::bobbing_observed:
        case ExpectationKind::waypoints_visited:
        case ExpectationKind::hops_observed:
        case ExpectationKind::critters_fled: return watch_critters(stage, expectation);
        case ExpectationKind::flock_held: return watch_cohesion(stage, expectation);
        case ExpectationKind::flock_split: return watch_splits(stage, expectation);
        case ExpectationKind::behaviour_observed: return watch_behaviour(stage, expectation);
        case ExpectationKind::event_observed: return watch_events(stage, expectation);
        case ExpectationKind::group_held: return watch_group(stage, expectation);
        case ExpectationKind::heights_spanned: return watch_heights(stage, expectation);
        case ExpectationKind::cycles_observed: return watch_cycles(stage, expectation);
        case ExpectationKind::clip_observed: return watch_clip(stage, expectation);
        case ExpectationKind::frame_budget: break;
    }
    return std::make_unique<FrameBudget>(stage, expectation);
}

}  // namespace

Judge::Judge(const Stage& stage) {
    for (const Expectation& expectation : stage.map().staging.expectations) {
        std::string what = name_of(expectation.kind);
        if (!expectation.species.empty()) what += " (" + expectation.species + ")";
        witnesses_.emplace_back(what, witness_for(stage, expectation));
    }
}

void Judge::observe(const Stage& stage) {
    for (const auto& entry : witnesses_) entry.second->observe(stage);
    audit_.observe(stage);
}

std::vector<Verdict> Judge::verdicts() const {
    std::vector<Verdict> all;
    all.reserve(witnesses_.size() + 1);
    for (const auto& [what, witness] : witnesses_) all.push_back({what, witness->finding()});
    all.push_back({"audit",
                   {audit_.passed() ? Outcome::passed : Outcome::failed,
                    fmt::format("{} times in a blocked cell; longest stall {:.1f} s", audit_.trespasses(),
                                audit_.longest_stall())}});
    return all;
}

bool all_passed(const std::vector<Verdict>& verdicts) {
    return std::ranges::none_of(
        verdicts, [](const Verdict& verdict) { return verdict.finding.outcome == Outcome::failed; });
}

Result<std::vector<Verdict>> run_scenario(Map map, const StageSettings& settings) {
    Result<Stage> stage = Stage::open(std::move(map), settings);
    if (!stage) return stage.error();
    Judge judge(*stage);
    for (std::uint64_t left = stage->ticks_in(stage->map().staging.seconds.value_or(default_seconds));
         left > 0; --left) {
        if (const Status stepped = stage->step(); !stepped) return stepped.error();
        judge.observe(*stage);
    }
    return judge.verdicts();
}

}  // namespace veld::stage
