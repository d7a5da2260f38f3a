// Wolves: choosing prey, surrounding it, defending themselves and backing off.
#include <map>
#include <numbers>

#include <gtest/gtest.h>

#include "support/layout.h"

namespace veld::test {
namespace {

/// Wolves at (50, 50), with prey that stands where it is put.
Scene pack_among(const std::string& wolves, const std::string& animals, const std::string& actors,
                 const std::string& more = {}) {
    return Scene(fmt::format(
        R"({{"size": [120, 120], {} "species": {{"decoy": {{"extends": "sheep", "brain": [], "body": {{"health": 1e6}}}}}},
        "animals": [{{"species": "wolf", "x": 50, "z": 50, "radius": 1.5, {}}}, {}], "actors": [{}]}})",
        more, wolves, animals, actors));
}

/// The name of the first quarry: an actor's, or `decoy`.
std::string first_quarry(Scene scene) {
    scene.run(1.1);
    const std::vector<Event> hunts = scene.events(EventKind::hunt);
    if (hunts.empty()) return "nobody";
    return hunts[0].target.actor ? scene.stage().cast().find(hunts[0].target.actor)->role.name : "decoy";
}

TEST(Pack, PrefersLivestockThenCiviliansThenSoldiers) {
    const std::string lone = R"("aggression": 1)";
    const std::string decoy = R"({"species": "decoy", "x": 70, "z": 50})";
    const std::string soldier = R"({"name": "soldier", "x": 30, "z": 50},)";
    const auto civilian = [](int z) {
        return fmt::format(R"({{"name": "civilian", "kind": "civilian", "x": 50, "z": {}}})", z);
    };
    EXPECT_EQ(first_quarry(pack_among(lone, decoy, soldier + civilian(70))), "decoy");
    EXPECT_EQ(first_quarry(pack_among(lone, decoy, civilian(62))), "civilian");
    EXPECT_EQ(first_quarry(pack_among(lone, "", soldier + civilian(73))), "civilian");
    EXPECT_EQ(first_quarry(pack_among(lone, "", soldier)), "soldier");
    EXPECT_EQ(first_quarry(pack_among(R"("aggression": 0)", decoy, soldier)), "nobody");
    EXPECT_EQ(first_quarry(pack_among(lone, R"({"species": "decoy", "x": 88, "z": 50})",
                                      R"({"kind": "campfire", "x": 55, "z": 50})")),
              "nobody");
}

TEST(Pack, LikesEscortedPreyLessAndSparesTheWellGuarded) {
    const std::string wolf = R"("aggression": 0.45, "alert_radius": 6)";
    const std::string two =
        R"({"name": "escorted", "kind": "civilian", "x": 62, "z": 50}, {"name": "alone", "kind": "civilian", "x": 37, "z": 50})";
    EXPECT_EQ(first_quarry(pack_among(wolf, "", two)), "escorted");
    EXPECT_EQ(first_quarry(pack_among(wolf, "", two + R"(, {"x": 66, "z": 50})")), "alone");
    EXPECT_EQ(first_quarry(pack_among(wolf, R"({"species": "decoy", "x": 62, "z": 50})",
                                      R"({"x": 65, "z": 50, "strength": 3.1})")),
              "nobody");
}

/// How many wolves are on each quarry after a while, most first.
std::vector<int> shares_of_the_pack(int wolves, double aggression) {
    Scene scene = pack_among(fmt::format(R"("count": {}, "aggression": {})", wolves, aggression),
                             R"({"species": "decoy", "x": 50, "z": 50, "count": 12, "radius": 7})", "");
    scene.run(8);
    std::map<std::uint64_t, int> counts;
    for (const Animal& wolf : scene.animals("wolf")) ++counts[wolf.target.id];
    std::vector<int> shares;
    shares.reserve(counts.size());
    for (const auto& entry : counts) shares.push_back(entry.second);
    std::ranges::sort(shares, std::greater());
    return shares;
}

TEST(Pack, FocusesUpToThreeOnOneQuarryAndSpreadsOutWhenTimid) {
    EXPECT_EQ(shares_of_the_pack(3, 1), (std::vector{3}));
    EXPECT_EQ(shares_of_the_pack(6, 1), (std::vector{3, 3}));
    EXPECT_GT(shares_of_the_pack(6, 0.01).size(), 2);
}

