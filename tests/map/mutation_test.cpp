// Damaged and extreme maps are refused with a place, or else they run.
#include <random>

#include <gtest/gtest.h>

#include "document/document.h"
#include "support/reading.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

constexpr std::array samples{
    R"({"size": [60, 50], "origin": [0, 0], "cell": 1, "sea_level": -1, "clock": {"hour": 3, "day_seconds": 9},
    "weather": {"rain": 0.2, "wind": [1, 1]}, "features": [{"kind": "forest", "circle": [9, 9, 5]},
    {"kind": "water", "line": [[0, 40], [60, 42]], "width": 3, "depth": 2, "edge": 1},
    {"kind": "bridge", "line": [[30, 35], [30, 47]], "width": 3, "height": 1},
    {"kind": "hill", "ellipse": [50, 9, 6, 4], "height": 2, "crown": [3, 2]},
    {"kind": "gate", "name": "g", "polygon": [[2, 2], [4, 2], [4, 5]]}],
    "species": {"dog": {"extends": "wolf", "body": {"radius": 0.4, "health": 5}, "habitat": {"slope": 30, "drop": 1},
    "bite": {"reach": 1, "damage": 3}, "brain": [{"do": "stalk", "target": "prey", "range": 20},
    {"do": "follow_path", "points": [[20, 20], [25, 9]]}]}},
    "wildlife": {"seed": 3, "near_simulation_radius": 40, "sheep": {"groups": 1, "roam_radius": 9, "move_speed": 1},
    "wolves": {"groups": 0, "waves": [{"timing": 0.2, "x": 20, "z": 20, "radius": 4}]},
    "birds": {"flyover_interval_max": 0, "flight_height": 5, "spawn_areas": [{"x": 20, "z": 20}]}},
    "animals": [{"species": "dog", "x": 22, "z": 22, "radius": 2}],
    "actors": [{"name": "a", "x": 24, "z": 22, "path": [[40, 25]], "speed": 2, "loop": true, "health": 9}],
    "script": [{"at": 0.1, "noise": {"x": 8, "z": 2, "radius": 30}, "gate": {"name": "g", "open": true},
    "hurt": {"species": "dog", "amount": 1, "by": "a"}, "feature": {"kind": "raise", "rect": [18, 18, 24, 24], "height": 3}}]})",
    R"({"grid": {"width": 70, "height": 60, "tile_size": 1}, "coord_system": "grid", "biome": {"seed": 4},
    "terrain": [{"type": "hill", "x": 20, "z": 20, "width": 20, "depth": 14, "height": 2, "rotation": 10,
    "entrances": [{"x": 9, "z": 20, "radius": 1}]}, {"type": "mountain", "x": 60, "z": 9, "radius": 4},
    {"type": "flat", "x": 9, "z": 50, "radius": 4, "height": 1}], "forests": [{"x": 30, "z": 50, "radius": 5}],
    "lakes": [{"x": 55, "z": 50, "width": 6, "depth": 4}], "rivers": [{"start": [40, 0], "end": [42, 59], "width": 3}],
    "bridges": [{"start": [37, 30], "end": [45, 30], "width": 8, "height": 1}], "roads": [{"start": [0, 33], "end": [69, 33]}],
    "structures": [{"type": "wall_segment", "start": [50, 20], "end": [60, 20], "width": 2}],
    "world_props": [{"type": "tent", "x": 60, "z": 30, "scale": 1}], "undead_zones": [{"x": 66, "z": 2, "radius": 2}],
    "spawns": [{"type": "archer", "x": 60, "z": 25, "patrol_waypoints": [{"x": 50, "z": 25}]}],
    "rain": {"enabled": true, "intensity": 0.4, "wind_strength": 1}, "wildlife": {"sheep": {"groups": 1},
    "wolves": {"spawn_areas": [{"x": 9, "z": 40, "radius": 3}]}}})"};

constexpr std::array extremes{"0",      "-1",     "1",   "0.001", "0.05", "1e-30", "24",
                              "64",     "100",    "220", "1000",  "5000", "50000", "-100000",
                              "100000", "200000", "1e7", "1e9",   "-1e9"};
constexpr std::array strangers{"null", "true", "[]",      "{}",    "[null]", "[[]]",
                               "[{}]", "\"\"", "\"nan\"", "1e308", "[0, 0]"};

std::string with_a_value_changed(std::string text, bool only_numbers, std::mt19937& random) {
    const Document document = must(Document::parse(text, "test.json"));
    std::vector<Value> values = document.root().children();
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const Value child : values[i].children()) values.push_back(child);
    }
    if (only_numbers) std::erase_if(values, [](Value value) { return value.kind() != ValueKind::number; });
    const Value value = values[random() % values.size()];
    return text.replace(
        value.begin(), value.end() - value.begin(),
        only_numbers ? extremes[random() % extremes.size()] : strangers[random() % strangers.size()]);
}

/// Returns whether the map was accepted.
bool try_out(const std::string& text) {
    SCOPED_TRACE(text);
    const Result<Map> map = parse_map(text, "test.json");
    if (!map) {
        EXPECT_EQ(map.error().place.file, "test.json");
        EXPECT_GT(map.error().place.line, 0U);
        EXPECT_PRED2(has, map.error().message, "expected");
        return false;
    }
    EXPECT_TRUE(check_map(*map));
    Scene scene(*map);
    scene.run(1.5);
    for (const Animal& animal : scene.animals())
        EXPECT_TRUE(std::isfinite(animal.position.x + animal.position.y + animal.position.z + animal.yaw));
    for (const Creature& bird : scene.stage().ambience().creatures())
        EXPECT_TRUE(std::isfinite(bird.position.x + bird.position.y + bird.position.z));
    return true;
}

TEST(Mutation, ExtremeNumbersAreRefusedOrRun) {
    int accepted = 0;
    for (std::uint32_t seed = 0; seed < 600; ++seed) {
        std::mt19937 random(seed);
        std::string text = samples[seed % samples.size()];
        for (int change = 0; change < 3; ++change) text = with_a_value_changed(text, true, random);
        accepted += try_out(text) ? 1 : 0;
    }
    EXPECT_GT(accepted, 200);
}

TEST(Mutation, ValuesOfTheWrongKindAreRefusedOrRun) {
    int refused = 0;
    for (std::uint32_t seed = 0; seed < 1500; ++seed) {
        std::mt19937 random(seed);
        refused += try_out(with_a_value_changed(samples[seed % samples.size()], false, random)) ? 0 : 1;
    }
    EXPECT_GT(refused, 1000);
}

TEST(Mutation, DamagedBytesAreRefusedOrRun) {
    for (std::uint32_t seed = 0; seed < 1500; ++seed) {
        std::mt19937 random(seed);
        std::string text = samples[seed % samples.size()];
        const std::size_t at = random() % text.size();
        text[at] = static_cast<char>(random());
        EXPECT_FALSE(try_out(text.substr(0, at)));
        try_out(text);
    }
}

}  // namespace
}  // namespace veld::test
