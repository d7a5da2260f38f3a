// Sight, scent, hearing and stealth, and the light that sight depends on.
#include <gtest/gtest.h>

#include "support/layout.h"

namespace veld::test {
namespace {

/// Whether a watcher that faces +z, and sees 20 m, notices a player at an offset from it.
bool notices(Vec2 offset, const std::string& senses = {}, const std::string& map_keys = {},
             float stealth = 0) {
    const Map map = map_of(fmt::format(R"({{"size": [200, 200], "animals": [], {}
        "species": {{"watcher": {{"alert_radius": 20, "senses": {{{}}}, "brain": [{{"do": "flee", "target": "player"}}]}}}}}})",
                                       map_keys, senses));
    World world = must(World::create(map));
    must(world.adopt({.species = "watcher", .position = {100, 0, 100}}));
    must(world.add_actor(
        {.position = {100 + offset.x, 0, 100 + offset.z}, .tags = {"player"}, .stealth = stealth}));
    for (int tick = 0; tick < 60; ++tick) must(world.step());
    return world.counters().flee_events > 0;
}

TEST(Sight, IsAConeThatWallsBlock) {
    EXPECT_TRUE(notices({0, -19}));
    EXPECT_FALSE(notices({0, 21}));
    EXPECT_TRUE(notices({9, 10}, R"("angle": 45)"));
    EXPECT_FALSE(notices({11, 10}, R"("angle": 45)"));
    EXPECT_FALSE(
        notices({0, 15}, "", R"("features": [{"kind": "wall", "rect": [90, 107, 110, 108], "height": 3}],)"));
}

TEST(Sight, IsShortenedByCoverDarknessAndStealth) {
    const std::string wood = R"("features": [{"kind": "forest", "rect": [0, 105, 200, 200]}],)";
    EXPECT_FALSE(notices({0, 13}, "", wood));
    EXPECT_TRUE(notices({0, 11}, "", wood));
    EXPECT_FALSE(notices({0, 13}, "", R"("clock": {"hour": 0},)"));
    EXPECT_TRUE(notices({0, 19}, R"("night": 1)", R"("clock": {"hour": 0},)"));
    EXPECT_FALSE(notices({0, 6}, "", "", 0.75F));
    EXPECT_TRUE(notices({0, 4}, "", "", 0.75F));
    EXPECT_TRUE(notices({0, 1.5}, "", "", 1));
}

TEST(Scent, CarriesDownwindPastSightAndStealth) {
    const std::string nose = R"("smell": 50)";
    EXPECT_TRUE(notices({-45, 0}, nose, R"("weather": {"wind": [5, 0]},)", 1));
    EXPECT_FALSE(notices({45, 0}, nose, R"("weather": {"wind": [5, 0]},)"));
    EXPECT_FALSE(notices({0, 45}, nose, R"("weather": {"wind": [5, 0]},)"));
    EXPECT_FALSE(notices({-45, 0}, nose, R"("weather": {"wind": [1, 0]},)"));
    EXPECT_FALSE(notices({-45, 0}, nose, R"("weather": {"wind": [5, 0], "rain": 1},)"));
}

TEST(Hearing, CarriesANoiseFartherToKeenerEars) {
    Scene scene(R"({"size": [200, 200], "script": [{"at": 1, "noise": {"x": 100, "z": 100, "radius": 40}}],
        "animals": [{"species": "deer", "x": 150, "z": 100}, {"species": "sheep", "x": 50, "z": 100}]})");
    scene.run(2.5);
    EXPECT_EQ(scene.first("deer").behaviour, "flee");
    EXPECT_NE(scene.first("sheep").behaviour, "flee");
}

TEST(Hearing, FindsAWalkerInTheBlindSpotButNotOneWhoCreeps) {
    for (const double speed : {0.5, 1.4}) {
        World world = must(World::create(map_of(R"({"size": [200, 200], "animals": [],
            "species": {"watcher": {"alert_radius": 20, "senses": {"angle": 120}, "brain": [{"do": "flee", "target": "player"}]}}})")));
        must(world.adopt({.species = "watcher", .position = {100, 0, 100}}));
        const ActorHandle player = must(world.add_actor({.position = {100, 0, 91}, .tags = {"player"}}));
        while (world.time() < 3) {
            must(world.move_actor(player, {100, 0, 91 + speed * world.time()}));
            must(world.step());
        }
        EXPECT_EQ(world.counters().flee_events > 0, speed > 1);
    }
}

TEST(Hurt, FromOutOfSightSendsEvenAFighterAwayFromWhereItCame) {
    for (const Layout& layout : layouts(4)) {
        for (const std::string species : {"deer", "wolf", "zebra"}) {
            Scene scene(Layout::map(fmt::format(
                            R"("animals": [{{"species": "{}", {}, "roam_radius": 60, "aggression": 0}}],
                "actors": [{{"name": "shooter", "kind": "player", {}}}])",
                            species, layout.keys(10, 0), layout.keys(-70, 0))),
                        layout.settings());
            scene.run(2);
            const Vec3 shooter = scene.person("shooter").position;
            const double before = distance(scene.first(species).position, shooter);
            must(scene.world().hurt(scene.first(species).handle,
                                    {.amount = 1, .by = scene.person("shooter").handle}));
            EXPECT_TRUE(scene.run_until(0.5, [&] { return !scene.events(EventKind::flee).empty(); }))
                << species;
            scene.run(7 - scene.time());
            EXPECT_GT(distance(scene.first(species).position, shooter), before + 15)
                << species << ", " << layout.name();
        }
    }
}

TEST(Clock, RunsIsSetAndGivesWayToTheHostsLight) {
    Scene scene(R"({"size": [20, 20], "animals": [], "clock": {"hour": 12, "day_seconds": 48}})");
    World& world = scene.world();
    EXPECT_EQ(world.light(), 1);
    scene.run(24);
    EXPECT_EQ(world.light(), 0);
    must(world.set_clock({.hour = 6, .day_seconds = 240}));
    scene.run(20);
    EXPECT_NEAR(world.clock().hour, 8, 1e-3);
    must(world.set_light(0.25F));
    Scene loaded(must(scenario::Stage::load(scene.stage().map(), must(scene.stage().save()))));
    EXPECT_EQ(loaded.world().light(), 0.25F);
    must(loaded.world().set_light({}));
    EXPECT_NEAR(loaded.world().light(), 0.6, 1e-3);
    EXPECT_FALSE(world.set_light(2));
}

}  // namespace
}  // namespace veld::test
