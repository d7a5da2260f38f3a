// Reading a climate from CSV.
#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "base/float_mode.h"
#include "base/sorting.h"
#include "base/text.h"
#include "document/csv.h"
#include "map/biota_params.h"
#include "veld/authoring.h"

namespace veld {
namespace {

constexpr Range rainfall_range{0, 30000};  ///< Millimetres. The wettest year on record had less.

enum ClimateColumn : std::uint8_t {
    x_column,
    z_column,
    heat_column,
    moisture_column,
    rain_column,
    biome_column
};

std::vector<CsvColumn> climate_columns() {
    const std::vector<CsvUnit> cells{{"cell cells index"}};
    return {
        {"x", cells},
        {"z", cells},
        {"temperature temp",
         {{"c degc celsius degreesc degreescelsius"},
          {"f degf fahrenheit degreesf degreesfahrenheit", 5.0 / 9, -32},
          {"k kelvin", 1, -273.15}}},
        {"moisture", {{"01 0to1 share fraction"}, {"% percent pct", 0.01}}},
        {"rainfall rain precipitation precip",
         {{"mm mmyear mmyr mmy mma mmayear mmperyear millimetres millimeters"},
          {"cm cmyear cmyr cmperyear", 10},
          {"in inch inches inyear inyr inperyear", 25.4}}},
        {"biome", {}},
    };
}

/// Nothing for a blank or for `land`, which leave it to the climate.
std::optional<Biome> read_biome(Csv& csv) {
    static constexpr auto other_names = std::to_array<std::pair<std::string_view, Biome>>({
        {"ocean", Biome::water},
        {"sea", Biome::water},
        {"lake", Biome::water},
        {"glacier", Biome::ice},
        {"taiga", Biome::boreal_forest},
        {"steppe", Biome::grassland},
        {"woodland", Biome::shrubland},
        {"forest", Biome::temperate_forest},
        {"hotdesert", Biome::desert},
        {"savannah", Biome::savanna},
        {"tropicalrainforest", Biome::rainforest},
        {"marsh", Biome::wetland},
        {"swamp", Biome::wetland},
    });
    const std::string_view typed = csv.text(biome_column);
    if (typed.empty() || same_word(typed, "land")) return std::nullopt;
    static const std::vector<std::string> folded_names = [] {
        std::vector<std::string> names(biome_count);
        for (std::uint32_t i = 0; i < biome_count; ++i) names[i] = folded(name_of(static_cast<Biome>(i)));
        return names;
    }();
    const std::string word = folded(typed);
    if (const auto found = std::ranges::find(folded_names, word); found != folded_names.end())
        return static_cast<Biome>(found - folded_names.begin());
    for (const auto& [name, biome] : other_names) {
        if (name == word) return biome;
    }
    std::array<std::string_view, biome_count> names;
    for (std::uint32_t i = 0; i < biome_count; ++i) names[i] = name_of(static_cast<Biome>(i));
    csv.fail(biome_column,
             "expected " + listed(names) + ", but found " + in_quotes(typed) + suggestion(typed, names));
    return std::nullopt;
}

std::int32_t read_cell_index(Csv& csv, ClimateColumn column) {
    const double index = csv.number(column, coordinate_range);
    if (index != std::floor(index))
        csv.fail(column, "expected a whole cell index, but found " + in_quotes(csv.text(column)));
    return static_cast<std::int32_t>(index);
}

CellClimate read_cell_climate(Csv& csv) {
    CellClimate cell{0, 0, read_biome(csv)};
    // Nothing grows there, so the figures may be left out.
    const bool barren = cell.biome == Biome::water || cell.biome == Biome::ice;
    if (!barren || !csv.text(heat_column).empty())
        cell.temperature = static_cast<float>(csv.number(heat_column, temperature_range));
    const bool by_rain = csv.has(rain_column) && csv.text(moisture_column).empty();
    if (barren && csv.text(by_rain ? rain_column : moisture_column).empty()) return cell;
    cell.moisture = static_cast<float>(
        by_rain ? std::min(1.0, csv.number(rain_column, rainfall_range) / saturating_rainfall)
                : csv.number(moisture_column, moisture_range));
    return cell;
}

struct ClimateRow {
    GridPlace place;
    std::uint32_t line = 0;
    CellClimate cell;
};

Result<std::vector<ClimateRow>> read_climate_rows(Csv& csv, std::vector<Warning>& warnings) {
    for (const ClimateColumn column : {x_column, z_column, heat_column}) csv.need({column});
    csv.need({moisture_column, rain_column});
    if (csv.has(moisture_column) && csv.has(rain_column))
        warnings.push_back({"there is also a column of moisture, so this is used only where that is blank",
                            csv.place(rain_column)});
    std::vector<ClimateRow> rows;
    while (csv.next()) {
        if (rows.size() == max_climate_cells)
            csv.fail(x_column, "expected at most " + std::to_string(max_climate_cells) + " cells");
        rows.push_back({{read_cell_index(csv, x_column), read_cell_index(csv, z_column)},
                        csv.line(),
                        read_cell_climate(csv)});
    }
    if (!csv.status()) return csv.status().error();
    return rows;
}

}  // namespace

Result<ClimateGrid> parse_climate(std::string_view bytes, const std::string& file) {
    const StandardFloats floats;
    ClimateGrid grid;
    Csv csv(bytes, file, climate_columns(), grid.warnings);
    Result<std::vector<ClimateRow>> rows = read_climate_rows(csv, grid.warnings);
    if (!rows) return rows.error();
    if (rows->empty())
        return Error{ErrorCode::bad_input, "expected rows of cells below the header, but found none", {file}};

    sort_range(*rows, {},
               [](const ClimateRow& row) { return std::tuple(row.place.z, row.place.x, row.line); });
    if (const auto twice = std::ranges::adjacent_find(*rows, {}, &ClimateRow::place); twice != rows->end()) {
        return Error{ErrorCode::bad_input,
                     "expected each cell once, but x " + std::to_string(twice->place.x) + ", z " +
                         std::to_string(twice->place.z) + " is also on line " + std::to_string(twice->line),
                     {file, twice[1].line}};
    }
    for (const ClimateRow& row : *rows) {
        grid.places.push_back(row.place);
        grid.climate.cells.push_back(row.cell);
    }
    Result<CellGraph> graph = grid_graph(grid.places);
    if (!graph) return graph.error();
    grid.climate.graph = *std::move(graph);
    return grid;
}

Result<ClimateGrid> load_climate(const std::string& path, const FileSource& files) {
    const Result<std::string> bytes = read_file(files, path, max_csv_bytes);
    if (!bytes) return bytes.error();
    return parse_climate(*bytes, path);
}

}  // namespace veld
