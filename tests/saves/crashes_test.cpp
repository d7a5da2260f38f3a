// A crash between a save and a region's bytes, and bytes that are lost.
#include <gtest/gtest.h>

#include "saves/internals.h"
#include "saves/patching.h"

namespace veld::test {
namespace {

/// Eight sheep in each of two chunks, which meet at the layout's centre.
struct TwoChunks : PatchedGame {
    explicit TwoChunks(const Layout& at, const std::string& more = {})
        : PatchedGame(map_of(at.map(fmt::format(
              R"("wildlife": {{"seed": {0}}}, "animals": [{{"species": "sheep", "x": {1}, "z": {3}, "count": 8, {4}}},
                 {{"species": "sheep", "x": {2}, "z": {3}, "count": 8, {4}}}])",
              at.seed, at.centre.x - 40, at.centre.x + 40, at.centre.z, more)))),
          west{{0, 0}, {at.centre.x, 200}},
          east{{at.centre.x, 0}, {200, 200}} {}

    void go_back_to(const std::string& save) { world = must(load_game(map, save)).world; }
    void carry(std::uint64_t id, const Bounds& box) {
        must(world.teleport(world.find_animal(id), at_height((box.low + box.high) * 0.5, 0), 0));
    }
    [[nodiscard]] Animal animal(std::uint64_t id) const {
        return world.animal(world.find_animal(id)).value_or(Animal());
    }

    Bounds west;
    Bounds east;
};

TEST(Crash, NewerBytesBringBackExactlyThoseThatTheSaveCountsAsAway) {
    for (const Layout& at : layouts(6)) {
        SCOPED_TRACE(at.name());
        TwoChunks game(at, R"("respawn": true, "respawn_delay": 0.5)");
        const ActorHandle owner =
            must(game.world.add_actor({.position = at_height(at.centre, 0), .perceptible = false}));
        must(game.world.set_owner(game.animal(1).handle, {.actor = owner}));
        must(game.world.set_user_value(game.animal(1).handle, 77));
        must(game.world.set_tags(game.animal(1).handle, std::vector<std::string>{"pet"}));
        must(game.world.place_bait({.position = {5, 0, 5}, .seconds = 100}));
        game.run(2);
        const std::vector<Animal> before = game.animals();
        const bool both = at.seed % 2 == 0;
        std::string west = must(game.world.unload_region(game.west));
        std::string east = must(game.world.unload_region(both ? game.east : Bounds()));
        const std::string autosave = must(save_game(game.world));

        // The chunks swap animals. Others die, and new ones take their slots.
        Vec3 moved_to;
        for (std::uint64_t visit = 0; visit <= at.seed % 3; ++visit) {
            must(game.world.load_region(west));
            must(game.world.load_region(east));
            game.carry(1, game.east);
            game.carry(9, game.west);
            must(game.world.hurt(game.animal(2 + visit).handle, {.amount = 1e4}));
            must(game.world.hurt(game.animal(8).handle, {.amount = 1}));
            must(game.world.spawn_group(PlacedGroup::of(*game.map.find_species("deer"), {20, 20}, 2)));
            game.run(3);
            game.carry(8, game.west);
            moved_to = game.animal(8).position;
            west = must(game.world.unload_region(game.west));
            east = must(game.world.unload_region(both ? game.east : Bounds()));
        }

        game.go_back_to(autosave);
        must(game.world.start_recording());
        // The same ids go to others now.
        const AnimalHandle stranger = must(game.world.adopt({.species = "deer", .position = {190, 0, 190}}));
        must(game.world.load_region(at.seed % 4 == 0 ? east : west));
        must(game.world.load_region(at.seed % 4 == 0 ? west : east));
        must(game.world.remove_animal(stranger));
        EXPECT_EQ(game.world.load_region(west).error().code, ErrorCode::mismatch);
        EXPECT_EQ(distance(game.animal(8).position, moved_to), 0);
        EXPECT_LT(game.animal(8).health, before[7].health);
        EXPECT_EQ(game.animal(1).user, 77);
        EXPECT_EQ(game.animal(1).owner.actor, owner);
        EXPECT_THAT(must(game.world.tags(game.animal(1).handle)), testing::ElementsAre("pet"));
        EXPECT_EQ(game.world.carcasses({}), 1) << "the bait, and no body of one that lives";
        game.run(5);
        ASSERT_EQ(game.animals().size(), 16);
        for (const Animal& sheep : before) EXPECT_EQ(game.animal(sheep.id).handle, sheep.handle);
        EXPECT_THAT(game.world.unloaded_regions(), testing::IsEmpty());
        EXPECT_EQ(must(replay(game.map, must(game.world.stop_recording()))).hash, game.world.hash());
    }
}

TEST(Crash, BytesThatAreEmptyOrOfAChunkThatWasEmptyAreTakenToo) {
    TwoChunks game(layouts().back());
    const Bounds corner{{0, 0}, {10, 10}};
    const std::vector<std::string> first{must(game.world.unload_region(corner)),
                                         must(game.world.unload_region(game.east))};
    const std::string autosave = must(save_game(game.world));
    for (const std::string& bytes : first) must(game.world.load_region(bytes));
    for (const Animal& sheep : game.animals()) game.carry(sheep.id, corner);
    const std::vector<std::string> later{must(game.world.unload_region(corner)),
                                         must(game.world.unload_region(game.east))};
    game.go_back_to(autosave);
    for (const std::string& bytes : later) must(game.world.load_region(bytes));
    EXPECT_EQ(game.animals().size(), 16);
}