/// The bearings of the wolves from a point, in turns, in order of id.
std::vector<double> bearings(const Scene& scene, Vec3 from) {
    std::vector<double> turns;
    for (const Animal& wolf : scene.animals("wolf")) {
        turns.push_back(std::atan2(wolf.position.x - from.x, wolf.position.z - from.z) /
                        (2 * std::numbers::pi));
    }
    return turns;
}

TEST(Pack, SurroundsItsQuarryAndEveryWolfBites) {
    for (const Layout& at : layouts(6)) {
        for (const int size : {3, 5, 8}) {
            SCOPED_TRACE(fmt::format("{}, {} wolves", at.name(), size));
            Scene scene(
                at.map(fmt::format(R"("animals": [{{"species": "wolf", {}, "count": {}, "aggression": 1}}],
                "actors": [{{"name": "quarry", "kind": "player", {}, "health": 1e6}}])",
                                   at.keys(12, 0), size, at.keys(0, 0))),
                at.settings());
            const Vec3 quarry = scene.person("quarry").position;
            scene.run(10);
            double orbited = 0;
            double last = bearings(scene, quarry)[0];
            scene.run(10, [&] {
                std::vector<double> turns = bearings(scene, quarry);
                orbited += std::remainder(turns[0] - std::exchange(last, turns[0]), 1.0);
                std::ranges::sort(turns);
                turns.push_back(turns[0] + 1);
                for (int i = 0; i < size; ++i)
                    ASSERT_LT(turns[i + 1] - turns[i], std::min(0.49, 2.0 / size))
                        << "a gap at " << scene.time();
                for (const Animal& wolf : scene.animals()) ASSERT_LT(distance(wolf.position, quarry), 2.2);
            });
            EXPECT_GT(orbited, 0.25);
            std::map<std::uint64_t, int> bites;
            for (const Event& bite : scene.events(EventKind::bite)) ++bites[bite.subject.id];
            for (const Animal& wolf : scene.animals()) EXPECT_GE(bites[wolf.id], 8);
        }
    }
}

TEST(Pack, TurnsOnTheAttackerAndNotOnABystander) {
    Scene scene =
        pack_among(R"("count": 3, "aggression": 0)", "",
                   R"({"name": "archer", "kind": "player", "x": 75, "z": 50, "health": 1e4},
        {"name": "bystander", "kind": "civilian", "x": 50, "z": 56})",
                   R"("script": [{"at": 1, "hurt": {"species": "wolf", "amount": 5, "by": "archer"}}],)");
    scene.run(2);
    for (const Animal& wolf : scene.animals()) {
        EXPECT_EQ(wolf.behaviour, "defend");
        EXPECT_EQ(wolf.target.actor, scene.person("archer").handle);
    }
    EXPECT_EQ(scene.events(EventKind::call).size(), 1);
    scene.run(7);
    EXPECT_LT(scene.person("archer").health, 1e4);
    EXPECT_EQ(scene.person("bystander").health, 100);
}

TEST(Pack, RetreatsOnlyFromMoreStrengthThanItWillFace) {
    // At aggression 0.45 the limit is 3.075.
    for (const double strength : {3.0, 3.1}) {
        Scene scene = pack_among(
            R"("count": 4)", "",
            fmt::format(
                R"({{"name": "army", "kind": "player", "x": 60, "z": 50, "strength": {}, "health": 1e4}})",
                strength));
        scene.run(4);
        for (const Animal& wolf : scene.animals()) {
            EXPECT_EQ(wolf.behaviour, strength > 3.075 ? "retreat" : "stalk");
            EXPECT_EQ(distance(wolf.position, scene.person("army").position) > 15, strength > 3.075);
        }
    }
}

TEST(Pack, MenacesACivilianThatIsNotItsPrey) {
    for (const double aggression : {0.45, 0.8}) {
        // The escort is near the civilian but never near enough to the wolf to drive it off.
        Scene scene = pack_among(
            fmt::format(R"("aggression": {}, "alert_radius": 1)", aggression), "",
            R"({"name": "miller", "kind": "civilian", "x": 60, "z": 50}, {"kind": "player", "x": 60.5, "z": 50, "strength": 9})");
        scene.run(15);
        const Animal wolf = scene.first("wolf");
        EXPECT_EQ(wolf.behaviour, aggression >= 0.5 ? "menace" : "prowl");
        if (aggression >= 0.5) {
            EXPECT_NEAR(distance(wolf.position, scene.person("miller").position), 3, 0.5);
        }
        EXPECT_FALSE(wolf.hostile);
        EXPECT_EQ(scene.person("miller").health, 100);
    }
}

