// Measures how a stage's animals live, as an onlooker with a stopwatch would. docs/guides/life.md is the
// manual.
#pragma once

#include <map>

#include "scenario/ethogram/watchers.h"

namespace veld::scenario {

class Ethogram {
public:
    /// Call it after every tick. It looks once a second, and passes over the dormant.
    void observe(const Stage& stage);
    /// Before it observes another run, whose samples are pooled with those so far.
    void start_again();

    /// By the species' id.
    [[nodiscard]] const std::map<std::string, SpeciesRecord>& records() const { return records_; }

private:
    struct Watchers {
        std::uint16_t species = 0;
        DayWatcher day{};
        SpacingWatcher spacing{};
        FlightWatcher flights{};
        HuntWatcher hunts{};
    };

    struct Victim {
        double first_bitten = 0;
        double last_bitten = 0;
        bool frail = false;
    };

    void see_event(const Stage& stage, const Event& event);

    std::map<std::string, SpeciesRecord> records_;
    std::map<std::uint32_t, Watchers> groups_;
    std::map<std::uint64_t, Victim> bitten_;
    std::map<std::uint64_t, double> deaths_;
};

}  // namespace veld::scenario
