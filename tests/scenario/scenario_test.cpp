// The built-in scenarios pass, and each kind of expectation fails when it should.
#include <gtest/gtest.h>

#include "scenario/builtin_maps.h"
#include "scenario/scenario_runner.h"
#include "support/layout.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

TEST(Scenarios, AllPassOnSeveralSeeds) {
    int scenarios = 0;
    for (const scenario::BuiltinMap& builtin : scenario::builtin_maps()) {
        const Map map = map_of(std::string(builtin.text));
        EXPECT_TRUE(must(check_map(map)).empty()) << builtin.name;
        // The long ones have a command of their own.
        if (map.staging.expectations.empty() || map.staging.seconds > 600) continue;
        ++scenarios;
        for (std::uint64_t seed = map.wildlife.seed; seed < map.wildlife.seed + layouts(5).size(); ++seed) {
            for (const auto& [what, finding] : must(scenario::run_scenario(map, {.seed = seed}))) {
                EXPECT_NE(finding.outcome, scenario::Outcome::failed)
                    << builtin.name << ", seed " << seed << ", " << what << ": " << finding.detail;
            }
        }
    }
    EXPECT_GE(scenarios, 37);
}

TEST(Valley, HasAHuntAWaveAndAFlyover) {
    Scene scene(must(scenario::open_map("valley")));
    scene.run(240);
    for (const EventKind kind : {EventKind::death, EventKind::wave, EventKind::flyover, EventKind::scatter}) {
        EXPECT_FALSE(scene.events(kind).empty()) << name_of(kind);
    }
}

bool passes(const std::string& expectation, const std::string& members, int seconds = 60) {
    const Map map = map_of(fmt::format(R"({{"size": [140, 140], "seconds": {}, "expect": [{}], {}}})",
                                       seconds, expectation, members));
    return must(scenario::run_scenario(map)).front().finding.outcome != scenario::Outcome::failed;
}

std::string herd(const std::string& brain = {}, const std::string& others = {}, int radius = 3) {
    return fmt::format(
        R"("species": {{"sheep": {{{}}}}}, "animals": [{{"species": "sheep", "x": 70, "z": 70, "count": 8, "radius": {}}}, {}])",
        brain.empty() ? "" : R"("brain": )" + brain, radius, others);
}

TEST(Expectation, GrazingFailsForAHerdThatNeverEatsNeverMovesOrIsScattered) {
    EXPECT_TRUE(passes(R"("grazing_observed")", herd()));
    EXPECT_FALSE(passes(R"("grazing_observed")", herd(R"([{"do": "drift"}])")));
    EXPECT_FALSE(passes(R"("grazing_observed")", herd(R"([{"do": "graze", "chance": 1}])")));
    EXPECT_FALSE(passes(R"("grazing_observed")", herd({}, {}, 30)));
}

TEST(Expectation, FleeingFailsWithNoThreatOrNoRoomToRun) {
    const std::string soldier = R"(, "actors": [{"x": 78, "z": 70}])";
    EXPECT_TRUE(passes(R"("flee_observed")", herd() + soldier));
    EXPECT_FALSE(passes(R"("flee_observed")", herd()));
    EXPECT_FALSE(passes(R"({"kind": "flee_observed", "count": 9})", herd() + soldier));
    EXPECT_FALSE(passes(R"("flee_observed")",
                        herd({}, {}, 1) + soldier +
                            R"(, "features": [{"kind": "raise", "circle": [70, 70, 2.2], "height": 1}])"));
}

TEST(Expectation, AHuntFailsUnlessItEndsInABiteAndACasualtyUnlessOneDies) {
    const std::string pack = R"({"species": "wolf", "x": 80, "z": 70, "count": 3)";
    for (const std::string kind : {R"("hunt_observed")", R"("casualty_observed")"}) {
        EXPECT_TRUE(passes(kind, herd({}, pack + "}")));
        EXPECT_FALSE(passes(kind, herd({}, pack + R"(, "flee_speed": 1.6})")));
    }
    EXPECT_FALSE(passes(R"({"kind": "casualty_observed", "species": "wolf"})", herd({}, pack + "}")));
    EXPECT_FALSE(passes(R"("actor_hurt")", herd({}, pack + "}")));
}

