// Fear, the day, hunts, places and the young: a short run of the bands, and what no band covers.
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "scenario/ethogram/bands.h"
#include "support/layout.h"

namespace veld::test {
namespace {

void expect_to_hold(Result<std::vector<scenario::BandResult>> results) {
    for (const scenario::BandResult& result : must(std::move(results))) {
        EXPECT_TRUE(result.holds()) << result.subject << ": " << result.measure << " is "
                                    << result.value.value_or(-1) << ", outside " << result.low << " to "
                                    << result.high;
    }
}

TEST(Bands, HoldForFear) {
    if (brief) GTEST_SKIP() << "too slow under sanitizers";
    expect_to_hold(scenario::fear_bands({.seeds = 8}));
}

TEST(Bands, HoldForTheDay) {
    if (brief) GTEST_SKIP() << "too slow under sanitizers";
    expect_to_hold(scenario::day_bands({.seeds = 8}));
}

TEST(Bands, HoldForHunts) {
    if (brief) GTEST_SKIP() << "too slow under sanitizers";
    expect_to_hold(scenario::hunt_bands({.seeds = 8}));
}

TEST(Fear, PreySettleAwayFromADangerThatStays) {
    for (const Layout& at : layouts(6)) {
        SCOPED_TRACE(at.name());
        Scene scene(
            at.map(fmt::format(
                R"("animals": [{{"species": "deer", {}, "count": 5}}], "actors": [{{{}, "path": [{}], "speed": 2}}])",
                at.keys(0, 0), at.keys(0, -30), at.pair(0, 0))),
            at.settings());
        scene.run(600);
        EXPECT_GE(scene.events(EventKind::alarm).size(), 1);
        EXPECT_LE(scene.events(EventKind::alarm).size(), 5);
        for (const Animal& deer : scene.animals()) EXPECT_GT(distance(flat(deer.position), at.centre), 35);
    }
}

TEST(Fear, HuntersLeaveAPersonOnAPerch) {
    for (const bool shoots : {false, true}) {
        for (const Layout& at : layouts(4)) {
            Scene scene(at.map(fmt::format(R"("animals": [{{"species": "wolf", {}, "count": 3, "radius": 2}}],
                "actors": [{{"name": "perched", "kind": "player", {}, "y": 4}}])",
                                           at.keys(0, -8), at.keys(0, 0))),
                        at.settings());
            const ActorHandle shooter = scene.person("perched").handle;
            for (int shot = 0; shot < 5 && shoots; ++shot) {
                must(scene.world().hurt(scene.first("wolf").handle, {.amount = 7, .by = shooter}));
                scene.run(2);
            }
            scene.run(shoots ? 10 : 120);
            for (const Animal& wolf : scene.animals())
                EXPECT_GT(distance(flat(wolf.position), at.centre), shoots ? 25 : 8) << at.name();
        }
    }
}

TEST(Fear, EverySpeciesAnswersAHurtFromAnyDistance) {
    for (const Species& species : builtin_species()) {
        if (species.ambient()) continue;
        for (const int metres : {12, 25, 45, 70, 190}) {
            for (const int height : {0, 8}) {
                SCOPED_TRACE(fmt::format("{} from {} m, {} m up", species.id, metres, height));
                const char* lake = species.habitat() == Habitat::water
                                       ? R"({"kind": "water", "rect": [20, 195, 380, 390], "depth": 6})"
                                       : "";
                Scene scene(fmt::format(
                    R"({{"size": [400, 400], "features": [{}], "animals": [{{"species": "{}", "x": 200, "z": 204}}],
                    "actors": [{{"name": "shooter", "kind": "player", "x": 200, "z": {}, "y": {}, "stealth": 0, "health": 1e6}}]}})",
                    lake, species.id, 204 - metres, height));
                scene.run(1);
                must(scene.world().hurt(scene.first(species.id).handle,
                                        {.amount = 0.5F, .by = scene.person("shooter").handle}));
                EXPECT_TRUE(scene.run_until(
                    3, [&] { return scene.first(species.id).speed > 1.5F * species.traits.move_speed; }));
            }
        }
    }
}

TEST(Fear, AWoundedDeerRunsAndThenBedsDownInCover) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Scene scene(
            scenario::land_of(seed, R"("animals": [{"species": "deer", "x": 300, "z": 300, "count": 3}])"),
            {.seed = seed});
        scene.run(5);
        const AnimalHandle deer = scene.first("deer").handle;
        must(scene.world().hurt(deer, {.amount = 12, .from = Vec3{300, 0, 220}}));
        scene.run(150);
        const Animal lying = scene.world().animal(deer).value_or(Animal());
        EXPECT_EQ(lying.activity, AnimalActivity::rest) << seed;
        EXPECT_TRUE(scene.world().ground().surface(lying.position).forest) << seed;
    }
}

