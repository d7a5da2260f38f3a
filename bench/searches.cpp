// Five hundred animals are all sent at once to one spot that none can reach.
#include "timing.h"
#include "veld/world.h"

namespace veld::bench {
namespace {

constexpr std::string_view sealed_yard = R"({"size": [200, 200],
    "features": [{"kind": "wall", "line": [[140, 90], [160, 90], [160, 110], [140, 110], [140, 90]], "width": 0.3}],
    "species": {"sheep": {"brain": [{"do": "follow_path", "points": [[150, 100]]}]}},
    "animals": [{"species": "sheep", "x": 100, "z": 100, "count": 500, "radius": 35}]})";

/// The argument is how many seconds are timed, from the moment that they all want it.
void want_a_sealed_spot(benchmark::State& state) {
    const Map map = made(parse_map(sealed_yard, "yard.json"));
    const auto run = [&] {
        World world = made(World::create(map));
        std::vector<double> ticks;
        while (world.time() < static_cast<double>(state.range(0)))
            ticks.push_back(wall_seconds_of([&] { world.step(); }));
        state.counters["searches"] = static_cast<double>(world.counters().path_searches);
        return ticks;
    };
    while (state.KeepRunning()) report_spread(state, least_of_five(run));
}

BENCHMARK(want_a_sealed_spot)->Arg(10)->Arg(30)->Arg(120)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace veld::bench
