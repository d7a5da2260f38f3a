// Rig maps: reading, writing, and tying their roles to a skeleton with no file of its own.
#include "veld/rig_map.h"

#include <bit>

#include <gmock/gmock.h>

#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/axes.h"
#include "veld/schema.h"

namespace veld::test {
namespace {

std::vector<Joint> strider() {
    const auto at = [](float x, float y, float z) { return Transform{{}, {x, y, z}}; };
    return {{"Root", no_joint},
            {"Hips", 0, at(0, 1, 0)},
            {"Neck", 1, at(0, 0.2F, 0.3F)},
            {"Head", 2, at(0, 0.2F, 0)},
            {"ThighL", 1, at(0.1F, 0, 0)},
            {"ShinL", 4, at(0, -0.4F, 0.1F)},
            {"FootL", 5, at(0, -0.4F, -0.1F)},
            {"ToeL", 6, at(0, -0.18F, 0.1F)},
            {"ThighR", 1, at(-0.1F, 0, 0)},
            {"ShinR", 8, at(0, -0.4F, 0.1F)},
            {"FootR", 9, at(0, -0.4F, -0.1F)}};
}

const std::string strider_map = R"({"plan": "bird", "body": "Hips", "neck": "neck", "head": "Head",
  "legs": [{"upper": "ThighL", "lower": "ShinL", "foot": "FootL"},
           {"upper": "ThighR", "lower": "ShinR", "foot": "FootR"}]})";

/// The error or the warnings, once `from` has been replaced.
std::string said_of_rig_map(const std::string& from, const std::string& to,
                            const std::vector<Joint>& joints = strider()) {
    std::string text = strider_map;
    std::vector<Warning> warnings;
    const Result<RigMap> map =
        parse_rig_map(text.replace(text.find(from), from.size(), to), "emu.json", &warnings);
    if (!map) return describe(map.error());
    const Result<Rig> rig = tie_rig(*map, joints, {}, &warnings);
    return rig ? in_words(warnings) : describe(rig.error());
}

TEST(RigMaps, TieRolesToAnySkeletonAndFindItsToes) {
    const Rig rig = must(tie_rig(must(parse_rig_map(strider_map, {})), strider()));
    EXPECT_EQ(rig.plan, Anatomy::bird);
    EXPECT_EQ((std::array{rig.body, rig.neck, rig.head, rig.jaw, rig.legs.at(1).foot}),
              (std::array<JointIndex, 5>{1, 2, 3, no_joint, 10}));
    EXPECT_NEAR(rig.legs[0].toe.z, 0.1, 1e-6);  // Under the lowest joint of the foot.
    EXPECT_NEAR(rig.legs[1].toe.z, 0, 1e-6);
    EXPECT_EQ(rig.legs[0].toe.y, 0);
    EXPECT_EQ(said_of_rig_map("", ""), "");
}

TEST(RigMaps, EachMistakeIsNamedWithItsLineAndKey) {
    const std::vector<std::array<std::string, 3>> mistakes{
        {"ShinR", "ShineR",
         R"(emu.json:3: legs[1].lower: the model has no joint "ShineR"; did you mean "ShinR"?)"},
        {"Hips", "Pelvis", R"(no joint "Pelvis"; it has "Root", "Hips")"},
        {"FootL", "FootR",
         R"(emu.json:2: legs[0].foot: expected a joint below "ShinL", but "FootR" is on another branch)"},
        {R"("Head")", R"("Root")", R"(head: expected a joint below "Neck", but "Root" is above it)"},
        {R"("Head")", R"("Neck")", R"(head: the joint "Neck" already has a role, as neck)"},
        {R"("plan")", R"("tail": "ToeL", "plan")", R"(tail: "ToeL" lies within another leg, below "ThighL")"},
        {R"("FootR")", R"("FootR", "toe": "ToeL")", R"(legs[1].toe: expected a joint below "FootR")"},
        {R"("body")", R"("bodie")", R"(body: expected the name of a joint, but the key is missing)"},
        {R"("Hips")", R"("")", "body: expected a name"},
        {R"("legs": [)", R"("legs": [{"upper": "a", "lower": "b", "foot": "c"}, )",
         "legs: expected pairs of legs"},
        {R"("plan")", R"("ears": ["a", "b", "c"], "plan")", "ears: expected a list of at most 2"},
        {R"("plan")", R"("scale": 1, "height": 1, "plan")",
         "height: expected `scale` or `height`, but found both"},
        {R"("plan")", R"("scale": 0, "plan")", "scale: expected a number from"},
        {R"("plan")", R"("facing": "up", "plan")", "facing: expected +z, +x, -z or -x"},
        {R"("plan")", R"("clips": {"wlak": "Walk"}, "plan")",
         R"(clips.wlak: this key is not known and is ignored; did you mean "walk"?)"},
        {R"("plan")", R"("clips": {"run": {"animation": "Run", "from": 2, "to": 1}}, "plan")",
         "clips.run.to: expected a time after `from`"},
        {"bird", "birb", R"(did you mean "bird"?)"}};
    for (const auto& [from, to, words] : mistakes)
        EXPECT_THAT(said_of_rig_map(from, to), testing::HasSubstr(words));
}

