// The page's charts over the whole run. Its script adds only the playhead.
#include <algorithm>
#include <cmath>

#include "cli/plot.h"
#include "cli/report/page.h"

namespace veld::cli::report {
namespace {

/// A value of each sample, and the first and the last again, for the run's start and its end.
template <class Samples, class Value>
std::vector<double> over_the_run(const Samples& samples, const Value& value_of) {
    std::vector<double> values{value_of(samples.front())};
    for (const auto& sample : samples) values.push_back(value_of(sample));
    values.push_back(value_of(samples.back()));
    return values;
}

template <class Samples>
PlotAxes axes_over_the_run(const Findings& findings, const Samples& samples) {
    PlotAxes axes{.xs = over_the_run(samples, [](const auto& sample) { return sample.time; }),
                  .over_time = true};
    axes.xs.front() = static_cast<double>(findings.recording.first_tick()) / findings.stage.tick_rate();
    axes.xs.back() = findings.stage.world().time();
    return axes;
}

}  // namespace

std::string population_chart(const Findings& findings) {
    const std::vector<PopulationSample>& censuses = findings.run_log.censuses();
    const std::vector<std::uint16_t>& species = findings.stage.species_present();
    PlotAxes axes = axes_over_the_run(findings, censuses);
    std::vector<std::vector<double>> totals;
    totals.reserve(species.size());
    for (std::size_t column = 0; column < species.size(); ++column) {
        totals.push_back(over_the_run(censuses, [&](const PopulationSample& census) {
            return census.alive[column] + std::round(census.counted[column]);
        }));
        axes.top = std::max(axes.top, std::ranges::max(totals.back()));
    }
    Plot plot(axes);
    for (std::size_t column = 0; column < species.size(); ++column)
        plot.steps(totals[column], findings.stage.map().species[species[column]].colour);
    for (const auto& [kind, log] : findings.run_log.logs()) {
        if (kind != EventKind::wave) continue;
        for (const scenario::SceneEvent& wave : log.kept) plot.flag(wave.time);
    }
    return plot.svg("Population over time");
}

std::string ratio_chart(const Findings& findings) {
    constexpr std::uint32_t orange = 0xF28A4B;
    const auto& samples = findings.census.ratios();
    const std::vector<double> ratios = over_the_run(samples, [](const RatioSample& sample) {
        return sample.prey > 0 ? sample.predators / sample.prey : NAN;
    });
    double most = 0;
    for (const double ratio : ratios) most = std::fmax(most, ratio);
    PlotAxes axes = axes_over_the_run(findings, samples);
    axes.top = most > 0 ? most : 1;
    axes.least_step = 1e-6;
    Plot plot(axes);
    plot.line(ratios, orange);
    return plot.svg("Predators for each prey, over time");
}

}  // namespace veld::cli::report
