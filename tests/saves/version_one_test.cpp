// A save and region bytes that simulation version 1 wrote. tests/fixtures/estate.json says what is in them.
#include <gtest/gtest.h>

#include "saves/roll.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

std::string estate_file(const std::string& ending) {
    return must(read_file(VELD_SOURCE_DIR "/tests/fixtures/estate" + ending));
}

/// With each of these texts replaced.
Map estate(const std::vector<std::pair<std::string, std::string>>& edits = {}) {
    std::string text = estate_file(".json");
    for (const auto& [from, to] : edits) text.replace(text.rfind(from), from.size(), to);
    return map_of(text);
}

void load_estate_regions(World& world) {
    for (const char* region : {"-v1-paddock.veld", "-v1-west.veld"})
        must(world.load_region(estate_file(region)));
}

/// A change that no result depends on, but which gives the map another hash, as a later version may.
const std::pair<std::string, std::string> harmless_edit{R"("depth": 4)", R"("depth": 4, "name": "pond")"};

/// The shipped deer has another `alert_radius` than it had.
const auto deer_changed = says("species \"deer\"", "has changed");
const auto earlier_version = says("earlier simulation version", "terrain");

TEST(VersionOne, SaveAndRegionsLoadWhole) {
    for (const Map& map : {estate(), estate({harmless_edit})}) {
        PatchedGame game(map, estate_file("-v1.veld"));
        World& world = game.world;
        EXPECT_THAT(game.warnings, testing::ElementsAre(deer_changed, earlier_version));
        EXPECT_EQ(must(load_game(map, estate_file("-v1.veld"))).host, "host's own");
        ASSERT_EQ(world.unloaded_regions().size(), 1);
        EXPECT_EQ(world.unloaded_regions()[0].animals, 34);
        game.patch(map);
        load_estate_regions(world);
        EXPECT_THAT(world.unloaded_regions(), testing::IsEmpty());
        EXPECT_FALSE(world.load_region(estate_file("-v1-west.veld")));

        expect_roll(game, estate_file("-v1.txt"), 114);
        const std::vector<Animal> sheep = game.animals("sheep");
        EXPECT_EQ(sheep[0].user, 77);
        EXPECT_THAT(must(world.tags(sheep[1].handle)), testing::ElementsAre("prize"));
        EXPECT_EQ(must(world.brain(sheep[2].handle)).size(), 1);
        EXPECT_TRUE(sheep[3].owner.actor);
        EXPECT_THAT(must(world.tags(game.animals("goat")[0].handle)), testing::ElementsAre("tame"));
        std::array<Carcass, 6> carcasses;
        ASSERT_EQ(world.carcasses(carcasses), 6);
        EXPECT_NEAR(std::ranges::find(carcasses, 119, &Carcass::id)->seconds_left, 97, 0.01);
        EXPECT_NEAR(world.counted(game.species("rabbit")), 66, 0.01);
        ASSERT_EQ(world.spawn_proposals().size(), 1);
        EXPECT_EQ(world.spawn_proposals()[0].due, 1409);
        EXPECT_TRUE(world.ground().surface({250, 0, 120}).blocked);
        EXPECT_FALSE(world.ground().surface({173, 0, 60}).blocked);

        game.run(60);
        EXPECT_THAT(game.waves, testing::ElementsAre(testing::Pair(70, "Second")));
        EXPECT_LT(distance(flat(world.animal(sheep[5].handle).value_or(Animal()).position), Vec2{20, 85}), 2);
        EXPECT_EQ(game.animals("zebra").size(), 4) << "the herd that died out stays gone";
        EXPECT_EQ(game.animals("deer").size(), 10);
        EXPECT_EQ(game.animals("goat").size(), 5);
    }
}

