// What goes wrong with populations and their cost: leaks, duplicates, extinctions and stalls.
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "base/random.h"
#include "scenario/builtin_maps.h"
#include "support/layout.h"
#include "support/running.h"
#include "veld/files.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

/// A world whose quarters, about `middle`, the host unloads and loads.
struct Quartered {
    Map map;
    Vec2 middle;
    World world = must(World::create(map));
    std::map<std::uint32_t, std::string> stored{};

    void toggle(std::uint32_t quarter) {
        const Vec2 low{middle.x - (quarter % 2 == 0 ? 200 : 0), middle.z - (quarter < 2 ? 200 : 0)};
        if (const auto bytes = stored.extract(quarter)) {
            must(world.load_region(bytes.mapped()));
        } else {
            stored[quarter] = must(world.unload_region({low, {low.x + 200, low.z + 200}}));
        }
    }
    void reload() { world = must(load_game(map, must(save_game(world)))).world; }
    void load_all() {
        while (!stored.empty()) toggle(stored.begin()->first);
    }
    [[nodiscard]] std::multiset<std::uint64_t> ids() const {
        std::multiset<std::uint64_t> all;
        for (const Animal& animal : world.animals()) all.insert(animal.id);
        return all;
    }
};

TEST(Pen, AcrossFourRegionsHoldsThroughShuffledSavesLoadsAndUnloads) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        // A small map, since each load makes its ground again.
        Quartered game{
            map_of(fmt::format(R"({{"origin": [80, 80], "size": [32, 40], "wildlife": {{"seed": {5}}},
            "features": [{{"kind": "wall", "line": [{0}, {1}, {2}, {3}, {0}], "width": 0.1}}],
            "animals": [{{"species": "sheep", {4}, "count": 20, "respawn": true, "respawn_delay": 0.1}}]}})",
                               at.pair(-4, -4), at.pair(4, -4), at.pair(4, 4), at.pair(-4, 4), at.keys(0, 0),
                               at.seed)),
            at.centre};
        const std::multiset<std::uint64_t> first = game.ids();
        Random random(at.seed, 0, Purpose::region);
        for (int turn = 0; turn < (brief ? 40 : 200); ++turn) {
            const bool saves_first = random.chance(0.5F);
            if (saves_first) game.reload();
            game.toggle(random.whole(0, 3));
            if (!saves_first) game.reload();
            must(game.world.make_noise({at.centre.x + random.spread(6), 0, at.centre.z + random.spread(6)},
                                       20));
            run_for(game.world, 0.3);
            for (const Animal& sheep : game.world.animals()) {
                const Vec2 here = at.local(sheep.position);
                ASSERT_LT(std::max(std::abs(here.x), std::abs(here.z)), 3.95) << "turn " << turn;
            }
        }
        game.load_all();
        EXPECT_EQ(game.ids(), first);
    }
}

TEST(Border, ThatDeerCrossDuringUnloadsDoublesAndLosesNone) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        Quartered game{
            map_of(at.map(fmt::format(
                R"("species": {{"deer": {{"brain": [{{"do": "follow_path", "loop": 1, "pace": 0.5, "tolerance": 3, "points": [{}, {}]}}]}}}},
            "animals": [{{"species": "deer", {}, "count": 12, "respawn": true, "respawn_delay": 0.1}}])",
                at.pair(9, 7), at.pair(-9, -7), at.keys(0, 0)))),
            at.centre};
        const std::multiset<std::uint64_t> first = game.ids();
        std::map<std::uint64_t, bool> was_east;
        int crossings = 0;
        Random random(at.seed, 0, Purpose::region);
        for (int turn = 0; turn < 200; ++turn) {
            game.toggle(turn % 2 == 0 ? random.whole(0, 3) : game.stored.begin()->first);
            run_for(game.world, 0.5);
            ASSERT_TRUE(turn % 2 == 0 ? std::ranges::includes(first, game.ids()) : game.ids() == first);
            for (const Animal& deer : game.world.animals()) {
                const bool east = deer.position.x > at.centre.x;
                crossings += std::exchange(was_east[deer.id], east) != east ? 1 : 0;
            }
        }
        EXPECT_GT(crossings, 36);
    }
}

