// Blocks: their storage, what a body can do on them, and animals that live there.
#include <algorithm>

#include <gtest/gtest.h>

#include "base/maths.h"
#include "blocks.h"

namespace veld::test {
namespace {

/// Its surface is at a height of 1.
std::shared_ptr<Voxels> plain() {
    auto voxels = must(Voxels::create({.size = {64, 32, 40}}));
    must(voxels->fill({{0, 0, 0}, {64, 1, 40}}, Block::solid));
    return voxels;
}

/// A cliff from x = 30, with three steps up to a tunnel that leads to a chamber. Its roof is at 10.
std::shared_ptr<Voxels> cave() {
    auto voxels = plain();
    must(voxels->fill({{30, 1, 0}, {34, 9, 40}}, Block::solid));
    for (int step = 0; step < 3; ++step)
        must(voxels->fill({{24 + 2 * step, 1, 18}, {2, step + 1, 4}}, Block::solid));
    must(voxels->fill({{30, 4, 19}, {8, 2, 2}}, Block::air));
    must(voxels->fill({{38, 4, 16}, {8, 3, 12}}, Block::air));
    return voxels;
}

TEST(Voxels, StoresOnlyChunksOfMixedBlocks) {
    const auto voxels = must(Voxels::create({.size = {100000, 4096, 100000}}));
    const std::size_t empty = voxels->memory_used();
    must(voxels->fill({{65536, 0, 65536}, {256, 64, 256}}, Block::solid));
    EXPECT_LT(voxels->memory_used() - empty, 64U * 1024);
    EXPECT_EQ(voxels->surface({65600, 4000, 65600}).height, 64);
    EXPECT_FALSE(voxels->surface({5, 0, 5}).loaded);
}

TEST(Voxels, TheHashGoesByTheBlocksAndNotHowTheyWereSet) {
    const auto bulk = plain();
    const auto singly = plain();
    const std::uint64_t before = bulk->content_hash();
    const BlockBox box{{14, 15, 15}, {3, 2, 2}};
    std::array<Block, 12> blocks{};
    for (int i = 0; i < 12; ++i) {
        blocks[i] = static_cast<Block>(i % 5);
        must(singly->fill({{14 + i % 3, 15 + i / 6, 15 + i / 3 % 2}}, blocks[i]));
    }
    must(bulk->set_blocks(box, blocks));
    EXPECT_EQ(bulk->block({15, 16, 15}), Block::water);
    EXPECT_EQ(bulk->content_hash(), singly->content_hash());
    EXPECT_NE(bulk->content_hash(), before);
    must(bulk->fill(box, Block::air));
    EXPECT_EQ(bulk->content_hash(), before);
}

TEST(Voxels, AWriteThatFailsChangesNothing) {
    int allowed = 1000;
    const Allocator allocator{[](void* user, std::size_t bytes, std::size_t alignment) {
                                  return --*static_cast<int*>(user) < 0
                                             ? nullptr
                                             : operator new(bytes, std::align_val_t{alignment});
                              },
                              [](void*, void* block, std::size_t, std::size_t alignment) {
                                  operator delete(block, std::align_val_t{alignment});
                              },
                              &allowed};
    const auto voxels = must(Voxels::create({.allocator = allocator}));
    const std::uint64_t before = voxels->content_hash();
    EXPECT_FALSE(voxels->fill({{250, 0, 0}, {7, 1, 1}}, Block::solid));
    EXPECT_FALSE(voxels->fill({}, static_cast<Block>(9)));
    EXPECT_FALSE(voxels->set_blocks({{}, {2, 1, 1}}, std::array{Block::solid}));
    allowed = 10;
    EXPECT_EQ(voxels->fill({{}, {256, 1, 256}}, Block::solid).error().code, ErrorCode::out_of_memory);
    EXPECT_EQ(voxels->content_hash(), before);
    EXPECT_FALSE(Voxels::create({.block = 0}));
}

TEST(Voxels, ABodyJumpsOneBlockButNotTwoNorUnderALowRoof) {
    const auto voxels = plain();
    must(voxels->fill({{10, 1, 0}, {3, 1, 40}}, Block::solid));
    must(voxels->fill({{13, 1, 0}, {3, 3, 40}}, Block::solid));
    const Passability flat_footed{.height = 0.9F, .step_up = 0};
    const Vec3 end = walk(*voxels, {5.5, 1, 5.5}, {10, 0}, flat_footed).position;
    EXPECT_NEAR(end.x, 12.6, 0.01);
    EXPECT_EQ(end.y, 2);
    must(voxels->fill({{9, 2, 0}, {1, 1, 40}}, Block::solid));
    EXPECT_NEAR(walk(*voxels, {5.5, 1, 5.5}, {10, 0}).position.x, 9.6, 0.01);
}

TEST(Voxels, ABodyDropsNoFurtherThanIsSafe) {
    const auto voxels = plain();
    must(voxels->fill({{0, 1, 0}, {10, 3, 40}}, Block::solid));
    const Passability goat{.drop = 3};
    EXPECT_EQ(walk(*voxels, {5.5, 4, 5.5}, {10, 0}).position.y, 4);
    EXPECT_EQ(walk(*voxels, {5.5, 4, 5.5}, {10, 0}, goat).position.y, 1);
    EXPECT_TRUE(voxels->connected(goat, {5, 4, 5}, {15, 1, 5}));
    EXPECT_FALSE(voxels->connected(goat, {15, 1, 5}, {5, 4, 5}));
}

TEST(Voxels, WaterAndFoliageStopOnlySomeBodies) {
    const auto voxels = plain();
    must(voxels->fill({{10, 1, 10}}, Block::water));
    must(voxels->fill({{20, 1, 10}}, Block::foliage));
    EXPECT_EQ(voxels->surface({10.5, 1, 10.5}).water_depth, 1);
    EXPECT_FALSE(voxels->is_open(walker, {10.5, 1, 10.5}));
    EXPECT_TRUE(voxels->is_open({.wading_depth = 1}, {10.5, 1, 10.5}));
    EXPECT_TRUE(voxels->is_open(walker, {20.5, 1, 10.5}));
    EXPECT_FALSE(voxels->is_open({.forest = false}, {20.5, 1, 10.5}));
}

TEST(Voxels, ACaveIsALevelOfItsOwnForBodiesThatFit) {
    const auto voxels = cave();
    const Vec3 outside{20.5, 1, 5.5};
    const Vec3 chamber{43.5, 4, 26.5};
    const Vec3 roof{43.5, 10, 26.5};
    EXPECT_EQ(voxels->surface(chamber).height, 4);
    EXPECT_EQ(voxels->surface(roof).height, 10);
    EXPECT_FALSE(voxels->sees({43.5, 5, 26.5}, {43.5, 11, 26.5}));
    EXPECT_TRUE(voxels->connected(walker, outside, chamber));
    EXPECT_FALSE(voxels->connected(walker, outside, roof));
    EXPECT_FALSE(voxels->connected({.height = 2.1F}, outside, chamber));
    const Vec3 end = travel(*voxels, outside, chamber);
    EXPECT_NEAR(end.z, chamber.z, 0.01);
    EXPECT_EQ(end.y, 4);
}

TEST(Voxels, AGroupLivesUnderTheSkyUnlessItsYSaysOtherwise) {
    Scene scene(map_on(cave(), R"([{"species": "sheep", "x": 42, "z": 22, "count": 4},
                                   {"species": "wolf", "x": 42, "z": 22, "y": 4, "count": 3}])"));
    scene.run(10);
    ASSERT_EQ(scene.animals().size(), 7U);
    for (const Animal& sheep : scene.animals("sheep")) EXPECT_EQ(sheep.position.y, 10);
    for (const Animal& wolf : scene.animals("wolf")) EXPECT_LE(wolf.position.y, 4);
    EXPECT_EQ(scene.world().counters().bites, 0U);
}

TEST(Voxels, WolvesFollowAPlayerUpStepsAndIntoACave) {
    Scene scene(
        map_on(cave(),
               R"([{"species": "wolf", "x": 14, "z": 12, "count": 3, "aggression": 1, "roam_radius": 60}])"));
    const Ground& ground = scene.world().ground();
    Vec3 player{20, 1, 20};
    const ActorHandle handle = must(scene.world().add_actor({.position = player, .strength = 0.3F}));
    ASSERT_TRUE(scene.run_until(20, [&] { return scene.world().counters().hunt_events > 0; }));
    const bool followed = scene.run_until(40, [&] {
        player =
            walk(ground, player, player.x < 43 ? Vec2{0.1, 0} : Vec2{0, player.z < 26 ? 0.1 : 0}).position;
        must(scene.world().move_actor(handle, player));
        EXPECT_TRUE(scene.all_on_open_ground());
        return std::ranges::all_of(scene.animals(), [&](const Animal& wolf) {
            return wolf.position.x > 38 && wolf.position.y == 4 &&
                   length(from_above(wolf.position) - from_above(player)) < 5;
        });
    });
    EXPECT_TRUE(followed);
}

TEST(Voxels, AnimalsKeepToTheGroundAsItChanges) {
    const auto voxels = plain();
    Scene scene(map_on(voxels, R"([{"species": "sheep", "x": 20, "z": 20, "count": 8}])"));
    const auto change = [&](const BlockBox& box, Block block) {
        must(voxels->fill(box, block));
        must(scene.world().ground_changed(voxels->bounds_of(box)));
        scene.run(10, [&] { ASSERT_TRUE(scene.all_on_open_ground()); });
    };
    change({{0, 1, 0}, {64, 2, 40}}, Block::solid);
    for (const Animal& sheep : scene.animals()) EXPECT_EQ(sheep.position.y, 3);
    change({{0, 2, 0}, {32, 1, 40}}, Block::water);
    ASSERT_EQ(scene.animals().size(), 8U);
    for (const Animal& sheep : scene.animals()) EXPECT_GT(sheep.position.x, 32);
}

TEST(Voxels, ABigBodyNeedsAGapAsWideAsItIs) {
    for (const int gap : {1, 2}) {
        const auto ground = must(Voxels::create({.size = {40, 8, 40}}));
        must(ground->fill({{0, 0, 0}, {40, 2, 40}}, Block::solid));
        must(ground->fill({{20, 2, 0}, {1, 3, 40}}, Block::solid));
        must(ground->fill({{20, 2, 10}, {1, 3, gap}}, Block::air));
        EXPECT_TRUE(ground->connected(walker, {10, 2, 20}, {30, 2, 20}));
        EXPECT_EQ(ground->connected({.radius = 1.1F, .height = 1.5F}, {10, 2, 20}, {30, 2, 20}), gap == 2);
    }
}

TEST(Voxels, AWayRoundALongWallIsFound) {
    for (const int end : {150, 600}) {
        const auto ground = must(Voxels::create({.size = {256, 8, 1400}}));
        must(ground->fill({{0, 0, 0}, {256, 1, 1400}}, Block::solid));
        must(ground->fill({{128, 1, 0}, {1, 3, 700 + end}}, Block::solid));
        EXPECT_LT(distance(travel(*ground, {120, 1, 700}, {140, 1, 700}), {140, 1, 700}), 0.1) << end;
    }
}

}  // namespace
}  // namespace veld::test