TEST(RigMaps, ASkeletonThatIsNotSoundIsRefused) {
    const auto altered = [](const auto& alter) {
        std::vector<Joint> joints = strider();
        alter(joints[5]);
        return said_of_rig_map("", "", joints);
    };
    EXPECT_THAT(altered([](Joint& shin) { shin.parent = 6; }),
                testing::HasSubstr("\"ShinL\" must come after its parent"));
    EXPECT_THAT(altered([](Joint& shin) { shin.rest.rotation = {0, 0, 0, 0}; }),
                testing::HasSubstr("a rotation of length 1"));
    EXPECT_THAT(altered([](Joint& shin) { shin.rest.translation = {}; }),
                testing::HasSubstr("two are in one place"));
    EXPECT_THAT(altered([](Joint& shin) { shin.name = "Hips"; }),
                testing::HasSubstr("more than one joint \"Hips\""));
}

TEST(RigMaps, WhatIsWrittenReadsBackTheSame) {
    const std::string text =
        R"({"plan": "insect", "height": 0.25, "facing": "-x", "centre": false, "body": "a \"b\"",
      "tail": ["c", "d"], "wings": [{"root": "e", "tip": "f"}, {"root": "g"}], "minimal": ["h"], "omit": ["i"],
      "clips": {"idle": "j", "walk": {"animation": "k", "stride": 0.5, "from": 1, "to": 2}}})";
    const auto bare = [](std::string json) {
        std::erase_if(json, [](char letter) { return letter == ' ' || letter == '\n'; });
        std::ranges::sort(json);
        return json;
    };
    EXPECT_EQ(bare(must(write_rig_map(must(parse_rig_map(text, {}))))), bare(text));
    EXPECT_FALSE(write_rig_map({}));
}

TEST(RigMaps, TheCommittedSchemaIsCurrent) {
    EXPECT_EQ(must(rig_map_schema()), must(read_file(VELD_SOURCE_DIR "/data/schema/rig_map.schema.json")))
        << "run scripts/schemas.sh";
}

TEST(EngineAxes, APoseMovesAPointAlikeInEveryEngine) {
    const Transform joint{{0.1F, -0.5F, 0.7F, 0.5F}, {1, 2, 3}, 2};
    for (const Engine engine : {Engine::godot, Engine::unity, Engine::unreal}) {
        const Axes axes{engine, {100, 0, 100}};
        const auto over = [&](Float3 point) { return transform_to_engine(axes, {{}, point}).translation; };
        const Float3 wanted = over(transform_point(joint, {4, -5, 6}));
        const Float3 found = transform_point(transform_to_engine(axes, joint), over({4, -5, 6}));
        EXPECT_LT(std::hypot(found.x - wanted.x, found.y - wanted.y, found.z - wanted.z), 1e-3);
        // Where each engine's importer puts a vertex of a glTF file.
        const std::array<Float3, 3> imported{{{1, 2, 3}, {-1, 2, 3}, {100, 300, 200}}};
        const Float3 vertex = over({1, 2, 3});
        using Three = std::array<float, 3>;
        EXPECT_EQ(std::bit_cast<Three>(vertex),
                  std::bit_cast<Three>(imported[static_cast<std::size_t>(engine)]));
        // On its component, which in Unreal has a yaw of -90 degrees, it lies where the world has it.
        const Float3 placed =
            transform_point({rotation_to_engine(axes, joint.rotation)},
                            engine == Engine::unreal ? Float3{vertex.y, -vertex.x, vertex.z} : vertex);
        const Float3 in_world = transform_point({joint.rotation}, {1, 2, 3});
        const Vec3 expected = vector_to_engine(axes, {in_world.x, in_world.y, in_world.z});
        EXPECT_LT(std::hypot(placed.x - expected.x, placed.y - expected.y, placed.z - expected.z), 1e-3);
        using Numbers = std::array<float, 8>;
        EXPECT_EQ(std::bit_cast<Numbers>(transform_from_engine(axes, transform_to_engine(axes, joint))),
                  std::bit_cast<Numbers>(joint));
    }
}

}  // namespace
}  // namespace veld::test
