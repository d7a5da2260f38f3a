// The figures of a stage, and the expectation that a clip was selected.
#include "scenario/animated_scene.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "scenario/scenario_runner.h"
#include "support/scene.h"

namespace veld::test {
namespace {

using scenario::Figure;
using scenario::FigureKind;

void follow(Scene& scene, scenario::AnimatedScene& animated, scenario::ModelLibrary& model_library) {
    must(animated.observe(scene.stage()));
    must(model_library.show_all(animated.figures(), scene.world().ground(), scene.time()));
}

TEST(AnimatedScene, KeepsTheDeadWhileTheirCarcassLastsAndAtLeastUntilTheyHaveFallen) {
    for (const auto& [carcass, lasts] : {std::pair{"20", 20.0}, {"0", 4.0}}) {
        Scene scene(R"({"size": [60, 60], "species": {"sheep": {"carcass": {"seconds": )" +
                    std::string(carcass) + R"(}}},
            "animals": [{"species": "sheep", "x": 30, "z": 30}], "script": [{"at": 1, "hurt": {"species": "sheep", "amount": 99}}]})");
        scenario::ModelLibrary model_library(scene.stage().map().species, scenario::Meshes::unwanted);
        scenario::AnimatedScene animated(model_library);
        float phase = 0;
        ASSERT_TRUE(scene.run_until(30, [&] {
            follow(scene, animated, model_library);
            for (const Figure& figure : animated.figures()) {
                const Animation* animation = model_library.crowd().animation(figure.cue.id);
                const float now = std::max(animation->phases[static_cast<std::size_t>(Clip::death)],
                                           animation->phases[static_cast<std::size_t>(Clip::collapse)]);
                EXPECT_LE(now - phase, 0.05) << "it falls, and does not appear fallen";
                EXPECT_GE(now, std::exchange(phase, now));
            }
            return animated.figures().empty();
        }));
        EXPECT_EQ(phase, 1);
        EXPECT_NEAR(scene.time(), 1 + lasts, 0.5);
    }
}

TEST(AnimatedScene, HasAFigureForEachAnimalCreatureAndPersonWithinReach) {
    Scene scene(
        R"({"size": [200, 200], "animals": [{"species": "sheep", "x": 100, "z": 100, "count": 3}, {"species": "deer", "x": 10, "z": 10}],
        "critters": [{"species": "butterfly", "x": 101, "z": 101, "variant": "blue"}],
        "actors": [{"name": "a", "kind": "civilian", "x": 90, "z": 90, "path": [[120, 90]]}, {"name": "b", "kind": "campfire", "x": 95, "z": 90}]})");
    scenario::ModelLibrary model_library(scene.stage().map().species, scenario::Meshes::unwanted);
    scenario::AnimatedScene animated(model_library);
    animated.confine({100, 100}, 50);
    scene.run(2, [&] { follow(scene, animated, model_library); });
    std::vector<std::pair<FigureKind, bool>> found;
    for (const Figure& figure : animated.figures())
        found.emplace_back(figure.kind, model_library.crowd().animation(figure.cue.id)->clip == Clip::flap);
    EXPECT_EQ(std::ranges::count(found, std::pair(FigureKind::animal, false)), 3);
    EXPECT_EQ(std::ranges::count(found, std::pair(FigureKind::creature, true)), 1);
    ASSERT_EQ(found.size(), 5);
    const Animation& walker = *model_library.crowd().animation(
        std::ranges::find(animated.figures(), FigureKind::person, &Figure::kind)->cue.id);
    EXPECT_EQ(walker.clip, Clip::walk);
    EXPECT_NEAR(walker.rotation.y, 0.7071, 0.001) << "facing +x";
}

TEST(ClipExpectation, FailsForAClipThatIsNeverSelectedAndRefusesAnUnknownOne) {
    const auto map_expecting = [](const std::string& clip) {
        return R"({"size": [60, 60], "seconds": 15, "animals": [{"species": "sheep", "x": 30, "z": 30, "count": 4}],
                   "expect": [{"kind": "clip_observed", "species": "sheep", "clip": ")" +
               clip + "\"}]}";
    };
    EXPECT_TRUE(all_passed(must(scenario::run_scenario(map_of(map_expecting("graze"))))));
    EXPECT_FALSE(all_passed(must(scenario::run_scenario(map_of(map_expecting("run"))))));
    EXPECT_THAT(parse_map(map_expecting("grase"), "a.json").error().message, ::testing::HasSubstr("graze"));
}

}  // namespace
}  // namespace veld::test
