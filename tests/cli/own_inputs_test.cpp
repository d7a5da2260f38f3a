// No command writes over what it reads, and no flag is ignored in silence.
#ifndef _WIN32

#include <filesystem>
#include <map>

#include "cli/program.h"
#include "scenario/builtin_maps.h"
#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/files.h"

namespace veld::test {
namespace {

class OwnInputs : public Program {
public:
    OwnInputs() {
        folder.write("in/map.json", R"({"size": [60, 60], "heightmap": {"file": "map.png", "high": 1},
            "climate": "population.csv", "species": {"goat": "summary.json",
            "elk": {"extends": "deer", "look": {"model": "models/fish.glb"}}}, "animals": []})");
        folder.write("in/map.png", encode_png(std::vector<std::uint8_t>(12, 9), 2));
        folder.write("in/population.csv", "x,z,temperature,rainfall\n0,0,15,900\n");
        folder.write("in/summary.json", R"({"extends": "sheep"})");
        folder.write("in/models/fish.glb", "an artist's model");
        folder.write("in/models/fish.rig.json", "{}");
        folder.write("plain.json",
                     R"({"size": [60, 60], "animals": [{"species": "sheep", "x": 9, "z": 9}]})");
    }

    void link(const std::string& name, const std::string& target) const {
        std::filesystem::create_directories(std::filesystem::path(folder.path(name)).parent_path());
        std::filesystem::create_symlink(folder.path(target), folder.path(name));
    }

    /// Every file and folder but the program's messages.
    [[nodiscard]] std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
            if (!entry.path().filename().string().starts_with("std"))
                all[entry.path().string()] =
                    entry.is_regular_file() ? must(read_file(entry.path().string())) : "";
        }
        return all;
    }

    /// The limit on processor time ends a command that starts on its work before it refuses.
    void expect_refusal(const std::string& arguments, const std::string& words) const {
        const auto before = contents();
        EXPECT_EQ(veld(arguments, "ulimit -t 30;"), 2) << arguments;
        EXPECT_PRED2(has, errors(), words) << arguments;
        EXPECT_TRUE(contents() == before) << arguments;
    }

    const std::string endless = " --seconds 10000000";
    const std::string an_input = "one of the command's inputs";
};

TEST_F(OwnInputs, ASaveReplacesNoInputHoweverItIsSpelled) {
    link("link.veld", "in/map.json");
    link("way", "in");
    std::filesystem::create_hard_link(folder.path("in/map.json"), folder.path("twin.veld"));
    for (const std::string& save : std::vector<std::string>{
             "in/map.json", "./in//map.json", folder.path("in/map.json"), "link.veld", "twin.veld",
             "way/map.json", "new/../in/map.json", "new/../link.veld", "in/map.png", "in/population.csv",
             "in/summary.json", "in/models/fish.glb", "in/models/fish.rig.json"})
        expect_refusal("run in/map.json --save " + save + endless, an_input);
    link("in/alias.json", "in/map.json");
    expect_refusal("run in/alias.json --save in/map.json" + endless, an_input);
}

TEST_F(OwnInputs, NoFileOfARunReplacesOne) {
    expect_refusal("run in/map.json --out in" + endless, an_input);
    ASSERT_EQ(veld("run plain.json --seconds 0 --trace 1 --out all"), 0) << errors();
    ASSERT_GT(folder.names("all").size(), 15U);
    for (const std::string& name : folder.names("all")) {
        folder.write("own/" + name, folder.read("plain.json"));
        EXPECT_EQ(veld("run own/" + name + " --trace 1 --out own" + endless, "ulimit -t 30;"), 2) << name;
        EXPECT_PRED2(has, errors(), "own/" + name + ": writing");
        EXPECT_EQ(folder.read("own/" + name), folder.read("plain.json"));
    }
}

