// What one animal costs in a dense crowd, against one in a thin crowd in the same place.
#include <string>

#include "timing.h"
#include "workload.h"

namespace veld::bench {
namespace {

Scene pond(std::int64_t fish) {
    return {.map = made(parse_map(R"({"size": [60, 60],
        "features": [{"kind": "water", "circle": [30, 30, 12], "depth": 3}],
        "animals": [{"species": "fish", "x": 30, "z": 30, "radius": 9, "count": )" +
                                      std::to_string(fish) + "}]}",
                                  "pond.json"))};
}

Scene fold(std::int64_t sheep) {
    return {.map = made(parse_map(R"({"size": [60, 60],
        "features": [{"kind": "wall", "line": [[13, 13], [47, 13], [47, 47], [13, 47], [13, 13]], "width": 0.3}],
        "animals": [{"species": "sheep", "x": 30, "z": 30, "radius": 15, "count": )" +
                                      std::to_string(sheep) + "}]}",
                                  "fold.json"))};
}

void crowding(benchmark::State& state, Scene (*scene_of)(std::int64_t)) {
    const Scene few = scene_of(state.range(0));
    const Scene many = scene_of(state.range(1));
    Workload thin(few);
    Workload dense(many);
    while (state.KeepRunning()) {
        thin.take_turn();
        state.SetIterationTime(dense.take_turn() / ticks_per_turn);
    }
    state.counters["thin_ns"] = thin.nanoseconds();
    state.counters["dense_ns"] = dense.nanoseconds();
    state.counters["times_the_cost"] = dense.nanoseconds() / thin.nanoseconds();
}

BENCHMARK_CAPTURE(crowding, pond, pond)
    ->Args({100, 1000})
    ->Args({100, 4000})
    ->Iterations(20)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(crowding, fold, fold)
    ->Args({100, 1000})
    ->Iterations(20)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace veld::bench
