// Times the frames of a murmuration. All of `Ambience::advance` counts: neighbours, steering, the ground and
// the records for a renderer.
#include "detour_crowd.h"
#include "scenes.h"
#include "timing.h"
#include "veld/ambience.h"

namespace veld::bench {
namespace {

constexpr Vec2 roost{200, 200};

class Roost {
public:
    explicit Roost(const benchmark::State& state)
        : Roost(sky_with(static_cast<std::uint32_t>(state.range(0)))) {}

    void frame() { ambience_.advance(world_, 1.0 / tick_rate, roost); }

    /// In seconds of CPU time.
    double take_turn() {
        return seconds_of([&] {
            for (std::uint32_t done = 0; done < ticks_per_turn; ++done) frame();
        });
    }

private:
    explicit Roost(const Map& map)
        : world_(made(World::create(map))), ambience_(made(Ambience::create(map, world_))) {
        for (std::uint32_t done = 0; done < warm_up_ticks; ++done) frame();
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

void starlings_beside_detour(benchmark::State& state) {
    Roost starlings(state);
    Yardstick detour;
    double seconds = 0;
    while (state.KeepRunning()) {
        const double turn = starlings.take_turn();
        state.SetIterationTime(turn / ticks_per_turn);
        seconds += turn;
        detour.take_turn();
    }
    const double nanoseconds =
        1e9 * seconds / static_cast<double>(state.iterations() * ticks_per_turn * state.range(0));
    state.counters["veld_ns"] = nanoseconds;
    detour.report(state, nanoseconds);
}

void starlings_steadiness(benchmark::State& state) {
    const auto run = [&] {
        Roost starlings(state);
        std::vector<double> frames(std::size_t{10} * tick_rate);
        for (double& seconds : frames) seconds = wall_seconds_of([&] { starlings.frame(); });
        return frames;
    };
    while (state.KeepRunning()) state.SetIterationTime(report_spread(state, least_of_five(run)));
}

BENCHMARK(starlings_beside_detour)
    ->Arg(10000)
    ->Iterations(10)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(starlings_steadiness)->Arg(10000)->Iterations(1)->UseManualTime()->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace veld::bench
