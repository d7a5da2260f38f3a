// The `veld` program, run through a POSIX shell.
#ifndef _WIN32

#include <algorithm>
#include <csignal>
#include <thread>

#include <gtest/gtest.h>

#include "cli/program.h"
#include "cli/tables.h"
#include "document/document.h"
#include "support/reading.h"

namespace veld::test {
namespace {

using Names = std::vector<std::string>;

constexpr const char* meadow = R"({"size": [80, 60], "wildlife": {"seed": 5,
    "sheep": {"groups": 1, "group_size_min": 4, "group_size_max": 4}, "birds": {"flyover_interval_max": 0},
    "wolves": {"groups": 0, "waves": [{"timing": 1, "x": 9, "z": 9, "label": "=1+1, \"run\""}]}},
    "actors": [{"name": "@ann", "x": 70, "z": 50}]})";

class CommandLine : public Program {
public:
    CommandLine() { folder.write("map.json", meadow); }

    [[nodiscard]] std::string hash(const std::string& arguments) const {
        EXPECT_EQ(veld("run --no-report --seconds 5 " + arguments), 0) << errors();
        const Document summary = must(Document::parse(folder.read("out/summary.json"), "summary.json"));
        return std::string(summary.root().member("hash").text());
    }
};

TEST_F(CommandLine, RunMeasuresAnEthogramAndKeepsASpeciesIdAsText) {
    folder.write(
        "odd.json",
        R"({"size": [80, 60], "species": {"=<b>": {"extends": "sheep"}}, "animals": [{"species": "=<b>", "x": 40, "z": 30, "count": 5}]})");
    ASSERT_EQ(veld("run odd.json --ethogram --seconds 20"), 0) << errors();
    EXPECT_TRUE(folder.read("out/ethogram.csv")
                    .starts_with("species,measure,value,unit,samples,meaning\n'=<b>,feed,0."));
    EXPECT_PRED2(has, folder.read("out/report.html"), "<th>=&#60;b&#62;</th>");
    ASSERT_EQ(veld("run odd.json --seconds 1"), 0) << errors();
    EXPECT_EQ(std::ranges::count(folder.names("out"), "ethogram.csv"), 0);
    EXPECT_FALSE(has(folder.read("out/report.html"), "id=\"ethogram\""));
}

TEST_F(CommandLine, RunWritesItsTables) {
    ASSERT_EQ(veld("run map.json --no-report --seconds 2 --tick-rate 20 --trace 10 --out a/b"), 0)
        << errors();
    EXPECT_EQ(errors(), "");
    EXPECT_EQ(folder.names("a/b"),
              (Names{"actors.csv", "ambience.csv", "census.csv", "census_animals.csv", "census_groups.csv",
                     "census_heat.csv", "census_ratio.csv", "events.csv", "population.csv", "summary.json",
                     "trace.csv", "tracks.csv"}));
    const Document summary = must(Document::parse(folder.read("a/b/summary.json"), "summary.json"));
    const Value root = summary.root();
    EXPECT_EQ(root.member("ticks").text(), "40");
    EXPECT_EQ(root.member("hash").text().size(), 16U);
    EXPECT_EQ(root.member("alive").member("wolf").text(), "4");
    EXPECT_EQ(root.member("counters").member("waves").text(), "1");
    EXPECT_TRUE(root.member("timing").member("tick_us_median") &&
                root.member("timing").member("tick_us_p99"));

    const std::string population = folder.read("a/b/population.csv");
    EXPECT_TRUE(population.starts_with("time,species,alive\n0,sheep,4\n"));
    EXPECT_PRED2(has, population, "\n2,wolf,4\n");
    EXPECT_TRUE(
        folder.read("a/b/events.csv").starts_with("time,kind,subject,target,x,z,detail\n0,spawn,1,,"));
    for (const auto& [name, more] :
         {std::pair("a/b/trace.csv", ",activity,sex,mother"), {"a/b/ambience.csv", ""}}) {
        EXPECT_TRUE(folder.read(name).starts_with(
            std::string("time,id,species,group,x,y,z,yaw,speed,behaviour,health") + more + "\n0,"));
        EXPECT_PRED2(has, folder.read(name), "\n1.5,");
    }
}

