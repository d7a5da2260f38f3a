// Veld's own map format.
#include <gtest/gtest.h>

#include "support/folder.h"
#include "support/reading.h"
#include "veld/files.h"

namespace veld::test {
namespace {

std::string map_with(const std::string& keys) {
    return R"({"size": [100, 80], )" + keys + "}";
}

const Population& population(const Map& map, const std::string& species) {
    for (const Population& each : map.wildlife.populations) {
        if (each.species == species) return each;
    }
    throw std::runtime_error("no population of " + species);
}

TEST(NativeMap, ReadsTheLandAndTheSky) {
    const Map map =
        map_of(map_with(R"("veld": 1, "name": "Ford", "origin": [-5, 7], "cell": 0.5, "sea_level": -2,
        "clock": {"hour": 6, "day_seconds": 600}, "weather": {"rain": 0.5, "wind": [1, 2]}, "features": [
        {"kind": "forest", "circle": [30, 40, 18]},
        {"kind": "water", "line": [[0, 60], [90, 70]], "width": 8, "depth": 3, "edge": 1.5},
        {"kind": "gate", "name": "east", "open": true, "polygon": [[1, 9], [4, 9], [4, 12]]},
        {"kind": "raise", "rect": [70, 10, 80, 25], "height": -4}])"));
    const Terrain& land = map.terrain;
    EXPECT_EQ(map.name, "Ford");
    EXPECT_EQ(std::tuple(land.size.x, land.size.z, land.origin.x, land.origin.z, land.cell),
              std::tuple(100, 80, -5, 7, 0.5));
    EXPECT_EQ(land.sea_level, -2);
    EXPECT_EQ(std::tuple(map.clock.hour, map.clock.day_seconds, map.weather.rain, map.weather.wind.z),
              std::tuple(6, 600, 0.5, 2));
    ASSERT_EQ(land.features.size(), 4U);
    EXPECT_EQ(land.features[0].shape.radii.x, 18);
    const Feature& river = land.features[1];
    EXPECT_EQ(river.kind, FeatureKind::water);
    EXPECT_EQ(std::tuple(river.shape.width, river.depth, river.edge), std::tuple(8, 3, 1.5));
    EXPECT_TRUE(land.features[2].open);
    EXPECT_EQ(land.features[2].name, "east");
    EXPECT_EQ(land.features[3].height, -4);
}

TEST(NativeMap, ReadsAnimalsActorsAndTheScript) {
    const Map map = map_of(map_with(
        R"("animals": [{"species": "wolf", "x": 4, "z": 5, "count": 8, "radius": 2, "aggression": 1}],
        "actors": [{"name": "boy", "kind": "civilian", "x": 1, "z": 2, "path": [[9, 8]], "speed": 2, "start": 3, "loop": true, "chase": "wolf"}],
        "script": [{"at": 30, "noise": {"x": 8, "z": 2, "radius": 120}}, {"at": 5, "hurt": {"species": "wolf", "amount": 4, "by": "boy"}}],
        "expect": ["flee_observed", {"kind": "actor_hurt", "actor": "boy"}])"));
    EXPECT_TRUE(map.wildlife.populations.empty());
    const PlacedGroup& pack = map.animals.at(0);
    EXPECT_EQ(std::tuple(pack.home.z, pack.count, pack.radius, pack.traits.aggression, pack.respawn),
              std::tuple(5, 8U, 2, 1, false));
    const ScriptedActor& boy = map.staging.actors.at(0);
    EXPECT_EQ(std::tuple(boy.strength, boy.health, boy.speed, boy.start, boy.loop, boy.path.at(0).z),
              std::tuple(0.3F, 100, 2, 3, true, 8));
    EXPECT_EQ(boy.chase, "wolf");
    EXPECT_EQ(map.staging.script.at(0).name, "boy");
    EXPECT_EQ(map.staging.script.at(1).radius, 120);
    EXPECT_EQ(map.staging.expectations.at(1).kind, "actor_hurt");
}

TEST(NativeMap, NamesTheKeyAndWhatWasExpected) {
    EXPECT_EQ(refusal_of("{}"), "test.json:1: size: expected [x, z] in metres, but the key is missing");
    EXPECT_EQ(refusal_of("{\n\"size\": [10,\n-1]}"),
              "test.json:3: size[1]: expected a number from 1 to 200000, but found -1");
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("veld": 2)", "veld: expected format version 1"},
        {R"("origin": [1e9, 0])", "origin: expected each of x and z"},
        {R"("cell": 0)", "cell: expected a number from 0.05 to 80"},
        {R"("features": [{"kind": "forrest", "circle": [1, 1, 1]}])", R"(did you mean "forest"?)"},
        {R"("features": [{"kind": "road"}])", "features[0]: expected a shape"},
        {R"("features": [{"kind": "road", "circle": [1, 1, 0]}])",
         "features[0].circle[2]: expected a radius"},
        {R"("features": [{"kind": "road", "line": [[0, 0], [1, 1]]}])", "features[0].width: expected"},
        {R"("animals": [{"species": "sheep", "x": 1}])", "animals[0].z: expected a number"},
        {R"("animals": [{"species": "sheep", "x": 1, "z": 1, "count": 2.5}])",
         "count: expected a whole number"},
        {R"("actors": [{"name": "a", "x": 1, "z": 1}, {"name": "a", "x": 1, "z": 1}])",
         "actors[1]: expected a name that no other"},
        {R"("script": [{"at": 1, "gate": {"name": "west", "open": true}}])",
         "script[0].gate.name: expected the name of a gate"},
        {R"("wildlife": {"wolves": {"waves": [{}]}})", "waves[0].timing: expected seconds"},
        {R"("wildlife": {"wolves": {}, "wolf": {}})", "expected each species once"}};
    for (const auto& [keys, words] : cases) EXPECT_PRED2(has, refusal_of(map_with(keys)), words);
}

TEST(NativeMap, WarnsOfAMisspeltKey) {
    const Map map = must(parse_map(map_with(R"("wildlife": {"sheep": {"grops": 3}})"), "test.json"));
    EXPECT_EQ(in_words(map.warnings),
              "test.json:1: wildlife.sheep.grops: this key is not known and is ignored; did you mean "
              "\"groups\"?\n");
}

TEST(WildlifeBlock, IsReadKeyForKey) {
    const Map map = map_of(map_with(
        R"("wildlife": {"enabled": true, "seed": 4242, "near_simulation_radius": 30, "far_simulation_radius": 70,
        "wolves": {"enabled": false, "groups": 3, "group_size_min": 2, "group_size_max": 7, "roam_radius": 17,
            "move_speed": 2, "flee_speed": 6, "alert_radius": 9, "aggression": 0.75, "respawn": false, "respawn_delay": 11,
            "spawn_areas": [{"x": 12, "z": 18, "radius": 8}, {"x": 1, "z": 2}],
            "waves": [{"timing": 200, "pack_size": 5, "x": 47, "z": 25, "radius": 24, "label": "Down!"}, {"timing": 9}]},
        "birds": {"flight_height": 14, "flyover_interval_min": 22, "flyover_interval_max": 65}})"));
    const Wildlife& block = map.wildlife;
    EXPECT_EQ(std::tuple(block.seed, block.near_simulation_radius, block.far_simulation_radius),
              std::tuple(4242U, 30, 70));
    EXPECT_EQ(block.populations.size(), 2U);
    const Population& wolves = population(map, "wolf");
    EXPECT_FALSE(wolves.enabled);
    EXPECT_EQ(std::tuple(wolves.traits.roam_radius, wolves.traits.move_speed, wolves.traits.flee_speed,
                         wolves.traits.alert_radius, wolves.traits.aggression),
              std::tuple(17, 2, 6, 9, 0.75));
    EXPECT_EQ(
        std::tuple(wolves.stocking.groups, wolves.stocking.group_size_min, wolves.stocking.group_size_max,
                   wolves.stocking.respawn, wolves.stocking.respawn_delay),
        std::tuple(3U, 2U, 7U, false, 11));
    EXPECT_EQ(std::tuple(wolves.spawn_areas.at(0).centre.z, wolves.spawn_areas.at(0).radius,
                         wolves.spawn_areas.at(1).radius),
              std::tuple(18, 8, 17));
    EXPECT_EQ(std::tuple(wolves.waves.at(0).timing, wolves.waves.at(0).pack_size,
                         wolves.waves.at(0).den.centre.x, wolves.waves.at(0).den.radius),
              std::tuple(200, 5U, 47, 24));
    EXPECT_EQ(wolves.waves.at(0).label, "Down!");
    EXPECT_EQ(std::tuple(wolves.waves.at(1).pack_size, wolves.waves.at(1).den.radius), std::tuple(4U, 17));
    const Population& birds = population(map, "songbird");
    EXPECT_EQ(std::tuple(birds.traits.flight_height, birds.stocking.flyover_interval_min,
                         birds.stocking.flyover_interval_max),
              std::tuple(14, 22, 65));
}

TEST(WildlifeBlock, ClampsAndWarnsOfEachValue) {
    const Map map =
        must(parse_map(map_with(R"("wildlife": {"near_simulation_radius": 60, "far_simulation_radius": 61,
        "sheep": {"groups": 900, "group_size_min": 8, "group_size_max": 2, "roam_radius": -3, "aggression": 7}})"),
                       "test.json"));
    const Population& sheep = population(map, "sheep");
    EXPECT_EQ(map.wildlife.far_simulation_radius, 72);
    EXPECT_EQ(std::tuple(sheep.stocking.groups, sheep.stocking.group_size_max, sheep.traits.roam_radius,
                         sheep.traits.aggression),
              std::tuple(64U, 8U, 2, 1));
    EXPECT_EQ(map.warnings.size(), 5U);
    EXPECT_PRED2(
        has, in_words(map.warnings),
        "test.json:2: wildlife.sheep.groups: expected a number from 0 to 64, but found 900; clamped to 64");
}

TEST(WildlifeBlock, ALongestIntervalOfZeroAloneMakesBirdsResident) {
    const Map map =
        map_of(map_with(R"("wildlife": {"birds": {"flyover_interval_min": 30, "flyover_interval_max": 0}})"));
    EXPECT_EQ(population(map, "songbird").stocking.flyover_interval_max, 0);
}

TEST(WildlifeBlock, LeftOutGivesAPopulationByArea) {
    const auto groups = [](const std::string& size) {
        const Map map = map_of(R"({"size": )" + size + "}");
        return std::array{population(map, "sheep").stocking.groups, population(map, "wolf").stocking.groups,
                          population(map, "songbird").stocking.groups};
    };
    EXPECT_EQ(groups("[10, 10]"), (std::array{1U, 1U, 1U}));
    EXPECT_EQ(groups("[113, 113]"), (std::array{3U, 1U, 1U}));
    EXPECT_EQ(groups("[163, 113]"), (std::array{4U, 2U, 1U}));
    EXPECT_EQ(groups("[900, 900]"), (std::array{4U, 2U, 2U}));
}

constexpr const char* hilly_map =
    R"({"size": [40, 20], "origin": [100, 200], "animals": [], "heightmap": {"file": "h.png", "low": -10, "high": 10}})";

TEST(Heightmap, StartsAtTheOriginWithColumnsAlongX) {
    const Folder folder;
    folder.write("map.json", hilly_map);
    const std::vector<std::uint8_t> pixels{0, 0, 0, 255, 255, 255, 51, 51, 51, 102, 102, 102};
    folder.write("h.png", encode_png(pixels, 2));
    Scene scene(must(load_map(folder.path("map.json"), file_loaders())));
    const auto height = [&](double x, double z) { return scene.world().ground().surface({x, 0, z}).height; };
    EXPECT_NEAR(height(100.5, 200.5), -10, 0.6);
    EXPECT_NEAR(height(139.5, 200.5), 10, 0.6);
    EXPECT_NEAR(height(100.5, 219.5), -6, 0.6);
    EXPECT_NEAR(height(139.5, 219.5), -2, 0.6);
}

TEST(Heightmap, KeepsAllSixteenBits) {
    // Two grey pixels: 1 and 65534.
    const std::string hex =
        "89504e470d0a1a0a0000000d494844520000000200000001100000000081d9fc15000000"
        "0d49444154789c636060fcff0f00030401ff65667b7d0000000049454e44ae426082";
    std::string png;
    for (std::size_t at = 0; at < hex.size(); at += 2)
        png += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
    const GreyImage image = must(decode_png(png));
    EXPECT_EQ(image.columns, 2U);
    EXPECT_EQ(image.samples, (std::vector{1 / 65535.0F, 65534 / 65535.0F}));
    EXPECT_PRED2(has, decode_png(png.substr(0, 45)).error().message, "cut short");
}

TEST(Heightmap, SaysWhyItCannotBeRead) {
    const Folder folder;
    folder.write("map.json", hilly_map);
    const auto refusal = [&] { return describe(load_map(folder.path("map.json"), file_loaders()).error()); };
    EXPECT_PRED2(has, refusal(), "map.json:1: heightmap.file: expected an image");
    folder.write("h.png", "GIF89a");
    EXPECT_PRED2(has, refusal(), "h.png: expected a PNG image, but it is not one");
    EXPECT_PRED2(has, refusal_of(hilly_map), "needs an image loader");
}

}  // namespace
}  // namespace veld::test
