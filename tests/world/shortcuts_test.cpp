// The tick's quick ways give what the plain ones would.
#include <gtest/gtest.h>

#include "base/random.h"
#include "ground/volume.h"
#include "saves/internals.h"
#include "support/layout.h"
#include "world/move/kernel_dispatch.h"
#include "world/ops/indexing.h"
#include "world/sense/perception.h"
#include "world/sense/sensing.h"
#include "world/store/bodies.h"

namespace veld::test {
namespace {

/// By a look at every other animal, with a stiffness that no limit cuts short.
Vec2f push_on(const Animals& animals, std::uint32_t index, float stiffness) {
    Vec2f push;
    for (std::uint32_t other = 0; other < animals.size(); ++other) {
        const Vec2f away = animals.spot(index) - animals.spot(other);
        const float overlap = animals.radius[index] + animals.radius[other] - length(away) - 0.01F;
        if (other != index && overlap > 0) push = push + direction_of(away) * (overlap * stiffness);
    }
    return push;
}

/// Animals of three sizes and people, at random on a square of `side` metres.
struct Throng {
    Throng(float side, int people) {
        Random random(1, 0, Purpose::think);
        for (int person = 0; person < people; ++person)
            must(
                scene.world().add_actor({.position = {random.between(0, side), 0, random.between(0, side)}}));
        for (std::uint32_t index = 0; index < state.animals.size(); ++index) {
            state.animals.x[index] = to_units(random.between(0, side));
            state.animals.z[index] = to_units(random.between(0, side));
        }
        index_bodies(state);
    }

    /// On each animal, when the grid's entries are taken in runs of `run`.
    [[nodiscard]] std::vector<Vec2f> pushes(const std::string& target, std::uint32_t run) const {
        const Animals& animals = state.animals;
        const Grid& grid = state.grid;
        std::vector<std::int32_t> radii(grid.size() + Grid::overrun);
        for (std::uint32_t entry = 0; entry < grid.size(); ++entry)
            radii[entry] = to_units(radius_of(state, grid.bodies()[entry])) + 1;
        const BodyCrowd crowd{
            &grid, &animals, state.actors.records.data(), radii.data(), std::ranges::max(radii), stiffness};
        std::fill_n(animals.push_x, animals.size(), 0.0F);
        std::fill_n(animals.push_z, animals.size(), 0.0F);
        const Kernels kernels = kernels_for(target).value_or(Kernels());
        for (std::uint32_t first = 0; first < grid.size(); first += run)
            kernels.separate(crowd, first, std::min(first + run, grid.size()));
        std::vector<Vec2f> found(animals.size());
        for (std::uint32_t index = 0; index < animals.size(); ++index)
            found[index] = {animals.push_x[index], animals.push_z[index]};
        return found;
    }

    static constexpr float stiffness = 0.01F;
    Scene scene{R"({"size": [200, 200], "animals": [{"species": "chicken", "x": 99, "z": 99, "count": 400},
        {"species": "sheep", "x": 99, "z": 99, "count": 190}, {"species": "elephant", "x": 99, "z": 99, "count": 13}]})"};
    WorldState& state = Internals::of(scene.world());
};

TEST(Separation, FindsEveryOverlapAmongBodiesOfAllSizesOnEverySimdTarget) {
    for (const float side : {12.0F, 40.0F, 150.0F}) {
        const Throng throng(side, 0);
        for (const std::string& target : simd_targets()) {
            const std::vector<Vec2f> pushes = throng.pushes(target, most_separated);
            int pushed = 0;
            for (std::uint32_t index = 0; index < pushes.size(); ++index) {
                const Vec2f expected = push_on(throng.state.animals, index, Throng::stiffness);
                pushed += length(expected) > 0 ? 1 : 0;
                ASSERT_LT(length(pushes[index] - expected), 0.01F * Throng::stiffness)
                    << target << " " << side << " " << index;
            }
            EXPECT_GT(pushed, 10);
        }
    }
}

