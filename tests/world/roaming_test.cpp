// Groups that appear around players and leave again, and the caps on every kind of newcomer.
#include <numbers>

#include <gtest/gtest.h>

#include "support/layout.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

std::string country(const std::string& wolf, const std::string& rest = {}) {
    return fmt::format(R"({{"size": [500, 500], "wildlife": {{"wolf": {{"aggression": 0, {}}}}}, {}}})", wolf,
                       rest);
}

TEST(Roaming, NeverShowsInEitherOfTwoPlayersViews) {
    World world = must(World::create(
        map_of(
            country(R"("roaming": {"most": 20, "interval": 1, "nearest": 25, "farthest": 70, "leave": 90})")),
        {.tick_rate = 10}));
    std::array<ActorMove, 2> players;
    for (ActorMove& player : players)
        player.actor = must(world.add_actor({.tags = {"player"}, .view = {0.9F, 150}}));
    for (int tick = 0; tick < 18000; ++tick) {
        for (int i = 0; i < 2; ++i) {
            const double turn = tick * (i == 0 ? 0.002 : -0.0031);
            players[i].position = {250 + 150 * std::sin(turn), 0, 250 + (150 - 60 * i) * std::cos(turn)};
            players[i].yaw = static_cast<float>(std::fmod(tick * 0.03 * (i + 1), 2 * std::numbers::pi));
        }
        must(world.move_actors(players));
        must(world.step());
        ASSERT_LE(world.animals().size(), 20);
        for (const Event& event : world.events()) {
            if (event.kind != EventKind::spawn && event.kind != EventKind::despawn) continue;
            for (const ActorMove& player : players) {
                const Vec2 way = scenario::between(flat(player.position), flat(event.position));
                const double off = std::abs(
                    std::remainder(std::atan2(way.x, way.z) - player.yaw.value_or(0), 2 * std::numbers::pi));
                EXPECT_TRUE(off > 0.9 || scenario::size_of(way) > 150);
                EXPECT_GE(scenario::size_of(way), event.kind == EventKind::spawn ? 25 : 85);
            }
            std::array<AnimalHandle, 2> near;
            EXPECT_LE(world.find_in_radius(flat(event.position), 0.3, near), 1);
        }
    }
    EXPECT_GT(world.counters().despawns, 300);
    EXPECT_EQ(world.counters().spawns - world.counters().despawns, world.animals().size());
}

TEST(Roaming, KeepsOutOfPensAndExclusionsAndHeedsAVeto) {
    for (const Layout& layout : layouts(2)) {
        const std::string features =
            fmt::format(R"("features": [{{"kind": "wall", "line": [{0}, {1}, {2}, {3}, {0}], "width": 0.2}},
            {{"kind": "keep_out", "circle": [{4}, {5}, 12]}}])",
                        layout.pair(10, -20), layout.pair(50, -20), layout.pair(50, 20), layout.pair(10, 20),
                        layout.place(-30, 0).x, layout.place(-30, 0).z);
        World world = must(World::create(map_of(country(
            R"("roaming": {"interval": 0.01, "nearest": 5, "farthest": 50, "notice": 0})", features))));
        must(world.add_actor({.position = {layout.centre.x, 0, layout.centre.z}, .tags = {"player"}}));
        const Exclusion box{{0, -5, layout.centre.z + 35}, {500, 5, 500}};
        must(world.set_exclusions({&box, 1}));
        for (int proposed = 0; proposed < 5000;) {
            must(world.step());
            if (world.spawn_proposals().empty()) continue;
            const SpawnProposal proposal = world.spawn_proposals().front();
            const Vec2 at = layout.local(proposal.position);
            ASSERT_FALSE(at.x > 10 && at.x < 50 && std::abs(at.z) < 20);
            ASSERT_GT(distance(at, {-30, 0}), 12 + 3);
            ASSERT_LT(proposal.position.z, box.low.z - 3);
            must(world.veto_spawn(proposal.number));
            ++proposed;
        }
        EXPECT_EQ(world.counters().spawns, 0);
    }
}

TEST(Roaming, LeavesThePersistentBehindAndUsesGroupsAgain) {
    World world = must(World::create(map_of(country(R"("roaming": {"most": 5, "interval": 0.5})"))));
    const ActorHandle player = must(world.add_actor({.position = {100, 0, 100}, .tags = {"player"}}));
    while (world.animals().size() == 0) must(world.step());
    const AnimalHandle pet = (*world.animals().begin()).handle;
    must(world.set_persistent(pet, true));
    for (int tick = 0; tick < 6000; ++tick) {
        must(world.move_actor(player, {tick / 150 % 2 == 0 ? 400.0 : 100.0, 0, 400}));
        must(world.step());
    }
    EXPECT_TRUE(world.animal(pet));
    EXPECT_GT(world.counters().despawns, 60);
    for (const Animal& animal : world.animals()) EXPECT_LE(animal.group, 6);
}

TEST(Cap, HoldsAgainstBirthsSpawnsSleepersAndReloads) {
    const Map map =
        map_of(country(R"("groups": 2, "cap": 20, "roaming": {"most": 50, "interval": 1, "leave": 5000})",
                       R"("species": {"wolf": {"breeding": {"policy": "free", "interval": 5}}})"));
    World world = must(World::create(map));
    const ActorHandle player = must(world.add_actor({.tags = {"player"}}));
    std::size_t most = 0;
    for (int reload = 0; reload < 50; ++reload) {
        must(world.move_actor(player, {50.0 + 8 * reload, 0, 250}));
        must(world.hurt((*world.animals().begin()).handle, {.amount = 999}));
        for (int tick = 0; tick < 90; ++tick) {
            must(world.step());
            most = std::max(most, world.animals().size());
        }
        world = must(load_game(map, must(save_game(world)))).world;
    }
    EXPECT_EQ(most, 20);
    EXPECT_GT(world.counters().births, 5);
    EXPECT_GT(world.counters().spawns, 10);
}

}  // namespace
}  // namespace veld::test
