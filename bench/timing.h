// What the benchmarks share: clocks, and the spread of a run's ticks.
#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <stdexcept>
#include <vector>

#include <benchmark/benchmark.h>

#include "veld/result.h"

namespace veld::bench {

template <class T>
T made(Result<T> result) {
    if (!result) throw std::runtime_error(describe(result.error()));
    return *std::move(result);
}

/// In the CPU time of this process.
template <class Work>
double seconds_of(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// By the wall clock, which is finer, and which does not add up the time of several threads.
template <class Work>
double wall_seconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Reports the median and the 99th percentile of some ticks' seconds, and returns the median.
inline double report_spread(benchmark::State& state, std::vector<double> ticks) {
    std::ranges::sort(ticks);
    const double median = ticks[ticks.size() / 2];
    state.counters["median_us"] = 1e6 * median;
    state.counters["p99_in_medians"] = ticks[ticks.size() * 99 / 100] / median;
    return median;
}

/// Each tick's least time over five identical runs, which leaves out what else the machine was doing.
template <class Run>
std::vector<double> least_of_five(const Run& run) {
    std::vector<double> least = run();
    for (int again = 0; again < 4; ++again)
        std::ranges::transform(least, run(), least.begin(),
                               [](double a, double b) { return std::min(a, b); });
    return least;
}

}  // namespace veld::bench
