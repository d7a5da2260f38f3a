// A model that is broken, unrigged or absurd gets an error that says what is wrong.
#include <limits>
#include <random>

#include <gmock/gmock.h>

#include "gltf/sample.h"
#include "veld/animator.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

using testing::HasSubstr;

TEST(BadModels, EachFaultInTheFileIsNamed) {
    const std::vector<std::array<std::string, 3>> faults{
        {R"(, "skin": 0)", "", "biped.gltf: the model is not rigged"},
        {R"(, "JOINTS_0": 1)", "", "meshes[0].primitives[0]: the mesh is not rigged"},
        {R"("skin": 0)", R"("skin": 4)", "nodes[9].skin: expected an index below 1, but found 4"},
        {R"("mesh": 0)", R"("mesh": -7)", "nodes[9].mesh: expected an index below 1, but found -7"},
        {R"("material": 0)", R"("material": 1)", "primitives[0].material: expected an index below 1"},
        {R"("POSITION": 0)", R"("POSITION": 50)", "attributes.POSITION: expected an index below 5"},
        {R"("POSITION": 0)", R"("POSITION": 1)",
         "expected elements of 3 numbers, but those of accessors[1] have 4"},
        {R"("POSITION": 0)", R"("POSITION": 4)",
         "JOINTS_0: expected 2 elements, as POSITION has, but found 9"},
        {R"("count": 9)", R"("count": 10)", "accessors[0]: its 10 elements run past the end"},
        {R"("count": 9)", R"("count": 9, "byteOffset": 18446744073709551612)",
         "accessors[0]: its 9 elements run past"},
        {R"("count": 9)", R"("count": 4000000000)", "accessors[0]: the model is too large"},
        {R"("count": 9)",
         R"("count": 9, "sparse": {"count": 2, "values": {"bufferView": 4}, "indices": {"bufferView": 4, "componentType": 5125}})",
         "accessors[0].sparse: an index is past the end"},
        {R"("byteOffset": 0)", R"("byteOffset": 9000)", "bufferViews[0]: it runs past the end of its buffer"},
        {"biped.bin", "lost.bin", "lost.bin"},
        {R"("buffers": [)", R"("buffers": [{"byteLength": 9}, {"byteLength": 9}, )",
         "only one buffer may have no `uri`"},
        {R"("buffers": [)", R"("buffers": [{"byteLength": 0}, )", "buffers: one is empty"},
        {"[0, -45, -5]}", R"([0, -45, -5], "children": [0]})", "nodes[0]: its ancestors go round in a cycle"},
        {"[0, -45, -5]}", R"([0, -45, -5], "children": [2]})", "nodes[5].children: nodes[2] has two parents"},
        {"[0, 10, 30]", "[0, 10]", "nodes[2].translation: expected 3 numbers"},
        {"[0, 10, 30]", R"([0, 10, 30], "scale": [0, 0, 0])",
         "nodes[2]: the joint \"head\" has a scale of 0"},
        {"[1, 2, 3, 4, 5, 6, 7, 8]", "[1, 2, 3]", "JOINTS_0: an index is past the 3 joints"},
        {R"("output": 4)", R"("output": 0)", "animations[0].samplers[0]: it has 2 times, but 9 values"},
        {R"("input")", R"("interpolation": "BEZIER", "input")", "but found BEZIER"},
        {R"("node": 1)", R"("node": 99)", "channels[0].target.node: expected an index below 10"},
        {R"("skins")", R"("extensionsRequired": ["KHR_draco_mesh_compression"], "skins")",
         "Veld does not read KHR_draco_mesh_compression"},
        {R"("skins")", R"("extras": )" + std::string(100000, '['), "nested more than 64 deep"},
        {R"("skins":)", R"("skins")", "biped.gltf:12: its JSON is damaged"},
        {R"("2.0")", R"("1.0")", "expected glTF 2, but found version 1.0"},
        {R"("baseColorFactor")", R"("baseColorTexture": {"index": 3}, "baseColorFactor")",
         "materials[0].baseColorTexture: expected an index below 0"},
        {R"("walk": "Armature|Strut")", R"("walk": "strut")",
         "biped.rig.json:3: clips.walk: the model has no animation \"strut\"; did you mean "
         "\"Armature|Strut\"?"},
        {R"("walk": "Armature|Strut")", R"("walk": {"animation": "Armature|Strut", "to": 4})",
         "within the animation, which lasts 1"},
        {R"("foot": "foot.R")", R"("foot": "fot.R")",
         R"(biped.rig.json:2: legs[1].foot: the model has no joint "fot.R"; did you mean "foot.R"?)"},
        {R"("plan")", R"("omit": "hid", "plan")",
         R"(omit: the model has no mesh "hid"; did you mean "hide"?)"},
        {R"("plan")", R"("omit": "hide", "plan")", "the model has no triangles"}};
    for (const auto& [from, to, words] : faults)
        EXPECT_THAT(Sample().with(from, to).refusal(), HasSubstr(words));
}

