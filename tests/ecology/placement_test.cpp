// Derived placement, writing it back, and checking a map.
#include <algorithm>

#include <gtest/gtest.h>

#include "support/reading.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

std::vector<SpawnArea> areas_of(Map map, std::uint64_t seed, std::size_t population = 0) {
    map.wildlife.seed = seed;
    return must(place_wildlife(map)).wildlife.populations.at(population).spawn_areas;
}

std::string placed(const std::string& json) {
    return must(write_spawn_areas(json, must(place_wildlife(map_of(json)))));
}

std::uint64_t hash_of(const std::string& json) {
    Scene scene(json);
    scene.run(2);
    return scene.world().hash();
}

std::string checked(const std::string& json) {
    return in_words(must(check_map(map_of(json))));
}

TEST(Placement, PassesOverYardsThatAreShutIn) {
    std::string fences;
    for (int at = 0; at <= 200; at += 10) {
        fences += R"({"kind": "wall", "width": 0.1, "line": [[0, )" + std::to_string(at) + "], [150, " +
                  std::to_string(at) + "]]},";
        if (at <= 150)
            fences += R"({"kind": "wall", "width": 0.1, "line": [[)" + std::to_string(at) + ", 0], [" +
                      std::to_string(at) + ", 200]]},";
    }
    const Map map =
        map_of(R"({"size": [200, 200], "wildlife": {"sheep": {"groups": 3}}, "features": [)" + fences + "]}");
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const std::vector<SpawnArea> areas = areas_of(map, seed);
        EXPECT_EQ(areas.size(), 3);
        for (const SpawnArea& area : areas) EXPECT_GT(area.centre.x, 150);
    }
}

TEST(Placement, KeepsEveryClearanceAndItsSpacing) {
    const Map map = map_of(R"({"size": [200, 200], "wildlife": {"sheep": {"groups": 64, "roam_radius": 10}},
        "actors": [{"x": 150, "z": 50}], "features": [{"kind": "water", "line": [[100, 0], [100, 200]], "width": 10},
        {"kind": "road", "line": [[0, 100], [200, 100]], "width": 4}, {"kind": "structure", "rect": [48, 48, 52, 52]},
        {"kind": "keep_out", "circle": [50, 150, 30]}]})");
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::vector<SpawnArea> areas = areas_of(map, seed);
        EXPECT_GT(areas.size(), 30U);
        for (const SpawnArea& area : areas) {
            const Vec2 at = area.centre;
            EXPECT_GE(std::abs(at.x - 100), 5 + 3.5);
            EXPECT_GE(std::abs(at.z - 100), 2 + 2.5);
            EXPECT_GE(distance(at, {50, 50}), 24);
            EXPECT_GE(distance(at, {150, 50}), 15);
            EXPECT_GE(distance(at, {50, 150}), 30);
            EXPECT_GE(std::min({at.x, at.z, 200 - at.x, 200 - at.z}), 6);
            EXPECT_EQ(std::ranges::count_if(
                          areas, [&](const SpawnArea& other) { return distance(at, other.centre) < 17; }),
                      1);
        }
    }
}

TEST(Placement, PutsWolvesInTheWoodAndSheepAtItsFringe) {
    const Map map = map_of(R"({"size": [200, 200], "features": [{"kind": "forest", "circle": [80, 120, 30]}],
        "wildlife": {"sheep": {"groups": 1}, "wolves": {"groups": 1}}})");
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        EXPECT_NEAR(distance(areas_of(map, seed, 0).at(0).centre, {80, 120}), 40, 6);
        EXPECT_LT(distance(areas_of(map, seed, 1).at(0).centre, {80, 120}), 20);
    }
}

TEST(Placement, FollowsTheSeed) {
    const Map map = map_of(R"({"size": [200, 200]})");
    EXPECT_EQ(distance(areas_of(map, 1).at(0).centre, areas_of(map, 1).at(0).centre), 0);
    EXPECT_GT(distance(areas_of(map, 1).at(0).centre, areas_of(map, 2).at(0).centre), 0);
}