TEST(Separation, PushesAsIfEachAnimalSearchedAloneAmongPeopleAndInACrush) {
    for (const float side : {3.0F, 7.0F, 12.0F, 40.0F, 150.0F}) {
        for (const int people : {0, 60, 600}) {
            const Throng throng(side, people);
            const std::vector<Vec2f> alone = throng.pushes({}, 1);
            EXPECT_GT(std::ranges::count_if(alone, [](Vec2f push) { return length(push) > 0; }), 10);
            for (const std::string& target : simd_targets()) {
                for (const std::uint32_t run : {37U, most_separated}) {
                    const std::vector<Vec2f> together = throng.pushes(target, run);
                    for (std::size_t index = 0; index < alone.size(); ++index)
                        ASSERT_EQ(length(together[index] - alone[index]), 0)
                            << target << " " << side << " " << people << " " << index;
                }
            }
        }
    }
}

TEST(Gather, ListsWhatAWalkOverTheGridFindsOnEverySimdTarget) {
    constexpr std::uint32_t room = 100;
    Random random(2, 0, Purpose::think);
    for (const float side : {12.0F, 150.0F}) {
        const Throng throng(side, 60);
        const Grid& grid = throng.state.grid;
        for (int tried = 0; tried < 200; ++tried) {
            const Fixed2 centre = Fixed2{} + Vec2f{random.between(0, side), random.between(0, side)};
            const float radius = side * square(random.unit());
            const TagMask tags = tried % 2 == 0 ? actor_tag : animal_tag;
            std::vector<std::uint32_t> expected;
            grid.each_within(centre, radius, tags, [&](std::uint32_t body, Vec2f /*offset*/) {
                expected.push_back(body);
                return expected.size() <= room;
            });
            for (const std::string& target : simd_targets()) {
                std::vector<std::uint32_t> found(room + list_overrun);
                const std::uint32_t count = kernels_for(target).value_or(Kernels()).gather(
                    grid, centre, radius, tags, found.data(), room);
                found.resize(std::min(count, room + 1));
                for (std::uint32_t& entry : found) entry = grid.bodies()[entry];
                ASSERT_EQ(found, expected) << target << " " << side << " " << tried;
            }
        }
    }
}

constexpr const char* lakeside = R"({"size": [120, 120], "features": [
    {"kind": "raise", "circle": [20, 20, 18], "height": 7, "edge": 16}, {"kind": "raise", "rect": [90, 5, 110, 25], "height": 5, "edge": 0},
    {"kind": "water", "circle": [60, 70, 24], "depth": 3, "edge": 5}, {"kind": "wall", "line": [[58, 40], [62, 100]], "width": 0.2, "height": 6},
    {"kind": "bridge", "line": [[30, 85], [90, 85]], "width": 3}, {"kind": "tree", "circle": [100, 100, 0.5], "height": 30}],
    "animals": [{"species": "fish", "x": 55, "z": 70, "count": 60, "radius": 4}, {"species": "fish", "x": 65, "z": 70, "count": 60, "radius": 4},
                {"species": "dove", "x": 95, "z": 95, "count": 30}]})";

TEST(Room, OfATerrainIsWhatAnyGroundWouldGive) {
    Scene scene(lakeside);
    const Heightfield& terrain = Internals::of(scene.world()).terrain;
    Random random(1, 0, Purpose::think);
    for (int tried = 0; tried < 20000; ++tried) {
        const Vec3 at{random.between(-2, 122), random.between(-4, 9), random.between(-2, 122)};
        const Passability body{.least_depth = tried % 2 == 0 ? 0.5F : 0};
        const std::optional<Room> quick = terrain.room(body, from_above(at), at.y);
        const std::optional<Room> plain = room_at(terrain, body, at);
        ASSERT_EQ(quick.has_value(), plain.has_value());
        ASSERT_EQ(quick.value_or(Room()).floor, plain.value_or(Room()).floor);
        ASSERT_EQ(quick.value_or(Room()).ceiling, plain.value_or(Room()).ceiling);
    }
}

