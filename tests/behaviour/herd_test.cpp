// Sheep: grazing, regrouping, and running from what they should.
#include <deque>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "support/layout.h"

namespace veld::test {
namespace {

std::string herd(const Layout& at, int count = 8) {
    return fmt::format(R"({{"species": "sheep", {}, "count": {}}})", at.keys(0, 0), count);
}

Vec2 centre_of(const Layout& at, const std::vector<Animal>& animals) {
    scenario::Centroid centre;
    for (const Animal& animal : animals) centre.add(animal.position);
    return at.local(centre.mean());
}

TEST(Herd, GrazesRestsAndTravelsWithinItsRange) {
    for (const Layout& at : layouts(4)) {
        Scene scene(at.map(R"("animals": [)" + herd(at) + "]"), at.settings());
        std::map<std::string_view, double> share;
        double farthest = 0;
        scene.run(600, [&] {
            for (const Animal& sheep : scene.animals()) {
                share[sheep.behaviour] += 1.0 / (8 * 600 * 30);
                ASSERT_LE(sheep.speed, 1.6F * 0.85F + 3);
            }
            farthest = std::max(farthest, scenario::size_of(centre_of(at, scene.animals())));
        });
        EXPECT_GT(share["graze"], 0.4);
        EXPECT_GT(share["rest"], 0.15);
        EXPECT_GT(share["travel"], 0.03);
        EXPECT_EQ(share["flee"], 0);
        EXPECT_GT(farthest, 5);
        EXPECT_LT(farthest, 14);
    }
}

TEST(Herd, RegroupsWhenScattered) {
    Scene scene(
        R"({"size": [100, 100], "animals": [{"species": "sheep", "x": 50, "z": 50, "count": 8, "radius": 22}]})");
    std::set<std::string_view> seen;
    scene.run(30, [&] { seen.insert(scene.animals().back().behaviour); });
    EXPECT_TRUE(seen.contains("regroup"));
    for (const Animal& sheep : scene.animals())
        EXPECT_LT(distance(sheep.position, scene.first("sheep").position), 12);
}

TEST(Herd, IgnoresCiviliansAndCampfires) {
    Scene scene(
        R"({"size": [100, 100], "animals": [{"species": "sheep", "x": 50, "z": 50, "count": 8}], "actors": [
        {"kind": "civilian", "x": 45, "z": 50, "chase": "sheep"}, {"kind": "civilian", "x": 52, "z": 50},
        {"kind": "campfire", "x": 50, "z": 54}, {"kind": "marker", "x": 50, "z": 49, "strength": 5}]})");
    scene.run(30);
    EXPECT_EQ(scene.world().counters().flee_events, 0);
}

TEST(Herd, FleesASoldierBehindNearerCivilians) {
    for (const Layout& at : layouts(12)) {
        for (const int civilians : {1, 150}) {
            SCOPED_TRACE(fmt::format("{}, {} civilians", at.name(), civilians));
            std::string crowd;
            for (int i = 0; i < civilians; ++i)
                crowd += fmt::format(R"({{"kind": "civilian", {}}},)", at.keys(-0.001 * i, 4));
            Scene scene(at.map(fmt::format(R"("animals": [{}], "actors": [{} {{"name": "soldier", {}}}])",
                                           herd(at), crowd, at.keys(10, 0))),
                        at.settings());
            scene.run(5);
            EXPECT_LT(centre_of(at, scene.animals()).x, -8);
            EXPECT_EQ(scene.events(EventKind::alarm).at(0).target.actor, scene.person("soldier").handle);
        }
    }
}

