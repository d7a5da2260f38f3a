// Climate files, as spreadsheets save them, and the graphs of grids.
#include <algorithm>

#include <gtest/gtest.h>

#include "base/random.h"
#include "document/encoding.h"
#include "support/reading.h"
#include "veld/climate.h"

namespace veld::test {
namespace {

constexpr const char* plain_climate = "x,z,temperature,rainfall\n0,0,-2.5,1250\n1,0,20,300\n";

std::string climate_refusal(const std::string& csv) {
    const Result<ClimateGrid> grid = parse_climate(csv, "c.csv");
    return grid ? std::string() : describe(grid.error());
}

TEST(ClimateFile, ReadsTheSameHoweverItWasSaved) {
    const std::string titled =
        "Climate, by x and z,,\n,,\n\nRainfall (mm/yr), Z ,Temperature [\u00B0C],X,\n\n"
        "1250, 0, -2.5, 0,\n,,,,\n# dry\n300,0,20,1\n\n";
    const std::string quoted = R"("x","z","temperature","rainfall"
"0","0","-2.5","1,250"
"1","0","20","300")";
    const std::vector<std::string> forms{
        plain_climate,
        std::string("# ") + plain_climate,
        "x,z,temperature,rainfall\n-,-,\u00B0F,cm\n0,0,27.5,125\n1,0,68,30\n",
        "\xEF\xBB\xBFx,z,temperature,rainfall\r\n0,0,-2.5,1250\r\n1,0,20,300",
        "x,z,temperature,rainfall\r1,0,20,300\r0,0,-2.5,1250\r",
        encode_text({plain_climate, Encoding::utf16_little, true}),
        encode_text({plain_climate, Encoding::utf16_big, false}),
        quoted,
        "x,z,temperature,rainfall\n0,0,\"-2,5\",1250\n1,0,20,300\n",
        "sep=;\nx;z;temperature;rainfall\n0;0;-2,5;1.250\n1;0;20;300,0\n",
        "x\tz\ttemperature\trainfall\n0\t0\t\u22122,5\t1\u00A0250\n1.0\t0\t+20\t3E+02\n",
        titled,
        "x,z,temp_f,rain (cm)\n0,0,27.5,125\n1,0,68,30\n",
        "x,z,temperature,moisture\n0,0,-2.5 \u00B0C,62.5%\n1,0,20,.15\n",
        "x,z,note,temperature,Moisture (%),biome\n0,0,\"a \"\"b\"\",\nc\",-2.5,62.5,\n1,0,,20,15\n",
    };
    for (const std::string& form : forms) {
        SCOPED_TRACE(form);
        const ClimateGrid grid = must(parse_climate(form));
        ASSERT_EQ(grid.places, (std::vector<GridPlace>{{0, 0}, {1, 0}}));
        EXPECT_FLOAT_EQ(grid.climate.cells[0].temperature, -2.5F);
        EXPECT_FLOAT_EQ(grid.climate.cells[0].moisture, 0.625F);
        EXPECT_FLOAT_EQ(grid.climate.cells[1].temperature, 20);
        EXPECT_FLOAT_EQ(grid.climate.cells[1].moisture, 0.15F);
    }
}

TEST(ClimateFile, NamesTheLineAndTheCause) {
    const std::string head = "x,z,temperature,rainfall,biome\n0,0,5,500\n\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {head + "1,0,warm,500",
         "c.csv:4: temperature: expected a number from -100 to 100, but found \"warm\""},
        {head + "#N/A,0,5,500", "c.csv:4: x:"},
        {head + "1,0,nan,500", "c.csv:4: temperature:"},
        {head + "1,0,5", "c.csv:4: rainfall: expected a number from 0 to 30000, but found nothing"},
        {head + "1,0,5,-9999", "c.csv:4: rainfall:"},
        {head + "1,0,5,1.2.3", "c.csv:4: rainfall:"},
        {head + "1.5,0,5,500", "c.csv:4: x: expected a whole cell index"},
        {head + "1,0,5,500,tundar", "did you mean \"tundra\"?"},
        {head + "1,0,5,500\n0,0,6,600", "c.csv:5: expected each cell once, but x 0, z 0 is also on line 2"},
        {head + "1,0,5,5,500,ice", "c.csv:4: expected at most 5 values"},
        {head + "1,0,\"5,500\n2,0,5,500", "c.csv:4: a quote opens here"},
        {head + "1,0,5,500,\"\r\nice\"\n2,0,5,?", "c.csv:6: "},
        {"x;z;temperature;rainfall\n0;0;5;1.250", "c.csv:2: rainfall: \"1.250\" is ambiguous"},
        {"x,z,temperature,moisture\n0,0,5,45", "c.csv:2: moisture: expected a number from 0 to 1"},
        {"x,z,temperature (R),rainfall\n", "c.csv:1: temperature: the unit in"},
        {"x,z,temp,Temperature,rainfall\n", "in columns 3 and 4"},
        {"Title\nx,z,temperature\n0,0,5", "c.csv:2: expected a column named moisture or rainfall"},
        {"x,z,temperature,rainfall\n", "found none"},
        {"0,0,5,500\n", "c.csv:1: expected a header"},
        {"", "the file is empty"},
        {"PK\x03\x04", "save the sheet as CSV"},
    };
    for (const auto& [csv, message] : cases) EXPECT_PRED2(has, climate_refusal(csv), message);
}

