// What the host's calls about one place or one animal cost among many animals, against among few.
#include <functional>
#include <map>

#include "scenes.h"
#include "timing.h"

namespace veld::bench {
namespace {

constexpr std::size_t calls_per_turn = 16;

/// A pasture with a gate in it. The calls go to its first 300 m, which is alike at every size.
class Ranch {
public:
    Ranch(std::uint32_t animals, bool asleep) : map_(gated(animals)), world_(made(World::create(map_))) {
        if (asleep) made(world_.add_actor({.position = {150, 0, 150}, .perceptible = false}));
        for (std::uint32_t tick = 0; tick < tick_rate; ++tick) world_.step();
    }

    /// Adds the seconds of each kind of call to `costs`. Each turn follows a tick.
    void take_turn(std::map<std::string, double>& costs) {
        world_.step();
        const auto time = [&](const char* name, const std::function<void(Vec2)>& call) {
            const auto all = [&] {
                for (std::size_t done = 0; done < calls_per_turn; ++done)
                    call(places_[next_++ % places_.size()]);
            };
            costs[name] += wall_seconds_of(all);
        };
        std::array<AnimalHandle, 8> found;
        const auto one_near = [&](Vec2 at) {
            return world_.find_in_radius(at, 30, std::span(found).first(1)) > 0 ? found[0] : AnimalHandle();
        };
        time("find_in_radius",
             [&](Vec2 at) { benchmark::DoNotOptimize(world_.find_in_radius(at, 15, found)); });
        time("cast_ray", [&](Vec2 at) {
            benchmark::DoNotOptimize(world_.cast_ray({at.x, 0.5, at.z}, {0.6, 0, -0.8}, 1e4));
        });
        time("find_animal", [&](Vec2 /*at*/) {
            benchmark::DoNotOptimize(world_.find_animal(1 + next_ * 7919 % world_.animals().size()));
        });
        time("draw", [&](Vec2 at) { world_.draw({}, at, 15, drawing_); });
        time("explain", [&](Vec2 at) { benchmark::DoNotOptimize(world_.explain(one_near(at))); });
        time("make_noise", [&](Vec2 at) { world_.make_noise({at.x, 0, at.z}, 5); });
        time("teleport_and_find", [&](Vec2 at) { world_.teleport(one_near(at), {at.x, 0, at.z}, 0); });
        time("set_gate", [&](Vec2 /*at*/) { world_.set_gate("gate", next_ % 2 == 0); });
        time("add_feature", [&](Vec2 at) {
            world_.remove_feature(made(world_.add_feature(
                {.kind = FeatureKind::rock, .shape = Shape::rect(at, {at.x + 1, at.z + 1})})));
        });
        time("unload_region",
             [&](Vec2 at) { world_.load_region(made(world_.unload_region({at, {at.x + 30, at.z + 30}}))); });
    }

private:
    static Map gated(std::uint32_t animals) {
        Map map = pasture(animals).map;
        map.terrain.features.push_back(
            {.kind = FeatureKind::gate, .shape = Shape::rect({100, 100}, {103, 101})});
        map.terrain.features.back().name = "gate";
        return map;
    }

    Map map_;
    World world_;
    std::vector<Vec2> places_ = scattered_homes(997, 300);
    std::size_t next_ = 0;
    DebugDrawing drawing_;
};

/// Each counter is the call's cost in the larger world, in times that in the smaller.
void calls_among_many(benchmark::State& state, bool asleep) {
    Ranch small(static_cast<std::uint32_t>(state.range(0)), asleep);
    Ranch large(static_cast<std::uint32_t>(state.range(1)), asleep);
    std::map<std::string, std::vector<double>> ratios;
    while (state.KeepRunning()) {
        std::map<std::string, double> few;
        std::map<std::string, double> many;
        small.take_turn(few);
        large.take_turn(many);
        for (const auto& [name, seconds] : many) ratios[name].push_back(seconds / few[name]);
    }
    for (auto& [name, turns] : ratios) {
        std::ranges::sort(turns);
        state.counters[name] = turns[turns.size() / 2];
    }
}

BENCHMARK_CAPTURE(calls_among_many, awake, false)
    ->Args({1000, 100000})
    ->Iterations(15)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(calls_among_many, asleep, true)
    ->Args({1000, 100000})
    ->Iterations(15)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace veld::bench
