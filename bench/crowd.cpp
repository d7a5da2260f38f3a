// The cost of reading, animating and posing a frame of 10,000 animals that are all awake.
#include "veld/crowd.h"

#include <cmath>
#include <numeric>

#include "detour_crowd.h"
#include "scenes.h"
#include "timing.h"

namespace veld::bench {
namespace {

constexpr std::uint32_t crowd_size = 10000;
constexpr double frame_seconds = 1.0 / 60;
constexpr int frames_a_turn = 60;

/// It has a field of view of 60°, on a screen of 1920 by 1080.
CrowdCamera camera_at(double time, bool from_above) {
    const double side = pasture_side(crowd_size);
    constexpr auto lens = static_cast<float>(std::numbers::pi / 3);
    if (from_above)
        return {.position = {side / 2, 0.9 * side, side / 2},
                .forward = {0, -1, 0},
                .up = {0, 0, 1},
                .field_of_view = lens,
                .range = 2000};
    // It walks through the middle, and turns right round in 20 s.
    const auto yaw = static_cast<float>(time * std::numbers::pi / 10);
    return {.position = {side / 2 + 1.5 * time - 30, 1.7, side / 2},
            .forward = {std::sin(yaw), 0, std::cos(yaw)},
            .field_of_view = lens};
}

/// `steps` is a frame's cost in DetourCrowd's steps of one agent.
void crowd_frame(benchmark::State& state) {
    const Map map = pasture(crowd_size).map;
    World world = made(World::create(map));
    for (std::uint32_t tick = 0; tick < warm_up_ticks; ++tick) world.step();
    Crowd crowd(map);
    Yardstick yardstick;
    std::vector<double> frames;
    double drawn = 0;
    double animated = 0;
    double time = 0;
    const auto frame = [&] {
        world.advance(frame_seconds);
        const CrowdCamera camera = camera_at(time += frame_seconds, state.range(0) != 0);
        return wall_seconds_of([&] { crowd.update(world, nullptr, camera, frame_seconds); });
    };
    for (int warm_up = 0; warm_up < frames_a_turn; ++warm_up) frame();
    while (state.KeepRunning()) {
        yardstick.take_turn();
        for (int count = 0; count < frames_a_turn; ++count) {
            frames.push_back(frame());
            for (const CrowdBatch& batch : crowd.batches()) {
                drawn += static_cast<double>(batch.instances.size());
                animated +=
                    static_cast<double>(std::ranges::count_if(batch.instances, &CrowdInstance::animated));
            }
        }
    }
    const auto count = static_cast<double>(frames.size());
    const double mean = std::accumulate(frames.begin(), frames.end(), 0.0) / count;
    state.counters["steps"] = 1e9 * mean / yardstick.nanoseconds();
    state.counters["mean_us"] = 1e6 * mean;
    state.counters["drawn"] = drawn / count;
    state.counters["near"] = animated / count;
    report_spread(state, frames);
}

BENCHMARK(crowd_frame)->ArgName("from_above")->Arg(0)->Arg(1)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace veld::bench