TEST(Herd, FleesTogetherWhenOneSeesAWolf) {
    for (const Layout& at : layouts(12)) {
        SCOPED_TRACE(at.name());
        // The wolf stands still, so that it can be put where just one sheep sees it.
        Scene scene(at.map(fmt::format(R"("species": {{"statue": {{"extends": "wolf", "brain": []}}}},
            "animals": [{{"species": "sheep", {}, "count": 8, "radius": 4, "alert_radius": 2}}])",
                                       at.keys(0, 0))),
                    at.settings());
        scene.run(3);
        std::vector<Animal> before = scene.animals();
        const Animal lookout =
            std::ranges::max(before, {}, [&](const Animal& sheep) { return at.local(sheep.position).x; });
        const Vec2 wolf = at.place(at.local(lookout.position).x + 1.3, at.local(lookout.position).z);
        must(
            scene.world().spawn_group(PlacedGroup::of(*scene.stage().map().find_species("statue"), wolf, 1)));
        // The rest join one by one, from when the first has seen it.
        ASSERT_TRUE(scene.run_until(1, [&] { return !scene.events(EventKind::alarm).empty(); }));
        const double start = scene.time();
        scene.run(1.5);
        for (const Animal& sheep : scene.animals("sheep")) {
            EXPECT_EQ(sheep.behaviour, "flee") << "at " << scene.time() - start;
            EXPECT_GT(sheep.speed, 0) << "at " << scene.time() - start;
        }
        EXPECT_EQ(scene.events(EventKind::alarm).size(), 1);
        before = scene.animals("sheep");
        scene.run(2);
        const std::vector<Animal> after = scene.animals("sheep");
        for (std::size_t i = 0; i < after.size(); ++i) {
            EXPECT_GT(distance(flat(after[i].position), wolf), distance(flat(before[i].position), wolf) + 3);
        }
    }
}

TEST(Herd, DoesNotSeeThroughAWall) {
    Scene scene(
        R"({"size": [100, 100], "features": [{"kind": "wall", "line": [[55.5, 0], [55.5, 100]], "width": 0.3, "height": 3}],
        "animals": [{"species": "sheep", "x": 51, "z": 50, "count": 8, "roam_radius": 3}], "actors": [{"x": 57, "z": 50}]})");
    scene.run(20);
    EXPECT_EQ(scene.world().counters().flee_events, 0);
}

TEST(Herd, RunsFromADistantAttackerAndFromANoise) {
    for (const Layout& at : layouts()) {
        for (const std::string& cause :
             {std::string(R"("hurt": {"species": "sheep", "amount": 1, "by": "archer"})"),
              fmt::format(R"("noise": {{{}, "radius": 100}})", at.keys(80, 0))}) {
            SCOPED_TRACE(at.name() + cause);
            Scene scene(
                at.map(fmt::format(
                    R"("animals": [{}], "actors": [{{"name": "archer", {}}}], "script": [{{"at": 5, {}}}])",
                    herd(at), at.keys(80, 0), cause)),
                at.settings());
            scene.run(5);
            const double before = centre_of(at, scene.animals()).x;
            scene.run(0.6);
            EXPECT_GT(scene.world().counters().flee_events, 0);
            scene.run(4.4);
            EXPECT_LT(centre_of(at, scene.animals()).x, before - 8);
        }
    }
}

TEST(Herd, StandsAlertWithNowhereToRun) {
    Scene scene(
        R"({"size": [60, 60], "features": [{"kind": "water", "circle": [30, 30, 8]}, {"kind": "raise", "circle": [30, 30, 1.6], "height": 2}],
        "animals": [{"species": "sheep", "x": 30, "z": 30}], "actors": [{"x": 39, "z": 30}]})");
    scene.run(5);
    const Animal sheep = scene.first("sheep");
    EXPECT_EQ(sheep.action, Action::alert);
    EXPECT_NEAR(sheep.yaw, std::atan2(39 - sheep.position.x, 30 - sheep.position.z), 0.05);
}

