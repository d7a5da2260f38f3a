// A save and region bytes that simulation version 2 wrote. tests/fixtures/holding.json says what is in them.
#include <gtest/gtest.h>

#include "saves/roll.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

std::string holding_file(const std::string& ending) {
    return must(read_file(VELD_SOURCE_DIR "/tests/fixtures/holding" + ending));
}

TEST(VersionTwo, SaveAndRegionLoadWhole) {
    PatchedGame game(map_of(holding_file(".json")), holding_file("-v2.veld"));
    World& world = game.world;
    must(world.load_region(holding_file("-v2-north.veld")));
    expect_roll(game, holding_file("-v2.txt"), 22);

    const Animal horse = game.animals("horse").at(0);
    ASSERT_TRUE(horse.rider);
    EXPECT_EQ(game.animals("goat").at(0).owner.actor, horse.rider);
    EXPECT_EQ(game.animals("cow").at(0).trusted_actor, horse.rider);
    EXPECT_EQ(game.animals("cow").at(0).trust, 0.5F);
    EXPECT_EQ(must(world.order(game.animals("dog").at(0).handle)).kind, OrderKind::herd);
    EXPECT_NEAR(game.animals("deer").at(0).bleeding, 0.248, 0.001);
    EXPECT_EQ(must(world.find_signs({450, 300}, 1000)).size(), 909);
    EXPECT_GT(world.hunting_pressure({300, 250}), 2.5);

    game.run(180);
    EXPECT_GT(game.animals("horse").at(0).position.x, horse.position.x + 200);
    for (const Animal& sheep : game.animals("sheep"))
        EXPECT_LT(distance(flat(sheep.position), Vec2{36, 76}), 8);
    EXPECT_THAT(game.waves, testing::ElementsAre(testing::Pair(testing::DoubleNear(100, 1), "Raid")));
}

}  // namespace
}  // namespace veld::test
