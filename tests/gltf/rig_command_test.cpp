// `veld rig`, and the commands that take a model in place of a species or a map.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/program.h"
#include "support/scene.h"

namespace veld::test {
namespace {

using testing::HasSubstr;

class RigCommand : public Program {};

TEST_F(RigCommand, WritesASpeciesThatLivesInAScenarioFromEachRealModel) {
    for (const std::string model : {"Fox", "kenney/animal-dog", "quaternius/Cow", "quaternius/Fish1",
                                    "quaternius/Horse", "quaternius/Wolf"}) {
        const std::string path = real_input("models/" + model + ".glb");
        if (path.empty()) GTEST_SKIP() << "the models are not beside the checkout";
        const std::string name = model.substr(model.find('/') + 1);
        ASSERT_EQ(veld("rig '" + path + "' --out made"), 0) << errors();
        EXPECT_THAT(folder.read("stdout"), HasSubstr("sure"));
        const bool swims = name == "Fish1";
        folder.write("map.json",
                     fmt::format(R"({{"size": [90, 90], "seconds": 20, "features": [{}],
            "species": {{"own": "made/{}.json"}}, "animals": [{{"species": "own", "x": 45, "z": 45, "count": 4}}],
            "actors": [{{"name": "hunter", "kind": "player", "x": 30, "z": 45, "health": 1e6}}],
            "script": [{{"at": 5, "hurt": {{"species": "own", "amount": 0.5, "by": "hunter"}}}}],
            "expect": [{{"kind": "clip_observed", "species": "own", "clip": "{}"}}, {{"kind": "population_held", "species": "own"}}]}})",
                                 swims ? R"({"kind": "water", "circle": [45, 45, 12], "depth": 3})" : "",
                                 name, swims ? "swim" : "run"));
        EXPECT_EQ(veld("scenario map.json"), 0) << model << folder.read("stdout") << errors();
        EXPECT_EQ(errors(), "") << model;
    }
}

TEST_F(RigCommand, CheckTakesAModelWithNoRigMap) {
    ASSERT_EQ(veld("bake goat --out ."), 0) << errors();
    folder.write("ibex.glb", folder.read("goat.glb"));
    EXPECT_EQ(veld("check ibex.glb"), 0) << errors();
    EXPECT_THAT(errors(), HasSubstr("like: deer is a guess"));
}

TEST_F(RigCommand, KeepsACorrectedRigMapAndAnEditedSpecies) {
    ASSERT_EQ(veld("bake goat --out baked"), 0) << errors();
    folder.write("ibex.glb", folder.read("baked/goat.glb"));
    ASSERT_EQ(veld("rig ibex.glb --out ."), 0) << errors();
    const std::string corrected = "// Corrected.\n" + folder.read("ibex.rig.json");
    folder.write("ibex.rig.json", corrected);
    folder.write("ibex.json", "{}");
    EXPECT_EQ(veld("rig ibex.glb --out ."), 2);
    EXPECT_THAT(errors(), HasSubstr("ibex.json: it is there already"));
    EXPECT_EQ(folder.read("ibex.json"), "{}");
    EXPECT_EQ(veld("rig ibex.glb --out . --force"), 0) << errors();
    EXPECT_THAT(folder.read("ibex.json"), HasSubstr("hit_shape"));
    EXPECT_EQ(folder.read("ibex.rig.json"), corrected);
}

TEST_F(RigCommand, SaysWhyAFileCannotBeRiggedAndWritesNothing) {
    folder.write("notes.glb", "not a model");
    EXPECT_EQ(veld("rig notes.glb --out made"), 2);
    EXPECT_THAT(errors(), HasSubstr("notes.glb: expected a .glb or a .gltf"));
    EXPECT_THAT(folder.names(), testing::Not(testing::Contains("made")));
}

}  // namespace
}  // namespace veld::test
