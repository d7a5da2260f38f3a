// The fields of a map that shape the simulation, for hashing and logging. Names, places, colours and the
// staging are left out, since no result depends on them.
#pragma once

#include "base/reflect.h"
#include "map/tables.h"

namespace veld {

void list_table(const auto& table, auto& owner, auto& visit) {
    for (const auto& field : table)
        visit_member(field, owner, [&](auto& value) { visit(field.setting.key, value); });
}

template <>
struct Reflect<Traits> {
    static void list(auto& self, auto& visit) { list_table(trait_fields, self, visit); }
};

template <>
struct Reflect<Stocking> {
    static void list(auto& self, auto& visit) { list_table(stocking_fields, self, visit); }
};

template <>
struct Reflect<Interval> {
    static void list(auto& self, auto& visit) {
        visit("low", self.low);
        visit("high", self.high);
    }
};

template <>
struct Reflect<Parameter> {
    static void list(auto& self, auto& visit) {
        visit("key", self.key);
        visit("value", self.value);
    }
};

template <>
struct Reflect<BrainRow> {
    static void list(auto& self, auto& visit) {
        visit("behaviour", self.behaviour);
        visit("priority", self.priority);
        visit("targets", self.targets);
        visit("range", self.range);
        visit("angle", self.angle);
        for (const RowCondition& condition : std::span(row_conditions).first(3))
            visit(condition.key, self.*condition.member);
        visit("last", self.last);
        std::vector<Parameter> parameters = parameters_to_save(self);
        visit("parameters", parameters);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(self)>>)
            take_saved_parameters(self, parameters);
        visit("points", self.points);
        visit("weight", self.weight);
        visit("excluded", self.excluded);
        visit("hunger", self.hunger);
    }
};

template <>
struct Reflect<Species> {
    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("tags", self.tags);
        visit("traits", self.traits);
        visit("stocking", self.stocking);
        visit("brain", self.brain);
        each_settings_block(self, [&](const SettingsBlock& /*block*/, const auto& table, auto& values) {
            list_table(table, values, visit);
        });
    }
};

template <>
struct Reflect<Shape> {
    static void list(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("points", self.points);
        visit("radii", self.radii);
        visit("rotation", self.rotation);
        visit("width", self.width);
    }
};

template <>
struct Reflect<Feature> {
    static void list(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("shape", self.shape);
        visit("height", self.height);
        visit("depth", self.depth);
        visit("edge", self.edge);
        visit("crown", self.crown);
        visit("open", self.open);
        visit("name", self.name);
        visit("dig", self.dig);
    }
};

template <>
struct Reflect<Terrain> {
    static void list(auto& self, auto& visit) {
        visit("size", self.size);
        visit("origin", self.origin);
        visit("cell", self.cell);
        visit("sea_level", self.sea_level);
        visit("features", self.features);
        visit("source", self.source.content_hash);
        visit("columns", self.heightmap.columns);
        visit("heights", self.heightmap.heights);
    }
};

template <>
struct Reflect<SpawnArea> {
    static void list(auto& self, auto& visit) {
        visit("centre", self.centre);
        visit("radius", self.radius);
    }
};

template <>
struct Reflect<Wave> {
    static void list(auto& self, auto& visit) {
        visit("timing", self.timing);
        visit("pack_size", self.pack_size);
        visit("den", self.den);
        visit("hour", self.hour);
        visit("toward", self.toward);
        list_table(wave_fields, self, visit);
    }
};

template <>
struct Reflect<Roaming> {
    static void list(auto& self, auto& visit) {
        visit("around", self.around);
        visit("light", self.light);
        list_table(roaming_fields, self, visit);
    }
};

template <>
struct Reflect<Forage> {
    static void list(auto& self, auto& visit) { list_table(forage_fields, self, visit); }
};

template <>
struct Reflect<SignSettings> {
    static void list(auto& self, auto& visit) { list_table(sign_fields, self, visit); }
};

template <>
struct Reflect<Regions> {
    static void list(auto& self, auto& visit) {
        list_table(region_fields, self, visit);
        visit("abundance", self.abundance);
    }
};

template <>
struct Reflect<Clock> {
    static void list(auto& self, auto& visit) { list_table(clock_fields, self, visit); }
};

template <>
struct Reflect<Weather> {
    static void list(auto& self, auto& visit) {
        visit("rain", self.rain);
        visit("wind", self.wind);
    }
};

template <>
struct Reflect<Population> {
    static void list(auto& self, auto& visit) {
        visit("species", self.species);
        visit("enabled", self.enabled);
        visit("traits", self.traits);
        visit("stocking", self.stocking);
        visit("spawn_areas", self.spawn_areas);
        visit("waves", self.waves);
        visit("circuit", self.circuit);
        visit("roaming", self.roaming);
        list_table(population_fields, self, visit);
    }
};

template <>
struct Reflect<PlacedGroup> {
    static void list(auto& self, auto& visit) {
        visit("species", self.species);
        visit("home", self.home);
        visit("y", self.y);
        visit("traits", self.traits);
        list_table(placed_group_fields, self, visit);
        visit("circuit", self.circuit);
        visit("tags", self.tags);
    }
};

template <>
struct Reflect<Bounds> {
    static void list(auto& self, auto& visit) {
        visit("low", self.low);
        visit("high", self.high);
    }
};

/// What a world needs of a species. Of a cosmetic one that is only what it looks for.
struct WorldSpecies {
    Species species;
    bool ambient = false;
    std::vector<std::string> sought;  ///< By its cosmetic part.

    static void list(auto& self, auto& visit) {
        visit("species", self.species);
        visit("ambient", self.ambient);
        visit("sought", self.sought);
    }
};

[[nodiscard]] std::vector<WorldSpecies> for_a_world(std::span<const Species> all);

/// Of what shapes the simulation, but for the species and what only shapes the first population: the seed,
/// and where the actors start.
[[nodiscard]] std::uint64_t hash_of_setting(const Map& map);

/// Of the parts of a map that a world keeps no copy of, so that a load can say which have changed.
struct SettingHashes {
    std::uint64_t terrain = 0;
    std::uint64_t clock = 0;
    std::uint64_t weather = 0;
    std::uint64_t cosmetic = 0;  ///< The populations and placed groups of cosmetic species.
};

[[nodiscard]] SettingHashes hashes_of_parts(const Map& map);

}  // namespace veld
