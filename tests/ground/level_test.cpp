// Grounds from a game's colliders, and from an engine's heights.
#include "veld/level.h"

#include <gtest/gtest.h>

#include "base/maths.h"
#include "support/scene.h"
#include "veld/axes.h"

namespace veld::test {
namespace {

void add_box(Level& level, Vec3 middle, Vec3 size, double yaw = 0) {
    std::vector<Vec3> corners;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const double x = size.x * ((corner & 1U) - 0.5);
        const double z = size.z * ((corner >> 1U & 1U) - 0.5);
        corners.push_back({middle.x + x * std::cos(yaw) + z * std::sin(yaw),
                           middle.y + size.y * ((corner >> 2U) - 0.5),
                           middle.z - x * std::sin(yaw) + z * std::cos(yaw)});
    }
    must(level.add_convex(corners));
}

Level field() {
    Level level;
    add_box(level, {0, -0.5, 0}, {100, 1, 100});
    return level;
}

World world_on(Level& level) {
    must(level.survey());
    Map map;
    map.terrain = level.terrain();
    return must(World::create(map));
}

TEST(Level, AThinFenceAndATrunkBlockAtAnyAngle) {
    for (const double yaw : {0.0, 0.3, 0.785, 2.0}) {
        Level level = field();
        add_box(level, {10.3, 0.6, 0.2}, {0.05, 1.2, 30}, yaw);
        add_box(level, {-30.4, 3, 0.3}, {0.3, 6, 0.3}, yaw);
        const World world = world_on(level);
        const Vec2 across{std::cos(yaw), -std::sin(yaw)};
        const Passability sheep;
        EXPECT_NEAR(world.ground().free_run(sheep, {10.3 - 5 * across.x, 0, 0.2 - 5 * across.z}, across * 10),
                    0.46, 0.03)
            << yaw;
        EXPECT_FALSE(world.ground().is_open(sheep, {-30.4, 0, 0.3}));
        EXPECT_TRUE(world.ground().is_open(sheep, {-29.4, 0, 0.3}));
        EXPECT_NEAR(world.ground().surface({-29.9, 0, 0.3}).height, 0, 0.01) << "a trunk makes no mound";
    }
}

TEST(Level, ALowRailIsASolidWhereverItLiesButAStairIsGround) {
    for (const double x : {10.0, 10.25, 10.5, 10.75}) {
        Level level = field();
        add_box(level, {x, 0.35, 0}, {0.2, 0.7, 30});
        for (int step = 0; step < 20; ++step)
            add_box(level, {-30 + 0.3 * step, 0.05 * (step + 1), 0}, {0.3, 0.1 * (step + 1), 6});
        const World world = world_on(level);
        for (double beside = -1; beside <= 1; beside += 0.25)
            EXPECT_NEAR(world.ground().surface({x + beside, 0, 0}).height, 0, 0.01) << x;
        EXPECT_FALSE(world.ground().is_open(Passability(), {x, 0, 0})) << x;
        EXPECT_NEAR(world.ground().surface({-27, 0, 0}).height, 1.1, 0.15);
    }
}

TEST(Level, IsLayeredOnlyIfAFloorOverAnotherCanBeReached) {
    Level level = field();
    add_box(level, {0, 3, 0}, {20, 0.3, 20});
    EXPECT_FALSE(must(level.survey()).layered);
    EXPECT_NEAR(world_on(level).ground().surface({0, 0, 0}).height, 0, 0.01);
    must(level.add_start({0, 3.2, 0}));
    EXPECT_TRUE(must(level.survey()).layered);
}

TEST(Level, KeepsAHeightmapsHeightsAndHoles) {
    constexpr std::uint32_t columns = 33;
    std::vector<float> heights(std::size_t{columns} * columns);
    for (std::uint32_t index = 0; index < heights.size(); ++index) {
        const std::uint32_t row = index / columns;
        heights[index] = 0.2F * static_cast<float>(index % columns) + 0.1F * static_cast<float>(row);
    }
    heights[16 * columns + 16] = NAN;
    Level level;
    must(level.add_heights({-500, 7, 300}, {2, 0, 0}, {0, 0, 2}, heights, columns));
    const World world = world_on(level);
    EXPECT_NEAR(world.ground().surface({-489, 0, 343}).height, 7 + 1.1 + 2.15, 0.02);
    EXPECT_FALSE(world.ground().is_open({}, {-468, 12, 332}));
}

TEST(Level, RefusesWhatIsNoGround) {
    Level level;
    EXPECT_FALSE(level.survey());
    EXPECT_FALSE(level.add_mesh(std::array<Vec3, 3>{}, std::array<std::uint32_t, 3>{0, 1, 3}));
    EXPECT_FALSE(level.add_convex(std::array<Vec3, 4>{{{NAN, 0, 0}}}));
    add_box(level, {0, 0, 0}, {1e7, 1, 1e7});
    EXPECT_FALSE(level.survey());
}

TEST(EngineHeights, LieUnderTheSamePlacesAsInEachEngine) {
    // It rises by 1 along the engine's x, and by 2 along its other level axis.
    const std::array samples{0.0F, 0.5F, 1.0F, 2.0F, 2.5F, 3.0F};
    for (const Engine engine : {Engine::godot, Engine::unity, Engine::unreal}) {
        const bool z_is_up = engine == Engine::unreal;
        const auto place = [&](double x, double other, double up) {
            return z_is_up ? Vec3{100 * x, 100 * other, 100 * up} : Vec3{x, up, other};
        };
        const Axes axes{engine};
        Map map;
        must(set_heights(map.terrain, axes, {place(10, 20, 5), place(80, 40, 4), 3, samples}));
        const Vec3 at = point_from_engine(axes, place(30, 50, 5 + 4 * (0.25 + 2 * 0.75)));
        EXPECT_NEAR(must(World::create(map)).ground().surface(at).height, at.y, 0.02);
    }
}

}  // namespace
}  // namespace veld::test
