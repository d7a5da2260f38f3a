// Reading a map or making one in code, and its land and species.
#pragma once

#include "c_api/objects.h"

#ifdef VELD_C_HAS_FILES
#include "veld/files.h"
#endif
#ifdef VELD_C_HAS_DETOUR
#include "veld/detour.h"
#endif
#ifdef VELD_C_HAS_GLTF
#include "veld/rigging.h"
#endif

template <>
inline VeldMapSettings veld::defaults_of() {
    const Wildlife wildlife;
    VeldMapSettings settings{};
    to_c(settings.extent, Terrain().size);
    settings.cell = Terrain().cell;
    settings.seed = wildlife.seed;
    settings.near_simulation_radius = wildlife.near_simulation_radius;
    settings.far_simulation_radius = wildlife.far_simulation_radius;
    settings.hour = Clock().hour;
    settings.cap = wildlife.cap;
    return settings;
}

namespace veld::c_api {

inline std::span<const CustomBehaviour> list_of(const VeldBehaviours* behaviours) {
    return behaviours == nullptr ? std::span<const CustomBehaviour>() : behaviours->cpp;
}

inline Loaders loaders(const VeldBehaviours* behaviours) {
    Loaders all;
#ifdef VELD_C_HAS_FILES
    all = file_loaders();
#endif
#ifdef VELD_C_HAS_DETOUR
    all.navmesh = [](std::span<const char> bytes, const NavmeshSettings& settings) {
        const Result<TriangleMesh> mesh = decode_obj(bytes);
        return mesh ? build_navmesh(mesh->vertices, mesh->indices, settings) : mesh.error();
    };
#endif
#ifdef VELD_C_HAS_GLTF
    all.hit_shape = load_hit_shape;
#endif
    all.behaviours = list_of(behaviours);
    return all;
}

inline Result<VeldMap> with_loans(Result<Map> map, const VeldBehaviours* behaviours) {
    if (!map) return map.error();
    return VeldMap{std::move(*map), behaviours == nullptr ? VeldLoans() : behaviours->loans};
}

inline Result<VeldMap> map_load_with(const char* path, const VeldBehaviours* behaviours) {
    return with_loans(load_map(path, loaders(behaviours)), behaviours);
}

inline Result<VeldMap> map_load(const char* path) {
    return map_load_with(path, nullptr);
}

inline Result<VeldMap> map_parse_with(std::string_view bytes, const char* path,
                                      const VeldBehaviours* behaviours) {
    return with_loans(parse_map(bytes, path, loaders(behaviours)), behaviours);
}

inline Result<VeldMap> map_parse(std::string_view bytes, const char* path) {
    return map_parse_with(bytes, path, nullptr);
}

inline Result<VeldMap> map_parse_with_overrides(std::string_view bytes, const char* path,
                                                const VeldBehaviours* behaviours,
                                                std::span<const NumberOverride> overrides) {
    return with_loans(parse_map_with_overrides(bytes, path, overrides, loaders(behaviours)), behaviours);
}

inline Result<VeldMap> map_create(const VeldMapSettings& settings) {
    Map map;
    map.hit_shape = loaders(nullptr).hit_shape;
    if (settings.species != nullptr) {
        // The text begins on the first line, so that errors give its own line numbers.
        const std::string text =
            std::string(R"({"size": [1, 1], "animals": [], "species": )") + settings.species + "\n}";
        Result<Map> read = parse_map(text, "settings", loaders(settings.behaviours));
        if (!read) return read.error();
        map.species = std::move(read->species);
        map.warnings = std::move(read->warnings);
    }
    if (settings.behaviours != nullptr) map.behaviours = settings.behaviours->cpp;
    map.id = map.name = or_empty(settings.id);
    map.terrain = {.size = as_cpp<Vec2>(settings.extent),
                   .origin = as_cpp<Vec2>(settings.origin),
                   .cell = settings.cell};
    if (settings.has_sea != 0) map.terrain.sea_level = settings.sea_level;
    map.wildlife = {.seed = settings.seed,
                    .near_simulation_radius = settings.near_simulation_radius,
                    .far_simulation_radius = settings.far_simulation_radius,
                    .cap = settings.cap};
    map.clock = {settings.hour, settings.day_seconds};
    map.weather = {settings.rain, as_cpp<Vec2>(settings.wind)};
    return with_loans(std::move(map), settings.behaviours);
}

inline VeldMapInfo map_info(const VeldMap& map) {
    const Map& own = map.cpp;
    const Terrain& land = own.terrain;
    const Bounds bounds =
        own.ground ? own.ground->bounds()
                   : Bounds{land.origin, {land.origin.x + land.size.x, land.origin.z + land.size.z}};
    return {as_c<VeldText>(own.id), as_c<VeldText>(own.name), as_c<VeldBounds>(bounds), land.cell, own.unit,
            own.wildlife.seed};
}

inline void map_set_seed(VeldMap& map, std::uint64_t seed) {
    map.cpp.wildlife.seed = seed;
}

inline Status map_set_heights(VeldMap& map, const std::vector<float>& heights, std::uint32_t columns,
                              std::uint32_t rows) {
    if (columns < 2 || rows < 2) return expected({"heights"}, "at least 2 columns and 2 rows");
    map.cpp.terrain.heightmap = {columns, heights};
    return {};
}

inline Status map_set_engine_heights(VeldMap& map, const Axes& axes, Vec3 corner, Vec3 extent,
                                     std::span<const float> samples, std::uint32_t columns) {
    return set_heights(map.cpp.terrain, axes, {corner, extent, columns, samples});
}

inline void map_set_forage(VeldMap& map, const Forage& forage) {
    map.cpp.forage = forage;
}

inline void map_set_regions(VeldMap& map, Regions regions) {
    regions.climate = std::move(map.cpp.regions.climate);
    regions.biota = map.cpp.regions.biota;
    map.cpp.regions = std::move(regions);
}

inline Status map_set_climate(VeldMap& map, std::string_view bytes, const char* file,
                              const BiotaSettings& settings) {
    Result<ClimateGrid> grid = parse_climate(bytes, file);
    if (!grid) return grid;
    map.cpp.warnings.insert(map.cpp.warnings.end(), grid->warnings.begin(), grid->warnings.end());
    map.cpp.regions.climate = std::move(*grid);
    map.cpp.regions.biota = settings;
    return {};
}

inline const auto& map_scripted_actors(const VeldMap& map) {
    return map.cpp.staging.actors;
}

inline const auto& map_species(const VeldMap& map) {
    return map.cpp.species;
}

inline const auto& map_species_tags(const VeldMap& map, std::uint16_t species) {
    return map.cpp.species[species].tags;
}

inline const Passability& map_passability(const VeldMap& map, std::uint16_t species) {
    return map.cpp.species[species].passability;
}

inline Result<double> map_species_setting(const VeldMap& map, std::uint16_t species, const char* key) {
    return species_setting(map.cpp.species[species], key);
}

inline Status map_set_species_setting(VeldMap& map, std::uint16_t species, const char* key, double value) {
    return set_species_setting(map.cpp.species[species], key, value);
}

inline auto map_add_species(VeldMap& map, std::string_view bytes, const char* path) {
    std::vector<Warning> warnings;
    return then(parse_species(bytes, path, map.cpp, &warnings), [&](Species species) {
        std::vector<Species>& known = map.cpp.species;
        const auto same = std::ranges::find(known, species.id, &Species::id);
        (same != known.end() ? *same : known.emplace_back()) = std::move(species);
        return warnings;
    });
}

}  // namespace veld::c_api
