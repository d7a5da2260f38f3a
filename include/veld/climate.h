// A climate: cells with a temperature and a moisture, joined in any graph. docs/guides/biota.md is the
// manual.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "veld/file_source.h"

namespace veld {

inline constexpr std::uint32_t max_climate_cells = 1U << 24U;
/// Millimetres of rain a year that make a moisture of 1.
inline constexpr double saturating_rainfall = 2000;

/// Saves hold these values, so the list grows only at the end.
enum class Biome : std::uint8_t {
    water,
    ice,
    tundra,
    boreal_forest,
    cold_desert,
    grassland,
    shrubland,
    temperate_forest,
    temperate_rainforest,
    desert,
    savanna,
    seasonal_forest,
    rainforest,
    wetland,  ///< Only where a climate names it.
};
inline constexpr std::uint32_t biome_count = 14;

/// Its name, as the enumerator is spelled.
[[nodiscard]] const char* name_of(Biome biome);

struct CellClimate {
    float temperature = 15;        ///< The year's mean in °C, from -100 to 100.
    float moisture = 0.5F;         ///< 0 to 1.
    std::optional<Biome> biome{};  ///< Without one, it follows from the other two.
};

/// The cell's own biome, or else the one that its climate gives.
[[nodiscard]] Biome biome_of(const CellClimate& cell);

/// Which cells touch. Those around cell `i` are `neighbours[starts[i]]` up to `neighbours[starts[i + 1]]`.
struct CellGraph {
    std::vector<std::uint32_t> starts{0};  ///< Where each cell's neighbours begin, and then the end.
    std::vector<std::uint32_t> neighbours{};

    /// Appends the next cell.
    void add(std::span<const std::uint32_t> around) {
        neighbours.insert(neighbours.end(), around.begin(), around.end());
        starts.push_back(static_cast<std::uint32_t>(neighbours.size()));
    }

    [[nodiscard]] std::span<const std::uint32_t> around(std::uint32_t cell) const {
        return std::span(neighbours).subspan(starts[cell], starts[cell + 1] - starts[cell]);
    }
};

struct Climate {
    std::vector<CellClimate> cells{};
    CellGraph graph{};
};

/// Whole cell indices.
struct GridPlace {
    std::int32_t x = 0;
    std::int32_t z = 0;

    bool operator==(const GridPlace&) const = default;
};

/// A full grid, in which cell `z * columns + x` touches the eight around it.
[[nodiscard]] Result<CellGraph> grid_graph(std::uint32_t columns, std::uint32_t rows);
/// A grid with gaps. The places must be in order of z and then x, and none may come twice.
[[nodiscard]] Result<CellGraph> grid_graph(std::span<const GridPlace> places);

/// What a climate file holds. Its cells are in order of z and then x, whatever the order of the rows.
struct ClimateGrid {
    Climate climate{};
    std::vector<GridPlace> places{};  ///< Where each cell lies.
    std::vector<Warning> warnings{};

    /// Nothing for a place that the file does not list, which is water.
    [[nodiscard]] std::optional<std::uint32_t> find(GridPlace place) const;
};

/// Reads CSV as spreadsheets save it. `file` is for messages.
[[nodiscard]] Result<ClimateGrid> parse_climate(std::string_view bytes, const std::string& file = {});
[[nodiscard]] Result<ClimateGrid> load_climate(const std::string& path, const FileSource& files = {});

}  // namespace veld