TEST(Places, ARabbitInItsBurrowCannotBeShotOrHunted) {
    Scene scene(R"({"size": [100, 100], "features": [{"kind": "burrow", "circle": [60, 50, 1]}],
        "animals": [{"species": "rabbit", "x": 50, "z": 50, "radius": 0}], "script": [{"at": 2, "noise": {"x": 40, "z": 50}}]})");
    const auto is_hit = [&] {
        const Vec3 at = scene.first("rabbit").position;
        return scene.world().cast_ray({at.x, 5, at.z}, {0, -1, 0}, 10).has_value();
    };
    EXPECT_TRUE(is_hit());
    ASSERT_TRUE(
        scene.run_until(10, [&] { return scene.first("rabbit").activity == AnimalActivity::hidden; }));
    EXPECT_LT(distance(flat(scene.first("rabbit").position), {60, 50}), 2.5);
    EXPECT_FALSE(is_hit());
    must(scene.world().spawn_group(PlacedGroup::of(*scene.stage().map().find_species("wolf"), {62, 50}, 2)));
    scene.run(8);
    EXPECT_EQ(scene.world().counters().hunt_events, 0);
    EXPECT_TRUE(scene.run_until(300, [&] {
        return scene.animals("rabbit").empty() || scene.first("rabbit").activity != AnimalActivity::hidden;
    }));
}

TEST(Places, GroupsUseThoseThatADesignerMarks) {
    struct Case {
        const char* species;
        const char* kind;
        AnimalActivity activity;
    };
    for (const Case& each :
         {Case{"sheep", "water_hole", AnimalActivity::drink}, Case{"deer", "bed", AnimalActivity::rest},
          Case{"wolf", "den", AnimalActivity::rest}, Case{"chicken", "perch", AnimalActivity::sleep},
          Case{"dove", "perch", AnimalActivity::sleep}}) {
        SCOPED_TRACE(each.species);
        Scene scene(fmt::format(
            R"({{"size": [200, 200], "clock": {{"hour": 12, "day_seconds": 1200}}, "features": [{{"kind": "{}", "circle": [125, 100, 1]}}],
            "animals": [{{"species": "{}", "x": 100, "z": 100, "count": 3}}]}})",
            each.kind, each.species));
        ASSERT_TRUE(scene.run_until(900, [&] {
            const Animal animal = scene.first(each.species);
            return animal.activity == each.activity;
        }));
        EXPECT_LT(distance(flat(scene.first(each.species).position), {125, 100}), 9);
    }
}

TEST(Day, ARowFiresOnlyInItsHours) {
    for (const auto& [hour, expected] :
         {std::pair(23, "prowl"), std::pair(3, "prowl"), std::pair(5, "drift"), std::pair(12, "graze")}) {
        Scene scene(
            fmt::format(R"({{"size": [60, 60], "clock": {{"hour": {}}}, "species": {{"sheep": {{"brain": [
            {{"do": "prowl", "hour": [22, 4]}}, {{"do": "graze", "chance": 1, "hour": [10, 14]}}, {{"do": "drift"}}]}}}},
            "animals": [{{"species": "sheep", "x": 30, "z": 30}}]}})",
                        hour));
        scene.run(1.1);
        EXPECT_EQ(scene.first("sheep").behaviour, expected);
    }
}

TEST(Day, NoBrainStarvesAnAnimalInItsSleep) {
    for (const char* band : {"", R"(, "hunger": [0, 3])"}) {
        Scene scene(fmt::format(
            R"({{"size": [200, 200], "species": {{"sheep": {{"needs": {{"starve": 200, "spread": 0}}, "brain": [
            {{"do": "sleep", "last": true{}}}, {{"do": "forage", "last": true}}, {{"do": "drift"}}]}}}},
            "animals": [{{"species": "sheep", "x": 100, "z": 100}}]}})",
            band));
        int risings = 0;
        int asleep = 0;
        bool slept = false;
        scene.run(400, [&] {
            const bool sleeps = scene.first("sheep").activity == AnimalActivity::sleep;
            risings += std::exchange(slept, sleeps) && !sleeps ? 1 : 0;
            asleep += sleeps ? 1 : 0;
        });
        EXPECT_LE(risings, 8) << band;
        EXPECT_GT(asleep, 200 * 30) << band;
    }
}

TEST(Hunt, WolvesEatTheirKillsAndLeaveScrapsThatDrawAHawk) {
    Scene scene(
        R"({"size": [160, 160], "animals": [{"species": "sheep", "x": 80, "z": 80, "count": 20, "radius": 5},
        {"species": "wolf", "x": 80, "z": 55, "count": 4, "radius": 2}, {"species": "hawk", "x": 30, "z": 30}]})");
    std::map<std::string, double> feeding;
    scene.run(900, [&] {
        for (const char* species : {"wolf", "hawk"})
            feeding[species] += scene.first(species).activity == AnimalActivity::feed ? 1.0 / 30 : 0;
    });
    EXPECT_GE(scene.world().counters().kills, 1);
    EXPECT_LE(scene.world().counters().kills, 4);
    EXPECT_GT(feeding["wolf"], 45);
    EXPECT_GT(feeding["hawk"], 10);
}

