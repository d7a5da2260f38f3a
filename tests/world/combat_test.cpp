// Bites, wounds and who may be attacked.
#include <gtest/gtest.h>

#include "scenario/audit.h"
#include "support/layout.h"

namespace veld::test {
namespace {

Scene duel(const std::string& actor, std::uint32_t tick_rate = 30, int wolves = 1) {
    return Scene(
        fmt::format(
            R"({{"size": [60, 60], "animals": [{{"species": "wolf", "x": 30, "z": 30, "aggression": 1, "count": {}}}],
        "actors": [{{"name": "victim", "x": 36, "z": 30, {}}}]}})",
            wolves, actor),
        {.tick_rate = tick_rate});
}

TEST(Bite, LandsAtTheContactPhaseOncePerInterval) {
    Scene scene = duel(R"("kind": "player", "health": 1000)", 100);
    scene.run(10);
    const std::vector<Event> starts = scene.events(EventKind::bite_start);
    const std::vector<Event> bites = scene.events(EventKind::bite);
    ASSERT_GE(bites.size(), 6);
    for (std::size_t i = 0; i < bites.size(); ++i) {
        EXPECT_NEAR(bites[i].time - starts[i].time, 0.27 * 1.08, 0.005);
        EXPECT_EQ(bites[i].amount, 7);
        if (i > 0) {
            EXPECT_NEAR(starts[i].time - starts[i - 1].time, 1.1, 0.005);
        }
    }
    EXPECT_EQ(scene.person("victim").health, 1000 - 7 * static_cast<float>(bites.size()));
}

TEST(Bite, IsMadeFacingTheVictim) {
    Scene scene = duel(R"("kind": "player", "health": 1000)", 30, 3);
    scene.run(15, [&] {
        for (const Event& event : scene.world().events()) {
            if (event.kind != EventKind::bite) continue;
            const Animal wolf = scene.world().animal(event.subject.animal).value_or(Animal());
            const Vec2 way = scenario::between(flat(wolf.position), flat(scene.person("victim").position));
            EXPECT_GT(std::sin(wolf.yaw) * way.x + std::cos(wolf.yaw) * way.z, 0.95 * scenario::size_of(way));
            EXPECT_EQ(wolf.action, Action::bite);
        }
    });
    EXPECT_GT(scene.world().counters().bites, 20);
}

TEST(Bite, StaggersCiviliansButNotTheArmed) {
    for (const std::string kind : {"civilian", "soldier", "player"}) {
        Scene scene = duel(R"("kind": ")" + kind + '"');
        ASSERT_TRUE(scene.run_until(5, [&] { return scene.world().counters().bites > 0; }));
        EXPECT_EQ(scene.events(EventKind::bite)[0].stagger, kind == "civilian");
    }
}

TEST(Bite, FourKillASheep) {
    Scene scene(
        R"({"size": [200, 200], "animals": [{"species": "wolf", "x": 100, "z": 100}, {"species": "sheep", "x": 104, "z": 100}]})");
    bool flinched = false;
    ASSERT_TRUE(scene.run_until(20, [&] {
        for (const Animal& sheep : scene.animals("sheep"))
            flinched = flinched || sheep.action == Action::flinch;
        return scene.animals("sheep").empty();
    }));
    EXPECT_TRUE(flinched);
    EXPECT_EQ(scene.world().counters().bites, 4);
    const Event death = scene.events(EventKind::death).at(0);
    EXPECT_EQ(death.detail, "bite");
    EXPECT_EQ(death.amount, 60);
    EXPECT_EQ(death.target.id, scene.first("wolf").id);
}

/// A wolf and its quarry a metre apart, on either side of a barrier.
Scene across(const Layout& at, const std::string& barrier, double cell) {
    return Scene(at.map(fmt::format(R"("cell": {}, "features": [{{{}, "line": [{}, {}], "width": 0.2}}],
        "animals": [{{"species": "wolf", {}, "radius": 0, "aggression": 1}}], "actors": [{{"kind": "player", {}}}])",
                                    cell, barrier, at.pair(0, -150), at.pair(0, 150), at.keys(-0.5, 0),
                                    at.keys(0.5, 0))),
                 at.settings());
}

TEST(Bite, NeverPassesAWall) {
    for (const Layout& at : layouts()) {
        for (const double cell : {1.0, 0.25}) {
            SCOPED_TRACE(fmt::format("{}, cell {}", at.name(), cell));
            Scene scene = across(at, R"("kind": "wall", "height": 0.6)", cell);
            scene.run(15);
            EXPECT_TRUE(scene.events(EventKind::bite_start).empty());
        }
    }
}

TEST(Bite, IsStoppedByAGateThatShutsOnIt) {
    for (const Layout& at : layouts()) {
        for (const double cell : {1.0, 0.25}) {
            SCOPED_TRACE(fmt::format("{}, cell {}", at.name(), cell));
            Scene scene = across(at, R"("kind": "gate", "name": "door", "open": true)", cell);
            ASSERT_TRUE(scene.run_until(5, [&] { return !scene.events(EventKind::bite_start).empty(); }));
            ASSERT_LT(at.local(scene.first("wolf").position).x, 0);
            must(scene.world().set_gate("door", false));
            scene.run(10, [&] { ASSERT_LT(at.local(scene.first("wolf").position).x, 0); });
            EXPECT_EQ(scene.world().counters().bites, 0);
        }
    }
}

