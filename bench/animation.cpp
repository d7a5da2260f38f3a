// The cost of a full pose: choosing and blending clips, stepping on the ground, and every joint.
#include <map>

#include <benchmark/benchmark.h>

#include "scenario/model_library.h"
#include "scenes.h"

namespace veld::bench {
namespace {

constexpr std::uint32_t animal_count = 1000;

/// For each of the pasture's animals. With no joints it is motion only. `moving` is the share of them in a
/// gait.
void full_pose(benchmark::State& state) {
    const Map map = pasture(animal_count).map;
    World world = *World::create(map);
    for (int tick = 0; tick < 900; ++tick) world.step();
    std::map<std::uint16_t, scenario::AnimatedModel> models;
    std::vector<const Animator*> animators;
    std::vector<AnimalHandle> handles;
    for (const Animal& animal : world.animals()) {
        if (!models.contains(animal.species))
            models.emplace(animal.species, *scenario::AnimatedModel::of(map.species[animal.species]));
        animators.push_back(&models.at(animal.species).animator);
        handles.push_back(animal.handle);
    }
    std::vector<Cue> cues(handles.size());
    std::vector<Animation> animations(handles.size());
    std::array<Transform, most_joints> joints;
    const Floor floor = floor_under(world.ground());
    double moving = 0;
    while (state.KeepRunningBatch(static_cast<std::int64_t>(handles.size()))) {
        state.PauseTiming();
        world.step();
        for (std::size_t i = 0; i < handles.size(); ++i) {
            if (const std::optional<Animal> animal = world.animal(handles[i])) cues[i] = cue_of(*animal);
            moving += kind_of(animations[i].base) > ClipKind::lying ? 1 : 0;
        }
        state.ResumeTiming();
        for (std::size_t i = 0; i < handles.size(); ++i) {
            animators[i]->advance(animations[i], cues[i], 1.0F / 30, floor);
            if (state.range(0) != 0) benchmark::DoNotOptimize(animators[i]->pose(animations[i], joints));
            benchmark::DoNotOptimize(joints);
        }
    }
    state.counters["moving"] = benchmark::Counter(moving, benchmark::Counter::kAvgIterations);
}

BENCHMARK(full_pose)->ArgName("joints")->Arg(0)->Arg(1)->Iterations(600 * animal_count);

}  // namespace
}  // namespace veld::bench
