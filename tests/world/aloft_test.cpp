// Swimmers stay in the water and fliers out of the ground.
#include <set>

#include <gtest/gtest.h>

#include "ground/blocks.h"
#include "scenario/audit.h"
#include "support/layout.h"

namespace veld::test {
namespace {

TEST(Coast, KeepsEachAnimalInItsElement) {
    const std::string heights = real_input("terrain/coast.png");
    if (heights.empty()) GTEST_SKIP() << "the coast is not beside the checkout";
    Scene scene(
        must(parse_map(
            fmt::format(
                R"({{"size": [960, 728], "sea_level": 0, "heightmap": {{"file": "{}", "low": -57.5, "high": 88.2}},
        "species": {{"zebra": {{"placement": {{"shore": 5}}}}}},
        "wildlife": {{"fish": {{}}, "shark": {{"groups": 2}}, "zebra": {{}}, "lion": {{}}, "hippo": {{}}, "hawk": {{"groups": 2}}, "dove": {{"groups": 2}}}}}})",
                heights),
            "coast.json", file_loaders())),
        {.tick_rate = 10});
    scene.run(240, [&] {
        ASSERT_TRUE(scene.all_on_open_ground()) << scene.time();
        for (const Animal& fish : scene.animals("fish")) ASSERT_LT(fish.position.y, -0.15);
        for (const Animal& zebra : scene.animals("zebra")) ASSERT_GE(zebra.position.y, -0.6);
    });
    EXPECT_GT(scene.animals("fish").size(), 25);
}

TEST(Fish, StayInASmallPondWhateverAWaderDoes) {
    for (const Layout& layout : layouts(3)) {
        Scene scene(Layout::map(fmt::format(
                        R"("features": [{{"kind": "water", "circle": [{}, {}, 8], "depth": 2, "edge": 6}}],
            "animals": [{{"species": "fish", {}, "count": 30}}], "actors": [{{"kind": "player", {}, "chase": "fish"}}])",
                        layout.centre.x, layout.centre.z, layout.keys(0, 0), layout.keys(12, 0))),
                    layout.settings(layout.seed == 1 ? 5 : 30));
        scene.run(layout.seed == 1 ? 600 : 60, [&] { ASSERT_TRUE(scene.all_on_open_ground()); });
        EXPECT_GT(scene.events(EventKind::flee).size(), 30);
    }
}

TEST(Doves, ClimbOverTowersAndCliffsWithoutJumping) {
    for (const Layout& layout : layouts(3)) {
        Scene scene(Layout::map(fmt::format(
                        R"("features": [{{"kind": "wall", "line": [{}, {}], "width": 0.3, "height": 22}},
                {{"kind": "raise", "line": [{}, {}], "width": 12, "height": 30}}],
            "animals": [{{"species": "dove", {}, "count": 10}}, {{"species": "hawk", {}}}])",
                        layout.pair(12, -50), layout.pair(12, 50), layout.pair(-22, -50),
                        layout.pair(-22, 50), layout.keys(0, 0), layout.keys(0, 20))),
                    layout.settings());
        double highest = 0;
        scene.run(120, [&] {
            ASSERT_TRUE(scene.all_on_open_ground());
            for (const Animal& dove : scene.animals("dove")) {
                highest = std::max(highest, dove.position.y);
                ASSERT_LE(std::hypot(dove.speed, dove.climb), 14 + 5.1);
                ASSERT_LE(dove.climb, 5.1);
            }
        });
        EXPECT_GT(highest, 22);
    }
}

TEST(Fliers, WithAHomeInACornerNeverHangAtTheEdge) {
    for (const Layout& layout : layouts(3)) {
        Scene scene(R"({"size": [150, 150], "species": {"hawk": {"aggression": 0}},
            "animals": [{"species": "hawk", "x": 147, "z": 147}, {"species": "dove", "x": 3, "z": 3, "count": 8}]})",
                    layout.settings());
        scenario::Audit audit;
        scene.run(200, [&] { audit.observe(scene.stage()); });
        EXPECT_LT(audit.longest_stall(), 2) << layout.name();
    }
}

TEST(Doves, StartledUnderARoofGetOutBeneathIt) {
    for (const Layout& layout : layouts(10)) {
        const std::shared_ptr<Voxels> voxels = must(Voxels::create({.size = {80, 40, 80}}));
        must(voxels->fill({{0, 0, 0}, {80, 1, 80}}, Block::solid));
        must(voxels->fill({{32, 4, 32}, {16, 1, 16}}, Block::solid));
        Map map = map_on(voxels, R"([{"species": "dove", "x": 40, "y": 1, "z": 40, "count": 10}])");
        Scene scene(map, layout.varied_settings());
        must(scene.world().make_noise({40 - 2 * std::cos(layout.angle), 1, 40 - 2 * std::sin(layout.angle)},
                                      20));
        const auto is_under = [](const Animal& dove) {
            return std::max(std::abs(dove.position.x - 40), std::abs(dove.position.z - 40)) < 8 &&
                   dove.position.y < 5;
        };
        const bool clear = scene.run_until(8, [&] {
            for (const Animal& dove : scene.animals()) EXPECT_TRUE(!is_under(dove) || dove.position.y < 4);
            return std::ranges::none_of(scene.animals(), is_under);
        });
        EXPECT_TRUE(clear) << layout.name();
    }
}

