// Counts that become animals and fold back, and regions that the host unloads.
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "base/random.h"
#include "ecology/stocking.h"
#include "scenario/builtin_maps.h"
#include "support/layout.h"
#include "support/running.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

std::uint16_t species_of(const Map& map, const std::string& id) {
    return scenario::species_index(map, id);
}

TEST(Counts, BecomeAnimalsNearAnAnchorAndFoldBackWithNoneLostOrDoubled) {
    // They breed so slowly that the total can change only by a mistake.
    const Map map = map_of(
        R"({"size": [3000, 600], "regions": {"size": 200}, "species": {"sheep": {"breeding": {"policy": "refill", "interval": 1e7}}},
                               "wildlife": {"sheep": {"counted": 900}}})");
    const std::uint16_t sheep = species_of(map, "sheep");
    World world = must(World::create(map, {.tick_rate = 10}));
    run_for(world, 5);
    EXPECT_EQ(world.alive(sheep), 0);
    const ActorHandle walker = must(world.add_actor({.position = {100, 0, 300}, .perceptible = false}));
    run_for(world, 5);
    ASSERT_GT(world.alive(sheep), 60);
    std::vector<Animal> met(world.animals().begin(), world.animals().end());
    must(world.hurt(met[0].handle, {.amount = 1}));
    must(world.set_tags(met[1].handle, std::vector<std::string>{"mine"}));
    for (int metres = 100; metres < 2900; metres += 2) {
        must(world.move_actor(walker, {static_cast<double>(metres), 0, 300}));
        must(world.step());
        ASSERT_NEAR(world.alive(sheep) + world.counted(sheep), 900, 0.01);
        if (metres == 1500) world = must(load_game(map, must(save_game(world)))).world;
    }
    EXPECT_LT(world.alive(sheep), 250);
    EXPECT_TRUE(world.animal(met[0].handle) && world.animal(met[1].handle));
    EXPECT_FALSE(world.animal(met[2].handle));
}

TEST(Counts, TakeBackTheWoundedInTimeAndThePennedOnceTheirPenIsRazed) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        Map map = map_of(
            R"({"size": [3000, 400], "regions": {"size": 200}, "wildlife": {"sheep": {"counted": 900}}})");
        map.wildlife.seed = at.seed;
        World world = must(World::create(map, {.tick_rate = 5}));
        const ActorHandle walker = must(world.add_actor({.position = {200, 0, 200}, .perceptible = false}));
        run_for(world, 10);
        std::array<AnimalHandle, 1> penned;
        ASSERT_GT(world.find_in_radius({200, 200}, 150, penned), 0);
        const Vec2 middle = flat(world.animal(penned[0]).value_or(Animal()).position);
        const auto animals = world.animals();
        const auto outside = std::ranges::find_if(
            animals, [&](const Animal& each) { return distance(flat(each.position), middle) > 100; });
        ASSERT_TRUE(outside != animals.end());
        const AnimalHandle wounded = (*outside).handle;
        must(world.hurt(wounded, {.amount = 1}));
        const FeatureHandle pen = must(world.add_feature(
            {FeatureKind::wall,
             Shape::line({middle + Vec2{-45, -45}, middle + Vec2{45, -45}, middle + Vec2{45, 45},
                          middle + Vec2{-45, 45}, middle + Vec2{-45, -45}},
                         0.2)}));
        must(world.move_actor(walker, {2800, 0, 200}));
        run_for(world, 300);
        EXPECT_TRUE(world.animal(wounded));
        run_for(world, 400);
        EXPECT_FALSE(world.animal(wounded));
        EXPECT_TRUE(world.animal(penned[0]));
        must(world.remove_feature(pen));
        run_for(world, 20);
        EXPECT_FALSE(world.animal(penned[0]));
    }
}

