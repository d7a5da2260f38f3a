// What each motion is for.
#include <map>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

#include "glade.h"

namespace veld::test {
namespace {

const std::string compass = R"(, "waypoints": [[5, 0], [0, 5], [-5, 0], [0, -5]])";

TEST(Eight, IsWhereItWasAfterAnHourAndStartsEitherWay) {
    Glade glade(triggers("butterfly", 1, R"("y": 2, "speed": 1, "direction": 90)"));
    glade.run(4.5);
    const Creature first = glade.first();
    EXPECT_NEAR(std::abs(first.position.z), 2 / (40 * std::numbers::pi / 180), 1e-4);
    EXPECT_NEAR(first.position.x, 0, 1e-4);
    EXPECT_EQ(first.position.y, 2);
    glade.run(9);
    EXPECT_NEAR(glade.first().position.z, -first.position.z, 1e-4);
    for (int second = 0; second < 3600 - 9; ++second) must(glade.ambience.advance(glade.world, 1, {}));
    EXPECT_LT(gap_between(glade.first().position, first.position), 1e-3);

    Glade many(triggers("butterfly", 200, R"("direction": 0)"));
    many.run(2);
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(
                    many.ambience.creatures(), [](const Creature& it) { return it.position.x > 0; })),
                100, 25);
}

TEST(Circle, HasItsCentreAlongTheDirectionAndTurnsByTheSignOfItsSpeed) {
    for (const double speed : {0.5, -0.5}) {
        Glade glade(triggers("bluebird", 1,
                             fmt::format(R"("y": 3, "radius": 4, "direction": [1, 0], "speed": {})", speed)));
        glade.run(2);
        EXPECT_LT(
            gap_between(glade.first().position, {4 - 4 * std::cos(2 * speed), 3, 4 * std::sin(2 * speed)}),
            1e-4);
        const Creature before = glade.first();
        glade.run(1.0 / 30);
        const Vec2 step = scenario::between(flat(before.position), flat(glade.first().position));
        EXPECT_NEAR(std::atan2(step.x, step.z), before.yaw, 0.01);
        EXPECT_LT(before.roll * speed, 0) << "it banks into the turn";
    }
}

TEST(Pool, HasFourBirdsHoweverManyTriggersAndEachFliesItsDistance) {
    Glade glade(triggers("songbird", 6, R"("direction": 90)"));
    std::map<std::uint64_t, std::pair<Vec3, double>> flights;
    std::size_t most = 0;
    glade.run(120, [&] {
        most = std::max(most, glade.ambience.creatures().size());
        for (const Creature& bird : glade.ambience.creatures()) {
            const auto [flight, fresh] = flights.try_emplace(bird.id, bird.position, 0);
            if (fresh) {
                ASSERT_NEAR(bird.position.x, -10, 0.14);
            } else {
                ASSERT_NEAR(gap_between(flight->second.first, bird.position), 4.0 / 30, 1e-4);
                flight->second = {bird.position, flight->second.second + 4.0 / 30};
            }
        }
    });
    EXPECT_EQ(most, 4);
    glade.focus = {90, 0};
    for (const Creature& bird : glade.ambience.creatures()) flights.erase(bird.id);
    ASSERT_GT(flights.size(), 20);
    for (const auto& flight : flights) EXPECT_NEAR(flight.second.second, 50, 25.3);
    glade.run(20);
    EXPECT_TRUE(glade.ambience.creatures().empty()) << "they finish, and none starts far from the viewer";
}

TEST(Waypoints, ArePickedEvenlyInRangeAndNeverTowardThePlayer) {
    Glade glade(triggers("dragonfly", 300) +
                R"(, "waypoints": [[5, 0], [0, 2], [-6.9, 0], [1, -5], [-1, 1], [6, 6]])");
    glade.add("player", {0, 0, -60});
    glade.run(1.0 / 30);
    std::map<long, int> picks;
    for (const Creature& it : glade.ambience.creatures())
        ++picks[std::lround(it.yaw * 180 / std::numbers::pi)];
    EXPECT_EQ(picks.size(), 3);
    for (const long bearing : {90, 0, -90}) EXPECT_NEAR(picks[bearing], 100, 28);
}

TEST(Waypoints, AreReachedExactlyByAWalkerAndOvershotByLessThanAHop) {
    for (const auto& [species, end] :
         {std::pair{"beetle", 2.0}, std::pair{"frog", 2.1}, std::pair{"rabbit", 2.52}}) {
        Glade glade(triggers(species) + R"(, "waypoints": [[2, 0]])");
        glade.run(20);
        EXPECT_NEAR(glade.first().position.x, end, 1e-4) << species;
        EXPECT_EQ(glade.first().activity, Activity::idle);
    }
}

