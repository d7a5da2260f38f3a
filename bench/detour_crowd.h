// The yardstick: DetourCrowd, walking groups of 8 about a square at the pasture's density.
#pragma once

#include <memory>
#include <random>
#include <vector>

#include <DetourCrowd.h>
#include <benchmark/benchmark.h>

#include "veld/vector.h"

namespace veld::bench {

/// Separation is on and obstacle avoidance is off.
class DetourPasture {
public:
    explicit DetourPasture(std::uint32_t agents);

    /// Gives a new goal to each group that is due one. It is not timed, which favours Detour.
    void give_goals();
    void step();
    [[nodiscard]] double share_moving() const;

private:
    [[nodiscard]] dtPolyRef locate(Vec2 at, float* found) const;

    double side_;
    std::vector<Vec2> homes_;
    std::uint32_t ticks_ = 0;
    std::mt19937 random_;
    std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)> mesh_{dtAllocNavMesh(), dtFreeNavMesh};
    std::unique_ptr<dtCrowd, decltype(&dtFreeCrowd)> crowd_{dtAllocCrowd(), dtFreeCrowd};
};

/// Takes turns of one crowd of 10,000, which all the benchmarks share so that it is warmed up only once.
class Yardstick {
public:
    Yardstick();

    void take_turn();
    /// For each agent in each step.
    [[nodiscard]] double nanoseconds() const { return 1e9 * seconds_ / steps_; }
    void report(benchmark::State& state, double veld_nanoseconds) const;

private:
    DetourPasture* crowd_;
    double seconds_ = 0;
    double steps_ = 0;
};

}  // namespace veld::bench
