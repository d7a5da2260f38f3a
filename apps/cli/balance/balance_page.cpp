// balance.html: tables and plots in one file, with no script.
#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/balance/findings.h"
#include "cli/plot.h"

namespace veld::cli::sweep {
namespace {

constexpr std::size_t most_rows = 2000;
constexpr std::size_t most_bands = 240;

constexpr std::string_view balance_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<style>
:root { color-scheme: dark; }
body { max-width: 1200px; margin: auto; padding: 14px; background: #111816; color: #ecefe4; font: 13px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
h1 { margin: 0; font: 600 24px/1.2 Georgia, serif; }
h2 { margin: 24px 0 4px; color: #f0c05a; font-size: 15px; }
h3 { margin: 14px 0 0; font-size: 13px; }
p { margin: 4px 0; color: #9cada3; }
i { display: inline-block; width: 9px; height: 9px; margin-right: 5px; border-radius: 50%; }
p span { margin-right: 14px; }
figure, .table { margin: 0; padding: 8px 10px; border: 1px solid #2e3d38; border-radius: 10px; background: #1a2421; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr)); gap: 10px; margin-top: 8px; }
.table { max-height: 520px; overflow: auto; margin-top: 8px; padding-top: 0; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th { position: sticky; top: 0; background: #1a2421; color: #9cada3; font-weight: 400; }
th, td { padding: 5px 8px; border-bottom: 1px solid #2e3d38; text-align: left; }
td { white-space: nowrap; }
.lost { color: #ff8a7a; font-weight: 600; }
.kept { color: #8fd08a; font-weight: 600; }
.absent { color: #9cada3; }
#survival td:last-child { white-space: normal; }
figure div { position: relative; height: 160px; }
)";

constexpr std::string_view prospects_header =
    "<th>Species<th>Died out<th>When (median)<th>Mean population<th>At the end<th>Least to "
    "most<th>Hunts<th>Kills"
    "<th>Hunt success\n";

std::string named_dot(const Findings& findings, std::uint16_t species) {
    return fmt::format(R"(<i style="background:{}"></i>{})", css_colour(findings.ink(species)),
                       html_text(findings.sweep().species[species].id));
}

std::string prospects_cells(const Findings& findings, std::uint16_t species, const SurvivalStats& sum) {
    if (sum.appearances == 0)
        return fmt::format("<td>{}<td colspan=\"8\" class=\"absent\">{}\n", named_dot(findings, species),
                           sum.extinctions_text());
    const auto spread = [](const Spread& of) {
        return fmt::format("{:.1f} ({:.0f}–{:.0f})", of[2], of[1], of[3]);
    };
    const std::optional<double> success = sum.success();
    return fmt::format("<td>{}<td{}>{}<td>{}<td>{}<td>{}<td>{}–{}<td>{}<td>{}<td>{}\n",
                       named_dot(findings, species), sum.extinctions > 0 ? R"( class="lost")" : "",
                       sum.extinctions_text(), sum.extinct_at ? fmt::format("{:.0f} s", *sum.extinct_at) : "",
                       spread(sum.mean), spread(sum.end), sum.low, sum.high, sum.hunts, sum.kills,
                       success ? fmt::format("{:.1f}%", 100 * *success) : "");
}

std::string captioned(const Plot& plot, std::string_view caption) {
    return fmt::format("<figure><figcaption>{}</figcaption><div>{}</div></figure>\n", html_text(caption),
                       plot.svg(caption));
}

std::vector<double> column_of(std::span<const Spread> spreads, std::size_t column) {
    std::vector<double> values;
    for (const Spread& spread : spreads) values.push_back(spread[column]);
    return values;
}

void draw_spreads(Plot& plot, std::span<const Spread> spreads, std::uint32_t colour) {
    plot.band(column_of(spreads, 0), column_of(spreads, 4), colour, 0.13);
    plot.band(column_of(spreads, 1), column_of(spreads, 3), colour, 0.25);
    plot.line(column_of(spreads, 2), colour);
}

void write_axis(std::ostream& out, const Findings& findings, std::size_t index) {
    const Sweep& sweep = findings.sweep();
    const Axis& axis = sweep.axes[index];
    Plot extinctions({.xs = axis.values, .top = 100, .y_unit = "%"});
    std::vector<std::pair<std::vector<double>, std::uint32_t>> successes;
    double best = 0;
    std::string legend;
    std::string populations;
    for (const std::uint16_t species : findings.species()) {
        const std::uint32_t ink = findings.ink(species);
        std::vector<double> lost;
        std::vector<double> success;
        std::vector<Spread> means;
        for (std::size_t choice = 0; choice < axis.values.size(); ++choice) {
            const SurvivalStats sum = findings.prospects(species, findings.points_with(index, choice));
            lost.push_back(sum.appearances > 0 ? 100 * static_cast<double>(sum.extinctions) /
                                                     static_cast<double>(sum.appearances)
                                               : NAN);
            success.push_back(100 * sum.success().value_or(NAN));
            best = std::max(best, 100 * sum.success().value_or(0));
            means.push_back(sum.mean);
        }
        extinctions.line(lost, ink);
        successes.emplace_back(success, ink);
        Plot plot({.xs = axis.values, .top = std::ranges::max(column_of(means, 4))});
        draw_spreads(plot, means, ink);
        populations += captioned(plot, "Mean population of " + sweep.species[species].id);
        legend += "<span>" + named_dot(findings, species) + "</span>";
    }
    Plot hunting({.xs = axis.values, .top = best, .y_unit = "%"});
    for (const auto& [success, colour] : successes) hunting.line(success, colour);
    out << "<h2>By " << html_text(axis.key) << "</h2><p>" << legend
        << (sweep.axes.size() > 1 ? "Over all values of the other keys. " : "")
        << (findings.is_idle(index) ? "This key changed no figure." : "") << R"(</p><div class="plots">)"
        << captioned(extinctions, "Runs in which it died out") << captioned(hunting, "Hunt success")
        << populations << "</div>\n";
}

/// The points that fit, when each takes up one item for each species.
std::size_t points_shown(std::ostream& out, const Findings& findings, std::size_t most_items,
                         std::string_view file) {
    const std::size_t all = findings.sweep().points.size();
    const std::size_t shown =
        std::clamp<std::size_t>(most_items / std::max<std::size_t>(1, findings.species().size()), 1, all);
    if (shown < all)
        out << fmt::format("<p>These are the first {} of {} points; {} has all.</p>", shown, all, file);
    return shown;
}

std::string point_table_start(const Sweep& sweep, std::string_view id) {
    std::string text = fmt::format(R"(<div class="table"><table id="{}"><tr><th>Point)", id);
    for (const Axis& axis : sweep.axes) text += "<th>" + html_text(axis.key);
    return text;
}

std::string point_row_start(const Sweep& sweep, std::size_t point) {
    std::string text = fmt::format("<tr><td>{}", point + 1);
    for (const NumberOverride& change : sweep.overrides(point)) text += fmt::format("<td>{}", change.value);
    return text;
}

/// Which species were missing at the end of a point's runs, and why.
std::string losses_at(const Findings& findings, std::size_t point) {
    std::vector<std::string> losses;
    for (const std::uint16_t species : findings.species()) {
        const SurvivalStats sum = findings.prospects(species, point);
        const std::string id = html_text(findings.sweep().species[species].id);
        if (sum.extinctions > 0) losses.push_back(fmt::format("{} died out in {}", id, sum.extinctions));
        if (sum.appearances < sum.runs)
            losses.push_back(fmt::format("{} never appeared in {}", id, sum.runs - sum.appearances));
    }
    return fmt::to_string(fmt::join(losses, "; "));
}

void write_survival(std::ostream& out, const Findings& findings) {
    const Sweep& sweep = findings.sweep();
    out << R"(<h2>What kept every species alive</h2><p id="verdict">)";
    if (findings.species().empty()) {
        out << "No run had any animals.</p>\n";
        return;
    }
    std::vector<std::size_t> points(sweep.points.size());
    std::iota(points.begin(), points.end(), 0);
    std::vector<std::size_t> alive(points.size());
    for (const std::size_t point : points) alive[point] = findings.runs_with_all_alive(point);
    std::ranges::stable_sort(points, std::greater(), [&](std::size_t point) { return alive[point]; });
    out << fmt::format(
        "At {} of {} points, every run ended with every species alive. The best come first.</p>",
        std::ranges::count(alive, sweep.seeds), points.size());
    points.resize(points_shown(out, findings, most_rows, "points.csv"));
    out << point_table_start(sweep, "survival") << "<th>Runs with all alive<th>Missing at the end\n";
    for (const std::size_t point : points) {
        out << point_row_start(sweep, point)
            << fmt::format("<td class=\"{}\">{} of {}<td>{}\n", alive[point] == sweep.seeds ? "kept" : "lost",
                           alive[point], sweep.seeds, losses_at(findings, point));
    }
    out << "</table></div>\n";
}

void write_point_table(std::ostream& out, const Findings& findings) {
    const Sweep& sweep = findings.sweep();
    out << "<h2>Each point</h2>";
    const std::size_t shown = points_shown(out, findings, most_rows, "points.csv");
    out << point_table_start(sweep, "points") << prospects_header;
    for (std::size_t point = 0; point < shown; ++point) {
        for (const std::uint16_t species : findings.species()) {
            out << point_row_start(sweep, point)
                << prospects_cells(findings, species, findings.prospects(species, point));
        }
    }
    out << "</table></div>\n";
}

void write_band_plots(std::ostream& out, const Findings& findings) {
    const Sweep& sweep = findings.sweep();
    out << "<h2>Population bands</h2><p>The line is the median over the seeds. The inner band runs from the "
           "10th to "
           "the 90th percentile, and the outer from the least to the most.</p>";
    const std::size_t shown = points_shown(out, findings, most_bands, "bands.csv");
    for (const std::uint16_t species : findings.species()) {
        const auto top = static_cast<double>(findings.overall(species).high);
        out << "<h3>" << named_dot(findings, species) << R"(</h3><div class="plots">)";
        for (std::size_t point = 0; point < shown; ++point) {
            std::vector<double> times(spans + 1);
            for (std::size_t mark = 0; mark <= spans; ++mark)
                times[mark] = sweep.points[point].seconds * static_cast<double>(mark) / spans;
            Plot plot({.xs = times, .over_time = true, .top = top});
            draw_spreads(plot, findings.band(species, point), findings.ink(species));
            out << captioned(plot, sweep.label(point));
        }
        out << "</div>\n";
    }
}

}  // namespace

void write_page(std::ostream& out, const Findings& findings) {
    const Sweep& sweep = findings.sweep();
    out << balance_head << plot_style << "</style>\n"
        << fmt::format(
               "<title>{0} · Veld balance</title>\n<h1>{0}</h1>\n"
               "<p>Veld balance · runs: {1} · points: {2} · seeds: {3} to {4}</p>\n",
               html_text(sweep.name), sweep.runs(), sweep.points.size(), sweep.first_seed,
               sweep.first_seed + sweep.seeds - 1);
    write_survival(out, findings);
    out << "<h2>All runs</h2><p>A population is the median over the runs, with the 10th to the 90th "
           "percentile in "
           R"(brackets.</p><div class="table"><table id="overall"><tr>)"
        << prospects_header;
    for (const std::uint16_t species : findings.species())
        out << "<tr>" << prospects_cells(findings, species, findings.overall(species));
    out << "</table></div>\n";
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
        if (sweep.axes[axis].values.size() > 1) write_axis(out, findings, axis);
    }
    if (!sweep.axes.empty()) write_point_table(out, findings);
    write_band_plots(out, findings);
    out << "</html>\n";
}

}  // namespace veld::cli::sweep
