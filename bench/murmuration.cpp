// Times a frame of a murmuration beside a tick of DetourCrowd. docs/ambience.md has the figures.
#include <ctime>
#include <stdexcept>

#include <benchmark/benchmark.h>

#include "detour_crowd.h"
#include "pasture.h"
#include "veld/ambience.h"

namespace veld::bench {
namespace {

/// The two take turns of this many frames, so that whatever else the machine does falls on both alike.
constexpr std::uint32_t frames_per_turn = 30;
constexpr Vec2 roost{200, 200};

template <class T>
T made(Result<T> result) {
    if (!result) throw std::runtime_error(describe(result.error()));
    return *std::move(result);
}

/// All of `Ambience::advance` is timed: neighbours, steering, the ground and the records for a renderer.
class Roost {
public:
    explicit Roost(std::uint32_t birds) : Roost(sky_with(birds)) {}

    /// In seconds of CPU time.
    double take_turn() {
        const std::clock_t start = std::clock();
        for (std::uint32_t frame = 0; frame < frames_per_turn; ++frame)
            ambience_.advance(world_, 1.0 / tick_rate, roost);
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }

private:
    explicit Roost(const Map& map)
        : world_(made(World::create(map))), ambience_(made(Ambience::create(map, world_))) {
        for (std::uint32_t frame = 0; frame < warm_up_ticks; frame += frames_per_turn) take_turn();
    }

    static Map sky_with(std::uint32_t birds) {
        Map map;
        map.terrain.size = {2 * roost.x, 2 * roost.z};
        map.animals.push_back(PlacedGroup::of(*map.find_species("starling"), roost, birds));
        return map;
    }

    World world_;
    Ambience ambience_;
};

double nanoseconds_each(const benchmark::State& state, double seconds) {
    return 1e9 * seconds / static_cast<double>(state.iterations() * frames_per_turn * state.range(0));
}

void starlings_beside_detour(benchmark::State& state) {
    const auto birds = static_cast<std::uint32_t>(state.range(0));
    Roost starlings(birds);
    DetourPasture detour(birds);
    const auto detour_turn = [&] {
        std::clock_t spent = 0;
        for (std::uint32_t frame = 0; frame < frames_per_turn; ++frame) {
            detour.give_goals();
            const std::clock_t start = std::clock();
            detour.step();
            spent += std::clock() - start;
        }
        return static_cast<double>(spent) / CLOCKS_PER_SEC;
    };
    for (std::uint32_t frame = 0; frame < warm_up_ticks; frame += frames_per_turn) detour_turn();

    double seconds = 0;
    double detour_seconds = 0;
    while (state.KeepRunning()) {
        const double turn = starlings.take_turn();
        state.SetIterationTime(turn / frames_per_turn);
        seconds += turn;
        detour_seconds += detour_turn();
    }
    state.counters["veld_ns"] = nanoseconds_each(state, seconds);
    state.counters["detour_ns"] = nanoseconds_each(state, detour_seconds);
    state.counters["times_faster"] = detour_seconds / seconds;
}

void starlings_alone(benchmark::State& state) {
    Roost starlings(static_cast<std::uint32_t>(state.range(0)));
    double seconds = 0;
    while (state.KeepRunning()) {
        const double turn = starlings.take_turn();
        state.SetIterationTime(turn / frames_per_turn);
        seconds += turn;
    }
    state.counters["veld_ns"] = nanoseconds_each(state, seconds);
}

BENCHMARK(starlings_beside_detour)
    ->Arg(10000)
    ->Iterations(10)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(starlings_alone)
    ->Arg(1000)
    ->Arg(10000)
    ->Arg(100000)
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace veld::bench
