// Signs, those who follow them, lures, and ground that is hunted hard.
#include <gmock/gmock.h>

#include "people/support.h"

namespace veld::test {
namespace {

using ::testing::HasSubstr;

std::vector<Sign> all_signs(World& world) {
    return must(world.find_signs({}, 10000));
}

std::ptrdiff_t count_of(const std::vector<Sign>& signs, SignKind kind) {
    return std::ranges::count(signs, kind, &Sign::kind);
}

/// Follows blood, or where there is none the newest prints. It sees 5 m, and knows no ids.
struct Tracker {
    Vec2 at;
    Sign last{.position = on_the_flat(at)};

    void walk(World& world, double metres) {
        const std::vector<Sign> seen = must(world.find_signs(at, 5));
        const auto is_onward = [&](const Sign& sign) { return sign.time > last.time; };
        auto next = std::ranges::find_if(
            seen, [&](const Sign& sign) { return sign.kind == SignKind::blood && is_onward(sign); });
        if (next == seen.end() && distance(at, flat(last.position)) < 1)
            next = std::ranges::find_if(seen, [&](const Sign& sign) {
                return is_onward(sign) && sign.time < last.time + 2 && std::cos(sign.yaw - last.yaw) > 0;
            });
        if (next != seen.end()) last = *next;
        const Vec2 goal = flat(last.position);
        at = scenario::along(at, scenario::between(at, goal),
                             std::min(1.0, metres / std::max(distance(at, goal), 1e-9)));
    }
};

TEST(Signs, AHunterWhoReadsOnlyThemFindsAWoundedDeerThatRanTwoHundredMetres) {
    for (Layout at : layouts(8)) {
        at.centre = {450, 450};
        Scene scene(
            fmt::format(R"({{"size": [900, 900], "signs": {{}}, "weather": {{"rain": {}}},
            "features": [{{"kind": "forest", "circle": [{}, {}, 90]}}],
            "species": {{"deer": {{"places": {{"refuge": 110}}, "wounds": {{"slowing": 0}}, "needs": {{"sprint": 0}}}}}},
            "animals": [{{"species": "deer", {}, "count": 5}}]}})",
                        at.seed % 2 == 0 ? 0.5 : 0.0, at.place(310, 0).x, at.place(310, 0).z, at.keys(0, 0)),
            at.settings());
        scene.run(30);
        const Animal deer = scene.first("deer");
        must(scene.world().hurt(
            deer.handle, {.amount = at.seed % 4 < 2 ? 20.0F : 14.0F, .from = on_the_flat(at.place(-80, 0))}));
        Vec3 lies = deer.position;
        double ran = 0;
        const auto watch = [&] {
            const Vec3 before = std::exchange(
                lies, scene.world().animal(deer.handle).value_or(Animal{.position = lies}).position);
            ran += distance(before, lies);
        };
        scene.run(90, watch);
        ASSERT_GT(distance(lies, deer.position), 200) << at.name();
        Tracker tracker{flat(deer.position)};
        EXPECT_TRUE(scene.run_until(400,
                                    [&] {
                                        watch();
                                        tracker.walk(scene.world(), 1.4 / 30);
                                        return distance(tracker.at, flat(lies)) < 5;
                                    }))
            << at.name() << ": " << distance(tracker.at, flat(lies)) << " m short, of " << ran;
    }
}