TEST(Herd, NeitherPilesUpNorDithersInFlight) {
    for (const Layout& at : layouts(6)) {
        SCOPED_TRACE(at.name());
        Scene scene(at.map(fmt::format(
                        R"("animals": [{}], "features": [{{"kind": "wall", "line": [{}, {}], "width": 0.3}}],
            "actors": [{{"kind": "player", {}, "chase": "sheep", "speed": 2.5}}])",
                        herd(at, 20), at.pair(-15, -20), at.pair(-15, 20), at.keys(15, 0))),
                    at.settings());
        std::map<std::pair<std::uint64_t, std::uint64_t>, int> overlapping;
        std::map<std::uint64_t, std::string_view> last;
        std::map<std::uint64_t, std::deque<double>> flips;
        scene.run(60, [&] {
            const std::vector<Animal> sheep = scene.animals();
            for (const Animal& a : sheep) {
                for (const Animal& b : sheep) {
                    int& ticks = overlapping[{a.id, b.id}];
                    ticks = a.id < b.id && distance(a.position, b.position) < 0.5 ? ticks + 1 : 0;
                    ASSERT_LE(ticks, 15);
                }
                std::deque<double>& times = flips[a.id];
                if (std::exchange(last.try_emplace(a.id, a.behaviour).first->second, a.behaviour) !=
                    a.behaviour)
                    times.push_back(scene.time());
                while (!times.empty() && times.front() < scene.time() - 1) times.pop_front();
                ASSERT_LE(times.size(), 2);
            }
        });
    }
}

TEST(Brain, VisitsRowsByPriorityAndHonoursTheirConditions) {
    const auto leading = [](const std::string& rows, const std::string& extra = {}) {
        Scene scene(R"({"size": [60, 60], )" + extra + R"("species": {"sheep": {"brain": )" + rows +
                    R"(}}, "animals": [{"species": "sheep", "x": 30, "z": 30}]})");
        scene.run(1.1);
        return std::string(scene.first("sheep").behaviour);
    };
    EXPECT_EQ(leading("[]"), "idle");
    EXPECT_EQ(leading(R"([{"do": "drift", "health": [0.5, 1]}, {"do": "graze", "chance": 1}])"), "drift");
    EXPECT_EQ(leading(R"([{"do": "drift"}, {"do": "graze", "chance": 1, "priority": "interest"}])"), "graze");
    const std::string nocturnal = R"([{"do": "prowl", "light": [0, 0.4]}, {"do": "drift"}])";
    EXPECT_EQ(leading(nocturnal, R"("clock": {"hour": 12, "day_seconds": 9999},)"), "drift");
    EXPECT_EQ(leading(nocturnal, R"("clock": {"hour": 23, "day_seconds": 9999},)"), "prowl");
    EXPECT_EQ(leading(R"([{"do": "prowl", "health": [0, 0.5]}, {"do": "drift"}])"), "drift");
    // Another herd is bold enough, or the row would be warned of.
    EXPECT_EQ(leading(R"([{"do": "prowl", "aggression": [0.5, 1]}, {"do": "drift"}])",
                      R"("wildlife": {"sheep": {"groups": 0, "aggression": 1}},)"),
              "drift");
}

TEST(Brain, GoesOnAfterARowUnlessItIsLast) {
    for (const bool last : {false, true}) {
        Scene scene(fmt::format(
            R"({{"size": [60, 60], "species": {{"sheep": {{"brain": [{{"do": "alert", "last": {}}}, {{"do": "drift"}}]}}}},
            "animals": [{{"species": "sheep", "x": 30, "z": 30}}], "script": [{{"at": 0, "noise": {{"x": 20, "z": 30}}}}]}})",
            last));
        scene.run(3);
        EXPECT_EQ(scene.first("sheep").behaviour, "alert");
        EXPECT_EQ(distance(flat(scene.first("sheep").position), {30, 30}) == 0, last);
    }
}

TEST(Brain, SeesOnlyWithinARowsAngle) {
    for (const double side : {1.0, -1.0}) {
        Scene scene(
            R"({"size": [60, 60], "species": {"sheep": {"brain": [{"do": "flee", "target": "player", "angle": 60}]}},
            "animals": [{"species": "sheep", "x": 30, "z": 30}]})");
        const float yaw = scene.first("sheep").yaw;
        must(scene.world().add_actor(
            {.position = {30 + 5 * side * std::sin(yaw), 0, 30 + 5 * side * std::cos(yaw)},
             .tags = {"player"}}));
        scene.run(2);
        EXPECT_EQ(scene.world().counters().flee_events, side > 0 ? 1 : 0);
    }
}

}  // namespace
}  // namespace veld::test
