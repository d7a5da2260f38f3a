// Maps: read from text or made in code.
#include "convert.h"
#include "veld/overrides.h"

#ifdef VELD_C_HAS_FILES
#include "veld/files.h"
#endif
#ifdef VELD_C_HAS_DETOUR
#include "veld/detour.h"
#endif

using namespace veld;
using namespace veld::api;

namespace {

/// Stands for the species' own number.
constexpr int inherit = -1;
constexpr VeldTraits inherited_traits{inherit, inherit, inherit, inherit, inherit, inherit};

static_assert(constant(FeatureKind::tree) == VELD_FEATURE_KIND_TREE);
static_assert(constant(ShapeKind::line) == VELD_SHAPE_KIND_LINE);

Loaders loaders(const VeldBehaviours* behaviours) {
    Loaders all;
#ifdef VELD_C_HAS_FILES
    all = file_loaders();
#endif
#ifdef VELD_C_HAS_DETOUR
    all.navmesh = [](std::span<const char> bytes,
                     const NavmeshSettings& settings) -> Result<std::shared_ptr<const Ground>> {
        const Result<TriangleMesh> mesh = decode_obj(bytes);
        if (!mesh) return mesh.error();
        return build_navmesh(mesh->vertices, mesh->indices, settings);
    };
#endif
    all.behaviours = list_of(behaviours);
    return all;
}

VeldMap* wrap_map(Map map, const VeldBehaviours* behaviours) {
    return new VeldMap{std::move(map), {}, behaviours == nullptr ? Thinkers() : behaviours->thinkers};
}

/// A NaN is passed on, to be refused with the other values that are out of range.
template <class Given, class T>
void override_with(Given given, T& value) {
    if (given < 0) return;
    value = static_cast<T>(given);
}

void override_traits(const VeldTraits& given, Traits& traits) {
    override_with(given.move_speed, traits.move_speed);
    override_with(given.flee_speed, traits.flee_speed);
    override_with(given.alert_radius, traits.alert_radius);
    override_with(given.roam_radius, traits.roam_radius);
    override_with(given.aggression, traits.aggression);
    override_with(given.flight_height, traits.flight_height);
}

/// If the species has none, one with no groups is added.
Population& population_of(Map& map, const Species& species) {
    std::vector<Population>& populations = map.wildlife.populations;
    const auto found = std::ranges::find(populations, species.id, &Population::species);
    if (found != populations.end()) return *found;
    Population& added = populations.emplace_back(Population::of(species));
    added.enabled = false;
    return added;
}

SpawnArea area_of(const VeldSpawnArea& area) {
    return {from_c(area.centre), area.radius};
}

Map map_from(const VeldMapSettings& settings) {
    Map map;
    if (settings.species != nullptr) {
        // The text begins on the first line, so that errors give its own line numbers.
        const std::string text =
            std::string(R"({"size": [1, 1], "animals": [], "species": )") + settings.species + "\n}";
        Map read = must(parse_map(text, "settings", loaders(settings.behaviours)));
        map.species = std::move(read.species);
        map.warnings = std::move(read.warnings);
    }
    if (settings.behaviours != nullptr) map.behaviours = settings.behaviours->list;
    map.wildlife.cap = settings.cap;
    map.id = map.name = optional_text(settings.id);
    map.terrain.origin = from_c(settings.origin);
    map.terrain.size = from_c(settings.extent);
    map.terrain.cell = settings.cell;
    if (settings.has_sea != 0) map.terrain.sea_level = settings.sea_level;
    map.wildlife.seed = settings.seed;
    map.wildlife.near_simulation_radius = settings.near_simulation_radius;
    map.wildlife.far_simulation_radius = settings.far_simulation_radius;
    map.clock = {settings.hour, settings.day_seconds};
    map.weather = {settings.rain, from_c(settings.wind)};
    return map;
}

}  // namespace

const Species& veld::api::species_named(std::span<const Species> known, const char* name) {
    const std::string_view id = required_text(name, "species");
    const auto found = std::ranges::find(known, id, &Species::id);
    if (found != known.end()) return *found;
    std::string ids;
    for (const Species& species : known) ids += (ids.empty() ? "" : ", ") + species.id;
    refuse("species", "one of the map's species (" + ids + "), but found \"" + std::string(id) + '"');
}

