// Bodies have their real size: which gaps they pass, what they keep from walls, and how a crowd gets through.
#include <gtest/gtest.h>

#include "ground/outline.h"
#include "terrain/course.h"

namespace veld::test {
namespace {

/// A fence across the whole map, with a gap of this width between its ends.
void fence_with_gap(Course& course, double gap, double width) {
    for (const double side : {-1.0, 1.0})
        course.add({FeatureKind::wall, course.line({side * (gap + width) / 2, 0}, {side * 300, 0}, width)});
}

TEST(Gap, ThatIsWiderThanTheBodyByMoreThanHalfAMetreIsPassedAtAnyAngle) {
    for (const Layout& at : layouts(16)) {
        for (const char* species : {"rabbit", "chicken", "sheep", "hippo"}) {
            for (const int kind : {0, 1, 2}) {
                SCOPED_TRACE(fmt::format("{}, {}, kind {}", at.name(), species, kind));
                Course course(at);
                const double gap = 2 * course.body(species).radius + 0.7;
                if (kind != 1) fence_with_gap(course, gap, 0.1);
                for (const double side : {-1.0, 1.0}) {
                    // A thick wall, and a long alley between two thin fences.
                    if (kind == 1)
                        course.add({FeatureKind::wall, course.box({side * gap / 2, -2}, {side * 300, 2})});
                    if (kind == 2)
                        course.add({FeatureKind::wall, course.line({side * (gap + 0.1) / 2, 0},
                                                                   {side * (gap + 0.1) / 2, 6}, 0.1)});
                }
                course.add_herd(species, {-7, -9});
                World world = course.world();
                EXPECT_TRUE(all_get_to(world, course.place(-5, 10), 40, 1.5F));
            }
        }
    }
}

TEST(Gap, ThatIsNarrowerThanTheBodyIsPassedByForAWiderOne) {
    for (const Layout& at : layouts(6)) {
        for (const auto& [cell, slot] : {std::pair(1.0, 1.4), {0.25, 0.25}, {0.25, 1.4}, {2.0, 1.4}}) {
            SCOPED_TRACE(fmt::format("{}, cell {}, slot {}", at.name(), cell, slot));
            Course course(at, 100, cell);
            for (const auto& [from, to] : {std::pair(-200.0, -slot / 2), {slot / 2, 15.0}, {20.0, 200.0}})
                course.add({FeatureKind::wall, course.box({from, -1}, {to, 1})});
            course.add_herd("hippo", {0, -7});
            World world = course.world();
            send_all(world, course.place(0, 8), 2);
            double nearest_wall = 10;
            const Journey journey = await_all(world, 60, [&] {
                for (const Feature& wall : course.map.terrain.features)
                    nearest_wall = std::min(nearest_wall,
                                            -Outline::of(wall.shape).inset(flat(first_of(world).position)));
            });
            EXPECT_EQ(journey.arrived, 1);
            EXPECT_GE(nearest_wall, course.body("hippo").radius * 2 / 3);
        }
    }
}

TEST(Gap, InTheHostsOwnCellsIsTooNarrowForABigBody) {
    const auto fill = [](void*, const LandPatch* patch) {
        for (std::uint32_t i = 0; i < patch->columns * patch->rows; ++i) {
            const auto [row, column] = std::div(static_cast<int>(i), static_cast<int>(patch->columns));
            patch->obstacles[i] = patch->row + row == 31 && patch->column + column != 32 ? 2 : 0;
        }
        return true;
    };
    Map map;
    map.terrain.source.fill = fill;
    const World world = must(World::create(map));
    EXPECT_TRUE(world.ground().connected(map.find_species("sheep")->passability, {20, 0, 20}, {20, 0, 40}));
    EXPECT_FALSE(world.ground().connected(map.find_species("hippo")->passability, {20, 0, 20}, {20, 0, 40}));
}

TEST(Coop, OfThreeMetresHoldsItsHensFromTheStart) {
    for (const Layout& at : layouts()) {
        for (const double half : {0.75, 1.5}) {
            SCOPED_TRACE(fmt::format("{}, {} m", at.name(), 2 * half));
            Course course(at);
            course.add({FeatureKind::wall, course.ring(half, 0.1)});
            course.add_herd("chicken", {}, 3, 0.5F);
            std::vector<Warning> warnings;
            World world = must(World::create(course.map, {}, &warnings));
            EXPECT_TRUE(warnings.empty());
            ASSERT_EQ(world.animals().size(), 3);
            while (world.time() < 60) {
                for (const Animal& hen : world.animals())
                    ASSERT_LT(
                        std::max(std::abs(at.local(hen.position).x), std::abs(at.local(hen.position).z)),
                        half - 0.15);
                if (world.ticks() % 150 == 0) must(world.make_noise(course.place(2, 1), 20));
                must(world.step());
            }
        }
    }
}

TEST(Queue, AtAGateGetsEveryAnimalThrough) {
    for (const Layout& at : layouts(4)) {
        for (const std::uint32_t count : {50U, 200U}) {
            SCOPED_TRACE(fmt::format("{}, {} sheep", at.name(), count));
            Course course(at);
            course.add({FeatureKind::wall, course.line({-300, 0}, {300, 0}, 0.3)});
            course.add({.kind = FeatureKind::gate, .shape = course.line({-1, 0}, {1, 0}, 0.3), .open = true});
            course.add_herd("sheep", {6, -18}, count, 12);
            World world = course.world();
            send_all(world,
                     course.place(at.seed % 2 == 0 ? 0 : -9, 12 + 4 * static_cast<double>(at.seed % 4)));
            const Journey journey = await_all(world, 600);
            EXPECT_EQ(journey.unreachable, 0);
            EXPECT_EQ(journey.arrived, count);
            EXPECT_TRUE(std::ranges::all_of(
                world.animals(), [&](const Animal& sheep) { return at.local(sheep.position).z > 0; }));
        }
    }
}

TEST(Queue, AtAShutGateGivesUp) {
    Course course(layouts().back());
    course.add({FeatureKind::wall, course.line({-300, 0}, {300, 0}, 0.3)});
    course.add({FeatureKind::gate, course.line({-1, 0}, {1, 0}, 0.3)});
    course.add_herd("sheep", {6, -18}, 50, 8);
    World world = course.world();
    send_all(world, course.place(0, 10));
    EXPECT_EQ(await_all(world, 90).unreachable, 50);
}

/// Metres a second along the ground, between 10 m and 25 m of a run.
double running_speed(Course course, double way = 1, float pace = 4) {
    course.add_herd("wolf", {0, -30 * way});
    World world = course.world();
    send_all(world, course.place(0, 30 * way), pace);
    double covered = 0;
    double seconds = 0;
    Vec3 last = first_of(world).position;
    await_all(world, 240 / pace, [&] {
        const Vec3 now = first_of(world).position;
        if (std::abs(course.at.local(now).z) < 8) {
            covered += std::hypot(now.x - last.x, now.y - last.y, now.z - last.z);
            seconds += 1.0 / 30;
        }
        last = now;
    });
    return covered / seconds;
}

TEST(Going, IsSlowerUphillAndInWaterAndNoFasterDownhill) {
    for (const Layout& at : layouts(5)) {
        SCOPED_TRACE(at.name());
        EXPECT_NEAR(running_speed(Course(at)), 4, 0.02);
        double gentler = 4;
        for (const double height : {6.0, 22.0}) {
            Course hill(at);
            hill.add({.kind = FeatureKind::raise,
                      .shape = hill.box({-300, -20}, {300, 300}),
                      .height = height,
                      .edge = 40});
            const double uphill = running_speed(hill);
            EXPECT_LT(uphill, 0.97 * std::exchange(gentler, uphill));
            EXPECT_NEAR(running_speed(hill, -1), 4, 0.08);
        }
        Course ford(at);
        ford.add(
            {.kind = FeatureKind::water, .shape = ford.box({-300, -15}, {300, 15}), .depth = 0.2, .edge = 2});
        EXPECT_LT(running_speed(ford), 3.4);
        EXPECT_NEAR(running_speed(ford, 1, 0.45F), 0.4, 0.01);
    }
}

}  // namespace
}  // namespace veld::test
