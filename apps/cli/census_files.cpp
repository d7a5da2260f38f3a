// Writes the census. Positions are in the coordinates that the map is written in.
#include "cli/census_files.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "cli/heat_map.h"
#include "cli/tables.h"

namespace veld::cli {
namespace {

constexpr const char* tallies_file = "census.csv";
constexpr const char* animals_file = "census_animals.csv";
constexpr const char* groups_file = "census_groups.csv";
constexpr const char* ratios_file = "census_ratio.csv";
constexpr const char* heat_file = "census_heat.csv";

std::string heat_picture_name(HeatKind kind) {
    return fmt::format("heat_{}.png", name_of(kind));
}

std::string tally_cells(const CensusTally& tally) {
    return fmt::format("{},{},{},{},{}\n", tally.alive, tally.groups, number_cell(tally.mass),
                       number_cell(tally.counted), number_cell(tally.counted_mass));
}

void write_tallies(std::ostream& out, const scenario::Stage& stage, const Census& census,
                   const Headcount& heads) {
    out << "species,body,habitat,category,type,diet,social,alive,groups,mass,counted,counted_mass\n";
    for (const std::uint16_t index : stage.species_present()) {
        const Species& species = stage.map().species[index];
        if (!census.filter().admits(species)) continue;
        const CensusClasses& classes = species.census;
        out << fmt::format("{},{},{},{},{},{},{},", csv_text(species.id), name_of(classes.body),
                           name_of(species.habitat()), name_of(classes.category), name_of(classes.type),
                           name_of(classes.diet), name_of(classes.social))
            << tally_cells(heads.species[index]);
    }
}

void write_ratios(std::ostream& out, const Census& census) {
    out << "time,predators,prey,ratio\n";
    for (const RatioSample& sample : census.ratios()) {
        const std::optional<double> ratio = sample.ratio();
        out << fmt::format("{},{},{},{}\n", number_cell(sample.time), number_cell(sample.predators),
                           number_cell(sample.prey), ratio ? fmt::format("{:.6g}", *ratio) : "");
    }
}

void write_heat_cells(std::ostream& out, const Census& census, double unit) {
    const HeatGrid& grid = census.grid();
    const std::vector<double> presence = census.heat(HeatKind::presence);
    const std::vector<double> routes = census.heat(HeatKind::routes);
    const std::vector<double> kills = census.heat(HeatKind::kills);
    const std::vector<double> mass = census.heat(HeatKind::mass);
    out << "x,z,presence,routes,kills,mass\n";
    for (std::uint32_t z = 0; z < grid.rows; ++z) {
        for (std::uint32_t x = 0; x < grid.columns; ++x) {
            const std::size_t cell = std::size_t{z} * grid.columns + x;
            if (presence[cell] + routes[cell] + kills[cell] == 0) continue;
            out << fmt::format("{:.3f},{:.3f},{:.6g},{:.6g},{},{:.6g}\n",
                               (grid.origin.x + (x + 0.5) * grid.cell) / unit,
                               (grid.origin.z + (z + 0.5) * grid.cell) / unit, presence[cell], routes[cell],
                               kills[cell], mass[cell]);
        }
    }
}

}  // namespace

std::string_view heat_unit(HeatKind kind) {
    constexpr std::array units{"mean animals", "metres travelled", "kills", "mean kilograms"};
    return units[static_cast<std::size_t>(kind)];
}

void write_census_tables(AtomicFiles& outputs, const std::filesystem::path& folder,
                         const scenario::Stage& stage, const Census& census, const Headcount& heads) {
    const double unit = stage.map().unit;
    std::vector<std::string> ids;
    for (const Species& species : stage.map().species) ids.push_back(csv_text(species.id));
    write_tallies(outputs.open(folder / tallies_file), stage, census, heads);
    std::ostream& animals = outputs.open(folder / animals_file) << "id,species,group,sex,mass,x,z\n";
    for (const CensusMember& member : heads.members) {
        animals << fmt::format("{},{},{},{},{},{:.3f},{:.3f}\n", member.id, ids[member.species], member.group,
                               name_of(member.sex), member.mass, member.position.x / unit,
                               member.position.z / unit);
    }
    std::ostream& groups = outputs.open(folder / groups_file) << "group,species,size,mass,x,z\n";
    for (const CensusGroup& group : heads.groups) {
        groups << fmt::format("{},{},{},{},{:.3f},{:.3f}\n", group.group, ids[group.species], group.size,
                              number_cell(group.mass), group.centre.x / unit, group.centre.z / unit);
    }
    write_ratios(outputs.open(folder / ratios_file), census);
    write_heat_cells(outputs.open(folder / heat_file), census, unit);
}

void write_census_pictures(AtomicFiles& outputs, const std::filesystem::path& folder,
                           const scenario::Stage& stage, const Census& census) {
    constexpr int picture_side = 512;
    constexpr std::size_t longest_filter = 80;
    const HeatGrid& grid = census.grid();
    const double unit = stage.map().unit;
    const Vec2 low{grid.origin.x / unit, grid.origin.z / unit};
    const std::string filter = describe(census.filter()).substr(0, longest_filter);
    for (const HeatKind kind : heat_kinds) {
        HeatMap map;
        map.title = name_of(kind);
        map.caption = fmt::format("{} in cells of {:.3g} m: x {:.0f} to {:.0f}, z {:.0f} to {:.0f} downward",
                                  heat_unit(kind), grid.cell, low.x, low.x + grid.columns * grid.cell / unit,
                                  low.z, low.z + grid.rows * grid.cell / unit);
        map.columns = grid.columns;
        map.rows = grid.rows;
        map.ramp = {0xFBE49A, 0xF4A94F, 0xD9563B, 0x7A1F4F};
        map.high = 0;
        map.side = picture_side;
        map.spots = kind == HeatKind::kills;
        map.field = !map.spots;
        map.footnote = filter;
        map.blank = {"none", 0xEEF1EC};
        for (const double value : census.heat(kind)) {
            map.values.push_back(value > 0 ? static_cast<float>(value) : NAN);
            map.high = std::max(map.high, value);
        }
        if (map.high == 0) map.high = 1;
        // The legend is marked in quarters, and kills come whole.
        if (map.spots) map.high = 4 * std::ceil(map.high / 4);
        outputs.open(folder / heat_picture_name(kind)) << heat_map_png(map);
    }
}

void plan_census_tables(AtomicFiles& outputs, const std::filesystem::path& folder) {
    for (const char* name : {tallies_file, animals_file, groups_file, ratios_file, heat_file})
        outputs.plan(folder / name);
}

void plan_census_pictures(AtomicFiles& outputs, const std::filesystem::path& folder) {
    for (const HeatKind kind : heat_kinds) outputs.plan(folder / heat_picture_name(kind));
}

void retire_census_pictures(AtomicFiles& outputs, const std::filesystem::path& folder) {
    for (const HeatKind kind : heat_kinds) outputs.retire(folder / heat_picture_name(kind));
}

}  // namespace veld::cli
