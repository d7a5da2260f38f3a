// Species files, and a map's own species.
#include <cmath>

#include <gtest/gtest.h>

#include "base/maths.h"
#include "species/species_file.h"
#include "support/folder.h"
#include "support/reading.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

Memory no_memory_needed;
const BehaviourRegistry builtin_only(no_memory_needed);

std::string with_species(const std::string& block) {
    return R"({"size": [50, 50], "species": )" + block + "}";
}

TEST(SpeciesFile, EveryBuiltInOneReadsCleanly) {
    ASSERT_GE(embedded_species().size(), 3U);
    for (const EmbeddedFile& file : embedded_species()) {
        const Document document = must(Document::parse(file.text, std::string(file.name)));
        std::vector<Warning> warnings;
        Reader reader(warnings);
        Species species{.id = std::string(file.name)};
        read_species(reader, document.root(), builtin_only, species);
        must(reader.status());
        must(check_species(species, builtin_only));
        EXPECT_EQ(in_words(warnings), "");
    }
}

TEST(SpeciesFile, ExtendsKeepsWhatItDoesNotChangeInAnyOrder) {
    const Map map = map_of(with_species(R"({"pup": {"extends": "dire", "body": {"mass": 9}},
        "dire": {"extends": "wolf", "flee_speed": 7, "colour": "#102030", "body": {"turn_rate": 180}}})"));
    const Species& pup = *map.find_species("pup");
    const Species& wolf = *map.find_species("wolf");
    EXPECT_EQ(pup.body.mass, 9);
    EXPECT_EQ(pup.traits.flee_speed, 7);
    EXPECT_EQ(pup.colour, 0x102030U);
    EXPECT_NEAR(pup.body.turn_rate, pi, 1e-6);
    EXPECT_EQ(pup.body.health, wolf.body.health);
    EXPECT_EQ(pup.brain.size(), wolf.brain.size());
    EXPECT_EQ(pup.tags, (std::vector<std::string>{"predator", "wolf", "dire"}));
}

TEST(SpeciesFile, AMapChangesABuiltInSpeciesInPlace) {
    const Map map = map_of(with_species(R"({"sheep": {"move_speed": 2}, "unwritten": null})"));
    EXPECT_EQ(map.species.size(), builtin_species().size());
    EXPECT_EQ(map.find_species("sheep")->traits.move_speed, 2);
    EXPECT_EQ(map.find_species("sheep")->traits.flee_speed, 3.4F);
}

TEST(SpeciesFile, AWholeDefinitionOwesNothingToAReplaceableSpeciesOfItsId) {
    const auto as_read = [](const std::string& id, const std::string& keys) {
        Species species = *map_of(with_species("{\"" + id + "\": {" + keys + "}}")).find_species(id);
        species.id = "any";
        return must(write_species(species));
    };
    for (const std::string keys : {R"("brain": [{"do": "wander"}])", R"("flight": {})",
                                   R"("critter": {"motion": "circle"})", R"("extends": "sheep")"}) {
        for (const std::string id : {"dog", "crow", "snake"})
            EXPECT_EQ(as_read(id, keys), as_read("yak", keys));
    }
    const Map map = map_of(with_species(R"({"fox": {"move_speed": 2}, "wolf": {"brain": []},
                                            "bear": {"extends": "bear", "brain": []}})"));
    EXPECT_EQ(map.find_species("fox")->brain.size(), Map().find_species("fox")->brain.size());
    EXPECT_EQ(map.find_species("wolf")->body.mass, 42);
    EXPECT_EQ(map.find_species("bear")->body.mass, 250);
}

TEST(SpeciesFile, ABrainReplacesTheInheritedOne) {
    const Map map = map_of(with_species(R"({"goat": {"extends": "sheep", "brain": [
        {"do": "flee", "target": "wolf", "range": 14, "angle": 90, "light": [0, 0.5], "last": true},
        {"do": "graze", "chance": 0.25}]}})"));
    const std::vector<BrainRow>& brain = map.find_species("goat")->brain;
    ASSERT_EQ(brain.size(), 2U);
    EXPECT_EQ(brain[0].targets, std::vector<std::string>{"wolf"});
    EXPECT_EQ(brain[0].range, 14);
    EXPECT_NEAR(brain[0].angle.value_or(0), pi / 2, 1e-6);
    EXPECT_EQ(brain[0].light.high, 0.5F);
    EXPECT_TRUE(brain[0].last);
    EXPECT_EQ(brain[1].parameters.at(0).value, 0.25F);
}

TEST(SpeciesFile, IsFoundBesideTheMapAndNamedInItsErrors) {
    const Folder folder;
    folder.write("map.json", with_species(R"({"goat": "kinds/goat.json"})"));
    EXPECT_TRUE(has(describe(load_map(folder.path("map.json")).error()),
                    "map.json:1: species.goat: expected a species or its file"));
    folder.write("kinds/goat.json", R"({"extends": "sheep", "move_speed": 1.5})");
    EXPECT_EQ(must(load_map(folder.path("map.json"))).find_species("goat")->traits.move_speed, 1.5F);
    folder.write("kinds/goat.json", "{\n\"body\": {\"mass\": -1}}");
    EXPECT_TRUE(has(describe(load_map(folder.path("map.json")).error()),
                    "goat.json:2: body.mass: expected a number from 0.0001"));
}

TEST(SpeciesFile, SaysWhatIsWrong) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"a": {"extends": "b"}, "b": {"extends": "a"}})",
         "species.b.extends: expected a species that does not extend"},
        {R"({"a": {"extends": "a"}})", "species.a.extends: expected"},
        {R"({"a": {"extends": "shep"}})", R"(did you mean "sheep"?)"},
        {R"({"a": {"brain": [{"do": "grase"}]}})", R"(did you mean "graze"?)"},
        {R"({"a": {"brain": [{"do": "flee"}]}})", "species.a.brain[0].target: expected a tag"},
        {R"({"a": {"brain": [{"do": "drift", "light": [1, 0]}]}})", "low is the greater"},
        {R"({"a": {"colour": "red"}})", "species.a.colour: expected a colour"},
        {R"({"wolves": {"extends": "wolf"}})", "`wildlife` has its own use"},
        {R"({"seed": {}})", "`wildlife` has its own use"},
        {R"({"": {}})", "the key is empty"}};
    for (const auto& [block, words] : cases) EXPECT_PRED2(has, refusal_of(with_species(block)), words);
}

TEST(SpeciesCheck, HoldsAProgramsSpeciesToTheSameRanges) {
    Species species{.id = "made"};
    EXPECT_TRUE(check_species(species, builtin_only));
    species.traits.move_speed = std::nanf("");
    EXPECT_EQ(check_species(species, builtin_only).error().place.key, "species.made.move_speed");
}

}  // namespace
}  // namespace veld::test
