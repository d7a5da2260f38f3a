// A save follows its map: herds, placed groups, homes, waves, counts and species through patches.
#include <gtest/gtest.h>

#include "base/maths.h"
#include "saves/patching.h"

namespace veld::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::UnorderedElementsAre;

Map map_with(const Layout& at, const std::string& wildlife, const std::string& more = {}) {
    return map_of(
        at.map(fmt::format(R"("id": "m", "wildlife": {{"seed": {}, {}}}, {})", at.seed, wildlife, more)));
}

/// Herds of `size` sheep that refill quickly, one for each area.
std::string sheep_in(const Layout& at, const std::vector<Vec2>& areas, const std::string& more = {},
                     int size = 5) {
    std::string list;
    for (const Vec2 area : areas) list += fmt::format(R"({{{}, "radius": 5}},)", at.keys(area.x, area.z));
    return fmt::format(
        R"("sheep": {{"groups": {0}, "group_size_min": {1}, "group_size_max": {1}, "respawn_delay": 1,
                          "spawn_areas": [{2}], {3}}})",
        areas.size(), size, list, more);
}

std::string placed(const Layout& at, const std::string& species, Vec2 home, int count,
                   const std::string& more = {}) {
    return fmt::format(R"({{"species": "{}", {}, "count": {}, {}}},)", species, at.keys(home.x, home.z),
                       count, more);
}

std::string animals_list(const std::string& entries) {
    return R"("animals": [)" + entries + "],";
}

TEST(Patch, AddsHerdsPlacedGroupsAndSpeciesOnceNobodyIsLooking) {
    for (const Layout& at : layouts(4)) {
        SCOPED_TRACE(at.name());
        PatchedGame game(map_with(at, sheep_in(at, {{-50, 0}})), at.varied_settings().tick_rate);
        Actor player{
            .position = at_height(at.place(0, 0), 0), .perceptible = false, .view = {all_round, 200}};
        const ActorHandle handle = must(game.world.add_actor(player));
        game.run(2);
        const Map patched = map_with(at, sheep_in(at, {{40, 30}, {-50, 0}}),
                                     R"("species": {"yak": {"extends": "sheep"}},)" +
                                         animals_list(placed(at, "yak", {0, -40}, 3, R"("tags": ["holy"])")));
        game.patch(patched);
        EXPECT_THAT(game.warnings,
                    UnorderedElementsAre(says("\"sheep\"", "gained"), says("\"yak\"", "is new")));
        game.run(5);
        game.patch(patched);
        game.run(5);
        EXPECT_EQ(game.animals().size(), 5);

        player.view.range = 20;
        must(game.world.update_actor(handle, player));
        game.spawns.clear();
        game.run(3);
        EXPECT_EQ(game.spawns_within(at.place(40, 30), 9), 5);
        EXPECT_EQ(game.spawns_within(at.place(0, -40), 4), 3);
        EXPECT_THAT(must(game.world.tags(game.animals("yak").at(0).handle)), ElementsAre("holy"));
        game.patch(patched);
        game.run(3);
        EXPECT_EQ(game.animals().size(), 13);
    }
}

TEST(Patch, ThatOnlyReordersEntriesChangesNoAnimalAndWarnsOfNothing) {
    for (const Layout& at : layouts(3)) {
        const std::string first = placed(at, "deer", {30, 30}, 3);
        const std::string second = placed(at, "deer", {-30, 30}, 4);
        PatchedGame game(map_with(at, sheep_in(at, {{-50, 0}, {50, 0}}), animals_list(first + second)));
        game.kill("deer", 3);
        game.run(2);
        const std::vector<std::uint64_t> before = game.ids();
        game.patch(map_with(at, sheep_in(at, {{50, 0}, {-50, 0}}), animals_list(second + first)));
        EXPECT_THAT(game.warnings, IsEmpty());
        game.run(20);
        EXPECT_EQ(game.ids(), before) << "the herd that died out stays gone";

        game.patch(map_with(at, sheep_in(at, {{50, 0}, {-50, 0}}),
                            animals_list(placed(at, "deer", {0, -50}, 3).append(second).append(first))));
        EXPECT_THAT(game.warnings, ElementsAre(says("\"deer\"", "is new")));
        game.spawns.clear();
        game.run(2);
        EXPECT_EQ(game.spawns_within(at.place(0, -50), 4), 3);
        EXPECT_EQ(game.animals("deer").size(), 7);
    }
}

