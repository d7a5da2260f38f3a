// Walkers that jump low solids and swim deep water, and the pens that still hold them.
#include <gtest/gtest.h>

#include "support/running.h"
#include "terrain/course.h"
#include "veld/cues.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

/// A barrier that runs right across the map, and a herd to the west of it.
Course across(const Layout& layout, Feature barrier, double width, const std::string& species,
              std::uint32_t count = 1) {
    Course course(layout);
    barrier.shape = course.line({0, -190}, {0, 190}, width);
    course.add(barrier);
    course.add_herd(species, {-14, 0}, count, count > 1 ? 3 : 0);
    return course;
}

Course fenced(const Layout& layout, double height, const std::string& species, std::uint32_t count = 1) {
    return across(layout, {.kind = FeatureKind::wall, .height = height}, 0.2, species, count);
}

Course riverside(const Layout& layout, double bank, const std::string& species, std::uint32_t count = 1) {
    return across(layout, {.kind = FeatureKind::water, .depth = 3, .edge = bank}, 12, species, count);
}

/// Sends a lone animal across, and runs until `caught` is true of it.
World on_its_way(const Course& course, const std::function<bool(const Animal&)>& caught) {
    World world = course.world();
    send_all(world, course.place(14, 0), 4);
    while (!caught(first_of(world))) {
        if (world.time() > 30) throw std::runtime_error("it never got there");
        must(world.step());
    }
    return world;
}

bool is_in_mid_air(const Animal& animal) {
    return animal.jump_phase >= 0.45F;
}

TEST(Jumping, DeerClearALowFenceAtAnyAnglePaceAndTickRate) {
    for (const Layout& layout : layouts(5)) {
        for (const auto& [speed, slant] : {std::pair(1.1F, 0.0), {7.5F, 0.0}, {1.1F, 30.0}, {7.5F, 70.0}}) {
            SCOPED_TRACE(fmt::format("{} at {} m/s, {} m aside", layout.name(), speed, slant));
            const Course course = fenced(layout, 1.2, "deer", 4);
            World world = course.world({.tick_rate = layout.varied_settings().tick_rate});
            std::set<std::uint64_t> jumped;
            send_all(world, course.place(8, slant), speed);
            const Journey journey = await_all(world, 70, [&] {
                for (const Animal& deer : world.animals()) {
                    const double off = std::abs(course.at.local(deer.position).x);
                    if (deer.jump_phase > 0) jumped.insert(deer.id);
                    EXPECT_FALSE(deer.teleported && world.time() > 1);
                    EXPECT_TRUE(off > 0.1 || deer.position.y > 1.2) << deer.position.y;
                    EXPECT_TRUE(deer.jump_phase > 0 || (off > 0.35 && deer.position.y == 0));
                    EXPECT_LT(deer.position.y, 1.7);
                }
            });
            EXPECT_EQ(journey.arrived, 4);
            EXPECT_EQ(jumped.size(), 4);
        }
    }
}

TEST(Jumping, AFenceOnABankIsClearedByTheHeightOfBoth) {
    for (const Layout& layout : layouts(4)) {
        Course course(layout, 200, 0.5);
        course.add({.kind = FeatureKind::raise,
                    .shape = course.line({0, -190}, {0, 190}, 4),
                    .height = 0.5,
                    .edge = 1.5});
        course.add({.kind = FeatureKind::wall, .shape = course.line({0, -190}, {0, 190}, 0.2), .height = 1});
        course.add_herd("deer", {-14, 0});
        World world = course.world({.tick_rate = 60});
        send_all(world, course.place(14, 0), 7);
        double over_fence = 0;
        await_all(world, 20, [&] {
            const Vec3 at = first_of(world).position;
            if (std::abs(course.at.local(at).x) < 0.1) over_fence = at.y;
        });
        EXPECT_GT(over_fence, 1.5) << layout.name();
    }
}

TEST(Jumping, ItsPhaseRisesOnceOverAboutASecond) {
    World world = on_its_way(fenced(layouts().front(), 1.2, "deer"),
                             [](const Animal& deer) { return deer.jump_phase > 0; });
    const double start = world.time();
    float phase = 0;
    for (; first_of(world).jump_phase > 0; must(world.step()))
        EXPECT_LT(std::exchange(phase, first_of(world).jump_phase), first_of(world).jump_phase);
    EXPECT_GT(phase, 0.9F);
    EXPECT_NEAR(world.time() - start, 1.05, 0.15);
}

