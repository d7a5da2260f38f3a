// Features can be removed and changed, gates cut their walls, and water lies under bridges and on given
// ground.
#include <gtest/gtest.h>

#include "base/random.h"
#include "ground/volume.h"
#include "terrain/course.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

Feature any_feature(Random& random) {
    using enum FeatureKind;
    constexpr std::array kinds{forest,    road,  water, bridge, wall, wall, gate,
                               structure, raise, level, ramp,   rock, tree};
    const FeatureKind kind = kinds[random.whole(0, kinds.size() - 1)];
    const Vec2 at = Vec2{30, 30} + widened(random.within(20));
    const bool line = kind == ramp || random.chance(0.5F);
    return {.kind = kind,
            .shape = line ? Shape::line({at, at + widened(random.within(25))}, random.between(0.2F, 6))
                          : Shape::ellipse(at, {random.between(1, 9), random.between(1, 9)}, random.unit()),
            .height = kind == raise ? std::optional(random.spread(3)) : std::nullopt,
            .edge = random.between(0, 3),
            .open = random.chance(0.5F),
            .dig = random.chance(0.7F)};
}

void expect_same_ground(const World& one, const World& other) {
    for (int z = 0; z < 86; ++z) {
        for (int x = 0; x < 86; ++x) {
            const Vec3 at{0.7 * x, 100, 0.7 * z};
            const auto facts = [&](const World& world) {
                const Surface found = world.ground().surface(at);
                return std::tuple(found.height, found.water_depth, found.obstacle, found.forest, found.road,
                                  found.blocked, world.ground().is_open({}, at));
            };
            ASSERT_EQ(facts(one), facts(other)) << at.x << ", " << at.z;
        }
    }
}

TEST(FeatureEdits, LeaveTheGroundAsAMapWithTheResultWouldHaveItAndSurviveSavesAndRollbacks) {
    for (std::uint64_t seed = 1; seed <= (brief ? 3 : 25); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed, 0, Purpose::placement);
        Map map;
        map.terrain.size = {60, 60};
        for (int count = 0; count < 10; ++count) map.terrain.features.push_back(any_feature(random));
        map.animals.push_back(PlacedGroup::of(*map.find_species("sheep"), {4, 4}, 3));
        World world = must(World::create(map));
        Snapshot start;
        must(world.take_snapshot(start));
        Map result = map;
        std::vector<Feature>& features = result.terrain.features;
        std::vector<FeatureHandle> handles = world.features_in({{-100, -100}, {200, 200}});
        ASSERT_EQ(handles.size(), features.size());
        for (int edit = 0; edit < 12; ++edit) {
            const std::uint32_t which = random.whole(0, static_cast<std::uint32_t>(handles.size()) - 1);
            if (edit % 3 == 0) {
                handles.push_back(must(world.add_feature(features.emplace_back(any_feature(random)))));
            } else if (edit % 3 == 1) {
                must(world.change_feature(handles[which], features[which] = any_feature(random)));
            } else {
                must(world.remove_feature(handles[which]));
                EXPECT_EQ(world.remove_feature(handles[which]).error().code, ErrorCode::stale_handle);
                handles.erase(handles.begin() + which);
                features.erase(features.begin() + which);
            }
            must(world.step());
            if (edit % 4 == 3) expect_same_ground(world, must(World::create(result)));
        }
        const World loaded = must(load_game(map, must(save_game(world)))).world;
        EXPECT_EQ(loaded.hash(), world.hash());
        EXPECT_EQ(loaded.features_in({{-100, -100}, {200, 200}}), handles);
        expect_same_ground(loaded, world);
        must(world.restore(start));
        expect_same_ground(world, must(World::create(map)));
    }
}

TEST(FeatureEdits, OfBuildingAndRazingLeaveNothingBehind) {
    for (const std::size_t at_once : {1, 500}) {
        Course course(layouts().back());
        World world = course.world();
        const auto build_and_raze = [&](std::size_t round) {
            std::vector<FeatureHandle> built;
            built.reserve(at_once);
            for (std::size_t count = 0; count < at_once; ++count) {
                built.push_back(
                    must(world.add_feature({.kind = count % 2 == 0 ? FeatureKind::wall : FeatureKind::gate,
                                            .shape = course.box({0, 0}, {3, 4}),
                                            .name = fmt::format("piece {}", round * at_once + count)})));
            }
            for (const FeatureHandle handle : built) must(world.remove_feature(handle));
        };
        const std::size_t saved = must(save_game(world)).size();
        const std::size_t memory = world.memory_used();
        for (std::size_t round = 0; round < 2000 / at_once; ++round) build_and_raze(round);
        EXPECT_EQ(must(save_game(world)).size(), saved);
        EXPECT_LT(world.memory_used(), memory + 16000);
    }
}