TEST(Extinct, StayGoneAfterAReload) {
    const Map map =
        map_of(R"({"size": [200, 200], "animals": [{"species": "zebra", "x": 50, "z": 50, "count": 6}],
        "wildlife": {"sheep": {"respawn": false}, "wolves": {"respawn": false, "waves": [{"timing": 1, "x": 150, "z": 150}]}}})");
    World world = must(World::create(map, {.tick_rate = 5}));
    run_for(world, 2);
    ASSERT_GT(world.animals().size(), 20);
    for (const Animal& animal : world.animals()) must(world.hurt(animal.handle, {.amount = 1000}));
    for (int reload = 0; reload < 3; ++reload) {
        world = must(load_game(map, must(save_game(world)))).world;
        run_for(world, 600);
        EXPECT_EQ(world.animals().size(), 0);
    }
}

/// Whether both species live, with kills and births, in each of so many hours.
bool wolves_and_sheep_last(std::uint64_t seed, int hours) {
    Map map = must(load_map(VELD_SOURCE_DIR "/tests/fixtures/wolves_and_sheep.json"));
    map.wildlife.seed = seed;
    World world = must(World::create(map, {.tick_rate = 10}));
    for (int hour = 0; hour < hours; ++hour) {
        const Counters before = world.counters();
        for (int tick = 0; tick < 36000; ++tick) {
            must(world.step());
            for (const Event& event : world.events()) {
                if (event.kind != EventKind::hunt) continue;
                EXPECT_GE(world.animal(event.subject.animal).value_or(Animal()).hunger, 1)
                    << "a fed wolf hunts";
            }
        }
        if (world.counters().kills == before.kills || world.counters().births == before.births) return false;
    }
    return world.alive(scenario::species_index(map, "wolf")) > 0 &&
           world.alive(scenario::species_index(map, "sheep")) > 0;
}

TEST(WolvesAndSheep, BothLiveOnAndAFedWolfStartsNoHunt) {
    EXPECT_TRUE(wolves_and_sheep_last(1, brief ? 1 : 2));
}

TEST(WolvesAndSheep, AFamishedPackDoesNotSearchAlongTheEdge) {
    Map map = map_of(R"({"size": [300, 300], "species": {"wolf": {"needs": {"starve": 1800}}},
        "animals": [{"species": "wolf", "x": 150, "z": 150, "count": 4}]})");
    double samples = 0;
    double at_the_edge = 0;
    for (map.wildlife.seed = 1; map.wildlife.seed <= 8; ++map.wildlife.seed) {
        World world = must(World::create(map, {.tick_rate = 5}));
        while (world.alive(scenario::species_index(map, "wolf")) > 0) {
            run_for(world, 10);
            for (const Animal& wolf : world.animals()) {
                if (wolf.hunger < 4) continue;
                ++samples;
                const double off_centre =
                    std::max(std::abs(wolf.position.x - 150), std::abs(wolf.position.z - 150));
                at_the_edge += off_centre > 130 ? 1 : 0;
            }
        }
    }
    EXPECT_LT(at_the_edge / samples, 0.25) << "that strip is a quarter of the map";
}

TEST(WolvesAndSheep, BothLastTenHoursInNineteenOfTwentySeeds) {
    if (std::getenv("VELD_LONG") == nullptr) GTEST_SKIP() << "set VELD_LONG=1 to simulate 200 hours";
    int lasted = 0;
    for (std::uint64_t seed = 101; seed <= 120; ++seed) lasted += wolves_and_sheep_last(seed, 10) ? 1 : 0;
    RecordProperty("lasted", lasted);
    EXPECT_GE(lasted, 19);
}

TEST(SealedSpot, ThatFiveHundredWantAtOnceKeepsToTheBudgetAndAllAreServed) {
    const Map map = map_of(
        R"({"size": [200, 200], "features": [{"kind": "wall", "line": [[140, 90], [160, 90], [160, 110], [140, 110], [140, 90]], "width": 0.3}],
        "species": {"sheep": {"brain": [{"do": "follow_path", "points": [[150, 100]]}]}},
        "animals": [{"species": "sheep", "x": 60, "z": 100, "count": 500, "radius": 40}]})");
    World world = must(World::create(map));
    const std::uint64_t for_a_tick = WorldSettings().path_budget / world.tick_rate();
    for (int tick = 0; tick < 150; ++tick) {
        const std::uint64_t before = world.counters().path_work;
        must(world.step());
        constexpr std::uint64_t hopeless_search = 2000;
        ASSERT_LE(world.counters().path_work - before, for_a_tick + hopeless_search);
    }
    EXPECT_GE(world.counters().path_searches, 500);
    for (const Animal& sheep : world.animals()) EXPECT_GT(sheep.velocity.x, 0);
}

}  // namespace
}  // namespace veld::test