TEST(Jumping, LogsOfAnyShapeAndLowGatesAreJumped) {
    for (const Layout& layout : layouts(3)) {
        const Course plain(layout);
        const std::vector<std::vector<Feature>> cases{
            {{.kind = FeatureKind::rock, .shape = plain.line({0, -4}, {0, 4}, 0.6), .height = 0.6}},
            {{.kind = FeatureKind::wall, .shape = plain.box({-0.4, -190}, {0.4, 190}), .height = 1}},
            {{.kind = FeatureKind::wall, .shape = plain.line({0, -190}, {0, 190}, 0.3)},
             {.kind = FeatureKind::gate,
              .shape = plain.line({0, 6}, {0, 10}, 0.3),
              .height = 1.1,
              .name = "g"}}};
        for (const std::vector<Feature>& features : cases) {
            Course course(layout);
            course.map.terrain.features = features;
            course.add_herd("deer", {-14, 0});
            World world = on_its_way(course, is_in_mid_air);
            EXPECT_EQ(await_all(world, 20).arrived, 1) << layout.name();
        }
    }
}

TEST(Jumping, WhatIsTallOrBroadStopsAJumperAndAnyFenceStopsASheep) {
    for (const Layout& layout : layouts(3)) {
        Course backed = fenced(layout, 1, "deer", 4);
        backed.add({.kind = FeatureKind::wall, .shape = backed.line({0.6, -190}, {0.6, 190}, 0.1)});
        for (const Course& course :
             {across(layout, {.kind = FeatureKind::wall}, 0.2, "deer", 4),
              across(layout, {.kind = FeatureKind::wall, .height = 1}, 3, "deer", 4),
              fenced(layout, 1.5, "deer", 4), fenced(layout, 0.4, "sheep", 4), backed}) {
            World world = course.world();
            send_all(world, course.place(14, 0), 3);
            EXPECT_EQ(await_all(world, 40).unreachable, 4) << layout.name();
            for (const Animal& animal : world.animals()) EXPECT_LT(course.at.local(animal.position).x, 0);
        }
    }
}

TEST(Jumping, FrightenedDeerLeaveALowPenAndNotAnOrdinaryOne) {
    for (const Layout& layout : layouts(4)) {
        for (const double height : {1.2, 2.0}) {
            Course course(layout);
            course.add({.kind = FeatureKind::wall, .shape = course.ring(9, 0.2), .height = height});
            course.add_herd("deer", {}, 5, 3);
            World world = course.world();
            must(world.add_actor({.position = course.place(-12, 0)}));
            run_for(world, 20);
            const auto escaped = std::ranges::count_if(world.animals(), [&](const Animal& deer) {
                const Vec2 at = course.at.local(deer.position);
                return std::max(std::abs(at.x), std::abs(at.z)) > 9;
            });
            EXPECT_EQ(escaped, height < 2 ? 5 : 0) << layout.name();
        }
    }
}

TEST(Jumping, OneThatIsShotOrMovedOrWalledOffInTheAirEndsOnOpenGround) {
    const Course course = fenced(layouts().back(), 1.2, "deer");
    const auto expect_down = [&](const World& world, Vec3 at) {
        EXPECT_EQ(at.y, 0);
        EXPECT_TRUE(world.ground().is_open(course.body("deer"), at));
    };
    World shot = on_its_way(course, is_in_mid_air);
    must(shot.hurt(first_of(shot).handle, {.amount = 1000}));
    std::array<Carcass, 1> carcass;
    ASSERT_EQ(shot.carcasses(carcass), 1);
    expect_down(shot, carcass[0].position);

    World moved = on_its_way(course, is_in_mid_air);
    must(moved.teleport(first_of(moved).handle, course.place(-30, 0), 0));
    must(moved.step());
    EXPECT_EQ(first_of(moved).jump_phase, 0);
    expect_down(moved, first_of(moved).position);

    World walled = on_its_way(course, is_in_mid_air);
    must(walled.add_feature({.kind = FeatureKind::wall, .shape = course.line({1.4, -190}, {1.4, 190}, 0.1)}));
    run_for(walled, 3);
    EXPECT_LT(course.at.local(first_of(walled).position).x, 1.4);

    World built_on = on_its_way(course, is_in_mid_air);
    must(built_on.add_feature({.kind = FeatureKind::structure, .shape = course.box({-3, -4}, {4, 4})}));
    run_for(built_on, 3);
    EXPECT_EQ(first_of(built_on).jump_phase, 0);
    expect_down(built_on, first_of(built_on).position);

    World buried = on_its_way(course, is_in_mid_air);
    must(
        buried.add_feature({.kind = FeatureKind::raise, .shape = course.box({-9, -9}, {9, 9}), .height = 3}));
    EXPECT_EQ(first_of(buried).jump_phase, 0);
    EXPECT_NEAR(first_of(buried).position.y, 3, 0.01);
}

