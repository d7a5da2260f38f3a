// Materials as exporters really write them: cut-out fur, specular-glossiness, and awkward references.
#include <gmock/gmock.h>

#include "gltf/sample.h"
#include "support/reading.h"
#include "veld/files.h"

namespace veld::test {
namespace {

/// Two pixels side by side, as a PNG: solid red, and clear white.
constexpr std::string_view fur_card =
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAAEUlEQVQI12P4z8Dw/////wwAFfME/"
    "H+aubMAAAAASUVORK5CYII=";

void give_texture(Sample& sample, const std::string& uri, const std::string& info = R"({"index": 0})") {
    const std::string left =
        sample.add("VEC2", Sample::thrice({{0.25F, 0.5F}, {0.25F, 0.5F}, {0.25F, 0.5F}}));
    const std::string right =
        sample.add("VEC2", Sample::thrice({{0.75F, 0.5F}, {0.75F, 0.5F}, {0.75F, 0.5F}}));
    sample.with(R"("baseColorFactor")", R"("baseColorTexture": )" + info + R"(, "baseColorFactor")")
        .with(R"("skins")", R"("textures": [{"source": 0}], "images": [{"uri": ")" + uri + R"("}], "skins")")
        .with(R"("POSITION")",
              R"("TEXCOORD_0": )" + left + R"(, "TEXCOORD_1": )" + right + R"(, "POSITION")");
}

TEST(GltfMaterials, FurCardsAreCutOutUnlessTheyAreOpaque) {
    for (const auto& [mode, alpha] : {std::pair{"MASK", 0}, {"BLEND", 0}, {"OPAQUE", 255}}) {
        Sample sample;
        give_texture(sample, std::string(fur_card));
        sample.with(R"("name": "down")", fmt::format(R"("name": "down", "alphaMode": "{}")", mode));
        const Model model = must(sample.load());
        EXPECT_EQ(model.texture.pixels.at(3), 255) << mode;
        EXPECT_EQ(model.texture.pixels.at(7), alpha) << mode;
    }
}

TEST(GltfMaterials, SpecularGlossinessGivesItsDiffuseColour) {
    Sample sample;
    sample
        .with(
            R"("name": "down")",
            R"("name": "down", "extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 0, 1, 1]}})")
        .with(R"("skins")", R"("extensionsRequired": ["KHR_materials_pbrSpecularGlossiness"], "skins")");
    const Model model = must(sample.load());
    EXPECT_EQ(model.palettes.at(0).colours.at(model.full.vertices.at(0).role), 0x0000FFU);
}

TEST(GltfMaterials, ATextureTransformChoosesItsSetOfCoordinates) {
    Sample sample;
    give_texture(sample, std::string(fur_card),
                 R"({"index": 0, "extensions": {"KHR_texture_transform": {"texCoord": 1}}})");
    EXPECT_FLOAT_EQ(must(sample.load()).full.vertices.at(0).uv[0], 0.75F);
}

TEST(GltfMaterials, APlusInAFilesNameIsAPlus) {
    Sample sample;
    sample.folder.write("red+blue.png", encode_png(std::vector<std::uint8_t>{255, 0, 0, 0, 0, 255}, 2));
    give_texture(sample, "red+blue.png");
    EXPECT_EQ(must(sample.load()).texture.columns, 2U);
}

}  // namespace
}  // namespace veld::test
