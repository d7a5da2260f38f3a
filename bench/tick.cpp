// Times whole ticks, and weighs an animal. docs/internals/performance.md explains the columns.
#include <cmath>
#include <map>

#include "detour_crowd.h"
#include "scenario/thread_pool.h"
#include "timing.h"
#include "veld/saves.h"
#include "workload.h"

namespace veld::bench {
namespace {

using SceneOf = Scene (*)(std::uint32_t animals);

Scene scene_for(const benchmark::State& state, SceneOf scene_of, int argument = 0) {
    return scene_of(static_cast<std::uint32_t>(state.range(argument)));
}

/// Veld takes `turns` for each of Detour's.
void race(benchmark::State& state, const Scene& scene, std::int64_t turns) {
    Workload veld(scene);
    Yardstick detour;
    while (state.KeepRunning()) {
        double seconds = 0;
        for (std::int64_t turn = 0; turn < turns; ++turn) seconds += veld.take_turn();
        state.SetIterationTime(seconds / static_cast<double>(turns * ticks_per_turn));
        detour.take_turn();
    }
    veld.report(state);
    detour.report(state, veld.nanoseconds());
    state.counters["tick_in_agent_steps"] = veld.tick_nanoseconds() / detour.nanoseconds();
}

void beside_detour(benchmark::State& state, SceneOf scene_of, std::int64_t turns = 1) {
    race(state, scene_for(state, scene_of), turns);
}

/// For as long as the map's own run lasts.
void shipped_beside_detour(benchmark::State& state, const char* name) {
    const Scene scene = shipped_map(name);
    const double ticks = scene.map.staging.seconds.value_or(0) * scene.ticks_a_second();
    race(state, scene, std::llround(ticks / ticks_per_turn) / state.max_iterations);
}

/// The two take turns, and the figures are the second's.
void compare(benchmark::State& state, Workload& first, Workload& second) {
    while (state.KeepRunning()) {
        first.take_turn();
        state.SetIterationTime(second.take_turn() / ticks_per_turn);
    }
    second.report(state);
}

void growth(benchmark::State& state) {
    const Scene few = scene_for(state, pasture, 0);
    const Scene many = scene_for(state, pasture, 1);
    Workload small(few);
    Workload large(many);
    compare(state, small, large);
    state.counters["times_the_cost"] = large.nanoseconds() / small.nanoseconds();
}

void two_threads(benchmark::State& state) {
    const Scene scene = scene_for(state, pasture);
    scenario::ThreadPool pool(2);
    Workload one(scene);
    Workload two(scene, pool.runner());
    compare(state, one, two);
    state.counters["times_faster"] = one.nanoseconds() / two.nanoseconds();
}

void sleepers(benchmark::State& state) {
    const Scene part = scene_for(state, awake_part);
    const Scene whole = scene_for(state, mostly_asleep);
    Workload alone(part);
    Workload among(whole);
    compare(state, alone, among);
    state.counters["times_the_cost"] = among.tick_nanoseconds() / alone.tick_nanoseconds();
}

/// Each run is in a new world, so that none profits from the ground that another has rasterised.
void steadiness(benchmark::State& state, SceneOf scene_of) {
    constexpr std::uint32_t timed_ticks = 10 * tick_rate;
    const Scene scene = scene_for(state, scene_of);
    const auto run = [&] {
        Workload veld(scene, {}, static_cast<std::uint32_t>(state.range(1)) * tick_rate);
        std::vector<double> ticks(timed_ticks);
        for (double& seconds : ticks) seconds = veld.tick();
        return ticks;
    };
    while (state.KeepRunning()) state.SetIterationTime(report_spread(state, least_of_five(run)));
}

/// What rollback, hashing and saving cost, each in ticks of the same world.
void copies_in_ticks(benchmark::State& state) {
    constexpr int repeats = 10;
    const Scene scene = scene_for(state, pasture);
    Workload veld(scene);
    World& world = veld.world();
    Snapshot snapshot;
    world.take_snapshot(snapshot);
    double ticking = 0;
    std::map<std::string, double> costs;
    while (state.KeepRunning()) {
        for (int repeat = 0; repeat < repeats; ++repeat) {
            costs["snapshot"] += seconds_of([&] { world.take_snapshot(snapshot); });
            ticking += seconds_of([&] { world.step(); });
            costs["restore"] += seconds_of([&] { world.restore(snapshot); });
            costs["hash"] += seconds_of([&] { benchmark::DoNotOptimize(world.hash()); });
            world.step();
        }
        costs["save"] += repeats * seconds_of([&] { benchmark::DoNotOptimize(save_game(world)); });
    }
    for (const auto& [name, seconds] : costs) state.counters[name] = seconds / ticking;
}

/// All that a world holds from its allocator, for each animal that a larger scene has over a smaller one.
void memory_per_animal(benchmark::State& state, SceneOf scene_of) {
    const auto bytes = [&](int argument) {
        const Scene scene = scene_for(state, scene_of, argument);
        return static_cast<double>(Workload(scene, {}, 10 * tick_rate).world().memory_used());
    };
    while (state.KeepRunning()) {
        state.counters["bytes_per_animal"] =
            (bytes(1) - bytes(0)) / static_cast<double>(state.range(1) - state.range(0));
    }
}

void in_turns(benchmark::internal::Benchmark* timed) {
    timed->Iterations(20)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

void once(benchmark::internal::Benchmark* timed) {
    timed->Iterations(1)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(beside_detour, pasture, pasture)->Arg(10000)->Apply(in_turns);
BENCHMARK_CAPTURE(beside_detour, rocks, rocky_pasture)->Arg(10000)->Apply(in_turns);
BENCHMARK_CAPTURE(beside_detour, stampede, stampede)->Arg(10000)->Apply(in_turns);
BENCHMARK_CAPTURE(beside_detour, battlefield, battlefield)->Arg(300)->Apply(in_turns);
BENCHMARK_CAPTURE(beside_detour, hills, wooded_hills, 30)->Arg(10000)->Apply(in_turns);
BENCHMARK_CAPTURE(beside_detour, pond, pond, 3)->Arg(1000)->Apply(in_turns);
BENCHMARK_CAPTURE(shipped_beside_detour, savanna, "savanna")->Apply(in_turns);
BENCHMARK_CAPTURE(shipped_beside_detour, continent, "continent")->Apply(in_turns);
BENCHMARK_CAPTURE(shipped_beside_detour, cycles, "predator_prey_cycles")->Apply(in_turns);
BENCHMARK(growth)->Args({1000, 100000})->Apply(in_turns);
BENCHMARK(two_threads)->Arg(100000)->Apply(in_turns);
BENCHMARK(sleepers)->Arg(1000000)->Apply(in_turns);
// The second argument is the seconds before the timing starts.
BENCHMARK_CAPTURE(steadiness, pasture, pasture)
    ->Args({10000, 30})
    ->Args({100000, 5})
    ->Apply(once)
    ->UseManualTime();
BENCHMARK_CAPTURE(steadiness, hills, wooded_hills)->Args({10000, 30})->Apply(once)->UseManualTime();
BENCHMARK_CAPTURE(steadiness, pond, pond)->Args({1000, 30})->Apply(once)->UseManualTime();
BENCHMARK_CAPTURE(steadiness, rocks, rocky_pasture)->Args({10000, 30})->Apply(once)->UseManualTime();
BENCHMARK_CAPTURE(steadiness, stampede, stampede)->Args({10000, 30})->Apply(once)->UseManualTime();
BENCHMARK_CAPTURE(steadiness, battlefield, battlefield)->Args({300, 30})->Apply(once)->UseManualTime();
BENCHMARK_CAPTURE(steadiness, sleepers, mostly_asleep)->Args({1000000, 5})->Apply(once)->UseManualTime();
BENCHMARK(copies_in_ticks)->Arg(100000)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(memory_per_animal, pasture, pasture)
    ->Args({1000, 10000})
    ->Args({10000, 20000})
    ->Apply(once);
BENCHMARK_CAPTURE(memory_per_animal, rocks, rocky_pasture)->Args({1000, 10000})->Apply(once);
BENCHMARK_CAPTURE(memory_per_animal, rocks_on_the_same_ground, rocky_paddock)
    ->Args({1000, 10000})
    ->Apply(once);
BENCHMARK_CAPTURE(memory_per_animal, sleepers, mostly_asleep)->Args({100000, 1000000})->Apply(once);

}  // namespace
}  // namespace veld::bench

BENCHMARK_MAIN();
