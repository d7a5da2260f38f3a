// A way round is found however long it is, a little in each tick, and ground that is left behind is dropped.
#include <gtest/gtest.h>

#include "base/random.h"
#include "saves/internals.h"
#include "terrain/course.h"
#include "veld/saves.h"
#include "world/store/state.h"

namespace veld::test {
namespace {

std::uint64_t tiles_made(const World& world) {
    return Internals::of(world).terrain.tiles().tiles_made();
}

void add_hills_and_trees(Course& course, std::uint32_t trees, float within) {
    Heightmap& hills = course.map.terrain.heightmap;
    hills.columns = 65;
    Random random(course.at.seed, 0, Purpose::placement);
    for (int sample = 0; sample < 65 * 65; ++sample)
        hills.heights.push_back(random.unit() * static_cast<float>(course.map.terrain.size.x) / 400);
    for (std::uint32_t tree = 0; tree < trees; ++tree)
        course.add(
            {FeatureKind::tree, Shape::circle(course.at.centre + widened(random.within(within)), 0.4)});
}

/// A winding river across the whole map, with a bridge this far along it.
void add_river(Course& course, std::optional<double> bridge) {
    const auto bend = [](double x) { return 40 * std::sin(x / 130); };
    std::vector<Vec2> points;
    const auto reach = static_cast<int>(course.map.terrain.size.x);
    for (int x = -reach; x <= reach; x += 20) points.push_back(course.at.place(x, bend(x)));
    course.add({.kind = FeatureKind::water, .shape = Shape::line(points, 8), .edge = 1.5});
    if (bridge)
        course.add({FeatureKind::bridge,
                    course.line({*bridge, bend(*bridge) - 8}, {*bridge, bend(*bridge) + 8}, 4)});
}

TEST(WayRound, LeadsOverABridgeThatIsFarOff) {
    for (const Layout& at : layouts(4)) {
        for (const auto& [cell, far] :
             {std::pair(1.0, 300.0), {0.25, -80.0}, {0.25, 400.0}, {1.0, -2500.0}}) {
            SCOPED_TRACE(fmt::format("{}, cell {}, {} m", at.name(), cell, far));
            Course course(at, 2 * std::abs(far) + 400, cell);
            add_river(course, far);
            course.add_herd("wolf", {0, -15});
            World world = course.world({.tick_rate = 10});
            EXPECT_TRUE(
                world.ground().connected(course.body("wolf"), course.place(0, -15), course.place(0, 15)));
            EXPECT_TRUE(all_get_to(world, course.place(0, 15), 30 + 2.5 * std::abs(far) / 3, 3));
        }
    }
}

TEST(WayRound, LeadsRoundALakeAndOutOfADeepBay) {
    for (const Layout& at : layouts(4)) {
        SCOPED_TRACE(at.name());
        Course lake(at, 1500);
        lake.add({FeatureKind::water, Shape::circle(lake.at.centre, 300)});
        lake.add_herd("sheep", {0, -320}, 6, 4);
        World beside_lake = lake.world({.tick_rate = 10});
        EXPECT_TRUE(all_get_to(beside_lake, lake.place(10, 330), 450, 3));

        Course bay(at, 1500);
        bay.add({FeatureKind::wall, Shape::line({bay.at.place(-150, -400), bay.at.place(-150, 0),
                                                 bay.at.place(150, 0), bay.at.place(150, -400)},
                                                0.2)});
        bay.add_herd("wolf", {0, -200});
        World in_bay = bay.world({.tick_rate = 10});
        EXPECT_TRUE(all_get_to(in_bay, bay.place(0, 100), 550, 3));
    }
}

TEST(WayRound, ThatIsNotThereIsGivenUpAtTheBankAndFoundOnceItIsBuilt) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        Course course(at, 2000);
        add_river(course, std::nullopt);
        course.add_herd("wolf", {0, -60}, 2, 2);
        World world = course.world();
        send_all(world, course.place(0, 100), 3);
        EXPECT_EQ(await_all(world, 45).unreachable, 2);
        EXPECT_LT(distance(first_of(world).position, course.place(0, 0)), 40);
        must(world.add_feature({FeatureKind::bridge, course.line({408, -8}, {408, 8}, 4)}));
        EXPECT_TRUE(all_get_to(world, course.place(0, 100), 400, 3));
    }
}

TEST(WayRound, ThatIsShortDoesNotWaitForOneThatIsHopeless) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        Course course(at, 12000);
        add_river(course, std::nullopt);
        course.add({FeatureKind::wall, course.line({-90, -200}, {90, -200}, 0.3)});
        course.add_herd("wolf", {0, -10});
        course.add_herd("sheep", {0, -205});
        World world = course.world();
        const AnimalHandle sheep = world.find_animal(2);
        must(world.give_order(world.find_animal(1),
                              {.kind = OrderKind::go, .position = course.place(0, 20), .fearless = true}));
        await_all(world, 1);
        must(world.give_order(sheep,
                              {.kind = OrderKind::go, .position = course.place(0, -195), .fearless = true}));
        await_all(world, 2);
        EXPECT_TRUE(Internals::of(world).routes.searching());
        EXPECT_GT(world.animal(sheep).value_or(Animal()).speed, 0.5);
    }
}

