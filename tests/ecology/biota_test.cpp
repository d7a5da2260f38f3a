// Densities, the population and its save.
#include "veld/biota.h"

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "base/hasher.h"
#include "saves/container.h"
#include "support/reading.h"

namespace veld::test {
namespace {

constexpr std::array every_kind{LifeKind::flora, LifeKind::fauna, LifeKind::funga};

Biota on_grid(std::vector<CellClimate> cells, std::uint32_t columns, const BiotaSettings& settings = {}) {
    const auto rows = static_cast<std::uint32_t>(cells.size()) / columns;
    return must(Biota::create({std::move(cells), must(grid_graph(columns, rows))}, settings));
}

/// From ice to the tropics along z, and from desert to rainforest along x.
Biota every_climate(std::uint64_t seed, const BiotaSettings& settings = {}) {
    std::vector<CellClimate> cells;
    for (int z = 0; z < 50; ++z) {
        for (int x = 0; x <= 32; ++x)
            cells.push_back({static_cast<float>(z - 19), static_cast<float>(x) / 32});
    }
    Biota biota = on_grid(cells, 33, settings);
    biota.generate(seed);
    return biota;
}

std::size_t count_of(const Biota& biota, std::uint32_t cell, LifeRole role) {
    return std::ranges::count(biota.slots(cell), role,
                              [](std::uint16_t index) { return archetypes()[index].role; });
}

std::size_t carnivores_in(const Biota& biota) {
    std::size_t count = 0;
    for (std::uint32_t cell = 0; cell < biota.cell_count(); ++cell)
        count += count_of(biota, cell, LifeRole::carnivore);
    return count;
}

/// The slots and points of a kind that a cell has used.
std::pair<std::uint32_t, std::uint32_t> used(const Biota& biota, std::uint32_t cell, LifeKind kind) {
    std::pair<std::uint32_t, std::uint32_t> sums;
    for (const std::uint16_t index : biota.slots(cell)) {
        if (archetypes()[index].kind() == kind)
            sums = {sums.first + 1, sums.second + archetypes()[index].points()};
    }
    return sums;
}

void expect_rules_kept(const Biota& biota) {
    const BiotaSettings& params = biota.settings();
    const std::array slots{params.flora_slots, params.fauna_slots, params.funga_slots};
    const std::array points{params.flora_points, params.fauna_points, params.funga_points};
    for (std::uint32_t cell = 0; cell < biota.cell_count(); ++cell) {
        for (std::size_t k = 0; k < every_kind.size(); ++k) {
            const auto [filled, spent] = used(biota, cell, every_kind[k]);
            ASSERT_LE(filled, slots[k]) << cell;
            ASSERT_LE(spent, std::round(points[k] * double{biota.densities()[cell].of(every_kind[k])}))
                << cell;
        }
        for (const std::uint16_t index : biota.slots(cell))
            ASSERT_TRUE(archetypes()[index].lives_in(biota.biomes()[cell]));
        ASSERT_TRUE(biota.prey_near(cell) >= params.carnivore_prey_min ||
                    count_of(biota, cell, LifeRole::carnivore) == 0)
            << cell;
    }
}

TEST(Biota, DensitiesFollowTheScarcerOfWarmthAndWater) {
    const Biota biota =
        on_grid({{5, 1}, {25, 0.1F}, {-6, 1}, {25, 1}, {25, 1, Biome::water}, {-1, 1, Biome::ice}}, 6);
    const std::array<LifeDensity, 6> wanted{
        {{0.5F, 0.45F, 0.7F}, {0.2F, 0.18F, 0.25F}, {0, 0, 0.24F}, {1, 0.9F, 1}, {}, {}}};
    for (std::size_t cell = 0; cell < wanted.size(); ++cell) {
        for (const LifeKind kind : every_kind)
            EXPECT_NEAR(biota.densities()[cell].of(kind), wanted[cell].of(kind), 1e-6) << cell;
    }
}

TEST(Biota, BudgetsAreRoundedWithHalvesGoingDown) {
    const Biota biota = on_grid({{25, 0.0125F}, {25, 0.013F}, {25, 0.26F}, {25, 1}}, 4);
    const std::array<std::uint32_t, 5> wanted{0, 1, 10, 20, 0};
    for (std::uint32_t cell = 0; cell < wanted.size(); ++cell)
        EXPECT_EQ(biota.budget(cell, LifeKind::flora), wanted[cell]);
}

TEST(Biota, NoCellPassesItsSlotsOrPoints) {
    expect_rules_kept(every_climate(1));
    const Biota tight = every_climate(2, {.flora_slots = 2, .fauna_slots = 0, .flora_points = 1000});
    expect_rules_kept(tight);
    EXPECT_EQ(used(tight, tight.cell_count() - 1, LifeKind::flora).first, 2U);
}

TEST(Biota, EveryClimateSpendsItsPoints) {
    const Biota biota = every_climate(3, {.flora_slots = 32, .fauna_slots = 32, .funga_slots = 32});
    for (std::uint32_t cell = 0; cell < biota.cell_count(); ++cell) {
        for (const LifeKind kind : every_kind)
            ASSERT_EQ(used(biota, cell, kind).second, biota.budget(cell, kind))
                << cell << " " << name_of(kind);
    }
}

TEST(Biota, CarnivoresNeedPreyOnTheLandAround) {
    const auto oasis_hunters = [](CellClimate around) {
        std::vector<CellClimate> cells(9, around);
        cells[4] = {25, 0.6F};
        Biota biota = on_grid(cells, 3);
        std::size_t count = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            biota.generate(seed);
            count += count_of(biota, 4, LifeRole::carnivore);
        }
        return count;
    };
    EXPECT_EQ(oasis_hunters({25, 0.1F}), 0U);  // Prey is (0.9 + 8 × 0.18) / 9 = 0.26.
    EXPECT_GT(oasis_hunters({25, 0.14F}), 0U);
    EXPECT_GT(oasis_hunters({25, 0, Biome::water}), 0U);
    EXPECT_EQ(carnivores_in(every_climate(1, {.carnivore_scale = 0})), 0U);
    EXPECT_GT(carnivores_in(every_climate(1, {.carnivore_scale = 4})),
              3 * carnivores_in(every_climate(1)) / 2);
}

TEST(Biota, AnArchetypeIsRareOutsideItsToleranceAndAbsentFarFromIt) {
    const auto drawn_at = [](float temperature) {
        Biota biota = on_grid(std::vector<CellClimate>(900, {temperature, 0.6F, Biome::temperate_forest}), 30,
                              {.region_bonus = 0});
        biota.generate(1);
        std::ptrdiff_t count = 0;
        for (std::uint32_t cell = 0; cell < 900; ++cell) count += std::ranges::count(biota.slots(cell), 10);
        return count;
    };
    ASSERT_EQ(archetypes()[10].tolerance.hottest, 13);
    EXPECT_GT(drawn_at(13), 2 * drawn_at(20));
    EXPECT_GT(drawn_at(20), 0);
    EXPECT_EQ(drawn_at(21), 0);
}

TEST(Biota, NeighboursAreAlikeOnlyWithinABiome) {
    const auto shared = [](float bonus, Biome other) {
        std::vector<CellClimate> cells(1500, {24, 0.9F, Biome::rainforest});
        for (std::size_t cell = 1; cell < cells.size(); cell += 2) cells[cell].biome = other;
        Biota biota = on_grid(cells, 1, {.region_bonus = bonus});
        biota.generate(4);
        std::ptrdiff_t count = 0;
        for (std::uint32_t cell = 1; cell < biota.cell_count(); ++cell) {
            for (const std::uint16_t index : biota.slots(cell))
                count += std::ranges::binary_search(biota.slots(cell - 1), index) ? 1 : 0;
        }
        return static_cast<double>(count);
    };
    EXPECT_GT(shared(0.5F, Biome::rainforest), 1.15 * shared(0, Biome::rainforest));
    EXPECT_EQ(shared(0.5F, Biome::seasonal_forest), shared(0, Biome::seasonal_forest));
}

TEST(Biota, CoversAPlanet) {
    // The cells on the surface of a cube, pushed out to a sphere: no edge, and no one number of neighbours.
    constexpr int half = 5;
    std::vector<std::array<int, 3>> points;
    for (int i = 0; i < 11 * 11 * 11; ++i) {
        const std::array point{i % 11 - half, i / 11 % 11 - half, i / 121 - half};
        if (std::ranges::any_of(point, [](int part) { return std::abs(part) == half; }))
            points.push_back(point);
    }
    Climate planet;
    for (const auto& [x, y, z] : points) {
        std::vector<std::uint32_t> around;
        for (std::uint32_t other = 0; other < points.size(); ++other) {
            const auto& to = points[other];
            if (std::max({std::abs(to[0] - x), std::abs(to[1] - y), std::abs(to[2] - z)}) == 1)
                around.push_back(other);
        }
        planet.graph.add(around);
        planet.cells.push_back(
            {28 - 55 * static_cast<float>(y * y) / static_cast<float>(x * x + y * y + z * z), 0.95F});
    }
    Biota biota = must(Biota::create(planet));
    biota.generate(9);
    expect_rules_kept(biota);
    for (std::uint32_t cell = 0; cell < points.size(); ++cell) {
        const auto [x, y, z] = points[cell];
        EXPECT_TRUE(y != 0 || used(biota, cell, LifeKind::flora).first >= 4) << "the equator";
        EXPECT_TRUE(x != 0 || z != 0 || biota.slots(cell).empty()) << "a pole";
    }
}

TEST(Biota, ThePopulationOutlastsAChangeOfClimate) {
    Biota biota = on_grid({{26, 1}, {26, 1}}, 2);
    biota.generate(1);
    const std::string before = biota.save();
    must(biota.set_climate(std::array{CellClimate{26, 0}}, 1));
    EXPECT_EQ(biota.densities()[0].flora, 1);
    EXPECT_EQ(biota.densities()[1].flora, 0);
    EXPECT_EQ(biota.biomes()[1], Biome::desert);
    EXPECT_EQ(biota.save(), before);
    biota.generate(1);
    EXPECT_TRUE(biota.slots(1).empty());
}

TEST(Biota, DuplicatesAreAddedUp) {
    Biota biota = on_grid({{-2, 0.5F, Biome::tundra}}, 1,
                          {.flora_slots = 32, .fauna_slots = 0, .funga_slots = 0, .flora_points = 1000});
    biota.generate(1);
    std::set<std::uint32_t> distinct;
    std::pair<std::uint32_t, std::uint32_t> sums;
    for (const Inhabitant& found : biota.inhabitants(0)) {
        EXPECT_TRUE(distinct.insert(found.archetype).second);
        EXPECT_EQ(found.label, archetype_label(archetypes()[found.archetype], Biome::tundra));
        sums = {sums.first + found.count, sums.second + found.points};
    }
    EXPECT_LT(distinct.size(), 32U);
    EXPECT_EQ(sums, used(biota, 0, LifeKind::flora));
    EXPECT_EQ(sums.first, 32U);
}

TEST(Biota, IsTheSameOnEveryPlatformAndInEveryRoundingMode) {
    // A new archetype, or a new way of drawing, changes this.
    constexpr std::uint64_t golden = 0xF84F4C7169FC6D6A;
    EXPECT_EQ(hash_of(every_climate(1).save()), golden);
    EXPECT_NE(hash_of(every_climate(2).save()), golden);
    const Biota made = every_climate(2);
    std::fesetround(FE_UPWARD);
    Biota upward = must(Biota::create(made.climate()));
    upward.generate(1);
    std::fesetround(FE_TONEAREST);
    EXPECT_EQ(hash_of(upward.save()), golden);
}

TEST(Biota, ChangesNoHashOfAWorld) {
    const std::string map =
        R"({"size": [80, 80], "animals": [{"species": "sheep", "x": 40, "z": 40, "count": 6}]})";
    Scene alone(map);
    alone.run(4);
    Scene beside(map);
    beside.run(2);
    ASSERT_TRUE(every_climate(1).has_population());
    beside.run(2);
    EXPECT_EQ(beside.world().hash(), alone.world().hash());
}

TEST(Biota, TheAmazonIsRichAndTheAtacamaBare) {
    const std::string path = real_input("climate/south-america.csv");
    if (path.empty()) GTEST_SKIP() << "the climate of South America is not beside the checkout";
    const ClimateGrid grid = must(load_climate(path));
    Biota biota = must(Biota::create(grid.climate));
    biota.generate(1);
    expect_rules_kept(biota);
    for (std::int32_t step = 0; step < 8; ++step) {
        const std::uint32_t amazon = grid.find({26 + 2 * step, 30}).value_or(0);
        EXPECT_EQ(biota.biomes()[amazon], Biome::rainforest);
        EXPECT_GE(biota.inhabitants(amazon).size(), 10U);
        const std::uint32_t atacama = grid.find({24, 65 + step}).value_or(amazon);
        EXPECT_LT(biota.densities()[atacama].flora, 0.02);
        EXPECT_TRUE(biota.slots(atacama).empty());
    }
}

TEST(Biota, RefusesBadClimatesAndKnobs) {
    const auto refusal = [](Climate climate, const BiotaSettings& settings = {}) {
        return describe(Biota::create(std::move(climate), settings).error());
    };
    const CellGraph pair = must(grid_graph(2, 1));
    EXPECT_PRED2(has, refusal({{{}, {NAN, 0}}, pair}), "cells[1].temperature");
    EXPECT_PRED2(has, refusal({{{0, 1.5F}, {}}, pair}), "cells[0].moisture");
    EXPECT_PRED2(has, refusal({{{}}, pair}), "graph.starts");
    EXPECT_PRED2(has, refusal({{{}, {}}, {{0, 1, 2}, {1, 2}}}), "graph.neighbours[1]");
    EXPECT_PRED2(has, refusal({{{}, {}}, {{0, 2, 2}, {1, 1}}}), "graph.neighbours[1]");
    EXPECT_PRED2(has, refusal({{{}, {}}, pair}, {.flora_slots = 33}), "biota.flora_slots");
    EXPECT_PRED2(has, refusal({{{}, {}}, pair}, {.flora_temperature_best = -5}),
                 "more than flora_temperature_min");
    EXPECT_FALSE(on_grid({{}, {}}, 2).set_climate(std::array{CellClimate()}, 2));
    EXPECT_FALSE(grid_graph(70000, 70000));
}

TEST(Biota, ReadsKnobsFromJson) {
    std::vector<Warning> warnings;
    const BiotaSettings read =
        must(parse_biota_settings(R"({"flora_temperature_min": -8, "fauna_slot": 3})", "k.json", &warnings));
    EXPECT_EQ(read.flora_temperature_min, -8);
    EXPECT_PRED2(has, in_words(warnings), "did you mean \"fauna_slots\"");
    EXPECT_PRED2(has, describe(parse_biota_settings("{\n\"flora_temperature_min\": 20}", "k.json").error()),
                 "k.json:2: flora_temperature_min: expected less than");
}

TEST(BiotaSave, HoldsThePopulationAndNoDensities) {
    const Biota saved = every_climate(1);
    Biota loaded = on_grid(std::vector<CellClimate>(saved.cell_count(), {30, 0}), 33);
    must(loaded.load(saved.save()));
    for (std::uint32_t cell = 0; cell < saved.cell_count(); cell += 7) {
        ASSERT_TRUE(std::ranges::equal(loaded.slots(cell), saved.slots(cell)));
        ASSERT_TRUE(std::ranges::equal(loaded.inhabitants(cell), saved.inhabitants(cell), {},
                                       &Inhabitant::label, &Inhabitant::label));
        ASSERT_EQ(loaded.densities()[cell].flora, 0);
    }
    must(loaded.load({}));
    EXPECT_FALSE(loaded.has_population());
    EXPECT_TRUE(loaded.inhabitants(900).empty());
}

TEST(BiotaSave, RefusesDamageAndKeepsWhatItHad) {
    Biota biota = on_grid(std::vector<CellClimate>(4), 2);
    biota.generate(1);
    const std::string save = biota.save();
    for (std::size_t at = 1; at < save.size(); ++at) {
        std::string altered = save;
        altered[at] ^= 4;
        ASSERT_FALSE(biota.load(altered)) << at;
        ASSERT_EQ(biota.load(save.substr(0, at)).error().code, ErrorCode::damaged) << at;
    }
    EXPECT_EQ(on_grid(std::vector<CellClimate>(4), 4).load(save).error().code, ErrorCode::mismatch);

    const Format format{"VELDBIOT", "biota save"};
    const Container parts = must(Container::open(format, save));
    const auto with_slots = [&](const std::string& slots) {
        return seal(format,
                    std::array{Section{"graph", 1, parts["graph"]}, Section{"biomes", 1, parts["biomes"]},
                               Section{"counts", 1, parts["counts"]}, Section{"slots", 1, slots}});
    };
    EXPECT_EQ(biota.load(with_slots(std::string(parts["slots"].size(), '\x7F'))).error().code,
              ErrorCode::too_new);
    EXPECT_EQ(biota.load(with_slots("ab")).error().code, ErrorCode::damaged);
    EXPECT_EQ(biota.save(), save);
}

}  // namespace
}  // namespace veld::test
