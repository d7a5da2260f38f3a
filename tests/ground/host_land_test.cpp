// A world made from the host's own arrays, with no file.
#include <gtest/gtest.h>

#include "blocks.h"

namespace veld::test {
namespace {

/// Level land with a lake west of x = 8 and a wood south of z = 8.
struct Land {
    float height = 5;
    std::int32_t loaded_columns = 20000;
    int patches = 0;

    static bool fill(void* user, const LandPatch* patch) {
        Land& land = *static_cast<Land*>(user);
        ++land.patches;
        EXPECT_TRUE(patch->column >= 0 && patch->row >= 0);
        if (patch->column + static_cast<std::int32_t>(patch->columns) > land.loaded_columns) return false;
        for (std::uint32_t i = 0; i < patch->columns * patch->rows; ++i) {
            patch->heights[i] = land.height;
            patch->water_depths[i] = patch->column + i % patch->columns < 8 ? 2 : 0;
            patch->cover[i] = patch->row + i / patch->columns < 8 ? cover::forest : 0;
        }
        return true;
    }

    Map map() {
        Map made;
        made.terrain = {.size = {20000, 20000}, .source = {.fill = fill, .user = this}};
        made.animals.push_back(PlacedGroup::of(*made.find_species("sheep"), {48, 48}, 6));
        return made;
    }
};

constexpr Bounds home_range{{0, 0}, {256, 256}};

TEST(HostLand, IsPulledOnlyWhereItIsNeededAndFeaturesLieOnTop) {
    Land land;
    Map map = land.map();
    map.terrain.features.push_back(
        {.kind = FeatureKind::raise, .shape = Shape::circle({80, 80}, 5), .height = 3});
    const World world = must(World::create(map));
    EXPECT_EQ(world.animals().size(), 6U);
    EXPECT_EQ(world.ground().surface({80, 0, 80}).height, 8);
    EXPECT_NEAR(world.ground().surface({7.5, 0, 20}).water_depth, 2, 0.01);
    EXPECT_TRUE(world.ground().surface({20, 0, 7.5}).forest);
    EXPECT_FALSE(world.ground().surface({8.5, 0, 8.5}).forest);
    EXPECT_FALSE(world.ground().thread_safe());
    EXPECT_LT(land.patches, 20);
}

TEST(HostLand, IsAskedAgainOnlyAfterAChange) {
    Land land{.loaded_columns = 128};
    Map map = land.map();
    map.terrain.features.push_back(
        {.kind = FeatureKind::hill, .shape = Shape::circle({200, 50}, 9), .height = 4, .crown = {3, 3}});
    World world = must(World::create(map));
    EXPECT_FALSE(world.ground().surface({200, 0, 50}).loaded);
    land.loaded_columns = 1000;
    EXPECT_FALSE(world.ground().surface({200, 0, 50}).loaded);
    must(world.ground_changed({{128, 0}, {1000, 256}}));
    EXPECT_EQ(world.ground().surface({200, 0, 50}).height, 9);
}

TEST(HostLand, AnimalsFreezeWhileItIsUnloadedAndRiseWithIt) {
    Land land;
    World world = must(World::create(land.map()));
    must(world.add_actor({.position = {48, 5, 48}, .perceptible = false}));
    const auto distance_moved = [&] {
        double moved = 0;
        for (int tick = 0; tick < 900; ++tick) {
            must(world.step());
            for (const Animal& sheep : world.animals()) moved += sheep.speed / 30;
        }
        return moved;
    };
    land.loaded_columns = 0;
    must(world.ground_changed(home_range));
    EXPECT_EQ(distance_moved(), 0);
    land = {.height = 7};
    must(world.ground_changed(home_range));
    EXPECT_GT(distance_moved(), 5);
    for (const Animal& sheep : world.animals()) EXPECT_EQ(sheep.position.y, 7);
}

}  // namespace
}  // namespace veld::test
