// What every Ground must do, tried on one course: a floor, a long wall with a way round it, and a closed pen.
#include <algorithm>
#include <cstdlib>
#include <random>

#include <gtest/gtest.h>

#include "blocks.h"
#include "ground/heightfield.h"

#ifdef VELD_HAS_DETOUR
#include "veld/detour.h"
#endif

namespace veld::test {
namespace {

constexpr int side = 40;
constexpr double floor_height = 2;
constexpr double tolerance = 0.25;  ///< Metres. A navmesh is only as exact as its cells.
constexpr BlockBox floor_box{{0, 0, 0}, {side, 2, side}};
constexpr std::array<BlockBox, 5> walls{{{{19, 2, 0}, {1, 3, 30}},
                                         {{28, 2, 2}, {10, 3, 1}},
                                         {{28, 2, 11}, {10, 3, 1}},
                                         {{28, 2, 2}, {1, 3, 10}},
                                         {{37, 2, 2}, {1, 3, 10}}}};
constexpr Vec3 west{10.5, floor_height, 10.5};
constexpr Vec3 east{24.5, floor_height, 10.5};
constexpr Vec3 in_pen{33, floor_height, 7};

bool in_wall(double x, double z, double margin = 0) {
    return std::ranges::any_of(walls, [&](const BlockBox& wall) {
        return x > wall.first.x - margin && x < wall.first.x + wall.size.x + margin &&
               z > wall.first.z - margin && z < wall.first.z + wall.size.z + margin;
    });
}

std::shared_ptr<const Ground> heightfield_of(const Terrain& terrain) {
    struct Owner {
        Memory memory;
        Heightfield ground{memory};
    };
    const auto owner = std::make_shared<Owner>();
    EXPECT_TRUE(owner->ground.load(terrain));
    return {owner, &owner->ground};
}

struct OnHeightfield {
    static std::shared_ptr<const Ground> make() {
        Terrain terrain{.size = {side, side}, .heightmap = {1, {floor_height}}};
        for (const BlockBox& wall : walls) {
            const Vec2 corner{wall.first.x + 0.1, wall.first.z + 0.1};
            terrain.features.push_back(
                {.kind = FeatureKind::wall,
                 .shape = Shape::rect(corner, corner + Vec2{wall.size.x - 0.2, wall.size.z - 0.2}),
                 .height = 3});
        }
        return heightfield_of(terrain);
    }
};

struct OnHostArrays {
    static std::shared_ptr<const Ground> make() {
        const auto fill = [](void*, const LandPatch* patch) {
            for (std::uint32_t i = 0; i < patch->columns * patch->rows; ++i) {
                const auto [row, column] = std::div(static_cast<int>(i), static_cast<int>(patch->columns));
                patch->heights[i] = floor_height;
                patch->obstacles[i] = in_wall(patch->column + column + 0.5, patch->row + row + 0.5) ? 3 : 0;
            }
            return true;
        };
        return heightfield_of({.size = {side, side}, .source = {.fill = fill}});
    }
};

struct OnVoxels {
    static std::shared_ptr<const Ground> make() {
        const auto voxels = must(Voxels::create({.size = {side, 16, side}}));
        must(voxels->fill(floor_box, Block::solid));
        for (const BlockBox& wall : walls) must(voxels->fill(wall, Block::barrier));
        return voxels;
    }
};

/// The least that a host can write.
struct OnThreeFunctions : Ground {
    static std::shared_ptr<const Ground> make() { return std::make_shared<OnThreeFunctions>(); }

    [[nodiscard]] Bounds bounds() const override { return {{0, 0}, {side, side}}; }

