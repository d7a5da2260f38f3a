// What goes wrong between animals and the ground in shipped games, each at several angles and seeds.
#include <map>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/maths.h"
#include "scenario/audit.h"
#include "support/layout.h"

namespace veld::test {
namespace {

/// A sheep that walks through `points` and then stands.
std::string walker(const std::string& points, const std::string& extra = {}) {
    return fmt::format(
        R"("species": {{"walker": {{"extends": "sheep", {} "brain": [{{"do": "follow_path", "points": {}}}]}}}})",
        extra, points);
}

TEST(Mover, GoesRoundAFence) {
    for (const Layout& at : layouts()) {
        for (const double cell : {1.0, 0.25}) {
            SCOPED_TRACE(fmt::format("{}, cell {}", at.name(), cell));
            Scene scene(at.map(fmt::format(R"("cell": {}, {}, "animals": [{{"species": "walker", {}}}],
                "features": [{{"kind": "wall", "line": [{}, {}], "width": 0.2}}])",
                                           cell, walker("[" + at.pair(0, 5) + "]"), at.keys(1, -5),
                                           at.pair(-10, 0), at.pair(10, 0))),
                        at.settings());
            double pushing = 0;
            const bool arrived = scene.run_until(45, [&] {
                const Animal sheep = scene.first("walker");
                const Vec2 here = at.local(sheep.position);
                if (std::abs(here.z) < 2 && std::abs(here.x) < 10 && sheep.speed < 0.4F) pushing += 1.0 / 30;
                return distance(here, {0, 5}) < 0.25;
            });
            EXPECT_TRUE(arrived);
            EXPECT_LT(pushing, 2);
        }
    }
}

TEST(Mover, FindsABridgeFarUpstream) {
    Scene scene(
        R"({"size": [300, 120], "animals": [{"species": "walker", "x": 30, "z": 40, "move_speed": 3}], )" +
        walker("[[30, 80]]") + R"(,
        "features": [{"kind": "water", "line": [[-5, 60], [305, 60]], "width": 8, "edge": 1.5},
                     {"kind": "bridge", "line": [[150, 54], [150, 66]], "width": 2}]})");
    EXPECT_TRUE(scene.run_until(100, [&] {
        EXPECT_TRUE(scene.all_on_open_ground());
        return distance(flat(scene.first("walker").position), {30, 80}) < 0.25;
    }));
}

TEST(Mover, KeepsACrowdInItsPen) {
    for (const Layout& at : layouts(4)) {
        for (const double cell : {1.0, 0.25}) {
            SCOPED_TRACE(fmt::format("{}, cell {}", at.name(), cell));
            // The fence is low, so that the sheep see the wolf.
            Scene scene(
                at.map(fmt::format(
                    R"("cell": {}, "features": [{{"kind": "wall", "line": [{}, {}, {}, {}, {}], "width": 0.1, "height": 0.5}}],
                "animals": [{{"species": "sheep", {}, "count": 20, "radius": 2}}, {{"species": "wolf", {}, "aggression": 1, "roam_radius": 8}}])",
                    cell, at.pair(-2.5, -2.5), at.pair(2.5, -2.5), at.pair(2.5, 2.5), at.pair(-2.5, 2.5),
                    at.pair(-2.5, -2.5), at.keys(0, 0), at.keys(7, 0))),
                at.settings());
            scenario::Audit audit;
            double farthest = 0;
            scene.run(600, [&] {
                audit.observe(scene.stage());
                for (const Animal& sheep : scene.animals("sheep")) {
                    farthest = std::max({farthest, std::abs(at.local(sheep.position).x),
                                         std::abs(at.local(sheep.position).z)});
                }
            });
            EXPECT_LT(farthest, 2.45);
            EXPECT_EQ(audit.trespasses(), 0);
            EXPECT_LE(audit.longest_stall(), 3);
            EXPECT_EQ(scene.animals("sheep").size(), 20);
            EXPECT_FALSE(scene.events(EventKind::alarm).empty());
        }
    }
}

