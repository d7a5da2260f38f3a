// Peaks, autocorrelation and cross-correlation.
#include "scenario/cycles.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace veld::scenario {
namespace {

constexpr std::size_t most_bins = 360;

/// Less their mean.
std::vector<double> binned_logarithms(std::span<const double> series, std::size_t width) {
    std::vector<double> bins;
    for (; series.size() >= width; series = series.subspan(width)) {
        const std::span<const double> bin = series.first(width);
        bins.push_back(std::log(
            std::max(1.0, std::accumulate(bin.begin(), bin.end(), 0.0) / static_cast<double>(width))));
    }
    const double mean = std::accumulate(bins.begin(), bins.end(), 0.0) /
                        static_cast<double>(std::max<std::size_t>(1, bins.size()));
    for (double& bin : bins) bin -= mean;
    return bins;
}

std::uint32_t count_peaks(const std::vector<double>& logs) {
    const double swing = std::log(1.5);
    std::uint32_t peaks = 0;
    bool rising = false;
    double extreme = logs.empty() ? 0 : logs.front();
    for (const double value : logs) {
        extreme = rising ? std::max(extreme, value) : std::min(extreme, value);
        if (std::abs(value - extreme) < swing) continue;
        peaks += rising ? 1 : 0;
        rising = !rising;
        extreme = value;
    }
    return peaks;
}

/// Of `late` with `early` as it was `lag` bins before.
double correlation(const std::vector<double>& early, const std::vector<double>& late, std::size_t lag) {
    const auto product = [](std::span<const double> a, std::span<const double> b) {
        return std::inner_product(b.begin(), b.end(), a.begin(), 0.0);
    };
    const double scale = std::sqrt(product(early, early) * product(late, late));
    return scale > 0 ? product(early, std::span(late).subspan(lag)) / scale : 0;
}

}  // namespace

Cycles measure_cycles(std::span<const double> prey, std::span<const double> predators) {
    const std::size_t width = std::max<std::size_t>(1, prey.size() / most_bins);
    const std::vector<double> hunted = binned_logarithms(prey, width);
    const std::vector<double> hunters = binned_logarithms(predators, width);
    Cycles cycles{count_peaks(hunted), count_peaks(hunters)};

    std::size_t period = 0;
    for (std::size_t lag = 1; lag < 2 * hunted.size() / 3; ++lag) {
        const double likeness = correlation(hunted, hunted, lag);
        if (period > 0 && likeness < 0) break;
        if (period == 0) cycles.dip = std::min(cycles.dip, likeness);
        if (cycles.dip >= 0 || likeness <= cycles.rebound) continue;
        cycles.rebound = likeness;
        period = lag;
    }
    cycles.period = static_cast<double>(period * width);
    for (std::size_t lag = 0; 2 * lag < period; ++lag) {
        for (const double sign : {1.0, -1.0}) {
            const double likeness =
                sign > 0 ? correlation(hunted, hunters, lag) : correlation(hunters, hunted, lag);
            if (likeness <= cycles.correlation) continue;
            cycles.correlation = likeness;
            cycles.lag = sign * static_cast<double>(lag) / static_cast<double>(period);
        }
    }
    return cycles;
}

}  // namespace veld::scenario
