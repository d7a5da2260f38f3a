// What the land supports: a map's `forage`, `regions` and `climate`.
#include <algorithm>

#include "document/files.h"
#include "map/biota_params.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld {
namespace {

/// Two tables of the same shape, with a list for each row. A `null` is water.
ClimateGrid read_tables(Reader& reader, Value temperature, Value rainfall) {
    ClimateGrid grid;
    const std::vector<Value> warmth = reader.list(temperature);
    const std::vector<Value> rain = reader.list(rainfall);
    if (rain.size() != warmth.size()) reader.expected(rainfall, "as many rows as `temperature` has");
    for (std::size_t z = 0; z < std::min(warmth.size(), rain.size()); ++z) {
        const std::vector<Value> degrees = reader.list(warmth[z]);
        const std::vector<Value> millimetres = reader.list(rain[z]);
        if (millimetres.size() != degrees.size())
            reader.expected(rain[z], "as many cells as this row of `temperature` has");
        for (std::size_t x = 0; x < std::min(degrees.size(), millimetres.size()); ++x) {
            const double moisture =
                std::min(1.0, reader.number(millimetres[x], rainfall_range) / saturating_rainfall);
            grid.places.push_back({static_cast<std::int32_t>(x), static_cast<std::int32_t>(z)});
            grid.climate.cells.push_back(
                {static_cast<float>(reader.number(degrees[x], temperature_range)),
                 static_cast<float>(moisture),
                 degrees[x] && millimetres[x] ? std::nullopt : std::optional(Biome::water)});
        }
    }
    Result<CellGraph> graph = grid_graph(grid.places);
    if (grid.places.empty()) reader.expected(temperature, "at least one row of cells");
    if (graph) grid.climate.graph = *std::move(graph);
    return grid;
}

void read_climate_file(Reader& reader, Value file, const FileSource& files, Regions& regions) {
    Result<ClimateGrid> grid = load_climate(path_beside(file.place().file, reader.text(file)), files);
    if (!grid) {
        const bool unread = grid.error().code == ErrorCode::file;
        return reader.fail(
            unread
                ? Error{ErrorCode::file, "expected a climate's file: " + describe(grid.error()), file.place()}
                : grid.error());
    }
    for (const Warning& warning : grid->warnings) reader.warn(warning.place, warning.message);
    regions.climate = *std::move(grid);
}

void read_climate(Reader& reader, Value value, const FileSource& files, Regions& regions) {
    if (value.kind() == ValueKind::text) return read_climate_file(reader, value, files, regions);
    Members members(reader, value);
    regions.abundance =
        static_cast<float>(reader.number(members["abundance"], abundance_setting.range, regions.abundance));
    regions.biota = read_biota_settings(reader, members["biota"]);
    if (const Value temperature = members["temperature"]) {
        regions.climate =
            read_tables(reader, temperature, members.need("rainfall", "rows of millimetres a year"));
    } else if (const Value file = members.need("file", "a CSV file, or else `temperature` and `rainfall`")) {
        read_climate_file(reader, file, files, regions);
    }
    members.warn_of_unread();
}

}  // namespace

void read_land(Members& root, Map& map) {
    Reader& reader = root.reader();
    Members forage(reader, root["forage"]);
    read_fields(forage, forage_fields, map.forage);
    forage.warn_of_unread();
    if (const Value block = root["signs"]) {
        Members signs(reader, block);
        read_fields(signs, sign_fields, map.signs.emplace());
        signs.warn_of_unread();
    }
    Members regions(reader, root["regions"]);
    read_fields(regions, region_fields, map.regions);
    regions.warn_of_unread();
    // A large map's regions are larger, unless it says otherwise.
    if (!regions["size"])
        map.regions.size = std::max(
            map.regions.size, static_cast<float>(std::max(map.terrain.size.x, map.terrain.size.z) / 500));
    if (const Value climate = root["climate"]) read_climate(reader, climate, map.files, map.regions);
}

}  // namespace veld
