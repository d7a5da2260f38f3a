// Checking a world that has just been read, and fitting it to a map that has changed since it was saved.
#pragma once

#include <vector>

#include "map/reflection.h"
#include "saves/changes.h"
#include "world/store/state.h"

namespace veld {

struct SavedSpecies {
    std::string id;
    Traits traits;
    std::uint64_t hash = 0;  ///< Comparable only within one simulation version.

    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("traits", self.traits);
        visit("hash", self.hash);
    }
};

/// A part of the map that no entry of the ledger stands for.
struct SavedSetting {
    std::string name;        ///< As a warning has it.
    std::uint64_t hash = 0;  ///< Comparable only within one simulation version.

    static void list(auto& self, auto& visit) {
        visit("name", self.name);
        visit("hash", self.hash);
    }
};

/// What a save says of itself and of its map.
struct SaveHeader {
    std::uint32_t simulation = 0;
    std::string map;
    std::uint64_t rules = 0;
    std::uint64_t seed = 0;
    std::uint32_t tick_rate = 0;
    Vec2 origin;
    Vec2 size;  ///< 0 in a save from simulation version 1.
    std::uint32_t animals = 0;
    std::uint32_t animal_slots = 0;
    std::uint32_t groups = 0;
    std::uint32_t actor_slots = 0;
    std::vector<SavedSpecies> species;
    std::vector<SavedSetting> settings;
    std::vector<std::string> behaviours;  ///< The game's own, in the order of each animal's notes.

    static void list(auto& self, auto& visit) {
        visit("simulation", self.simulation);
        visit("map", self.map);
        visit("rules", self.rules);
        visit("seed", self.seed);
        visit("tick_rate", self.tick_rate);
        visit("origin", self.origin);
        visit("size", self.size);
        visit("animals", self.animals);
        visit("animal_slots", self.animal_slots);
        visit("groups", self.groups);
        visit("actor_slots", self.actor_slots);
        visit("species", self.species);
        visit("settings", self.settings);
        visit("behaviours", self.behaviours);
    }
};

/// Whether every index and list in the state leads where it should. A checksum cannot vouch for that.
[[nodiscard]] bool is_valid_state(const WorldState& state, const SaveHeader& header);

[[nodiscard]] bool record_is_sound(const AnimalRecord& record);

/// A ground of the host's own counts as it is now, since the host edits it as the game goes on.
[[nodiscard]] std::uint64_t rules_and_ground(const WorldState& state);
[[nodiscard]] std::vector<SavedSetting> settings_of(const WorldState& state);

/// The place itself, or if a patch has cut its land off, the nearest that is just inside the map.
[[nodiscard]] Vec3 onto_map(const WorldState& state, Vec3 at);

/// Takes out all of the species whose `numbers` are `no_species`, with a warning for each.
void drop_lost_species(WorldState& state, const SaveHeader& header, std::span<const std::uint16_t> numbers,
                       Changes& changes);

/// Numbers the species and the game's own behaviours as the map does.
Status renumber(WorldState& state, const SaveHeader& header, Changes& changes);

/// Makes the world follow the map, which must have the world's seed. It changes nothing if the map has not
/// been edited. Call it after `derive`.
Status fit_to_map(WorldState& state, const Map& map, const SaveHeader& header, Changes& changes);

}  // namespace veld