TEST(Jumping, DeerGoRoundALowSolidThatTheyCannotTakeOffAtOrLandBeyond) {
    for (const Layout& layout : layouts(3)) {
        for (const std::string place : {"far bank", "near bank", "hedge"}) {
            Course course(layout);
            const int rows = place == "hedge" ? 8 : 1;
            for (int row = 0; row < rows; ++row)
                course.add({.kind = FeatureKind::wall,
                            .shape = course.line({0.6 * row, -190}, {0.6 * row, 10}, 0.4),
                            .height = 1});
            const double west = place == "far bank" ? -10 : 0;
            if (rows == 1)
                course.add({.kind = FeatureKind::water,
                            .shape = course.box({west, -190}, {west + 10, 190}),
                            .depth = 2.5});
            course.add_herd("deer", {-14, 0}, 2, 1);
            World world = course.world();
            EXPECT_TRUE(all_get_to(world, course.place(16, 0), 120, 3)) << place << ", " << layout.name();
        }
    }
}

TEST(Swimming, NoneFollowsASheerBankUnderWater) {
    for (const Layout& layout : layouts(8)) {
        Course course = riverside(layout, 3, "crocodile", 4);
        course.add({.kind = FeatureKind::water, .shape = course.box({-9, -2}, {3, 4}), .depth = 2});
        const double height = course.body("crocodile").height;
        World world = course.world();
        send_all(world, course.place(0, 0), 0.5F);
        double lowest = 0;
        await_all(world, 45, [&] {
            for (const Animal& animal : world.animals()) lowest = std::min(lowest, animal.position.y);
        });
        EXPECT_LT(lowest, -height / 2) << layout.name();
        EXPECT_GT(lowest, -height) << layout.name();
    }
}

TEST(Swimming, NoneStaysUnderWhereTheWaterStepsUp) {
    for (const Layout& layout : layouts(4)) {
        Course course(layout);
        course.add(
            {.kind = FeatureKind::water, .shape = course.box({0, -30}, {30, 30}), .height = 1, .dig = false});
        course.add(
            {.kind = FeatureKind::water, .shape = course.box({6, -30}, {30, 30}), .height = 2, .dig = false});
        course.add_herd("crocodile", {-6, 0});
        const double height = course.body("crocodile").height;
        World world = course.world();
        send_all(world, course.place(12, 0), 1);
        const Journey journey = await_all(world, 60, [&] {
            const Vec3 at = first_of(world).position;
            const Surface below = world.ground().surface(at);
            EXPECT_GT(at.y + height, below.height + below.water_depth) << layout.name();
        });
        EXPECT_EQ(journey.arrived, 1) << layout.name();
    }
}

TEST(Swimming, AGroupReachesLandBeforeItFallsDormant) {
    Course course = across(layouts().back(), {.kind = FeatureKind::water, .depth = 3, .edge = 2}, 24, "elk");
    World world =
        on_its_way(course, [&](const Animal& animal) { return course.at.local(animal.position).x > -1; });
    must(world.add_actor({.position = {-5000, 0, -5000}, .anchor = true}));
    must(world.give_order(first_of(world).handle, {.kind = OrderKind::release}));
    run_for(world, 120);
    EXPECT_EQ(first_of(world).tier, Tier::dormant);
    EXPECT_FALSE(first_of(world).swimming);
}

TEST(Swimming, ElkCrossARiverAfloatAndAtTheirOwnSpeed) {
    for (const Layout& layout : layouts(4)) {
        for (const double bank : {0.0, 2.0, 5.0}) {
            SCOPED_TRACE(fmt::format("{} with a bank of {} m", layout.name(), bank));
            const Course course = riverside(layout, bank, "elk", 4);
            const Species& elk = *course.map.find_species("elk");
            World world = course.world();
            std::set<std::uint64_t> swam;
            send_all(world, course.place(14, 0), 6);
            const Journey journey = await_all(world, 40, [&] {
                for (const Animal& animal : world.animals()) {
                    if (std::abs(course.at.local(animal.position).x) > 1) continue;
                    swam.insert(animal.id);
                    EXPECT_TRUE(animal.swimming);
                    EXPECT_NEAR(animal.position.y, -elk.body.draught * elk.passability.height * animal.scale,
                                0.05);
                    EXPECT_LT(animal.speed, 1.01 * elk.body.swim_speed);
                }
            });
            EXPECT_EQ(journey.arrived, 4);
            EXPECT_EQ(swam.size(), 4);
            EXPECT_TRUE(std::ranges::none_of(world.animals(), &Animal::swimming));
        }
    }
}

