// The census through the C API.
#include <array>
#include <string>

#include <gtest/gtest.h>

#include "veld/veld.h"

namespace {

class CensusInC : public testing::Test {
public:
    void SetUp() override {
        const std::string text =
            R"({"size": [80, 40], "animals": [{"species": "sheep", "x": 10, "z": 10, "count": 4},
            {"species": "wolf", "x": 70, "z": 30, "count": 2}]})";
        ASSERT_EQ(veld_map_parse(text.data(), text.size(), "map.json", &map, nullptr), VELD_STATUS_OK);
        ASSERT_EQ(veld_world_create(map, nullptr, &world, nullptr), VELD_STATUS_OK);
    }

    void TearDown() override {
        veld_census_destroy(census);
        veld_world_destroy(world);
        veld_map_destroy(map);
    }

    VeldMap* map = nullptr;
    VeldWorld* world = nullptr;
    VeldCensus* census = nullptr;
};

TEST_F(CensusInC, CountsAndMapsWhatItsFilterAdmits) {
    VeldCensusSettings settings;
    veld_census_settings_defaults(&settings, sizeof settings);
    settings.cells = 2;
    ASSERT_EQ(veld_census_create(map, world, "type=predator", &settings, &census, nullptr), VELD_STATUS_OK);
    VeldCensusTally total{};
    ASSERT_EQ(veld_census_count(census, world, &total, sizeof total, nullptr), VELD_STATUS_OK);
    EXPECT_EQ(total.alive, 2U);
    VeldCensusMember first{};
    uint32_t count = 0;
    ASSERT_EQ(veld_census_members(census, &first, sizeof first, 1, &count, nullptr), VELD_STATUS_OK);
    EXPECT_EQ(count, 2U);
    EXPECT_GT(first.position.x, 60);
    std::array<double, 2> heat{};
    ASSERT_EQ(
        veld_census_heat(census, VELD_HEAT_KIND_PRESENCE, heat.data(), sizeof heat[0], 2, &count, nullptr),
        VELD_STATUS_OK);
    EXPECT_EQ(heat, (std::array{0.0, 2.0}));
}

TEST_F(CensusInC, RefusesBadArguments) {
    uint32_t count = 0;
    EXPECT_EQ(veld_census_create(map, world, "type=pray", nullptr, &census, nullptr), VELD_STATUS_BAD_INPUT);
    EXPECT_EQ(veld_census_observe(nullptr, world, nullptr), VELD_STATUS_BAD_INPUT);
    ASSERT_EQ(veld_census_create(map, world, nullptr, nullptr, &census, nullptr), VELD_STATUS_OK);
    EXPECT_EQ(veld_census_heat(census, 4, nullptr, sizeof(double), 0, &count, nullptr),
              VELD_STATUS_BAD_INPUT);
}

}  // namespace
