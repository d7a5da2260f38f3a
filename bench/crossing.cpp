// A traveller crosses a world of a million animals, of which all but those around it live as counts.
#include <algorithm>

#include "timing.h"
#include "veld/world.h"

namespace veld::bench {
namespace {

constexpr double crossed_side = 50000;
constexpr double crossing_speed = 60;  ///< Metres a second.
constexpr std::uint32_t settling_ticks = 900;

Map wide_world() {
    Map map;
    map.terrain.size = {crossed_side, crossed_side};
    map.regions.size = 500;
    map.wildlife.near_simulation_radius = 1400;
    map.wildlife.far_simulation_radius = 1420;
    for (const auto& [id, count] : {std::pair("sheep", 600000U), {"deer", 380000U}, {"wolf", 20000U}}) {
        Population& population = map.wildlife.populations.emplace_back(Population::of(*map.find_species(id)));
        population.stocking.groups = 0;
        population.counted = count;
    }
    return map;
}

void cross_a_million(benchmark::State& state) {
    const Map map = wide_world();
    World world = made(World::create(map));
    Vec3 at{1500, 0, crossed_side / 2};
    const ActorHandle traveller = *world.add_actor({.position = at});
    for (std::uint32_t tick = 0; tick < settling_ticks; ++tick) world.step();

    std::vector<double> ticks;
    std::ptrdiff_t fewest_awake = PTRDIFF_MAX;
    while (state.KeepRunning()) {
        while (at.x < crossed_side - 1500) {
            at.x += crossing_speed / world.tick_rate();
            world.move_actor(traveller, at);
            ticks.push_back(seconds_of([&] { world.step(); }));
            if (world.ticks() % world.tick_rate() != 0) continue;
            fewest_awake =
                std::min(fewest_awake, std::ranges::count(world.animals(), Tier::near_anchor, &Animal::tier));
        }
    }
    double all = static_cast<double>(world.animals().size());
    for (std::size_t species = 0; species < map.species.size(); ++species)
        all += world.counted(static_cast<std::uint16_t>(species));
    state.counters["animals"] = all;
    state.counters["fewest_awake"] = static_cast<double>(fewest_awake);
    state.counters["megabytes"] = static_cast<double>(world.memory_used()) / 1e6;
    report_spread(state, ticks);
}

BENCHMARK(cross_a_million)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace veld::bench
