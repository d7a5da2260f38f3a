// Climates, densities and the population of archetypes.
#include "veld/biota.h"

#include <functional>
#include <set>

#include "convert.h"

struct VeldBiota {
    veld::Biota biota;
    std::vector<veld::GridPlace> places{};
    std::string warnings{};
    std::set<std::string> labels{};  ///< Each that has been handed out.
};

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(Biome::wetland) == VELD_BIOME_WETLAND && biome_count == VELD_BIOME_WETLAND + 1);
static_assert(constant(LifeKind::funga) == VELD_LIFE_KIND_FUNGA);
static_assert(constant(SizeClass::huge) == VELD_SIZE_CLASS_HUGE);
static_assert(constant(LifeRole::lichen) == VELD_LIFE_ROLE_LICHEN);
static_assert(constant(BodyPlan::serpent) == VELD_BODY_PLAN_SERPENT);
static_assert(sizeof(VeldBiotaSettings) == sizeof(std::uint32_t) + sizeof(BiotaSettings));

/// The parameters have the same names on both sides.
template <class To, class From>
To copy_knobs(const From& from) {
    To to{};
    to.flora_temperature_min = from.flora_temperature_min;
    to.flora_temperature_best = from.flora_temperature_best;
    to.flora_moisture = from.flora_moisture;
    to.fauna_productivity = from.fauna_productivity;
    to.carnivore_prey_min = from.carnivore_prey_min;
    to.carnivore_scale = from.carnivore_scale;
    to.funga_moisture = from.funga_moisture;
    to.funga_flora_weight = from.funga_flora_weight;
    to.funga_temperature_min = from.funga_temperature_min;
    to.region_bonus = from.region_bonus;
    to.flora_slots = from.flora_slots;
    to.fauna_slots = from.fauna_slots;
    to.funga_slots = from.funga_slots;
    to.flora_points = from.flora_points;
    to.fauna_points = from.fauna_points;
    to.funga_points = from.funga_points;
    return to;
}

std::vector<CellClimate> climate_cells_of(const VeldCellClimate* cells, std::uint32_t stride,
                                          std::uint32_t count) {
    if (count > max_climate_cells) refuse("count", "at most " + std::to_string(max_climate_cells));
    std::vector<CellClimate> read;
    read_array(cells, stride, count, "cells", read, [](const VeldCellClimate& cell) {
        CellClimate climate{cell.temperature, cell.moisture};
        if (cell.has_biome != 0) climate.biome = choice(cell.biome, Biome::wetland, "cells.biome");
        return climate;
    });
    return read;
}

VeldArchetype archetype_of(const Archetype& type) {
    return {.taxon_class = text_of(type.taxon_class),
            .order = text_of(type.order),
            .family = text_of(type.family),
            .kind = constant(type.kind()),
            .size_class = constant(type.size),
            .role = constant(type.role),
            .body_plan = constant(type.body_plan),
            .biomes = type.biomes,
            .coldest = type.tolerance.coldest,
            .hottest = type.tolerance.hottest,
            .driest = type.tolerance.driest,
            .wettest = type.tolerance.wettest};
}

}  // namespace

BiotaSettings veld::api::params_of(const VeldBiotaSettings* settings) {
    return copy_knobs<BiotaSettings>(read_settings(settings, veld_biota_settings_defaults, "settings"));
}

void veld_biota_settings_defaults(VeldBiotaSettings* settings, uint32_t size) {
    write_defaults(settings, size, copy_knobs<VeldBiotaSettings>(BiotaSettings()));
}

VeldStatus veld_archetypes(VeldArchetype* archetypes, uint32_t stride, uint32_t capacity, uint32_t* count,
                           VeldError* error) {
    return guard(error, [&] {
        results(archetypes, stride, capacity, count).fill(veld::archetypes(), archetype_of, "archetypes");
    });
}

VeldStatus veld_biota_create(const VeldCellClimate* cells, uint32_t stride, uint32_t count,
                             const uint32_t* starts, const uint32_t* neighbours,
                             const VeldBiotaSettings* settings, VeldBiota** biota, VeldError* error) {
    return guard(error, [&] {
        VeldBiota*& result = output(biota, "biota");
        Climate climate{climate_cells_of(cells, stride, count)};
        check_pointer(starts, "starts");
        climate.graph.starts.assign(starts, starts + count + 1);
        if (starts[count] > 0) {
            check_pointer(neighbours, "neighbours");
            climate.graph.neighbours.assign(neighbours, neighbours + starts[count]);
        }
        result = new VeldBiota{must(Biota::create(std::move(climate), params_of(settings)))};
    });
}

