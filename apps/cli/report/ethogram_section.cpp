// The report's ethogram: a chart of each species' day, and a table of its measures.
#include <numeric>

#include <fmt/format.h>

#include "cli/plot.h"
#include "cli/report/page.h"

namespace veld::cli::report {
namespace {

using scenario::SpeciesRecord;

/// From the foot of a column to its top.
constexpr auto layers =
    std::to_array<std::pair<AnimalActivity, std::string_view>>({{AnimalActivity::sleep, "#3b4a8c"},
                                                                {AnimalActivity::rest, "#6478c8"},
                                                                {AnimalActivity::hidden, "#7a6248"},
                                                                {AnimalActivity::idle, "#66736d"},
                                                                {AnimalActivity::feed, "#6fae55"},
                                                                {AnimalActivity::drink, "#55d0e0"},
                                                                {AnimalActivity::watch, "#f0dc78"},
                                                                {AnimalActivity::travel, "#d8924a"},
                                                                {AnimalActivity::flee, "#f5f0ea"},
                                                                {AnimalActivity::hunt, "#e0524a"},
                                                                {AnimalActivity::fight, "#c44fc0"}});

/// A column for each hour in which it was seen.
std::string day_chart(const std::string& species, const SpeciesRecord& record) {
    constexpr double column = 12;
    constexpr double height = 90;
    std::string marks;
    for (std::size_t hour = 0; hour < record.by_hour.size(); ++hour) {
        const auto& seconds = record.by_hour[hour];
        const auto total =
            static_cast<double>(std::accumulate(seconds.begin(), seconds.end(), std::uint64_t{0}));
        const double left = column * static_cast<double>(hour);
        double top = height;
        for (const auto& [activity, colour] : layers) {
            const auto spent = static_cast<double>(seconds[static_cast<std::size_t>(activity)]);
            if (spent == 0) continue;
            top -= height * spent / total;
            marks += fmt::format(
                R"(<rect x="{}" y="{:.1f}" width="{}" height="{:.1f}" fill="{}"><title>{}:00, {} {:.0f}%</title></rect>)",
                left, top, column - 1, height * spent / total, colour, hour, name_of(activity),
                100 * spent / total);
        }
        if (hour % 3 == 0) marks += fmt::format(R"(<text x="{}" y="101">{}</text>)", left + column / 2, hour);
    }
    return fmt::format(
        R"(<figure><figcaption class="label">{0}</figcaption><svg viewBox="0 0 288 104" role="img" aria-label="The day of {0}, hour by hour">{1}</svg></figure>)",
        html_text(species), marks);
}

std::string table_of(const scenario::Ethogram& ethogram) {
    std::string table = "<table><thead><tr><th>Measure</th>";
    for (const auto& entry : ethogram.records()) table += fmt::format("<th>{}</th>", html_text(entry.first));
    table += "</tr></thead><tbody>";
    for (std::size_t place = 0; place < scenario::measures.size(); ++place) {
        const scenario::MeasureInfo& info = scenario::measures[place];
        std::string cells;
        bool any = false;
        for (const auto& entry : ethogram.records()) {
            const std::optional<double> value = entry.second.value(static_cast<scenario::Measure>(place));
            any = any || value;
            cells += value ? fmt::format("<td>{:.{}f}</td>", *value, *value < 10 ? 2 : 0) : "<td></td>";
        }
        if (any)
            table += fmt::format("<tr><td><b>{}</b> {}{}{}</td>{}</tr>", info.key, html_text(info.meaning),
                                 info.unit.empty() ? "" : ", ", info.unit, cells);
    }
    return table + "</tbody></table>";
}

}  // namespace

std::string ethogram_section(const Findings& findings) {
    if (findings.ethogram == nullptr) return {};
    std::string key;
    for (const auto& [activity, colour] : layers)
        key += fmt::format(R"(<span><span class="dot" style="background: {}"></span>{}</span>)", colour,
                           name_of(activity));
    std::string days;
    for (const auto& [species, record] : findings.ethogram->records()) days += day_chart(species, record);
    return fmt::format(
        R"(<section id="ethogram" class="panel ethogram"><h2>The day, hour by hour</h2><div class="key">{}</div><div class="days">{}</div><div class="tallies">{}</div></section>)",
        key, days, table_of(*findings.ethogram));
}

}  // namespace veld::cli::report
