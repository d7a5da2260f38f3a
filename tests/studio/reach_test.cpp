// Where an animal can go, and by which way.
#include "studio/logic/reach.h"

#include <gmock/gmock.h>

#include "studio/logic/gates.h"
#include "studio/logic/timeline.h"
#include "veld/insight.h"

namespace veld::studio {
namespace {

/// A pen with a gate of 1.6 m, and a pond. The map is so large that the overlay's cells are wider than that.
std::unique_ptr<Timeline> farm(const std::string& gate_name) {
    Map map;
    map.wildlife.enabled = false;
    map.terrain.size = {1000, 200};
    map.terrain.features = {{.kind = FeatureKind::wall,
                             .shape = Shape::line({{40, 40}, {80, 40}, {80, 80}, {40, 80}, {40, 40}}, 0.4),
                             .height = 2.5},
                            {.kind = FeatureKind::gate,
                             .shape = Shape::line({{40, 71.2}, {40, 72.8}}, 0.4),
                             .height = 2.5,
                             .name = gate_name},
                            {.kind = FeatureKind::water, .shape = Shape::circle({150, 60}, 20), .depth = 3}};
    return *Timeline::open(map);
}

constexpr Vec3 in_the_pen{60, 0, 60};
constexpr Vec3 outside{20, 0, 60};
constexpr Vec3 in_the_pond{150, -1, 60};

std::uint32_t cell_of(const ReachView& view, Vec3 at) {
    return view.lattice.cell_at({at.x, at.z}).value_or(UINT32_MAX);
}

TEST(Reach, EndsAtAShutGateAndPassesAnOpenOneHoweverNarrow) {
    for (const char* name : {"west", ""}) {
        const auto timeline = farm(name);
        const Ground& ground = timeline->stage().world().ground();
        const auto reaches_outside = [&] {
            const ReachView view = view_reach(ground, {}, ground.bounds(), {&in_the_pen, 1});
            EXPECT_TRUE(view.reached.at(cell_of(view, in_the_pen)));
            EXPECT_EQ(view.footings.at(cell_of(view, in_the_pond)), Footing::too_deep);
            return static_cast<bool>(view.reached.at(cell_of(view, outside)));
        };
        EXPECT_FALSE(reaches_outside());
        EXPECT_THAT(test_way(ground, {}, in_the_pen, outside).verdict,
                    testing::StartsWith("No way there. It comes within 2"));
        ASSERT_TRUE(timeline->step());
        ASSERT_TRUE(timeline->act(SwingGate{gates_of(timeline->stage()).at(0).handle}));
        EXPECT_TRUE(reaches_outside());
        const FoundWay way = test_way(ground, {}, in_the_pen, outside).way;
        EXPECT_TRUE(way.arrives);
        EXPECT_NEAR(way.length, 2 * std::hypot(20, 12), 1.5);
        ASSERT_TRUE(timeline->seek(0));
        EXPECT_FALSE(gates_of(timeline->stage()).at(0).feature.open);
    }
}

TEST(Reach, AWayIsFollowedAcrossALargeMap) {
    const auto timeline = farm("");
    const FoundWay way = test_way(timeline->stage().world().ground(), {}, outside, {990, 0, 60}).way;
    EXPECT_TRUE(way.arrives);
    EXPECT_LT(way.length, 1100);
}

TEST(Reach, GoesByWhatEachSpeciesSwims) {
    const auto timeline = farm("");
    const World& world = timeline->stage().world();
    const auto verdict = [&](const std::string& id) {
        const Passability body =
            *path_passability(world, scenario::species_index(timeline->stage().map(), id));
        return test_way(world.ground(), body, outside, in_the_pond).verdict;
    };
    EXPECT_THAT(verdict("duck"), testing::StartsWith("The way is"));
    EXPECT_THAT(verdict("chicken"), testing::StartsWith("No way there: too deep."));
    EXPECT_EQ(verdict("fish"), "It cannot be at the start: dry or too shallow.");
}

TEST(Reach, IsWorkedOutForAllOfASmallMapAndAroundTheCameraOnALargeOne) {
    const Bounds small = reach_window({{0, 0}, {200, 100}}, {190, 10}, 20);
    EXPECT_EQ(std::pair(small.low.x, small.high.x), std::pair(0.0, 200.0));
    const Bounds large = reach_window({{0, 0}, {9000, 9000}}, {4510, 8990}, 9000);
    EXPECT_EQ(std::pair(large.low.x, large.high.x), std::pair(3900.0, 5100.0));
    EXPECT_EQ(std::pair(large.low.z, large.high.z), std::pair(7800.0, 9000.0));
}

}  // namespace
}  // namespace veld::studio