    [[nodiscard]] Surface surface(Vec3 near) const override {
        return {.loaded = true, .height = floor_height, .obstacle = in_wall(near.x, near.z) ? 3.0F : 0.0F};
    }

    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override {
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            Vec2 at = from_above(sweeps[i].from);
            const double radius = sweeps[i].body->radius;
            const int strides = 1 + static_cast<int>(length(sweeps[i].step) / 0.2);
            bool touched = false;
            const auto move = [&](Vec2 by) {
                const Vec2 to = at + by;
                const bool free = contains(grown(bounds(), -radius), to) &&
                                  !in_wall(to.x, to.z, in_wall(at.x, at.z, radius) ? 0 : radius);
                touched = touched || !free;
                if (free) at = to;
            };
            for (int stride = 0; stride < strides; ++stride) {
                move({sweeps[i].step.x / strides, 0});
                move({0, sweeps[i].step.z / strides});
            }
            results[i] = {.loaded = true, .touched = touched, .position = at_height(at, floor_height)};
        }
    }
};

#ifdef VELD_HAS_DETOUR
struct OnDetour {
    static std::shared_ptr<const Ground> make() {
        TriangleMesh mesh;
        add_box(mesh, floor_box);
        for (const BlockBox& wall : walls) add_box(mesh, wall);
        return must(build_navmesh(mesh.vertices, mesh.indices));
    }
};

using Grounds = testing::Types<OnHeightfield, OnHostArrays, OnVoxels, OnThreeFunctions, OnDetour>;
#else
using Grounds = testing::Types<OnHeightfield, OnHostArrays, OnVoxels, OnThreeFunctions>;
#endif

template <class Maker>
struct AnyGround : testing::Test {
    std::shared_ptr<const Ground> course = Maker::make();
};

TYPED_TEST_SUITE(AnyGround, Grounds, testing::internal::DefaultNameGenerator);

TYPED_TEST(AnyGround, KnowsItsFloorAndWhereItEnds) {
    const Ground& ground = *this->course;
    EXPECT_EQ(ground.bounds().low.x, 0);
    EXPECT_EQ(ground.bounds().high.z, side);
    for (const double hint : {-50.0, floor_height, 50.0}) {
        const Surface surface = ground.surface({west.x, hint, west.z});
        EXPECT_TRUE(surface.loaded && !surface.blocked);
        EXPECT_NEAR(surface.height, floor_height, tolerance);
    }
    EXPECT_TRUE(ground.is_open(walker, west));
    for (const Vec3 closed :
         {Vec3{19.5, 2, 10}, Vec3{-1, 2, 10}, Vec3{1e30, 2, 10}, Vec3{std::nan(""), 2, 10}})
        EXPECT_FALSE(ground.is_open(walker, closed)) << closed.x;
}

TYPED_TEST(AnyGround, ABodyGoesFreelyAndSlidesAlongAWall) {
    const Ground& ground = *this->course;
    const SweepResult free = walk(ground, west, {3, 4});
    EXPECT_TRUE(free.loaded && !free.touched);
    EXPECT_NEAR(free.position.x, west.x + 3, 1e-3);
    EXPECT_NEAR(free.position.y, floor_height, tolerance);
    EXPECT_EQ(ground.free_run(walker, west, {3, 4}), 1);

    const SweepResult stopped = walk(ground, west, {14, 5});
    EXPECT_TRUE(stopped.touched);
    EXPECT_NEAR(stopped.position.x, 18.4, 2 * tolerance);
    EXPECT_NEAR(stopped.position.z, west.z + 5, 2 * tolerance);
    EXPECT_NEAR(ground.free_run(walker, west, {14, 0}) * 14, 18.4 - west.x, 2 * tolerance);
}

TYPED_TEST(AnyGround, NoSweepEndsOnClosedGroundOrInThePen) {
    std::mt19937 random(7);
    const auto any = [&] { return static_cast<double>(random() % 2001) / 125 - 8; };
    Vec3 at = east;
    for (int i = 0; i < 3000; ++i) {
        const SweepResult result = walk(*this->course, at, {any(), any()});
        at = result.position;
        ASSERT_TRUE(this->course->is_open(walker, at)) << i;
        ASSERT_FALSE(in_wall(at.x, at.z) || (at.x > 28 && at.x < 38 && at.z > 2 && at.z < 12)) << i;
        ASSERT_EQ(this->course->free_run(walker, at, {0.99 * result.clear, 0}) < 1 && result.clear > 0, false)
            << i;
    }
}

TYPED_TEST(AnyGround, AWallBlocksSightBelowItsTop) {
    EXPECT_TRUE(this->course->sees({5, 3, 5}, {15, 3, 25}));
    EXPECT_FALSE(this->course->sees({west.x, 3, west.z}, {east.x, 3, east.z}));
    EXPECT_TRUE(this->course->sees({west.x, 6, west.z}, {east.x, 6, east.z}));
}

TYPED_TEST(AnyGround, APathLeadsRoundTheWallWithAnyRoomForCorners) {
    EXPECT_TRUE(this->course->connected(walker, west, east));
    for (const std::size_t room : {8, 1}) {
        const Vec3 end = travel(*this->course, west, east, room);
        EXPECT_LT(length(from_above(end) - from_above(east)), 0.05) << room;
    }
}

TYPED_TEST(AnyGround, APathToAnotherIslandEndsNearIt) {
    EXPECT_FALSE(this->course->connected(walker, east, in_pen));
    std::array<Vec3, 16> corners;
    Path path = this->course->find_path(walker, {24.5, 2, 25.5}, in_pen, 16384, corners);
    if (path.kind == PathKind::partial && path.points > 0)
        path = this->course->find_path(walker, corners[path.points - 1], in_pen, 16384, corners);
    EXPECT_EQ(path.kind, PathKind::unreachable);
    ASSERT_GT(path.points, 0U);
    EXPECT_LT(length(from_above(corners[path.points - 1]) - from_above(in_pen)), 9);
}

TYPED_TEST(AnyGround, ASearchKeepsToItsBudgetAndChangesNoLaterAnswer) {
    std::array<Vec3, 16> first;
    std::array<Vec3, 16> again;
    const Path whole = this->course->find_path(walker, west, east, 16384, first);
    const Path cut = this->course->find_path(walker, west, east, 1, again);
    EXPECT_EQ(whole.kind, PathKind::whole);
    EXPECT_NE(cut.kind, PathKind::whole);
    EXPECT_LT(cut.work, whole.work);

    const Path repeated = this->course->find_path(walker, west, east, 16384, again);
    EXPECT_EQ(repeated.work, whole.work);
    ASSERT_EQ(repeated.points, whole.points);
    for (std::uint32_t i = 0; i < whole.points; ++i)
        EXPECT_TRUE(first[i].x == again[i].x && first[i].z == again[i].z);
}

TYPED_TEST(AnyGround, WolvesHuntSheepOnIt) {
    Scene scene(map_on(this->course, R"([{"species": "sheep", "x": 10, "z": 20, "count": 8},
                                         {"species": "wolf", "x": 24, "z": 34, "count": 3, "aggression": 1}])"));
    ASSERT_EQ(scene.animals().size(), 11U);
    scene.run(90, [&] { ASSERT_TRUE(scene.all_on_open_ground()); });
    EXPECT_GT(scene.world().counters().bites, 0U);
}

}  // namespace
}  // namespace veld::test
