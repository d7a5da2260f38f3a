// Hunger, endurance, forage, births, wounds and carcasses.
#include <map>

#include <gtest/gtest.h>

#include "support/layout.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

std::string meadow(const std::string& species, const std::string& animals, const std::string& rest = {}) {
    return fmt::format(R"({{"size": [400, 400], "species": {{{}}}, "animals": [{}], {}}})", species, animals,
                       rest);
}

std::vector<Carcass> carcasses_in(const World& world) {
    std::vector<Carcass> all(world.carcasses({}));
    EXPECT_EQ(world.carcasses(all), all.size());
    return all;
}

TEST(Hunger, QuickensAPatrolThenDrainsEnduranceAndKills) {
    Scene scene(meadow(
        R"("lion": {"needs": {"starve": 100, "spread": 0, "thrift": 0}, "breeding": {"variation": 0}, "brain": [{"do": "feed", "target": "prey"}, {"do": "wander"}]})",
        R"({"species": "lion", "x": 200, "z": 200})"));
    ASSERT_TRUE(scene.run_until(100, [&] { return scene.first("lion").hunger >= 9; }));
    EXPECT_NEAR(scene.first("lion").speed, 1.6 * 1.45, 0.1);
    EXPECT_NEAR(scene.first("lion").endurance, 0.5, 0.05);
    scene.run(11);
    ASSERT_EQ(scene.events(EventKind::death).size(), 1);
    EXPECT_EQ(scene.events(EventKind::death)[0].detail, "hunger");
}

TEST(Hunger, WidensTheSearchForPrey) {
    Scene scene(meadow(
        R"("lion": {"alert_radius": 20, "needs": {"starve": 100}, "breeding": {"variation": 0}, "brain": [{"do": "feed", "target": "prey"}, {"do": "chase", "target": "prey"}]}, "sheep": {"brain": []})",
        R"({"species": "lion", "x": 200, "z": 200}, {"species": "sheep", "x": 230, "z": 200})"));
    ASSERT_TRUE(scene.run_until(100, [&] { return scene.first("lion").behaviour == "chase"; }));
    EXPECT_NEAR(scene.first("lion").hunger, 5, 0.2);
}

TEST(Hunger, MakesTheShippedWolfEatItsKills) {
    Scene scene(meadow(
        R"("wolf": {"needs": {"starve": 200}})",
        R"({"species": "wolf", "x": 200, "z": 200, "count": 3}, {"species": "sheep", "x": 215, "z": 200, "count": 9, "respawn": true, "respawn_delay": 5})"));
    scene.run(400);
    EXPECT_FALSE(scene.animals("wolf").empty());
    EXPECT_FALSE(
        parse_map(meadow(R"("fish": {"needs": {"starve": 200}})", ""), "test.json")->warnings.empty());
}

TEST(Endurance, CapsASprintAndComesBack) {
    Scene scene(meadow(R"("zebra": {"needs": {"sprint": 10, "recovery": 10}, "breeding": {"variation": 0},
                                    "brain": [{"do": "follow_path", "pace": 1, "points": [[140, 200]]}]})",
                       R"({"species": "zebra", "x": 10, "z": 200})"));
    scene.run(5);
    EXPECT_NEAR(scene.first("zebra").speed, 12, 0.1);
    scene.run(8);
    EXPECT_NEAR(scene.first("zebra").speed, 6, 0.1);
    scene.run(20);
    EXPECT_EQ(scene.first("zebra").endurance, 1);
}

TEST(Forage, IsEatenRegrowsAndDrawsAHerdOn) {
    Scene scene(meadow(R"("sheep": {"needs": {"starve": 400}, "brain": [{"do": "forage"}]})",
                       R"({"species": "sheep", "x": 210, "z": 210, "count": 8})",
                       R"("forage": {"regrowth": 0.002})"));
    ASSERT_TRUE(scene.run_until(60, [&] { return scene.world().forage({210, 210}) < 0.5; }));
    scene.run(200);
    EXPECT_EQ(scene.animals().size(), 8);
    EXPECT_GT(distance(flat(scene.first("sheep").position), {210, 210}), 15);
    const Vec2 last = flat(scene.first("sheep").position);
    for (const Animal& sheep : scene.animals()) must(scene.world().remove_animal(sheep.handle));
    const double lacking = 10 - scene.world().forage({210, 210});
    scene.run(100);
    EXPECT_NEAR(10 - scene.world().forage({210, 210}), lacking * std::exp(-0.2), 1e-3);
    EXPECT_LE(scene.world().forage(last), 10);
}

