// The table of archetypes, and the manual's list of parameters.
#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <gtest/gtest.h>

#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/biota.h"

namespace veld::test {
namespace {

std::string identity_of(const Archetype& type) {
    return std::string(type.family) + " " + std::string(name_of(type.size)) + " " +
           std::string(name_of(type.role));
}

TEST(Archetypes, KeepTheirIndices) {
    std::istringstream list(must(read_file(VELD_SOURCE_DIR "/tests/fixtures/archetypes.txt")));
    std::size_t index = 0;
    for (std::string line; std::getline(list >> std::ws, line); ++index) {
        if (line.ends_with('\r')) line.pop_back();
        ASSERT_LT(index, archetypes().size()) << "saves hold these indices, so no row may go";
        ASSERT_EQ(identity_of(archetypes()[index]), line)
            << "saves hold these indices, so add rows at the end";
    }
    EXPECT_EQ(index, archetypes().size()) << "add each new row to tests/fixtures/archetypes.txt";
    EXPECT_GE(index, 150U);
}

TEST(Archetypes, FormOneTree) {
    std::set<std::string> identities;
    std::map<std::string_view, std::string_view> parents;
    for (const Archetype& type : archetypes()) {
        SCOPED_TRACE(identity_of(type));
        EXPECT_TRUE(identities.insert(identity_of(type)).second);
        EXPECT_EQ(parents.emplace(type.family, type.order).first->second, type.order);
        EXPECT_EQ(parents.emplace(type.order, type.taxon_class).first->second, type.taxon_class);
        const bool animal = type.kind() == LifeKind::fauna;
        EXPECT_TRUE(type.family.ends_with(animal ? "idae" : "aceae"));
        EXPECT_EQ(type.body_plan != BodyPlan::none, animal);
        EXPECT_EQ(type.taxon_class.ends_with("mycetes"), type.kind() == LifeKind::funga);
        EXPECT_LT(type.tolerance.coldest, type.tolerance.hottest);
        EXPECT_LT(type.tolerance.driest, type.tolerance.wettest);
        EXPECT_FALSE(type.lives_in(Biome::water) || type.lives_in(Biome::ice));
    }
}

TEST(Archetypes, GiveEveryLandBiomeEnoughOfEachKind) {
    for (auto value = static_cast<std::uint32_t>(Biome::tundra); value < biome_count; ++value) {
        const auto biome = static_cast<Biome>(value);
        std::map<LifeKind, std::uint32_t> kinds;
        std::map<LifeRole, std::uint32_t> roles;
        for (const Archetype& type : archetypes()) {
            kinds[type.kind()] += type.lives_in(biome) ? 1 : 0;
            roles[type.role] += type.lives_in(biome) ? 1 : 0;
        }
        SCOPED_TRACE(name_of(biome));
        const BiotaSettings params;
        EXPECT_GE(kinds[LifeKind::flora], params.flora_slots);
        EXPECT_GE(kinds[LifeKind::fauna], params.fauna_slots);
        EXPECT_GE(kinds[LifeKind::funga], params.funga_slots);
        EXPECT_GE(roles[LifeRole::herbivore], 4U);
        EXPECT_GE(roles[LifeRole::carnivore], 3U);
    }
}

TEST(Archetypes, AreLabelledByFamilyAndGeneralistsByBiomeToo) {
    const auto first_of = [](std::string_view family) {
        return *std::ranges::find(archetypes(), family, &Archetype::family);
    };
    EXPECT_EQ(archetype_label(first_of("Felidae"), Biome::savanna), "Felidae (Big, Carnivore)");
    EXPECT_EQ(lineage_of(first_of("Felidae")), "Mammalia > Carnivora > Felidae");
    EXPECT_EQ(archetype_label(first_of("Muridae"), Biome::desert), "Desert Muridae (Tiny, Omnivore)");
    EXPECT_EQ(archetype_label(first_of("Muridae"), Biome::temperate_forest),
              "Forest Muridae (Tiny, Omnivore)");
}

TEST(BiotaManual, HasEveryKnobWithItsDefaultAndRange) {
    const std::string manual = must(read_file(VELD_SOURCE_DIR "/docs/guides/biota.md"));
    EXPECT_EQ(biota_params().size() * sizeof(float), sizeof(BiotaSettings));
    for (const BiotaParam& param : biota_params()) {
        std::ostringstream row;
        row << "| `" << param.key << "` | " << param.value << " | " << param.low << " to " << param.high
            << " |";
        EXPECT_TRUE(has(manual, row.str())) << row.str();
    }
}

}  // namespace
}  // namespace veld::test