TEST_F(OwnInputs, AreNotClearedAwayAsAnEarlierRunsResults) {
    folder.write("in/trace.csv",
                 R"({"size": [60, 60], "heightmap": {"file": "map.png", "high": 1}, "animals": []})");
    folder.write("in/report.html", "old");
    ASSERT_EQ(veld("run in/trace.csv --out in --no-report --seconds 0 --save in/actors.csv"), 0) << errors();
    for (const char* name : {"in/trace.csv", "in/map.png", "in/actors.csv"})
        EXPECT_TRUE(std::filesystem::exists(folder.path(name))) << name;
    EXPECT_FALSE(std::filesystem::exists(folder.path("in/report.html")));
}

TEST_F(OwnInputs, TheOtherCommandsKeepThemToo) {
    for (const std::string out : {"in/map.png", "in/summary.json", "in/population.csv"})
        expect_refusal("place in/map.json --out " + out, an_input);
    expect_refusal("biota in/population.csv --out in", an_input);
    folder.write("life/fauna.png", "{}");
    expect_refusal("biota in/population.csv --settings life/fauna.png --out life", an_input);
    link("sweep/bands.csv", "in/population.csv");
    expect_refusal("balance in/map.json --out sweep" + endless, an_input);
#ifdef VELD_HAS_GLTF
    expect_refusal("bake fish --map in/map.json --out in/models", an_input);
    link("baked/summary.rig.json", "in/summary.json");
    expect_refusal("bake in/summary.json --out baked", an_input);
#endif
    if (veld("shot --out a.txt") == 2 && has(errors(), "this build")) return;
    expect_refusal("shot in/map.json --at 10000000 --out in/map.png", an_input);
    link("sheet/gallery.png", "in/map.png");
    expect_refusal("preview sheep --map in/map.json --gallery --out sheet", an_input);
    link("strips/sheep_walk_front.png", "in/map.png");
    expect_refusal("preview sheep --map in/map.json --out strips", an_input);
}

TEST_F(OwnInputs, TwoOutputsMayNotBeOneFile) {
    const std::string twice = "two of the command's outputs";
    for (const std::string save :
         {"out/events.csv", "out/summary.json", "out/../out/report.html", "out/heat_kills.png"})
        expect_refusal("run plain.json --save " + save + endless, twice);
    folder.write("out/census.csv", "old");
    link("out/map.png", "out/census.csv");
    expect_refusal("run plain.json" + endless, twice);
}

TEST_F(OwnInputs, ASaveReplacesOnlyASaveOrAnEmptyFile) {
    folder.write("short", "VELD");
    for (const std::string save : {"in/summary.json", "short", "new/../short"})
        expect_refusal("run plain.json --save " + save + endless, "which is not a save");
    folder.write("game.veld", "");
    std::string last;
    for (const std::string flags : {"", "--seed 2", "--load game.veld", "--load ./game.veld"}) {
        ASSERT_EQ(veld("run plain.json --no-report --seconds 1 --save game.veld " + flags), 0) << errors();
        EXPECT_EQ(errors(), "");
        EXPECT_NE(std::exchange(last, folder.read("game.veld")), folder.read("game.veld"));
    }
    folder.write("out/summary.json", last);
    expect_refusal("run plain.json --load out/summary.json" + endless, an_input);
}

TEST_F(OwnInputs, FlagsThatASaveOverrulesAreWarnedOf) {
    ASSERT_EQ(veld("run plain.json --no-report --seconds 1 --seed 8 --tick-rate 20 --save game.veld"), 0);
    ASSERT_EQ(veld("run plain.json --no-report --seconds 1 --seed 9 --tick-rate 40 --load game.veld"), 0);
    EXPECT_EQ(errors(),
              "warning: --seed: this is ignored with --load: the save keeps its seed, 8\n"
              "warning: --tick-rate: this is ignored with --load: the save keeps its tick rate, 20\n");
}

TEST_F(OwnInputs, AMapMayBePlacedOverItself) {
    const std::string before = folder.read("plain.json");
    ASSERT_EQ(veld("place plain.json --out ./plain.json"), 0) << errors();
    EXPECT_EQ(folder.read("plain.json"), before);
}

}  // namespace
}  // namespace veld::test

#endif