Feature veld::api::read_feature(const VeldFeature* feature) {
    const VeldFeature given = read_settings(feature, veld_feature_defaults, "feature");
    Feature read{.kind = choice(given.kind, FeatureKind::tree, "feature.kind"),
                 .shape = {.kind = choice(given.shape, ShapeKind::line, "feature.shape"),
                           .radii = from_c(given.radii),
                           .rotation = given.rotation,
                           .width = given.width},
                 .depth = given.depth,
                 .edge = given.edge,
                 .crown = from_c(given.crown),
                 .open = given.open != 0,
                 .name = std::string(optional_text(given.name)),
                 .dig = given.dig != 0};
    if (given.has_height != 0) read.height = given.height;
    read.shape.points = read_points(given.points, given.point_count, "feature.points");
    return read;
}

PlacedGroup veld::api::read_group(std::span<const Species> known, const char* species,
                                  const VeldGroup* group) {
    const VeldGroup given = read_settings(group, veld_group_defaults, "group");
    PlacedGroup read = PlacedGroup::of(species_named(known, species), from_c(given.home), given.count);
    read.radius = given.radius;
    read.respawn = given.respawn != 0;
    if (given.has_y != 0) read.y = given.y;
    read.circuit = read_points(given.circuit, given.circuit_count, "group.circuit");
    read.tags = read_words(given.tags, given.tag_count, "group.tags");
    override_traits(given.traits, read.traits);
    override_with(given.respawn_delay, read.respawn_delay);
    return read;
}

void veld_map_settings_defaults(VeldMapSettings* settings, uint32_t size) {
    const Terrain terrain;
    const Wildlife wildlife;
    VeldMapSettings defaults{};
    defaults.extent = to_c(terrain.size);
    defaults.cell = terrain.cell;
    defaults.seed = wildlife.seed;
    defaults.near_simulation_radius = wildlife.near_simulation_radius;
    defaults.far_simulation_radius = wildlife.far_simulation_radius;
    defaults.hour = Clock{}.hour;
    defaults.cap = wildlife.cap;
    write_defaults(settings, size, defaults);
}

void veld_feature_defaults(VeldFeature* feature, uint32_t size) {
    VeldFeature defaults{};
    defaults.depth = Feature{}.depth;
    defaults.dig = flag(Feature{}.dig);
    write_defaults(feature, size, defaults);
}

void veld_group_defaults(VeldGroup* group, uint32_t size) {
    const PlacedGroup plain;
    VeldGroup defaults{};
    defaults.count = plain.count;
    defaults.radius = plain.radius;
    defaults.traits = inherited_traits;
    defaults.respawn_delay = inherit;
    write_defaults(group, size, defaults);
}

void veld_population_defaults(VeldPopulation* population, uint32_t size) {
    VeldPopulation defaults{};
    defaults.groups = defaults.group_size_min = defaults.group_size_max = defaults.respawn = inherit;
    defaults.respawn_delay = defaults.flyover_interval_min = defaults.flyover_interval_max = inherit;
    defaults.traits = inherited_traits;
    defaults.cap = Population{}.cap;
    write_defaults(population, size, defaults);
}

void veld_wave_defaults(VeldWave* wave, uint32_t size) {
    const Wave plain;
    VeldWave defaults{};
    defaults.pack_size = plain.pack_size;
    defaults.den.radius = plain.den.radius;
    write_defaults(wave, size, defaults);
}

VeldStatus veld_map_load(const char* path, VeldMap** map, VeldError* error) {
    return veld_map_load_with(path, nullptr, map, error);
}

VeldStatus veld_map_parse(const void* data, size_t length, const char* path, VeldMap** map,
                          VeldError* error) {
    return veld_map_parse_with(data, length, path, nullptr, map, error);
}

VeldStatus veld_map_load_with(const char* path, const VeldBehaviours* behaviours, VeldMap** map,
                              VeldError* error) {
    return guard(error, [&] {
        VeldMap*& result = output(map, "map");
        const std::string name(required_text(path, "path"));
        result = wrap_map(must(load_map(name, loaders(behaviours))), behaviours);
    });
}

VeldStatus veld_map_parse_with(const void* data, size_t length, const char* path,
                               const VeldBehaviours* behaviours, VeldMap** map, VeldError* error) {
    return guard(error, [&] {
        VeldMap*& result = output(map, "map");
        const std::string name(required_text(path, "path"));
        result =
            wrap_map(must(parse_map(bytes_at(data, length, "data"), name, loaders(behaviours))), behaviours);
    });
}

