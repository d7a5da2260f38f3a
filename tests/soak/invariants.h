// What must hold after every tick of any world. The fourth, that a reloaded world has the same hash, needs a
// second world and is in soak.h.
#pragma once

#include <map>
#include <set>

#include "scenario/audit.h"

namespace veld::test {

enum class Invariant : std::uint8_t { finite, element, speed, turn, stall, ledger, reload };

struct Breach {
    Invariant invariant{};
    std::string what;
};

/// All that the host can read of a world at one moment.
struct CreatureSample {
    explicit CreatureSample(const World& world);

    std::vector<Animal> animals;
    std::vector<Event> events;
    std::vector<MoveProposal> proposals;
    std::vector<Carcass> carcasses;
    Counters counters;
    double time = 0;
};

/// What the host knows from its own calls.
struct HostBooks {
    std::set<std::uint64_t> unloaded;  ///< Ids.
    std::set<std::uint64_t> sent;      ///< Ordered somewhere, fearlessly, and yet to answer.
};

class Invariants {
public:
    /// `before` is from after the host's calls, so only the tick lies between the two.
    std::optional<Breach> check(const Map& map, const World& world, const HostBooks& books,
                                const CreatureSample& before, const CreatureSample& after);

    /// For an animal that a patch has dropped, which no event tells of.
    void write_off(std::uint64_t id) { living_.erase(id); }

private:
    std::optional<Breach> check_element(const Map& map, const World& world, const Animal& animal);
    std::optional<Breach> check_progress(const HostBooks& books, const Animal& animal, double time);
    std::optional<Breach> check_ledger(const Map& map, const World& world, const HostBooks& books,
                                       const CreatureSample& after);

    scenario::StallTimer travels_;
    scenario::StallTimer errands_;
    std::set<std::uint64_t> ever_;            ///< Ids that events have brought in.
    std::set<std::uint64_t> living_;          ///< And have not taken out.
    std::map<std::uint64_t, Vec3> stranded_;  ///< Where the map had no place at all for them.
};

}  // namespace veld::test