TEST(Hunt, WolvesWithNoPreyNeverStarve) {
    Scene scene(R"({"size": [160, 160], "animals": [{"species": "wolf", "x": 80, "z": 80, "count": 3}]})",
                {.tick_rate = 5});
    scene.run(10000);
    EXPECT_EQ(scene.animals().size(), 3);
}

TEST(Young, AreBornOnlyWhereThereAreBothSexes) {
    for (const double males : {0.0, 0.3}) {
        Scene scene(fmt::format(R"({{"size": [200, 200], "species": {{"zebra": {{"breeding":
            {{"policy": "free", "interval": 100, "young": 0, "males": {}}}}}}}, "animals": [{{"species": "zebra", "x": 100, "z": 100, "count": 10}}]}})",
                                males));
        EXPECT_NEAR(static_cast<double>(std::ranges::count(scene.animals(), Sex::male, &Animal::sex)),
                    10 * males, 1);
        scene.run(60);
        EXPECT_EQ(scene.world().counters().births > 0, males > 0);
        for (const Event& birth : scene.events(EventKind::birth)) {
            EXPECT_EQ(scene.world().animal(birth.target.animal).value_or(Animal()).sex, Sex::female);
            EXPECT_EQ(scene.world().animal(birth.subject.animal).value_or(Animal()).mother, birth.target.id);
        }
    }
}

TEST(Young, KeepTheirSexAndTheirMotherThroughUnloading) {
    Scene scene(R"({"size": [200, 200], "animals": [{"species": "deer", "x": 100, "z": 100, "count": 8}]})");
    const auto family = [&] {
        std::map<std::uint64_t, std::pair<Sex, std::uint64_t>> all;
        for (const Animal& deer : scene.animals()) all[deer.id] = {deer.sex, deer.mother};
        return all;
    };
    const auto before = family();
    EXPECT_EQ(std::ranges::count_if(before, [](const auto& entry) { return entry.second.second != 0; }), 2);
    const std::string bytes = must(scene.world().unload_region({{0, 0}, {200, 200}}));
    scene.run(5);
    must(scene.world().load_region(bytes));
    EXPECT_EQ(family(), before);
}

TEST(Young, LeaveACarcassOfTheirOwnAgeAndSex) {
    Scene scene(R"({"size": [200, 200], "animals": [{"species": "deer", "x": 100, "z": 100, "count": 8}]})");
    const Animal fawn = std::ranges::min(scene.animals(), {}, &Animal::growth);
    ASSERT_LT(fawn.growth, 1);
    must(scene.world().hurt(fawn.handle, {.amount = 1000}));
    std::array<Carcass, 1> carcass;
    ASSERT_EQ(scene.world().carcasses(carcass), 1);
    EXPECT_EQ(carcass[0].growth, fawn.growth);
    EXPECT_EQ(carcass[0].sex, fawn.sex);
}

TEST(Regions, StockEachSpeciesByClimateWaterAndPrey) {
    const Map map = map_of(R"({"size": [4000, 4000], "regions": {"size": 500},
        "features": [{"kind": "water", "circle": [750, 3250, 60], "depth": 1, "edge": 8}],
        "climate": {"abundance": 80, "temperature": [[-30], [2], [25], [25]], "rainfall": [[200], [900], [1000], [1000]]},
        "wildlife": {"wolf": {"counted": 100}}})");
    const World world = must(World::create(map));
    const auto count = [&](const char* id, Vec2 at) {
        const auto region = static_cast<std::uint32_t>(8 * std::floor(at.z / 500) + std::floor(at.x / 500));
        return world.region(region, static_cast<std::uint16_t>(map.find_species(id) - map.species.data()))
            .value_or(RegionInfo())
            .count;
    };
    const Vec2 ice{2250, 250};
    const Vec2 north{2250, 1250};
    const Vec2 plain{2250, 3250};
    const Vec2 pool{750, 3250};
    EXPECT_EQ(count("wolf", ice) + count("deer", ice), 0);
    EXPECT_GT(count("deer", north) + count("elk", north), 0);
    EXPECT_GT(count("wolf", north), 0);
    EXPECT_EQ(count("zebra", north) + count("lion", north), 0);
    EXPECT_GT(count("zebra", plain), 0);
    EXPECT_EQ(count("deer", plain) + count("elk", plain) + count("wolf", plain) + count("hippo", plain), 0);
    EXPECT_GT(count("hippo", pool), 0);
}

}  // namespace
}  // namespace veld::test