TEST(Signs, PrintsLieAlongTheWayWithItsDirectionGaitAndAge) {
    for (const Layout& at : layouts(4)) {
        for (const auto& [speed, gait] :
             {std::pair(1.5F, SignGait::walk), {4.0F, SignGait::trot}, {10.0F, SignGait::run}}) {
            Scene scene(
                at.map(fmt::format(R"("signs": {{}}, "animals": [{{"species": "horse", {}, "radius": 0}}])",
                                   at.keys(-40, 0))),
                at.settings());
            const Animal horse = scene.first("horse");
            must(scene.world().give_order(
                horse.handle,
                {.kind = OrderKind::go, .position = on_the_flat(at.place(40, 0)), .speed = speed}));
            scene.run(60);
            std::vector<Sign> prints = must(scene.world().find_signs(at.place(0, 0), 20));
            std::erase_if(prints, [](const Sign& sign) { return sign.kind != SignKind::print; });
            EXPECT_NEAR(static_cast<double>(prints.size()), 40 / 2.0, 5);
            EXPECT_TRUE(std::ranges::is_sorted(prints, {}, &Sign::age));
            for (const Sign& print : prints) {
                EXPECT_EQ(std::pair(print.gait, print.id), std::pair(gait, horse.id));
                EXPECT_GT(std::sin(print.yaw) * std::cos(at.angle) + std::cos(print.yaw) * std::sin(at.angle),
                          0.99);
                EXPECT_NEAR(print.age, 60 - (at.local(print.position).x + 40) / speed, 2.5);
            }
        }
    }
}

TEST(Signs, AHerdLeavesDroppingsAndBedsAndNoneInWater) {
    Scene scene(
        R"({"size": [120, 120], "signs": {}, "features": [{"kind": "water", "rect": [62, 0, 70, 120], "depth": 0.4}],
        "animals": [{"species": "deer", "x": 58, "z": 60, "count": 8}]})",
        {.tick_rate = 10});
    scene.run(900);
    const std::vector<Sign> signs = all_signs(scene.world());
    EXPECT_GT(count_of(signs, SignKind::droppings), 1);
    EXPECT_GT(count_of(signs, SignKind::bed), 7);
    EXPECT_EQ(count_of(signs, SignKind::blood), 0);
    for (const Sign& sign : signs) EXPECT_LT(scene.world().ground().surface(sign.position).water_depth, 0.1);
}

TEST(Signs, FadeAndFasterInRain) {
    const auto lasts = [](float rain) {
        Scene scene(
            R"({"size": [50, 50], "signs": {"blood_seconds": 80}, "animals": [{"species": "sheep", "x": 25, "z": 25}]})");
        must(scene.world().set_weather({.rain = rain}));
        must(scene.world().hurt(scene.first("sheep").handle, {.amount = 1}));
        scene.run_until(100, [&] { return count_of(all_signs(scene.world()), SignKind::blood) == 0; });
        return scene.time();
    };
    EXPECT_NEAR(lasts(0), 80, 0.1);
    EXPECT_NEAR(lasts(1), 10, 0.1);
}

TEST(Signs, AreBoundedAndNoCrowdOfPrintsPushesBloodOut) {
    Scene scene(
        R"({"size": [200, 200], "signs": {"most": 160}, "animals": [{"species": "sheep", "x": 100, "z": 100, "count": 300, "radius": 30}]})");
    must(scene.world().hurt(scene.first("sheep").handle, {.amount = 1}));
    scene.run(20);
    const std::size_t memory = scene.world().memory_used();
    scene.run(60);
    EXPECT_EQ(count_of(all_signs(scene.world()), SignKind::print), 100);
    EXPECT_EQ(count_of(all_signs(scene.world()), SignKind::blood), 1);
    EXPECT_LE(scene.world().memory_used(), memory + 4096);
    const Sign newest = all_signs(scene.world()).front();
    must(scene.world().set_sign_settings({.most = 16}));
    EXPECT_EQ(count_of(all_signs(scene.world()), SignKind::print), 10);
    EXPECT_EQ(all_signs(scene.world()).front().time, newest.time);
}