TEST(Patch, StopsADisabledPopulationRefillingUntilItIsEnabled) {
    for (const Layout& at : layouts(4)) {
        SCOPED_TRACE(at.name());
        const Map enabled = map_with(at, sheep_in(at, {{-40, 0}, {40, 0}}));
        const bool removed = at.seed % 2 == 0;
        PatchedGame game(enabled);
        game.patch(map_with(at, removed ? "" : sheep_in(at, {{-40, 0}, {40, 0}}, R"("enabled": false)")));
        EXPECT_THAT(game.warnings, ElementsAre(says("\"sheep\"", "no longer refill")));
        game.kill("sheep", 7);
        game.run(20);
        EXPECT_EQ(game.animals().size(), 3);
        game.patch(enabled);
        EXPECT_EQ(game.warnings.size(), 1);
        game.run(20);
        EXPECT_EQ(game.animals().size(), 10);
    }
}

TEST(Patch, StopsTheBirthsOfADisabledPopulation) {
    const Layout at = layouts().back();
    const std::string breeds =
        R"("species": {"sheep": {"breeding": {"policy": "refill", "interval": 1, "below": 1}}})";
    PatchedGame game(map_with(at, sheep_in(at, {{0, 0}}), breeds));
    game.patch(map_with(at, sheep_in(at, {{0, 0}}, R"("enabled": false)"), breeds));
    game.kill("sheep", 3);
    game.run(20);
    EXPECT_EQ(game.animals().size(), 2);
    game.patch(map_with(at, sheep_in(at, {{0, 0}}), breeds));
    game.run(20);
    EXPECT_EQ(game.animals().size(), 5);
}

TEST(Patch, MovesHomesWithTheirSpawnAreasEvenAcrossAWall) {
    for (const Layout& at : layouts(4)) {
        SCOPED_TRACE(at.name());
        const std::string wall =
            fmt::format(R"("features": [{{"kind": "wall", "line": [{}, {}], "width": 1}}],)",
                        at.pair(0, -200), at.pair(0, 200));
        const auto map = [&](double x) {
            return map_with(at, sheep_in(at, {{x, -20}}),
                            wall + animals_list(placed(at, "deer", {x, 30}, 4,
                                                       R"("respawn": true, "respawn_delay": 1)")));
        };
        PatchedGame game(map(-20));
        game.run(2);
        game.patch(map(20));
        EXPECT_THAT(game.warnings,
                    UnorderedElementsAre(says("\"sheep\"", "spawn areas"), says("\"deer\"", "moved")));
        game.kill("sheep", 3);
        game.kill("deer", 2);
        game.run(6);
        EXPECT_EQ(game.spawns_within(at.place(20, -20), 9), 3);
        EXPECT_EQ(game.spawns_within(at.place(20, 30), 4), 2);
        EXPECT_EQ(game.animals().size(), 9);
    }
}

TEST(Home, ThatIsFloodedIsReplacedWhetherByAPatchOrInPlay) {
    for (const Layout& at : layouts(4)) {
        for (const bool in_play : {false, true}) {
            SCOPED_TRACE(at.name());
            PatchedGame game(map_with(at, sheep_in(at, {{0, 0}})));
            game.run(1);
            const Feature lake{.kind = FeatureKind::water,
                               .shape = Shape::circle(at.centre, 30 + 5.0 * (at.seed % 5)),
                               .depth = 4};
            Map flooded = game.map;
            flooded.terrain.features.push_back(lake);
            if (in_play) {
                must(game.world.add_feature(lake));
            } else {
                game.patch(flooded);
                EXPECT_THAT(game.warnings,
                            ElementsAre(says("terrain"), says("home", "\"sheep\"", "open ground")));
            }
            game.kill("sheep");
            game.run(10);
            EXPECT_EQ(game.animals().size(), 5);
            EXPECT_EQ(game.spawns_within(at.centre, 25), 0);
        }
    }
}

void expect_refills_beside_herd(const Layout& at, bool in_play, bool herd_inside) {
    const Feature ring{.kind = FeatureKind::wall,
                       .shape = Shape::line({at.place(-11, -11), at.place(11, -11), at.place(11, 11),
                                             at.place(-11, 11), at.place(-11, -11)},
                                            1)};
    PatchedGame game(map_with(at, sheep_in(at, {{0, 0}})));
    for (const Animal& sheep : herd_inside ? std::vector<Animal>() : game.animals())
        must(game.world.teleport(sheep.handle, at_height(at.place(25, static_cast<double>(sheep.id)), 0), 0));
    if (in_play) {
        must(game.world.add_feature(ring));
    } else {
        Map walled = game.map;
        walled.terrain.features.push_back(ring);
        game.patch(walled);
        EXPECT_EQ(game.warnings.size(), herd_inside ? 1 : 2);
    }
    game.kill("sheep", 3);
    game.run(5);
    ASSERT_EQ(game.animals().size(), 5);
    for (const Animal& sheep : game.animals()) {
        const Vec2 here = at.local(sheep.position);
        EXPECT_EQ(std::max(std::abs(here.x), std::abs(here.z)) < 11, herd_inside);
    }
}

