// A look in a file: merging, mistakes, paths, and writing it back.
#include <filesystem>

#include <gmock/gmock.h>

#include "body/meshes.h"
#include "support/reading.h"

namespace veld::test {
namespace {

float number_in(const std::vector<Parameter>& numbers, const std::string& key) {
    const auto found = std::ranges::find(numbers, key, &Parameter::key);
    return found == numbers.end() ? -1 : found->value;
}

std::string refusal_of_look(const std::string& look) {
    const Result<Species> species = parse_species("{\n\"look\": " + look + "}", "elk.json");
    return species ? "" : describe(species.error());
}

TEST(LookFile, MergesKeyByKeyOverWhatItExtends) {
    const Look sheep = species_from(R"({"extends": "sheep"})").look;
    const Look ram = species_from(R"({"extends": "sheep", "look": {"parts": {"horns": 2, "FLEECE": 0.5},
        "proportions": {"neck_angle": 30}, "gaits": {"run": {"stance": 0.3}}}})")
                         .look;
    EXPECT_EQ(number_in(ram.parts, "horns"), 2);
    EXPECT_EQ(number_in(ram.parts, "fleece"), 0.5F);
    EXPECT_EQ(number_in(ram.parts, "cleft"), 1);
    EXPECT_EQ(ram.parts.size(), sheep.parts.size() + 1);
    EXPECT_FLOAT_EQ(number_in(ram.proportions, "neck_angle"), static_cast<float>(pi / 6));
    EXPECT_EQ(ram.coats.size(), 3U);
    EXPECT_EQ(ram.gaits.run.stance, 0.3F);
    EXPECT_EQ(ram.gaits.run.stride, std::nullopt);
    EXPECT_TRUE(species_from(R"({"extends": "sheep", "look": {"coats": []}})").look.coats.empty());
}

TEST(LookFile, AMistakeIsNamedWithWhatWasExpected) {
    using testing::HasSubstr;
    EXPECT_EQ(refusal_of_look(R"({"proportions": {"legs": 9}})"),
              "elk.json:2: look.proportions.legs: expected a number from 0.15 to 2.5, but found 9");
    EXPECT_THAT(refusal_of_look(R"({"plan": "quadraped"})"), HasSubstr(R"(did you mean "quadruped"?)"));
    EXPECT_THAT(refusal_of_look(R"({"colours": {"coat": "red"}})"),
                HasSubstr("look.colours.coat: expected a colour"));
    EXPECT_THAT(refusal_of_look(R"({"coats": [{"weight": 1}]})"),
                HasSubstr("look.coats[0].name: expected the coat's name"));
    EXPECT_THAT(refusal_of_look(R"({"coats": [{"name": "a"}, {"name": "A"}]})"),
                HasSubstr(R"(found "A" twice)"));
    EXPECT_THAT(refusal_of_look(R"({"coats": [{"name": "a", "weight": 0}]})"),
                HasSubstr("one weight above 0"));
    EXPECT_THAT(refusal_of_look(R"({"gaits": {"walk": {"stance": 1}}})"),
                HasSubstr("look.gaits.walk.stance: expected"));
    EXPECT_THAT(refusal_of_look(R"({"parts": ["antlers"]})"), HasSubstr("look.parts: expected an object"));
}

TEST(LookFile, AMisspeltKeyGetsTheNearest) {
    std::vector<Warning> warnings;
    must(parse_species(R"({"look": {"parts": {"antler": 1}, "colors": {}, "colours": {"bely": "#ffffff"}}})",
                       "elk.json", {}, &warnings));
    for (const std::string key : {"antlers", "colours", "belly"})
        EXPECT_THAT(in_words(warnings), testing::HasSubstr("did you mean \"" + key + "\"?"));
}