TEST(Expectation, PopulationFailsOnALossThatBirdsCannotMakeGood) {
    const std::string with_birds = herd({}, R"({"species": "songbird", "x": 70, "z": 70, "count": 60})");
    const std::string kill = R"(, "script": [{"at": 1, "hurt": {"species": "sheep", "amount": 99}}])";
    EXPECT_TRUE(passes(R"("population_held")", with_birds));
    EXPECT_FALSE(passes(R"("population_held")", with_birds + kill));
    EXPECT_FALSE(passes(R"({"kind": "population_held", "count": 9})", with_birds));
    EXPECT_FALSE(passes(R"("population_held")", R"("animals": [])"));
}

TEST(Expectation, ScatteringFailsWithNoThreatOrNoClimb) {
    const std::string flock =
        R"("animals": [{"species": "songbird", "x": 70, "z": 70, "count": 6, "roam_radius": 5)";
    const std::string person = R"(, "actors": [{"x": 74, "z": 70}])";
    EXPECT_TRUE(passes(R"("birds_scattered")", flock + "}]" + person));
    EXPECT_FALSE(passes(R"("birds_scattered")", flock + "}]"));
    EXPECT_FALSE(passes(R"("birds_scattered")", flock + R"(, "flight_height": 0.5}])" + person));
}

TEST(Expectation, AFlyoverFailsUntilItHasLeft) {
    const std::string birds =
        R"("wildlife": {"birds": {"flyover_interval_min": 1, "flyover_interval_max": 1}})";
    EXPECT_TRUE(passes(R"("bird_flyover_observed")", birds, 30));
    EXPECT_FALSE(passes(R"("bird_flyover_observed")", birds, 15));
    EXPECT_FALSE(
        passes(R"("bird_flyover_observed")", R"("wildlife": {"birds": {"flyover_interval_max": 0}})"));
}

TEST(Expectation, ThoseForAnySpeciesFailWhenItDoesNotHappen) {
    EXPECT_TRUE(passes(R"({"kind": "behaviour_observed", "behaviour": "graze", "count": 8})", herd()));
    EXPECT_FALSE(passes(R"({"kind": "behaviour_observed", "behaviour": "flee"})", herd()));
    EXPECT_FALSE(passes(R"({"kind": "event_observed", "event": "spawn"})", herd()));
    EXPECT_TRUE(passes(R"({"kind": "event_observed", "event": "flee"})",
                       herd() + R"(, "actors": [{"x": 78, "z": 70}])"));
    EXPECT_TRUE(passes(R"({"kind": "group_held", "metres": 6})",
                       herd(R"([{"do": "wander"}, {"do": "cohere"}, {"do": "align"}])")));
    EXPECT_FALSE(passes(R"({"kind": "group_held", "metres": 2})", herd(R"([{"do": "wander"}])")));
    EXPECT_FALSE(passes(R"({"kind": "group_held", "metres": 6})", herd("[]")));
    EXPECT_FALSE(passes(R"({"kind": "heights_spanned", "metres": 1})", herd()));
}

TEST(Expectation, AFrameBudgetIsOnlyReported) {
    EXPECT_TRUE(passes(R"({"kind": "frame_budget", "milliseconds": 0})", herd()));
}

TEST(Audit, NoticesATrespassAndAStall) {
    const auto audited = [](const std::string& members) {
        Scene scene(R"({"size": [20, 20], )" + members + "}");
        scenario::Audit audit;
        scene.run(20, [&] { audit.observe(scene.stage()); });
        return audit;
    };
    // With the whole map built over, there is nowhere to move it clear to.
    EXPECT_GT(
        audited(
            R"("animals": [{"species": "sheep", "x": 9, "z": 9}], "script": [{"at": 1, "feature": {"kind": "wall", "rect": [0, 0, 20, 20]}}])")
            .trespasses(),
        0);
    EXPECT_GT(
        audited(R"("animals": [{"species": "sheep", "x": 9, "z": 9, "move_speed": 0.05}])").longest_stall(),
        3);
}

}  // namespace
}  // namespace veld::test