TEST(Summit, OfABoxIsNoLowerThanAnythingInIt) {
    Scene scene(lakeside);
    const Heightfield& terrain = Internals::of(scene.world()).terrain;
    Random random(1, 0, Purpose::think);
    for (int tried = 0; tried < 20000; ++tried) {
        const Vec2 at{random.between(-9, 129), random.between(-9, 129)};
        const Bounds box{at - Vec2{random.between(0, 9), random.between(0, 9)},
                         at + Vec2{random.between(0, 9), random.between(0, 9)}};
        const Surface surface = terrain.surface(at_height(at, 100));
        ASSERT_GE(terrain.summit(box, 4).value_or(-1e9) + 1e-3,
                  surface.height + std::max(surface.water_depth, surface.obstacle));
    }
    EXPECT_LT(terrain.summit({{5, 100}, {10, 110}}, 1).value_or(1e9), 10) << "far from the tree";
    EXPECT_FALSE(terrain.summit(terrain.bounds(), 15));
}

TEST(Flockmates, ThatRowsShareAreThoseThatEachWouldFindAndNoneIsBehindAWall) {
    Scene scene(lakeside);
    scene.run(5);
    WorldState& state = Internals::of(scene.world());
    index_bodies(state);
    update_lookups(state);
    std::size_t found = 0;
    for (std::uint32_t index = 0; index < state.animals.size(); ++index) {
        Perception shared(state, index, {}, false);
        for (const float range : {1.0F, 30.0F, 4.0F, 0.5F}) {
            Perception alone(state, index, {}, true);
            ViewCone cone{.range = range, .least_cosine = 0, .bounded = true};
            const std::span<Body> expected = alone.look_nearest(cone, {.roles = role::kin}, 7);
            const std::span<Body> near = shared.look_nearest(cone, {.roles = role::kin}, 7);
            ASSERT_TRUE(std::ranges::equal(near, expected, {}, &Body::distance, &Body::distance)) << index;
            for (const Body& body : near) ASSERT_TRUE(has_line_of_sight(state, index, body.index));
            found += near.size();
        }
    }
    EXPECT_GT(found, 1000);
}

TEST(Swimmers, KeepToTheirSideOfAThinWall) {
    Scene scene(lakeside);
    const auto is_west = [](const Animal& fish) {
        return fish.position.x < 58 + (fish.position.z - 40) / 15;
    };
    scene.run(120, [&] { ASSERT_EQ(std::ranges::count_if(scene.animals("fish"), is_west), 60); });
}

TEST(Swimmers, SeeNoneThroughAReef) {
    Scene scene(R"({"size": [64, 64], "sea_level": 0, "species": {"fish": {"brain": [{"do": "wander"}]}},
        "features": [{"kind": "level", "rect": [-5, -5, 70, 70], "height": -9},
                     {"kind": "level", "rect": [15, -5, 17, 70], "height": -1, "edge": 0}],
        "animals": [{"species": "fish", "x": 16, "z": 16, "count": 80, "radius": 8}]})");
    scene.run(1);
    WorldState& state = Internals::of(scene.world());
    int hidden = 0;
    for (std::uint32_t index = 0; index < state.animals.size(); ++index) {
        const Perception senses(state, index, {}, true);
        for (std::uint32_t other = 0; other < state.animals.size(); ++other) {
            if (has_line_of_sight(state, index, other)) continue;
            ++hidden;
            ASSERT_FALSE(senses.notices({.range = 100}, senses.body(other)));
        }
    }
    EXPECT_GT(hidden, 100);
}

TEST(Fliers, ThatArePutJustAboveTheGroundDoNotHangThere) {
    Scene scene(R"({"size": [60, 60], "species": {"dove": {"brain": []}},
        "animals": [{"species": "dove", "x": 30, "z": 30}]})");
    must(scene.world().teleport(scene.first("dove").handle, {20, 0.3, 20}, 0));
    scene.run(3);
    EXPECT_LT(scene.first("dove").position.y, 0.03);
}

TEST(Tiles, AnswerForAnyNumberOfClassesOfBody) {
    Scene scene(
        R"({"size": [40, 40], "animals": [], "features": [{"kind": "water", "circle": [20, 20, 9], "depth": 3, "edge": 0}]})");
    for (int round = 0; round < 2; ++round) {
        for (int step = 0; step < 300; ++step) {
            const Passability body{.wading_depth = 0.01F + 0.02F * static_cast<float>(step)};
            ASSERT_EQ(scene.world().ground().is_open(body, {20, 0, 20}), body.wading_depth > 3) << step;
        }
    }
}

}  // namespace
}  // namespace veld::test
