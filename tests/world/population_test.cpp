// Tiers, respawning and waves.
#include <set>

#include <gtest/gtest.h>

#include "scenario/audit.h"
#include "support/layout.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

Scene herd_with_marker(double away, const std::string& more = {}) {
    return Scene(fmt::format(
        R"({{"size": [600, 100], "animals": [{{"species": "sheep", "x": 50, "z": 50, "count": 10, "roam_radius": 4}}],
        "actors": [{{"name": "marker", "kind": "marker", "x": {}, "z": 50 {}}}]}})",
        50 + away, more));
}

TEST(Tiers, ThinkAtFullRateAQuarterOrNotAtAll) {
    Scene near = herd_with_marker(20);
    Scene far = herd_with_marker(75);
    Scene dormant = herd_with_marker(200);
    const Vec3 start = dormant.first("sheep").position;
    for (Scene* scene : {&near, &far, &dormant}) scene->run(100);

    EXPECT_NEAR(static_cast<double>(near.world().counters().near_thinks), 1650, 100);
    EXPECT_EQ(near.world().counters().far_thinks + near.world().counters().dormant_skips, 0);
    EXPECT_NEAR(static_cast<double>(far.world().counters().far_thinks), 400, 25);
    EXPECT_EQ(far.world().counters().near_thinks, 0);
    EXPECT_NEAR(static_cast<double>(dormant.world().counters().dormant_skips), 1600, 5);
    EXPECT_EQ(dormant.world().counters().near_thinks + dormant.world().counters().far_thinks, 0);
    EXPECT_EQ(distance(dormant.first("sheep").position, start), 0);
    EXPECT_EQ(dormant.first("sheep").behaviour, "dormant");
}

TEST(Tiers, ThinksAreStaggered) {
    Scene scene(
        R"({"size": [300, 300], "animals": [{"species": "sheep", "x": 150, "z": 150, "count": 600, "radius": 60}]})");
    std::uint64_t before = 0;
    scene.run(10, [&] {
        const std::uint64_t thinks = scene.world().counters().near_thinks;
        ASSERT_LT(thinks - std::exchange(before, thinks), 90);
    });
}

TEST(Tiers, AnAnchorWakesAHerdAsItComesAndLeavesItAsleep) {
    Scene scene = herd_with_marker(200, R"(, "speed": 10, "loop": true, "path": [[50, 50]])");
    std::vector<Tier> tiers;
    scene.run(39, [&] {
        const Animal sheep = scene.first("sheep");
        if (tiers.empty() || tiers.back() != sheep.tier) tiers.push_back(sheep.tier);
        ASSERT_TRUE(sheep.tier != Tier::dormant ||
                    distance(sheep.position, scene.person("marker").position) > 93);
    });
    EXPECT_EQ(tiers, (std::vector{Tier::dormant, Tier::far_from_anchor, Tier::near_anchor,
                                  Tier::far_from_anchor, Tier::dormant}));
}

TEST(Tiers, AllAreNearWithNoAnchorsAndStructuresAreAnchors) {
    Scene scene = herd_with_marker(200);
    scene.run(1);
    must(scene.world().remove_actor(scene.person("marker").handle));
    for (int tick = 0; tick < 15; ++tick) must(scene.world().step());
    EXPECT_EQ(scene.first("sheep").tier, Tier::near_anchor);

    must(scene.world().add_feature({.kind = FeatureKind::structure, .shape = Shape::circle({500, 50}, 3)}));
    for (int tick = 0; tick < 15; ++tick) must(scene.world().step());
    EXPECT_EQ(scene.first("sheep").tier, Tier::dormant);
}

TEST(Tiers, AHurtWakesASleeperAndSleepFreezesItsTimers) {
    Scene scene(
        R"({"size": [600, 100], "animals": [{"species": "wolf", "x": 50, "z": 50, "count": 3}], "actors": [{"kind": "marker", "x": 500, "z": 50}]})");
    scene.run(1);
    ASSERT_EQ(scene.first("wolf").tier, Tier::dormant);
    must(scene.world().hurt(scene.first("wolf").handle, {.amount = 1, .from = Vec3{40, 0, 50}}));
    scene.run(3);
    for (const Animal& wolf : scene.animals()) EXPECT_GT(wolf.position.x, 54);
    scene.run(20);
    EXPECT_EQ(scene.first("wolf").tier, Tier::dormant);
    EXPECT_FALSE(scene.first("wolf").hostile);
}

Scene pasture(const std::string& respawn) {
    return Scene(
        R"({"size": [100, 100], "wildlife": {"sheep": {"groups": 1, "group_size_min": 4, "group_size_max": 4, "respawn_delay": 10,
        "spawn_areas": [{"x": 50, "z": 50, "radius": 1}], "respawn": )" +
        respawn + "}}}");
}

TEST(Respawning, RestoresOneAnimalPerDelayAtHomeWithNewIds) {
    Scene scene = pasture("true");
    scene.run(5);
    for (const Animal& sheep : scene.world().animals())
        must(scene.world().hurt(sheep.handle, {.amount = 100}));
    scene.run(100);
    std::vector<double> times;
    for (const Event& spawn : scene.events(EventKind::spawn)) {
        if (spawn.detail == "respawn") times.push_back(spawn.time);
        EXPECT_LT(distance(flat(spawn.position), {50, 50}), 4.3);
    }
    EXPECT_EQ(times, (std::vector<double>{15, 25, 35, 45}));
    EXPECT_EQ(scene.world().counters().respawns, 4);
    EXPECT_EQ(scene.first("sheep").id, 5);
}

