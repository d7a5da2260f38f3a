// A world runs on past 2³² ticks.
#include <gtest/gtest.h>

#include "saves/internals.h"
#include "support/layout.h"
#include "veld/saves.h"
#include "world/ops/rebase.h"

namespace veld::test {
namespace {

constexpr std::string_view busy_valley = R"({"size": [600, 300],
    "species": {"sheep": {"carcass": {"seconds": 20}}},
    "animals": [{"species": "sheep", "x": 100, "z": 150, "count": 12, "respawn": true, "respawn_delay": 10},
                {"species": "wolf", "x": 120, "z": 150, "count": 3, "aggression": 1},
                {"species": "zebra", "x": 90, "z": 110, "count": 6}, {"species": "hawk", "x": 90, "z": 180},
                {"species": "deer", "x": 500, "z": 150, "count": 6}]})";

/// As if the world had been made this many ticks ago, and had stood still until now.
World aged_world(const Map& map, std::uint64_t epoch, Tick now) {
    World world = must(World::create(map));
    WorldState& state = Internals::of(world);
    state.epoch = epoch;
    state.now = now;
    for (Group& group : state.groups) group.postpone(now);
    for (std::uint32_t index = 0; index < state.animals.size(); ++index) {
        state.animals.records[index].postpone(now);
        state.animals.think_at[index] += now;
    }
    return world;
}

void run_ticks(World& world, int ticks) {
    for (; ticks > 0; --ticks) must(world.step());
}

TEST(LongRun, WindingTheTickCountBackChangesNothingThatCanBeSeen) {
    for (const Layout& layout : layouts(4)) {
        Map map = map_of(std::string(busy_valley));
        map.wildlife.seed = layout.seed;
        const Tick start = rebase_at - 300 * static_cast<Tick>(1 + layout.seed % 7);
        // The twin is as old, but has more of its age in its epoch, by a time in which every period fits.
        constexpr Tick lead = 1800 * 7 * 1000;
        World wound = aged_world(map, 0, start);
        World twin = aged_world(map, lead, start - lead);
        for (World* world : {&wound, &twin}) {
            const ActorHandle camera =
                must(world->add_actor({.position = {100, 0, 150}, .perceptible = false}));
            run_ticks(*world, 250);
            must(world->hurt(world->find_animal(1), {.amount = 1e4F}));
            run_ticks(*world, 1500);
            must(world->move_actor(camera, {500, 0, 150}));
            run_ticks(*world, 600);
        }
        EXPECT_GT(Internals::of(wound).epoch, 0);
        EXPECT_EQ(wound.ticks(), twin.ticks());
        EXPECT_EQ(wound.counters().near_thinks, twin.counters().near_thinks);
        EXPECT_EQ(wound.counters().respawns, twin.counters().respawns);
        EXPECT_EQ(wound.carcasses({}), twin.carcasses({}));
        EXPECT_TRUE(std::ranges::equal(wound.animals(), twin.animals(), [](const Animal& a, const Animal& b) {
            return a.id == b.id && distance(a.position, b.position) < 0.01;
        }));
    }
}

TEST(LongRun, AWorldAtTheEndOfItsTickCountThinksOnAndSaves) {
    const Map map = map_of(std::string(busy_valley));
    World world = aged_world(map, 0, UINT32_MAX - 100);
    run_ticks(world, 300);
    LoadedGame loaded = must(load_game(map, must(save_game(world))));
    const std::uint64_t thinks = world.counters().near_thinks;
    run_ticks(world, 900);
    run_ticks(loaded.world, 900);
    EXPECT_EQ(world.ticks(), std::uint64_t{UINT32_MAX} + 1100);
    EXPECT_GT(world.counters().near_thinks - thinks, 30 * world.animals().size());
    EXPECT_LT(world.counters().near_thinks - thinks, 150 * world.animals().size());
    EXPECT_EQ(loaded.world.hash(), world.hash());
}

TEST(LongRun, AGroupThatSleptForYearsWakesWithItsTimersAsTheyWere) {
    const Map map =
        map_of(R"({"size": [600, 300], "animals": [{"species": "deer", "x": 500, "z": 150, "count": 6}]})");
    World world = must(World::create(map));
    const ActorHandle camera = must(world.add_actor({.position = {10, 0, 10}, .perceptible = false}));
    run_ticks(world, 30);
    for (int age = 0; age < 10; ++age) {
        Internals::of(world).now = rebase_at;
        run_ticks(world, 2);
    }
    EXPECT_GT(world.ticks(), std::uint64_t{2} << 32U);
    must(world.move_actor(camera, {500, 0, 150}));
    run_ticks(world, 150);
    EXPECT_GE(world.counters().near_thinks, 4 * 6);
    EXPECT_EQ(world.counters().flee_events, 0);
}

}  // namespace
}  // namespace veld::test