TEST(FeatureEdits, OfTheMapsOwnFollowThemThroughAPatch) {
    Course course(layouts().back());
    course.add({.kind = FeatureKind::wall, .shape = course.ring(5, 0.2), .name = "fence"});
    course.add({FeatureKind::tree, Shape::circle({20, 20}, 1)});
    course.add({FeatureKind::tree, Shape::circle({30, 20}, 1)});
    course.add_herd("sheep", {});
    World world = course.world();
    EXPECT_FALSE(all_get_to(world, course.place(20, 0), 30));
    ASSERT_EQ(world.find_features("fence").size(), 1);
    EXPECT_EQ(world.feature(world.find_features("fence")[0]).value_or(Feature()).shape.points.size(), 5);
    must(world.remove_feature(world.find_features("fence")[0]));
    must(world.remove_feature(world.features_in({{19, 19}, {21, 21}}).at(0)));
    EXPECT_TRUE(all_get_to(world, course.place(20, 0), 30));

    std::vector<Feature>& features = course.map.terrain.features;
    features[0].shape = course.ring(7, 0.2);
    std::ranges::reverse(features);
    features.insert(features.begin(), {FeatureKind::rock, Shape::circle({40, 20}, 1)});
    const World patched = must(load_game(course.map, must(save_game(world)))).world;
    EXPECT_TRUE(patched.find_features("fence").empty());
    EXPECT_FALSE(patched.ground().surface({20, 0, 20}).blocked);
    EXPECT_TRUE(patched.ground().surface({30, 0, 20}).blocked);
    EXPECT_TRUE(patched.ground().surface({40, 0, 20}).blocked);
}

TEST(FeatureEdits, ThatRazeABuildingLetTheAnimalsAroundItSleep) {
    Course course(layouts().back(), 1000);
    course.add({.kind = FeatureKind::structure, .shape = course.box({10, 10}, {14, 14}), .name = "barn"});
    course.add_herd("sheep", {});
    World world = course.world();
    must(world.add_actor({.position = course.place(400, 0)}));
    await_all(world, 3);
    EXPECT_NE(first_of(world).tier, Tier::dormant);
    must(world.remove_feature(world.find_features("barn").at(0)));
    await_all(world, 5);
    EXPECT_EQ(first_of(world).tier, Tier::dormant);
}

TEST(Gate, CutsTheWallThatItLiesOnAndNoOther) {
    for (const Layout& at : layouts()) {
        const Course plan(at);
        const std::array walls{plan.line({-300, 0}, {300, 0}, 0.4), plan.line({-300, 0}, {300, 0}, 3),
                               plan.box({-300, -1.5}, {300, 1.5})};
        const std::array gates{plan.line({-1, 0}, {1, 0}, 0.4), plan.line({1.2, 0.3}, {-1.2, -0.1}, 0.1),
                               plan.box({-1, -0.3}, {1, 0.3}), plan.line({0, -2}, {0, 2}, 2)};
        for (std::size_t pair = 0; pair < walls.size() * gates.size(); ++pair) {
            SCOPED_TRACE(fmt::format("{}, wall {}, gate {}", at.name(), pair % 3, pair / 3));
            Course course(at);
            course.add({FeatureKind::wall, walls[pair % 3]});
            course.add({.kind = FeatureKind::gate, .shape = gates[pair / 3], .name = "north"});
            if (at.seed % 2 == 0) std::ranges::reverse(course.map.terrain.features);
            course.add_herd("wolf", {-6, -8});
            World world = course.world();
            const auto passes = [&](const char* species) {
                return world.ground().connected(course.body(species), course.place(-6, -8),
                                                course.place(5, 8));
            };
            EXPECT_FALSE(passes("chicken"));
            must(world.set_gate("north", true));
            EXPECT_TRUE(world.ground().sees({course.place(0, -5).x, 1, course.place(0, -5).z},
                                            {course.place(0, 5).x, 1, course.place(0, 5).z}));
            EXPECT_TRUE(world.ground().surface(course.place(2, 0)).blocked);
            EXPECT_TRUE(all_get_to(world, course.place(5, 8), 30));
            must(world.set_gate("north", false));
            EXPECT_FALSE(passes("chicken"));
        }

        Course lane(at);
        for (const double side : {-1.5, 1.5})
            lane.add({FeatureKind::wall, lane.line({side, -300}, {side, 300}, 0.2)});
        lane.add({.kind = FeatureKind::gate, .shape = lane.line({-1.8, 0}, {1.8, 0}, 1), .open = true});
        EXPECT_FALSE(
            lane.world().ground().connected(lane.body("chicken"), lane.place(0, -5), lane.place(5, 0)));
    }
}

