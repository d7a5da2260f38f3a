// Each fault that the soak has found, in the smallest world that shows it.
#include <gtest/gtest.h>

#include "soak/invariants.h"
#include "support/layout.h"
#include "veld/saves.h"
#include "veld/voxels.h"

namespace veld::test {
namespace {

/// Blocks on a floor that is one thick.
struct Cave {
    Cave() {
        map.ground = voxels;
        must(voxels->fill({{}, {32, 1, 32}}, Block::solid));
    }

    void build(World& world, const BlockBox& box) const {
        must(voxels->fill(box, Block::solid));
        must(world.ground_changed(voxels->bounds_of(box)));
    }

    std::shared_ptr<Voxels> voxels = must(Voxels::create({.size = {32, 20, 32}}));
    Map map;
};

Species& kind_in(Map& map, const std::string& id) {
    return *std::ranges::find(map.species, id, &Species::id);
}

/// The first invariant that it breaks, in words.
std::string breach_within(double seconds, const Map& map, World& world) {
    Invariants invariants;
    for (CreatureSample before(world); world.time() < seconds;) {
        must(world.step());
        const CreatureSample after(world);
        if (const auto breach = invariants.check(map, world, {}, before, after)) return breach->what;
        before = after;
    }
    return {};
}

TEST(SoakFinding, SlidingRoundACornerNeverLengthensAStep) {
    const Cave cave;
    must(cave.voxels->fill({{10, 1, 10}, {2, 4, 2}}, Block::solid));
    const World field = must(World::create(map_of(
        R"({"size": [32, 32], "features": [{"kind": "structure", "rect": [10.1, 10.1, 11.9, 11.9]}]})")));
    const Passability body;
    for (const Ground* ground : {&field.ground(), cave.map.ground.get()}) {
        int touches = 0;
        for (int lane = 0; lane < 40; ++lane) {
            Sweep sweep{&body, {8, 1, 9.55 + 0.01 * lane}, {0.19, 0.02}};
            for (int step = 0; step < 20; ++step) {
                SweepResult end;
                ground->sweep({&sweep, 1}, {&end, 1});
                touches += end.touched ? 1 : 0;
                ASSERT_LE(distance(std::exchange(sweep.from, end.position), end.position),
                          std::hypot(0.19, 0.02) + 1e-9);
            }
        }
        EXPECT_GT(touches, 0);
    }
}

TEST(SoakFinding, ASaveOfEditedVoxelsIsNotTakenForOneOfAnEditedMap) {
    const Cave cave;
    World world = must(World::create(cave.map));
    must(world.adopt({"sheep", {5, 1, 5}}));
    must(world.give_order(world.find_animal(1), {OrderKind::go, {25, 1, 5}}));
    cave.build(world, {{20, 1, 20}});
    must(world.step());
    const std::string save = must(save_game(world));
    const LoadedGame loaded = must(load_game(cave.map, save));
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(loaded.world.hash(), world.hash());
    must(cave.voxels->fill({{21, 1, 20}}, Block::solid));
    EXPECT_EQ(must(load_game(cave.map, save)).warnings.size(), 1);
}

TEST(SoakFinding, ASwimmerUnderARoofIsOverTheBed) {
    const Cave cave;
    must(cave.voxels->fill({{0, 1, 0}, {32, 6, 32}}, Block::water));
    must(cave.voxels->fill({{0, 7, 0}, {32, 1, 32}}, Block::solid));
    EXPECT_EQ(cave.voxels->surface({5, 6.5, 5}).height, 1);
    EXPECT_TRUE(cave.voxels->is_open(cave.map.find_species("fish")->passability, {5, 6.5, 5}));
}

TEST(SoakFinding, AFlierThatIsBuiltIntoARoofComesOutOnTop) {
    const Cave cave;
    World world = must(World::create(cave.map));
    const AnimalHandle dove = must(world.adopt({"dove", {16, 8.5, 16}}));
    cave.build(world, {{12, 8, 12}, {8, 2, 8}});
    EXPECT_GE(world.animal(dove).value_or(Animal()).position.y, 10);
    EXPECT_EQ(breach_within(4, cave.map, world), "");
}

TEST(SoakFinding, ATallFliersFeetStayOutOfALedge) {
    Cave cave;
    kind_in(cave.map, "dove").passability.height = 1.6F;
    must(cave.voxels->fill({{12, 8, 0}, {8, 1, 32}}, Block::solid));
    World world = must(World::create(cave.map));
    const AnimalHandle dove = must(world.adopt({"dove", {11.9, 8.4, 16}, 1.57F}));
    must(world.give_order(dove, {.kind = OrderKind::go, .position = {28, 1, 16}, .fearless = true}));
    EXPECT_EQ(breach_within(4, cave.map, world), "");
}

TEST(SoakFinding, AFlierThatCannotLandClearsWhatStandsOnItsWayHome) {
    const Map map =
        map_of(R"({"size": [60, 60], "animals": [{"species": "dove", "x": 10, "z": 30}], "features": [
        {"kind": "water", "rect": [20, 0, 60, 60]}, {"kind": "wall", "line": [[30, 0], [30, 60]], "width": 0.3, "height": 8}]})");
    World world = must(World::create(map));
    must(world.teleport(world.find_animal(1), {36, 1.5, 30}, -1.57F));
    must(world.give_order(world.find_animal(1), {.kind = OrderKind::hold, .fearless = true}));
    EXPECT_EQ(breach_within(10, map, world), "");
    EXPECT_LT((*world.animals().begin()).position.x, 30);
}