TEST(Counts, OfAScavengerDoNotStarve) {
    const Map map = map_of(
        R"({"size": [600, 600], "wildlife": {"jackal": {"counted": 100}}, "species": {"jackal": {"extends": "wolf",
        "needs": {"starve": 300}, "breeding": {"policy": "free"}, "brain": [{"do": "feed", "target": "sheep"}, {"do": "prowl"}]}}})");
    World world = must(World::create(map, {.tick_rate = 5}));
    run_for(world, 2000);
    EXPECT_NEAR(world.counted(species_of(map, "jackal")), 100, 10);
}

TEST(Counts, RegrowByMigrationAndFollowTheSeasons) {
    const Map map = map_of(
        R"({"size": [900, 300], "regions": {"size": 300, "year_seconds": 2000}, "wildlife": {"sheep": {"counted": 60, "respawn_delay": 8}}})");
    const std::uint16_t sheep = species_of(map, "sheep");
    World world = must(World::create(map, {.tick_rate = 5}));
    const ActorHandle hunter = must(world.add_actor({.position = {10, 0, 150}, .perceptible = false}));
    run_for(world, 4);
    for (const Animal& animal : std::vector(world.animals().begin(), world.animals().end()))
        must(world.hurt(animal.handle, {.amount = 99}));
    must(world.remove_actor(hunter));
    const auto first_region = [&] { return world.region(0, sheep).value_or(RegionInfo()).count; };
    EXPECT_LT(first_region(), 1);
    run_for(world, 560);
    EXPECT_GT(first_region(), 22);
    run_for(world, 1000);
    EXPECT_LT(world.counted(sheep), 45);
}

TEST(Continent, HasTheAnimalsOfItsClimates) {
    Scene scene(must(scenario::open_map("continent")), {.tick_rate = 10});
    const Map& map = scene.stage().map();
    const auto mass_in = [&](std::uint32_t column, std::uint32_t row) {
        double mass = 0;
        for (const std::uint16_t species : scene.stage().species_present())
            mass += scene.world().region(row * 40 + column, species).value_or(RegionInfo()).count *
                    map.species[species].body.mass;
        return mass;
    };
    EXPECT_GT(mass_in(3, 37), 5 * mass_in(30, 23));
    EXPECT_GT(mass_in(3, 37), 5 * mass_in(37, 2));
    scene.run(60);
    EXPECT_GT(scene.animals().size(), 40);
    EXPECT_GT(scene.world().counted(species_of(map, "deer")), 100);
    EXPECT_TRUE(scene.all_on_open_ground());
}

TEST(Archetypes, MapToSpeciesByBodyPlanSizeAndDiet) {
    const std::vector<Species> all = builtin_species();
    const auto stand_in = [&](BodyPlan plan, SizeClass size, LifeRole role) {
        const auto found = template_for({.size = size, .role = role, .body_plan = plan}, all);
        return found ? all[*found].id : "";
    };
    EXPECT_EQ(stand_in(BodyPlan::quadruped, SizeClass::big, LifeRole::carnivore), "lion");
    EXPECT_EQ(stand_in(BodyPlan::quadruped, SizeClass::medium, LifeRole::carnivore), "wolf");
    EXPECT_EQ(stand_in(BodyPlan::quadruped, SizeClass::medium, LifeRole::herbivore), "deer");
    EXPECT_EQ(stand_in(BodyPlan::quadruped, SizeClass::tiny, LifeRole::omnivore), "rabbit");
    EXPECT_EQ(stand_in(BodyPlan::bird, SizeClass::medium, LifeRole::carnivore), "hawk");
    EXPECT_EQ(stand_in(BodyPlan::serpent, SizeClass::big, LifeRole::carnivore), "snake");
    EXPECT_EQ(stand_in(BodyPlan::quadruped, SizeClass::medium, LifeRole::omnivore), "boar");
    EXPECT_EQ(stand_in(BodyPlan::quadruped, SizeClass::big, LifeRole::omnivore), "bear");
    EXPECT_EQ(stand_in(BodyPlan::quadruped, SizeClass::small, LifeRole::carnivore), "fox");
    EXPECT_EQ(stand_in(BodyPlan::bat, SizeClass::big, LifeRole::carnivore), "");
}