TEST(Pack, GivesUpAQuarryThatWadesOutOfReach) {
    Scene scene =
        pack_among(R"("count": 3, "aggression": 1)", "",
                   R"({"kind": "player", "x": 68, "z": 50, "path": [[74, 50]], "start": 2, "speed": 3})",
                   R"("features": [{"kind": "water", "rect": [70, 0, 120, 120], "edge": 4}],)");
    scene.run(20, [&] { ASSERT_TRUE(scene.all_on_open_ground()); });
    EXPECT_EQ(scene.events(EventKind::give_up).size(), 3);
    for (const Animal& wolf : scene.animals()) EXPECT_EQ(wolf.behaviour, "prowl");
}

TEST(Pack, ComesRoundAWallToItsQuarry) {
    Scene scene = pack_among(
        R"("count": 3, "aggression": 1)", R"({"species": "decoy", "x": 60, "z": 50})", "",
        R"("features": [{"kind": "wall", "line": [[56, 35], [56, 65]], "width": 0.2, "height": 0.5}],)");
    EXPECT_TRUE(scene.run_until(20, [&] { return scene.world().counters().bites >= 3; }));
}

TEST(Pack, BitesAQuarryThatStandsCloseByAWallOrJustInTheWater) {
    for (const char* edge : {R"({"kind": "wall", "line": [[40, 0], [40, 120]], "width": 0.2})",
                             R"({"kind": "water", "rect": [0, 0, 41, 120], "depth": 0.5})"}) {
        Scene scene = pack_among(R"("count": 3, "aggression": 1)", "",
                                 R"({"kind": "player", "x": 40.9, "z": 50, "health": 1e4})",
                                 fmt::format(R"("features": [{}],)", edge));
        scene.run(15);
        EXPECT_GE(scene.world().counters().bites, 8) << edge;
    }
}

TEST(Pack, EatsAndRestsAfterAKill) {
    Scene scene =
        pack_among(R"("count": 3, "aggression": 1)",
                   R"({"species": "sheep", "x": 54, "z": 50}, {"species": "decoy", "x": 40, "z": 60})", "");
    ASSERT_TRUE(scene.run_until(20, [&] { return scene.world().counters().deaths == 1; }));
    const auto all_do = [&](std::string_view behaviour) {
        return std::ranges::count(scene.animals("wolf"), behaviour, &Animal::behaviour) == 3;
    };
    EXPECT_TRUE(scene.run_until(5, [&] { return all_do("feed"); }));
    EXPECT_TRUE(scene.run_until(150, [&] { return all_do("rest"); }));
    EXPECT_TRUE(scene.run_until(900, [&] { return scene.first("wolf").behaviour == "stalk"; }));
}

TEST(Pride, LingersOverASmallKillAndRestsThoughStillHungry) {
    Scene scene(R"({"size": [200, 200], "species": {
            "lion": {"needs": {"starve": 700, "thrift": 0.9}, "breeding": {"young": 0}},
            "morsel": {"extends": "sheep", "body": {"mass": 40}, "brain": []}},
        "animals": [{"species": "lion", "x": 100, "z": 100, "count": 4, "roam_radius": 5},
                    {"species": "morsel", "x": 112, "z": 100, "count": 6}]})");
    const auto any_does = [&](std::string_view behaviour) {
        return std::ranges::count(scene.animals("lion"), behaviour, &Animal::behaviour) > 0;
    };
    ASSERT_TRUE(scene.run_until(400, [&] { return any_does("feed"); }));
    const double start = scene.time();
    ASSERT_TRUE(scene.run_until(180, [&] { return !any_does("feed"); }));
    EXPECT_GT(scene.time() - start, 45);
    EXPECT_GT(scene.first("lion").hunger, 2);
    EXPECT_FALSE(scene.run_until(60, [&] { return any_does("chase"); }));
}

}  // namespace
}  // namespace veld::test
