// A host that moves, hurts, orders, picks and draws animals itself.
#include <bit>
#include <numbers>

#include <gtest/gtest.h>

#include "support/layout.h"
#include "veld/axes.h"

namespace veld::test {
namespace {

Scene field(const std::string& more = R"("animals": [])") {
    return Scene(R"({"size": [100, 100], )" + more + "}");
}

Animal look_at(Scene& scene, AnimalHandle handle) {
    return scene.world().animal(handle).value_or(Animal());
}

const std::string fence =
    R"("animals": [], "features": [{"kind": "wall", "line": [[50, 40], [50, 60]], "width": 0.2}])";

TEST(HostMovement, AnAnimalGoesOnlyWhereTheHostSays) {
    for (const bool obliging : {true, false}) {
        Scene scene = field(fence);
        World& world = scene.world();
        const AnimalHandle wolf = must(world.adopt(
            {.species = "wolf", .position = {45, 0, 50}, .user = 77, .control = {Mover::host_velocity}}));
        must(world.give_order(wolf, {.kind = OrderKind::go, .position = {55, 0, 50}}));
        Vec3 at{45, 0, 50};
        scene.run(25, [&] {
            ASSERT_EQ(world.move_proposals().size(), 1);
            const MoveProposal proposal = world.move_proposals()[0];
            ASSERT_EQ(proposal.user, 77);
            ASSERT_LT(distance(look_at(scene, wolf).position, at), 0.001);
            if (!obliging) return;
            at = {at.x + proposal.velocity.x / 30, 0, at.z + proposal.velocity.z / 30};
            must(world.report_moves(std::array{MoveReport{wolf, at}}));
        });
        EXPECT_LT(distance(flat(at), {obliging ? 55.0 : 45.0, 50}), 0.3);
        EXPECT_EQ(scene.events(EventKind::arrived).size(), obliging ? 1 : 0);
        EXPECT_EQ(world.counters().stall_releases > 0, !obliging);
    }
}

TEST(HostMovement, TheHostsPathfinderGetsTheGoalAndMayRefuseIt) {
    Scene scene = field(fence);
    World& world = scene.world();
    const AnimalHandle wolf =
        must(world.adopt({.species = "wolf", .position = {45, 0, 50}, .control = {Mover::host_orders}}));
    must(world.give_order(wolf, {.kind = OrderKind::go, .position = {55, 0, 50}, .speed = 3}));
    scene.run(0.1);
    const MoveProposal proposal = world.move_proposals()[0];
    EXPECT_TRUE(proposal.has_goal);
    EXPECT_EQ(distance(flat(proposal.goal), {55, 50}), 0);
    EXPECT_EQ(proposal.speed, 3);
    scene.run(0.8);
    EXPECT_EQ(world.move_proposals()[0].order, proposal.order);
    EXPECT_EQ(world.counters().path_searches, 0);
    must(world.report_moves(std::array{MoveReport{wolf, {45, 0, 50}, MoveOutcome::unreachable}}));
    scene.run(1);
    EXPECT_EQ(scene.events(EventKind::unreachable).size(), 1);
    EXPECT_FALSE(world.move_proposals()[0].has_goal);
}

TEST(HostDamage, ABiteTakesNothingUntilTheHostConfirmsIt) {
    Scene scene = field(R"("animals": [{"species": "wolf", "x": 50, "z": 50}])");
    const AnimalHandle sheep = must(
        scene.world().adopt({.species = "sheep", .position = {52, 0, 50}, .control = {.host_damage = true}}));
    ASSERT_TRUE(scene.run_until(20, [&] { return scene.world().counters().bites == 2; }));
    EXPECT_EQ(look_at(scene, sheep).health, 28);
    must(scene.world().hurt(sheep,
                            {.amount = 30, .by_animal = scene.events(EventKind::bite)[0].subject.animal}));
    scene.run(0.1);
    EXPECT_EQ(scene.events(EventKind::death).at(0).target.id, scene.first("wolf").id);
}

TEST(Orders, HoldFollowAndRelease) {
    Scene scene = field(
        R"("animals": [{"species": "sheep", "x": 20, "z": 50}], "features": [{"kind": "wall", "line": [[50, 40], [50, 60]], "width": 0.2}],
        "actors": [{"name": "shepherd", "kind": "civilian", "x": 25, "z": 50, "path": [[80, 50]], "start": 10, "speed": 2}])");
    World& world = scene.world();
    const AnimalHandle sheep = scene.first("sheep").handle;
    must(world.give_order(sheep, {.kind = OrderKind::hold}));
    scene.run(10);
    EXPECT_EQ(distance(flat(look_at(scene, sheep).position), {20, 50}), 0);
    must(world.give_order(
        sheep, {.kind = OrderKind::follow, .actor = scene.person("shepherd").handle, .distance = 3}));
    scene.run(40);
    EXPECT_NEAR(distance(look_at(scene, sheep).position, scene.person("shepherd").position), 3, 0.6);
    EXPECT_EQ(look_at(scene, sheep).behaviour, "order");
    must(world.give_order(sheep, {}));
    scene.run(30);
    EXPECT_LT(look_at(scene, sheep).position.x, 70) << "it makes for home";
}

TEST(Orders, GiveWayToFearUnlessFearless) {
    for (const bool fearless : {false, true}) {
        Scene scene =
            field(R"("animals": [{"species": "sheep", "x": 50, "z": 50}], "actors": [{"x": 55, "z": 50}])");
        must(scene.world().give_order(scene.first("sheep").handle,
                                      {.kind = OrderKind::hold, .fearless = fearless}));
        scene.run(3);
        EXPECT_EQ(scene.first("sheep").position.x == 50, fearless);
    }
}

TEST(Adoption, JoinsAGroupAndARemovalIsNotMadeGood) {
    Scene scene = field(
        R"("animals": [{"species": "sheep", "x": 50, "z": 50, "count": 3, "respawn": true, "respawn_delay": 1}])");
    World& world = scene.world();
    const AnimalHandle lamb = must(world.adopt(
        {.species = "sheep", .position = {80, 0, 50}, .yaw = 1, .group = 1, .health = 4, .user = 5}));
    EXPECT_NEAR(look_at(scene, lamb).yaw, 1, 1e-5);
    EXPECT_EQ(look_at(scene, lamb).health, 4);
    EXPECT_FALSE(world.adopt({.species = "wolf", .position = {80, 0, 50}, .group = 1}));
    scene.run(30);
    EXPECT_LT(distance(look_at(scene, lamb).position, scene.first("sheep").position), 10);
    must(world.remove_animal(lamb));
    must(world.remove_animal(scene.first("sheep").handle));
    scene.run(5);
    EXPECT_EQ(scene.animals().size(), 2);
    EXPECT_EQ(scene.events(EventKind::removed).at(0).subject.user, 5);
    EXPECT_EQ(look_at(scene, must(world.adopt({.species = "sheep", .position = {9, 0, 9}}))).user, 0);
}

TEST(Frames, AreSmoothBetweenTicksExceptAcrossATeleport) {
    Scene scene = field(fence);
    World& world = scene.world();
    const AnimalHandle wolf =
        must(world.adopt({.species = "wolf", .position = {5, 0, 5}, .yaw = std::numbers::pi_v<float> / 2}));
    must(world.give_order(wolf, {.kind = OrderKind::go, .position = {95, 0, 5}, .speed = 3}));
    for (int frame = 0; frame < 288; ++frame) must(world.advance(1.0 / 144));
    for (int frame = 0; frame < 100; ++frame) {
        const double before = look_at(scene, wolf).smooth_position.x;
        must(world.advance(1.0 / 144));
        ASSERT_NEAR(look_at(scene, wolf).smooth_position.x - before, 3.0 / 144, 2e-4);
        ASSERT_FALSE(look_at(scene, wolf).teleported);
    }
    must(world.teleport(wolf, {50, 0, 50}, 0));
    must(world.advance(0.1));
    EXPECT_TRUE(look_at(scene, wolf).teleported);
    EXPECT_LT(distance(flat(look_at(scene, wolf).smooth_position), {50, 50}), 2);
    EXPECT_TRUE(scene.all_on_open_ground());
    must(world.advance(0.1));
    EXPECT_FALSE(look_at(scene, wolf).teleported);
}

TEST(Queries, FindAnimalsByRadiusRayAndId) {
    Scene scene = field();
    World& world = scene.world();
    std::vector<AnimalHandle> row;
    for (const double x : {40, 20, 30, 10})
        row.push_back(must(world.adopt({.species = "sheep", .position = {x, 0, 50}})));
    std::array<AnimalHandle, 2> found;
    EXPECT_EQ(world.find_in_radius({0, 50}, 29.6, found), 3);
    EXPECT_EQ(found, (std::array{row[3], row[1]}));
    const RayHit level = world.cast_ray({25, 0.5, 50}, {2, 0, 0}, 100).value_or(RayHit());
    EXPECT_EQ(level.animal, row[2]);
    EXPECT_NEAR(level.distance, 4.75, 0.1) << "its flank";
    EXPECT_NEAR(world.cast_ray({20, 10, 50}, {0, -1, 0}, 100).value_or(RayHit()).position.y, 0.75, 0.1)
        << "its back";
    EXPECT_FALSE(world.cast_ray({25, 1, 50}, {1, 0, 0}, 100));
    EXPECT_FALSE(world.cast_ray({25, 0.5, 50}, {1, 0, 0}, 4));
    EXPECT_EQ(world.find_animal(3), row[2]);
    EXPECT_FALSE(world.find_animal(9));
}

TEST(Queries, FindSleepersAsWellAsThoseAwake) {
    Map map = map_of(R"({"size": [2000, 2000], "animals": []})");
    for (int i = 0; i < 400; ++i) {
        map.animals.push_back(PlacedGroup::of(*map.find_species("sheep"),
                                              {25.0 + 97 * (i % 20), 25.0 + 97 * std::floor(i / 20.0)}, 5));
        map.animals.back().radius = 20;
    }
    World world = must(World::create(map));
    must(world.add_actor({.position = {500, 0, 500}, .perceptible = false}));
    must(world.step());
    ASSERT_GT(std::ranges::count(world.animals(), Tier::dormant, &Animal::tier), 1900);
    const double body = map.find_species("sheep")->passability.radius;
    for (int i = 0; i < 60; ++i) {
        const Vec2 centre{-100.0 + 31 * i, 200.0 + 17 * i};
        const double radius = 20 + 3 * i;
        const auto is_near = [&](const Animal& animal) {
            return distance(flat(animal.position), centre) <= radius + body;
        };
        EXPECT_EQ(world.find_in_radius(centre, radius, {}), std::ranges::count_if(world.animals(), is_near))
            << i;
    }
}

TEST(Drawing, ShowsAWayRoundAWall) {
    Scene scene = field(fence);
    const AnimalHandle wolf = must(scene.world().adopt({.species = "wolf", .position = {45, 0, 50}}));
    must(scene.world().give_order(wolf, {.kind = OrderKind::go, .position = {55, 0, 50}}));
    scene.run(0.1);
    DebugDrawing drawing;
    scene.world().draw({.bodies = false, .senses = true}, {50, 50}, 20, drawing);
    ASSERT_GE(drawing.lines.size(), 2);
    EXPECT_GT(std::abs(drawing.lines.front().to.z - 50), 10);
    EXPECT_EQ(distance(flat(drawing.lines.back().to), {55, 50}), 0);
    EXPECT_EQ(drawing.circles.at(0).radius, 20);
    EXPECT_EQ(drawing.labels.at(0).text, "order");
    scene.world().draw({}, {0, 0}, 5, drawing);
    EXPECT_TRUE(drawing.lines.empty());
}

TEST(EngineAxes, KeepForwardUpAndRight) {
    const auto same = [](Vec3 a, Vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; };
    // Facing +z, a right-handed right hand points to -x.
    EXPECT_TRUE(same(vector_to_engine({Engine::unity}, {-1, 2, 3}), {1, 2, 3}));
    EXPECT_TRUE(same(vector_to_engine({Engine::unreal}, {-1, 2, 3}), {300, 100, 200}));
    EXPECT_DOUBLE_EQ(yaw_to_engine({Engine::unreal}, std::numbers::pi / 2), -90);
    for (const Engine engine : {Engine::godot, Engine::unity, Engine::unreal}) {
        const Axes axes{engine, {5000, 8, -300}};
        EXPECT_TRUE(same(point_to_engine(axes, axes.origin), {}));
        EXPECT_TRUE(same(point_from_engine(axes, point_to_engine(axes, {1, 2, 3})), {1, 2, 3}));
        EXPECT_DOUBLE_EQ(yaw_from_engine(axes, yaw_to_engine(axes, 0.5)), 0.5);
    }
}

TEST(Log, HearsOfAHomelessGroupAndOfAHitch) {
    std::vector<LogLevel> heard;
    const Logger logger{[](void* user, LogLevel level, const char* /*message*/) {
                            static_cast<std::vector<LogLevel>*>(user)->push_back(level);
                        },
                        &heard};
    World world = must(
        World::create(map_of(R"({"size": [50, 50], "animals": [{"species": "sheep", "x": 900, "z": 0}]})"),
                      {.log = logger}));
    must(world.advance(5));
    EXPECT_EQ(heard, (std::vector{LogLevel::warning, LogLevel::note}));
}

TEST(PhaseTimes, AreKeptOnlyWhenAskedForAndChangeNoResult) {
    const Map map =
        map_of(R"({"size": [100, 100], "animals": [{"species": "sheep", "x": 50, "z": 50, "count": 40}]})");
    World plain = must(World::create(map));
    World timed = must(World::create(map, {.time_phases = true}));
    for (int tick = 0; tick < 300; ++tick) {
        must(plain.step());
        must(timed.step());
    }
    using Seconds = std::array<double, sizeof(PhaseTimes) / sizeof(double)>;
    for (const double seconds : std::bit_cast<Seconds>(plain.phase_times())) EXPECT_EQ(seconds, 0);
    for (const double seconds : std::bit_cast<Seconds>(timed.phase_times())) EXPECT_GT(seconds, 0);
    EXPECT_EQ(timed.hash(), plain.hash());
}

}  // namespace
}  // namespace veld::test
