// What a map asks of a population after the start: waves, roaming groups and caps.
#pragma once

#include "world/store/group.h"
#include "world/store/species_table.h"

namespace veld {

/// All that a new group needs.
struct GroupSpec {
    std::uint16_t species = 0;
    Traits traits{};
    std::uint32_t size = 0;
    float respawn_delay = -1;  ///< Negative for never.
    Vec3 home{};
    float radius = 0;  ///< Metres from home within which the members appear.
    Run circuit{};
    GroupLifetime lifetime = GroupLifetime::settled;
    std::uint32_t tags = 0;  ///< As `Group` has them.
};

struct PendingWave {
    std::uint64_t at = 0;      ///< The world's age, in ticks.
    std::uint32_t source = 0;  ///< In the spawn ledger, from 1.
    std::uint32_t label = 0;   ///< In the world's texts.
    GroupSpec pack;
    Vec2 den;
    float radius = 0;
    std::optional<float> hour;  ///< At which it comes, once `at` has passed.
    bool repeats = false;
    std::optional<Vec2> toward;
    float stay = 0;
};

enum class RaidPhase : std::uint8_t { outward, raiding, homeward };

/// A wave that is away from its den.
struct Raid {
    Vec3 den;
    Vec2 toward;
    std::uint64_t ends_at = 0;  ///< The world's age at which this phase is over, at the latest.
    std::uint32_t group = 0;
    float stay = 0;  ///< Seconds.
    RaidPhase phase = RaidPhase::outward;

    static void list(auto& self, auto& visit) {
        visit("den", self.den);
        visit("toward", self.toward);
        visit("ends_at", self.ends_at);
        visit("group", self.group);
        visit("stay", self.stay);
        visit("phase", self.phase);
    }
};

/// A population's `Roaming`, made ready to run.
struct Roamer {
    std::uint16_t species = 0;
    Traits traits;
    Stocking stocking;
    TagNames around{};
    Interval light;
    std::uint32_t most = 0;
    float interval = 0;
    Interval distance;
    float leave = 0;
    float open_range = 0;
    float notice = 0;
};

struct Cap {
    std::uint16_t species = 0;
    std::uint32_t most = 0;
};

template <>
struct Reflect<SpawnProposal> {
    static void list(auto& self, auto& visit) {
        visit("number", self.number);
        visit("species", self.species);
        visit("count", self.count);
        visit("position", self.position);
        visit("due", self.due);
    }
};

template <>
struct Reflect<Exclusion> {
    static void list(auto& self, auto& visit) {
        visit("low", self.low);
        visit("high", self.high);
    }
};

}  // namespace veld