/// The most that the walker turns one way in any 10 s in which it gets less than 1 m, in whole turns.
double worst_spin(Scene& scene, double seconds) {
    std::vector<Vec3> places;
    std::vector<double> turned{0};
    float yaw = scene.first("walker").yaw;
    scene.run(seconds, [&] {
        const Animal animal = scene.first("walker");
        places.push_back(animal.position);
        turned.push_back(turned.back() +
                         std::abs(std::remainder(animal.yaw - std::exchange(yaw, animal.yaw), 2 * pi)));
    });
    double worst = 0;
    const std::size_t window = scene.stage().ticks_in(10);
    for (std::size_t end = window; end < places.size(); ++end) {
        if (distance(places[end], places[end - window]) < 1)
            worst = std::max(worst, turned[end] - turned[end - window]);
    }
    return worst / (2 * pi);
}

TEST(Mover, DoesNotSpinForAGoalBesideIt) {
    for (const Layout& at : layouts(12)) {
        for (const std::uint32_t rate : {5U, 30U, 240U}) {
            SCOPED_TRACE(fmt::format("{} at {} Hz", at.name(), rate));
            Scene scene(at.map(fmt::format(
                            R"({}, "animals": [{{"species": "walker", {}}}])",
                            walker("[" + at.pair(0.3, 0) + "]", R"("move_speed": 6, "flee_speed": 6,)"),
                            at.keys(0, 0))),
                        at.settings(rate));
            EXPECT_LT(worst_spin(scene, 15), 0.6);
            EXPECT_LT(distance(at.local(scene.first("walker").position), {0.3, 0}), 0.15);
        }
    }
}

TEST(Mover, WaitsAsNearAsItCanToAnUnreachableGoal) {
    for (const Layout& at : layouts()) {
        SCOPED_TRACE(at.name());
        Scene scene(
            at.map(fmt::format(
                R"({}, "animals": [{{"species": "walker", {}}}], "features": [{{"kind": "structure", "circle": [{}, {}, 3]}}])",
                walker("[" + at.pair(0, 8) + "]"), at.keys(0, 0), at.place(0, 8).x, at.place(0, 8).z)),
            at.settings());
        EXPECT_LT(worst_spin(scene, 40), 1);
        const Animal walker = scene.first("walker");
        EXPECT_LT(distance(at.local(walker.position), {0, 8}), 5);
        EXPECT_EQ(walker.action, Action::idle);
    }
}

TEST(Mover, DoesNotOvershootAtSpeedOnSlowTicks) {
    for (const Layout& at : layouts()) {
        for (const double bend : {0.0, 0.004}) {
            SCOPED_TRACE(fmt::format("{}, bend {}", at.name(), bend));
            std::string points;
            for (int metre = -39; metre <= 40; ++metre) points += at.pair(bend * metre * metre, metre) + ",";
            Scene scene(at.map(fmt::format(
                            R"({}, "animals": [{{"species": "walker", {}}}])",
                            walker("[" + points + "]",
                                   R"("move_speed": 15, "flee_speed": 15, "body": {"acceleration": 40},)"),
                            at.keys(bend * 1600, -40))),
                        at.settings(5));
            double reached = -40;
            float fastest = 0;
            scene.run(15, [&] {
                const Animal animal = scene.first("walker");
                const bool set_off = reached > -39;  // Before that it may be turning round.
                EXPECT_TRUE(!set_off || at.local(animal.position).z >= reached - 0.001)
                    << "it went back at " << scene.time();
                reached = at.local(animal.position).z;
                fastest = std::max(fastest, animal.speed);
            });
            EXPECT_NEAR(fastest, 15, 0.01);
            EXPECT_LT(distance(at.local(scene.first("walker").position), {bend * 1600, 40}), 0.25);
        }
    }
}

