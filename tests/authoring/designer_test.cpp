// What a designer sees of `veld check` and `veld species`.
#ifndef _WIN32

#include <cstdlib>

#include <gtest/gtest.h>
#include <sys/wait.h>

#include "map/daylight.h"
#include "support/folder.h"
#include "support/reading.h"

namespace veld::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

class Designer : public testing::Test {
public:
    [[nodiscard]] int veld(const std::string& arguments) const {
        const std::string line =
            "cd '" + folder.path() + "' && '" VELD_CLI "' " + arguments + " >stdout 2>stderr";
        const int status = std::system(line.c_str());
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    /// What `check` says of a map with one boar of these keys, and `more` at its top level.
    [[nodiscard]] std::string said_of(const std::string& boar, const std::string& more = {},
                                      int status = 0) const {
        folder.write("m.json", R"({"size": [40, 40], "animals": [{"species": "boar", "x": 20, "z": 20}],)"
                               "\n\"species\": {\"boar\": {" +
                                   boar + "}}, " + more + "}");
        EXPECT_EQ(veld("check m.json"), status) << boar;
        return folder.read("stderr");
    }

    Folder folder;
};

std::string brain(const std::string& rows) {
    return "\"brain\": [" + rows + "]";
}

TEST_F(Designer, IsOfferedTheNearestBehaviourKeyOrTag) {
    EXPECT_PRED2(has, said_of(brain(R"({"do": "persue"})"), "", 2), R"(did you mean "pursue"?)");
    for (
        const auto& [boar, words] : Cases{
            {R"("senses": {"smel": 1})",
             R"(m.json:2: species.boar.senses.smel: this key is not known and is ignored; did you mean "smell"?)"},
            {brain(R"({"do": "graze", "chanse": 1})"), R"(did you mean "chance"?)"},
            {brain(R"({"do": "graze", "jitter": 1})"), R"(jitter: this key is for flee)"},
            {brain(R"({"do": "wander", "points": [[1, 1]]})"),
             R"(for follow_path, and is ignored by "wander")"},
            {brain(R"({"do": "graze", "target": "wolf"})"), R"("graze" takes no target)"},
            {brain(R"({"do": "flee", "target": "wolfs"})"), R"(did you mean "wolf"?)"},
            {brain(R"({"do": "flee", "target": "Wolf"})"),
             R"((letter case matters in a tag); did you mean "wolf"?)"},
            {R"("tags": ["Prey"])", R"(nothing looks for the tag "Prey"; did you mean "prey"?)"},
            {R"("tags": ["predetor"])", R"(did you mean "predator"?)"},
            {R"("flight": {"threats": ["hawks"]})", R"(flight.threats[0]: nothing has the tag "hawks")"}}) {
        EXPECT_PRED2(has, said_of(boar), words);
    }
    EXPECT_PRED2(has, said_of("", R"("wildlife": {"wolf": {"roaming": {"around": "players"}}})"),
                 R"(did you mean "player"?)");
    EXPECT_PRED2(has, said_of("", R"("expect": [{"kind": "behaviour_observed", "behaviour": "grase"}])"),
                 R"(did you mean "graze"?)");
}

TEST_F(Designer, IsWarnedOfARowThatCanNeverFire) {
    for (const auto& [boar, why] :
         Cases{{brain(R"({"do": "drift"}, {"do": "graze"})"), R"(the "drift" row comes before it)"},
               {brain(R"({"do": "attack", "target": "wolf"})"), "the species does not bite"},
               {brain(R"({"do": "soar"})"), "the species does not fly"},
               {brain(R"({"do": "forage"})"), "the species is never hungry"},
               {brain(R"({"do": "seek", "target": "wolf", "range": 0})"), "its `range` is 0"},
               {brain(R"({"do": "seek", "target": "wolf", "exclude": "wolf"})"), "it has no target"},
               {brain(R"({"do": "graze", "aggression": [0.5, 1]})"), "the animal's `aggression` is 0"},
               {brain(R"({"do": "sleep", "light": [0, 0.2]})"), "the clock stands still at a light of 0.97"},
               {R"("bite": {"damage": 1}, )" + brain(R"({"do": "stalk", "target": "sheep"})"),
                "nothing stalks"},
               {R"("flight": {}, )" + brain(R"({"do": "wander"})"), "a species with `flight` is cosmetic"}}) {
        EXPECT_PRED2(has, said_of(boar), "this row can never fire: " + why);
    }
    EXPECT_PRED2(has, said_of("", R"("wildlife": {"wolf": {"roaming": {"light": [0, 0.1]}}})"),
                 "no roaming group can appear");
}

TEST_F(Designer, IsNotWarnedOfWhatCanWork) {
    const std::string nap = brain(R"({"do": "sleep", "light": [0, 0.2]})");
    for (const auto& [boar, more] :
         Cases{{nap, R"("clock": {"day_seconds": 600})"},
               {nap, R"("clock": {"hour": 1})"},
               {R"(}, "unplaced": {)" + nap, ""},
               {R"("extends": "base", "bite": {"damage": 1}}, "base": {)" +
                    brain(R"({"do": "attack", "target": "wolf"})"),
                ""},
               {brain(R"({"do": "graze", "aggression": [0.5, 1]})"),
                R"("wildlife": {"boar": {"aggression": 0.6}})"},
               {brain(R"({"do": "drift"}, {"do": "graze", "priority": "interest"})"), ""},
               {brain(R"({"do": "flee", "target": "cart"})"), R"("tags": ["cart"])"},
               {R"("tags": ["pet", "team_1", "team_2"], )" + brain(R"({"do": "seek", "target": "team_1"})"),
                ""}}) {
        EXPECT_EQ(said_of(boar, more), "") << boar;
    }
    EXPECT_FALSE(has(said_of(brain(R"({"do": "soar"}, {"do": "graze"})")), "brain[1]"));
}

TEST_F(Designer, CannotPutAMinimumAboveItsMaximum) {
    EXPECT_PRED2(has, said_of(brain(R"({"do": "graze", "seconds_min": 9, "seconds_max": 2})")),
                 "seconds_max: expected at least `seconds_min`, but found 2; clamped to 9");
    EXPECT_PRED2(has, said_of(R"("flight": {"landed_min": 9, "landed_max": 2})"),
                 "landed_max: expected at least");
    EXPECT_EQ(said_of(brain(R"({"do": "graze", "seconds_min": 20})")), "");
    ASSERT_EQ(veld("species boar --map m.json"), 0);
    EXPECT_PRED2(has, folder.read("stdout"), R"({"do": "graze", "seconds_min": 20, "seconds_max": 20})");
}

TEST_F(Designer, CannotGiveTrueForADistance) {
    EXPECT_PRED2(has, said_of(brain(R"({"do": "cohere", "range": true})"), "", 2),
                 "range: expected a number");
}

TEST_F(Designer, ChecksASpeciesFileByItself) {
    folder.write("boar.json", "{\"extends\": \"sheep\",\n" +
                                  brain(R"({"do": "flee", "target": ["boar", "wolfs"]})") + "}");
    EXPECT_EQ(veld("check boar.json"), 0);
    EXPECT_EQ(folder.read("stdout"), "boar.json: a valid species, with 1 warning\n");
    EXPECT_PRED2(has, folder.read("stderr"), R"(boar.json:2: brain[0]: nothing has the tag "wolfs")");
    folder.write("boar.json", "{\"body\": {\n\"flies\": true}, \"habitat\": {\"least_depth\": 1}}");
    EXPECT_EQ(veld("check boar.json"), 2);
    EXPECT_PRED2(has, folder.read("stderr"), "boar.json:2: body.flies: expected a flier or a swimmer");
    folder.write("map.json", R"({"description": "No size", "animals": []})");
    EXPECT_EQ(veld("check map.json"), 2);
    EXPECT_PRED2(has, folder.read("stderr"), "size: expected [x, z]");
}

TEST_F(Designer, ListsAndPrintsSpecies) {
    folder.write("m.json",
                 R"({"size": [9, 9], "species": {"boar": {"extends": "shark", "description": "Swims."}}})");
    ASSERT_EQ(veld("species --map m.json"), 0);
    const std::string list = folder.read("stdout");
    const std::string line = list.substr(list.find("\nboar "), list.find("Swims.") - list.find("\nboar "));
    EXPECT_PRED2(has, line, " water ");
    ASSERT_EQ(veld("species"), 0);
    EXPECT_FALSE(has(folder.read("stdout"), "Swims."));
    ASSERT_EQ(veld("species Night_Wolf"), 0);
    folder.write("copy.json", folder.read("stdout"));
    EXPECT_PRED2(has, folder.read("copy.json"), R"("tags": ["predator", "wolf"])");
    EXPECT_EQ(veld("check copy.json"), 0);
    EXPECT_EQ(folder.read("stderr"), "");
    EXPECT_EQ(veld("species zebar"), 2);
    EXPECT_PRED2(has, folder.read("stderr"), R"(there is no species "zebar"; did you mean "zebra"?)");
    EXPECT_EQ(veld("schema maps"), 2);
}

TEST(Advice, GoesByTheLightThatAWorldHas) {
    for (const int hour : {0, 6, 9, 13, 19}) {
        const Map map =
            map_of(R"({"size": [9, 9], "animals": [], "clock": {"hour": )" + std::to_string(hour) + "}}");
        EXPECT_NEAR(must(World::create(map)).light(), daylight(hour), 1e-6);
    }
}

}  // namespace
}  // namespace veld::test

#endif