TEST(Unloading, InAnyOrderLosesNothingAndLetsNoneOutOfAPen) {
    const Map map = map_of(
        R"({"size": [100, 100], "features": [{"kind": "wall", "line": [[43, 43], [57, 43], [57, 57], [43, 57], [43, 43]], "width": 0.2}],
        "animals": [{"species": "deer", "x": 50, "z": 50, "count": 12, "respawn": true, "respawn_delay": 0.1}]})");
    World world = must(World::create(map));
    const std::vector<Animal> first(world.animals().begin(), world.animals().end());
    must(world.hurt(first[0].handle, {.amount = 1}));
    must(world.set_user_value(first[1].handle, 77));
    must(world.set_brain(first[2].handle, std::vector<BrainRow>{{.behaviour = "wander"}}));
    std::map<std::uint32_t, std::string> stored;
    Random random(1, 0, Purpose::region);
    for (int turn = 0; turn < 200; ++turn) {
        const std::uint32_t quarter = random.whole(0, 3);
        const Vec2 low{quarter % 2 == 0 ? 0.0 : 50.0, quarter < 2 ? 0.0 : 50.0};
        if (const auto blob = stored.extract(quarter)) {
            must(world.load_region(blob.mapped()));
        } else {
            stored[quarter] = must(world.unload_region({low, {low.x + 50, low.z + 50}}));
        }
        run_for(world, 0.5);
        if (turn % 3 == 0) world = must(load_game(map, must(save_game(world)))).world;
    }
    for (const auto& [quarter, blob] : stored) must(world.load_region(blob));
    EXPECT_EQ(world.animals().size(), 12);
    for (const Animal& before : first) {
        const Animal now = world.animal(before.handle).value_or(Animal());
        EXPECT_EQ(now.id, before.id);
        EXPECT_EQ(now.heritage.speed, before.heritage.speed);
        EXPECT_LT(std::max(std::abs(now.position.x - 50), std::abs(now.position.z - 50)), 7);
    }
    EXPECT_EQ(world.animal(first[1].handle).value_or(Animal()).user, 77);
    EXPECT_EQ(must(world.brain(first[2].handle)).size(), 1);
}

TEST(Unloading, RefusesBytesThatAreLoadedDamagedOrAnothers) {
    const Map map =
        map_of(R"({"size": [100, 100], "animals": [{"species": "fish", "x": 50, "z": 50, "count": 5}],
                               "features": [{"kind": "water", "circle": [50, 50, 30], "depth": 5}]})");
    World world = must(World::create(map));
    must(world.start_recording());
    must(world.place_bait({.position = {5, 0, 5}}));
    run_for(world, 3);
    const Animal fish = *world.animals().begin();
    const std::string blob = must(world.unload_region({{0, 0}, {100, 100}}));
    EXPECT_FALSE(world.animal(fish.handle));
    run_for(world, 3);
    const std::uint64_t hash = world.hash();
    for (std::size_t at = 0; at < blob.size(); at += 7) {
        std::string flipped = blob;
        flipped[at] ^= 1;
        EXPECT_FALSE(world.load_region(flipped));
    }
    EXPECT_EQ(must(World::create(map)).load_region(blob).error().code, ErrorCode::mismatch);
    EXPECT_EQ(world.hash(), hash);
    must(world.load_region(blob));
    EXPECT_EQ(world.animal(fish.handle).value_or(Animal()).position.y, fish.position.y);
    EXPECT_EQ(world.carcasses({}), 1);
    EXPECT_EQ(world.load_region(blob).error().code, ErrorCode::mismatch);
    run_for(world, 3);
    EXPECT_EQ(must(replay(map, must(world.stop_recording()))).hash, world.hash());
}

}  // namespace
}  // namespace veld::test
