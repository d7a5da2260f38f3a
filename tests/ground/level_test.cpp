// Grounds from a game's colliders, and from an engine's heights.
#include "veld/level.h"

#include <random>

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

enum class Build : std::uint8_t { convex, mesh, one_mesh };

/// Level ground with a strip that is 50 m long standing on it.
Level land_with_strip(Build build, double across, Vec3 middle, double width, double height, double yaw) {
    Level level;
    Level strip;
    add_box(build == Build::convex ? level : strip, {middle.x, height / 2, middle.z}, {width, height, 50},
            yaw);
    if (build != Build::one_mesh) {
        add_box(level, {0, -0.5, 0}, {across, 1, across});
        const LevelTriangles mesh = strip.triangles();
        if (build == Build::mesh) must(level.add_mesh(mesh.vertices, mesh.indices));
        return level;
    }
    // A skin with no floor under the strip, as a union of solids gives. Its top is in three lanes.
    LevelTriangles skin;
    for (const auto [x, y] : {Vec2{-across / 2, 0},
                              {-width / 2, 0},
                              {-width / 2, height},
                              {-width / 4, height},
                              {width / 4, height},
                              {width / 2, height},
                              {width / 2, 0},
                              {across / 2, 0}}) {
        const auto last = static_cast<std::uint32_t>(skin.vertices.size());
        for (const double z : {-25, 25})
            skin.vertices.push_back({middle.x + x * std::cos(yaw) + z * std::sin(yaw), y,
                                     middle.z - x * std::sin(yaw) + z * std::cos(yaw)});
        if (last > 0)
            skin.indices.insert(skin.indices.end(), {last - 2, last - 1, last, last - 1, last + 1, last});
    }
    must(level.add_mesh(skin.vertices, skin.indices));
    return level;
}

TEST(Level, ALowWallIsJumpedWhateverItIsMadeOf) {
    std::mt19937 random(7);
    const auto between = [&](double low, double high) { return mix(low, high, random() / 4294967296.0); };
    for (int round = 0; round < 240; ++round) {
        const Vec3 middle{between(0, 1), 0, between(0, 1)};
        const double width = between(0.05, 0.95);
        const double height = between(0.5, 0.95);
        const double yaw = round % 5 == 0 ? 0 : between(0, 3.14);
        SCOPED_TRACE(testing::Message()
                     << round << ": " << width << " wide, " << height << " high, at " << yaw);
        Level level = land_with_strip(static_cast<Build>(round % 3), 60, middle, width, height, yaw);
        must(level.survey(std::array{0.5, 1.0, 2.0, 4.0}[round % 4]));
        const World world = must(World::create({.terrain = level.terrain()}));
        const Vec2 across{std::cos(yaw), -std::sin(yaw)};
        for (double along = -10; along <= 10; along += 0.7) {
            const Vec2 on = from_above(middle) + Vec2{-across.z, across.x} * along;
            const Vec3 before = at_height(on - across * 3, 0);
            ASSERT_NEAR(world.ground().surface(at_height(on, 0)).height, 0, 0.01);
            ASSERT_FALSE(world.ground().is_open({.radius = 0.1F}, at_height(on, 0)));
            ASSERT_LT(world.ground().free_run({}, before, across * 6), 0.5);
            ASSERT_EQ(world.ground().free_run({.jump = 1}, before, across * 6), 1);
        }
    }
}

TEST(Level, TheCrestsOfAFineMeshAreGround) {
    // Ridges 4 m apart and 0.8 m high, with tops 0.5 m wide.
    const auto height_at = [](double x) {
        return std::clamp(0.8 * (std::abs(std::remainder(x, 4)) - 0.75), 0.0, 0.8);
    };
    for (const double cell : {0.5, 1.0, 2.0, 4.0}) {
        for (const double slant : {0.0, 0.1, 0.5}) {
            constexpr std::uint32_t columns = 81;
            std::vector<float> heights;
            for (std::uint32_t row = 0; row < columns; ++row) {
                for (std::uint32_t column = 0; column < columns; ++column)
                    heights.push_back(static_cast<float>(height_at(0.25 * (column + slant * row))));
            }
            Level samples;
            must(samples.add_heights({}, {0.25, 0, 0}, {0, 0, 0.25}, heights, columns));
            const LevelTriangles mesh = samples.triangles();
            Level level;
            must(level.add_mesh(mesh.vertices, mesh.indices));
            EXPECT_EQ(must(level.survey(cell)).obstacles, 0U) << cell << ", " << slant;
        }
    }
}

TEST(Level, APlatformIsGroundWhateverItIsMadeOf) {
    for (const Build build : {Build::convex, Build::mesh, Build::one_mesh}) {
        for (const double width : {1.3, 2.0, 5.0}) {
            Level level = land_with_strip(build, 60, {0.2, 0, 0}, width, 0.5, 0);
            EXPECT_NEAR(world_on(level).ground().surface({0.2, 0, 0}).height, 0.5, 0.01) << width;
        }
    }
}

TEST(Level, AWalkwayOfPlanksIsGround) {
    for (const double cell : {0.5, 1.0, 2.0}) {
        for (const Build build : {Build::convex, Build::mesh}) {
            Level level = field();
            Level planks;
            for (int plank = -50; plank <= 50; ++plank)
                add_box(build == Build::convex ? level : planks, {0.9, 0.45, 0.25 * plank + 0.05},
                        {2.2, 0.1, 0.23});
            const LevelTriangles mesh = planks.triangles();
            if (build == Build::mesh) must(level.add_mesh(mesh.vertices, mesh.indices));
            must(level.survey(cell));
            const World world = must(World::create({.terrain = level.terrain()}));
            for (double z = -10; z <= 10; z += 0.7) {
                EXPECT_GT(world.ground().surface({0.9, 0, z}).height, 0.4) << cell << ", " << z;
                EXPECT_TRUE(world.ground().is_open({.radius = 0.1F}, {0.9, 0.5, z})) << cell << ", " << z;
            }
        }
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
