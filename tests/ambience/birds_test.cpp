// Flyovers, resident flocks, scattering and fog.
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "support/layout.h"

namespace veld::test {
namespace {

Scene roost(const std::string& more = {}, const scenario::StageSettings& settings = {}) {
    return Scene(
        R"({"size": [100, 100], )" + more +
            R"("wildlife": {"birds": {"group_size_min": 10, "group_size_max": 10, "flyover_interval_max": 0,
        "roam_radius": 12, "flight_height": 6, "spawn_areas": [{"x": 50, "z": 50, "radius": 1}]}}})",
        settings);
}

TEST(Residents, OrbitLandAndPeckNearTheirRoostAndNeverOnWater) {
    Scene scene = roost(
        R"("features": [{"kind": "raise", "circle": [60, 50, 14], "height": 5, "edge": 12}, {"kind": "water", "circle": [42, 50, 5]}],)");
    std::map<std::uint64_t, std::set<Activity>> seen;
    scene.run(120, [&] {
        for (const Creature& bird : scene.stage().ambience().creatures()) {
            seen[bird.id].insert(bird.activity);
            const Surface below = scene.world().ground().surface(bird.position);
            ASSERT_GE(bird.position.y, below.height);
            ASSERT_LT(distance(flat(bird.position), {50, 50}), 24);
            ASSERT_LE(bird.speed, 5.61F);
            ASSERT_TRUE(bird.activity != Activity::peck ||
                        (bird.position.y == below.height + below.water_depth && below.water_depth < 0.01F));
        }
    });
    ASSERT_EQ(seen.size(), 10);
    for (const auto& bird : seen)
        EXPECT_EQ(bird.second, (std::set{Activity::orbit, Activity::land, Activity::peck}));
}

TEST(Residents, ScatterFromPeopleAndWolvesButNotFromSheepOrMarkers) {
    const auto scatters = [](const std::string& neighbour) {
        Scene scene = roost(neighbour + ",");
        scene.run(10);
        return scene.stage().ambience().counters().scatter_events > 0;
    };
    EXPECT_TRUE(scatters(R"("actors": [{"kind": "civilian", "x": 52, "z": 50}])"));
    EXPECT_TRUE(scatters(R"("animals": [{"species": "wolf", "x": 52, "z": 50}])"));
    EXPECT_FALSE(scatters(R"("animals": [{"species": "sheep", "x": 52, "z": 50}])"));
    EXPECT_FALSE(scatters(R"("actors": [{"kind": "marker", "x": 52, "z": 50}])"));
}

TEST(Residents, ThinkLessFarFromTheViewerAndNotAtAllOutOfSight) {
    const auto counters = [](double x) {
        Scene scene = roost({}, {.focus = Vec2{x, 50}});
        scene.run(45);
        return scene.stage().ambience().counters();
    };
    EXPECT_NEAR(static_cast<double>(counters(50).near_thinks), 1000, 11);
    EXPECT_NEAR(static_cast<double>(counters(130).far_thinks), 250, 11);
    EXPECT_NEAR(static_cast<double>(counters(500).dormant_skips), 1000, 11);
    EXPECT_EQ(counters(500).near_thinks + counters(500).far_thinks, 0);
}

TEST(Flyovers, ComeAtTheirIntervalsInAFormationThatKeepsItsShape) {
    Scene scene(
        R"({"size": [200, 200], "wildlife": {"birds": {"group_size_min": 9, "group_size_max": 9, "flyover_interval_min": 10, "flyover_interval_max": 20}}})");
    double emptied = -1;
    scene.run(300, [&] {
        const std::span<const Creature> birds = scene.stage().ambience().creatures();
        if (birds.empty() && emptied < 0) emptied = scene.time();
        if (!birds.empty() && emptied > 0) {
            ASSERT_NEAR(scene.time() - std::exchange(emptied, -1), birds[0].id % 1000 == 1 ? 8.25 : 15, 5.1);
        }
        for (const Creature& a : birds) {
            ASSERT_NEAR(a.position.y, 11.2, 3.3);
            for (const Creature& b : birds)
                ASSERT_TRUE(a.id == b.id || (distance(a.position, b.position) > 0.5 &&
                                             distance(a.position, b.position) < 12));
        }
    });
    EXPECT_GE(scene.stage().ambience().counters().flyovers_completed, 7);
}

TEST(Fog, HidesBirdsAndDistanceDropsTheirDetail) {
    const Map map =
        map_of(R"({"size": [300, 100], "animals": [{"species": "songbird", "x": 20, "z": 50, "count": 3},
        {"species": "songbird", "x": 80, "z": 50, "count": 4}, {"species": "songbird", "x": 250, "z": 50, "count": 5}]})");
    const World world = must(World::create(map));
    Ambience ambience = must(Ambience::create(map, world));
    must(ambience.advance(world, 0.1, {20, 50}));
    EXPECT_EQ(ambience.creatures().size(), 12);
    EXPECT_EQ(ambience.visible_creatures().size(), 7);
    EXPECT_EQ(std::ranges::count(ambience.creatures(), true, &Creature::detailed), 3);
    const Visibility fog{[](void* /*user*/, Vec3 at) { return at.x > 50; }};
    EXPECT_EQ(ambience.visible_creatures(fog).size(), 4);
    EXPECT_TRUE(world.animals().begin() == world.animals().end()) << "birds are not in the world";
}

}  // namespace
}  // namespace veld::test
