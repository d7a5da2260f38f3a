// Simulates one run of a sweep, and keeps its populations and its hunts.
#include "cli/balance/trial.h"

#include <algorithm>
#include <cmath>

#include "scenario/builtin_maps.h"

namespace veld::cli::sweep {
namespace {

class Scorer {
public:
    Scorer(const scenario::Stage& stage, std::uint64_t ticks)
        : ticks_(ticks), fortunes_(stage.map().species.size()) {
        for (std::size_t index = 0; index < fortunes_.size(); ++index)
            fortunes_[index] = {.species = static_cast<std::uint16_t>(index), .low = UINT64_MAX};
        count(stage.world());
    }

    void observe(const scenario::Stage& stage) {
        const std::span<const Event> events = stage.world().events();
        for (const Event& event : events) {
            if (event.kind == EventKind::birth) ++fortunes_[event.species].births;
            if (event.kind == EventKind::hunt) ++fortunes_[event.species].hunts;
            if (event.kind != EventKind::death) continue;
            ++fortunes_[event.species].deaths;
            if (event.detail == "hunger") ++fortunes_[event.species].starved;
            if (event.detail == "bite") credit_kill(events, event.target.id);
        }
        for (const scenario::Injury& injury : stage.cast().injuries()) {
            if (injury.fatal) credit_kill(events, injury.biter);
        }
        count(stage.world());
    }

    [[nodiscard]] std::vector<SpeciesOutcome> finish() && {
        std::erase_if(fortunes_, [](const SpeciesOutcome& fortune) { return fortune.high == 0; });
        for (SpeciesOutcome& fortune : fortunes_) fortune.mean /= static_cast<double>(seconds_counted_);
        return std::move(fortunes_);
    }

private:
    /// The killer may itself be dead by now, so its species comes from its bite.
    void credit_kill(std::span<const Event> events, std::uint64_t killer) {
        const auto bite = std::ranges::find_if(events, [&](const Event& event) {
            return event.kind == EventKind::bite && event.subject.id == killer;
        });
        if (bite != events.end()) ++fortunes_[bite->species].kills;
    }

    void count(const World& world) {
        const std::uint64_t tick = world.ticks();
        const bool second = tick % world.tick_rate() == 0 || tick == ticks_;
        const std::size_t kept = marks_;
        while (marks_ <= spans && ticks_ * marks_ / spans <= tick) ++marks_;
        if (!second && marks_ == kept) return;
        seconds_counted_ += second ? 1 : 0;
        for (SpeciesOutcome& fortune : fortunes_) {
            const std::uint64_t population =
                world.alive(fortune.species) +
                static_cast<std::uint64_t>(std::llround(world.counted(fortune.species)));
            fortune.series.resize(marks_, population);
            fortune.low = std::min(fortune.low, population);
            fortune.high = std::max(fortune.high, population);
            if (second) fortune.mean += static_cast<double>(population);
            if (population > 0) fortune.extinct_at = -1;
            if (second && population == 0 && fortune.high > 0 && fortune.extinct_at < 0)
                fortune.extinct_at = world.time();
        }
    }

    std::uint64_t ticks_;
    std::vector<SpeciesOutcome> fortunes_;
    std::size_t marks_ = 0;  ///< The length of each series so far.
    std::uint64_t seconds_counted_ = 0;
};

}  // namespace

Result<std::optional<Outcome>> run_trial(const Plan& plan, std::size_t run,
                                         const std::function<bool()>& stopped) {
    const Sweep& sweep = plan.sweep;
    const std::size_t point = run / sweep.seeds;
    Result<Map> map =
        parse_map_with_overrides(plan.bytes, plan.path, sweep.overrides(point), scenario::map_loaders());
    if (!map) return map.error();
    if (content_hash(*map) != sweep.points[point].content)
        return Error{ErrorCode::mismatch, "a file that the map refers to has changed since the sweep began"};
    Result<scenario::Stage> stage =
        scenario::Stage::open(*std::move(map), {.tick_rate = sweep.tick_rate,
                                                .seed = sweep.first_seed + run % sweep.seeds,
                                                .simd = plan.simd,
                                                .all_near = sweep.all_near});
    if (!stage) return stage.error();
    const std::uint64_t ticks = stage->ticks_in(sweep.points[point].seconds);
    Scorer scorer(*stage, ticks);
    for (std::uint64_t tick = 0; tick < ticks; ++tick) {
        if (stopped()) return std::optional<Outcome>();
        if (const Status stepped = stage->step(); !stepped) return stepped.error();
        scorer.observe(*stage);
    }
    return std::optional(Outcome{stage->world().hash(), std::move(scorer).finish()});
}

}  // namespace veld::cli::sweep
