// `veld biota`: from a climate file to tables and maps.
#include "veld/biota.h"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/atomic_files.h"
#include "cli/commands.h"
#include "cli/heat_map.h"
#include "scenario/biome_colours.h"
#include "veld/authoring.h"

namespace veld::cli {
namespace {

struct DensityPicture {
    LifeKind kind;
    const char* caption;
    std::array<std::uint32_t, 4> ramp;
};

constexpr std::array<DensityPicture, 3> density_pictures{{
    {LifeKind::flora, "Density of plants", {0xF8F1D8, 0xC9D67E, 0x5AA457, 0x14573A}},
    {LifeKind::fauna, "Density of animals", {0xFCF4DC, 0xF3C36B, 0xD9703A, 0x7E2430}},
    {LifeKind::funga, "Density of fungi", {0xF9F1E4, 0xDDB4C4, 0xA069AE, 0x4B2C75}},
}};

Result<BiotaSettings> read_params(const BiotaOptions& options) {
    Result<BiotaSettings> settings = BiotaSettings();
    if (!options.settings.empty()) {
        const Result<std::string> json = read_file(options.settings);
        if (!json) return json.error();
        std::vector<Warning> warnings;
        settings = parse_biota_settings(*json, options.settings, &warnings);
        warn(warnings);
        if (!settings) return settings;
    }
    for (const std::string& param : options.params) {
        const std::size_t equals = param.find('=');
        if (equals == std::string::npos)
            return Error{ErrorCode::bad_input, "expected KEY=VALUE, but found \"" + param + "\"", {"--set"}};
        if (const Status set = set_biota_param(*settings, param.substr(0, equals), param.substr(equals + 1));
            !set)
            return Error{ErrorCode::bad_input, set.error().message, {"--set", 0, set.error().place.key}};
    }
    return settings;
}

void write_cells(std::ostream& table, const Biota& biota, std::span<const GridPlace> places) {
    table << "x,z,biome,flora,fauna,funga\n";
    for (std::uint32_t cell = 0; cell < places.size() && !AtomicFiles::interrupted(); ++cell) {
        const LifeDensity density = biota.densities()[cell];
        table << fmt::format("{},{},{},{},{},{}\n", places[cell].x, places[cell].z,
                             name_of(biota.biomes()[cell]), density.flora, density.fauna, density.funga);
    }
}

/// A row for each filled slot.
void write_slots(std::ostream& table, const Biota& biota, std::span<const GridPlace> places) {
    table << "x,z,kind,archetype,label,size,role,points\n";
    std::vector<std::string> endings(biome_count * archetypes().size());
    for (std::uint32_t cell = 0; cell < places.size() && !AtomicFiles::interrupted(); ++cell) {
        const Biome biome = biota.biomes()[cell];
        const std::string place = fmt::format("{},{},", places[cell].x, places[cell].z);
        for (const std::uint16_t index : biota.slots(cell)) {
            std::string& ending = endings[index * biome_count + static_cast<std::size_t>(biome)];
            if (ending.empty()) {
                const Archetype& type = archetypes()[index];
                ending = fmt::format("{},{},\"{}\",{},{},{}\n", name_of(type.kind()), index,
                                     archetype_label(type, biome), name_of(type.size), name_of(type.role),
                                     type.points());
            }
            table << place << ending;
        }
    }
}

void write_archetypes(std::ostream& table) {
    table << "archetype,kind,class,order,family,size,role,body_plan,biomes,coldest,hottest,driest,wettest\n";
    std::size_t index = 0;
    for (const Archetype& type : archetypes()) {
        std::vector<std::string_view> biomes;
        for (std::uint32_t value = 0; value < biome_count; ++value) {
            if (const auto biome = static_cast<Biome>(value); type.lives_in(biome))
                biomes.emplace_back(name_of(biome));
        }
        const auto& [coldest, hottest, driest, wettest] = type.tolerance;
        table << fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", index++, name_of(type.kind()),
                             type.taxon_class, type.order, type.family, name_of(type.size),
                             name_of(type.role), name_of(type.body_plan), fmt::join(biomes, " "), coldest,
                             hottest, driest, wettest);
    }
}

/// The land, with a rim of water. On a grid too wide for a picture, a pixel shows one of its cells.
template <class ValueOf>
HeatMap land_map(const Biota& biota, std::span<const GridPlace> places, const ValueOf& value_of) {
    constexpr std::int64_t longest_side = 2000;
    const auto [west, east] = std::ranges::minmax(places, {}, &GridPlace::x);
    const std::int64_t across = std::int64_t{east.x} - west.x;
    const std::int64_t down = std::int64_t{places.back().z} - places.front().z;
    const std::int64_t step = std::max(across, down) / longest_side + 1;
    const std::int64_t rim = std::max(across, down) / step / 40;
    HeatMap map;
    map.columns = static_cast<std::uint32_t>(across / step + 1 + 2 * rim);
    map.rows = static_cast<std::uint32_t>(down / step + 1 + 2 * rim);
    map.blank = {"water", scenario::biome_colours[0]};
    map.values.assign(std::size_t{map.columns} * map.rows, std::numeric_limits<float>::quiet_NaN());
    for (std::uint32_t cell = 0; cell < places.size(); ++cell) {
        if (biota.biomes()[cell] == Biome::water) continue;
        const std::int64_t row = (std::int64_t{places[cell].z} - places.front().z) / step + rim;
        const std::int64_t column = (std::int64_t{places[cell].x} - west.x) / step + rim;
        map.values[static_cast<std::size_t>(row * map.columns + column)] = value_of(cell);
    }
    map.caption =
        fmt::format("x {} to {}, z {} to {} downward", west.x, east.x, places.front().z, places.back().z);
    return map;
}

void write_pictures(AtomicFiles& outputs, const std::filesystem::path& folder, const Biota& biota,
                    std::span<const GridPlace> places) {
    HeatMap biomes =
        land_map(biota, places, [&](std::uint32_t cell) { return static_cast<float>(biota.biomes()[cell]); });
    biomes.title = "Biomes";
    for (std::uint32_t biome = 0; biome < biome_count; ++biome)
        biomes.classes.push_back(
            {std::string(name_of(static_cast<Biome>(biome))), scenario::biome_colours[biome]});
    outputs.open(folder / "biomes.png") << heat_map_png(biomes);
    for (const DensityPicture& picture : density_pictures) {
        HeatMap map = land_map(biota, places,
                               [&](std::uint32_t cell) { return biota.densities()[cell].of(picture.kind); });
        map.title = name_of(picture.kind);
        map.caption = fmt::format("{}: {}", picture.caption, map.caption);
        map.ramp.assign(picture.ramp.begin(), picture.ramp.end());
        outputs.open(folder / (map.title + ".png")) << heat_map_png(map);
    }
}

void print_biota(const Biota& biota, const BiotaOptions& options) {
    const auto land = biota.cell_count() - std::ranges::count(biota.biomes(), Biome::water);
    print_line(fmt::format("{}: {} cells, {} of them land, seed {}", options.climate, biota.cell_count(),
                           land, options.seed));
    for (const DensityPicture& picture : density_pictures) {
        double density = 0;
        std::size_t filled = 0;
        std::vector<bool> seen(archetypes().size());
        for (std::uint32_t cell = 0; cell < biota.cell_count(); ++cell) {
            density += biota.densities()[cell].of(picture.kind);
            for (const std::uint16_t index : biota.slots(cell)) {
                if (archetypes()[index].kind() != picture.kind) continue;
                ++filled;
                seen[index] = true;
            }
        }
        print_line(fmt::format("  {}   mean density {:.2f}, {} slots filled from {} archetypes",
                               name_of(picture.kind), land > 0 ? density / static_cast<double>(land) : 0,
                               filled, std::count(seen.begin(), seen.end(), true)));
    }
}

}  // namespace