TEST(Births, BeginBelowAShareAndGoOnUntilTheGroupIsFull) {
    Scene scene(meadow(
        R"("sheep": {"breeding": {"policy": "refill", "below": 0.75, "interval": 10, "maturity": 60, "variation": 0.1}})",
        R"({"species": "sheep", "x": 200, "z": 200, "count": 10, "respawn": true, "respawn_delay": 1})"));
    const auto kill_slowest = [&] {
        must(scene.world().hurt(
            std::ranges::min(scene.animals(), {}, [](const Animal& a) { return a.heritage.speed; }).handle,
            {.amount = 99}));
        scene.run(0.1);
    };
    kill_slowest();
    kill_slowest();
    scene.run(40);
    EXPECT_EQ(scene.animals().size(), 8);
    kill_slowest();
    double mean = 0;
    for (const Animal& sheep : scene.animals()) mean += sheep.heritage.speed / 7;
    scene.run(11);
    const Animal lamb = scene.animals().back();
    EXPECT_NEAR(lamb.heritage.speed / mean, 1, 0.1);
    EXPECT_LT(lamb.mass, 25);
    EXPECT_NE(scene.events(EventKind::birth).at(0).target.id, 0);
    scene.run(90);
    EXPECT_EQ(scene.animals().size(), 10);
    EXPECT_EQ(scene.events(EventKind::birth).size(), 3);
    EXPECT_GT(scene.animals().back().mass, 50);
}

TEST(Births, ThatAreFreeSplitGroupsAndLonersJoinThem) {
    Scene scene(meadow(
        R"("sheep": {"breeding": {"policy": "free", "interval": 30, "variation": 0.5}})",
        R"({"species": "sheep", "x": 200, "z": 200, "count": 4}, {"species": "sheep", "x": 240, "z": 200})"));
    scene.run(70);
    std::map<std::uint32_t, int> sizes;
    for (const Animal& sheep : scene.animals()) {
        ++sizes[sheep.group];
        EXPECT_NEAR(sheep.heritage.speed, 1, 0.1501);
    }
    EXPECT_GE(sizes.size(), 4);
    for (const auto& [group, size] : sizes) EXPECT_TRUE(size >= 4 && size < 9) << size;
    const Counters counters = scene.world().counters();
    EXPECT_EQ(counters.spawns + counters.births, scene.animals().size());
}

TEST(Wound, SlowsLeavesATrailAndMayKillLater) {
    const auto shot = [](float amount, Zone zone) {
        auto scene = std::make_unique<Scene>(meadow(R"("deer": {"breeding": {"variation": 0}})",
                                                    R"({"species": "deer", "x": 100, "z": 200})"));
        must(scene->world().hurt(scene->first("deer").handle,
                                 {.amount = amount, .from = Vec3{20, 0, 200}, .zone = zone}));
        scene->run(4);
        return scene;
    };
    EXPECT_TRUE(shot(12, Zone::head)->animals().empty());
    EXPECT_LT(shot(20, Zone::legs)->first("deer").speed, shot(10, Zone::belly)->first("deer").speed - 0.8);
    EXPECT_LT(shot(10, Zone::belly)->first("deer").speed, 7.5 * 0.87);
    const auto gut = shot(25, Zone::belly);
    gut->run(30);
    EXPECT_EQ(gut->events(EventKind::death).at(0).detail, "bleeding");
    EXPECT_GE(gut->events(EventKind::blood).size(), 10);
    EXPECT_GT(carcasses_in(gut->world()).at(0).position.x, 125);
}

TEST(Carcass, IsEatenHarvestedKeptOrLeftToRot) {
    Scene scene(meadow(
        R"("lion": {"needs": {"starve": 200}}, "zebra": {"breeding": {"variation": 0}, "carcass": {"seconds": 120}})",
        R"({"species": "zebra", "x": 50, "z": 50, "count": 3}, {"species": "zebra", "x": 300, "z": 300}, {"species": "lion", "x": 310, "z": 300})"));
    World& world = scene.world();
    must(world.start_recording());
    for (const Animal& zebra : scene.animals("zebra")) must(world.hurt(zebra.handle, {.amount = 99}));
    scene.run(1);
    EXPECT_FLOAT_EQ(scene.events(EventKind::death).at(0).food, 10);
    EXPECT_EQ(must(world.harvest(1, 100)), 100);
    EXPECT_FLOAT_EQ(carcasses_in(world).at(0).food, 20.0F / 3);
    EXPECT_EQ(must(world.harvest(1, 1000)), 200);
    EXPECT_FALSE(world.remove_carcass(1));
    must(world.keep_carcass(2, true));
    scene.run(30);
    EXPECT_LT(carcasses_in(world).back().food, 9.5);
    scene.run(100);
    ASSERT_EQ(carcasses_in(world).size(), 1);
    EXPECT_NEAR(carcasses_in(world)[0].seconds_left, 119, 0.1);
    EXPECT_EQ(scene.events(EventKind::carcass_gone).size(), 2);
    must(world.remove_carcass(2));
    EXPECT_EQ(must(replay(scene.stage().map(), must(world.stop_recording()))).hash, world.hash());
}

TEST(Bait, DrawsAnAnimalUntilItIsEaten) {
    Scene scene(meadow("", R"({"species": "deer", "x": 100, "z": 100})"));
    must(scene.world().place_bait({.position = {125, 0, 100}, .food = 3}));
    ASSERT_TRUE(scene.run_until(40, [&] { return scene.first("deer").action == Action::feed; }));
    EXPECT_NEAR(scene.first("deer").position.x, 125, 2);
    scene.run(10);
    EXPECT_EQ(scene.events(EventKind::carcass_gone).at(0).detail, "eaten");
}

}  // namespace
}  // namespace veld::test
