// The page's charts over the whole run. Its script adds only the playhead.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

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

/// Those alive and those that live as counts.
std::vector<double> population_of(const Findings& findings, std::size_t column) {
    return over_the_run(findings.run_log.censuses(), [&](const PopulationSample& census) {
        return census.alive[column] + std::round(census.counted[column]);
    });
}

void flag_waves(Plot& plot, const Findings& findings) {
    const auto waves = findings.run_log.logs().find(EventKind::wave);
    if (waves == findings.run_log.logs().end()) return;
    for (const LoggedEvent& wave : waves->second.kept) plot.flag(wave.event.time);
}

}  // namespace

std::vector<std::uint32_t> species_inks(const scenario::Stage& stage) {
    std::vector<std::uint32_t> coats;
    for (const std::uint16_t species : stage.species_present())
        coats.push_back(stage.map().species[species].colour);
    return distinct_inks(coats);
}

std::string population_chart(const Findings& findings) {
    // If one species' peak is this many times another's, a linear scale leaves the fewer flat on the floor.
    constexpr double widest_linear_ratio = 8;
    const std::vector<std::uint32_t> inks = species_inks(findings.stage);
    PlotAxes axes = axes_over_the_run(findings, findings.run_log.censuses());
    double lowest_peak = INFINITY;
    for (std::size_t column = 0; column < inks.size(); ++column) {
        const double peak = std::ranges::max(population_of(findings, column));
        axes.top = std::max(axes.top, peak);
        if (peak > 0) lowest_peak = std::min(lowest_peak, peak);
    }
    axes.logarithmic = axes.top > widest_linear_ratio * lowest_peak;
    Plot plot(axes);
    for (std::size_t column = 0; column < inks.size(); ++column)
        plot.steps(population_of(findings, column), inks[column]);
    flag_waves(plot, findings);
    return plot.svg("Population over time");
}

std::string species_charts(const Findings& findings) {
    const std::vector<std::uint32_t> inks = species_inks(findings.stage);
    PlotAxes axes = axes_over_the_run(findings, findings.run_log.censuses());
    std::string figures;
    for (std::size_t column = 0; column < inks.size(); ++column) {
        const std::string id = shortened(
            findings.stage.map().species[findings.stage.species_present()[column]].id, longest_name);
        const std::vector<double> population = population_of(findings, column);
        axes.top = std::max(1.0, std::ranges::max(population));
        Plot plot(axes);
        plot.steps(population, inks[column]);
        figures += fmt::format(R"(<figure><figcaption class="label">{}</figcaption><div>{}</div></figure>)",
                               html_text(id), plot.svg("Population of " + id));
    }
    return figures;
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
