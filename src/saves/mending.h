// Checking a world that has just been read, and fitting it to a map that has changed since it was saved.
#pragma once

#include <vector>

#include "map/listings.h"
#include "world/state.h"

namespace veld {

struct SavedSpecies {
    std::string id;
    Traits traits;

    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("traits", self.traits);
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
    std::uint32_t animals = 0;
    std::uint32_t animal_slots = 0;
    std::uint32_t groups = 0;
    std::uint32_t actor_slots = 0;
    std::vector<SavedSpecies> species;
    std::vector<std::string> behaviours;  ///< The game's own, in the order of each animal's notes.

    static void list(auto& self, auto& visit) {
        visit("simulation", self.simulation);
        visit("map", self.map);
        visit("rules", self.rules);
        visit("seed", self.seed);
        visit("tick_rate", self.tick_rate);
        visit("origin", self.origin);
        visit("animals", self.animals);
        visit("animal_slots", self.animal_slots);
        visit("groups", self.groups);
        visit("actor_slots", self.actor_slots);
        visit("species", self.species);
        visit("behaviours", self.behaviours);
    }
};

/// Whether every index and list in the state leads where it should. A checksum cannot vouch for that.
[[nodiscard]] bool is_coherent(const WorldState& state, const SaveHeader& header);

[[nodiscard]] bool mind_is_sound(const Mind& mind);
[[nodiscard]] bool vitals_are_sound(const Vitals& vitals);

/// Numbers the species and the game's own behaviours as the map does. It fails if the map lacks one that is
/// needed.
Status renumber(WorldState& state, const SaveHeader& header);

/// For a map that has been edited. Call it after `derive`.
void fit_to_map(WorldState& state, const SaveHeader& header);

}  // namespace veld
