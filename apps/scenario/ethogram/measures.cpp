// From samples to figures.
#include "scenario/ethogram/measures.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "veld/brains.h"

namespace veld::scenario {
namespace {

std::uint64_t total_of(const auto& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

/// Nothing unless it has been seen at every hour.
std::optional<double> travel_peak_of(const SpeciesRecord& record) {
    std::vector<double> shares(record.by_hour.size());
    for (std::size_t hour = 0; hour < shares.size(); ++hour) {
        for (std::size_t later = 0; later < 3; ++later) {
            const auto& seconds = record.by_hour[(hour + later) % shares.size()];
            if (total_of(seconds) == 0) return std::nullopt;
            shares[hour] += static_cast<double>(seconds[static_cast<std::size_t>(AnimalActivity::travel)]) /
                            static_cast<double>(total_of(seconds));
        }
    }
    const auto [least, most] = std::ranges::minmax(shares);
    return least > 0 ? std::optional(most / least) : std::nullopt;
}

std::optional<double> one_speed_of(const SpeciesRecord& record) {
    constexpr std::ptrdiff_t width = 10;
    if (total_of(record.by_speed) == 0) return std::nullopt;
    std::uint64_t most = 0;
    for (std::size_t first = 0; first + width <= record.by_speed.size(); ++first)
        most = std::max(most, total_of(std::span(record.by_speed).subspan(first, width)));
    return static_cast<double>(most) / static_cast<double>(total_of(record.by_speed));
}

}  // namespace

void Samples::add(double value) {
    constexpr std::size_t most_kept = 8192;
    sum_ += value;
    squares_ += value * value;
    most_ = std::max(most_, value);
    if (count_++ % stride_ != 0) return;
    kept_.push_back(static_cast<float>(value));
    if (kept_.size() < most_kept) return;
    for (std::size_t at = 0; at < most_kept / 2; ++at) kept_[at] = kept_[2 * at];
    kept_.resize(most_kept / 2);
    stride_ *= 2;
}

std::optional<double> Samples::value(Statistic statistic) const {
    if (count_ == 0) return std::nullopt;
    const double mean = sum_ / static_cast<double>(count_);
    if (statistic == Statistic::most) return most_;
    if (statistic == Statistic::variation) {
        if (count_ < 2 || mean <= 0) return std::nullopt;
        return std::sqrt(std::max(squares_ / static_cast<double>(count_) - mean * mean, 0.0)) / mean;
    }
    if (statistic != Statistic::median) return mean;
    std::vector<float> sorted = kept_;
    std::ranges::sort(sorted);
    return (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;
}

std::uint64_t SpeciesRecord::count(Measure measure) const {
    if (measure == Measure::one_speed) return total_of(by_speed);
    return samples[static_cast<std::size_t>(measure == Measure::travel_peak ? Measure::travel : measure)]
        .count();
}

std::optional<double> SpeciesRecord::value(Measure measure) const {
    if (measure == Measure::travel_peak) return travel_peak_of(*this);
    if (measure == Measure::one_speed) return one_speed_of(*this);
    const auto place = static_cast<std::size_t>(measure);
    return samples[place].value(measures[place].statistic);
}

}  // namespace veld::scenario
