// The heightfield: what features do, and that its mover, islands and paths agree with a flood fill.
#include "ground/heightfield.h"

#include <memory>

#include <gtest/gtest.h>

#include "base/random.h"
#include "ground/open_ground.h"
#include "support/property.h"
#include "support/scene.h"

namespace veld::test {
namespace {

constexpr Passability body;

World land(const std::string& features) {
    return must(
        World::create(map_of(R"({"size": [100, 100], "animals": [], "features": [)" + features + "]}")));
}

TEST(Features, AWallBlocksEveryCellThatItTouchesAndNoOther) {
    const World world = land(
        R"({"kind": "wall", "line": [[10.5, 20.95], [14.5, 20.95]], "width": 0.2}, {"kind": "structure", "rect": [30, 30, 32, 33]})");
    int blocked = 0;
    for (int z = 0; z < 100; ++z) {
        for (int x = 0; x < 100; ++x)
            blocked += world.ground().surface({x + 0.5, 0, z + 0.5}).blocked ? 1 : 0;
    }
    EXPECT_EQ(blocked, 5 * 2 + 2 * 3);
}

TEST(Features, ApplyInOrder) {
    const World world = land(
        R"({"kind": "forest", "circle": [50, 50, 30]}, {"kind": "road", "line": [[0, 30], [100, 30]], "width": 4},
        {"kind": "raise", "rect": [0, 40, 100, 100], "height": 3}, {"kind": "water", "line": [[0, 60], [100, 60]], "width": 8, "depth": 2, "edge": 2},
        {"kind": "bridge", "line": [[50, 54], [50, 66]], "width": 3}, {"kind": "keep_out", "circle": [10, 10, 5]})");
    const auto at = [&](double x, double z) { return world.ground().surface({x, 0, z}); };
    EXPECT_TRUE(at(50, 25).forest);
    EXPECT_TRUE(at(50, 30).road && !at(50, 30).forest);
    EXPECT_NEAR(at(20, 60).height, 1, 1e-6);
    EXPECT_NEAR(at(20, 60).water_depth, 2, 0.011);
    EXPECT_NEAR(at(20, 56.5).water_depth, 0.5, 0.011);
    EXPECT_NEAR(at(50, 60).height, 3, 1e-6);
    EXPECT_TRUE(at(50, 60).bridge && at(50, 60).water_depth == 0);
    EXPECT_TRUE(world.ground().is_open(body, {10, 0, 10}));
    EXPECT_EQ(at(20, 39.9).height, 0) << "an edge of 0 is sheer";
    EXPECT_EQ(at(20, 40.1).height, 3);
}

TEST(Passability, BelongsToTheBody) {
    const World world = land(
        R"({"kind": "water", "rect": [10, 0, 20, 100], "depth": 0.4}, {"kind": "raise", "rect": [40, -50, 200, 150], "height": 10, "edge": 10},
        {"kind": "raise", "rect": [70, 0, 100, 100], "height": 1.2})");
    const Ground& ground = world.ground();
    EXPECT_FALSE(ground.connected(body, {5, 0, 50}, {30, 0, 50}));
    EXPECT_TRUE(ground.connected({.wading_depth = 0.5F}, {5, 0, 50}, {30, 0, 50}));
    EXPECT_FALSE(ground.is_open(body, {45, 0, 50}));
    EXPECT_TRUE(ground.connected({.slope = 0.9F}, {30, 0, 50}, {60, 0, 50}));
    EXPECT_FALSE(ground.connected(body, {60, 0, 50}, {80, 0, 50}));
    EXPECT_TRUE(ground.connected({.step_up = 1.3F, .drop = 1.3F}, {60, 0, 50}, {80, 0, 50}));
}

TEST(Sight, IsBlockedByWallsAndHillsButNotByWater) {
    const World world = land(R"({"kind": "wall", "line": [[50, 0], [50, 20]], "width": 0.2, "height": 1.5},
        {"kind": "raise", "circle": [50, 50, 10], "height": 4, "edge": 10}, {"kind": "water", "circle": [50, 85, 8]})");
    EXPECT_FALSE(world.ground().sees({40, 1, 10}, {60, 1, 12}));
    EXPECT_TRUE(world.ground().sees({40, 1.7, 10}, {60, 1.7, 12}));
    EXPECT_FALSE(world.ground().sees({30, 1, 50}, {70, 1, 50}));
    EXPECT_TRUE(world.ground().sees({30, 1, 50}, {50, 5, 50}));
    EXPECT_TRUE(world.ground().sees({30, 1, 85}, {70, 1, 85}));
}

TEST(Tiles, AreMadeOnDemandAndOpenCountryIsStoredOnce) {
    Memory memory;
    const auto ground = std::make_unique<Heightfield>(memory);
    ASSERT_TRUE(ground->load({.size = {50000, 50000}}));
    EXPECT_LT(memory.used(), 50000);
    for (int tile = 1; tile < 30; ++tile) ASSERT_TRUE(ground->is_open(body, {32.0 * tile, 0, 100}));
    EXPECT_LT(memory.used(), 100000);
}

/// A terrain of walls, pits and ponds at random, with its islands found the slow way.
class Maze {
public:
    explicit Maze(std::uint64_t seed)
        : random_(seed, 0, Purpose::think), cell_(random_.chance(0.5F) ? 1 : 0.4) {
        Terrain terrain{.size = {side * cell_, side * cell_}, .cell = cell_};
        for (std::uint32_t left = random_.whole(5, 30); left > 0; --left) {
            const Vec2 at = from_above(anywhere());
            const Shape line =
                Shape::line({at, at + widened(random_.within(60)) * cell_}, random_.between(0.01F, 1));
            const Shape disc = Shape::circle(at, random_.between(1, 12) * cell_);
            terrain.features.push_back(
                random_.chance(0.6F)
                    ? Feature{.kind = FeatureKind::wall, .shape = line}
                    : Feature{.kind = FeatureKind::raise, .shape = disc, .height = random_.spread(4)});
        }
        RC_ASSERT(ground_->load(terrain));
        for (int index = 0; index < side * side; ++index) flood(index, index + 1);
    }

