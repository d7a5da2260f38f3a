// Sums and percentiles over a sweep's runs.
#include "cli/balance/findings.h"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "cli/plot.h"

namespace veld::cli::sweep {
namespace {

/// Percentiles lie on the line between the two nearest values.
Spread spread_of(std::vector<double> values) {
    std::ranges::sort(values);
    Spread spread{0, 0.1, 0.5, 0.9, 1};
    for (double& share : spread) {
        const double rank = share * static_cast<double>(values.size() - 1);
        const auto below = static_cast<std::size_t>(rank);
        const double above = values[std::min(below + 1, values.size() - 1)];
        share = values[below] + (above - values[below]) * (rank - static_cast<double>(below));
    }
    return spread;
}

}  // namespace

std::optional<double> SurvivalStats::success() const {
    return hunts > 0 ? std::optional(static_cast<double>(kills) / static_cast<double>(hunts)) : std::nullopt;
}

std::string SurvivalStats::extinctions_text() const {
    if (appearances == 0) return "never appeared";
    const std::string text = fmt::format("{} of {}", extinctions, appearances);
    return appearances == runs ? text
                               : fmt::format("{} (never appeared in {} more)", text, runs - appearances);
}

Findings::Findings(const Sweep& sweep, std::span<const Outcome> outcomes)
    : sweep_(&sweep), outcomes_(outcomes) {
    std::set<std::uint16_t> seen;
    for (const Outcome& outcome : outcomes) {
        for (const SpeciesOutcome& each : outcome.fortunes) seen.insert(each.species);
    }
    species_.assign(seen.begin(), seen.end());
    std::vector<std::uint32_t> coats;
    coats.reserve(species_.size());
    for (const std::uint16_t species : species_) coats.push_back(sweep.species[species].colour);
    inks_ = distinct_inks(coats);
}

std::uint32_t Findings::ink(std::uint16_t species) const {
    return inks_[std::ranges::lower_bound(species_, species) - species_.begin()];
}

std::size_t Findings::runs_with_all_alive(std::size_t point) const {
    std::size_t runs = 0;
    for (std::size_t run = point * sweep_->seeds; run < (point + 1) * sweep_->seeds; ++run) {
        const auto survives = [&](std::uint16_t species) { return fortune(run, species).series.back() > 0; };
        if (!species_.empty() && std::ranges::all_of(species_, survives)) ++runs;
    }
    return runs;
}

std::vector<std::size_t> Findings::points_with_all_alive() const {
    std::vector<std::size_t> points;
    for (std::size_t point = 0; point < sweep_->points.size(); ++point) {
        if (runs_with_all_alive(point) == sweep_->seeds) points.push_back(point);
    }
    return points;
}

const SpeciesOutcome& Findings::fortune(std::size_t run, std::uint16_t species) const {
    const std::vector<SpeciesOutcome>& all = outcomes_[run].fortunes;
    const auto found = std::ranges::find(all, species, &SpeciesOutcome::species);
    return found == all.end() ? absent_ : *found;
}

SurvivalStats Findings::prospects(std::uint16_t species, std::span<const std::size_t> points) const {
    SurvivalStats sum{.low = UINT64_MAX};
    std::vector<double> means;
    std::vector<double> ends;
    std::vector<double> extinctions;
    for (const std::size_t point : points) {
        for (std::size_t seed = 0; seed < sweep_->seeds; ++seed) {
            const SpeciesOutcome& run = fortune(point * sweep_->seeds + seed, species);
            means.push_back(run.mean);
            ends.push_back(static_cast<double>(run.series.back()));
            if (run.high > 0) ++sum.appearances;
            if (run.extinct_at >= 0) extinctions.push_back(run.extinct_at);
            sum.low = std::min(sum.low, run.low);
            sum.high = std::max(sum.high, run.high);
            sum.hunts += run.hunts;
            sum.kills += run.kills;
        }
    }
    sum.runs = means.size();
    sum.extinctions = extinctions.size();
    if (!extinctions.empty()) sum.extinct_at = spread_of(extinctions)[2];
    sum.mean = spread_of(means);
    sum.end = spread_of(ends);
    return sum;
}

SurvivalStats Findings::prospects(std::uint16_t species, std::size_t point) const {
    return prospects(species, std::span(&point, 1));
}

SurvivalStats Findings::overall(std::uint16_t species) const {
    std::vector<std::size_t> points(sweep_->points.size());
    std::iota(points.begin(), points.end(), 0);
    return prospects(species, points);
}

std::vector<Spread> Findings::band(std::uint16_t species, std::size_t point) const {
    std::vector<Spread> spreads;
    std::vector<double> values(sweep_->seeds);
    for (std::size_t mark = 0; mark <= spans; ++mark) {
        for (std::size_t seed = 0; seed < values.size(); ++seed)
            values[seed] = static_cast<double>(fortune(point * values.size() + seed, species).series[mark]);
        spreads.push_back(spread_of(values));
    }
    return spreads;
}

std::vector<std::size_t> Findings::points_with(std::size_t axis, std::size_t choice) const {
    std::size_t stride = 1;
    for (std::size_t later = axis + 1; later < sweep_->axes.size(); ++later)
        stride *= sweep_->axes[later].values.size();
    std::vector<std::size_t> points;
    for (std::size_t point = 0; point < sweep_->points.size(); ++point) {
        if (point / stride % sweep_->axes[axis].values.size() == choice) points.push_back(point);
    }
    return points;
}

bool Findings::is_idle(std::size_t axis) const {
    const std::size_t seeds = sweep_->seeds;
    const auto alike = [&](std::size_t one, std::size_t other) {
        return std::ranges::equal(outcomes_.subspan(one * seeds, seeds),
                                  outcomes_.subspan(other * seeds, seeds), {}, &Outcome::fortunes,
                                  &Outcome::fortunes);
    };
    const std::size_t values = sweep_->axes[axis].values.size();
    for (std::size_t choice = 1; choice < values; ++choice) {
        if (!std::ranges::equal(points_with(axis, 0), points_with(axis, choice), alike)) return false;
    }
    return values > 1;
}

}  // namespace veld::cli::sweep
