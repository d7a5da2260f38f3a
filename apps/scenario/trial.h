// One long run of a predator and its prey, boiled down to the figures that an ecosystem is judged by.
#pragma once

#include <string>
#include <vector>

#include "scenario/cycles.h"
#include "veld/map.h"

namespace veld::scenario {

struct TrialSettings {
    std::string prey = "zebra";
    std::string predator = "lion";
    std::uint64_t seed = 1;
    std::uint32_t tick_rate = 0;  ///< With 0 it is the map's, or else 30.
    double seconds = 0;           ///< With 0 it is the map's.
};

struct Trial {
    /// Animals and counts together, once a second. After a species has died out, both are 0.
    std::vector<double> prey;
    std::vector<double> predators;
    std::uint64_t sprints = 0;
    std::uint64_t kills = 0;
    double speed_gain = 0;  ///< Share by which the prey's mean inherited speed rose from first to last.

    [[nodiscard]] Cycles cycles() const { return measure_cycles(prey, predators); }
};

/// Runs a map's world alone, without its people or its script. It stops early if either species dies out.
[[nodiscard]] Result<Trial> run_trial(Map map, const TrialSettings& settings);

[[nodiscard]] Map without(Map map, const std::string& species);
/// The same numbers of animals, as counts in regions of this many metres.
[[nodiscard]] Map as_counts(Map map, float region_size);

struct NamedMap {
    std::string name;
    Map map;
};

/// Changes to `predator_prey_cycles` that the constants of the counts' rates were not fitted on.
[[nodiscard]] std::vector<NamedMap> held_out_variants(const Map& cycles);

[[nodiscard]] double mean_of(std::span<const double> values);

}  // namespace veld::scenario
