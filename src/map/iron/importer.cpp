// Imports a Standard of Iron map: its grid, sky and wildlife, and the order of the rest.
#include "map/iron/importer.h"

#include <algorithm>

#include "ground/heightfield.h"

namespace veld {
namespace {

using iron::Import;

constexpr std::uint32_t large_side = 128;
/// Cells along the map's edge that animals keep out of.
constexpr double border_cells = 2;

void import_clock(const Import& import) {
    Reader& reader = import.reader;
    constexpr std::array<std::pair<std::string_view, float>, 4> hours{
        {{"morning", 7}, {"day", 13}, {"afternoon", 17}, {"night", 22}}};
    Clock& clock = import.map.clock;
    const std::string time_of_day = reader.text(import.root["time_of_day"]);
    for (const auto& [name, hour] : hours) {
        if (same_word(name, time_of_day)) clock.hour = hour;
    }
    Members environment(reader, import.root["environment"]);
    clock.hour =
        static_cast<float>(reader.number(environment["start_time"], {0, 24}, clock.hour, Excess::clamp));
    if (same_word(reader.text(environment["time_mode"]), "continuous")) {
        clock.day_seconds = static_cast<float>(
            reader.number(environment["day_length_seconds"], time_range, 1800, Excess::clamp));
    }
}

/// Its cycle of wet and dry spells is not kept.
void import_rain(const Import& import) {
    Reader& reader = import.reader;
    Members rain(reader, import.root["rain"]);
    if (!reader.flag(rain["enabled"], false)) return;
    constexpr std::array<std::string_view, 3> intensities{"light", "medium", "heavy"};
    const Value intensity = rain["intensity"];
    const bool named = intensity.kind() == ValueKind::text &&
                       intensity.text().find_first_of("0123456789") == std::string_view::npos;
    import.map.weather.rain =
        static_cast<float>(named ? 0.3 * static_cast<double>(reader.choice(intensity, intensities) + 1)
                                 : reader.number(intensity, {0, 1}, 0.5, Excess::clamp));
    const double direction = reader.number(rain["wind_direction"], {-1e4, 1e4}, 45) * degree;
    import.map.weather.wind =
        Vec2{cosine(direction), sine(direction)} * reader.number(rain["wind_strength"], {-1e3, 1e3});
}

void add_border(const Import& import) {
    const Terrain& terrain = import.map.terrain;
    if (std::min(terrain.size.x, terrain.size.z) <= 4 * border_cells * terrain.cell) return;
    Shape edge = Shape::rect(terrain.origin, terrain.origin + terrain.size);
    edge.points.push_back(terrain.origin);
    import.add(
        {.kind = FeatureKind::block, .shape = Shape::line(edge.points, 2 * border_cells * terrain.cell)});
}

void import_wildlife(const Import& import) {
    Members biome(import.reader, import.root["biome"]);
    const std::uint64_t seed = import.reader.seed(biome["seed"], default_seed);
    const Value block = import.root["wildlife"];
    if (!block) return add_default_wildlife(seed, import.root.place(), import.map);
    read_wildlife(import.reader, block, MapFormat::standard_of_iron, seed, import.map);

    std::vector<Population>& populations = import.map.wildlife.populations;
    if (std::ranges::any_of(populations,
                            [](const Population& each) { return each.enabled && each.stocking.groups > 0; }))
        return;
    for (Population& population : populations) {
        if (population.waves.empty()) continue;
        import.reader.warn(population.place,
                           "as in the game, waves do not fire on a map where no species has a group");
        population.waves.clear();
    }
}

}  // namespace

void import_standard_of_iron(Members& root, Value whole, Map& map) {
    Reader& reader = root.reader();
    Members grid(reader, root["grid"]);
    const double tile = reader.number(grid["tile_size"], cell_range, 1);
    const Range sides{std::ceil(size_range.low / tile),
                      std::min(max_cells_per_side, std::floor(size_range.high / tile))};
    const std::uint32_t columns = reader.whole(grid["width"], sides, 50);
    const std::uint32_t rows = reader.whole(grid["height"], sides, 50);
    const bool world_coordinates = same_word(reader.text(root["coord_system"]), "world");

    // Whole grid coordinates are the centres of cells. World coordinates start from the map's middle.
    Terrain& terrain = map.terrain;
    terrain.cell = tile;
    terrain.size = {columns * tile, rows * tile};
    terrain.origin = (world_coordinates ? terrain.size : Vec2{tile, tile}) * -0.5;
    map.unit = world_coordinates ? 1 : tile;

    const Import import{reader, root, map, std::max(columns, rows) >= large_side};
    iron::import_relief(import);
    iron::import_ways(import);
    iron::import_settlements(import);
    add_border(import);
    import_clock(import);
    import_rain(import);
    import_wildlife(import);
    for (const std::string_view key : {"buildings", "walls"}) {
        if (const Value old = root[key])
            reader.fail(old.place(), "expected these under `structures`, as the game does");
    }
    iron::warn_of_slips(reader, whole);
}

}  // namespace veld
