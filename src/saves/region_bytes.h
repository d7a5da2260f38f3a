// The bytes of an unloaded region, and what unloading, loading and giving up have in common.
#pragma once

#include <string>
#include <vector>

#include "saves/container.h"
#include "world/store/state.h"

namespace veld {

inline constexpr Format region_format{"VELDPART", "region"};
/// The flags that an animal keeps while it is unloaded.
inline constexpr std::uint32_t lasting_flags = flag::hosted | flag::host_routes | flag::host_damage |
                                               flag::ordered | flag::airborne | flag::persistent |
                                               flag::trapped;

struct NamedMemory {
    std::string behaviour;
    BehaviourState state{};

    static void list(auto& self, auto& visit) {
        visit("behaviour", self.behaviour);
        visit("state", self.state);
    }
};

struct UnloadedAnimal {
    Vec3 position;
    float heading_x = 0;
    float heading_z = 1;
    std::uint32_t flags = 0;
    AnimalRecord record;
    Vitals vitals;
    bool has_host_data = false;
    HostData host;
    std::string brain_override;  ///< Packed.
    std::vector<NamedMemory> behaviour_memory;
    Mind mind{};

    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("heading_x", self.heading_x);
        visit("heading_z", self.heading_z);
        visit("flags", self.flags);
        visit("mind", self.record);
        visit("vitals", self.vitals);
        visit("charged", self.has_host_data);
        visit("charge", self.host);
        visit("fitting", self.brain_override);
        visit("notes", self.behaviour_memory);
        visit("feelings", self.mind);
    }
};

struct UnloadedCarcass {
    Vec3 position;
    std::string species;  ///< Empty for bait.
    CarcassRecord carcass;

    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("species", self.species);
        visit("carcass", self.carcass);
    }
};

struct RegionBlob {
    std::string map;
    std::uint64_t ticket = 0;
    /// The world's `now` when it was written. Its timers count from that, whatever the epoch was.
    Tick at = 0;
    std::uint64_t serial = 0;  ///< 0 in bytes from simulation version 1, which lack the next three too.
    std::uint64_t game = 0;
    std::uint64_t seed = 0;
    Bounds box;
    std::vector<UnloadedAnimal> animals;
    std::vector<UnloadedCarcass> carcasses;

    static void list(auto& self, auto& visit) {
        visit("map", self.map);
        visit("ticket", self.ticket);
        visit("at", self.at);
        visit("serial", self.serial);
        visit("game", self.game);
        visit("seed", self.seed);
        visit("box", self.box);
        visit("animals", self.animals);
        visit("carcasses", self.carcasses);
    }
};

/// The low edges are in a box, and the high ones are not.
[[nodiscard]] bool box_holds(const Bounds& box, Vec3 at);
[[nodiscard]] bool is_same_box(const Bounds& a, const Bounds& b);

/// Where the records of one of `Unloaded::boxes` lie.
struct UnloadedRuns {
    Run animals;
    Run carcasses;
};
[[nodiscard]] UnloadedRuns runs_of(const Unloaded& unloaded, std::uint32_t box);
void forget_box(Unloaded& unloaded, std::uint32_t box);

/// Simulation version 1 kept no records of those that it unloaded. These give how many of them each group
/// has, and their slots.
[[nodiscard]] std::vector<std::uint32_t> unrecorded_away(const WorldState& state);
[[nodiscard]] std::vector<std::uint32_t> unrecorded_parked_slots(const WorldState& state);

/// Frees the slot of an unloaded animal that will never come back.
void release_parked_slot(WorldState& state, std::uint32_t slot);

}  // namespace veld
