// Hundreds of species and tags, which must be told apart though they share the bits of a mask.
#include <gtest/gtest.h>

#include "saves/internals.h"
#include "support/layout.h"

namespace veld::test {
namespace {

/// Each flees the next by its id.
std::string chain_of_species(int count) {
    std::string species;
    for (int number = 0; number < count; ++number) {
        species +=
            fmt::format(R"({}"s{}": {{"extends": "sheep", "brain": [{{"do": "flee", "target": "s{}"}}]}})",
                        number > 0 ? ", " : "", number, (number + 1) % count);
    }
    return species;
}

AnimalHandle put_one(World& world, const std::string& species, Vec2 at) {
    return must(world.adopt({.species = species, .position = {at.x, 0, at.z}}));
}

bool first_row_fires(World& world, AnimalHandle animal) {
    return must(world.explain(animal)).at(0) == RowOutcome::fired;
}

TEST(Tags, HundredsOfLivingSpeciesEachFleeTheirOwnEnemyAndNoOther) {
    constexpr int count = 300;
    const Map map =
        map_of(R"({"animals": [], "size": [1000, 1000], "species": {)" + chain_of_species(count) + "}}");
    // A step of 30 pairs each with the species that shares its enemy's bit.
    for (const int step : {1, 2, 31, 61}) {
        World world = must(World::create(map));
        const auto place = [](int number) {
            return Vec2{30.0 + number % 18 * 52, 30.0 + (number - number % 18) * 3};
        };
        std::vector<AnimalHandle> firsts;
        firsts.reserve(count);
        for (int number = 0; number < count; ++number)
            firsts.push_back(put_one(world, fmt::format("s{}", number), place(number)));
        for (int number = 0; number < count; ++number)
            put_one(world, fmt::format("s{}", (number + step) % count),
                    {place(number).x + 1.5, place(number).z});
        for (int tick = 0; tick < 40; ++tick) must(world.step());
        const auto fled = std::ranges::count_if(firsts, [&](AnimalHandle animal) {
            return world.animal(animal).value_or(Animal()).behaviour == "flee";
        });
        EXPECT_EQ(fled, step == 1 ? count : 0) << "step " << step;
    }
}

TEST(Tags, OfSpeciesThatAreAbsentTakeNoBits) {
    World world = must(World::create(
        map_of(R"({"animals": [], "size": [100, 100], "species": {)" + chain_of_species(300) + "}}")));
    for (int number = 280; number < 300; ++number) put_one(world, fmt::format("s{}", number), {50, 50});
    must(world.step());
    EXPECT_EQ(Internals::of(world).species_table.shared_bits(), 0);
}

TEST(Tags, OneRobotIsGivenHundredsInTurnAndTheOldOnesAreFreed) {
    World world = must(World::create(map_of(R"({"animals": [], "size": [100, 100]})")));
    const AnimalHandle robot = put_one(world, "automaton", {50, 50});
    const AnimalHandle mark = put_one(world, "automaton", {54, 50});
    const std::uint32_t authored = Internals::of(world).species_table.sought_tags();
    for (int turn = 0; turn < 500; ++turn) {
        const std::vector<std::string> tag{fmt::format("tag{}", turn)};
        must(world.set_brain(robot, std::vector<BrainRow>{{.behaviour = "arrive", .targets = tag}}));
        ASSERT_FALSE(first_row_fires(world, robot)) << turn;
        must(world.set_tags(mark, tag));
        if (turn % 3 == 0) must(world.step());
        ASSERT_TRUE(first_row_fires(world, robot)) << turn;
    }
    for (int tick = 0; tick < 40 * 30; ++tick) must(world.step());
    EXPECT_EQ(Internals::of(world).species_table.sought_tags(), authored + 1);
}

TEST(Tags, ThatShareBitsAreToldApartOnActorsOnBaitAndWhenExcluded) {
    World world = must(World::create(map_of(R"({"animals": [], "size": [400, 100]})")));
    const AnimalHandle wolf = put_one(world, "wolf", {50, 50});
    std::vector<std::string> all;
    for (int number = 0; number < 100; ++number) {
        all.push_back(fmt::format("tag{}", number));
        must(world.add_actor({.position = {350, 0, 50}, .tags = {all.back()}, .anchor = false}));
    }
    must(world.set_brain(put_one(world, "wolf", {200, 50}),
                         std::vector<BrainRow>{{.behaviour = "seek", .targets = all}}));
    must(world.add_actor({.position = {51.5, 0, 50}, .tags = {"tag7"}}));
    must(world.place_bait({.position = {53, 0, 50}, .tag = "tag7"}));
    for (const std::string& tag : all) {
        must(world.set_brain(wolf, std::vector<BrainRow>{{.behaviour = "seek", .targets = {tag}}}));
        EXPECT_EQ(first_row_fires(world, wolf), tag == "tag7") << tag;
        must(world.set_brain(
            wolf, std::vector<BrainRow>{{.behaviour = "seek", .targets = {"actor"}, .excluded = {tag}}}));
        EXPECT_EQ(first_row_fires(world, wolf), tag != "tag7") << tag;
        must(world.set_brain(wolf, std::vector<BrainRow>{{.behaviour = "feed", .targets = {tag}}}));
        EXPECT_EQ(first_row_fires(world, wolf), tag == "tag7") << tag;
    }
}

TEST(Counts, OfHundredsOfSpeciesAreEachEatenOnlyByTheirOwnHunter) {
    constexpr int pairs = 100;
    std::string species;
    std::string wildlife;
    for (int number = 0; number < pairs; ++number) {
        // Only the even ones are hunted.
        species += fmt::format(
            R"({1}"p{0}": {{"extends": "zebra", "breeding": {{"policy": "free"}}, "needs": {{"starve": 900}}}},
            "h{0}": {{"extends": "lion", "breeding": {{"policy": "free"}},
                     "brain": [{{"do": "chase", "target": "p{2}"}}, {{"do": "feed", "target": "p{2}"}}]}})",
            number, number > 0 ? ", " : "", number - number % 2);
        wildlife += fmt::format(R"({1}"p{0}": {{"counted": 10}}, "h{0}": {{"counted": 3}})", number,
                                number > 0 ? ", " : "");
    }
    const Map map = map_of(R"({"size": [2000, 2000], "regions": {"size": 2000}, "species": {)" + species +
                           R"(}, "wildlife": {)" + wildlife + "}}");
    World world = must(World::create(map, {.tick_rate = 5}));
    for (int tick = 0; tick < 5 * 60; ++tick) must(world.step());
    const auto count_of = [&](int number) {
        return world.counted(
            static_cast<std::uint16_t>(map.find_species(fmt::format("p{}", number)) - map.species.data()));
    };
    for (int number = 0; number < pairs; number += 2) {
        ASSERT_LT(count_of(number), count_of(number + 1));
        ASSERT_NEAR(count_of(number), count_of(0), 1e-3);
    }
}

}  // namespace
}  // namespace veld::test
