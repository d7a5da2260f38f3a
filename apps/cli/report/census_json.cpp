// Writes the census for the page.
#include <algorithm>
#include <map>

#include "cli/census_files.h"
#include "cli/report/json.h"

namespace veld::cli::report {
namespace {

/// A byte for each cell: 0 for nothing, and else up to 255 by the square root of its share of `most`.
std::string heat_levels(const std::vector<double>& values, double most) {
    std::string bytes;
    for (const double value : values)
        bytes += static_cast<char>(value > 0 ? std::max(1L, std::lround(255 * std::sqrt(value / most))) : 0);
    return base64(bytes);
}

/// The index and the count of each cell that has any.
void write_spots(Json& json, const std::vector<double>& counts) {
    json.key("spots").StartArray();
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
        if (counts[cell] == 0) continue;
        json.StartArray();
        json.Uint64(cell);
        json.Int64(std::llround(counts[cell]));
        json.EndArray();
    }
    json.EndArray();
}

void write_group_sizes(Json& json, const Findings& findings) {
    std::map<std::uint16_t, std::map<std::uint32_t, std::uint32_t>> sizes;
    for (const std::uint16_t species : findings.stage.species_present()) {
        if (findings.census.filter().admits(findings.stage.map().species[species])) sizes[species];
    }
    for (const CensusGroup& group : findings.heads.groups) ++sizes[group.species][group.size];
    json.key("tallies").objects(sizes, [&](const auto& entry) {
        const CensusTally& tally = findings.heads.species[entry.first];
        json.key("species").Uint(entry.first);
        json.key("alive").Uint(tally.alive);
        json.key("counted").Double(tally.counted);
        json.key("groups").Uint(tally.groups);
        json.key("mass").Double(tally.mass + tally.counted_mass);
        json.key("sizes").objects(entry.second, [&](const auto& size) {
            json.key("size").Uint(size.first);
            json.key("groups").Uint(size.second);
        });
    });
}

}  // namespace

void write_census(Json& json, const Findings& findings) {
    const Census& census = findings.census;
    json.key("census").StartObject();
    json.key("filter").text(shortened(describe(census.filter()), longest_sentence));
    json.key("cell").Double(census.grid().cell);
    json.key("columns").Uint(census.grid().columns);
    json.key("rows").Uint(census.grid().rows);
    json.key("heat").objects(heat_kinds, [&](HeatKind kind) {
        const std::vector<double> values = census.heat(kind);
        const double most = std::ranges::max(values);
        json.key("kind").text(name_of(kind));
        json.key("unit").text(heat_unit(kind));
        json.key("most").Double(most);
        if (kind == HeatKind::kills) {
            write_spots(json, values);
        } else {
            json.key("levels").text(heat_levels(values, most));
        }
    });
    json.key("ratios").list(census.ratios(), [&](const RatioSample& sample) {
        json.list(std::array{sample.time, sample.predators, sample.prey},
                  [&](double value) { json.Double(value); });
    });
    write_group_sizes(json, findings);
    json.EndObject();
}

}  // namespace veld::cli::report