TEST(Swimming, WaterStillPensTheSpeciesThatDoNotSwim) {
    for (const std::string species : {"sheep", "wolf", "zebra", "lion"}) {
        const Course course = riverside(layouts().back(), 2, species);
        World world = course.world();
        send_all(world, course.place(14, 0), 3);
        EXPECT_EQ(await_all(world, 40).unreachable, 1) << species;
    }
}

TEST(Swimming, OneInNoHurryGoesRoundAPond) {
    for (const Layout& layout : layouts(4)) {
        for (const float speed : {1.5F, 6.0F}) {
            Course course(layout);
            course.add(
                {.kind = FeatureKind::water, .shape = course.box({-6, -8}, {6, 8}), .depth = 3, .edge = 2});
            course.add_herd("horse", {-14, 0});
            World world = course.world();
            send_all(world, course.place(14, 0), speed);
            bool swam = false;
            EXPECT_EQ(await_all(world, 40, [&] { swam = swam || first_of(world).swimming; }).arrived, 1);
            EXPECT_EQ(swam, speed > 3) << layout.name();
        }
    }
}

TEST(Swimming, OneWithNowhereToGoMakesForLandButADuckStays) {
    for (const std::string species : {"bear", "duck"}) {
        Course course = riverside(layouts().back(), 2, species);
        std::ranges::find(course.map.species, species, &Species::id)->brain = {{.behaviour = "sleep"}};
        World world =
            on_its_way(course, [&](const Animal& animal) { return course.at.local(animal.position).x > -1; });
        must(world.give_order(first_of(world).handle, {.kind = OrderKind::release}));
        run_for(world, 20);
        EXPECT_EQ(first_of(world).swimming, species == "duck");
        EXPECT_TRUE(world.ground().is_open(course.body(species), first_of(world).position));
        EXPECT_EQ(first_of(world).action, Action::sleep);
    }
}

TEST(Crossing, GoesOnFromASaveOrASnapshotToTheSameBits) {
    const auto is_afloat = [](const Animal& animal) { return animal.swimming; };
    const Course fence = fenced(layouts().back(), 1.2, "elk");
    const Course river = riverside(layouts().back(), 2, "elk");
    for (const Course* course : {&fence, &river}) {
        World world = course == &fence ? on_its_way(fence, is_in_mid_air) : on_its_way(river, is_afloat);
        World loaded = must(load_game(course->map, must(save_game(world)))).world;
        World restored = course->world();
        Snapshot snapshot;
        must(world.take_snapshot(snapshot));
        must(restored.restore(snapshot));
        for (World* each : {&loaded, &restored}) {
            EXPECT_EQ(first_of(*each).jump_phase, first_of(world).jump_phase);
            EXPECT_EQ(first_of(*each).swimming, first_of(world).swimming);
        }
        for (World* each : {&world, &loaded, &restored}) run_for(*each, 3);
        EXPECT_EQ(loaded.hash(), world.hash());
        EXPECT_EQ(restored.hash(), world.hash());
    }
}

TEST(Crossing, ReachesAClientInItsCues) {
    const auto received = [](const World& world) {
        CuePlayback playback(0);
        must(playback.receive(must(pack_cues(world, nullptr, {100, 100}, 200))));
        must(playback.advance(0));
        return playback.cues().empty() ? Cue() : playback.cues().front();
    };
    const World jumping = on_its_way(fenced(layouts().front(), 1.2, "deer"), is_in_mid_air);
    EXPECT_NEAR(received(jumping).jump_phase, first_of(jumping).jump_phase, 0.01);
    EXPECT_LT(received(jumping).cycle, 0);
    EXPECT_FALSE(received(jumping).swimming);
    const World swimming = on_its_way(riverside(layouts().front(), 2, "dog"), &Animal::swimming);
    EXPECT_TRUE(received(swimming).swimming);
    EXPECT_EQ(received(swimming).jump_phase, 0);
    EXPECT_NEAR(cue_between({.jump_phase = 0.8F}, {}, 0.5F).jump_phase, 0.9F, 1e-5);
}

}  // namespace
}  // namespace veld::test
