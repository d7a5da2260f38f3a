// The ledger of the groups that the map asks for, and the queue of animals that wait to appear.
//
// The ledger is saved, so a load can tell what a patch has added, moved or taken away. It is apart from the
// groups, because an entry must be remembered after its group has died out.
#pragma once

#include "map/reflection.h"
#include "world/store/group.h"

namespace veld {

/// In place of the number of a species that is gone.
inline constexpr std::uint16_t no_species = UINT16_MAX;

enum class SourceKind : std::uint8_t {
    wave,
    herd,    ///< One of a population's `groups`.
    placed,  ///< An entry of the map's `animals`.
};

/// One group that the map asks for, or once did, as the map last described it.
struct Source {
    Vec2 centre;               ///< Of its spawn area or den, or the home that it was given.
    double timing = 0;         ///< Of a wave, in seconds.
    float hour = -1;           ///< Of a wave that has one in place of that.
    float level = 0;           ///< The height near which its home is looked for.
    float radius = 0;          ///< Metres. A herd's is 0 while there is no area for it.
    std::uint32_t least = 0;   ///< Members.
    std::uint32_t most = 0;    ///< Members.
    float respawn_delay = -1;  ///< Seconds; negative for never.
    std::uint32_t label = 0;   ///< A hash, or 0 for none; and so are the next two.
    std::uint32_t circuit = 0;
    std::uint32_t tags = 0;
    std::uint16_t species = 0;
    SourceKind kind = SourceKind::herd;
    /// Whether Veld chose its area. It is not saved, since a map with that area written out is the same map.
    bool derived = false;
    bool enabled = true;
    bool removed = false;  ///< Whether the map no longer has it.
    bool stocked = false;  ///< Whether its group has appeared, or its wave has fired; today, if it repeats.
    /// Whether a patch has moved it, and its animals have not been seen to be able to follow.
    bool left_behind = false;

    [[nodiscard]] bool active() const { return enabled && !removed; }
    [[nodiscard]] bool has_area() const { return kind != SourceKind::herd || radius > 0; }

    static void list(auto& self, auto& visit) {
        visit("centre", self.centre);
        visit("timing", self.timing);
        visit("hour", self.hour);
        visit("level", self.level);
        visit("radius", self.radius);
        visit("least", self.least);
        visit("most", self.most);
        visit("respawn_delay", self.respawn_delay);
        visit("label", self.label);
        visit("circuit", self.circuit);
        visit("tags", self.tags);
        visit("species", self.species);
        visit("kind", self.kind);

        visit("enabled", self.enabled);
        visit("removed", self.removed);
        visit("stocked", self.stocked);
        visit("left_behind", self.left_behind);
    }
};

enum class ArrivalKind : std::uint8_t {
    founding,     ///< The group of a source that has not been stocked.
    growth,       ///< More for a group that a patch has made larger.
    replacement,  ///< For members whose unloaded region was given up.
};

/// The lists that go with an Arrival.
struct ArrivalExtras {
    std::vector<std::string> tags;
    std::vector<Vec2> circuit;

    static void list(auto& self, auto& visit) {
        visit("tags", self.tags);
        visit("circuit", self.circuit);
    }
};

/// Animals that appear as soon as no actor can see them do so.
struct Arrival {
    Vec3 home;                 ///< Of the group that they join, which is founded again there if it has gone.
    std::uint64_t due = 0;     ///< The world's age at the next try.
    std::uint32_t source = 0;  ///< From 1; 0 for a group that is not the map's.
    std::uint32_t group = none;  ///< That they join.
    std::uint32_t count = 0;
    Traits traits{};
    float respawn_delay = -1;
    Run extras{};  ///< In the ledger's `extras`.
    std::uint16_t species = 0;
    ArrivalKind kind = ArrivalKind::founding;
    GroupLifetime lifetime = GroupLifetime::settled;

    static void list(auto& self, auto& visit) {
        visit("home", self.home);
        visit("due", self.due);
        visit("source", self.source);
        visit("group", self.group);
        visit("count", self.count);
        visit("traits", self.traits);
        visit("respawn_delay", self.respawn_delay);
        visit("extras", self.extras);
        visit("species", self.species);
        visit("kind", self.kind);
        visit("tenure", self.lifetime);
    }
};

struct SpawnLedger {
    explicit SpawnLedger(Memory& memory) : sources(memory), arrivals(memory), extras(memory) {}

    /// In the order of `plan_sources`, and then those that the map has lost.
    Buffer<Source> sources;
    Buffer<Arrival> arrivals;
    Buffer<char> extras;  ///< Packed ArrivalExtras.

    /// By its number from 1. Null for 0.
    [[nodiscard]] const Source* find(std::uint32_t number) const {
        return number == 0 ? nullptr : &sources[number - 1];
    }

    static void list(auto& self, auto& visit) {
        visit("sources", self.sources);
        visit("arrivals", self.arrivals);
        visit("extras", self.extras);
    }
};

}  // namespace veld