TEST(Bridge, HasFishSwimUnderItAndSheepWalkOverIt) {
    for (const Layout& at : layouts()) {
        for (const double arch : {4.0, 0.0}) {
            SCOPED_TRACE(fmt::format("{}, arch {}", at.name(), arch));
            Course course(at);
            course.add(
                {.kind = FeatureKind::water, .shape = course.line({-300, 0}, {300, 0}, 10), .edge = 2});
            course.add(
                {.kind = FeatureKind::bridge, .shape = course.line({0, -9}, {0, 9}, 4), .height = arch});
            Course over = course;
            course.add_herd("fish", {-15, 0}, 3, 1);
            World world = course.world();
            send_all(world, course.place(15, 0));
            const Journey journey = await_all(world, 60, [&] {
                for (const Animal& fish : world.animals()) {
                    const Surface bed = world.ground().surface(fish.position);
                    ASSERT_TRUE(fish.position.y < 0 && fish.position.y >= bed.height && bed.water_depth > 0);
                }
            });
            EXPECT_EQ(journey.arrived, 3);
            over.add_herd("sheep", {5, -12});
            World sheep = over.world();
            EXPECT_TRUE(all_get_to(sheep, over.place(5, 12), 60));
            EXPECT_NEAR(sheep.ground().surface(course.place(0, 0)).height, arch, 0.1);
        }
    }
}

TEST(Bridge, IsTheFloorOfAFlierAtAnyHeight) {
    for (const Layout& at : layouts()) {
        Course course(at);
        course.add({.kind = FeatureKind::water, .shape = course.line({-300, 0}, {300, 0}, 10), .edge = 2});
        course.add({.kind = FeatureKind::bridge, .shape = course.line({0, -9}, {0, 9}, 4), .height = 8});
        const World world = course.world();
        for (double height = -1.5; height < 10; height += 0.5) {
            const Vec3 under = at_height(at.place(0, 0), height);
            EXPECT_NEAR(room_at(world.ground(), course.body("hawk"), under).value_or(Room()).floor, 8, 0.2)
                << at.name() << ", " << height << " m";
        }
    }
}

TEST(Water, ThatIsTakenAwayLeavesItsFishInTheLastPuddle) {
    for (const Layout& at : layouts()) {
        SCOPED_TRACE(at.name());
        Course course(at);
        course.add({.kind = FeatureKind::water, .shape = Shape::circle(at.place(-40, 0), 6), .name = "pond"});
        course.add({FeatureKind::water, Shape::circle(at.place(45, 0), 1.5)});
        course.add_herd("fish", {-40, 0}, 3, 2);
        World world = course.world();
        must(world.remove_feature(world.find_features("pond").at(0)));
        for (const Animal& fish : world.animals()) EXPECT_LT(distance(fish.position, course.place(45, 0)), 3);
    }
}

TEST(Water, CanBeDeclaredOnGroundAsItIs) {
    for (const Layout& at : layouts(4)) {
        const Course plan(at);
        for (const Shape& shape : {Shape::circle(at.centre, 15), plan.box({-15, -15}, {15, 15}),
                                   plan.line({-40, 0}, {40, 0}, 30)}) {
            for (const std::optional<double> level : {std::optional<double>(), {-0.25}}) {
                Course course(at);
                course.add({.kind = FeatureKind::raise,
                            .shape = Shape::circle(at.centre, 12),
                            .height = -1,
                            .edge = 6});
                const World dry = course.world();
                course.add({.kind = FeatureKind::water, .shape = shape, .height = level, .dig = false});
                const World wet = course.world();
                for (const double x : {0.0, 8.0, 13.5}) {
                    const Surface bed = wet.ground().surface(course.place(x, 0));
                    EXPECT_EQ(bed.height, dry.ground().surface(course.place(x, 0)).height);
                    EXPECT_NEAR(bed.water_depth, std::max(0.0, level.value_or(0) - bed.height), 0.011);
                }
            }
        }
    }
}

}  // namespace
}  // namespace veld::test