TEST_F(CommandLine, TheCensusFollowsItsFilter) {
    ASSERT_EQ(veld("run map.json --no-report --seconds 2 --census type=predator --heat-cells 1"), 0)
        << errors();
    const std::string census = folder.read("out/census.csv");
    EXPECT_PRED2(has, census, "\nwolf,quadruped,land,mammal,predator,carnivore,pack,4,1,");
    EXPECT_FALSE(has(census, "sheep"));
    EXPECT_EQ(std::ranges::count(folder.read("out/census_animals.csv"), '\n'), 5);
    EXPECT_PRED2(has, folder.read("out/census_groups.csv"), ",wolf,4,");
    EXPECT_TRUE(
        folder.read("out/census_heat.csv").starts_with("x,z,presence,routes,kills,mass\n40.000,40.000,"));
    EXPECT_TRUE(folder.read("out/census_ratio.csv").ends_with("\n2,4,0,\n"));
}

TEST_F(CommandLine, TheSummaryHasTheAnimalsThatLiveAsCounts) {
    folder.write("map.json", R"({"size": [1000, 1000], "wildlife": {"zebra": {"counted": 800}}})");
    ASSERT_EQ(veld("run map.json --no-report --seconds 0"), 0) << errors();
    const Document summary = must(Document::parse(folder.read("out/summary.json"), "summary.json"));
    EXPECT_NEAR(std::stod(std::string(summary.root().member("counted").member("zebra").text())), 800, 0.01);
    for (const char* counter : {"despawns", "births", "kills", "starvations"})
        EXPECT_EQ(summary.root().member("counters").member(counter).text(), "0");
    EXPECT_PRED2(has, folder.read("stdout"), "counted zebra 800");
}

TEST_F(CommandLine, ASavedRunGoesOnToTheHashOfAnUnbrokenOne) {
    ASSERT_EQ(veld("run map.json --no-report --seconds 10 --seed 8 --tick-rate 20 --out whole"), 0);
    const std::string halfway = hash("map.json --seed 8 --tick-rate 20 --save half.veld");
    const std::string resumed = hash("map.json --load half.veld");
    EXPECT_NE(resumed, halfway);
    EXPECT_PRED2(has, folder.read("whole/summary.json"), resumed);
    EXPECT_TRUE(folder.read("out/population.csv").starts_with("time,species,alive\n5,"));

    folder.write("cut.veld", folder.read("half.veld").substr(0, 100));
    for (const std::string arguments :
         {"map.json --load cut.veld", "map.json --load absent.veld", "valley --load half.veld"}) {
        EXPECT_EQ(veld("run --no-report --out refused " + arguments), 2) << arguments;
        EXPECT_PRED2(has, errors(), ".veld");
        EXPECT_EQ(folder.names("refused"), Names());
    }
}

TEST_F(CommandLine, LabelsAndNamesStayTextInCsv) {
    ASSERT_EQ(veld("run map.json --no-report --seconds 2 --trace 30"), 0);
    EXPECT_PRED2(has, folder.read("out/events.csv"), ",\"'=1+1, \"\"run\"\"\"\n");
    EXPECT_TRUE(folder.read("out/actors.csv")
                    .starts_with("time,name,x,y,z,health\n0,'@ann,70.0000,0.0000,50.0000,100\n"));
    EXPECT_EQ(cli::csv_text("two\nlines"), "\"two\nlines\"");
    EXPECT_EQ(cli::csv_text(" -2"), "' -2");
}

TEST_F(CommandLine, PositionsAreInTheMapsOwnCoordinates) {
    folder.write(
        "iron.json",
        R"({"grid": {"tile_size": 2}, "spawns": [{"type": "archer", "id": "a", "x": 10, "z": 20}]})");
    ASSERT_EQ(veld("run iron.json --no-report --seconds 0 --trace 1"), 0);
    EXPECT_PRED2(has, folder.read("out/actors.csv"), "0,a,10.0000,0.0000,20.0000,");
}

TEST_F(CommandLine, TheHashFollowsTheSeedButNotTheFocusOrTheThreads) {
    const std::string plain = hash("map.json");
    EXPECT_EQ(hash("map.json --focus -500,3.5"), plain);
    EXPECT_EQ(hash("map.json --threads 3"), plain);
    EXPECT_EQ(hash("map.json --seed 5"), plain);
    EXPECT_NE(hash("map.json --seed 6"), plain);
    EXPECT_EQ(hash(""), hash("valley"));
}

TEST_F(CommandLine, ABadMapIsRefusedByEveryCommandWithNothingWritten) {
    folder.write("map.json", "{\"size\": [80, 60],\n\"wildlife\": {\"sheep\": {\"groups\": \"many\"}}}");
    for (const std::string command : {"run --no-report", "check", "place --out new.json", "scenario"}) {
        EXPECT_EQ(veld(command + " map.json"), 2);
        EXPECT_EQ(
            errors(),
            "error: map.json:2: wildlife.sheep.groups: expected a number from 0 to 64, but found \"many\"\n");
        EXPECT_EQ(folder.names(), (Names{"map.json", "stderr", "stdout"}));
    }
}

