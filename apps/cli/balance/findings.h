// What a finished sweep shows, and the files that tell of it.
#pragma once

#include <array>
#include <ostream>
#include <span>

#include "cli/balance/sweep.h"

namespace veld::cli::sweep {

/// The least, the 10th percentile, the median, the 90th percentile and the most.
using Spread = std::array<double, 5>;

/// One species over some runs. In a run where it never had a member, its population is 0 and it is not
/// extinct.
struct SurvivalStats {
    std::size_t runs = 0;
    std::size_t appearances = 0;  ///< The runs in which it ever had a member.
    std::size_t extinctions = 0;
    std::optional<double> extinct_at{};  ///< The median, over the runs in which it died out.
    Spread mean{};                       ///< Of each run's mean population.
    Spread end{};
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    std::uint64_t hunts = 0;
    std::uint64_t kills = 0;

    /// Such as `1 of 3`, counting only the runs in which it appeared, and saying so if those are not all.
    [[nodiscard]] std::string extinctions_text() const;
    /// Kills for each hunt. Nothing if it never hunted.
    [[nodiscard]] std::optional<double> success() const;
};

class Findings {
public:
    /// With an outcome for every run.
    Findings(const Sweep& sweep, std::span<const Outcome> outcomes);

    [[nodiscard]] const Sweep& sweep() const { return *sweep_; }
    [[nodiscard]] std::span<const Outcome> outcomes() const { return outcomes_; }
    /// Those that had a member in any run.
    [[nodiscard]] const std::vector<std::uint16_t>& species() const { return species_; }

    /// The colour of one of those in the page's charts.
    [[nodiscard]] std::uint32_t ink(std::uint16_t species) const;

    /// How many of a point's runs ended with every one of `species()` alive.
    [[nodiscard]] std::size_t runs_with_all_alive(std::size_t point) const;
    /// The points at which all of the runs did.
    [[nodiscard]] std::vector<std::size_t> points_with_all_alive() const;
    /// Over every seed of those points.
    [[nodiscard]] SurvivalStats prospects(std::uint16_t species, std::span<const std::size_t> points) const;
    [[nodiscard]] SurvivalStats prospects(std::uint16_t species, std::size_t point) const;
    [[nodiscard]] SurvivalStats overall(std::uint16_t species) const;
    /// The population over the seeds, at each of `spans + 1` times.
    [[nodiscard]] std::vector<Spread> band(std::uint16_t species, std::size_t point) const;
    /// The points at which an axis has one of its values.
    [[nodiscard]] std::vector<std::size_t> points_with(std::size_t axis, std::size_t choice) const;
    /// Whether it has several values, and none of them changed any figure of any run.
    [[nodiscard]] bool is_idle(std::size_t axis) const;

private:
    [[nodiscard]] const SpeciesOutcome& fortune(std::size_t run, std::uint16_t species) const;

    const Sweep* sweep_;
    std::span<const Outcome> outcomes_;
    std::vector<std::uint16_t> species_;
    std::vector<std::uint32_t> inks_;  ///< For each of `species_`.
    SpeciesOutcome absent_{.series = std::vector<std::uint64_t>(spans + 1)};
};

void write_runs_csv(std::ostream& out, const Findings& findings);
void write_points_csv(std::ostream& out, const Findings& findings);
void write_bands_csv(std::ostream& out, const Findings& findings);
void write_page(std::ostream& out, const Findings& findings);

}  // namespace veld::cli::sweep