TEST(LookFile, ALookThatAProgramMadeIsCheckedToo) {
    const auto refusal = [](const Look& look) {
        const Species species{.id = "elk", .look = look};
        const Result<Model> model = build_model(species);
        EXPECT_FALSE(build_rig(species));
        EXPECT_FALSE(write_species(species));
        return model ? "" : describe(model.error());
    };
    EXPECT_EQ(refusal({.parts = {{"antler", 1}}}),
              R"(species.elk.look.parts: expected a known key, but found "antler"; did you mean "antlers"?)");
    EXPECT_THAT(refusal({.proportions = {{"legs", std::nanf("")}}}),
                testing::HasSubstr("proportions.legs: expected a number"));
    EXPECT_THAT(refusal({.proportions = {{"legs", 1}, {"legs", 2}}}), testing::HasSubstr("is given twice"));
    EXPECT_THAT(refusal({.colours = {{"coat", 0xFF000000}}}), testing::HasSubstr("0xRRGGBB"));
    EXPECT_THAT(refusal({.plan = static_cast<Anatomy>(9)}), testing::HasSubstr("look.plan: expected"));
}

TEST(LookFile, APathIsFromItsFilesFolderAndSurvivesBeingWrittenElsewhere) {
    const Species fox = must(parse_species(
        R"({"look": {"model": "art\\fox.glb", "rig_map": "/maps/fox.json"}})", "game/fox.json"));
    EXPECT_EQ(fox.look.model, "game/art/fox.glb");
    EXPECT_EQ(fox.look.rig_map, "/maps/fox.json");
    const Species copy = must(parse_species(must(write_species(fox)), "elsewhere/copy.json"));
    EXPECT_EQ(std::filesystem::path(copy.look.model), std::filesystem::absolute("game/art/fox.glb"));
}

void expect_same_tints(const std::vector<Tint>& one, const std::vector<Tint>& other) {
    EXPECT_TRUE(std::ranges::is_permutation(
        one, other, [](const Tint& a, const Tint& b) { return a.role == b.role && a.colour == b.colour; }));
}

TEST(LookFile, IsWrittenAsItWasRead) {
    std::vector<Species> all = builtin_species();
    all.push_back(species_from(R"({"look": {"gaits": {"trot": {"stride": 1.7, "stance": 0.45}}}})"));
    const auto same_number = [](const Parameter& a, const Parameter& b) {
        return a.key == b.key && a.value == b.value;
    };
    for (const Species& species : all) {
        SCOPED_TRACE(species.id);
        const Look& look = species.look;
        const Look copy = species_from(must(write_species(species))).look;
        EXPECT_EQ(copy.plan, look.plan);
        EXPECT_TRUE(std::ranges::is_permutation(copy.proportions, look.proportions, same_number));
        EXPECT_TRUE(std::ranges::is_permutation(copy.parts, look.parts, same_number));
        expect_same_tints(copy.colours, look.colours);
        EXPECT_EQ(copy.gaits.trot.stride, look.gaits.trot.stride);
        EXPECT_EQ(copy.gaits.trot.stance, look.gaits.trot.stance);
        ASSERT_EQ(copy.coats.size(), look.coats.size());
        for (std::size_t coat = 0; coat < look.coats.size(); ++coat) {
            EXPECT_EQ(copy.coats[coat].name, look.coats[coat].name);
            EXPECT_EQ(copy.coats[coat].weight, look.coats[coat].weight);
            expect_same_tints(copy.coats[coat].colours, look.coats[coat].colours);
        }
    }
}

TEST(LookFile, JoinsTheContentHashOnlyByItsShape) {
    const auto hash_with = [](const std::string& look) {
        return content_hash(map_of(R"({"size": [50, 50], "species": {"sheep": {"look": )" + look + "}}}"));
    };
    EXPECT_EQ(hash_with("{}"), hash_with(R"({"colours": {"coat": "#102030"}})"));
    EXPECT_NE(hash_with("{}"), hash_with(R"({"proportions": {"neck": 2}})"));
}

}  // namespace
}  // namespace veld::test
