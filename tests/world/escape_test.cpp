// Getting out of pits, corners and crowds, with several species, angles, seeds and tick rates.
#include <map>
#include <numbers>

#include <gtest/gtest.h>

#include "support/layout.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

Scene in_a_pit(const Layout& at, const std::string& species, double radius) {
    return Scene(at.map(fmt::format(R"("animals": [{{"species": "{}", {}, "radius": 0}}],
        "features": [{{"kind": "raise", "circle": [{}, {}, {}], "height": -3}}],
        "script": [{{"at": 30, "feature": {{"kind": "ramp", "line": [{}, {}], "width": 2}}}}])",
                                    species, at.keys(0, 0), at.centre.x, at.centre.z, radius, at.pair(0, 0),
                                    at.pair(radius + 6, 0))),
                 at.varied_settings());
}

TEST(Pit, HoldsAnAnimalWithOneEventUntilARampLetsItOut) {
    for (const Layout& at : layouts(6)) {
        for (const std::string species : {"wolf", "sheep", "deer", "rabbit"}) {
            SCOPED_TRACE(at.name() + species);
            Scene scene = in_a_pit(at, species, at.seed % 2 == 0 ? 2 : 6);
            scene.run(29.5, [&] { ASSERT_LT(scene.first(species).position.y, -2.9); });
            ASSERT_EQ(scene.events(EventKind::trapped).size(), 1);
            EXPECT_EQ(scene.events(EventKind::trapped)[0].subject.id, scene.first(species).id);
            EXPECT_TRUE(scene.run_until(30, [&] { return scene.first(species).position.y > -0.1; }));
            EXPECT_EQ(scene.events(EventKind::trapped).size(), 1);
        }
    }
}

TEST(Pit, IsReportedOnceThroughSavesUnloadsAndEditsAndAgainAfterASecondFall) {
    const Map map =
        map_of(R"({"size": [100, 100], "features": [{"kind": "raise", "circle": [50, 50, 9], "height": -3}],
        "animals": [{"species": "wolf", "x": 50, "z": 50}, {"species": "sheep", "x": 3, "z": 3, "count": 5}]})");
    World world = must(World::create(map));
    const AnimalHandle wolf = (*world.animals().begin()).handle;
    std::ptrdiff_t reports = 0;
    const auto wait = [&] {
        for (int tick = 0; tick < 150; ++tick) {
            must(world.step());
            reports += std::ranges::count(world.events(), EventKind::trapped, &Event::kind);
        }
    };
    for (int round = 0; round < 10; ++round) {
        wait();
        world = must(load_game(map, must(save_game(world)))).world;
        must(world.load_region(must(world.unload_region({{40, 40}, {60, 60}}))));
        must(world.ground_changed({{40, 40}, {60, 60}}));
    }
    EXPECT_EQ(reports, 1);
    for (const Vec3 place : {Vec3{80, 0, 80}, Vec3{50, -3, 50}}) {
        must(world.teleport(wolf, place, 0));
        wait();
    }
    EXPECT_EQ(reports, 2);
}

/// Whether it gets 8 m from the corner within 6 s, and how near the walker comes.
std::pair<bool, double> out_of_a_corner(const Layout& at, const std::string& species, double walker_from) {
    const double side = 3 / std::numbers::sqrt2;
    Scene scene(
        at.map(fmt::format(R"("features": [{{"kind": "wall", "line": [{}, {}, {}], "width": 0.3}}],
        "animals": [{{"species": "{}", {}, "radius": 0}}],
        "actors": [{{"name": "walker", "kind": "player", {}, "path": [{}]}}])",
                           at.pair(30, 0), at.pair(0, 0), at.pair(0, 30), species, at.keys(side, side),
                           at.keys(walker_from, walker_from), at.pair(0.7, 0.7))),
        at.varied_settings());
    bool out = false;
    double nearest = walker_from;
    scene.run(15, [&] {
        const Vec3 here = scene.first(species).position;
        out = out || (scene.time() <= 6 && scenario::size_of(at.local(here)) > 8);
        nearest = std::min(nearest, distance(here, scene.person("walker").position));
    });
    return {out, nearest};
}