VeldStatus veld_map_parse_with_overrides(const void* data, size_t length, const char* path,
                                         const VeldBehaviours* behaviours,
                                         const VeldNumberOverride* overrides, uint32_t stride, uint32_t count,
                                         VeldMap** map, VeldError* error) {
    return guard(error, [&] {
        VeldMap*& result = output(map, "map");
        const std::string name(required_text(path, "path"));
        std::vector<NumberOverride> numbers;
        read_array(overrides, stride, count, "overrides", numbers, [](const VeldNumberOverride& given) {
            return NumberOverride{std::string(required_text(given.key, "overrides.key")), given.value};
        });
        result = wrap_map(must(parse_map_with_overrides(bytes_at(data, length, "data"), name, numbers,
                                                        loaders(behaviours))),
                          behaviours);
    });
}

VeldStatus veld_map_create(const VeldMapSettings* settings, VeldMap** map, VeldError* error) {
    return guard(error, [&] {
        VeldMap*& result = output(map, "map");
        const VeldMapSettings given = read_settings(settings, veld_map_settings_defaults, "settings");
        result = wrap_map(map_from(given), given.behaviours);
    });
}

void veld_map_destroy(VeldMap* map) {
    delete map;
}

VeldStatus veld_map_set_seed(VeldMap* map, uint64_t seed, VeldError* error) {
    return guard(error, [&] { map_of(map).wildlife.seed = seed; });
}

VeldStatus veld_map_set_heights(VeldMap* map, const float* heights, uint32_t columns, uint32_t rows,
                                VeldError* error) {
    return guard(error, [&] {
        check_pointer(heights, "heights");
        if (columns < 2 || rows < 2) refuse("heights", "at least 2 columns and 2 rows");
        map_of(map).terrain.heightmap = {columns,
                                         std::vector(heights, heights + std::size_t{columns} * rows)};
    });
}

VeldStatus veld_map_add_feature(VeldMap* map, const VeldFeature* feature, VeldError* error) {
    return guard(error, [&] { map_of(map).terrain.features.push_back(read_feature(feature)); });
}

VeldStatus veld_map_add_group(VeldMap* map, const char* species, const VeldGroup* group, VeldError* error) {
    return guard(error,
                 [&] { map_of(map).animals.push_back(read_group(map_of(map).species, species, group)); });
}

VeldStatus veld_map_set_population(VeldMap* map, const char* species, const VeldPopulation* population,
                                   VeldError* error) {
    return guard(error, [&] {
        const VeldPopulation given = read_settings(population, veld_population_defaults, "population");
        const Species& kind = species_named(map_of(map).species, species);
        Population read = Population::of(kind);
        Stocking& stocking = read.stocking;
        override_with(given.groups, stocking.groups);
        override_with(given.group_size_min, stocking.group_size_min);
        override_with(given.group_size_max, stocking.group_size_max);
        override_with(given.respawn, stocking.respawn);
        override_with(given.respawn_delay, stocking.respawn_delay);
        override_with(given.flyover_interval_min, stocking.flyover_interval_min);
        override_with(given.flyover_interval_max, stocking.flyover_interval_max);
        override_traits(given.traits, read.traits);
        read_array(given.areas, sizeof(VeldSpawnArea), given.area_count, "population.areas", read.spawn_areas,
                   area_of);
        read.circuit = read_points(given.circuit, given.circuit_count, "population.circuit");
        if (given.roaming != nullptr) read.roaming = read_roaming(given.roaming);
        read.cap = given.cap;
        read.counted = given.counted;

        Population& replaced = population_of(map_of(map), kind);
        read.waves = std::move(replaced.waves);
        replaced = std::move(read);
    });
}

VeldStatus veld_map_add_wave(VeldMap* map, const char* species, const VeldWave* wave, VeldError* error) {
    return guard(error, [&] {
        const VeldWave given = read_settings(wave, veld_wave_defaults, "wave");
        population_of(map_of(map), species_named(map_of(map).species, species))
            .waves.push_back(
                {given.timing, given.pack_size, area_of(given.den), std::string(optional_text(given.label))});
    });
}

VeldStatus veld_map_content_hash(const VeldMap* map, uint64_t* hash, VeldError* error) {
    return guard(error, [&] { output(hash, "hash") = content_hash(map_of(map)); });
}