TEST(WayRound, ThroughAGateThatHasOpenedIsTakenByEverySpeciesThatHadGivenUp) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        Course course(at, 1000);
        course.add({FeatureKind::wall, course.line({-900, 0}, {900, 0}, 0.3)});
        course.add({.kind = FeatureKind::gate, .shape = course.line({200, 0}, {204, 0}, 0.3), .name = "far"});
        for (const char* species : {"sheep", "deer", "rabbit"})
            course.add_herd(species, {8.0 * static_cast<double>(course.map.animals.size()), -8});
        World world = course.world({.tick_rate = 10});
        send_all(world, course.place(0, 15), 2);
        EXPECT_EQ(await_all(world, 60).unreachable, 3);
        must(world.set_gate("far", true));
        EXPECT_TRUE(all_get_to(world, course.place(0, 15), 300, 2));
    }
}

Course wolf_before_a_long_wall(const Layout& at) {
    Course course(at, 8000);
    add_hills_and_trees(course, 6000, 700);
    course.add({FeatureKind::wall, course.line({-600, 0}, {500, 0}, 0.5)});
    course.add_herd("wolf", {0, -12});
    return course;
}

TEST(WayRound, RasterisesFewTilesInAnyTick) {
    for (const Layout& at : layouts(3)) {
        for (const double beyond : {100.0, 2000.0}) {
            SCOPED_TRACE(fmt::format("{}, {} m", at.name(), beyond));
            const Course course = wolf_before_a_long_wall(at);
            World world = course.world();
            std::uint64_t before = tiles_made(world);
            send_all(world, course.place(0, beyond), 4);
            const Journey journey = await_all(world, 900, [&] {
                ASSERT_LE(tiles_made(world) - before, 24) << "at " << world.time();
                before = tiles_made(world);
            });
            EXPECT_EQ(journey.arrived, 1);
        }
    }
}

TEST(WayRound, IsNotSoughtFarByHuntersAcrossARiver) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        Course course(at, 8000);
        add_river(course, std::nullopt);
        course.add_herd("wolf", {0, -8}, 5, 3);
        course.map.animals[0].traits.aggression = 1;
        World world = course.world();
        const ActorHandle player = must(world.add_actor({.tags = {"player"}, .strength = 0.3F}));
        while (world.time() < 40) {
            const std::uint64_t before = tiles_made(world);
            must(world.move_actor(player, course.place(world.time() - 20, 6 + 0.31 * (world.time() - 20))));
            must(world.step());
            ASSERT_LE(tiles_made(world) - before, 30) << "at " << world.time();
        }
    }
}

TEST(Tiles, AreFewInAnyTickInWhichHerdsAppearBesideARiver) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        Course course(at, 8000);
        add_river(course, std::nullopt);
        Population& deer =
            course.map.wildlife.populations.emplace_back(Population::of(*course.map.find_species("deer")));
        deer.stocking.groups = 0;
        deer.counted = 20000;
        World world = course.world();
        const ActorHandle player = must(world.add_actor({.position = course.place(-3000, 0)}));
        for (int tick = 0; tick < 6000; ++tick) {
            const std::uint64_t before = tiles_made(world);
            must(world.move_actor(player, course.place(0.3 * tick - 3000, 0)));
            // Ticks with thinks in them have searches of their own.
            const std::uint64_t thinks = world.counters().near_thinks + world.counters().far_thinks;
            must(world.step());
            if (thinks != world.counters().near_thinks + world.counters().far_thinks) continue;
            ASSERT_LE(tiles_made(world) - before, 24) << "at " << world.time();
        }
        EXPECT_GT(world.counters().spawns, 100);
    }
}

TEST(WayRound, IsTheSameFromASaveOrASnapshotInMidSearch) {
    const Course course = wolf_before_a_long_wall(layouts().back());
    World world = course.world();
    send_all(world, course.place(0, 100), 4);
    World twin = course.world();
    Snapshot snapshot;
    int searching = 0;
    for (int tick = 0; tick < 400; ++tick) {
        if (tick == 0 || Internals::of(world).routes.searching()) {
            if (searching++ % 2 == 0) {
                twin = must(load_game(course.map, must(save_game(world)))).world;
            } else {
                must(world.take_snapshot(snapshot));
                must(twin.restore(snapshot));
            }
        }
        must(world.step());
        must(twin.step());
        ASSERT_EQ(world.hash(), twin.hash()) << tick;
    }
    EXPECT_GT(searching, 3);
}

TEST(Tiles, ThatARoamerHasLeftBehindAreDroppedAndNoHashChanges) {
    Course course(layouts().back(), 20000);
    add_hills_and_trees(course, 0, 0);
    Population& deer =
        course.map.wildlife.populations.emplace_back(Population::of(*course.map.find_species("deer")));
    deer.stocking.groups = 0;
    deer.counted = 60000;
    World world = course.world({.tick_rate = 10});
    const ActorHandle player = must(world.add_actor({.position = course.place(-4000, 0)}));
    World twin = course.world();
    std::array<std::size_t, 4> most{};
    while (world.time() < 999) {
        // The twin's tiles are forever being thrown away.
        if (world.ticks() % 1000 == 0) twin = must(load_game(course.map, must(save_game(world)))).world;
        const Vec3 at = course.place(7 * world.time() - 4000, 0);
        for (World* each : {&world, &twin}) {
            must(each->move_actor(player, at));
            must(each->step());
        }
        if (world.ticks() % 1000 == 999) {
            ASSERT_EQ(world.hash(), twin.hash());
        }
        std::size_t& quarter = most[static_cast<std::size_t>(world.time() / 250)];
        quarter = std::max(quarter, world.memory_used());
    }
    EXPECT_GT(tiles_made(world), 500);
    EXPECT_LT(most[3], 1.2 * static_cast<double>(most[1]));
}

}  // namespace
}  // namespace veld::test
