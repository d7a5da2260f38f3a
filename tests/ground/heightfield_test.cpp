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

TEST(Features, ASolidBlocksItsOwnOutlineAndStandsInEveryCellThatItTouches) {
    const World world = land(
        R"({"kind": "wall", "line": [[10.5, 20.95], [14.5, 20.95]], "width": 0.2}, {"kind": "structure", "rect": [30, 30, 32, 33]})");
    int cells = 0;
    for (int z = 0; z < 100; ++z) {
        for (int x = 0; x < 100; ++x)
            cells += world.ground().surface({x + 0.5, 0, z + 0.5}).obstacle > 0 ? 1 : 0;
    }
    EXPECT_EQ(cells, 5 * 2 + 2 * 3);
    for (const Vec3 inside : {Vec3{12, 0, 20.9}, {12, 0, 21.04}, {30.01, 0, 31}, {31.5, 0, 31.5}})
        EXPECT_TRUE(world.ground().surface(inside).blocked);
    for (const Vec3 outside : {Vec3{12, 0, 20.8}, {12, 0, 21.1}, {29.99, 0, 31}})
        EXPECT_FALSE(world.ground().surface(outside).blocked);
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

/// A terrain of walls, buildings, trees, pits and plateaus at random.
class Maze {
public:
    explicit Maze(std::uint64_t seed)
        : random_(seed, 0, Purpose::think),
          cell_(random_.chance(0.5F) ? 1 : 0.4),
          body_{.radius = random_.between(0.05F, 1.2F)} {
        Terrain terrain{.size = {side * cell_, side * cell_}, .cell = cell_};
        for (std::uint32_t left = random_.whole(5, 50); left > 0; --left) {
            const Vec2 at = from_above(anywhere());
            const Vec2 end = at + widened(random_.within(100)) * cell_;
            const Shape disc = Shape::circle(at, random_.between(1, 12) * cell_);
            const std::array choices{
                Feature{FeatureKind::wall, Shape::line({at, end}, random_.between(0.01F, 1))},
                Feature{FeatureKind::wall, Shape::line({at, end, end + widened(random_.within(30))}, 0.1)},
                Feature{FeatureKind::structure, Shape::polygon({at, at + widened(random_.within(15)),
                                                                at + widened(random_.within(15))})},
                Feature{FeatureKind::tree, Shape::circle(at, random_.between(0.1F, 2))},
                Feature{.kind = FeatureKind::raise, .shape = disc, .height = random_.spread(4)}};
            terrain.features.push_back(choices[random_.whole(0, choices.size() - 1)]);
        }
        RC_ASSERT(ground_->load(terrain));
        solids_ = terrain.features;
        std::erase_if(solids_, [](const Feature& feature) { return feature.kind == FeatureKind::raise; });
    }

    [[nodiscard]] const Ground& ground() const { return *ground_; }
    [[nodiscard]] const Passability& body() const { return body_; }
    Random& random() { return random_; }

    /// By the features' own shapes.
    [[nodiscard]] double gap_to_solids(Vec2 at) const {
        double least = 1e9;
        for (const Feature& solid : solids_) least = std::min(least, -Outline::of(solid.shape).inset(at));
        return least;
    }

    /// Found the slow way, by a flood over every node.
    [[nodiscard]] bool joins(Vec3 from, Vec3 to) const {
        Walker walker(ground_->tiles(), body_);
        const Trip trip = ground_->trip(walker, from, to);
        if (!trip.start || !trip.goal_open) return false;
        std::vector<bool> seen(std::size_t{4} * side * side);
        for (std::vector waiting{*trip.start}; !waiting.empty();) {
            const NavNode at = waiting.back();
            waiting.pop_back();
            if (at == trip.goal) return true;
            const Footing footing = walker.at(at.cell());
            const unsigned exits = footing.split()
                                       ? walker.passage(at.cell())->quarters_of(footing).exits[at.quarter()]
                                       : quarter_exits(footing.exits, at.quarter());
            for (unsigned way = 0; way < side_count; ++way) {
                const NavNode next = at.beside(way);
                if ((exits >> way & 1U) == 0 || seen[next.z * 2 * side + next.x]) continue;
                seen[next.z * 2 * side + next.x] = true;
                waiting.push_back(next);
            }
        }
        return false;
    }

    Vec3 open_place() {
        const Vec3 at = anywhere();
        return settle(*ground_, body_, nearest_open(*ground_, body_, at, cell_, 200).value_or(at)).position;
    }

    [[nodiscard]] Vec3 swept(Vec3 from, Vec2 step) const {
        const Sweep sweep{&body_, from, step};
        SweepResult result;
        ground_->sweep({&sweep, 1}, {&result, 1});
        return result.position;
    }

private:
    static constexpr int side = 200;

    Vec3 anywhere() { return {random_.unit() * side * cell_, 0, random_.unit() * side * cell_}; }

    Random random_;
    double cell_;
    Passability body_;
    Memory memory_;
    std::unique_ptr<Heightfield> ground_ = std::make_unique<Heightfield>(memory_);
    std::vector<Feature> solids_;
};

TEST(Sweep, KeepsTwoThirdsOfItsRadiusFromSolidsAndCrossesNoneHoweverHardItIsPushed) {
    EXPECT_TRUE(holds(
        [](std::uint64_t seed) {
            Maze maze(seed);
            Vec3 at = maze.open_place();
            for (int push = 0; push < 100; ++push) {
                at = maze.swept(at, widened(maze.random().within(40)));
                const Vec2 step = widened(maze.random().within(0.3F));
                for (int again = 0; again < 10; ++again) {
                    const Vec3 before = std::exchange(at, maze.swept(at, step));
                    RC_ASSERT(maze.ground().is_open(maze.body(), at));
                    RC_ASSERT(maze.gap_to_solids(from_above(at)) >= maze.body().radius * 2 / 3);
                    RC_ASSERT(std::abs(at.y - before.y) < 1.2);
                    RC_ASSERT(distance(at, before) <= length(step) + 1e-6);
                    RC_ASSERT(maze.body().radius < 0.2 ||
                              maze.gap_to_solids((from_above(at) + from_above(before)) * 0.5) > 0);
                }
            }
        },
        60));
}

TEST(Sweep, CallsClearOnlyWhatIsClear) {
    EXPECT_TRUE(holds(
        [](std::uint64_t seed) {
            Maze maze(seed);
            for (int trial = 0; trial < 300; ++trial) {
                const Vec3 at = maze.swept(maze.open_place(), widened(maze.random().within(20)));
                const SweepResult result = settle(maze.ground(), maze.body(), at);
                const Vec2 step = widened(maze.random().direction() * result.clear);
                RC_ASSERT(maze.ground().free_run(maze.body(), result.position, step) >= 1);
                RC_ASSERT(maze.gap_to_solids(from_above(result.position) + step) >=
                          maze.body().radius * 2 / 3);
            }
        },
        60));
}

TEST(Paths, LeadToEveryGoalThatAFloodReaches) {
    EXPECT_TRUE(holds(
        [](std::uint64_t seed) {
            Maze maze(seed);
            for (int trial = 0; trial < 8; ++trial) {
                Vec3 at = maze.open_place();
                const Vec3 goal = maze.open_place();
                const bool reachable = maze.joins(at, goal);
                // A straight way may lead through a gap that is too tight for the nodes.
                const bool in_line =
                    maze.ground().free_run(maze.body(), at, from_above(goal) - from_above(at)) >= 1;
                RC_ASSERT(in_line || maze.ground().connected(maze.body(), at, goal) == reachable);
                Path path{.kind = PathKind::partial};
                for (int search = 0; search < 100 && path.kind == PathKind::partial; ++search) {
                    std::array<Vec3, 4> corners;
                    path = maze.ground().find_path(maze.body(), at, goal, 16384, corners);
                    for (const Vec3 corner : std::span(corners).first(path.points))
                        at = maze.swept(at, from_above(corner) - from_above(at));
                }
                RC_ASSERT(!reachable || path.kind == PathKind::whole);
                RC_ASSERT((path.kind == PathKind::whole) == (distance(at, goal) < 0.5) || !reachable);
                RC_ASSERT(path.kind != PathKind::partial);
            }
        },
        25));
}

}  // namespace
}  // namespace veld::test