TEST(SoakFinding, AFlierTakesUpALowerClimbRateAtOnce) {
    Map map = map_of(R"({"size": [200, 200], "animals": [{"species": "hawk", "x": 100, "z": 100}]})");
    World world = must(World::create(map));
    must(world.give_order(world.find_animal(1), {OrderKind::go, {190, 0, 100}}));
    while ((*world.animals().begin()).climb < 2 && world.time() < 10) must(world.step());
    ASSERT_GE((*world.animals().begin()).climb, 2);
    kind_in(map, "hawk").body.climb_rate = 0.5F;
    must(world.reload_species(map.species));
    must(world.step());
    EXPECT_LE((*world.animals().begin()).climb, 0.51F);
}

TEST(SoakFinding, AFishByASteepBankIsInTheWater) {
    Map map = map_of(R"({"size": [40, 40]})");
    map.terrain.sea_level = 0;
    map.terrain.heightmap = {2, {-41.6F, 38.4F, -41.6F, 38.4F}};
    World world = must(World::create(map));
    must(world.adopt({"fish", {20.95, 0, 20}}));
    EXPECT_EQ(breach_within(1, map, world), "");
}

TEST(SoakFinding, AWalkerThatIsBuiltOverWhileUnloadedComesBackOnTop) {
    const Cave cave;
    World world = must(World::create(cave.map));
    const AnimalHandle sheep = must(world.adopt({"sheep", {16, 1, 16}}));
    const std::string parcel = must(world.unload_region({{10, 10}, {22, 22}}));
    cave.build(world, {{12, 1, 12}, {8, 1, 8}});
    must(world.load_region(parcel));
    EXPECT_EQ(world.animal(sheep).value_or(Animal()).position.y, 2);
}

TEST(SoakFinding, AFlierBesideAHomeThatIsWaterDoesNotHangThere) {
    const Map map = map_of(R"({"size": [60, 60], "animals": [{"species": "dove", "x": 30, "z": 30}]})");
    World world = must(World::create(map));
    must(world.add_feature({FeatureKind::water, Shape::circle({30, 30}, 10)}));
    must(world.teleport(world.find_animal(1), {30.2, 2, 30}, 0));
    must(world.give_order(world.find_animal(1), {.kind = OrderKind::hold, .fearless = true}));
    double farthest = 0;
    while (world.time() < 10) {
        must(world.step());
        farthest = std::max(farthest, distance((*world.animals().begin()).position, Vec3{30, 0, 30}));
    }
    EXPECT_GT(farthest, 3);
}

TEST(SoakFinding, NoYoungAreBornWhereTheHostHasTakenTheirParents) {
    for (const char* species : {"sheep", "dove", "fish"}) {
        Map map = map_of(
            R"({"size": [60, 60], "animals": [], "features": [{"kind": "water", "circle": [30, 30, 6], "depth": 3},
            {"kind": "structure", "rect": [30, 20, 40, 40]}]})");
        kind_in(map, species).breeding = {.policy = Births::free, .interval = 2, .fed = 10, .split = 10};
        World world = must(World::create(map));
        // A female and a male in each place.
        for (const double x : {33.0, 33.0, -4.0, -4.0})
            must(world.adopt({.species = species,
                              .position = {x, 0, 30},
                              .group = world.animals().size() > 0 ? 1U : 0U,
                              .control = {Mover::host_velocity}}));
        EXPECT_EQ(breach_within(4, map, world), "") << species;
        EXPECT_GT(world.counters().births, 0) << species;
    }
}

TEST(SoakFinding, AFishStaysInTheWaterOverAnOverhang) {
    const Cave cave;
    must(cave.voxels->fill({{0, 1, 0}, {32, 5, 32}}, Block::water));
    must(cave.voxels->fill({{12, 4, 0}, {8, 1, 32}}, Block::solid));
    must(cave.voxels->fill({{12, 5, 0}, {8, 1, 32}}, Block::air));
    World world = must(World::create(cave.map));
    const AnimalHandle fish = must(world.adopt({"fish", {11, 5.3, 16}, 1.57F}));
    must(world.give_order(fish, {.kind = OrderKind::go, .position = {28, 5.3, 16}, .fearless = true}));
    EXPECT_EQ(breach_within(6, cave.map, world), "");
}

