// The counts of species that live by their hunger.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <gtest/gtest.h>

#include "base/random.h"
#include "scenario/builtin_maps.h"
#include "scenario/trial.h"
#include "species/life_tables.h"
#include "support/scene.h"

namespace veld::test {
namespace {

Map counts_map() {
    return must(scenario::open_map("predator_prey_counts"));
}

Species& species_in(Map& map, std::string_view id) {
    return *std::ranges::find(map.species, id, &Species::id);
}

scenario::Trial run_counts(const Map& map, double seconds = 5400) {
    return must(scenario::run_trial(map, {.tick_rate = 5, .seconds = seconds}));
}

TEST(Counts, TheShippedScenarioIsTheCyclingOneLeftAsCounts) {
    const Map counts = counts_map();
    const Map folded =
        scenario::as_counts(must(scenario::open_map("predator_prey_cycles")), counts.regions.size);
    EXPECT_EQ(run_counts(folded, 1800).predators, run_counts(counts, 1800).predators);
}

TEST(Counts, ManySmallRegionsComeToTheSameAsOne) {
    Map map = counts_map();
    const scenario::Trial one = run_counts(map, 3600);
    map.regions.size = 100;
    const scenario::Trial many = run_counts(map, 3600);
    EXPECT_NEAR(scenario::mean_of(many.prey) / scenario::mean_of(one.prey), 1, 0.05);
    EXPECT_NEAR(scenario::mean_of(many.predators) / scenario::mean_of(one.predators), 1, 0.05);
}

TEST(Counts, GrazersFollowTheGrassAndStarveWithoutIt) {
    Map map = scenario::without(counts_map(), "lion");
    // So slow that the grass limits them, and not the time that they take to walk to it.
    map.forage = {.capacity = 6, .regrowth = 0.0018F};
    const double usual = run_counts(map).prey.back();
    map.forage.regrowth *= 2;
    EXPECT_GT(run_counts(map).prey.back(), 1.4 * usual);
    map.forage.capacity = 0;
    EXPECT_EQ(run_counts(map).prey.back(), 0);
}

TEST(Counts, HuntersHoldTheirPreyDownUnlessTheyAreTooSlow) {
    Map map = counts_map();
    const double alone = scenario::mean_of(run_counts(scenario::without(map, "lion")).prey);
    EXPECT_LT(scenario::mean_of(run_counts(map).prey), 0.6 * alone);
    std::ranges::find(map.wildlife.populations, "lion", &Population::species)->traits.flee_speed = 4;
    EXPECT_EQ(run_counts(map).predators.back(), 0);
}

TEST(Counts, StayFiniteAtTheEndsOfEveryRange) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Map map = counts_map();
        Random random(seed, 0, Purpose::think);
        const auto stretch = [&](auto& part, const auto& fields) {
            for (const auto& field : fields) {
                const Range range = field.setting.range;
                if (field.member.index() == 0 && random.chance(0.4F))
                    part.*std::get<0>(field.member) =
                        static_cast<float>(random.chance(0.5F) ? range.low : range.high);
            }
        };
        for (const std::string_view id : {"zebra", "lion"}) {
            stretch(species_in(map, id).needs, needs_fields);
            stretch(species_in(map, id).breeding, breeding_fields);
            stretch(species_in(map, id).carcass, carcass_fields);
        }
        World world = must(World::create(map, {.tick_rate = 5}));
        for (int tick = 0; tick < 2000; ++tick) must(world.step());
        for (std::size_t species = 0; species < map.species.size(); ++species) {
            const double count = world.counted(static_cast<std::uint16_t>(species));
            EXPECT_TRUE(std::isfinite(count) && count >= 0) << seed << ": " << count;
        }
    }
}

TEST(Counts, MatchIndividualsOnParametersThatTheyWereNotFittedOn) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs.
    if (std::getenv("VELD_LONG") == nullptr) GTEST_SKIP() << "set VELD_LONG=1 to simulate 27 hours";
    constexpr int seeds = 3;
    for (const auto& [name, map] :
         scenario::held_out_variants(must(scenario::open_map("predator_prey_cycles")))) {
        double prey = 0;
        double predators = 0;
        for (std::uint64_t seed = 101; seed < 101 + seeds; ++seed) {
            const scenario::Trial trial = must(scenario::run_trial(map, {.seed = seed}));
            prey += scenario::mean_of(trial.prey) / seeds;
            predators += scenario::mean_of(trial.predators) / seeds;
        }
        const scenario::Trial counts =
            must(scenario::run_trial(scenario::as_counts(map, counts_map().regions.size), {}));
        EXPECT_NEAR(scenario::mean_of(counts.prey) / prey, 1, 0.25) << name;
        EXPECT_NEAR(scenario::mean_of(counts.predators) / predators, 1, 0.25) << name;
    }
}

}  // namespace
}  // namespace veld::test