TEST(Home, ThatIsWalledOffFromItsHerdIsReplacedButAPennedHerdKeepsIt) {
    for (const Layout& at : layouts(4)) {
        SCOPED_TRACE(at.name());
        for (const bool in_play : {false, true}) {
            for (const bool herd_inside : {false, true}) expect_refills_beside_herd(at, in_play, herd_inside);
        }
    }
}

TEST(Patch, GrowsAndShrinksGroupsAndNeverDoublesThem) {
    const Layout at = layouts().back();
    const auto map = [&](int sheep, int deer) {
        return map_with(at, sheep_in(at, {{-40, 0}}, "", sheep),
                        animals_list(placed(at, "deer", {40, 0}, deer)));
    };
    PatchedGame game(map(5, 3));
    for (int round = 0; round < 3; ++round) {
        game.patch(map(8, 7));
        EXPECT_THAT(game.warnings,
                    UnorderedElementsAre(says("\"sheep\"", "sizes"), says("\"deer\"", "7 members")));
        game.run(round);
        game.patch(map(5, 3));
        game.run(1);
        EXPECT_EQ(game.animals().size(), round == 0 ? 8 : 15);
    }
    const std::string bytes = must(game.world.unload_region({{0, 0}, {200, 200}}));
    must(game.world.load_region(bytes));
    game.kill("sheep", 6);
    game.run(15);
    EXPECT_EQ(game.animals("sheep").size(), 5);
}

TEST(Patch, ThatTakesAGroupAwayAndGivesItBackLeavesOne) {
    const Layout at = layouts().back();
    const Map with =
        map_with(at, sheep_in(at, {{-40, 0}, {0, 40}}), animals_list(placed(at, "deer", {40, 0}, 3)));
    PatchedGame game(with);
    const std::vector<std::uint64_t> before = game.ids();
    for (int round = 0; round < 3; ++round) {
        game.patch(map_with(at, sheep_in(at, {{0, 40}})));
        EXPECT_THAT(game.warnings,
                    UnorderedElementsAre(says("\"sheep\"", "lost"), says("\"deer\"", "removed")));
        game.run(2);
        game.patch(with);
        game.run(2);
    }
    EXPECT_EQ(game.ids(), before);
}

TEST(Patch, DropsARemovedSpeciesAndNamesWhatWent) {
    for (const Layout& at : layouts(3)) {
        const std::string tahrs =
            R"("species": {"tahr": {"extends": "sheep"}, "yak": {"extends": "sheep"}},)";
        const std::string deer = placed(at, "deer", {40, 0}, 3);
        PatchedGame game(map_with(
            at, R"("tahr": {"counted": 50}, "rabbit": {"counted": 20})",
            tahrs +
                animals_list(
                    placed(at, "tahr", {40, 5}, 4).append(placed(at, "tahr", {-40, 0}, 3)).append(deer))));
        must(game.world.hurt(game.animals("tahr").back().handle, {.amount = 1e4}));
        game.run(0.1);
        const Vec2 east = at.place(40, 0);
        const std::string bytes = must(game.world.unload_region(grown({east, east}, 15)));
        game.patch(map_with(at, R"("rabbit": {"counted": 20})", animals_list(deer)));
        EXPECT_THAT(game.warnings,
                    UnorderedElementsAre(
                        says("\"tahr\"", "2 living, 4 unloaded, 50 counted, 1 dead", "ids 1, 2, 3, 4, 5, 6"),
                        says("\"yak\"", "none was alive")));
        must(game.world.load_region(bytes));
        EXPECT_NEAR(game.world.counted(game.species("rabbit")), 20, 0.1);
        game.run(5);
        EXPECT_THAT(game.ids(), ElementsAre(8, 9, 10));
        EXPECT_EQ(game.world.carcasses({}), 0);
        EXPECT_EQ(game.world.counters().removals, 6);
        EXPECT_THAT(game.world.unloaded_regions(), IsEmpty());
    }
}

struct WaveAt {
    double timing = 0;
    Vec2 den;
    std::string label{};
};

