// A check for each expectation, and the audit that every scenario must also pass.
#include "scenario/scenario_runner.h"

#include <algorithm>

#include <fmt/format.h>

#include "scenario/timing.h"

namespace veld::scenario {
namespace {

/// Time depends on the machine, so it is reported and never judged.
class FrameBudget final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override { timing_.add(stage.tick_microseconds()); }

    [[nodiscard]] Finding finding() const override {
        return {Outcome::reported, fmt::format("95% of ticks took at most {:.3f} ms, of a budget of {} ms",
                                               timing_.percentile(0.95) / 1000, expectation().milliseconds)};
    }

private:
    Timing timing_;
};

std::unique_ptr<Check> watch_frames(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<FrameBudget>(stage, expectation);
}

struct CheckKind {
    std::string_view name;
    std::unique_ptr<Check> (*watch)(const Stage& stage, const Expectation& expectation);
};

constexpr auto check_kinds = std::to_array<CheckKind>({
    {"grazing_observed", watch_grazing},
    {"flee_observed", watch_flight},
    {"hunt_observed", watch_hunt},
    {"birds_scattered", watch_scatter},
    {"bird_flyover_observed", watch_flyovers},
    {"population_held", watch_population},
    {"casualty_observed", watch_casualties},
    {"actor_hurt", watch_injuries},
    {"eight_flown", watch_critters},
    {"circle_flown", watch_critters},
    {"climb_observed", watch_critters},
    {"hover_observed", watch_critters},
    {"bobbing_observed", watch_critters},
    {"waypoints_visited", watch_critters},
    {"hops_observed", watch_critters},
    {"critters_fled", watch_critters},
    {"flock_held", watch_cohesion},
    {"flock_split", watch_splits},
    {"behaviour_observed", watch_behaviour},
    {"event_observed", watch_events},
    {"group_held", watch_group},
    {"heights_spanned", watch_heights},
    {"cycles_observed", watch_cycles},
    {"clip_observed", watch_clip},
    {"frame_budget", watch_frames},
});

/// For a kind that a program made up.
class Unknown final : public Check {
public:
    using Check::Check;

    void observe(const Stage& /*stage*/) override {}
    [[nodiscard]] Finding finding() const override {
        return {Outcome::failed, "there is no such expectation"};
    }
};

std::unique_ptr<Check> check_for(const Stage& stage, const Expectation& expectation) {
    const auto kind = std::ranges::find(check_kinds, expectation.kind, &CheckKind::name);
    if (kind == check_kinds.end()) return std::make_unique<Unknown>(stage, expectation);
    return kind->watch(stage, expectation);
}

}  // namespace

ScenarioRunner::ScenarioRunner(const Stage& stage) {
    for (const Expectation& expectation : stage.map().staging.expectations) {
        std::string what = expectation.kind;
        if (!expectation.species.empty()) what += " (" + expectation.species + ")";
        checks_.emplace_back(what, check_for(stage, expectation));
    }
}

void ScenarioRunner::observe(const Stage& stage) {
    for (const auto& entry : checks_) entry.second->observe(stage);
    audit_.observe(stage);
}

std::vector<Verdict> ScenarioRunner::verdicts() const {
    std::vector<Verdict> all;
    all.reserve(checks_.size() + 1);
    for (const auto& [what, check] : checks_) all.push_back({what, check->finding()});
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
    ScenarioRunner runner(*stage);
    for (std::uint64_t left = stage->ticks_in(stage->map().staging.seconds.value_or(default_seconds));
         left > 0; --left) {
        if (const Status stepped = stage->step(); !stepped) return stepped.error();
        runner.observe(*stage);
    }
    return runner.verdicts();
}

}  // namespace veld::scenario
