// Stretches a climate over the ground as a world does, or makes one up from the land.
#include "studio/logic/biota_map.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "scenario/biome_colours.h"
#include "studio/logic/timeline.h"

namespace veld::studio {
namespace {

constexpr double biota_opacity = 0.8;

std::uint32_t colour_of(Biome biome) {
    return scenario::biome_colours[static_cast<std::size_t>(biome)];
}

CellClimate climate_of_land(const Ground& ground, const Bounds& box, CellClimate open) {
    constexpr std::array shares{0.17, 0.5, 0.83};
    constexpr float probes = shares.size() * shares.size();
    constexpr float cooling_per_metre = 0.0065F;
    constexpr float forest_damp = 0.25F;
    constexpr float shore_damp = 0.6F;
    float wet = 0;
    for (const double x : shares) {
        for (const double z : shares) {
            const Surface surface =
                ground.surface({std::lerp(box.low.x, box.high.x, x), ground.default_level(),
                                std::lerp(box.low.z, box.high.z, z)});
            wet += !surface.loaded || surface.water_depth > 0 ? 1 / probes : 0;
            open.moisture += surface.forest ? forest_damp / probes : 0;
            open.temperature -= cooling_per_metre * static_cast<float>(surface.height) / probes;
        }
    }
    return {std::clamp(open.temperature, -100.0F, 100.0F),
            std::clamp(open.moisture + shore_damp * wet, 0.0F, 1.0F),
            wet > 0.7F ? std::optional(Biome::water) : std::nullopt};
}

Result<ClimateGrid> assume_climate(const Ground& ground, const CellClimate& open) {
    constexpr std::uint32_t cells_along = 20;
    const Lattice lattice = Lattice::over(ground.bounds(), cells_along);
    Result<CellGraph> graph = grid_graph(lattice.columns, lattice.rows);
    if (!graph) return graph.error();
    ClimateGrid grid{{.graph = *std::move(graph)}};
    for (std::uint32_t cell = 0; cell < lattice.size(); ++cell) {
        grid.climate.cells.push_back(climate_of_land(ground, lattice.box(cell), open));
        grid.places.push_back({static_cast<std::int32_t>(cell % lattice.columns),
                               static_cast<std::int32_t>(cell / lattice.columns)});
    }
    return grid;
}

}  // namespace

Result<BiotaMap> BiotaMap::create(const Map& map, const Ground& ground, const BiotaSettings& settings,
                                  const CellClimate& assumed) {
    // With more along a side, each of the lattice's cells shows one of those that it covers.
    constexpr double most_along = 1024;
    const Result<ClimateGrid> grid =
        map.regions.climate ? *map.regions.climate : assume_climate(ground, assumed);
    if (!grid) return grid.error();
    if (grid->places.empty()) return Error{ErrorCode::bad_input, "expected a climate with at least one cell"};
    Result<Biota> biota = Biota::create(grid->climate, settings);
    if (!biota) return biota.error();

    const auto [west, east] = std::ranges::minmax(grid->places, {}, &GridPlace::x);
    const auto [north, south] = std::ranges::minmax(grid->places, {}, &GridPlace::z);
    const Vec2 extent{1.0 + east.x - west.x, 1.0 + south.z - north.z};
    const Lattice lattice{ground.bounds(), static_cast<std::uint32_t>(std::min(extent.x, most_along)),
                          static_cast<std::uint32_t>(std::min(extent.z, most_along))};
    std::vector<std::optional<std::uint32_t>> cells;
    for (std::uint32_t row = 0; row < lattice.rows; ++row) {
        for (std::uint32_t column = 0; column < lattice.columns; ++column) {
            cells.push_back(grid->find(
                {static_cast<std::int32_t>(west.x + std::floor((column + 0.5) * extent.x / lattice.columns)),
                 static_cast<std::int32_t>(north.z + std::floor((row + 0.5) * extent.z / lattice.rows))}));
        }
    }
    return BiotaMap(*std::move(biota), lattice, std::move(cells));
}

CellLife BiotaMap::life_in(std::uint32_t cell) const {
    const std::optional<std::uint32_t> own = cell < cells_.size() ? cells_[cell] : std::nullopt;
    if (!own) return {};
    CellLife life{biota_.climate().cells[*own], biota_.biomes()[*own]};
    for (const LifeKind kind : {LifeKind::flora, LifeKind::fauna, LifeKind::funga})
        life.kingdoms[static_cast<std::size_t>(kind)] = {biota_.densities()[*own].of(kind),
                                                         biota_.budget(*own, kind)};
    for (const Inhabitant& inhabitant : biota_.inhabitants(*own)) {
        const Archetype& archetype = archetypes()[inhabitant.archetype];
        CellLife::Kingdom& kingdom = life.kingdoms[static_cast<std::size_t>(archetype.kind())];
        kingdom.spent += inhabitant.points;
        kingdom.lines.push_back({inhabitant.count > 1
                                     ? fmt::format("{} × {}", inhabitant.count, inhabitant.label)
                                     : inhabitant.label,
                                 lineage_of(archetype), inhabitant.count, inhabitant.points});
    }
    return life;
}

LandTint BiotaMap::density_tint(LifeKind kind) const {
    constexpr std::array<Ramp, 3> ramps{
        {{0xF4F0D0, 0x78C050, 0x0C5C2C}, {0xF8F0D0, 0xF0983C, 0xA02818}, {0xF0ECF0, 0xB080D0, 0x501C80}}};
    const Ramp& ramp = ramps[static_cast<std::size_t>(kind)];
    LandTint tint{{.bounds = lattice_.bounds, .columns = lattice_.columns},
                  {fmt::format("Density of {}", name_of(kind)), ramp, "0", "1"}};
    for (const std::optional<std::uint32_t> cell : cells_)
        tint.add(colour_on(ramp, cell ? biota_.densities()[*cell].of(kind) : 0), biota_opacity);
    return tint;
}

LandTint BiotaMap::biome_tint() const {
    LandTint tint{{.bounds = lattice_.bounds, .columns = lattice_.columns}, {"Biomes"}};
    std::set<Biome> present;
    for (const std::optional<std::uint32_t> cell : cells_) {
        const Biome biome = cell ? biota_.biomes()[*cell] : Biome::water;
        present.insert(biome);
        tint.add(colour_of(biome), biota_opacity);
    }
    for (const Biome biome : present)
        tint.legend.classes.emplace_back(spoken(name_of(biome), true), colour_of(biome));
    return tint;
}

}  // namespace veld::studio
