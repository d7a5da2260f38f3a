// Reading a studio's own model: its size and stance, its colours and its clips.
#include <gmock/gmock.h>

#include "gltf/sample.h"
#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/files.h"

namespace veld::test {
namespace {

using testing::HasSubstr;

void expect_standing_biped(const Model& model, float size = 1) {
    const std::vector<Transform> rest = rest_pose(model.rig);
    EXPECT_LT(gap(rest[model.rig.body].translation, {0, size, -0.02F * size}), 1e-5);
    EXPECT_LT(gap(rest[model.rig.head].translation, {0, 1.1F * size, 0.28F * size}), 1e-5);
    EXPECT_LT(gap(model.rig.legs.at(0).toe, {0.1F * size, 0, 0}), 1e-5);
    EXPECT_LT(gap(model.rig.legs.at(1).toe, {-0.1F * size, 0, 0}), 1e-5);
    for (const Joint& joint : model.rig.joints) EXPECT_EQ(joint.rest.scale, 1);
    const Vertex& crest = model.full.vertices[model.full.indices.at(8)];
    EXPECT_EQ(crest.joints[0], model.rig.head);
    EXPECT_LT(gap(crest.normal, {0, 0, 1}), 1e-5);
}

/// How high the hips are, in centimetres, a share of the way through the only clip.
float hips_at(const Model& model, double share) {
    const KeyedClip& clip = model.clips.at(0);
    const double frame = share * static_cast<double>(frame_count(model, clip) - 1);
    return 100 * frame_of(model, clip, std::lround(frame))[model.rig.body].translation.y;
}

TEST(GltfLoading, BakesUnitsInAndStandsTheModelBetweenItsFeet) {
    Sample sample;
    const Model model = must(sample.load());
    expect_standing_biped(model);
    EXPECT_EQ(in_words(sample.warnings), "");
    EXPECT_EQ(model.roles.at(0).name, "down");
    EXPECT_EQ(model.palettes.at(0).colours, std::vector<std::uint32_t>{0xFF8000});
    EXPECT_EQ(model.minimal.indices.size(), 9U);
    expect_standing_biped(must(Sample().with(R"("plan")", R"("height": 0.6, "plan")").load()), 0.5F);
    expect_standing_biped(must(Sample().with(R"("plan")", R"("scale": 2, "plan")").load()), 2);
}

TEST(GltfLoading, TurnsAModelThatFacesAnyWayAndAdvisesWhenNotToldTo) {
    for (const auto& [facing, turn] : {std::pair{"+x", "0.70710678, 0, 0.70710678"},
                                       {"-z", "1, 0, 0"},
                                       {"-x", "-0.70710678, 0, 0.70710678"}}) {
        Sample sample;
        sample.with(R"("scale")",
                    fmt::format(R"("translation": [3, 4, 5], "rotation": [0, {}], "scale")", turn));
        must(sample.load());
        EXPECT_THAT(in_words(sample.warnings),
                    HasSubstr(fmt::format("is `facing` meant to be \"{}\"?", facing)));
        const Model model =
            must(sample.with(R"("plan")", fmt::format(R"("facing": "{}", "plan")", facing)).load());
        expect_standing_biped(model);
        EXPECT_NEAR(model.clips.at(0).stride, 0.8, 1e-5);
    }
}

TEST(GltfLoading, TakesMirroredAndStretchedNodesIntoTheMesh) {
    Sample mirrored;
    const Model model = must(mirrored.with("[0.01, 0.01, 0.01]", "[-0.02, 0.01, 0.01]").load());
    EXPECT_THAT(in_words(mirrored.warnings), HasSubstr("legs[0].upper: this leg is on the animal's right"));
    EXPECT_LT(gap(model.rig.legs[0].toe, {-0.2F, 0, 0}), 1e-5);
    EXPECT_LT(gap(model.full.vertices[model.full.indices[8]].normal, {0, 0, 1}), 1e-5);
    for (const Transform& joint : model.clips.at(0).frames) EXPECT_EQ(joint.scale, 1);
}

TEST(GltfLoading, TakesRootMotionOutAndKeepsItAsTheStride) {
    const Model model = must(Sample().load());
    const KeyedClip& walk = model.clips.at(0);
    EXPECT_EQ(walk.clip, Clip::walk);
    EXPECT_NEAR(walk.stride, 0.8, 1e-5);
    for (std::size_t frame = 0; frame < frame_count(model, walk); ++frame)
        EXPECT_LT(gap(frame_of(model, walk, frame)[model.rig.body].translation, {0, 1, -0.02F}), 1e-5);

    const Model cut = must(Sample()
                               .with(R"("walk": "Armature|Strut")",
                                     R"("run": {"animation": "armature|strut", "from": 0.25, "to": 0.75})")
                               .load());
    EXPECT_FLOAT_EQ(cut.clips.at(0).seconds, 0.5F);
    EXPECT_NEAR(cut.clips.at(0).stride, 0.4, 1e-5);
    EXPECT_EQ(must(Sample()
                       .with(R"("walk": "Armature|Strut")",
                             R"("run": {"animation": "Armature|Strut", "stride": 3})")
                       .load())
                  .clips.at(0)
                  .stride,
              3);
}

TEST(GltfLoading, FollowsEachKindOfInterpolation) {
    const auto bobbing = [](const std::string& kind, std::vector<float> values) {
        Sample sample;
        sample.data[Sample::times] = {2, 2.5F, 3};
        sample.data[Sample::moves] = std::move(values);
        return must(sample.with(R"("input")", R"("interpolation": ")" + kind + R"(", "input")").load());
    };
    const std::vector<float> keys{0, 100, 0, 0, 110, 0, 0, 100, 0};
    EXPECT_NEAR(hips_at(bobbing("LINEAR", keys), 0.1), 102, 1e-3);
    EXPECT_NEAR(hips_at(bobbing("STEP", keys), 0.4), 100, 1e-3);
    EXPECT_NEAR(hips_at(bobbing("STEP", keys), 0.5), 110, 1e-3);
    // Halfway along a span of 0.5 s, each slope adds a sixteenth of itself: 105 + (32 - 16) / 16.
    const Model cubic = bobbing("CUBICSPLINE", {0, 0, 0, 0, 100, 0, 0, 32, 0,   0, 16, 0, 0, 110,
                                                0, 0, 0, 0, 0,   0, 0, 0,  100, 0, 0,  0, 0});
    EXPECT_NEAR(hips_at(cubic, 0.25), 106, 1e-3);
}

TEST(GltfLoading, TurnsTheShortWayRound) {
    Sample sample;
    const std::string turns = sample.add("VEC4", {0, 0, 0, 1, 0, -0.70710678F, 0, -0.70710678F});
    const Model model = must(sample.with(R"("output": 4)", R"("output": )" + turns)
                                 .with(R"("path": "translation")", R"("path": "rotation")")
                                 .load());
    const Float3 head = frame_of(model, model.clips[0], 20)[model.rig.head].translation;
    EXPECT_NEAR(head.x, 0.15, 1e-5);  // A third of a quarter turn.
}

TEST(GltfLoading, FindsClipsByTheirNamesUnlessTheyAreListed) {
    Sample sample;
    sample.with(R"("clips": {"walk": "Armature|Strut"})", R"("scale": 1)");
    EXPECT_TRUE(must(sample.load()).clips.empty());
    EXPECT_THAT(in_words(sample.warnings), HasSubstr("none is named like a clip"));
    EXPECT_EQ(must(sample.with("Armature|Strut", "Trot").load()).clips.at(0).clip, Clip::trot);
    EXPECT_TRUE(must(sample.with(R"("scale": 1)", R"("clips": {})").load()).clips.empty());
}

TEST(GltfLoading, KeepsVertexColoursAsRolesAndShades) {
    Sample sample;
    const std::string colours = sample.add("VEC3", Sample::thrice({{0, 0, 1}, {0, 0, 0.5F}, {1, 1, 0}}));
    const Model model =
        must(sample.with(R"("material": 0, "attributes": {)", R"("attributes": {"COLOR_0": )" + colours + ",")
                 .load());
    EXPECT_EQ(model.palettes.at(0).colours, (std::vector<std::uint32_t>{0x0000FF, 0xFFFF00}));
    EXPECT_EQ(model.full.vertices[model.full.indices[3]].shade, 0.5F);
    EXPECT_EQ(model.full.vertices[model.full.indices[6]].role, 1);
}

TEST(GltfLoading, LaysTexturedAndPlainPartsInOneTexture) {
    Sample sample;
    sample.folder.write("red and blue.png", encode_png(std::vector<std::uint8_t>{255, 0, 0, 0, 0, 255}, 2));
    const std::string uvs = sample.add("VEC2", Sample::thrice({{0.25F, 0.5F}, {1.75F, 0.5F}, {0.75F, 0.5F}}));
    sample.with(R"("baseColorFactor")", R"("baseColorTexture": {"index": 0}, "baseColorFactor")")
        .with(R"("skins")",
              R"("textures": [{"source": 0}], "images": [{"uri": "red%20and%20blue.png"}], "skins")")
        .with(R"("POSITION")", R"("TEXCOORD_0": )" + uvs + R"(, "POSITION")")
        .with(R"("WEIGHTS_0": 2}})",
              R"("WEIGHTS_0": 2}}, {"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}})");
    const Model model = must(sample.load());
    const auto colour_of = [&](std::size_t triangle) {
        const auto [u, v] = model.full.vertices[model.full.indices.at(3 * triangle)].uv;
        const std::size_t side = model.texture.columns;
        const std::uint8_t* pixel = &model.texture.pixels.at(
            4 * (static_cast<std::size_t>(v * side) * side + static_cast<std::size_t>(u * side)));
        return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
    };
    EXPECT_EQ(colour_of(0), 0xFF0000);
    EXPECT_EQ(colour_of(1), 0x0000FF);
    EXPECT_EQ(colour_of(3), 0xFFFFFF);
}