TEST(Crawlers, LieOnTheSlopeAndKeepOutOfWallsAndWater) {
    Glade glade(triggers("beetle", 10, R"("speed": 2)") + compass +
                R"(, "features": [{"kind": "raise", "circle": [9, 0, 12], "height": 5, "edge": 12},
        {"kind": "wall", "line": [[-3, 3], [3, 3]], "width": 0.2, "height": 1}, {"kind": "water", "circle": [-5, 0, 1.5], "depth": 1}])");
    float steepest = 0;
    glade.run(30, [&] {
        for (const Creature& it : glade.ambience.creatures()) {
            const auto height = [&](double ahead, double left) {
                return glade.world.ground()
                    .surface({it.position.x + ahead * std::sin(it.yaw) + left * std::cos(it.yaw), 0,
                              it.position.z + ahead * std::cos(it.yaw) - left * std::sin(it.yaw)})
                    .height;
            };
            ASSERT_NEAR(it.position.y, height(0, 0), 1e-4);
            ASSERT_NEAR(std::tan(it.pitch), (height(0.05, 0) - height(-0.05, 0)) / 0.1, 0.01);
            ASSERT_NEAR(std::tan(it.roll) / std::cos(it.pitch), (height(0, 0.05) - height(0, -0.05)) / 0.1,
                        0.01);
            ASSERT_TRUE(it.position.z < 1 && it.position.x > -1);
            steepest = std::max(steepest, it.pitch);
        }
    });
    EXPECT_GT(steepest, 0.3);
}

TEST(Chickens, StartAtWaypointsNearbyAndStrollPeckAndIdle) {
    Glade glade(triggers("chicken", 40) + R"(, "waypoints": [[5, 0], [0, 0], [0, 20], [0, 23]])");
    std::set<double> starts;
    for (const Creature& it : glade.ambience.creatures()) starts.insert(it.position.x + it.position.z);
    EXPECT_EQ(starts, (std::set<double>{0, 5, 20}));
    std::set<std::pair<Activity, float>> seen;
    glade.run(40, [&] {
        for (const Creature& it : glade.ambience.creatures()) seen.emplace(it.activity, it.speed);
    });
    seen.erase({Activity::dormant, 0});
    EXPECT_EQ(seen,
              (decltype(seen){
                  {Activity::idle, 0}, {Activity::peck, 0}, {Activity::walk, 1.2F}, {Activity::walk, 2.1F}}));
}

TEST(Chickens, CryAndRunEvenWithNoWaypointWhileRabbitsStay) {
    for (const auto& [species, player, runs] :
         {std::tuple{"chicken", 1.9, true}, {"chicken", 2.1, false}, {"rabbit", 0.5, false}}) {
        Glade glade(R"("critters": [])");
        must(glade.ambience.add_critter(glade.world, {.species = species}));
        glade.run(1);
        glade.add("player", {player, 0, 0});
        std::size_t cries = 0;
        glade.run(0.4, [&] { cries += glade.ambience.events().size(); });
        EXPECT_EQ(cries, runs ? 1 : 0);
        EXPECT_NEAR(glade.first().position.x, runs ? -1.6 : 0, 1e-4);
    }
}

TEST(Fairy, HoversBehindItsPostFacingThePlayerUntilTheGameRemovesIt) {
    Glade glade(R"("critters": [])");
    glade.add("player", {10, 0, 0});
    const std::uint64_t id = must(glade.ambience.add_critter(glade.world, {.species = "fairy", .height = 2}));
    glade.run(5, [&] {
        ASSERT_NEAR(distance(flat(glade.first().position), {-1, 0}), 0.1, 1e-4);
        ASSERT_NEAR(glade.first().position.y, 2, 0.0201);
        ASSERT_NEAR(glade.first().yaw, std::numbers::pi / 2, 0.01);
        ASSERT_NEAR(glade.first().pitch, -0.1, 0.01);
    });
    must(glade.ambience.remove_critter(id));
    EXPECT_TRUE(glade.ambience.creatures().empty());
    EXPECT_EQ(glade.ambience.remove_critter(id).error().code, ErrorCode::stale_handle);
}

TEST(Critters, StandStillAndAreNotDrawnBeyondTheirActivationDistance) {
    Glade glade(triggers("butterfly"));
    glade.focus = {11.1, 0};
    glade.run(2);
    EXPECT_EQ(distance(flat(glade.first().position), {}), 0);
    EXPECT_EQ(glade.first().activity, Activity::dormant);
    EXPECT_TRUE(glade.ambience.visible_creatures().empty());
    glade.focus = {10.9, 0};
    glade.run(2);
    EXPECT_GT(distance(flat(glade.first().position), {}), 1);
    EXPECT_EQ(glade.ambience.visible_creatures().size(), 1);
}

TEST(Critters, PickTheirLooksByWeight) {
    const Glade glade(triggers("moth", 1000) +
                      R"(, "species": {"moth": {"extends": "butterfly", "critter": {"variants":
        [{"name": "a", "weight": 3}, {"name": "b", "weight": 0}, "c"]}}})");
    EXPECT_NEAR(static_cast<double>(std::ranges::count(glade.ambience.creatures(), 0, &Creature::variant)),
                750, 45);
    EXPECT_EQ(std::ranges::count(glade.ambience.creatures(), 1, &Creature::variant), 0);
}

TEST(Critters, UnderAnimalsOrWildlifeRoamWithNoWaypoints) {
    Scene scene(
        R"({"size": [60, 60], "animals": [{"species": "frog", "x": 30, "z": 30, "count": 5, "radius": 0}],
        "wildlife": {"firefly": {"groups": 2, "group_size_min": 4, "group_size_max": 4}}})");
    double farthest = 0;
    scene.run(60, [&] {
        farthest = std::max(farthest,
                            distance(flat(scene.stage().ambience().creatures().back().position), {30, 30}));
    });
    EXPECT_EQ(scene.stage().ambience().creatures().size(), 13);
    EXPECT_GT(farthest, 3);
    EXPECT_LT(farthest, 6.7);
}

}  // namespace
}  // namespace veld::test