Map map_with_waves(const Layout& at, const std::vector<WaveAt>& waves) {
    std::string list;
    for (const auto& [timing, den, label] : waves)
        list += fmt::format(R"({{"timing": {}, {}, "pack_size": 1, "label": "{}"}},)", timing,
                            at.keys(den.x, den.z), label);
    return map_with(at, R"("wolves": {"groups": 0, "waves": [)" + list + "]}");
}

TEST(Wave, FiresOnceHoweverItIsRetimedOrMoved) {
    for (const Layout& at : layouts(2)) {
        for (const auto& [before, after, fires_at] :
             {std::tuple(6.0, 12.0, 6.0), {12, 9, 10.1}, {12, 15, 15}, {6, 2, 6}}) {
            for (const double x : {0.0, 40.0}) {
                PatchedGame game(map_with_waves(at, {{before, {0, 0}}}));
                game.run(10);
                game.patch(map_with_waves(at, {{after, {x, 0}}}));
                EXPECT_THAT(game.warnings, testing::Contains(says("wave", "retimed")));
                EXPECT_EQ(game.warnings.size(), x == 0 ? 1 : 2);
                game.run(10);
                EXPECT_THAT(game.waves, ElementsAre(Pair(testing::DoubleNear(fires_at, 1e-6), testing::_)));
            }
        }
    }
}

TEST(Wave, KeepsItsIdentityWhenOthersAreInsertedReorderedOrRemoved) {
    const Layout at = layouts().back();
    PatchedGame game(map_with_waves(at, {{6, {0, 0}, "a"}, {12, {0, 0}, "b"}, {8, {30, 0}, "c"}}));
    game.run(10);
    game.patch(map_with_waves(at, {{11, {-30, 9}, "d"}, {6, {0, 0}, "b"}, {12, {0, 0}, "a"}}));
    game.run(10);
    game.patch(map_with_waves(at, {{25, {30, 0}, "c"}, {11, {-30, 9}, "d"}, {6, {0, 0}, "b"}}));
    game.run(10);
    EXPECT_THAT(game.waves,
                ElementsAre(Pair(6, "a"), Pair(8, "c"), Pair(testing::Lt(10.2), "b"), Pair(11, "d")));
}

Map counted_map(const std::string& land, int region, int sheep, const std::string& more = {}) {
    return map_of(fmt::format(R"({{"id": "m", {}, "regions": {{"size": {}, "migration": 0}},
        "species": {{"sheep": {{"breeding": {{"policy": "refill", "interval": 1e7}}}}}},
        "wildlife": {{"sheep": {{"counted": {}}}, {}}}}})",
                              land, region, sheep, more));
}

/// In the regions that lie wholly within a box.
double counted_in(const PatchedGame& game, const Bounds& box) {
    double sum = 0;
    for (std::uint32_t index = 0; index < game.world.region_count(); ++index) {
        const RegionInfo region = game.world.region(index, game.species("sheep")).value_or(RegionInfo());
        sum += contains(box, region.bounds.low) && contains(box, region.bounds.high) ? region.count : 0;
    }
    return sum;
}

TEST(Patch, KeepsCountsInTheirPlacesAndStocksNewLand) {
    // The west third is hunted out.
    PatchedGame hunted(counted_map(R"("size": [1200, 400])", 400, 300));
    const ActorHandle hunter =
        must(hunted.world.add_actor({.position = {100, 0, 200}, .perceptible = false}));
    hunted.run(5);
    hunted.kill("sheep");
    must(hunted.world.remove_actor(hunter));
    hunted.run(1);
    const std::string save = must(save_game(hunted.world));
    for (const int region : {400, 200, 100}) {
        for (const double west : {0.0, 400.0, 800.0}) {
            const double width = 1600 + west;
            const PatchedGame game(
                counted_map(fmt::format(R"("origin": [{}, -400], "size": [{}, 800])", -west, width), region,
                            300),
                save);
            EXPECT_EQ(game.warnings.size(), region == 400 ? 1 : 2);
            EXPECT_LT(counted_in(game, {{0, 0}, {400, 400}}), 1);
            EXPECT_NEAR(counted_in(game, {{400, 0}, {1200, 400}}), 200, 0.1);
            EXPECT_NEAR(counted_in(game, {{-west, -400}, {1600, 0}}), 150, 0.1);
        }
    }
    const PatchedGame shifted(counted_map(R"("origin": [-130, 0], "size": [1330, 400])", 170, 300), save);
    EXPECT_NEAR(shifted.world.counted(shifted.species("sheep")), 200 + 300.0 * 130 / 1330, 1);
}

