// Climates, densities and the population of archetypes.
#pragma once

#include "c_api/objects.h"

namespace veld::c_api {

inline Result<Biota> biota_create(const std::vector<CellClimate>& cells,
                                  const std::vector<std::uint32_t>& starts,
                                  const std::vector<std::uint32_t>& neighbours,
                                  const BiotaSettings& settings) {
    return Biota::create({cells, {starts, neighbours}}, settings);
}

inline Result<Biota> biota_create_grid(const std::vector<CellClimate>& cells, std::uint32_t columns,
                                       std::uint32_t rows, const BiotaSettings& settings) {
    Result<CellGraph> graph = grid_graph(columns, rows);
    return graph ? Biota::create({cells, std::move(*graph)}, settings) : graph.error();
}

inline Result<VeldBiota> biota_create_from_csv(std::string_view bytes, const char* file,
                                               const BiotaSettings& settings) {
    Result<ClimateGrid> grid = parse_climate(bytes, file);
    if (!grid) return grid.error();
    return then(Biota::create(std::move(grid->climate), settings), [&](Biota biota) {
        return VeldBiota{std::move(biota), std::move(grid->places), lines_of(grid->warnings)};
    });
}

inline const auto& biota_places(const VeldBiota& biota) {
    return biota.places;
}

inline Status biota_set_climate(VeldBiota& biota, std::uint32_t first, std::span<const CellClimate> cells) {
    return biota.cpp.set_climate(cells, first);
}

inline auto biota_cells(const VeldBiota& biota) {
    return Mapped{biota.cpp.densities(), [&life = biota.cpp](const LifeDensity& density) {
                      const auto cell = static_cast<std::uint32_t>(&density - life.densities().data());
                      return VeldBiotaCell{as_c<VeldBiome>(life.biomes()[cell]), density.flora, density.fauna,
                                           density.funga, life.prey_near(cell)};
                  }};
}

inline bool biota_has_population(const VeldBiota* biota) {
    return biota != nullptr && biota->cpp.has_population();
}

inline Result<std::vector<VeldInhabitant>> biota_inhabitants(VeldBiota& biota, std::uint32_t cell) {
    if (const std::uint32_t cells = biota.cpp.cell_count(); cell >= cells)
        return expected({"cell"},
                        "one of the " + std::to_string(cells) + " cells, but found " + std::to_string(cell));
    std::vector<VeldInhabitant> all;
    for (const Inhabitant& found : biota.cpp.inhabitants(cell))
        to_c(all.emplace_back(as_c<VeldInhabitant>(found)).label, *biota.labels.insert(found.label).first);
    return all;
}

}  // namespace veld::c_api
