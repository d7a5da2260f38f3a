// Filters, head counts, the ratio and the heat maps.
#include "veld/census.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <gtest/gtest.h>

#include "census/heat_cells.h"
#include "support/scene.h"

namespace veld::test {
namespace {

constexpr const char* menagerie = R"({"size": [200, 100], "origin": [1000, -50],
    "features": [{"kind": "water", "circle": [1170, 0, 25], "depth": 4}],
    "animals": [{"species": "sheep", "x": 1020, "z": 20, "count": 12}, {"species": "sheep", "x": 1020, "z": -20, "count": 5},
                {"species": "wolf", "x": 1100, "z": 0, "count": 3, "aggression": 0},
                {"species": "fish", "x": 1170, "z": 0, "count": 7}, {"species": "dove", "x": 1060, "z": 40, "count": 2}]})";
constexpr const char* takedown =
    R"({"size": [40, 40], "animals": [{"species": "sheep", "x": 20, "z": 20, "count": 8},
    {"species": "wolf", "x": 15, "z": 15, "count": 5, "aggression": 1}]})";

CensusFilter filter_of(Scene& scene, const char* text) {
    return must(parse_census_filter(text, scene.stage().map().species));
}

Census census_of(Scene& scene, const char* filter = "", CensusSettings settings = {}) {
    settings.filter = filter_of(scene, filter);
    return must(Census::create(scene.stage().map(), scene.world(), settings));
}

double sum_of(const std::vector<double>& cells) {
    return std::accumulate(cells.begin(), cells.end(), 0.0);
}

TEST(Census, FiltersByEachClass) {
    Scene scene(menagerie);
    const auto alive = [&](const char* filter) {
        return census_of(scene, filter).count(scene.world()).total.alive;
    };
    for (const auto& [filter, count] : {std::pair{"", 29U},
                                        {"species=wolf,Fish", 10},
                                        {"body=bird", 2},
                                        {"habitat=water", 7},
                                        {"habitat=air", 2},
                                        {"category=mammal", 20},
                                        {"type=predator", 3},
                                        {"diet=carnivore", 3},
                                        {"social=herd", 17},
                                        {"type=prey habitat=land,water", 24},
                                        {"type=predator,body=fish", 0}})
        EXPECT_EQ(alive(filter), count) << filter;
    EXPECT_EQ(alive("sex=female"), std::ranges::count(scene.animals(), Sex::female, &Animal::sex));
    EXPECT_EQ(alive("sex=female") + alive("sex=male"), 29U);
    EXPECT_EQ(describe(filter_of(scene, " TYPE=prey,species=sheep,fish")), "species=sheep,fish type=prey");
}

TEST(Census, RefusesBadFiltersAndSettings) {
    Scene scene(menagerie);
    const Map& map = scene.stage().map();
    for (const auto& [text, hint] : {std::pair{"dite=none", "mean \"diet\""},
                                     {"species=wolv", "mean \"wolf\""},
                                     {"predator", "KEY=WORD"},
                                     {"sex=", "female"},
                                     {"species=starling", "starling"}})
        EXPECT_NE(parse_census_filter(text, map.species).error().message.find(hint), std::string::npos)
            << text;
    for (const CensusSettings& bad : {CensusSettings{.cells = 0},
                                      {.interval = NAN},
                                      {.budget = 0},
                                      {.most_samples = 1},
                                      {.area = Bounds()},
                                      {.filter = {.species = {"unicorn"}}}})
        EXPECT_FALSE(Census::create(map, scene.world(), bad));
}

TEST(Census, GivesGroupSizesAndMasses) {
    Scene scene(menagerie);
    const Headcount heads = census_of(scene, "species=sheep").count(scene.world());
    ASSERT_EQ(heads.groups.size(), 2U);
    EXPECT_EQ(heads.groups[0].size, 12U);
    EXPECT_EQ(heads.groups[1].size, 5U);
    EXPECT_LT(distance(heads.groups[1].centre, {1020, -20}), 3);
    double mass = 0;
    for (const Animal& sheep : scene.animals("sheep")) mass += sheep.mass;
    EXPECT_GT(mass, 0);
    EXPECT_DOUBLE_EQ(heads.total.mass, mass);
    EXPECT_EQ(heads.members.at(0).mass, scene.first("sheep").mass);
}

TEST(Census, MapsPresenceMassAndRoutesWithoutChangingTheWorld) {
    Scene scene(menagerie);
    Scene unwatched(menagerie);
    Census census = census_of(scene, "species=fish", {.cells = 4, .interval = 0});
    double metres = 0;
    scene.run(10, [&] {
        census.observe(scene.world());
        for (const Animal& fish : scene.animals("fish")) metres += fish.speed / 30;
    });
    unwatched.run(10);
    EXPECT_EQ(scene.world().hash(), unwatched.world().hash());
    const std::vector<double> presence = census.heat(HeatKind::presence);
    ASSERT_EQ(presence.size(), 8U);
    EXPECT_NEAR(presence[3] + presence[7], 7, 1e-6);
    EXPECT_NEAR(sum_of(presence), 7, 1e-6);
    EXPECT_NEAR(sum_of(census.heat(HeatKind::mass)), census.count(scene.world()).total.mass, 1e-3);
    EXPECT_GT(metres, 5);
    EXPECT_NEAR(sum_of(census.heat(HeatKind::routes)), metres, 0.03 * metres);
}