TEST(Mover, StopsAtTheEndOfAPathThatBendsJustBeforeIt) {
    for (const std::uint32_t rate : {5U, 15U, 30U}) {
        Scene scene(R"({"size": [100, 100], "animals": [{"species": "walker", "x": 10, "z": 50}], )" +
                        walker("[[39, 50], [40, 50], [40.9, 50.45], [41.8, 50.9]]",
                               R"("move_speed": 15, "flee_speed": 15,)") +
                        "}",
                    {.tick_rate = rate});
        scene.run(15);
        EXPECT_LT(distance(flat(scene.first("walker").position), {41.8, 50.9}), 0.25) << rate;
    }
}

TEST(Mover, SettlesWhenOthersStandOnItsGoal) {
    Scene scene(R"({"size": [60, 60], "animals": [{"species": "walker", "x": 20, "z": 30, "count": 3}], )" +
                walker("[[30, 30]]") + "}");
    scene.run(30);
    for (const Animal& animal : scene.animals()) {
        EXPECT_EQ(animal.action, Action::idle);
        EXPECT_LT(distance(flat(animal.position), {30, 30}), 2.5);
    }
}

TEST(Mover, NeverRunsOffACliff) {
    for (const Layout& at : layouts()) {
        SCOPED_TRACE(at.name());
        Scene scene(at.map(fmt::format(
                        R"("features": [{{"kind": "raise", "polygon": [{}, {}, {}, {}], "height": 10}}],
            "animals": [{{"species": "deer", {}, "count": 12, "flee_speed": 11}}],
            "actors": [{{"kind": "player", {}, "chase": "deer", "speed": 4}}])",
                        at.pair(-15, -15), at.pair(15, -15), at.pair(15, 15), at.pair(-15, 15), at.keys(0, 0),
                        at.keys(8, 8))),
                    at.varied_settings());
        double lowest = 10;
        double nearest_to_rim = 15;
        scene.run(120, [&] {
            for (const Animal& deer : scene.animals()) {
                lowest = std::min(lowest, deer.position.y);
                nearest_to_rim = std::min(nearest_to_rim, 15 - std::abs(at.local(deer.position).x));
            }
        });
        EXPECT_GT(lowest, 9.99);
        EXPECT_LT(nearest_to_rim, 1.5);
    }
}

TEST(Mover, RunsAlongTheEdgeOfTheMap) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        // Into an edge, and into a corner.
        for (const Vec2 home : {Vec2{50, 6}, Vec2{6, 6}}) {
            SCOPED_TRACE(fmt::format("seed {}, x {}", seed, home.x));
            Scene scene(
                fmt::format(
                    R"({{"size": [100, 100], "animals": [{{"species": "sheep", "x": {}, "z": {}, "count": 12}}],
                "actors": [{{"name": "drover", "kind": "player", "x": {}, "z": 24, "chase": "sheep", "speed": 2}}]}})",
                    home.x, home.z, home.x < 10 ? 24 : home.x),
                {.seed = seed});
            std::map<std::uint64_t, double> last_moved;
            double longest_still = 0;
            scene.run(60, [&] {
                for (const Animal& sheep : scene.animals()) {
                    const bool threatened = distance(sheep.position, scene.person("drover").position) < 8;
                    if (!threatened || sheep.speed > 0.3F) last_moved[sheep.id] = scene.time();
                    longest_still = std::max(longest_still, scene.time() - last_moved[sheep.id]);
                }
            });
            EXPECT_LT(longest_still, 2);
            EXPECT_TRUE(scene.all_on_open_ground());
        }
    }
}

std::vector<Vec2> tracks_from(Vec2 origin, Vec2 size, Vec2 at) {
    const auto keys = [&](double x, double z) {
        return fmt::format(R"("x": {}, "z": {})", at.x + x, at.z + z);
    };
    Scene scene(fmt::format(
        R"({{"origin": [{}, {}], "size": [{}, {}], "features": [{{"kind": "wall", "line": [[{}, {}], [{}, {}]], "width": 0.3}}],
        "animals": [{{"species": "sheep", {}, "count": 8}}, {{"species": "wolf", {}, "count": 3}}]}})",
        origin.x, origin.z, size.x, size.z, at.x - 9, at.z - 4, at.x - 3, at.z + 7, keys(0, 0), keys(30, 0)));
    std::vector<Vec2> tracks;
    scene.run(60, [&] {
        for (const Animal& animal : scene.animals())
            tracks.push_back(scenario::between(at, flat(animal.position)));
    });
    return tracks;
}

