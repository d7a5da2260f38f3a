// Waves that come at an hour, raid a place and go back to their den.
#include <gmock/gmock.h>

#include "people/support.h"

namespace veld::test {
namespace {

using ::testing::HasSubstr;

constexpr double raid_hour = 50;  // Seconds.
constexpr Vec2 wolf_den{50, 50};
constexpr Vec2 farmyard{300, 200};

/// The clock starts at 20:00.
std::string raid_map(const std::string& wave, const std::string& more = "",
                     const std::string& species = "wolf") {
    return fmt::format(R"({{"size": [400, 300], "clock": {{"hour": 20, "day_seconds": 1200}},
        "wildlife": {{"{}": {{"groups": 0, "waves": [{{"x": 50, "z": 50, "radius": 5, {}}}]}}}} {}}})",
                       species, wave, more);
}

const std::string nightly = R"("hour": 22, "repeat": true, "toward": [300, 200])";

double farthest_from(const Scene& scene, Vec2 place, const std::string& species = "wolf") {
    double most = 0;
    for (const Animal& wolf : scene.animals(species))
        most = std::max(most, distance(flat(wolf.position), place));
    return most;
}

std::vector<double> wave_times(const Scene& scene) {
    std::vector<double> times;
    for (const Event& event : scene.events(EventKind::wave)) times.push_back(std::round(event.time));
    return times;
}

TEST(Raid, ComesEveryNightKillsAndGoesBackToItsDenFarFromAnyAnchor) {
    Scene scene(raid_map(nightly, R"(, "actors": [{"kind": "marker", "x": 300, "z": 200}],
        "features": [{"kind": "wall", "line": [[170, 40], [150, 220]], "width": 1}],
        "animals": [{"species": "sheep", "x": 300, "z": 200, "count": 12}])"),
                {.tick_rate = 10});
    for (int night = 0; night < 3; ++night) {
        const std::uint64_t kills = scene.world().counters().kills;
        scene.run(2 * raid_hour + 1);
        ASSERT_EQ(scene.animals("wolf").size(), 4);
        EXPECT_TRUE(scene.run_until(2, [&] { return scene.first("wolf").behaviour == "raid"; }));
        EXPECT_TRUE(scene.run_until(4 * raid_hour, [&] { return farthest_from(scene, farmyard) < 30; }))
            << night;
        scene.run(1200 * night + 13 * raid_hour - scene.time());
        EXPECT_GT(scene.world().counters().kills, kills) << night;
        EXPECT_LT(farthest_from(scene, wolf_den), 30) << night;
        must(scene.world().hurt(scene.first("wolf").handle, {.amount = 1000}));
        scene.run(1200 * (night + 1) - scene.time());
        EXPECT_EQ(scene.animals("wolf").size(), 3);
    }
    EXPECT_EQ(wave_times(scene), (std::vector<double>{100, 1300, 2500}));
}

TEST(Raid, AnySpeciesMakesOne) {
    for (const char* species : {"night_wolf", "boar", "crow", "automaton"}) {
        Scene scene(raid_map(R"("timing": 1, "toward": [120, 80], "stay": 30)", "", species),
                    {.tick_rate = 10});
        must(scene.world().set_clock({.hour = 0}));
        scene.run(2);
        EXPECT_TRUE(scene.run_until(120, [&] { return farthest_from(scene, {120, 80}, species) < 20; }))
            << species;
        EXPECT_TRUE(scene.run_until(150, [&] { return farthest_from(scene, wolf_den, species) < 20; }))
            << species;
    }
}

TEST(Raid, ThatAWallKeepsOutProwlsAtItAndGoesHome) {
    Scene scene(
        raid_map(
            nightly,
            R"(, "features": [{"kind": "wall", "line": [[260, 160], [340, 160], [340, 240], [260, 240], [260, 160]], "width": 1}])"),
        {.tick_rate = 10});
    scene.run(2 * raid_hour + 1);
    EXPECT_TRUE(scene.run_until(4 * raid_hour, [&] { return farthest_from(scene, farmyard) < 65; }));
    EXPECT_TRUE(scene.run_until(7 * raid_hour, [&] { return farthest_from(scene, wolf_den) < 20; }));
}

TEST(Raid, AWaveAtAnHourComesOnceUnlessItRepeats) {
    const auto times = [](const std::string& wave) {
        Scene scene(raid_map(wave), {.tick_rate = 5});
        scene.run(2600);
        return wave_times(scene);
    };
    EXPECT_EQ(times(R"("hour": 1)"), (std::vector<double>{250}));
    EXPECT_EQ(times(R"("hour": 23.5, "repeat": true)"), (std::vector<double>{175, 1375, 2575}));
    EXPECT_EQ(times(R"("timing": 1230, "repeat": true)"), (std::vector<double>{1230, 2430}));
}

TEST(Raid, FollowsAClockThatTheHostSets) {
    Scene scene(raid_map(nightly), {.tick_rate = 5});
    std::vector<std::size_t> waves;
    for (const float hour : {21.0F, 22.5F, 23.0F, 7.0F, 21.9F, 6.0F, 22.0F}) {
        must(scene.world().set_clock({.hour = hour}));
        scene.run(1);
        waves.push_back(scene.events(EventKind::wave).size());
    }
    EXPECT_EQ(waves, (std::vector<std::size_t>{0, 1, 1, 1, 1, 1, 2}));
}

TEST(Raid, SurvivesASaveInEachPhaseAndDoesNotComeTwice) {
    Scene scene(raid_map(nightly), {.tick_rate = 10});
    for (int save = 0; save < 7; ++save) {
        scene.run(55);
        expect_to_survive_a_save(scene.stage().map(), scene.world(), 50);
    }
    EXPECT_EQ(scene.world().counters().waves, 1);
}

TEST(Raid, AWaveAtAnHourIsWarnedOfWhileTheClockStandsStill) {
    const Map map =
        must(parse_map(R"({"size": [9, 9], "wildlife": {"wolf": {"waves": [{"hour": 22}]}}})", "map.json"));
    ASSERT_EQ(map.warnings.size(), 1);
    EXPECT_THAT(map.warnings[0].message, HasSubstr("clock.day_seconds"));
}

TEST(Raid, AWaveWithNoTimeOrTwoIsRefused) {
    EXPECT_THAT(refusal_of(parse_map(raid_map(R"("repeat": true)"), "map.json")),
                HasSubstr("or else `hour`"));
    EXPECT_THAT(refusal_of(parse_map(raid_map(R"("timing": 1, "hour": 2)"), "map.json")),
                HasSubstr("found both"));
    EXPECT_THAT(refusal_of(parse_map(raid_map(R"("hour": 25)"), "map.json")), HasSubstr("24"));
}

}  // namespace
}  // namespace veld::test