TEST(SoakFinding, AFlierDoesNotHangBesideWhatDrawsIt) {
    Map map = map_of(R"({"size": [60, 60], "animals": []})");
    kind_in(map, "hawk").bite.damage = 0;
    kind_in(map, "hawk").brain = {{.behaviour = "pursue", .targets = {"lure"}, .range = 20}};
    for (const double height : {0.5, 2.0, 6.0}) {
        World world = must(World::create(map));
        must(world.adopt({"hawk", {27, height, 30}, 1.57F}));
        must(world.add_actor({.position = {30, height, 30}, .tags = {"lure"}}));
        EXPECT_EQ(breach_within(15, map, world), "") << height;
    }
}

TEST(SoakFinding, AFlierThatIsPutIntoTheBedOfAPondComesOutAboveTheWater) {
    const Cave cave;
    must(cave.voxels->fill({{12, 3, 12}, {8, 2, 8}}, Block::solid));
    must(cave.voxels->fill({{12, 5, 12}, {8, 1, 8}}, Block::water));
    World world = must(World::create(cave.map));
    EXPECT_GE(world.animal(must(world.adopt({"dove", {16, 3.2, 16}}))).value_or(Animal()).position.y, 6);
}

TEST(SoakFinding, AnOrderIsTakenUpAgainAfterUnloadingFarFromAnyAnchor) {
    const Map map = map_of(R"({"size": [400, 60], "animals": []})");
    World world = must(World::create(map, {.tick_rate = 5}));
    must(world.add_actor({.position = {390, 0, 30}}));
    const AnimalHandle sheep = must(world.adopt({"sheep", {10, 0, 30}}));
    must(world.give_order(sheep, {OrderKind::go, {40, 0, 30}}));
    const std::string parcel = must(world.unload_region({{0, 0}, {60, 60}}));
    while (world.time() < 5) must(world.step());
    must(world.load_region(parcel));
    while (world.time() < 50) must(world.step());
    EXPECT_NEAR(world.animal(sheep).value_or(Animal()).position.x, 40, 0.5);
}

/// A sheep in a blind alley one cell wide, whose mouth a large person fills.
struct Alley {
    Map map = map_of(R"({"size": [60, 60], "features": [{"kind": "wall", "width": 0.2,
        "line": [[40, 29.5], [20.5, 29.5], [20.5, 31.5], [40, 31.5]]}]})");
    World world = must(World::create(map));
    AnimalHandle sheep = must(world.adopt({"sheep", {21.5, 0, 30.5}, 1.57F}));
    ActorHandle plug = must(world.add_actor({.position = {23.5, 0, 30.5}, .radius = 1.5F, .strength = 0}));
};

TEST(SoakFinding, AnAnimalThatForcesMoveStandsWhenItGetsNowhere) {
    Alley alley;
    must(alley.world.add_actor({.position = {30, 0, 30.5}, .tags = {"lure"}}));
    must(alley.world.set_brain(alley.sheep,
                               std::array{BrainRow{.behaviour = "seek", .targets = {"lure"}, .range = 20}}));
    EXPECT_EQ(breach_within(10, alley.map, alley.world), "");
    EXPECT_GT(alley.world.counters().stall_releases, 0);
}

TEST(SoakFinding, ASlowWalkerThatIsJostledOnTheSpotHasStalled) {
    Alley alley;
    must(alley.world.give_order(
        alley.sheep, {.kind = OrderKind::go, .position = {38, 0, 30.5}, .speed = 0.4F, .fearless = true}));
    while (alley.world.time() < 5) {
        const double sway = 0.12 * std::sin(5 * alley.world.time());
        must(alley.world.move_actor(alley.plug, {24 + sway, 0, 30.5}));
        must(alley.world.step());
    }
    EXPECT_GT(alley.world.counters().stall_releases, 0);
}

TEST(SoakFinding, AClumsyWalkerIsReleasedInTimeWheneverItIsStopped) {
    for (int start = 0; start < 12; ++start) {
        Alley alley;
        kind_in(alley.map, "sheep").body.turn_rate = 1.5F;
        must(alley.world.reload_species(alley.map.species));
        must(alley.world.move_actor(alley.plug, {24 + 0.1 * start, 0, 30.5}));
        must(alley.world.give_order(
            alley.sheep,
            {.kind = OrderKind::go, .position = {38, 0, 30.5}, .speed = 0.5F, .fearless = true}));
        EXPECT_EQ(breach_within(10, alley.map, alley.world), "") << start;
    }
}

TEST(SoakFinding, AnOrderThatAnotherBodyBlocksForGoodIsAnswered) {
    Alley alley;
    must(alley.world.give_order(alley.sheep,
                                {.kind = OrderKind::go, .position = {38, 0, 30.5}, .fearless = true}));
    while (alley.world.time() < 15 &&
           std::ranges::count(alley.world.events(), EventKind::unreachable, &Event::kind) == 0)
        must(alley.world.step());
    EXPECT_LT(alley.world.time(), 15);
    EXPECT_GT(alley.world.time(), 4) << "a queue at a gate is no reason to give up";
}

}  // namespace
}  // namespace veld::test
