// Each row of the steering kit does what it is for.
#include <gtest/gtest.h>

#include "support/layout.h"

namespace veld::test {
namespace {

/// Automatons with this brain at (0, 0) of a layout.
std::string rig(const Layout& layout, const std::string& brain, const std::string& rest = {},
                const std::string& group = {}) {
    return Layout::map(
        fmt::format(R"("species": {{"bot": {{"extends": "automaton", "alert_radius": 60, "brain": [{}]}}}},
        "animals": [{{"species": "bot", {}, {}}}], {})",
                    brain, layout.keys(0, 0), group, rest));
}

std::string player(const Layout& layout, double x, double z, const std::string& more = {}) {
    return fmt::format(R"("actors": [{{"name": "p", "kind": "player", "health": 1e6, {}, {}}}])",
                       layout.keys(x, z), more);
}

double gap(const Scene& scene) {
    return distance(scene.first("bot").position, scene.person("p").position);
}

double mean_spread(const std::vector<Animal>& animals) {
    scenario::Centroid middle;
    for (const Animal& animal : animals) middle.add(animal.position);
    double sum = 0;
    for (const Animal& animal : animals) sum += distance(animal.position, middle.mean());
    return sum / middle.count();
}

TEST(Seek, ReachesItsTargetEvenRoundAFence) {
    for (const Layout& layout : layouts(4)) {
        const std::string fence = fmt::format(
            R"(, "features": [{{"kind": "wall", "line": [{}, {}], "width": 0.2, "height": 0.4}}])",
            layout.pair(8, -10), layout.pair(8, 10));
        Scene scene(rig(layout, R"({"do": "seek", "target": "player"})", player(layout, 16, 0) + fence),
                    layout.settings());
        EXPECT_TRUE(scene.run_until(12, [&] { return gap(scene) < 1.2; })) << layout.name();
    }
}

TEST(Pursue, CatchesACrossingTargetSoonerThanSeek) {
    for (const Layout& layout : layouts(4)) {
        const auto seconds_to_catch = [&](const std::string& behaviour) {
            Scene scene(rig(layout, R"({"target": "player", "do": ")" + behaviour + "\"}",
                            player(layout, 25, -12, R"("speed": 4, "path": [)" + layout.pair(25, 70) + "]")),
                        layout.settings());
            EXPECT_TRUE(scene.run_until(25, [&] { return gap(scene) < 1.5; })) << behaviour;
            return scene.time();
        };
        EXPECT_LT(seconds_to_catch("pursue"), 0.8 * seconds_to_catch("seek")) << layout.name();
    }
}

TEST(Evade, GetsOffTheLineOfAFasterThreatWhereFleeRunsAlongIt) {
    double evading = 0;
    double fleeing = 0;
    for (const Layout& layout : layouts(4)) {
        const auto nearest_pass = [&](const std::string& row) {
            Scene scene(
                rig(layout, row,
                    player(layout, -40, 0.8, R"("speed": 12, "path": [)" + layout.pair(70, 0.8) + "]")),
                layout.settings());
            double nearest = 100;
            scene.run(8, [&] { nearest = std::min(nearest, gap(scene)); });
            return nearest;
        };
        evading += nearest_pass(R"({"do": "evade", "target": "player", "range": 20})");
        fleeing += nearest_pass(R"({"do": "flee", "target": "player", "range": 20, "jitter": 0})");
    }
    EXPECT_GT(evading, 4.0 * static_cast<double>(layouts(4).size()));
    EXPECT_GT(evading, 1.5 * fleeing);
}

TEST(Flee, RunsFromAnyTagItNamesHoweverWeak) {
    Scene scene(rig(layouts()[0], R"({"do": "flee", "target": "campfire", "range": 10})",
                    R"("actors": [{"name": "p", "kind": "campfire", "x": 104, "z": 100}])"));
    scene.run(6);
    EXPECT_GT(gap(scene), 10);
}

TEST(Arrive, SlowsDownAndNeverOvershoots) {
    for (const Layout& layout : layouts(3)) {
        for (const std::uint32_t rate : {5, 30, 240}) {
            Scene scene(rig(layout, R"({"do": "arrive", "target": "player", "distance": 2, "pace": 1})",
                            player(layout, 20, 0)),
                        layout.settings(rate));
            double nearest = 100;
            double fastest = 0;
            scene.run(10, [&] {
                nearest = std::min(nearest, gap(scene));
                fastest = std::max<double>(fastest, scene.first("bot").speed);
            });
            EXPECT_GE(nearest, 2 + 0.45 + 0.4 - 0.01) << rate;
            EXPECT_LT(gap(scene), 3.2) << rate;
            EXPECT_GT(fastest, 4.9);
            EXPECT_LT(scene.first("bot").speed, 0.05);
        }
    }
}

