// The fields of a map that shape the simulation, for hashing and logging. Names, places, colours and the
// staging are left out, since no result depends on them.
#pragma once

#include "base/listing.h"
#include "map/tables.h"

namespace veld {

void list_table(const auto& table, auto& owner, auto& visit) {
    for (const auto& field : table)
        std::visit([&](auto member) { visit(field.setting.key, owner.*member); }, field.member);
}

template <>
struct Listing<Traits> {
    static void list(auto& self, auto& visit) { list_table(trait_fields, self, visit); }
};

template <>
struct Listing<Stocking> {
    static void list(auto& self, auto& visit) { list_table(stocking_fields, self, visit); }
};

template <>
struct Listing<Band> {
    static void list(auto& self, auto& visit) {
        visit("low", self.low);
        visit("high", self.high);
    }
};

template <>
struct Listing<Parameter> {
    static void list(auto& self, auto& visit) {
        visit("key", self.key);
        visit("value", self.value);
    }
};

template <>
struct Listing<BrainRow> {
    static void list(auto& self, auto& visit) {
        visit("behaviour", self.behaviour);
        visit("priority", self.priority);
        visit("targets", self.targets);
        visit("range", self.range);
        visit("angle", self.angle);
        visit("light", self.light);
        visit("health", self.health);
        visit("aggression", self.aggression);
        visit("last", self.last);
        visit("parameters", self.parameters);
        visit("points", self.points);
        visit("weight", self.weight);
        visit("excluded", self.excluded);
        visit("hunger", self.hunger);
    }
};

template <>
struct Listing<Species> {
    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("tags", self.tags);
        visit("traits", self.traits);
        visit("stocking", self.stocking);
        visit("brain", self.brain);
        list_table(acuity_fields, self.acuity, visit);
        list_table(needs_fields, self.needs, visit);
        visit("policy", self.breeding.policy);
        list_table(breeding_fields, self.breeding, visit);
        list_table(wounds_fields, self.wounds, visit);
        list_table(remains_fields, self.remains, visit);
        each_class(self.classes,
                   [&](std::string_view key, const auto& /*names*/, auto& word) { visit(key, word); });
        list_table(physique_fields, self.physique, visit);
        list_table(size_fields, self.passability, visit);
        list_table(habitat_fields, self.passability, visit);
        list_table(bite_fields, self.bite, visit);
        list_table(preference_fields, self.preferences, visit);
    }
};

template <>
struct Listing<Shape> {
    static void list(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("points", self.points);
        visit("radii", self.radii);
        visit("rotation", self.rotation);
        visit("width", self.width);
    }
};

template <>
struct Listing<Feature> {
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

/// A map's feature as it is hashed. `dig` counts only when it is false, so that a map without that key has the
/// hash that a save from simulation version 1 holds, and a load can tell whether it has been patched.
struct HashedFeature {
    const Feature* feature = nullptr;

    static void list(auto& self, auto& visit) {
        const auto unless_dug = [&](std::string_view name, const auto& value) {
            if (name != "dig" || !self.feature->dig) visit(name, value);
        };
        list_fields(*self.feature, unless_dug);
    }
};

template <>
struct Listing<Terrain> {
    static void list(auto& self, auto& visit) {
        visit("size", self.size);
        visit("origin", self.origin);
        visit("cell", self.cell);
        visit("sea_level", self.sea_level);
        visit("features", std::views::transform(self.features, [](const Feature& each) { return HashedFeature{&each}; }));
        visit("source", self.source.content_hash);
        visit("columns", self.heightmap.columns);
        visit("heights", self.heightmap.heights);
    }
};

template <>
struct Listing<SpawnArea> {
    static void list(auto& self, auto& visit) {
        visit("centre", self.centre);
        visit("radius", self.radius);
    }
};

template <>
struct Listing<Wave> {
    static void list(auto& self, auto& visit) {
        visit("timing", self.timing);
        visit("pack_size", self.pack_size);
        visit("den", self.den);
    }
};

template <>
struct Listing<Roaming> {
    static void list(auto& self, auto& visit) {
        visit("around", self.around);
        visit("light", self.light);
        list_table(roaming_fields, self, visit);
    }
};

template <>
struct Listing<Forage> {
    static void list(auto& self, auto& visit) { list_table(forage_fields, self, visit); }
};

template <>
struct Listing<Regions> {
    static void list(auto& self, auto& visit) {
        list_table(region_fields, self, visit);
        visit("abundance", self.abundance);
    }
};

template <>
struct Listing<Clock> {
    static void list(auto& self, auto& visit) { list_table(clock_fields, self, visit); }
};

template <>
struct Listing<Weather> {
    static void list(auto& self, auto& visit) {
        visit("rain", self.rain);
        visit("wind", self.wind);
    }
};

template <>
struct Listing<Population> {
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
struct Listing<PlacedGroup> {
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
struct Listing<Bounds> {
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