TEST(Mover, WalksAlikeFarFromTheOrigin) {
    const std::vector<Vec2> near = tracks_from({-200, -200}, {400, 400}, {0, 0});
    // A small map that lies far off, and the far corner of a huge one.
    for (const auto& far : {tracks_from({99800, 99800}, {400, 400}, {1e5, 1e5}),
                            tracks_from({-200, -200}, {100400, 100400}, {1e5, 1e5})}) {
        ASSERT_EQ(far.size(), near.size());
        double worst = 0;
        for (std::size_t i = 0; i < near.size(); ++i) worst = std::max(worst, distance(near[i], far[i]));
        EXPECT_LT(worst, 0.01);
    }
}

TEST(Mover, ClearsAnimalsOutOfANewBuilding) {
    Scene scene(R"({"size": [80, 80], "animals": [{"species": "sheep", "x": 40, "z": 40, "count": 10}],
        "script": [{"at": 3, "feature": {"kind": "structure", "rect": [32, 32, 48, 48]}}]})");
    scene.run(20, [&] { ASSERT_TRUE(scene.all_on_open_ground()); });
    EXPECT_TRUE(scene.world().ground().surface({40, 0, 40}).blocked);
    EXPECT_EQ(scene.animals().size(), 10);
}

TEST(Mover, KeepsASpeciesOutOfForestThatWolvesEnter) {
    Scene scene(R"({"size": [100, 100], "features": [{"kind": "forest", "rect": [50, 0, 100, 100]}],
        "species": {"cow": {"extends": "sheep", "habitat": {"forest": false}}},
        "animals": [{"species": "cow", "x": 46, "z": 50, "count": 8}, {"species": "wolf", "x": 56, "z": 20, "count": 3, "aggression": 0}],
        "actors": [{"kind": "player", "x": 30, "z": 50, "chase": "cow"}]})");
    bool wolf_inside = false;
    scene.run(60, [&] {
        for (const Animal& cow : scene.animals("cow")) ASSERT_LT(cow.position.x, 50);
        wolf_inside = wolf_inside || scene.world().ground().surface(scene.first("wolf").position).forest;
    });
    EXPECT_TRUE(wolf_inside);
}

TEST(Mover, KeepsFeetOnUnevenGround) {
    Scene scene(
        R"({"size": [80, 80], "features": [{"kind": "raise", "circle": [40, 40, 30], "height": 12, "edge": 28}],
        "animals": [{"species": "sheep", "x": 30, "z": 35, "count": 8}], "actors": [{"kind": "player", "x": 10, "z": 30, "chase": "sheep"}]})");
    scene.run(60, [&] {
        for (const Animal& sheep : scene.animals())
            ASSERT_NEAR(sheep.position.y, scene.world().ground().surface(sheep.position).height, 0.08);
    });
}

TEST(Routes, AreServedWithinTheBudget) {
    Map map = map_of(
        R"({"size": [200, 200], "animals": [{"species": "walker", "x": 60, "z": 100, "count": 300, "radius": 30}], )" +
        walker("[[140, 100]]") +
        R"(, "features": [{"kind": "wall", "line": [[100, 40], [100, 160]], "width": 1}]})");
    World world = must(World::create(map, {.path_budget = 60000}));
    for (int second = 1; second <= 10; ++second) {
        for (int tick = 0; tick < 30; ++tick) must(world.step());
        constexpr std::uint64_t largest_search = 20000;
        EXPECT_LE(world.counters().path_work, 60000 * second + largest_search);
    }
    EXPECT_GT(world.counters().path_work, 60000 * 8);
}

}  // namespace
}  // namespace veld::test