std::string biota_params_help() {
    std::string help = "Parameters, with their defaults:\n";
    for (const BiotaParam& param : biota_params())
        help += fmt::format("  {:<28}{}\n", fmt::format("{}={:g}", param.key, param.value), param.meaning);
    return help;
}

int biota(const BiotaOptions& options) {
    AtomicFiles::announce_stops();
    const Inputs inputs;
    const Result<BiotaSettings> settings = read_params(options);
    if (!settings) return refuse(settings.error());
    Result<ClimateGrid> grid = load_climate(options.climate);
    if (!grid) return refuse(grid.error());
    warn(grid->warnings);
    const std::filesystem::path folder = native_path(options.out);
    for (const char* name : {"cells.csv", "population.csv", "archetypes.csv", "biomes.png", "flora.png",
                             "fauna.png", "funga.png"}) {
        if (const Status free = inputs.check_output(folder / name); !free) return refuse(free.error());
    }
    Result<Biota> life = Biota::create(std::move(grid->climate), *settings);
    if (!life) return refuse(life.error());
    life->generate(options.seed);

    AtomicFiles outputs(inputs);
    write_cells(outputs.open(folder / "cells.csv"), *life, grid->places);
    write_slots(outputs.open(folder / "population.csv"), *life, grid->places);
    write_archetypes(outputs.open(folder / "archetypes.csv"));
    if (outputs.status() && !AtomicFiles::interrupted()) write_pictures(outputs, folder, *life, grid->places);
    if (AtomicFiles::interrupted()) return AtomicFiles::abandon();
    if (const Status written = outputs.commit(); !written) return refuse(written.error());
    print_biota(*life, options);
    print_line(fmt::format("  wrote   {}", (folder / "biomes.png").string()));
    return exit_done;
}

}  // namespace veld::cli
