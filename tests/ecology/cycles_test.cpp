// Measuring a cycle, and the mechanisms that make one from individuals. bench/ecology has the long runs.
#include "scenario/cycles.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <sstream>

#include <gtest/gtest.h>

#include "base/random.h"
#include "scenario/builtin_maps.h"
#include "scenario/scenario_runner.h"
#include "scenario/trial.h"
#include "support/scene.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

/// Six periods of 600 samples, `lag` of a period late.
std::vector<double> wave(double lag, double swing = 1) {
    std::vector<double> series(3600);
    for (std::size_t at = 0; at < series.size(); ++at)
        series[at] =
            200 * std::exp(swing * std::sin(2 * std::numbers::pi * (static_cast<double>(at) / 600 - lag)));
    return series;
}

TEST(MeasureCycles, FindsThePeriodAndTheLagOfAWave) {
    const scenario::Cycles cycles = scenario::measure_cycles(wave(0), wave(0.2));
    EXPECT_TRUE(cycles.holds(4));
    EXPECT_NEAR(cycles.period, 600, 10);
    EXPECT_NEAR(cycles.lag, 0.2, 0.02);
    EXPECT_FALSE(cycles.holds(7));
}

TEST(MeasureCycles, RefusesPredatorsThatLeadOrKeepStepAndSmallSwings) {
    for (const double lag : {-0.2, 0.0, 0.45})
        EXPECT_FALSE(scenario::measure_cycles(wave(0), wave(lag)).holds(4)) << lag;
    EXPECT_FALSE(scenario::measure_cycles(wave(0, 0.15), wave(0.2, 0.15)).holds(4));
    EXPECT_FALSE(scenario::measure_cycles({}, {}).holds(0));
}

TEST(MeasureCycles, RefusesNoiseThatHasEnoughPeaks) {
    int peaky = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random(seed, 0, Purpose::think);
        const auto noise = [&] {
            std::vector<double> series(360);
            double level = 0;
            for (double& value : series) {
                level = 0.95 * level + random.spread(0.3F);
                value = 200 * std::exp(level);
            }
            return series;
        };
        const std::vector<double> prey = noise();
        const scenario::Cycles cycles = scenario::measure_cycles(prey, noise());
        peaky += cycles.prey_peaks >= 4 && cycles.predator_peaks >= 4 ? 1 : 0;
        EXPECT_FALSE(cycles.holds(4)) << seed;
    }
    EXPECT_GT(peaky, 50);
}

TEST(MeasureCycles, FindsTheTenYearsOfTheLynxAndTheHare) {
    const std::string path = real_input("lynx-hare.csv");
    if (path.empty()) GTEST_SKIP() << "the pelt counts are not beside the checkout";
    std::istringstream lines(must(read_file(path)));
    std::string header;
    std::getline(lines, header);
    std::vector<double> lynxes;
    std::vector<double> hares;
    char comma = 0;
    for (double year = 0, lynx = 0, hare = 0; lines >> year >> comma >> lynx >> comma >> hare;) {
        lynxes.push_back(lynx);
        hares.push_back(hare);
    }
    const scenario::Cycles cycles = scenario::measure_cycles(hares, lynxes);
    EXPECT_EQ(cycles.period, 10);
    EXPECT_NEAR(cycles.lag, 0.2, 0.05);
    EXPECT_TRUE(cycles.holds(2));
    EXPECT_FALSE(cycles.holds(4));
}

TEST(Expectation, CyclesFailWhenThePredatorsCannotKill) {
    Map map = must(scenario::open_map("predator_prey_counts"));
    const auto outcome = [&] {
        return must(scenario::run_scenario(map, {.tick_rate = 5})).front().finding.outcome;
    };
    EXPECT_EQ(outcome(), scenario::Outcome::passed);
    std::ranges::find(map.species, "lion", &Species::id)->bite.damage = 0;
    EXPECT_EQ(outcome(), scenario::Outcome::failed);
}

TEST(Ecosystem, LionsKillInAMinorityOfSprintsOverARiseAndACrash) {
    const scenario::Trial trial =
        must(scenario::run_trial(must(scenario::open_map("predator_prey_cycles")), {.seconds = 1300}));
    EXPECT_GT(std::ranges::max(trial.prey), 1.5 * trial.prey.front());
    EXPECT_LT(1.5 * trial.prey.back(), std::ranges::max(trial.prey));
    EXPECT_GT(trial.sprints, 500);
    EXPECT_GE(10 * trial.kills, trial.sprints);
    EXPECT_LE(10 * trial.kills, 4 * trial.sprints);
}

TEST(Ecosystem, AStarvedBodyHoldsLittleFood) {
    Scene scene(
        R"({"size": [60, 60], "forage": {"capacity": 0}, "species": {"zebra": {"needs": {"starve": 10}}},
                    "animals": [{"species": "zebra", "x": 30, "z": 30, "count": 2}]})");
    must(scene.world().hurt(scene.first("zebra").handle, {.amount = 1000}));
    scene.run(20);
    const std::vector<Event> deaths = scene.events(EventKind::death);
    std::array<Carcass, 2> carcasses;
    ASSERT_EQ(deaths.size(), 2);
    ASSERT_EQ(scene.world().carcasses(carcasses), 2);
    EXPECT_EQ(deaths[1].detail, "hunger");
    EXPECT_NEAR(deaths[0].food, 10, 1);
    EXPECT_LT(deaths[1].food, 1);
    EXPECT_EQ(carcasses[1].food, deaths[1].food);
}

TEST(Ecosystem, HerdsThatStartTogetherGrazeApart) {
    Map map = scenario::without(scenario::without(must(scenario::open_map("predator_prey_cycles")), "lion"),
                                "zebra");
    for (int herd = 0; herd < 6; ++herd)
        map.animals.push_back(PlacedGroup::of(*map.find_species("zebra"), {250, 250}, 8));
    Scene scene(map);
    scene.run(180);
    std::map<std::uint32_t, Vec3> places;
    for (const Animal& animal : scene.animals()) places[animal.group] = animal.position;
    std::vector<double> gaps;
    for (const auto& [one, here] : places) {
        for (const auto& [other, there] : places) {
            if (one < other) gaps.push_back(distance(here, there));
        }
    }
    EXPECT_GT(scenario::mean_of(gaps), 100);
}

}  // namespace
}  // namespace veld::test