    [[nodiscard]] const Ground& ground() const { return *ground_; }
    Random& random() { return random_; }
    [[nodiscard]] int island(Vec3 at) const {
        return islands_.at(floor_of(at.z / cell_) * side + floor_of(at.x / cell_));
    }

    Vec3 open_place() {
        const Vec3 at = anywhere();
        return settle(*ground_, body, nearest_open(*ground_, body, at, cell_, 200).value_or(at)).position;
    }

    [[nodiscard]] Vec3 swept(Vec3 from, Vec2 step) const {
        const Sweep sweep{&body, from, step};
        SweepResult result;
        ground_->sweep({&sweep, 1}, {&result, 1});
        return result.position;
    }

private:
    static constexpr int side = 100;

    Vec3 anywhere() { return {random_.unit() * side * cell_, 0, random_.unit() * side * cell_}; }

    void flood(int first, int label) {
        if (islands_[first] != 0) return;
        islands_[first] = label;
        for (std::vector waiting{first}; !waiting.empty();) {
            const Cell at{waiting.back() % side, waiting.back() / side};
            waiting.pop_back();
            for (const Cell way : std::span(neighbours).first(side_count)) {
                const int next = (at.z + way.z) * side + at.x + way.x;
                const double run = ground_->free_run(body, {(at.x + 0.5) * cell_, 0, (at.z + 0.5) * cell_},
                                                     {way.x * cell_, way.z * cell_});
                if (run >= 1 && std::exchange(islands_[next], label) == 0) waiting.push_back(next);
            }
        }
    }

    Random random_;
    double cell_;
    Memory memory_;
    std::unique_ptr<Heightfield> ground_ = std::make_unique<Heightfield>(memory_);
    std::vector<int> islands_ = std::vector<int>(std::size_t{side} * side);
};

TEST(Sweep, NeverLeavesItsIslandHoweverHardItIsPushed) {
    EXPECT_TRUE(holds(
        [](std::uint64_t seed) {
            Maze maze(seed);
            Vec3 at = maze.open_place();
            const int island = maze.island(at);
            for (int push = 0; push < 500; ++push) {
                at = maze.swept(at, widened(maze.random().within(push % 2 == 0 ? 0.5F : 40)));
                RC_ASSERT(maze.ground().is_open(body, at) && maze.island(at) == island);
            }
        },
        60));
}

TEST(Sweep, CallsClearOnlyWhatIsClear) {
    EXPECT_TRUE(holds(
        [](std::uint64_t seed) {
            Maze maze(seed);
            for (int trial = 0; trial < 300; ++trial) {
                const SweepResult result = settle(maze.ground(), body, maze.open_place());
                RC_ASSERT(maze.ground().free_run(body, result.position,
                                                 widened(maze.random().direction() * result.clear)) >= 1);
            }
        },
        60));
}

TEST(Paths, LeadToEveryGoalOnTheIslandAndToNoOther) {
    EXPECT_TRUE(holds(
        [](std::uint64_t seed) {
            Maze maze(seed);
            for (int trial = 0; trial < 12; ++trial) {
                Vec3 at = maze.open_place();
                const Vec3 goal = maze.open_place();
                const bool reachable = maze.island(at) == maze.island(goal);
                RC_ASSERT(maze.ground().connected(body, at, goal) == reachable);
                Path path{.kind = PathKind::partial};
                for (int search = 0; search < 60 && path.kind == PathKind::partial; ++search) {
                    std::array<Vec3, 4> corners;
                    path = maze.ground().find_path(body, at, goal, 16384, corners);
                    for (const Vec3 corner : std::span(corners).first(path.points))
                        at = maze.swept(at, from_above(corner) - from_above(at));
                }
                RC_ASSERT(path.kind == (reachable ? PathKind::whole : PathKind::unreachable));
                RC_ASSERT(!reachable || distance(at, goal) < 0.5);
            }
        },
        100));
}

}  // namespace
}  // namespace veld::test