TEST(Wander, MeandersSmoothlyAboutItsRange) {
    for (const Layout& layout : layouts(3)) {
        Scene scene(rig(layout, R"({"do": "wander"})"), layout.settings());
        double walked = 0;
        double farthest = 0;
        scene.run(120, [&] {
            walked += scene.first("bot").speed / 30;
            farthest = std::max(farthest, distance(flat(scene.first("bot").position), layout.centre));
        });
        EXPECT_GT(walked, 0.9 * 1.4 * 120);
        EXPECT_GT(farthest, 6);
        EXPECT_LT(farthest, 15 * 1.3);
    }
}

TEST(Wander, DoesNotPushAtTheWallsOfAPen) {
    for (const Layout& layout : layouts(4)) {
        const std::string pen = fmt::format(
            R"("features": [{{"kind": "wall", "line": [{0}, {1}, {2}, {3}, {0}], "width": 0.2}}])",
            layout.pair(-5, -5), layout.pair(5, -5), layout.pair(5, 5), layout.pair(-5, 5));
        Scene scene(rig(layout, R"({"do": "wander"})", pen), layout.settings());
        double walked = 0;
        scene.run(60, [&] { walked += scene.first("bot").speed / 30; });
        EXPECT_GT(walked, 0.7 * 1.4 * 60) << layout.name();
    }
}

TEST(Avoid, PassesAnOncomingBodyWithRoomToSpare) {
    for (const Layout& layout : layouts(4)) {
        const auto nearest_pass = [&](const std::string& extra) {
            Scene scene(
                rig(layout,
                    extra + R"({"do": "follow_path", "pace": 0.3, "points": [)" + layout.pair(30, 0) + "]}",
                    player(layout, 30, 0, R"("speed": 2, "path": [)" + layout.pair(-10, 0) + "]")),
                layout.settings());
            double nearest = 100;
            scene.run(20, [&] { nearest = std::min(nearest, gap(scene)); });
            EXPECT_LT(distance(flat(scene.first("bot").position), layout.place(30, 0)), 0.5);
            return nearest;
        };
        EXPECT_LT(nearest_pass(""), 0.85);
        EXPECT_GT(nearest_pass(R"({"do": "avoid"}, )"), 1.1) << layout.name();
    }
}

TEST(Avoid, TurnsFromAWallEarly) {
    for (const Layout& layout : layouts(4)) {
        const auto nearest_to_wall = [&](const std::string& extra) {
            const std::string wall =
                fmt::format(R"(, "features": [{{"kind": "wall", "line": [{}, {}], "width": 0.2}}])",
                            layout.pair(15, -60), layout.pair(15, 60));
            Scene scene(rig(layout, extra + R"({"do": "evade", "target": "player", "range": 40})",
                            player(layout, -5, 0) + wall),
                        layout.settings());
            double farthest = 0;
            scene.run(5, [&] { farthest = std::max(farthest, layout.local(scene.first("bot").position).x); });
            return 15 - farthest;
        };
        EXPECT_GT(nearest_to_wall(R"({"do": "avoid", "lookahead": 8}, )"), nearest_to_wall("") + 0.5)
            << layout.name();
    }
}

TEST(Separate, OpensACrowdOut) {
    const auto spread = [](const std::string& brain) {
        Scene scene(rig(layouts()[0], brain, {}, R"("count": 10, "radius": 1.5)"));
        scene.run(10);
        return mean_spread(scene.animals());
    };
    EXPECT_GT(spread(R"({"do": "separate"})"), 1.8 * spread(""));
}

TEST(Cohere, DrawsAScatteredGroupTogether) {
    Scene scene(rig(layouts()[0], R"({"do": "cohere"})", {}, R"("count": 8, "radius": 25)"));
    EXPECT_GT(mean_spread(scene.animals()), 12);
    scene.run(25);
    EXPECT_LT(mean_spread(scene.animals()), 4);
}