TEST(Crash, OlderBytesWithANewerSaveLoseNobodyAndTheRightOnesAreStillWelcome) {
    for (const Layout& at : layouts(3)) {
        TwoChunks game(at);
        const std::string older = must(game.world.unload_region(game.west));
        must(game.world.load_region(older));
        game.carry(1, game.east);
        game.carry(9, game.west);
        must(game.world.hurt(game.animal(2).handle, {.amount = 1e4}));
        must(game.world.hurt(game.animal(3).handle, {.amount = 2}));
        game.run(1);
        const std::vector<Animal> before = game.animals();
        const std::string newer = must(game.world.unload_region(game.west));
        game.go_back_to(must(save_game(game.world)));
        for (const std::string& bytes : {older, newer}) {
            must(game.world.load_region(bytes));
            ASSERT_EQ(game.animals().size(), 15);
            for (const Animal& sheep : before) {
                EXPECT_EQ(game.animal(sheep.id).health, sheep.health);
                EXPECT_EQ(distance(game.animal(sheep.id).position, sheep.position), 0);
            }
        }
        EXPECT_EQ(game.world.carcasses({}), 1);
        EXPECT_FALSE(game.world.load_region(newer));
    }
}

TEST(Crash, BytesOfAnotherGameAreStillRefused) {
    const Layout at = layouts().back();
    TwoChunks game(at);
    must(game.world.unload_region(game.west));
    const std::uint64_t before = game.world.hash();
    for (const std::uint64_t seed : {at.seed, at.seed + 1}) {
        TwoChunks other({seed, at.angle, at.centre});
        other.run(seed == at.seed ? 1 : 0);
        EXPECT_EQ(game.world.load_region(must(other.world.unload_region(game.west))).error().code,
                  ErrorCode::mismatch);
    }
    EXPECT_EQ(game.world.hash(), before);
}

TEST(LostBytes, CanBeGivenUpAndTheirGroupsRefillOutOfView) {
    for (const Layout& at : layouts(4)) {
        SCOPED_TRACE(at.name());
        TwoChunks game(at, at.seed % 2 == 0 ? R"("respawn": true)" : "");
        const ActorHandle watcher = must(game.world.add_actor(
            {.position = at_height(at.centre, 0), .perceptible = false, .view = {all_round, 200}}));
        game.run(1);
        must(game.world.start_recording());
        const std::string west = must(game.world.unload_region(game.west));
        const std::string east = must(game.world.unload_region(game.east));
        const std::vector<UnloadedRegion> listed = game.world.unloaded_regions();
        ASSERT_EQ(listed.size(), 2);
        EXPECT_EQ(listed[0].animals, 8);
        EXPECT_EQ(game.world.abandon_region({{0, 0}, {5, 5}}).error().code, ErrorCode::bad_input);
        must(game.world.abandon_region(listed[0].box));
        EXPECT_EQ(game.world.counters().removals, 8);
        EXPECT_EQ(game.world.load_region(west).error().code, ErrorCode::mismatch);
        must(game.world.load_region(east));
        game.run(3);
        EXPECT_EQ(game.animals().size(), 8);
        EXPECT_EQ(must(replay(game.map, must(game.world.stop_recording()))).hash, game.world.hash());

        game.patch(game.map);
        must(game.world.remove_actor(watcher));
        game.spawns.clear();
        game.run(70);
        EXPECT_EQ(game.spawns_within({at.centre.x - 40, at.centre.z}, 5), 8);
        EXPECT_EQ(game.animals().size(), 16);
    }
}

TEST(RegionBytes, OfLandThatAPatchHasCutOffComeBackOnTheMap) {
    const auto map = [](int width) {
        return map_of(fmt::format(R"({{"id": "m", "size": [{}, 60], "animals": [
            {{"species": "sheep", "x": 30, "z": 30}}, {{"species": "hawk", "x": 30, "z": 30}}]}})",
                                  width));
    };
    PatchedGame game(map(2000));
    for (const Animal& animal : game.animals()) must(game.world.teleport(animal.handle, {1900, 9, 30}, 0));
    const std::string bytes = must(game.world.unload_region({{1000, 0}, {2000, 60}}));
    game.patch(map(100));
    must(game.world.load_region(bytes));
    ASSERT_EQ(game.animals().size(), 2);
    for (const Animal& animal : game.animals()) EXPECT_NEAR(animal.position.x, 98, 2);
}

TEST(RegionBytes, KeepTheirTimersWhenTheClockHasBeenRebased) {
    TwoChunks game(layouts()[0]);
    game.run(60);
    must(game.world.place_bait({.position = {5, 0, 5}, .seconds = 30}));
    const std::string bytes = must(game.world.unload_region({{0, 0}, {200, 200}}));
    WorldState& state = Internals::of(game.world);
    state.epoch += std::exchange(state.now, 3) + (std::uint64_t{1} << 33U);
    must(game.world.load_region(bytes));
    Carcass bait;
    ASSERT_EQ(game.world.carcasses({&bait, 1}), 1);
    EXPECT_NEAR(bait.seconds_left, 30, 0.01);
    for (const AnimalRecord& record : std::span(state.animals.records, state.animals.size()))
        EXPECT_LE(std::max({record.bite_ready, record.sampled_at, record.settled[0]}), state.after(5));
}

}  // namespace
}  // namespace veld::test