TEST_F(CommandLine, BadArgumentsAreNamed) {
    for (const std::string flag :
         {"--seconds -1", "--seconds nan", "--seed 1.5", "--threads 0", "--tick-rate 0", "--trace 0",
          "--focus 3", "--census type=pray", "--heat-cells 0", "--sped", "absent.json"}) {
        EXPECT_EQ(veld("run --no-report " + flag), 2) << flag;
        EXPECT_PRED2(has, errors(), flag.substr(0, flag.find(' ')));
    }
    EXPECT_EQ(folder.names("out"), Names());
}

TEST_F(CommandLine, AFolderThatCannotBeWrittenIsLeftAsItWas) {
    EXPECT_EQ(veld("run map.json --no-report --out map.json/out"), 2);
    EXPECT_PRED2(has, errors(), "map.json/out: cannot write it");
    folder.write("out/summary.json/mine", "");
    EXPECT_EQ(veld("run map.json --no-report --seconds 1"), 2);
    EXPECT_EQ(folder.names("out"), Names{"summary.json"});
}

TEST_F(CommandLine, ALimitOnFileSizeLeavesEarlierFilesWhole) {
    folder.write("out/events.csv", "earlier");
    EXPECT_EQ(veld("run map.json --no-report --trace 1", "ulimit -f 4;"), 2);
    EXPECT_PRED2(has, errors(), "cannot write it: File too large");
    EXPECT_EQ(folder.names("out"), Names{"events.csv"});
    EXPECT_EQ(folder.read("out/events.csv"), "earlier");

    const std::string padded = meadow + std::string(20000, ' ');
    folder.write("big/map.json", padded);
    EXPECT_EQ(veld("place big/map.json --out big/map.json", "ulimit -f 4;"), 2);
    EXPECT_EQ(folder.names("big"), Names{"map.json"});
    EXPECT_EQ(folder.read("big/map.json"), padded);
}

TEST_F(CommandLine, AnInterruptedRunLeavesNothing) {
    for (const int stop : {SIGINT, SIGTERM, SIGHUP}) {
        const pid_t child = start("run map.json --no-report --seconds 10000000");
        while (folder.names("out").empty()) {
            ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0) << errors();
            std::this_thread::yield();
        }
        kill(child, stop);
        EXPECT_EQ(finish(child), 130);
        ASSERT_EQ(folder.names(), (Names{"map.json", "stderr", "stdout"}));
    }
}

TEST_F(CommandLine, ARunClearsAnEarlierTraceButNotSomeoneElsesPicture) {
    folder.write("out/map.png", "a heightmap");
    ASSERT_EQ(veld("run map.json --no-report --seconds 1 --trace 1"), 0);
    ASSERT_EQ(veld("run map.json --no-report --seconds 1"), 0);
    EXPECT_EQ(folder.names("out"),
              (Names{"census.csv", "census_animals.csv", "census_groups.csv", "census_heat.csv",
                     "census_ratio.csv", "events.csv", "map.png", "population.csv", "summary.json"}));
}

TEST_F(CommandLine, PlaceWritesAMapThatRunsToTheSameHash) {
    ASSERT_EQ(veld("place map.json --out new.json"), 0);
    EXPECT_PRED2(has, folder.read("new.json"), "spawn_areas");
    EXPECT_EQ(hash("new.json"), hash("map.json"));
}

TEST_F(CommandLine, PlaceWarnsWhenTheNewMapIsPartedFromItsFiles) {
    folder.write("goat.json", R"({"extends": "sheep"})");
    folder.write("map.json", R"({"size": [80, 60], "species": {"goat": "goat.json"}})");
    EXPECT_EQ(veld("place map.json --out elsewhere/map.json"), 0);
    EXPECT_PRED2(has, errors(), "copy the map's files beside the new one");
}

TEST_F(CommandLine, CheckWarnsOfAGroupThatARunWouldLeaveOut) {
    folder.write("map.json",
                 R"({"size": [80, 60], "sea_level": 5, "animals": [{"species": "sheep", "x": 9, "z": 9}]})");
    EXPECT_EQ(veld("check map.json"), 0);
    EXPECT_PRED2(has, errors(), "warning: map.json:1: animals[0]: found no open ground");
}

TEST_F(CommandLine, AnUnmetExpectationGivesStatusOne) {
    folder.write("map.json",
                 R"({"size": [80, 60], "seconds": 1, "animals": [], "expect": ["hunt_observed"]})");
    EXPECT_EQ(veld("scenario map.json"), 1);
    EXPECT_PRED2(has, folder.read("stdout"), "0 passed, 1 failed");
}

}  // namespace
}  // namespace veld::test

#endif
