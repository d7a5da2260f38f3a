// What one animal costs in a dense crowd, against one in a thin crowd in the same place.
#include "timing.h"
#include "workload.h"

namespace veld::bench {
namespace {

void crowding(benchmark::State& state, Scene (*scene_of)(std::uint32_t)) {
    const Scene few = scene_of(static_cast<std::uint32_t>(state.range(0)));
    const Scene many = scene_of(static_cast<std::uint32_t>(state.range(1)));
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
