// The manual's examples work.
#include <algorithm>
#include <array>

#include <gtest/gtest.h>

#include "scenario/scenario_runner.h"
#include "support/scene.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

std::string page(const std::string& name) {
    return must(read_file(VELD_SOURCE_DIR "/docs/" + name + ".md"));
}

/// The first map on a page.
std::string example_in(const std::string& name) {
    const std::string text = page(name);
    const std::size_t start = text.find('{', text.find("```jsonc"));
    return text.substr(start, text.find("```", start) - start);
}

TEST(Manual, HasMapsThatRunWithNoWarning) {
    for (const char* name : {"guides/maps", "guides/species", "guides/scenarios", "guides/ecosystem",
                             "games/hunting", "games/farming", "games/strategy"}) {
        const Map map = map_of(example_in(name));
        EXPECT_TRUE(must(check_map(map)).empty()) << name;
        EXPECT_TRUE(scenario::all_passed(must(scenario::run_scenario(map)))) << name;
    }
}

TEST(Manual, MakesABoarThatForagesByNight) {
    const std::string text = example_in("guides/species");
    EXPECT_LT(std::ranges::count(text, '\n'), 40);
    Scene scene(text);
    std::array<int, 2> grazing{};  // By day, and by night.
    scene.run(10, [&] { grazing[0] += scene.first("boar").action == Action::sleep ? 0 : 1; });
    scene.run(90);
    scene.run(100, [&] { grazing[1] += scene.first("boar").action == Action::graze ? 1 : 0; });
    EXPECT_LE(grazing[0], 30);
    EXPECT_GT(grazing[1], 600);
}

TEST(Manual, MakesABoarThatChargesOnlyWhenCornered) {
    for (const bool walled : {false, true}) {
        Map map = map_of(example_in("guides/species"));
        map.clock = {.hour = 0};
        map.animals[0].count = 1;
        map.staging.actors.push_back(
            {.name = "p", .kind = ActorKind::player, .position = {50, 60}, .speed = 2, .chase = "boar"});
        for (const auto& [low, high] :
             {std::pair<Vec2, Vec2>{{45, 57}, {64, 58}}, {{45, 62}, {64, 63}}, {{63, 57}, {64, 63}}}) {
            if (walled)
                map.terrain.features.push_back({.kind = FeatureKind::wall, .shape = Shape::rect(low, high)});
        }
        Scene scene(map);
        scene.run(12);
        EXPECT_EQ(scene.person("p").health < 100, walled);
        EXPECT_TRUE(walled || !scene.events(EventKind::flee).empty());
    }
}

}  // namespace
}  // namespace veld::test