TEST(Align, BringsHeadingsIntoLine) {
    for (const Layout& layout : layouts(3)) {
        const auto order = [&](const std::string& extra) {
            // Each is a group of its own, so that they have no haunt in common to head for.
            Scene scene(rig(layout, extra + R"({"do": "wander"})"), layout.settings());
            for (int i = 1; i < 16; ++i) {
                const Vec2 at = layout.place(2 * (i % 4), 2 * (i >> 2));
                must(scene.world().adopt(
                    {.species = "bot", .position = {at.x, 0, at.z}, .yaw = 2.4F * static_cast<float>(i)}));
            }
            scene.run(7);
            Vec2 sum;
            for (const Animal& animal : scene.animals())
                sum = scenario::along(sum, {std::sin(animal.yaw), std::cos(animal.yaw)}, 1.0 / 16);
            return scenario::size_of(sum);
        };
        EXPECT_GT(order(R"({"do": "align", "weight": 8}, )"), 0.9) << layout.name();
        EXPECT_LT(order(""), 0.6) << layout.name();
    }
}

TEST(Attack, BitesOnlyWithinItsRangeAndStaysPut) {
    const Layout layout = layouts()[0];
    const auto bites = [&](double away, double range, std::uint32_t rate) {
        Scene scene(rig(layout, fmt::format(R"({{"do": "attack", "target": "player", "range": {}}})", range),
                        player(layout, away, 0)),
                    layout.settings(rate));
        scene.run(20);
        EXPECT_LT(distance(flat(scene.first("bot").position), layout.centre), 0.01);
        return static_cast<double>(scene.events(EventKind::bite).size());
    };
    EXPECT_GT(bites(1.3, 1, 30), 18);
    EXPECT_NEAR(bites(1.3, 1, 240), bites(1.3, 1, 30), 2);
    EXPECT_EQ(bites(1.3, 0.5, 30), 0);
}

TEST(Attack, IsNotPutOffByTheGentleForcesAtAnyTickRate) {
    const Layout layout = layouts()[0];
    for (const std::uint32_t rate : {15, 30, 240}) {
        Scene scene(
            rig(layout,
                R"({"do": "attack", "target": "player"}, {"do": "pursue", "target": "player"}, {"do": "separate"},
            {"do": "cohere"}, {"do": "wander"})",
                player(layout, 5, 0), R"("count": 3)"),
            layout.settings(rate));
        scene.run(30);
        EXPECT_GT(scene.events(EventKind::bite).size(), 0.85 * 3 * 30 / 0.9) << rate;
    }
}

TEST(Rows, ThatCancelLeaveItStandingStill) {
    const Layout layout = layouts()[0];
    for (const std::uint32_t rate : {5, 30}) {
        Scene scene(
            rig(layout,
                R"({"do": "evade", "target": "campfire", "range": 14, "weight": 2}, {"do": "pursue", "target": "player"})",
                R"("actors": [{"kind": "player", "x": 125, "z": 100}, {"kind": "campfire", "x": 125, "z": 100.5}])"),
            layout.settings(rate));
        scene.run(15);
        double turned = 0;
        float yaw = scene.first("bot").yaw;
        scene.run(10, [&] {
            turned += std::abs(
                std::remainder(scene.first("bot").yaw - std::exchange(yaw, scene.first("bot").yaw), 6.2832));
        });
        EXPECT_LT(turned, 1) << rate;
    }
}

TEST(Rows, ThatMindTheirKinPassOverAnActorTaggedAnimal) {
    Scene scene(rig(layouts()[0], R"({"do": "cohere"})",
                    R"("actors": [{"kind": "player", "x": 120, "z": 100, "tags": "animal"}])"));
    scene.run(3);
    EXPECT_EQ(scene.first("bot").behaviour, "idle");
}

TEST(FollowPath, KeepsEachRowsPlaceApartAndPassesOverABuiltOverPoint) {
    Scene scene(rig(
        layouts()[0],
        R"({"do": "follow_path", "pace": 1, "light": [0.5, 1], "points": [[110, 100], [110, 110], [100, 110]]},
        {"do": "follow_path", "pace": 1, "light": [0, 0.4], "points": [[90, 110], [80, 100], [90, 90]]})",
        R"("clock": {"hour": 12, "day_seconds": 9999}, "features": [{"kind": "structure", "circle": [80, 100, 3]}])"));
    scene.run(15);
    EXPECT_LT(distance(flat(scene.first("bot").position), {100, 110}), 0.3);
    must(scene.world().set_light(0));
    scene.run(20);
    EXPECT_LT(distance(flat(scene.first("bot").position), {90, 90}), 0.3);
}