TEST(Census, AKillCountsForTheVictimAndForTheKiller) {
    Scene scene(takedown);
    std::vector<Census> all;
    for (const char* filter :
         {"", "species=wolf", "species=sheep sex=female", "species=sheep sex=male", "body=fish"})
        all.push_back(census_of(scene, filter));
    scene.run(60, [&] {
        for (Census& census : all) {
            census.observe(scene.world());
            census.observe(scene.world());
        }
    });
    const auto kills = [&](std::size_t index) { return sum_of(all[index].heat(HeatKind::kills)); };
    ASSERT_GT(scene.world().counters().kills, 0U);
    EXPECT_EQ(kills(0), scene.world().counters().kills);
    EXPECT_EQ(kills(1), kills(0));
    EXPECT_EQ(kills(2) + kills(3), kills(0));
    EXPECT_EQ(kills(4), 0);
    EXPECT_EQ(all[0].ratios().front().ratio(), 5.0 / 8);
    EXPECT_EQ(all[0].ratios().back().prey, scene.animals("sheep").size());
    EXPECT_FALSE(all[1].ratios().front().ratio());
}

TEST(Census, IncludesTheAnimalsThatLiveAsCounts) {
    Scene scene(
        R"({"size": [1000, 1000], "wildlife": {"zebra": {"counted": 800}, "lion": {"counted": 40}}})");
    const Census census = census_of(scene);
    const CensusTally total = census.count(scene.world()).total;
    EXPECT_GT(total.counted, 0);
    EXPECT_NEAR(total.counted + total.alive, 840, 0.01);
    EXPECT_NEAR(census.ratios()[0].ratio().value_or(0), 0.05, 1e-4);
    EXPECT_NEAR(sum_of(census.heat(HeatKind::presence)), 840, 0.01);
    EXPECT_NEAR(sum_of(census.heat(HeatKind::mass)), total.mass + total.counted_mass, 1);
    EXPECT_NEAR(census_of(scene, "sex=male").count(scene.world()).total.counted, total.counted / 2, 0.01);
}

TEST(Census, TenHoursOnFiftyKilometresTakeNoMoreMemoryThanTheStart) {
    const Map map =
        map_of(R"({"size": [50000, 50000], "animals": [{"species": "sheep", "x": 900, "z": 900}]})");
    World world = must(World::create(map, {.tick_rate = 5}));
    Census census = must(Census::create(map, world));
    const std::size_t bytes = census.memory_used();
    while (world.time() < 36000) {
        must(world.step());
        census.observe(world);
    }
    EXPECT_EQ(census.memory_used(), bytes);
    EXPECT_LT(bytes, 1'000'000U);
    ASSERT_EQ(census.ratios().size(), 36000U / 32 + 1);
    for (std::size_t i = 0; i < census.ratios().size(); ++i) ASSERT_EQ(census.ratios()[i].time, 32 * i);
}

TEST(Census, ForgetsTheRatioThatARestoreUndoesAndDrawsNoRouteForATeleport) {
    Scene scene(R"({"size": [400, 100], "animals": [{"species": "sheep", "x": 20, "z": 20}]})");
    Census census = census_of(scene);
    Snapshot start;
    must(scene.world().take_snapshot(start));
    must(scene.world().teleport(scene.first("sheep").handle, {380, 0, 20}, 0));
    scene.run(3, [&] { census.observe(scene.world()); });
    EXPECT_LT(sum_of(census.heat(HeatKind::routes)), 20);
    must(scene.world().restore(start));
    census.observe(scene.world());
    EXPECT_EQ(census.ratios().size(), 1U);
}

TEST(HeatCells, ShareALineByLengthAndABoxByArea) {
    const HeatGrid grid = heat_grid_over({{0, 0}, {30, 20}}, 3);
    const auto expect = [](const std::vector<double>& cells, const std::vector<double>& wanted) {
        for (std::size_t i = 0; i < wanted.size(); ++i) EXPECT_NEAR(cells.at(i), wanted[i], 1e-9) << i;
    };
    std::vector<double> cells(6);
    add_along_line(grid, cells, {24, 15}, {-100, 15});
    add_along_line(grid, cells, {4, 2}, {16, 18});
    expect(cells, {10, 0, 0, 10, 20, 4});
    cells.assign(6, 0);
    add_over_box(grid, cells, {{15, -10}, {35, 10}}, 8);
    expect(cells, {0, 1, 2, 0, 0, 0});
}

}  // namespace
}  // namespace veld::test