TEST(Fight, GoesAlikeAtEveryTickRate) {
    for (
        const std::string victim :
        {R"("kind": "player", "health": 1e6)",
         R"("kind": "player", "health": 1e6, "loop": true, "speed": 4, "path": [[36, 50], [16, 50], [16, 30]])",
         R"("kind": "player", "health": 1e6, "loop": true, "speed": 1.2, "path": [[36, 40], [26, 40]])"}) {
        std::vector<double> damage;
        for (const std::uint32_t rate : {15U, 30U, 60U, 240U}) {
            Scene scene = duel(victim, rate, 3);
            scenario::Audit audit;
            scene.run(60, [&] { audit.observe(scene.stage()); });
            damage.push_back(1e6 - scene.person("victim").health);
            EXPECT_EQ(scene.world().counters().stall_releases, 0) << rate;
            EXPECT_TRUE(audit.passed());
        }
        EXPECT_GT(std::ranges::min(damage), 900);
        EXPECT_LT(std::ranges::max(damage), 1.1 * std::ranges::min(damage));
    }
}

TEST(Fight, NoWalkerCountsAsStalledAtAnyTickRate) {
    for (const std::uint32_t rate : {5U, 15U, 30U, 60U, 240U}) {
        Scene scene(
            R"({"size": [100, 100], "animals": [{"species": "sheep", "x": 50, "z": 50}, {"species": "sheep", "x": 20, "z": 20, "move_speed": 0.05}]})",
            {.tick_rate = rate});
        scene.run(120);
        EXPECT_EQ(scene.world().counters().stall_releases, 0) << rate;
    }
}

TEST(Targets, PassiveAnimalsAreLegalOnlyOnOrders) {
    Scene scene(
        R"({"size": [200, 200], "animals": [{"species": "wolf", "x": 40, "z": 40, "count": 3, "aggression": 0}, {"species": "sheep", "x": 150, "z": 150}]})");
    World& world = scene.world();
    scene.run(2);
    for (const Animal& animal : scene.animals()) {
        EXPECT_TRUE(world.is_legal_target(animal.handle, Engagement::ordered));
        EXPECT_FALSE(world.is_legal_target(animal.handle, Engagement::automatic));
    }

    const ActorHandle hunter = must(world.add_actor({.position = {50, 0, 40}, .anchor = false}));
    must(world.hurt(scene.first("sheep").handle, {.amount = 1, .by = hunter}));
    must(world.hurt(scene.first("wolf").handle, {.amount = 1, .by = hunter}));
    EXPECT_TRUE(world.is_legal_target(scene.first("wolf").handle, Engagement::automatic));
    scene.run(1);
    EXPECT_FALSE(world.is_legal_target(scene.first("sheep").handle, Engagement::automatic));
    must(world.remove_actor(hunter));
    scene.run(7.5);
    for (const Animal& wolf : scene.animals("wolf"))
        EXPECT_TRUE(world.is_legal_target(wolf.handle, Engagement::automatic));
    scene.run(2);
    for (const Animal& wolf : scene.animals("wolf"))
        EXPECT_FALSE(world.is_legal_target(wolf.handle, Engagement::automatic));
}

TEST(Targets, AWolfIsHostileOnceItCommitsToAPersonButNotToASheep) {
    Scene man = duel(R"("kind": "civilian")");
    man.run(1.1);
    EXPECT_TRUE(man.first("wolf").hostile);
    Scene sheep(
        R"({"size": [60, 60], "animals": [{"species": "wolf", "x": 30, "z": 30}, {"species": "sheep", "x": 40, "z": 30}]})");
    sheep.run(1.1);
    EXPECT_EQ(sheep.first("wolf").behaviour, "stalk");
    EXPECT_FALSE(sheep.first("wolf").hostile);
}

TEST(Hurt, KillsAtOnceAndTheNextTickReportsIt) {
    Scene scene(R"({"size": [60, 60], "animals": [{"species": "sheep", "x": 30, "z": 30, "count": 3}]})");
    scene.run(1);
    const Animal victim = scene.animals()[1];
    must(scene.world().hurt(victim.handle, {.amount = 100}));
    EXPECT_FALSE(scene.world().is_legal_target(victim.handle, Engagement::ordered));
    EXPECT_EQ(scene.world().hurt(victim.handle, {.amount = 1}).error().code, ErrorCode::stale_handle);
    scene.run(0.1);
    EXPECT_FALSE(scene.world().animal(victim.handle));
    EXPECT_EQ(scene.events(EventKind::death).at(0).subject.id, victim.id);
    EXPECT_EQ(scene.events(EventKind::death).size(), 1);
}

TEST(People, SoldiersStrikeBackCiviliansRunAndPlayersDoNeither) {
    Scene soldier = duel(R"("kind": "soldier")");
    soldier.run(8);
    EXPECT_TRUE(soldier.animals().empty());

    Scene player = duel(R"("kind": "player")");
    player.run(8);
    EXPECT_EQ(player.first("wolf").health, 55);
    EXPECT_EQ(player.person("victim").position.x, 36);

    Scene civilian = duel(R"("kind": "civilian")");
    civilian.run(8);
    EXPECT_EQ(civilian.first("wolf").health, 55);
    EXPECT_GT(distance(flat(civilian.person("victim").position), {36, 30}), 5);
}

TEST(People, ASoldierHuntsSheepOnlyOnOrders) {
    for (const std::string order : {"chase", "attack"}) {
        Scene scene(
            R"({"size": [100, 100], "animals": [{"species": "sheep", "x": 50, "z": 50}], "actors": [{"x": 45, "z": 50, "speed": 5, ")" +
            order + R"(": "sheep"}]})");
        scene.run(10);
        EXPECT_EQ(scene.animals().empty(), order == "attack");
    }
}

}  // namespace
}  // namespace veld::test
