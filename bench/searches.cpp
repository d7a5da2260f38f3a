// Five hundred animals are all sent at once to one spot that none can reach.
#include <algorithm>
#include <ctime>
#include <stdexcept>

#include <benchmark/benchmark.h>

#include "veld/world.h"

namespace veld::bench {
namespace {

constexpr std::string_view sealed_yard = R"({"size": [200, 200],
    "features": [{"kind": "wall", "line": [[140, 90], [160, 90], [160, 110], [140, 110], [140, 90]], "width": 0.3}],
    "species": {"sheep": {"brain": [{"do": "follow_path", "points": [[150, 100]]}]}},
    "animals": [{"species": "sheep", "x": 100, "z": 100, "count": 500, "radius": 35}]})";

/// The argument is how many seconds are timed, from the moment that they all want it.
void want_a_sealed_spot(benchmark::State& state) {
    const Result<Map> map = parse_map(sealed_yard, "yard.json");
    Result<World> world = map ? World::create(*map) : map.error();
    if (!world) throw std::runtime_error(describe(world.error()));
    std::vector<double> ticks;
    while (state.KeepRunning()) {
        while (world->time() < static_cast<double>(state.range(0))) {
            const std::clock_t start = std::clock();
            world->step();
            ticks.push_back(1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
    }
    std::ranges::sort(ticks);
    state.counters["searches"] = static_cast<double>(world->counters().path_searches);
    state.counters["median_us"] = ticks[ticks.size() / 2];
    state.counters["p99_in_medians"] = ticks[ticks.size() * 99 / 100] / ticks[ticks.size() / 2];
}

BENCHMARK(want_a_sealed_spot)->Arg(10)->Arg(30)->Arg(120)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace veld::bench