TEST(Respawning, GivesNewMembersTheirGroupsTagsEvenWhenAllHadDied) {
    Scene scene(R"({"size": [100, 100], "tags": ["ours"], "animals": [
        {"species": "sheep", "x": 50, "z": 50, "count": 2, "respawn": true, "respawn_delay": 40, "tags": ["ours"]}]})");
    for (const Animal& sheep : scene.animals()) must(scene.world().hurt(sheep.handle, {.amount = 100}));
    scene.run(30);
    World world = must(load_game(scene.stage().map(), must(save_game(scene.world())))).world;
    while (world.time() < 100) must(world.step());
    ASSERT_EQ(world.counters().respawns, 2);
    for (const Animal& sheep : world.animals())
        EXPECT_EQ(must(world.tags(sheep.handle)), std::vector<std::string>{"ours"});
}

TEST(Respawning, LeavesTheHuntedOutAbsentWhenOff) {
    Scene scene = pasture("false");
    for (const Animal& sheep : scene.world().animals())
        must(scene.world().hurt(sheep.handle, {.amount = 100}));
    scene.run(100);
    EXPECT_TRUE(scene.animals().empty());
}

TEST(Waves, FireOnceInOrderAndOnTime) {
    Scene scene(
        R"({"size": [200, 200], "features": [{"kind": "water", "rect": [100, 0, 200, 200]}], "wildlife": {"wolves": {"enabled": false, "waves": [
        {"timing": 7.5, "pack_size": 2, "x": 30, "z": 150, "radius": 5, "label": "second"}, {"timing": 3, "x": 30, "z": 30, "radius": 5},
        {"timing": 9, "x": 180, "z": 100, "radius": 2, "label": "drowned"}]}}})");
    EXPECT_TRUE(scene.animals().empty());
    scene.run(30);
    const std::vector<Event> waves = scene.events(EventKind::wave);
    ASSERT_EQ(waves.size(), 3);
    EXPECT_EQ(waves[0].time, 3);
    EXPECT_EQ(waves[0].detail, "A wolf pack has appeared.");
    EXPECT_LT(distance(flat(waves[0].position), {30, 30}), 5.01);
    EXPECT_EQ(waves[1].time, 7.5);
    EXPECT_EQ(waves[1].detail, "second");
    EXPECT_EQ(waves[2].detail, "drowned");
    EXPECT_EQ(scene.animals("wolf").size(), 6);
}

TEST(Groups, TakeSpawnAreasInTurnAndKeepToTheirSizes) {
    Scene scene(
        R"({"size": [300, 100], "wildlife": {"sheep": {"groups": 40, "group_size_min": 2, "group_size_max": 4,
        "spawn_areas": [{"x": 50, "z": 50, "radius": 20}, {"x": 250, "z": 50, "radius": 20}]}}})");
    std::vector<int> sizes(40);
    for (const Animal& sheep : scene.animals()) {
        ++sizes.at(sheep.group - 1);
        EXPECT_LT(distance(flat(sheep.position), {sheep.group % 2 == 1 ? 50.0 : 250.0, 50}), 23.3);
    }
    EXPECT_EQ(std::set(sizes.begin(), sizes.end()), (std::set{2, 3, 4}));
}

class RealMap : public testing::TestWithParam<const char*> {};

TEST_P(RealMap, RunsTenMinutesWithNoTrespassNoStallAndEveryWaveOnTime) {
    const std::string path = real_input(std::string("maps/map_") + GetParam() + ".json");
    if (path.empty()) GTEST_SKIP() << "the Standard of Iron maps are not beside this checkout";
    const Map map = must(load_map(path));
    std::multiset<double> timings;
    for (const Population& population : map.wildlife.populations) {
        for (const Wave& wave : population.waves) timings.insert(wave.timing);
    }
    for (const bool all_near : {false, true}) {
        Scene scene(map, {.all_near = all_near});
        EXPECT_FALSE(scene.animals().empty());
        scenario::Audit audit;
        scene.run(600, [&] { audit.observe(scene.stage()); });
        EXPECT_EQ(audit.trespasses(), 0);
        EXPECT_LE(audit.longest_stall(), 3);
        std::multiset<double> fired;
        for (const Event& wave : scene.events(EventKind::wave)) fired.insert(wave.time);
        EXPECT_EQ(fired, timings);
        const Counters counters = scene.world().counters();
        EXPECT_EQ(counters.spawns - counters.deaths, scene.animals().size());
    }
}

INSTANTIATE_TEST_SUITE_P(StandardOfIron, RealMap,
                         testing::Values("battle_ticino", "battle_trasimene", "battle_trebia",
                                         "crossing_rhone", "forest", "iron_sepulcher_watch", "mountain",
                                         "tutorial"),
                         [](const auto& each) { return std::string(each.param); });

}  // namespace
}  // namespace veld::test