TEST(Patch, AddsChangesAndDropsCountedPopulationsWithoutDoubling) {
    const std::string land = R"("size": [300, 300])";
    PatchedGame game(counted_map(land, 100, 60));
    must(game.world.add_actor({.position = {150, 0, 150}, .perceptible = false, .view = {all_round, 60}}));
    const auto total = [&](const char* id) {
        return game.world.alive(game.species(id)) + game.world.counted(game.species(id));
    };
    game.run(3);
    game.spawns.clear();
    for (int round = 0; round < 3; ++round) {
        game.patch(counted_map(land, 100, 120, R"("deer": {"counted": 45})"));
        EXPECT_THAT(game.warnings,
                    UnorderedElementsAre(says("\"sheep\"", "numbers"), says("\"deer\"", "counts")));
        EXPECT_NEAR(total("sheep"), 120, 1);
        EXPECT_NEAR(total("deer"), 45, 1);
        game.run(3);
        EXPECT_GT(game.animals("deer").size(), 20);
        game.patch(counted_map(land, 100, 60, R"("deer": {"counted": 45, "enabled": false})"));
        EXPECT_EQ(game.world.counted(game.species("deer")), 0);
    }
    EXPECT_EQ(game.spawns_within({150, 150}, 60), 0);
}

TEST(Patch, ThatCutsLandOffBringsItsAnimalsAndTheirHomesOntoTheMap) {
    const auto map = [](const std::string& land) {
        return map_of(
            R"({"id": "m", "animals": [{"species": "deer", "x": 900, "z": 30, "count": 3, "respawn": true, "respawn_delay": 1}], )" +
            land + "}");
    };
    for (const char* land : {R"("size": [60, 60])", R"("size": [60, 60], "origin": [1500, -9])"}) {
        PatchedGame game(map(R"("size": [1000, 60])"));
        game.patch(map(land));
        EXPECT_THAT(game.warnings, ElementsAre(says("size or origin"), says("home", "\"deer\"")));
        game.kill("deer", 2);
        game.run(4);
        ASSERT_EQ(game.animals().size(), 3);
        for (const Animal& deer : game.animals())
            EXPECT_TRUE(contains(game.world.ground().bounds(), flat(deer.position)));
    }
}

TEST(Patch, WarnsOnceOfEachSettingThatChanged) {
    const Layout at = layouts()[0];
    PatchedGame game(map_with(at, sheep_in(at, {{-40, 0}, {40, 0}})));
    game.patch(map_with(
        at, sheep_in(at, {{-40, 0}, {40, 0}}, R"("roam_radius": 30, "cap": 40)"),
        R"("clock": {"hour": 3}, "species": {"sheep": {"flee_speed": 9}, "lion": {"flee_speed": 9}})"));
    EXPECT_THAT(game.warnings,
                UnorderedElementsAre(says("clock"), says("cap on \"sheep\""), says("species \"sheep\""),
                                     says("population of \"sheep\"", "traits")));
}

TEST(Patch, LeavesDerivedAreasWhereTheyAreWhenTheGroundIsScoredAnew) {
    for (const Layout& at : layouts(3)) {
        PatchedGame game(map_with(at, R"("deer": {"groups": 2})"));
        const std::vector<std::uint64_t> before = game.ids();
        game.patch(map_with(at, R"("deer": {"groups": 2})",
                            R"("features": [{"kind": "forest", "circle": [30, 170, 25]}])"));
        EXPECT_THAT(game.warnings, ElementsAre(says("terrain")));
        game.run(3);
        EXPECT_EQ(game.ids(), before);
    }
}

TEST(Save, OfARenamedMapLoadsOnRequestAndSoDoItsRegions) {
    const auto named = [](const std::string& name) {
        return map_of(
            R"({"size": [99, 99], "animals": [{"species": "deer", "x": 50, "z": 50, "count": 4}], "name": ")" +
            name + "\"}");
    };
    PatchedGame game(named("Teh Vale"));
    const std::string bytes = must(game.world.unload_region({{0, 0}, {99, 99}}));
    const Result<LoadedGame> refused = load_game(named("The Vale"), must(save_game(game.world)));
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().message, says("any_map_id", "`id` \"Teh Vale\""));
    game.patch(named("The Vale"), {.any_map_id = true});
    EXPECT_THAT(game.warnings, ElementsAre(says("Teh Vale", "The Vale")));
    game.patch(named("The Vale"));
    must(game.world.load_region(bytes));
    EXPECT_EQ(game.animals("deer").size(), 4);
}

}  // namespace
}  // namespace veld::test
