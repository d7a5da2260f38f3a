// Telling a cycle of predator and prey from noise.
#pragma once

#include <cstdint>
#include <span>

namespace veld::scenario {

struct Cycles {
    std::uint32_t prey_peaks = 0;  ///< Each a rise and a fall of 1.5 times.
    std::uint32_t predator_peaks = 0;
    double dip = 0;      ///< Of the prey's autocorrelation.
    double rebound = 0;  ///< Its next top, whose offset is the period.
    double period = 0;   ///< In samples; 0 if there is none.
    double correlation = 0;
    double lag = 0;  ///< Of the predators behind the prey, as a share of the period from -0.5 to 0.5.

    [[nodiscard]] bool holds(std::uint32_t least_peaks) const {
        return prey_peaks >= least_peaks && predator_peaks >= least_peaks && dip <= -0.4 && rebound >= 0.25 &&
               correlation >= 0.6 && lag >= 0.05 && lag <= 0.35;
    }
};

/// Both are populations at the same even intervals. It works on the logarithms of at most 360 bins.
[[nodiscard]] Cycles measure_cycles(std::span<const double> prey, std::span<const double> predators);

}  // namespace veld::scenario