TEST(Signs, ASearchFindsExactlyThoseWithinItsRadius) {
    Scene scene(
        R"({"size": [200, 200], "signs": {"most": 2000}, "animals": [{"species": "sheep", "x": 100, "z": 100, "count": 200, "radius": 60, "roam_radius": 80}]})");
    for (int round = 0; round < 60; ++round) {
        scene.run(2);
        const Vec2 centre{40 + std::fmod(round * 37.7, 120), 40 + std::fmod(round * 53.3, 120)};
        const double radius = 1 + std::fmod(round * 7.31, 40);
        const auto within = [&](double slack) {
            return std::ranges::count_if(all_signs(scene.world()), [&](const Sign& sign) {
                return distance(flat(sign.position), centre) <= radius + slack;
            });
        };
        const auto found = static_cast<std::ptrdiff_t>(must(scene.world().find_signs(centre, radius)).size());
        EXPECT_TRUE(found >= within(-0.001) && found <= within(0.001)) << round;
    }
    expect_to_survive_a_save(scene.stage().map(), scene.world(), 100);
}

TEST(Signs, ListingThemChangesNoResultAndAWorldWithoutThemSaysSo) {
    const std::string map =
        R"({"size": [150, 150], "animals": [{"species": "deer", "x": 50, "z": 50, "count": 5}, {"species": "wolf", "x": 90, "z": 90, "count": 3}]})";
    Scene plain(map);
    Scene listing(map, {.list_signs = true});
    std::size_t listed = 0;
    plain.run(60, [&] { ASSERT_TRUE(plain.world().new_signs().empty()); });
    listing.run(60, [&] { listed += listing.world().new_signs().size(); });
    EXPECT_GT(listed, 50);
    EXPECT_EQ(plain.world().hash(), listing.world().hash());
    EXPECT_THAT(refusal_of(plain.world().find_signs({}, 5)), HasSubstr("keeps no signs"));
}

/// A deer walks 300 m round a corner, and waits. The follower starts where it did.
double gap_after_trail(const char* follower, bool bleeds, bool kept) {
    Scene scene(fmt::format(
        R"({{"size": [400, 400], {} "animals": [{{"species": "deer", "x": 50, "z": 50, "radius": 0}}],
        "species": {{"deer": {{"wounds": {{"clotting": 200}}}}}}}})",
        kept ? R"("signs": {},)" : ""));
    World& world = scene.world();
    const AnimalHandle deer = scene.first("deer").handle;
    if (bleeds) must(world.hurt(deer, {.amount = 12}));
    for (const Vec3 corner : {Vec3{200, 0, 50}, Vec3{200, 0, 200}}) {
        must(world.give_order(deer,
                              {.kind = OrderKind::go, .position = corner, .speed = 5, .fearless = true}));
        scene.run_until(90, [&] { return distance(now_of(scene, deer).position, corner) < 1; });
    }
    const AnimalHandle nose = must(world.adopt({.species = follower, .position = {50, 0, 52}}));
    double nearest = 1e9;
    scene.run(
        240, [&] { nearest = std::min(nearest, distance(now_of(scene, nose).position, Vec3{200, 0, 200})); });
    return nearest;
}

TEST(Trail, AWolfFollowsBloodAndABearOnlyThat) {
    EXPECT_LT(gap_after_trail("wolf", true, true), 5);
    EXPECT_GT(gap_after_trail("wolf", true, false), 60);
    EXPECT_LT(gap_after_trail("bear", true, true), 10);
    EXPECT_GT(gap_after_trail("bear", false, true), 60);
}

TEST(Trail, AWolfFollowsFreshScent) {
    EXPECT_LT(gap_after_trail("wolf", false, true), 5);
}

TEST(Trail, ADogLeadsItsOwnerAlongBloodAndWaitsForThem) {
    Scene scene(
        R"({"size": [400, 400], "signs": {}, "animals": [{"species": "deer", "x": 200, "z": 200, "radius": 0}]})");
    World& world = scene.world();
    must(world.hurt(scene.first("deer").handle, {.amount = 22, .from = Vec3{150, 0, 200}}));
    scene.run(70);
    const Vec3 carcass = scene.events(EventKind::death).at(0).position;
    ASSERT_GT(distance(carcass, Vec3{200, 0, 200}), 50);
    Vec2 at{198, 200};
    const ActorHandle hunter = must(world.add_actor({.position = on_the_flat(at)}));
    const AnimalHandle dog = must(world.adopt({.species = "dog", .position = {199, 0, 201}}));
    must(world.set_owner(dog, {.actor = hunter}));
    scene.run(20);
    EXPECT_NEAR(distance(flat(now_of(scene, dog).position), at), 13, 3);
    EXPECT_TRUE(scene.run_until(200, [&] {
        const Vec2 lead = flat(now_of(scene, dog).position);
        at = scenario::along(at, scenario::between(at, lead), 1.5 / 30 / std::max(distance(at, lead), 1.0));
        must(world.move_actor(hunter, on_the_flat(at)));
        return distance(at, flat(carcass)) < 6;
    }));
}

