// A check watches a run for one expectation.
#pragma once

#include <memory>
#include <string>

#include "scenario/stage.h"

namespace veld::scenario {

enum class Outcome : std::uint8_t { passed, failed, reported };

struct Finding {
    Outcome outcome = Outcome::failed;
    std::string detail;  ///< What was measured.
};

class Check {
public:
    Check(const Stage& stage, const Expectation& expectation)
        : expectation_(expectation),
          species_(expectation.species.empty()
                       ? std::nullopt
                       : std::optional(species_index(stage.map(), expectation.species))) {}
    Check(const Check&) = delete;
    Check& operator=(const Check&) = delete;
    virtual ~Check() = default;

    /// Called after every tick.
    virtual void observe(const Stage& stage) = 0;
    [[nodiscard]] virtual Finding finding() const = 0;

protected:
    [[nodiscard]] const Expectation& expectation() const { return expectation_; }
    [[nodiscard]] bool concerns(std::uint16_t species) const { return species_.value_or(species) == species; }

    /// Passes if `found` is at least the expectation's count, which is 1 unless it says.
    [[nodiscard]] Finding at_least(std::size_t found, const std::string& what) const {
        const std::uint32_t wanted = expectation_.count.value_or(1);
        return {found >= wanted ? Outcome::passed : Outcome::failed,
                std::to_string(found) + " " + what + " (expected at least " + std::to_string(wanted) + ")"};
    }

private:
    Expectation expectation_;
    std::optional<std::uint16_t> species_;
};

// herd_checks.cpp
std::unique_ptr<Check> watch_grazing(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_flight(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_population(const Stage& stage, const Expectation& expectation);
// life_checks.cpp
std::unique_ptr<Check> watch_behaviour(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_events(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_group(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_heights(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_cycles(const Stage& stage, const Expectation& expectation);
// clip_check.cpp
std::unique_ptr<Check> watch_clip(const Stage& stage, const Expectation& expectation);
// fight_checks.cpp
std::unique_ptr<Check> watch_hunt(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_casualties(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_injuries(const Stage& stage, const Expectation& expectation);
// bird_checks.cpp
std::unique_ptr<Check> watch_scatter(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_flyovers(const Stage& stage, const Expectation& expectation);
// critter_checks.cpp
std::unique_ptr<Check> watch_critters(const Stage& stage, const Expectation& expectation);
// murmuration_checks.cpp
std::unique_ptr<Check> watch_cohesion(const Stage& stage, const Expectation& expectation);
std::unique_ptr<Check> watch_splits(const Stage& stage, const Expectation& expectation);

}  // namespace veld::scenario
