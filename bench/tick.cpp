// Times a whole tick beside DetourCrowd's, and weighs an animal. docs/performance.md explains the columns.
#include <ctime>
#include <map>
#include <stdexcept>

#include <benchmark/benchmark.h>

#include "detour_crowd.h"
#include "pasture.h"
#include "veld/saves.h"

namespace veld::bench {
namespace {

/// The two take turns of this many ticks, so that whatever else the machine does falls on both alike.
constexpr std::uint32_t ticks_per_turn = 30;
constexpr float moving_speed = 0.1F;

World warmed_up(std::uint32_t animals) {
    Result<World> world = World::create(pasture(animals), {.tick_rate = tick_rate});
    if (!world) throw std::runtime_error(describe(world.error()));
    for (std::uint32_t tick = 0; tick < warm_up_ticks; ++tick) world->step();
    return *std::move(world);
}

/// In the CPU time of this process, which has one thread.
template <class Work>
double seconds_of(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Runs a world in turns, and keeps the figures that show how hard it worked.
class Workload {
public:
    explicit Workload(std::uint32_t animals) : world_(warmed_up(animals)), start_(world_.counters()) {}

    double take_turn() {
        const double seconds = seconds_of([&] {
            for (std::uint32_t tick = 0; tick < ticks_per_turn; ++tick) world_.step();
        });
        for (const Animal& animal : world_.animals())
            moving_ += animal.speed > moving_speed ? ticks_per_turn : 0;
        steps_ += static_cast<double>(world_.animals().size()) * ticks_per_turn;
        seconds_ += seconds;
        return seconds;
    }

    [[nodiscard]] double nanoseconds() const { return 1e9 * seconds_ / steps_; }

    void report(benchmark::State& state) const {
        state.counters["veld_ns"] = nanoseconds();
        state.counters["moving"] = moving_ / steps_;
        state.counters["thinks_per_s"] =
            static_cast<double>(world_.counters().near_thinks - start_.near_thinks) / steps_ * tick_rate;
        state.counters["alive"] = steps_ / ticks_per_turn / static_cast<double>(state.iterations());
    }

private:
    World world_;
    Counters start_;
    double seconds_ = 0;
    double steps_ = 0;
    double moving_ = 0;
};

void tick_beside_detour(benchmark::State& state) {
    const auto animals = static_cast<std::uint32_t>(state.range(0));
    Workload veld(animals);
    DetourPasture detour(animals);
    const auto detour_turn = [&] {
        double seconds = 0;
        for (std::uint32_t tick = 0; tick < ticks_per_turn; ++tick) {
            detour.give_goals();
            seconds += seconds_of([&] { detour.step(); });
        }
        return seconds;
    };
    for (std::uint32_t tick = 0; tick < warm_up_ticks; tick += ticks_per_turn) detour_turn();

    double detour_seconds = 0;
    while (state.KeepRunning()) {
        state.SetIterationTime(veld.take_turn() / ticks_per_turn);
        detour_seconds += detour_turn();
    }
    const double detour_ns =
        1e9 * detour_seconds / static_cast<double>(state.iterations() * ticks_per_turn * animals);
    veld.report(state);
    state.counters["detour_ns"] = detour_ns;
    state.counters["detour_moving"] = detour.share_moving();
    state.counters["times_faster"] = detour_ns / veld.nanoseconds();
}

void tick_alone(benchmark::State& state) {
    Workload veld(static_cast<std::uint32_t>(state.range(0)));
    while (state.KeepRunning()) state.SetIterationTime(veld.take_turn() / ticks_per_turn);
    veld.report(state);
}

/// What rollback, hashing and saving cost, each in ticks of the same world.
void copies_in_ticks(benchmark::State& state) {
    constexpr int repeats = 10;
    const auto animals = static_cast<std::uint32_t>(state.range(0));
    World world = warmed_up(animals);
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
void memory_per_animal(benchmark::State& state) {
    const auto bytes = [&](int which) {
        return static_cast<double>(warmed_up(static_cast<std::uint32_t>(state.range(which))).memory_used());
    };
    while (state.KeepRunning()) {
        state.counters["bytes_per_animal"] =
            (bytes(1) - bytes(0)) / static_cast<double>(state.range(1) - state.range(0));
    }
}

BENCHMARK(tick_beside_detour)->Arg(10000)->Iterations(20)->UseManualTime()->Unit(benchmark::kMicrosecond);
BENCHMARK(tick_alone)
    ->Arg(1000)
    ->Arg(10000)
    ->Arg(100000)
    ->Iterations(20)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(copies_in_ticks)->Arg(10000)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(memory_per_animal)
    ->Args({1000, 10000})
    ->Args({10000, 20000})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace veld::bench

BENCHMARK_MAIN();