TEST(Lures, DeerAnswerTheirOwnCallAndComeAndOthersTakeNoNotice) {
    Scene scene(R"({"size": [400, 400], "animals": [{"species": "deer", "x": 80, "z": 200, "count": 4},
        {"species": "elk", "x": 320, "z": 200, "count": 4}], "actors": [{"kind": "marker", "x": 200, "z": 200}]})");
    scene.run(5);
    must(scene.world().play_lure({.position = {200, 0, 200}, .species = "deer"}));
    scene.run(20);
    expect_to_survive_a_save(scene.stage().map(), scene.world(), 30);
    scene.run(75);
    const std::vector<Event> calls = scene.events(EventKind::contact_call);
    ASSERT_FALSE(calls.empty());
    EXPECT_EQ(calls[0].detail, "answer");
    EXPECT_NEAR(calls[0].time, 9, 3);
    for (const Animal& deer : scene.animals("deer"))
        EXPECT_NEAR(distance(flat(deer.position), {200, 200}), 17, 8);
    for (const Animal& elk : scene.animals("elk")) EXPECT_GT(distance(flat(elk.position), {200, 200}), 80);
    scene.run(40);
    EXPECT_NE(scene.first("deer").behaviour, "answer");
}

TEST(Lures, AFoxComesToARabbitsCallWithoutAnswering) {
    Scene scene(R"({"size": [300, 300], "animals": [{"species": "fox", "x": 60, "z": 150}]})");
    must(scene.world().play_lure({.position = {150, 0, 150}, .species = "rabbit"}));
    scene.run(60);
    EXPECT_LT(distance(flat(scene.first("fox").position), {150, 150}), 13);
    EXPECT_TRUE(scene.events(EventKind::contact_call).empty());
}

TEST(HuntedGround, IsShunnedForDaysAndThenGrazedAgain) {
    for (const int kills : {1, 3}) {
        Scene scene(R"({"size": [500, 500], "clock": {"day_seconds": 600},
            "animals": [{"species": "deer", "x": 250, "z": 250, "count": 8}]})",
                    {.tick_rate = 5});
        World& world = scene.world();
        for (int kill = 0; kill < kills; ++kill)
            must(world.hurt(scene.animals()[kill].handle, {.amount = 100}));
        EXPECT_NEAR(world.hunting_pressure({250, 250}), kills, 0.01);
        EXPECT_EQ(world.hunting_pressure({400, 250}), 0);
        const auto share_at_home = [&](double days) {
            double share = 0;
            scene.run(600 * days, [&] {
                share +=
                    distance(flat(scene.first("deer").position), {250, 250}) < 55 ? 1 / (3000 * days) : 0;
            });
            return share;
        };
        scene.run(600);
        EXPECT_NEAR(world.hunting_pressure({250, 250}), kills / 2.0, 0.01);
        if (kills == 1) {
            EXPECT_GT(share_at_home(1.9), 0.8);
            continue;
        }
        expect_to_survive_a_save(scene.stage().map(), world, 50);
        EXPECT_LT(share_at_home(1.9), 0.02);
        scene.run(400);
        EXPECT_GT(share_at_home(1), 0.8);
        scene.run(1200);
        EXPECT_EQ(world.hunting_pressure({250, 250}), 0);
    }
}

}  // namespace
}  // namespace veld::test
