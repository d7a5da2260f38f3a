// `veld biota`, and the heat maps that it paints.
#ifndef _WIN32

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <gtest/gtest.h>
#include <sys/wait.h>

#include "cli/heat_map.h"
#include "support/folder.h"
#include "support/reading.h"
#include "veld/files.h"

namespace veld::test {
namespace {

class BiotaCommand : public testing::Test {
public:
    BiotaCommand() {
        folder.write("c.csv", "x,z,temperature,rainfall,biome\n7,-2,26,2500\n8,-2,5,250,ice\n9,-2,26,250\n");
    }

    [[nodiscard]] int biota(const std::string& arguments) const {
        const std::string line =
            "cd '" + folder.path() + "' && '" VELD_CLI "' biota " + arguments + " >stdout 2>stderr";
        const int status = std::system(line.c_str());
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    Folder folder;
};

TEST_F(BiotaCommand, WritesTablesAndMaps) {
    ASSERT_EQ(biota("c.csv --out life"), 0) << folder.read("stderr");
    EXPECT_EQ(folder.names("life"),
              (std::vector<std::string>{"archetypes.csv", "biomes.png", "cells.csv", "fauna.png", "flora.png",
                                        "funga.png", "population.csv"}));
    EXPECT_EQ(folder.read("life/cells.csv"),
              "x,z,biome,flora,fauna,funga\n7,-2,rainforest,1,0.9,1\n8,-2,ice,0,0,0\n9,-2,desert,0.25,0.225,"
              "0.3125\n");
    const std::string population = folder.read("life/population.csv");
    EXPECT_TRUE(population.starts_with("x,z,kind,archetype,label,size,role,points\n7,-2,flora,"));
    EXPECT_PRED2(has, population, "\n9,-2,funga,");
    EXPECT_FALSE(has(population, "\n8,-2,"));
    EXPECT_TRUE(decode_png(folder.read("life/flora.png")));

    ASSERT_EQ(biota("c.csv --out life --seed 1"), 0);
    EXPECT_EQ(folder.read("life/population.csv"), population);
    ASSERT_EQ(biota("c.csv --out life --seed 2"), 0);
    EXPECT_NE(folder.read("life/population.csv"), population);
}

TEST_F(BiotaCommand, TakesKnobsFromAFileAndThenFromFlags) {
    folder.write("knobs.json", R"({"fauna_slots": 0, "funga_slots": 0})");
    ASSERT_EQ(biota("--set funga_slots=1 c.csv --settings knobs.json --set flora_points=0"), 0)
        << folder.read("stderr");
    const std::string population = folder.read("out/population.csv");
    EXPECT_EQ(std::ranges::count(population, '\n'), 3);
    EXPECT_PRED2(has, population, "\n7,-2,funga,");
}

TEST_F(BiotaCommand, RefusesBadInputAndWritesNothing) {
    folder.write("bad.csv", "x,z,temperature,rainfall\n0,0,1,2\n1,0,1,wet\n");
    folder.write("own/cells.csv", folder.read("c.csv"));
    const std::vector<std::pair<std::string, std::string>> cases{
        {"bad.csv", "bad.csv:3: rainfall: expected"},
        {"none.csv", "none.csv: cannot read it"},
        {"c.csv --set flora_slot=1", "did you mean \"flora_slots\""},
        {"c.csv --set flora_slots=1.5", "flora_slots: expected a whole number"},
        {"c.csv --set flora_slots", "expected KEY=VALUE"},
        {"c.csv --out c.csv", "cannot write it"},
        {"own/cells.csv --out own", "would replace this file"},
    };
    for (const auto& [arguments, message] : cases) {
        EXPECT_EQ(biota(arguments), 2) << arguments;
        EXPECT_PRED2(has, folder.read("stderr"), message);
    }
    EXPECT_TRUE(folder.names("out").empty());
}

TEST_F(BiotaCommand, PaintsCellsThatLieFarApart) {
    folder.write("far.csv", "x,z,temperature,moisture\n-1000000000,0,20,1\n1000000000,5,20,1\n");
    ASSERT_EQ(biota("far.csv"), 0) << folder.read("stderr");
    EXPECT_LT(must(decode_png(folder.read("out/biomes.png"))).columns, 3000U);
}

TEST(HeatMap, PutsEachValueInItsPlaceOnTheRamp) {
    const GreyImage image = must(decode_png(cli::heat_map_png({.columns = 2,
                                                               .rows = 2,
                                                               .values = {10, 20, 99, NAN},
                                                               .blank = {"", 0x404040},
                                                               .ramp = {0x000000, 0xFFFFFF},
                                                               .low = 10,
                                                               .high = 30})));
    const auto grey_at = [&](std::uint32_t x, std::uint32_t y) {
        return 255 * image.samples[y * image.columns + x];
    };
    EXPECT_EQ(grey_at(250, 300), 0);
    EXPECT_NEAR(grey_at(700, 300), 128, 1);
    EXPECT_NEAR(grey_at(250, 750), 255, 1);
    EXPECT_NEAR(grey_at(700, 750), 64, 1);
}

}  // namespace
}  // namespace veld::test

#endif