TEST(Rows, AreBlendedByWeightUntilOneIsLast) {
    const Layout layout = layouts()[0];
    const auto bearing = [&](const std::string& first) {
        Scene scene(rig(
            layout,
            R"({"do": "seek", "target": "player", )" + first + R"(}, {"do": "seek", "target": "campfire"})",
            R"("actors": [{"kind": "player", "x": 150, "z": 100}, {"kind": "campfire", "x": 100, "z": 150}])"));
        scene.run(2.5);
        return scene.first("bot").velocity.z / scene.first("bot").velocity.x;
    };
    EXPECT_NEAR(bearing(R"("weight": 1)"), 1, 0.1);
    EXPECT_NEAR(bearing(R"("weight": 4)"), 0.1, 0.15);
    EXPECT_NEAR(bearing(R"("last": true)"), 0, 0.02);
}

TEST(Sleep, LastsTheNightUnlessSomethingWakesIt) {
    Scene scene(rig(
        layouts()[0],
        R"({"do": "evade", "target": "player", "last": true}, {"do": "sleep", "light": [0, 0.1], "last": true}, {"do": "wander"})",
        R"("clock": {"hour": 0})"));
    scene.run(10);
    EXPECT_EQ(scene.first("bot").action, Action::sleep);
    EXPECT_EQ(scene.first("bot").speed, 0);
    must(scene.world().make_noise({95, 0, 100}, 20));
    scene.run(3);
    EXPECT_GT(scene.first("bot").position.x, 105);
    EXPECT_TRUE(scene.run_until(5, [&] { return scene.first("bot").action == Action::sleep; }));
    must(scene.world().set_light(1));
    scene.run(2);
    EXPECT_EQ(scene.first("bot").behaviour, "wander");
}

TEST(NightWolf, AttacksFromAfarOnlyAtNightAndNeverByACampfire) {
    for (const Layout& layout : layouts(3)) {
        const auto bites = [&](int hour, double away, const std::string& fire) {
            Scene scene(
                Layout::map(fmt::format(
                    R"("clock": {{"hour": {}}}, "animals": [{{"species": "night_wolf", {}, "count": 4, "roam_radius": 5}}],
                "actors": [{{"kind": "player", "health": 1e6, {}}}, {}])",
                    hour, layout.keys(0, 0), layout.keys(away, 0), fire)),
                layout.settings());
            scene.run(40);
            return scene.events(EventKind::bite).size();
        };
        EXPECT_EQ(bites(12, 22, ""), 0);
        EXPECT_GT(bites(12, 5, ""), 20);
        EXPECT_GT(bites(0, 22, ""), 20);
        EXPECT_EQ(bites(0, 22, R"({"kind": "campfire", )" + layout.keys(23, 0) + "}"), 0);
    }
}

TEST(Circuit, IsTravelledInOrderWithTheHerdDrawingTogether) {
    Scene scene(R"({"size": [200, 200], "species": {"zebra": {"brain": [{"do": "circuit", "linger": 2}]}},
        "animals": [{"species": "zebra", "x": 40, "z": 40, "count": 12, "radius": 16, "circuit": [[150, 40], [150, 150], [40, 150]]}]})");
    scene.run(4);
    const std::vector<Animal> herd = scene.animals();
    const auto [rear, front] =
        std::ranges::minmax(herd, {}, [](const Animal& animal) { return animal.position.x; });
    EXPECT_GT(rear.speed, 1.5 * 1.3);
    EXPECT_LT(front.speed, 1.5 * 0.7);
    for (const Vec2 point : {Vec2{150, 40}, Vec2{150, 150}, Vec2{40, 150}, Vec2{150, 40}})
        EXPECT_TRUE(
            scene.run_until(130, [&] { return distance(flat(scene.first("zebra").position), point) < 9; }));
    EXPECT_LT(mean_spread(scene.animals()), 6);
}

TEST(Herd, OfFortySixClosesRanksBeforeADog) {
    for (const Layout& layout : layouts(4)) {
        Scene scene(
            Layout::map(fmt::format(
                R"("animals": [{{"species": "sheep", {}, "count": 46, "radius": 15, "roam_radius": 30}}],
            "actors": [{{"kind": "player", {}, "chase": "sheep", "speed": 2.2, "start": 3}}])",
                layout.keys(0, 0), layout.keys(-34, 0))),
            layout.settings());
        ASSERT_TRUE(scene.run_until(30, [&] { return !scene.events(EventKind::alarm).empty(); }));
        const double grazing = mean_spread(scene.animals());
        scene.run(8);
        double driven = 0;
        scene.run(10, [&] { driven += mean_spread(scene.animals()) / 300; });
        EXPECT_NEAR(driven, 4, 1) << layout.name();
        EXPECT_LT(driven, 0.8 * grazing) << layout.name();
    }
}

}  // namespace
}  // namespace veld::test