TEST(Placement, NamesTheRuleThatLeftNowhere) {
    const auto covered_by = [](const std::string& kind) {
        return checked(
            R"({"size": [30, 30], "wildlife": {"sheep": {}}, "features": [{"rect": [0, 0, 30, 30], "kind": ")" +
            kind + R"("}]})");
    };
    EXPECT_EQ(covered_by("water"),
              "test.json:1: wildlife.sheep: found nowhere for \"sheep\" to live: 9 of 9 candidates lie "
              "within 3.5 m of water; give it `spawn_areas`\n");
    EXPECT_PRED2(has, covered_by("road"), "within 2.5 m of a road");
    EXPECT_PRED2(has, covered_by("keep_out"), "inside a keep-out zone");
    EXPECT_PRED2(has, covered_by("wall"), "where it cannot walk");
}

TEST(Place, ChangesNoByteOutsideTheBlockAndKeepsAuthoredAreas) {
    const std::string before = "\xEF\xBB\xBF{ // mine\r\n\t\"size\":[1.2e2,90.0],\r\n\t\"wildlife\": {";
    const std::string wolves = R"("wolves": {"spawn_areas": [ {"x":9.0,"z":9} ]}, )";
    const std::string after = "},\r\n\t\"name\": \"\\u00e9\", /* end */ }";
    const std::string edited = placed(before + wolves + R"("sheep": {"spawn_areas": []})" + after);
    EXPECT_TRUE(edited.starts_with(before + wolves));
    EXPECT_TRUE(edited.ends_with(after));
    EXPECT_EQ(map_of(edited).wildlife.populations.at(0).spawn_areas.size(), 2U);
    EXPECT_EQ(placed(edited), edited);
}

TEST(Place, GivesAMapThatRunsToTheSameHashAtAnyTileSize) {
    for (const std::string tile : {"1", "0.7", "3"}) {
        for (const char* rest :
             {"}", R"(, "coord_system": "world"})", R"(, "wildlife": {"sheep": {"roam_radius": 2}}})"}) {
            const std::string json =
                R"({"grid": {"width": 90, "height": 70, "tile_size": )" + tile + "}" + rest;
            EXPECT_PRED2(has, placed(json), "spawn_areas");
            EXPECT_EQ(hash_of(placed(json)), hash_of(json)) << json;
        }
    }
}

TEST(Place, GivesRealMapsThatRunToTheSameHash) {
    for (const char* name : real_maps) {
        if (real_input(name).empty()) GTEST_SKIP() << no_real_maps;
        const std::string json = must(read_file(real_input(name)));
        EXPECT_EQ(hash_of(placed(json)), hash_of(json)) << name;
    }
}

TEST(Check, SaysWhatAGroupStandsIn) {
    const std::string warnings =
        checked(R"({"size": [60, 60], "features": [{"kind": "water", "circle": [20, 20, 6]}], "animals": [
        {"species": "sheep", "x": 20, "z": 20},
        {"species": "sheep", "x": 70, "z": 20},
        {"species": "sheep", "x": 40, "z": 40}]})");
    EXPECT_PRED2(has, warnings, "test.json:2: animals[0]: this home is in water");
    EXPECT_PRED2(has, warnings, "test.json:3: animals[1]: this home is outside the map");
    EXPECT_FALSE(has(warnings, "animals[2]"));
}

TEST(Check, WarnsOfTrebiasDenInTheRiver) {
    const std::string path = real_input("maps/map_battle_trebia.json");
    if (path.empty()) GTEST_SKIP() << no_real_maps;
    const std::string warnings = in_words(must(check_map(must(load_map(path)))));
    EXPECT_PRED2(has, warnings, "wildlife.wolves.waves[0]: this den is in the blocked strip beside a river");
    EXPECT_PRED2(has, warnings,
                 "wildlife.wolves.spawn_areas[0]: this spawn area's centre is in the blocked strip");
}

}  // namespace
}  // namespace veld::test