TEST(ClimateFile, TakesABiomeOrWorksItOut) {
    const ClimateGrid grid = must(
        parse_climate("x,z,temperature,rainfall,biome,height\n"
                      "0,0,,,Water\n1,0,25,9000,\n2,0,25,100,Boreal Forest\n3,0,-20,100,land\n4,0,25,900\n"));
    const std::array wanted{Biome::water, Biome::rainforest, Biome::boreal_forest, Biome::ice,
                            Biome::savanna};
    EXPECT_TRUE(std::ranges::equal(grid.climate.cells, wanted, {}, biome_of));
    EXPECT_EQ(grid.climate.cells[1].moisture, 1);
    EXPECT_EQ(in_words(grid.warnings), "line 1: the column \"height\" is not known and is ignored\n");
}

TEST(ClimateFile, ReadsOrRefusesWhateverIsTypedOverIt) {
    constexpr std::string_view keys = "\",;.\n\r\t -e#%x1\xC2\xFF";
    Random random(1, 0, Purpose::biota);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string csv = plain_climate;
        for (int edit = 0; edit < 3; ++edit)
            csv[random.bits() % csv.size()] = keys[random.bits() % keys.size()];
        const Result<ClimateGrid> grid = parse_climate(csv, "c.csv");
        ASSERT_TRUE(grid ? grid->climate.graph.starts.size() == grid->places.size() + 1
                         : grid.error().place.file == "c.csv")
            << csv;
    }
}

TEST(GridGraph, JoinsEachCellToThoseOfTheEightThatAreListed) {
    Random random(2, 0, Purpose::biota);
    std::vector<GridPlace> places;
    for (std::int32_t i = 0; i < 144; ++i) {
        if (random.chance(0.6F) && i / 12 != 4) places.push_back({i % 12 - 6, i / 12 - 6});
    }
    const CellGraph graph = must(grid_graph(places));
    for (std::uint32_t cell = 0; cell < places.size(); ++cell) {
        std::vector<std::uint32_t> wanted;
        for (std::uint32_t other = 0; other < places.size(); ++other) {
            if (std::max(std::abs(places[other].x - places[cell].x),
                         std::abs(places[other].z - places[cell].z)) == 1)
                wanted.push_back(other);
        }
        EXPECT_TRUE(std::ranges::equal(graph.around(cell), wanted)) << cell;
    }
    std::swap(places[3], places[4]);
    EXPECT_FALSE(grid_graph(places));
}

}  // namespace
}  // namespace veld::test