VeldStatus veld_biota_create_grid(const VeldCellClimate* cells, uint32_t stride, uint32_t columns,
                                  uint32_t rows, const VeldBiotaSettings* settings, VeldBiota** biota,
                                  VeldError* error) {
    return guard(error, [&] {
        VeldBiota*& result = output(biota, "biota");
        CellGraph graph = must(grid_graph(columns, rows));
        Climate climate{climate_cells_of(cells, stride, columns * rows), std::move(graph)};
        result = new VeldBiota{must(Biota::create(std::move(climate), params_of(settings)))};
    });
}

VeldStatus veld_biota_create_from_csv(const void* data, size_t length, const char* file,
                                      const VeldBiotaSettings* settings, VeldBiota** biota,
                                      VeldError* error) {
    return guard(error, [&] {
        VeldBiota*& result = output(biota, "biota");
        ClimateGrid grid =
            must(parse_climate(bytes_at(data, length, "data"), std::string(optional_text(file))));
        result = new VeldBiota{must(Biota::create(std::move(grid.climate), params_of(settings))),
                               std::move(grid.places), lines_of(grid.warnings)};
    });
}

void veld_biota_destroy(VeldBiota* biota) {
    delete biota;
}

const char* veld_biota_warnings(const VeldBiota* biota) {
    return biota == nullptr ? "" : biota->warnings.c_str();
}

VeldStatus veld_biota_places(const VeldBiota* biota, VeldGridPlace* places, uint32_t stride,
                             uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const auto convert = [](GridPlace place) { return VeldGridPlace{place.x, place.z}; };
        results(places, stride, capacity, count).fill(need(biota, "biota").places, convert, "places");
    });
}

VeldStatus veld_biota_set_climate(VeldBiota* biota, uint32_t first, const VeldCellClimate* cells,
                                  uint32_t stride, uint32_t count, VeldError* error) {
    return guard(error, [&] {
        must(need(biota, "biota").biota.set_climate(climate_cells_of(cells, stride, count), first));
    });
}

VeldStatus veld_biota_set_settings(VeldBiota* biota, const VeldBiotaSettings* settings, VeldError* error) {
    return guard(error, [&] { must(need(biota, "biota").biota.set_settings(params_of(settings))); });
}

VeldStatus veld_biota_cells(const VeldBiota* biota, VeldBiotaCell* cells, uint32_t stride, uint32_t capacity,
                            uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const Biota& life = need(biota, "biota").biota;
        const auto convert = [&](const LifeDensity& density) {
            const auto cell = static_cast<std::uint32_t>(&density - life.densities().data());
            return VeldBiotaCell{constant(life.biomes()[cell]), density.flora, density.fauna, density.funga,
                                 life.prey_near(cell)};
        };
        results(cells, stride, capacity, count).fill(life.densities(), convert, "cells");
    });
}

VeldStatus veld_biota_generate(VeldBiota* biota, uint64_t seed, VeldError* error) {
    return guard(error, [&] { need(biota, "biota").biota.generate(seed); });
}

VeldBool veld_biota_has_population(const VeldBiota* biota) {
    return flag(biota != nullptr && biota->biota.has_population());
}

VeldStatus veld_biota_inhabitants(VeldBiota* biota, uint32_t cell, VeldInhabitant* inhabitants,
                                  uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        VeldBiota& owner = need(biota, "biota");
        if (const std::uint32_t cells = owner.biota.cell_count(); cell >= cells)
            refuse("cell",
                   "one of the " + std::to_string(cells) + " cells, but found " + std::to_string(cell));
        const auto convert = [&](const Inhabitant& found) {
            return VeldInhabitant{found.archetype, found.count, found.points,
                                  text_of(*owner.labels.insert(found.label).first)};
        };
        results(inhabitants, stride, capacity, count)
            .fill(owner.biota.inhabitants(cell), convert, "inhabitants");
    });
}

VeldStatus veld_biota_save(const VeldBiota* biota, VeldBytes** save, VeldError* error) {
    return give_bytes(save, "save", error, [&] { return need(biota, "biota").biota.save(); });
}

VeldStatus veld_biota_load(VeldBiota* biota, const void* data, size_t length, VeldError* error) {
    return guard(error, [&] { must(need(biota, "biota").biota.load(bytes_at(data, length, "data"))); });
}
