// Each expectation about critters and murmurations fails when its scenario is spoilt.
#include <gtest/gtest.h>

#include "scenario/builtin_maps.h"
#include "scenario/scenario_runner.h"
#include "support/scene.h"

namespace veld::test {
namespace {

/// Whether the scenario's expectation of this kind fails after a change to its map, or to its species.
bool fails_when(const std::string& scenario, std::string_view kind,
                const std::function<void(Map&, Species&)>& spoil) {
    Map map = must(scenario::open_map(scenario));
    std::erase_if(map.staging.expectations, [&](const Expectation& each) { return each.kind != kind; });
    spoil(map, map.species[scenario::species_index(map, map.staging.expectations.at(0).species)]);
    return must(scenario::run_scenario(map)).front().finding.outcome == scenario::Outcome::failed;
}

bool fails_with(const std::string& species, std::string_view kind,
                const std::function<void(Critter&)>& spoil) {
    return fails_when("critter_" + species, kind, [&](Map&, Species& changed) {
        if (changed.critter) spoil(*changed.critter);
    });
}

TEST(Expectation, AnEightFailsForACircleAndACircleForOneThatBobsOrSpinsOnTheSpot) {
    EXPECT_TRUE(fails_with("butterfly", "eight_flown", [](Critter& it) { it.motion = Motion::circle; }));
    EXPECT_TRUE(fails_with("bluebird", "circle_flown", [](Critter& it) { it.habits.bob_height = 0.1F; }));
    EXPECT_TRUE(fails_with("bluebird", "circle_flown", [](Critter& it) { it.habits.radius = 0; }));
}

TEST(Expectation, AClimbFailsOnTheLevelAndBobbingWithoutABob) {
    EXPECT_TRUE(fails_when("critter_songbird", "climb_observed", [](Map& map, Species&) {
        for (CritterTrigger& trigger : map.critters) trigger.climb = 0;
    }));
    EXPECT_TRUE(fails_with("firefly", "bobbing_observed", [](Critter& it) { it.habits.bob_height = 0; }));
}

TEST(Expectation, AHoverFailsForOneThatLooksAwayOrLeavesItsPost) {
    EXPECT_TRUE(fails_with("fairy", "hover_observed", [](Critter& it) { it.watches.clear(); }));
    EXPECT_TRUE(fails_with("fairy", "hover_observed", [](Critter& it) { it.habits.stand_off = 3; }));
}

TEST(Expectation, WaypointsFailOutOfReachAndHopsForAWalker) {
    EXPECT_TRUE(fails_with("frog", "waypoints_visited", [](Critter& it) { it.habits.leg_max = 2; }));
    EXPECT_TRUE(fails_with("frog", "hops_observed", [](Critter& it) { it.habits.hops = false; }));
}

TEST(Expectation, FleeingFailsForAChickenThatIsTame) {
    EXPECT_TRUE(fails_with("chicken", "critters_fled", [](Critter& it) { it.habits.flee_distance = 0; }));
}

TEST(Expectation, AFlockIsNotHeldIfItSplitsNorSplitIfItIgnoresTheHawkOrStaysApart) {
    EXPECT_TRUE(fails_when("starling_murmuration", "flock_held", [](Map& map, Species&) {
        map.terrain.features.clear();
        map.staging.actors = must(scenario::open_map("starling_hawk")).staging.actors;
    }));
    EXPECT_TRUE(fails_when("starling_hawk", "flock_split",
                           [](Map& map, Species&) { map.staging.actors[0].tags.clear(); }));
    EXPECT_TRUE(fails_when("starling_hawk", "flock_split", [](Map&, Species& starling) {
        if (starling.flight) starling.flight->murmuration = Murmuration{.fright = 30};
    }));
}

}  // namespace
}  // namespace veld::test