TEST(VersionOne, SaveFollowsAPatchedMap) {
    PatchedGame game(
        estate({{R"("timing": 10)", R"("timing": 50)"},
                {R"("x": 65, "z": 60)", R"("x": 250, "z": 40)"},
                {R"("deer": {"groups": 2})", R"("deer": {"groups": 2, "enabled": false})"},
                {R"("animals": [)", R"("animals": [{"species": "hippo", "x": 300, "z": 150, "count": 2},)"},
                {R"("size": [700, 300])", R"("size": [828, 300], "origin": [-128, 0])"}}),
        estate_file("-v1.veld"));
    EXPECT_THAT(game.warnings,
                testing::UnorderedElementsAre(says("wave", "has fired"), says("\"sheep\"", "spawn areas"),
                                              says("\"deer\"", "disabled"), says("\"hippo\"", "is new"),
                                              says("origin"), deer_changed, earlier_version));
    EXPECT_GT(game.world.counted(game.species("rabbit")), 66 + 0.99 * 120 * 128 / 828);
    load_estate_regions(game.world);
    game.kill("deer", 4);
    game.run(125);
    EXPECT_EQ(game.waves.size(), 1);
    EXPECT_EQ(game.animals("hippo").size(), 2);
    EXPECT_EQ(game.animals("deer").size(), 6);
    EXPECT_THAT(game.spawns, testing::Contains(testing::Truly([&](const Event& event) {
                    return event.species == game.species("sheep") && event.position.x > 235;
                })));
}

TEST(VersionOne, SaveWarnsOfEveryPatchAndNamesThoseThatItRecorded) {
    const auto warnings_after = [](const std::function<void(Map&)>& patch) {
        Map map = estate();
        patch(map);
        return PatchedGame(map, estate_file("-v1.veld")).warnings;
    };
    const auto deer = [](Map& map) -> Species& {
        return *std::ranges::find(map.species, "deer", &Species::id);
    };
    EXPECT_THAT(warnings_after([&](Map& map) { deer(map).body.health += 5; }),
                testing::ElementsAre(deer_changed, earlier_version));
    EXPECT_THAT(warnings_after([](Map& map) { map.terrain.features[0].dig = false; }),
                testing::Contains(earlier_version));
    EXPECT_THAT(warnings_after([&](Map& map) {
                    std::ranges::find(map.species, "sheep", &Species::id)->traits.flee_speed += 1;
                }),
                testing::Contains(says("species \"sheep\"")));
    EXPECT_THAT(warnings_after([](Map& map) { map.clock.hour = 3; }),
                testing::ElementsAre(says("clock"), deer_changed, earlier_version));
}

TEST(VersionOne, SaveFollowsAFloodAndTheLossOfAnUnloadedSpecies) {
    const PatchedGame flooded(
        estate(
            {{R"("features": [)", R"("features": [{"kind": "water", "circle": [40, 40, 18], "depth": 4},)"}}),
        estate_file("-v1.veld"));
    EXPECT_THAT(flooded.warnings, testing::Contains(says("home", "\"sheep\"")));

    Map map = estate();
    map.animals.erase(map.animals.begin());
    std::erase_if(map.species, [](const Species& species) { return species.id == "goat"; });
    PatchedGame game(map, estate_file("-v1.veld"));
    EXPECT_THAT(game.warnings,
                testing::ElementsAre(says("\"goat\"", "5 unloaded"), deer_changed, earlier_version));
    load_estate_regions(game.world);
    game.patch(map);
    EXPECT_EQ(game.animals().size(), 109);
}

TEST(VersionOne, SaveTakesNewerBytesOfEitherVersion) {
    const Bounds west{{0, 0}, {100, 100}};
    PatchedGame played(estate(), estate_file("-v1.veld"));
    load_estate_regions(played.world);
    played.run(2);
    for (const std::string& bytes :
         {estate_file("-v1-west-later.veld"), must(played.world.unload_region(west))}) {
        PatchedGame game(estate(), estate_file("-v1.veld"));
        must(game.world.load_region(bytes));
        EXPECT_FALSE(game.world.load_region(bytes));
        EXPECT_EQ(game.animals("sheep").size(), 18);
        const std::vector<std::uint64_t> ids = game.ids();
        EXPECT_EQ(std::ranges::adjacent_find(ids), ids.end());
        must(game.world.abandon_region(game.world.unloaded_regions().at(0).box));
        EXPECT_THAT(game.world.unloaded_regions(), testing::IsEmpty());
        game.patch(estate());
        game.run(2);
        EXPECT_EQ(game.animals("goat").size(), 5);
    }
    must(played.world.load_region(estate_file("-v1-west.veld")));
    EXPECT_EQ(played.animals("sheep").size(), 18) << "older bytes with a newer world";
}

}  // namespace
}  // namespace veld::test
