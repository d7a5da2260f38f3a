// A sweep's CSV files. Each row begins with its point's number and values.
#include <fmt/format.h>

#include "cli/balance/findings.h"
#include "cli/tables.h"

namespace veld::cli::sweep {
namespace {

std::string point_header(const Sweep& sweep) {
    std::string text = "point";
    for (const Axis& axis : sweep.axes) text += "," + csv_text(axis.key);
    return text;
}

std::string point_cells(const Sweep& sweep, std::size_t point) {
    std::string text = std::to_string(point + 1);
    for (const NumberOverride& change : sweep.overrides(point)) text += fmt::format(",{}", change.value);
    return text;
}

std::string optional_cell(std::optional<double> value) {
    return value ? number_cell(*value) : "";
}

}  // namespace

void write_runs_csv(std::ostream& out, const Findings& findings) {
    const Sweep& sweep = findings.sweep();
    out << point_header(sweep)
        << ",seed,species,start,end,low,high,mean,extinct_at,births,deaths,starved,hunts,kills,hash\n";
    for (std::size_t run = 0; run < sweep.runs(); ++run) {
        const Outcome& outcome = findings.outcomes()[run];
        for (const SpeciesOutcome& each : outcome.fortunes) {
            out << fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{},{:016x}\n",
                               point_cells(sweep, run / sweep.seeds), sweep.first_seed + run % sweep.seeds,
                               csv_text(sweep.species[each.species].id), each.series.front(),
                               each.series.back(), each.low, each.high, number_cell(each.mean),
                               each.extinct_at < 0 ? "" : number_cell(each.extinct_at), each.births,
                               each.deaths, each.starved, each.hunts, each.kills, outcome.hash);
        }
    }
}

void write_points_csv(std::ostream& out, const Findings& findings) {
    const Sweep& sweep = findings.sweep();
    out << point_header(sweep)
        << ",species,runs,extinctions,extinct_at,low,high,mean_p10,mean_median,mean_p90,end_p10,end_median,"
           "end_p90,"
           "hunts,kills,hunt_success,appearances,all_alive\n";
    for (std::size_t point = 0; point < sweep.points.size(); ++point) {
        const std::size_t all_alive = findings.runs_with_all_alive(point);
        for (const std::uint16_t species : findings.species()) {
            const SurvivalStats sum = findings.prospects(species, point);
            out << fmt::format("{},{},{},{},{},{},{}", point_cells(sweep, point),
                               csv_text(sweep.species[species].id), sum.runs, sum.extinctions,
                               optional_cell(sum.extinct_at), sum.low, sum.high);
            for (const Spread& spread : {sum.mean, sum.end})
                out << fmt::format(",{},{},{}", number_cell(spread[1]), number_cell(spread[2]),
                                   number_cell(spread[3]));
            out << fmt::format(",{},{},{},{},{}\n", sum.hunts, sum.kills, optional_cell(sum.success()),
                               sum.appearances, all_alive);
        }
    }
}

void write_bands_csv(std::ostream& out, const Findings& findings) {
    const Sweep& sweep = findings.sweep();
    out << point_header(sweep) << ",species,time,low,p10,median,p90,high\n";
    for (std::size_t point = 0; point < sweep.points.size(); ++point) {
        for (const std::uint16_t species : findings.species()) {
            const std::string lead = point_cells(sweep, point) + "," + csv_text(sweep.species[species].id);
            double mark = 0;
            for (const Spread& spread : findings.band(species, point)) {
                out << lead << ',' << number_cell(sweep.points[point].seconds * mark++ / spans);
                for (const double population : spread) out << ',' << number_cell(population);
                out << '\n';
            }
        }
    }
}

}  // namespace veld::cli::sweep