TEST(BadModels, NumbersThatAreNotFiniteOrInOrderAreNamed) {
    for (const int accessor : {Sample::positions, Sample::weights, Sample::times, Sample::moves}) {
        Sample sample;
        sample.data[accessor][0] = std::numeric_limits<float>::quiet_NaN();
        EXPECT_THAT(sample.refusal(),
                    HasSubstr(fmt::format("accessors[{}]: element 0 is not a finite number", accessor)));
    }
    Sample sample;
    sample.data[Sample::times] = {1, 0};
    EXPECT_THAT(sample.refusal(), HasSubstr("its times go backwards"));
}

TEST(BadModels, TooManyJointsAreCounted) {
    std::string nodes;
    std::string indices;
    for (int node = 10; node < 310; ++node) {
        nodes += ", {}";
        indices += ", " + std::to_string(node);
    }
    EXPECT_THAT(Sample()
                    .with(R"("skin": 0})", R"("skin": 0})" + nodes)
                    .with("[2, 3, 6", "[2, 3, 6" + indices)
                    .with("6, 7, 8]", "6, 7, 8" + indices + "]")
                    .refusal(),
                HasSubstr("expected at most 256 joints, but found 308"));
}

TEST(BadModels, AMissingOrDamagedImageIsNamed) {
    Sample sample;
    sample.with(R"("baseColorFactor")", R"("baseColorTexture": {"index": 0}, "baseColorFactor")")
        .with(R"("skins")", R"("textures": [{"source": 0}], "images": [{"uri": "hide.png"}], "skins")");
    EXPECT_THAT(sample.refusal(), HasSubstr("images[0]: cannot read \"hide.png\""));
    sample.folder.write("hide.png", "not a picture");
    EXPECT_THAT(sample.refusal(), HasSubstr("images[0]: expected a PNG or a JPEG"));
}

TEST(BadModels, AnotherFormatIsExplained) {
    EXPECT_THAT(describe(parse_model("Kaydara FBX Binary", "a.fbx", {}).error()),
                HasSubstr("a.fbx: expected a .glb or a .gltf"));
}

TEST(BadModels, ACutOrScrambledFileIsRefusedOrCanBeAnimated) {
    const Species species = must(look_up_species({}, "butterfly"));
    const Baked baked = must(bake_model(species, must(build_model(species))));
    const RigMap map = must(parse_rig_map(baked.rig_map, {}));
    for (std::size_t size = 4; size < baked.glb.size(); size += size / 3)
        EXPECT_THAT(describe(parse_model(baked.glb.substr(0, size), "cut.glb", map).error()),
                    HasSubstr("cut short"));

    std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed,cert-*): the same on every run
    int refused = 0;
    constexpr int trials = 150;
    for (int trial = 0; trial < trials; ++trial) {
        // A digit for a digit keeps the JSON whole, so the damage gets past its parser.
        std::string bytes = baked.glb;
        const std::size_t json_end = bytes.find(std::string("BIN\0", 4));
        for (int change = 0; change < 2; ++change)
            bytes[bytes.find_first_of("0123456789", 20 + random() % (json_end - 500))] =
                static_cast<char>('1' + random() % 9);
        if (trial % 2 == 0) bytes[random() % bytes.size()] = static_cast<char>(random());
        const Result<Model> model = parse_model(bytes, "scrambled.glb", map);
        refused += model && Animator::create(species, *model) ? 0 : 1;
    }
    EXPECT_THAT(refused, testing::AllOf(testing::Gt(trials / 10), testing::Lt(trials)));
}

}  // namespace
}  // namespace veld::test