TEST(Songbirds, StartledUnderARoofNeverPassThroughIt) {
    for (const Layout& layout : layouts(4)) {
        const std::shared_ptr<Voxels> voxels = must(Voxels::create({.size = {80, 40, 80}}));
        must(voxels->fill({{0, 0, 0}, {80, 1, 80}}, Block::solid));
        Map map = map_on(
            voxels,
            R"([{"species": "songbird", "x": 40, "z": 40, "count": 10, "flight_height": 2, "roam_radius": 2}])");
        Scene scene(map, layout.settings());
        const BlockBox roof{{34, 4, 34}, {12, 1, 12}};
        must(voxels->fill(roof, Block::solid));
        must(scene.world().ground_changed(voxels->bounds_of(roof)));
        must(scene.world().add_actor({.position = {40, 1, 40}, .tags = {"player"}}));
        std::set<std::uint64_t> got_out;
        scene.run(8, [&] {
            for (const Creature& bird : scene.stage().ambience().creatures()) {
                const bool beneath =
                    std::max(std::abs(bird.position.x - 40), std::abs(bird.position.z - 40)) < 6;
                if (!beneath) got_out.insert(bird.id);
                ASSERT_TRUE(!beneath || bird.position.y < 4 ||
                            (bird.position.y > 4.8 && got_out.contains(bird.id)));
            }
        });
        EXPECT_EQ(got_out.size(), 10) << layout.name();
    }
}

TEST(Hawk, KillsRabbitsAndDovesOnSomeOfItsStoopsAndLandsOnThem) {
    for (const std::string prey : {"rabbit", "dove"}) {
        Scene scene(R"({"size": [200, 200], "animals": [{"species": "hawk", "x": 100, "z": 100},
            {"species": ")" +
                        prey + R"(", "x": 100, "z": 100, "count": 6, "respawn": true}]})",
                    {.tick_rate = 20});
        int feeding = 0;
        scene.run(3600, [&] {
            feeding += scene.first("hawk").action == Action::feed && !scene.first("hawk").airborne ? 1 : 0;
        });
        const auto kills = static_cast<double>(scene.events(EventKind::death).size());
        EXPECT_GE(kills, 2) << prey;
        EXPECT_LT(kills, 0.8 * static_cast<double>(scene.events(EventKind::hunt).size())) << prey;
        EXPECT_GT(feeding, 20 * 10 * kills) << prey;
    }
}

TEST(Flier, ThatFollowsSomeoneFliesThereAndLands) {
    Scene scene(
        R"({"size": [150, 150], "species": {"dove": {"brain": [{"do": "arrive", "target": "player", "range": 150}]}},
        "animals": [{"species": "dove", "x": 20, "z": 75}], "actors": [{"kind": "player", "x": 120, "z": 75}]})");
    scene.run_until(20, [&] { return scene.first("dove").position.x > 70; });
    EXPECT_GT(scene.first("dove").position.y, 3);
    scene.run(25);
    EXPECT_FALSE(scene.first("dove").airborne);
    EXPECT_NEAR(scene.first("dove").position.x, 120, 4);
}

TEST(Shark, RisesToFishAboveIt) {
    Scene scene(R"({"size": [80, 80], "features": [{"kind": "water", "circle": [40, 40, 35], "depth": 20}],
                    "species": {"fish": {"brain": []}}, "animals": [{"species": "shark", "x": 30, "z": 40}]})");
    must(scene.world().teleport(scene.first("shark").handle, {30, -15, 40}, 0));
    must(scene.world().adopt({.species = "fish", .position = {40, -2, 40}}));
    ASSERT_TRUE(scene.run_until(20, [&] { return scene.animals("fish").empty(); }));
    EXPECT_NEAR(scene.first("shark").position.y, -2, 1.7);
}

TEST(Hippo, IsNoPreyToLionsAndHuntsNothing) {
    Scene scene(
        R"({"size": [90, 90], "species": {"lion": {"needs": {"starve": 150}}}, "features": [{"kind": "water", "circle": [45, 45, 10], "depth": 1, "edge": 4}],
        "animals": [{"species": "hippo", "x": 45, "z": 34, "count": 3}, {"species": "lion", "x": 45, "z": 15, "count": 3, "circuit": [[45, 36], [45, 15]]}]})");
    double deepest = 0;
    scene.run(100, [&] { deepest = std::min(deepest, scene.first("hippo").position.y); });
    for (const Animal& hippo : scene.animals("hippo")) EXPECT_EQ(hippo.health, 600);
    EXPECT_LT(deepest, -0.4);
}

}  // namespace
}  // namespace veld::test
