// Biomes from climate, and the graphs of grids.
#include "veld/climate.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/float_mode.h"

namespace veld {
namespace {

/// Millimetres of rain a year. Warmer land needs more for the same growth.
struct RainLine {
    double at_freezing = 0;
    double per_degree = 0;
};

struct BiomeRule {
    double colder_than = 0;  ///< °C.
    RainLine drier_than;
    Biome biome = Biome::water;
};

constexpr double any_heat = 1000;
constexpr RainLine any_rain{1e6, 0};
constexpr RainLine desert_line{100, 10};

/// Borders drawn through Whittaker's diagram. The first that holds decides; the rest is rainforest.
constexpr auto biome_rules = std::to_array<BiomeRule>({
    {-15, any_rain, Biome::ice},
    {-4, any_rain, Biome::tundra},
    {14, desert_line, Biome::cold_desert},
    {any_heat, desert_line, Biome::desert},
    {19, {300, 15}, Biome::grassland},
    {4, any_rain, Biome::boreal_forest},
    {19, {450, 32}, Biome::shrubland},
    {19, {1700, 0}, Biome::temperate_forest},
    {19, any_rain, Biome::temperate_rainforest},
    {any_heat, {550, 0}, Biome::shrubland},
    {any_heat, {1350, 0}, Biome::savanna},
    {any_heat, {1850, 0}, Biome::seasonal_forest},
});

/// Wide enough to step past any index, and ordered as the cells of a grid are.
using RowAndColumn = std::pair<std::int64_t, std::int64_t>;

RowAndColumn row_and_column(GridPlace place) {
    return {place.z, place.x};
}

Error too_many_cells(std::uint64_t count) {
    return {ErrorCode::bad_input, "expected at most " + std::to_string(max_climate_cells) +
                                      " cells, but found " + std::to_string(count)};
}

}  // namespace

Biome biome_of(const CellClimate& cell) {
    if (cell.biome) return *cell.biome;
    const StandardFloats floats;
    const double rain = cell.moisture * saturating_rainfall;
    for (const auto& [colder_than, line, biome] : biome_rules) {
        if (cell.temperature < colder_than && rain < line.at_freezing + line.per_degree * cell.temperature)
            return biome;
    }
    return Biome::rainforest;
}

Result<CellGraph> grid_graph(std::uint32_t columns, std::uint32_t rows) {
    const std::uint64_t count = std::uint64_t{columns} * rows;
    if (count > max_climate_cells) return too_many_cells(count);
    std::vector<GridPlace> places(count);
    for (std::uint32_t cell = 0; cell < count; ++cell)
        places[cell] = {static_cast<std::int32_t>(cell % columns), static_cast<std::int32_t>(cell / columns)};
    return grid_graph(places);
}

Result<CellGraph> grid_graph(std::span<const GridPlace> places) {
    if (places.size() > max_climate_cells) return too_many_cells(places.size());
    CellGraph graph;
    graph.starts.reserve(places.size() + 1);
    graph.neighbours.reserve(8 * places.size());
    // For the rows above, beside and below: the first cell that is not behind. Each only moves on.
    std::array<std::uint32_t, 3> cursors{};
    for (std::uint32_t cell = 0; cell < places.size(); ++cell) {
        const auto [z, x] = row_and_column(places[cell]);
        if (cell > 0 && row_and_column(places[cell - 1]) >= RowAndColumn(z, x)) {
            return Error{ErrorCode::bad_input,
                         "expected places in order of z and then x, with none twice",
                         {{}, 0, "places[" + std::to_string(cell) + "]"}};
        }
        std::int64_t row = z - 1;
        for (std::uint32_t& cursor : cursors) {
            while (cursor < places.size() && row_and_column(places[cursor]) < RowAndColumn(row, x - 1))
                ++cursor;
            for (std::uint32_t other = cursor;
                 other < places.size() && row_and_column(places[other]) <= RowAndColumn(row, x + 1);
                 ++other) {
                if (other != cell) graph.neighbours.push_back(other);
            }
            ++row;
        }
        graph.starts.push_back(static_cast<std::uint32_t>(graph.neighbours.size()));
    }
    return graph;
}

std::optional<std::uint32_t> ClimateGrid::find(GridPlace place) const {
    const auto found = std::ranges::lower_bound(places, row_and_column(place), {}, row_and_column);
    if (found == places.end() || *found != place) return std::nullopt;
    return static_cast<std::uint32_t>(found - places.begin());
}

}  // namespace veld