TEST(GltfLoading, CarriesARigidPartOnItsJointUnlessItIsOmitted) {
    Sample sample;
    sample.with(R"([0, 10, 30]})", R"([0, 10, 30], "children": [10]})")
        .with(R"("skin": 0})", R"("skin": 0}, {"name": "hat", "mesh": 1, "translation": [0, 50, 0]})")
        .with(R"("WEIGHTS_0": 2}}]})",
              R"("WEIGHTS_0": 2}}]}, {"primitives": [{"attributes": {"POSITION": 0}}]})");
    const Model model = must(sample.load());
    const Vertex& top = model.full.vertices[model.full.indices.at(8)];
    EXPECT_NEAR(top.position.y, 1.7, 1e-5);
    EXPECT_EQ(top.joints[0], model.rig.head);
    EXPECT_EQ(must(sample.with(R"("plan")", R"("omit": "hat", "plan")").load()).full.indices.size(), 9U);
}

TEST(GltfLoading, SimplifiesAHeavyMeshThatHasNoNormals) {
    constexpr int side = 50;
    Sample sample;
    for (int cell = 0; cell < side * side; ++cell) {
        for (const int corner : {0, 1, 2, 2, 1, 3}) {
            const int x = cell % side + corner % 2;
            const int z = cell / side + corner / 2;
            std::ranges::copy(std::array{x * 1.0F, 3 * std::sin(x * 0.2F) * std::cos(z * 0.2F), z * 1.0F},
                              std::back_inserter(sample.data[Sample::positions]));
            std::ranges::copy(std::array{0, 0, 0, 0}, std::back_inserter(sample.data[Sample::joints]));
            std::ranges::copy(std::array{1, 0, 0, 0}, std::back_inserter(sample.data[Sample::weights]));
        }
    }
    const Model model = must(sample.load());
    EXPECT_EQ(model.full.indices.size(), 3U * 5003);
    EXPECT_THAT(model.minimal.indices.size() / 3, testing::AllOf(testing::Gt(1000U), testing::Le(1600U)));
}

TEST(GltfLoading, ReadsTheFox) {
    if (real_input("models/Fox.glb").empty()) GTEST_SKIP() << "the Fox is not beside the checkout";
    const std::string path = VELD_SOURCE_DIR "/examples/fox/fox.json";
    std::vector<Warning> warnings;
    const Model fox = must(load_model(must(parse_species(must(read_file(path)), path)), &warnings));
    EXPECT_EQ(in_words(warnings), "");
    EXPECT_EQ(fox.rig.joints.size(), 24U);
    EXPECT_EQ(fox.full.indices.size(), 1728U);
    EXPECT_EQ(fox.texture.columns, 1024U);
    EXPECT_EQ(fox.clips.size(), 3U);
    EXPECT_NEAR(
        std::ranges::max(fox.full.vertices, {}, [](const Vertex& vertex) { return vertex.position.y; })
            .position.y,
        0.6, 1e-3);
    for (const RigLeg& leg : fox.rig.legs) EXPECT_NEAR(leg.toe.y, 0, 1e-3);
}

}  // namespace
}  // namespace veld::test
