// Biota through the C API.
#include <array>
#include <memory>

#include <gtest/gtest.h>

#include "support/scene.h"
#include "veld/biota.h"
#include "veld/veld.h"

namespace veld::test {
namespace {

using OwnedBiota = std::unique_ptr<VeldBiota, decltype(&veld_biota_destroy)>;

constexpr std::array<VeldCellClimate, 2> two_cells{{{26, 1, 0, 0}, {9, 0.3F, 1, VELD_BIOME_WETLAND}}};

VeldBiotaSettings default_knobs() {
    VeldBiotaSettings settings;
    veld_biota_settings_defaults(&settings, sizeof settings);
    return settings;
}

OwnedBiota pair_of_cells(const VeldBiotaSettings& settings) {
    VeldBiota* made = nullptr;
    EXPECT_EQ(veld_biota_create_grid(two_cells.data(), sizeof two_cells[0], 2, 1, &settings, &made, nullptr),
              VELD_STATUS_OK);
    return {made, veld_biota_destroy};
}

TEST(BiotaInC, GivesWhatTheLibraryGives) {
    VeldBiotaSettings settings = default_knobs();
    settings.flora_points = 31;
    const OwnedBiota biota = pair_of_cells(settings);
    ASSERT_EQ(veld_biota_generate(biota.get(), 5, nullptr), VELD_STATUS_OK);
    Biota direct = must(
        Biota::create({{{26, 1}, {9, 0.3F, Biome::wetland}}, must(grid_graph(2, 1))}, {.flora_points = 31}));
    direct.generate(5);

    VeldBytes* save = nullptr;
    ASSERT_EQ(veld_biota_save(biota.get(), &save, nullptr), VELD_STATUS_OK);
    EXPECT_EQ(std::string(veld_bytes_data(save), veld_bytes_length(save)), direct.save());
    veld_bytes_destroy(save);

    VeldInhabitant first{};
    std::uint32_t count = 0;
    ASSERT_EQ(veld_biota_inhabitants(biota.get(), 1, &first, sizeof first, 1, &count, nullptr),
              VELD_STATUS_OK);
    EXPECT_EQ(count, direct.inhabitants(1).size());
    EXPECT_EQ(std::string(first.label.data, first.label.length), direct.inhabitants(1).at(0).label);

    std::array<VeldBiotaCell, 2> cells{};
    ASSERT_EQ(veld_biota_cells(biota.get(), cells.data(), sizeof cells[0], 2, &count, nullptr),
              VELD_STATUS_OK);
    EXPECT_EQ(cells[1].biome, VELD_BIOME_WETLAND);
    EXPECT_EQ(cells[1].funga, direct.densities()[1].funga);
    EXPECT_EQ(cells[1].prey, direct.prey_near(1));
}

TEST(BiotaInC, RefusesBadArguments) {
    const VeldBiotaSettings settings = default_knobs();
    const OwnedBiota biota = pair_of_cells(settings);
    VeldError error;
    std::uint32_t count = 0;
    EXPECT_EQ(veld_biota_inhabitants(biota.get(), 2, nullptr, 0, 0, &count, &error), VELD_STATUS_BAD_INPUT);
    EXPECT_STREQ(error.message, "cell: expected one of the 2 cells, but found 2");
    EXPECT_EQ(veld_biota_generate(nullptr, 1, &error), VELD_STATUS_BAD_INPUT);
    EXPECT_EQ(veld_biota_load(biota.get(), "junk", 4, &error), VELD_STATUS_DAMAGED);
    const VeldCellClimate strange{0, 0, 1, 99};
    EXPECT_EQ(veld_biota_set_climate(biota.get(), 0, &strange, sizeof strange, 1, &error),
              VELD_STATUS_BAD_INPUT);

    VeldBiota* made = biota.get();
    const std::array<std::uint32_t, 3> starts{0, 1, 1};
    EXPECT_EQ(veld_biota_create(two_cells.data(), sizeof two_cells[0], 2, starts.data(), nullptr, &settings,
                                &made, &error),
              VELD_STATUS_BAD_INPUT);
    EXPECT_EQ(made, nullptr);
}

}  // namespace
}  // namespace veld::test
