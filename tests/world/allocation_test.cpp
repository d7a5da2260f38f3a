// A steady tick takes nothing from global `new` either. This file replaces it, for the whole test program.
#include <atomic>
#include <cstdlib>

#include <gtest/gtest.h>

#include "scenario/animated_scene.h"
#include "support/scene.h"
#include "veld/crowd.h"

namespace {

std::atomic<std::size_t> allocations = 0;

}  // namespace

// The sanitizers have their own, which is worth more.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
void* operator new(std::size_t bytes) {
    ++allocations;
    void* block = std::malloc(std::max<std::size_t>(bytes, 1));
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    std::free(block);
}
#endif

namespace veld::test {
namespace {

TEST(Memory, ASteadyFrameNeverCallsGlobalNew) {
    const Map map = map_of(
        R"({"size": [200, 200], "features": [{"kind": "wall", "line": [[80, 60], [90, 140]], "width": 0.3, "height": 0.5}],
        "wildlife": {"sheep": {"groups": 12, "respawn_delay": 2}, "wolves": {"groups": 4, "waves": [{"timing": 30, "x": 100, "z": 100}]},
                     "birds": {"flyover_interval_min": 1, "flyover_interval_max": 2}}})");
    if (allocations == 0) GTEST_SKIP() << "a sanitizer has replaced global new";
    World world = must(World::create(map));
    Ambience birds = must(Ambience::create(map, world));
    const ActorHandle hero = must(world.add_actor({}));
    Snapshot snapshot;
    must(world.step());
    const std::size_t memory = world.memory_used();
    const std::size_t before = allocations;
    double sum = 0;
    for (int frame = 0; frame < 3600; ++frame) {
        world.move_actor(hero, {frame / 18.0, 0, 100});
        world.advance(1.0 / 60);
        birds.advance(world, 1.0 / 60, {100, 100});
        world.take_snapshot(snapshot);
        world.restore(snapshot);
        for (const Animal& animal : world.animals()) sum += animal.speed;
    }
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(world.memory_used(), memory);
    EXPECT_GT(std::min({sum, static_cast<double>(world.counters().respawns),
                        static_cast<double>(world.counters().path_searches)}),
              0);
}

TEST(Memory, ACrowdNeverCallsGlobalNewOnceItHasSeenAsMany) {
    const Map map = map_of(
        R"({"size": [200, 200], "animals": [{"species": "deer", "x": 100, "z": 100, "count": 200, "radius": 60}]})");
    if (allocations == 0) GTEST_SKIP() << "a sanitizer has replaced global new";
    World world = must(World::create(map));
    Crowd crowd(map);
    std::size_t made = 0;
    for (int frame = 0; frame < 3600; ++frame) {
        must(world.advance(1.0 / 60));
        const float yaw = static_cast<float>(frame) / 50;
        const std::size_t before = allocations;
        must(crowd.update(world, nullptr,
                          {.position = {100, 2, 100}, .forward = {std::sin(yaw), 0, std::cos(yaw)}},
                          1.0 / 60));
        made += frame < 900 ? 0 : allocations - before;
    }
    EXPECT_EQ(made, 0);
    EXPECT_FALSE(crowd.batches().empty());
}

TEST(Memory, APoseNeverCallsGlobalNew) {
    Scene scene(R"({"size": [60, 60], "animals": [{"species": "wolf", "x": 20, "z": 30, "aggression": 1},
                                                   {"species": "sheep", "x": 33, "z": 30, "count": 4}]})");
    if (allocations == 0) GTEST_SKIP() << "a sanitizer has replaced global new";
    const scenario::AnimatedModel wolf = must(
        scenario::AnimatedModel::of(*scene.stage().map().find_species("wolf"), scenario::Meshes::unwanted));
    const Floor floor = floor_under(scene.world().ground());
    Animation animation;
    std::array<Transform, most_joints> joints;
    std::size_t made = 0;
    bool bit = false;
    scene.run(15, [&] {
        const Animal animal = scene.first("wolf");
        const std::size_t before = allocations;
        must(wolf.animator.advance(animation, cue_of(animal), 1.0F / 30, floor));
        must(wolf.animator.pose(animation, joints));
        must(wolf.animator.lock_feet(animation, joints, floor));
        made += allocations - before;
        bit = bit || animation.clip == Clip::bite;
    });
    EXPECT_EQ(made, 0);
    EXPECT_TRUE(bit);
}

}  // namespace
}  // namespace veld::test
