// The `wildlife` block and the `animals` list.
#include <algorithm>

#include "map/limits.h"
#include "map/sections.h"
#include "map/tables.h"
#include "species/species_file.h"

namespace veld {
namespace {

/// The species that the block has keys of its own for, which are also those of a map with no block.
struct DefaultPopulation {
    std::string_view key;
    std::string_view species;
    double area_per_group;  ///< Square metres.
    double most_groups;
};

constexpr std::array staples{DefaultPopulation{"sheep", "sheep", 3400, 4},
                             DefaultPopulation{"wolves", "wolf", 9000, 2},
                             DefaultPopulation{"birds", "songbird", 26000, 2}};

/// Metres taken off each side's length for the border where nothing is placed.
constexpr double unusable_length = 13;
constexpr std::uint64_t default_seed_salt = 0x57EE9A;

SpawnArea read_area(Members& members, Vec2 centre, float roam_radius, double unit) {
    const Value radius = members["radius"];
    const Range range{area_radius_range.low / unit, area_radius_range.high / unit};
    const double metres =
        radius ? members.reader().number(radius, range, range.low, Excess::clamp) * unit : roam_radius;
    return {centre * unit,
            static_cast<float>(std::clamp(metres, area_radius_range.low, area_radius_range.high)),
            members.place()};
}

Wave read_wave(Reader& reader, Value object, MapFormat format, const Population& population, double unit) {
    Members members(reader, object);
    Wave wave;
    const Value hour = members["hour"];
    const Value timing = format == MapFormat::native && !hour
                             ? members.need("timing", "seconds from the start, or else `hour`")
                             : members["timing"];
    wave.timing = reader.number(timing, time_range, 0, Excess::clamp);
    if (hour) wave.hour = static_cast<float>(reader.number(hour, hour_range));
    if (hour && timing) reader.fail(hour.place(), "expected `hour` or `timing`, but found both");
    if (const Value toward = members["toward"]) wave.toward = reader.point(toward) * unit;
    read_fields(members, wave_fields, wave);
    wave.pack_size = reader.whole(members["pack_size"], pack_size_range, wave.pack_size, Excess::clamp);
    const double x = reader.number(members["x"], coordinate_range);
    wave.den = read_area(members, {x, reader.number(members["z"], coordinate_range)},
                         population.traits.roam_radius, unit);
    wave.label = reader.text(members["label"]);
    members.warn_of_unread();
    return wave;
}

Roaming read_roaming(Reader& reader, Value object) {
    Members members(reader, object);
    Roaming roaming;
    read_fields(members, roaming_fields, roaming);
    if (const Value around = members["around"]) roaming.around = reader.words(around);
    roaming.light = read_interval(reader, members["light"], share_range);
    if (!members["farthest"]) roaming.farthest = std::min(2 * roaming.nearest, 10000.0F);
    if (!members["nearest"]) roaming.nearest = std::max(roaming.farthest / 2, 1.0F);
    if (!members["leave"]) roaming.leave = roaming.farthest + 50;
    if (roaming.nearest > roaming.farthest || roaming.farthest >= roaming.leave)
        reader.fail(members.place(), "expected `nearest`, `farthest` and `leave` in rising order");
    members.warn_of_unread();
    return roaming;
}

std::vector<Vec2> read_circuit(Reader& reader, Value list, double unit) {
    std::vector<Vec2> points = reader.points(list);
    if (points.size() > max_circuit) reader.expected(list, "at most 1024 waypoints");
    for (Vec2& point : points) point = point * unit;
    return points;
}

Population read_population(Reader& reader, Value object, MapFormat format, const Species& species,
                           double unit) {
    Members members(reader, object);
    Population population = Population::of(species);
    population.place = members.place();
    population.enabled = reader.flag(members["enabled"], true);
    read_traits(members, population.traits);
    read_stocking(members, population.stocking);
    for (const Value item : list_within(reader, members["spawn_areas"], max_entries)) {
        Members area(reader, item);
        population.spawn_areas.push_back(
            read_area(area, area.position(), population.traits.roam_radius, unit));
        area.warn_of_unread();
    }
    if (!species.ambient()) {
        for (const Value wave : list_within(reader, members["waves"], max_entries)) {
            population.waves.push_back(read_wave(reader, wave, format, population, unit));
        }
        read_fields(members, population_fields, population);
        population.circuit = read_circuit(reader, members["circuit"], unit);
        if (const Value roaming = members["roaming"]) {
            population.roaming = read_roaming(reader, roaming);
        }
        if ((population.roaming || population.counted > 0) && !members["groups"])
            population.stocking.groups = 0;
    }
    members.warn_of_unread();
    return population;
}

void keep_tiers_apart(Members& members, Wildlife& wildlife) {
    const float least = wildlife.near_simulation_radius + least_tier_gap;
    if (wildlife.far_simulation_radius >= least) return;
    wildlife.far_simulation_radius = least;
    if (const Value far = members["far_simulation_radius"]) {
        members.reader().warn(far.place(), "expected at least 12 more than the near radius, but found " +
                                               std::string(far.text()) + "; clamped to " + spelled(least));
    }
}

}  // namespace

std::string_view wildlife_key(std::string_view species) {
    const auto staple = std::ranges::find(staples, species, &DefaultPopulation::species);
    return staple == staples.end() ? species : staple->key;
}

bool is_reserved_in_wildlife(std::string_view key) {
    const auto is_setting = [&](const Field<Wildlife>& field) { return same_word(key, field.setting.key); };
    const auto is_plural = [&](const DefaultPopulation& staple) {
        return staple.key != staple.species && same_word(key, staple.key);
    };
    return same_word(key, "seed") || std::ranges::any_of(wildlife_fields, is_setting) ||
           std::ranges::any_of(staples, is_plural);
}

void read_wildlife(Reader& reader, Value block, MapFormat format, std::uint64_t map_seed, Map& map) {
    Members members(reader, block);
    Wildlife& wildlife = map.wildlife;
    read_fields(members, wildlife_fields, wildlife, Excess::clamp);
    keep_tiers_apart(members, wildlife);
    wildlife.seed = reader.seed(members["seed"], 0);
    if (wildlife.seed == 0) wildlife.seed = map_seed | 1U;

    // In the order of the species, so that the order of the keys changes nothing.
    for (const Species& species : map.species) {
        const std::string_view key = wildlife_key(species.id);
        const Value by_key = members[key];
        const Value by_id = key == species.id ? Value() : members[species.id];
        if (by_key && by_id)
            reader.fail(by_id.place(), "expected each species once, but this is also " + in_quotes(key));
        if (by_key || by_id)
            wildlife.populations.push_back(
                read_population(reader, by_key ? by_key : by_id, format, species, map.unit));
    }
    members.warn_of_unread();
}

void add_default_wildlife(std::uint64_t map_seed, Place place, Map& map) {
    map.wildlife.seed = map_seed ^ default_seed_salt;
    const Vec2 size = map.terrain.size;
    const double area = std::max(0.0, size.x - unusable_length) * std::max(0.0, size.z - unusable_length);
    place.key = "wildlife";
    for (const Species& species : map.species) {
        const auto staple = std::ranges::find(staples, species.id, &DefaultPopulation::species);
        if (staple == staples.end()) continue;
        Population& population = map.wildlife.populations.emplace_back(Population::of(species));
        population.stocking.groups =
            nearest(std::clamp(area / staple->area_per_group, 1.0, staple->most_groups));
        population.place = place;
    }
}

void read_animals(Reader& reader, Value list, Map& map) {
    for (const Value item : list_within(reader, list, max_entries)) {
        Members members(reader, item);
        const Species* species = read_species_id(reader, members.need("species", "a species' id"), map);
        if (species == nullptr) return;
        PlacedGroup& group = map.animals.emplace_back(PlacedGroup::of(*species, members.position(), 1));
        group.place = members.place();
        if (const Value y = members["y"]) group.y = reader.number(y, altitude_range);
        read_fields(members, placed_group_fields, group);
        read_traits(members, group.traits);
        group.circuit = read_circuit(reader, members["circuit"], 1);
        group.tags = reader.words(members["tags"]);
        if (group.tags.size() > max_own_tags) reader.expected(members["tags"], "at most 8 tags");
        group.owner = reader.text(members["owner"]);
        members.warn_of_unread();
    }
}

}  // namespace veld