TEST(Corner, IsLeftPastAWalkerWhoComesAlongTheDiagonal) {
    for (const auto& [species, from] : {std::pair("deer", 7), {"deer", 14}, {"zebra", 14}, {"sheep", 8}}) {
        std::size_t late = 0;
        for (const Layout& at : layouts(20)) {
            const auto [out, nearest] = out_of_a_corner(at, species, from);
            late += out ? 0 : 1;
            EXPECT_GT(nearest, 2) << species << ", " << at.name();
        }
        EXPECT_LE(late, layouts(20).size() / 20) << species << " from " << from;
    }
}

/// The longest that any animal, while it is afraid and above ground, stays within 0.25 m of one place.
double longest_freeze(Scene& scene, double seconds) {
    std::map<std::uint64_t, std::pair<Vec3, double>> since;
    double longest = 0;
    scene.run(seconds, [&] {
        for (const Animal& animal : scene.world().animals()) {
            auto& [place, time] = since[animal.id];
            const bool afraid = (animal.behaviour == "flee" || animal.behaviour == "alert") &&
                                animal.activity != AnimalActivity::hidden;
            if (!afraid || distance(place, animal.position) > 0.25)
                since[animal.id] = {animal.position, scene.time()};
            longest = std::max(longest, scene.time() - time);
        }
    });
    return longest;
}

TEST(MapEdge, FreezesNoneOfAHerdThatIsDrivenIntoItOrIntoItsCorner) {
    for (const Layout& at : layouts(6)) {
        for (const std::string species : {"sheep", "deer", "zebra", "rabbit"}) {
            for (const auto& [herd, drover] : {std::pair(50, 50), {6, 24}}) {
                Scene scene(
                    fmt::format(
                        R"({{"size": [100, 100], "animals": [{{"species": "{0}", "x": {1}, "z": 6, "count": 12}}],
                    "actors": [{{"kind": "player", "x": {2}, "z": 24, "chase": "{0}", "speed": 2}}]}})",
                        species, herd, drover),
                    at.varied_settings());
                EXPECT_LE(longest_freeze(scene, 30), 2) << species << " at " << herd << ", " << at.name();
                EXPECT_GE(scene.world().counters().flee_events, 12);
            }
        }
    }
}

TEST(Civilian, WhoFrightensAHerdNeverDrivesItAtASoldier) {
    for (const Layout& at : layouts(6)) {
        for (const auto& [species, range] : {std::pair("deer", 16), {"rabbit", 7}}) {
            SCOPED_TRACE(at.name() + species);
            Scene scene(at.map(fmt::format(R"("animals": [{{"species": "{}", {}, "count": 8, "radius": 2}}],
                "actors": [{{{}}}, {{"kind": "civilian", {}}}])",
                                           species, at.keys(0, 0), at.keys(range, 0), at.keys(-4, 0))),
                        at.varied_settings());
            scene.run(4);
            for (const Animal& animal : scene.animals())
                EXPECT_GT(distance(at.local(animal.position), {1.0 * range, 0}), range + 4);
        }
    }
}

TEST(EdgeOfARange, MakesNoBehaviourFlipMoreThanTwiceASecond) {
    for (const Layout& at : layouts(3)) {
        for (const auto& [species, range] :
             {std::pair("sheep", 11), {"wolf", 20}, {"dove", 6}, {"hippo", 6}}) {
            SCOPED_TRACE(at.name() + species);
            Scene scene(
                at.map(fmt::format(R"("animals": [{{"species": "{}", {}}}])", species, at.keys(0, 0))),
                at.varied_settings());
            const ActorHandle tease = must(scene.world().add_actor(
                {.position = {at.centre.x + range, 0, at.centre.z}, .tags = {"player"}, .strength = 4}));
            std::string_view last = scene.first(species).behaviour;
            std::vector<double> flips;
            scene.run(20, [&] {
                const Animal animal = scene.first(species);
                // It steps in and out of range on every tick.
                const double gap = range + (scene.world().ticks() % 2 == 0 ? 1.5 : -1.5);
                must(scene.world().move_actor(tease, {animal.position.x + gap, 0, animal.position.z}));
                if (std::exchange(last, animal.behaviour) != animal.behaviour) flips.push_back(scene.time());
            });
            EXPECT_FALSE(flips.empty());
            for (std::size_t i = 2; i < flips.size(); ++i) EXPECT_GE(flips[i] - flips[i - 2], 1);
        }
    }
}

}  // namespace
}  // namespace veld::test
