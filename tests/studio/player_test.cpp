// Playing.
#include "studio/logic/player.h"

#include <gmock/gmock.h>

#include "scenario/builtin_maps.h"
#include "scenario/geometry.h"

namespace veld::studio {
namespace {

/// One sheep that keeps to the middle of a field by day, and the player 20 m to the west.
std::unique_ptr<Timeline> field(std::vector<Feature> features = {}) {
    Map map;
    map.terrain.features = std::move(features);
    PlacedGroup sheep = PlacedGroup::of(*map.find_species("sheep"), {50, 50}, 1);
    sheep.radius = 0;
    sheep.traits.move_speed = 0.05F;
    map.animals = {sheep};
    auto timeline = *Timeline::open(map);
    EXPECT_TRUE(enter(*timeline, {30, 50}, 0));
    return timeline;
}

Animal the_sheep(const Timeline& timeline) {
    return *timeline.stage().world().animals().begin();
}

void go(Timeline& timeline, const scenario::Steering& steering, double seconds) {
    ASSERT_TRUE(timeline.act(Steer{player_name, steering}));
    for (std::uint64_t ticks = timeline.stage().ticks_in(seconds); ticks > 0; --ticks)
        ASSERT_TRUE(timeline.step());
}

double gap_when_it_bolts(scenario::Pace pace) {
    const auto timeline = field();
    while (timeline->stage().world().counters().flee_events == 0 && timeline->now() < 900)
        go(*timeline, {{1, 0}, pace}, 0.1);
    return scenario::distance(player_of(*timeline)->position, the_sheep(*timeline).position);
}

TEST(Player, GetsNearerBySneaking) {
    EXPECT_GT(gap_when_it_bolts(scenario::Pace::walk), 8);
    EXPECT_LT(gap_when_it_bolts(scenario::Pace::sneak), 4);
}

TEST(Player, ArrivesOnOpenGroundWhereNoAnimalSeesIt) {
    const auto timeline = field({{.kind = FeatureKind::structure, .shape = Shape::rect({40, 55}, {60, 75})}});
    ASSERT_TRUE(enter(*timeline, {50, 50}, 0));
    const Vec3 at = player_of(*timeline)->position;
    EXPECT_GT(scenario::distance(at, the_sheep(*timeline).position), 11);
    EXPECT_TRUE(timeline->stage().world().ground().is_open({}, at));
    EXPECT_EQ(timeline->stage().cast().people().size(), 1U);
}

TEST(Player, IsTheMapsOwnIfItHasOne) {
    Map map;
    map.wildlife.enabled = false;
    map.staging.actors = {{.name = "guard", .position = {10, 10}},
                          {.name = "farmer", .kind = ActorKind::player, .position = {70, 20}}};
    const auto timeline = *Timeline::open(map);
    EXPECT_EQ(player_of(*timeline), nullptr);
    ASSERT_TRUE(enter(*timeline, {30, 50}, 0));
    EXPECT_EQ(player_of(*timeline)->role.name, "farmer");
    EXPECT_EQ(player_of(*timeline)->position.x, 70);
    ASSERT_TRUE(leave(*timeline));
    EXPECT_EQ(timeline->stage().cast().people().size(), 2U);
    EXPECT_TRUE(timeline->stage().cast().find("farmer")->alive());
}

TEST(Player, WalksRoundAWallToWhereIsClickedAtAnyFrameRate) {
    for (const double frame : {1.0 / 30, 0.5}) {
        const auto timeline =
            field({{.kind = FeatureKind::wall, .shape = Shape::line({{25, 40}, {25, 60}}, 0.4)}});
        Route route;
        ASSERT_TRUE(route.plan(*timeline, {15, 0, 50}));
        for (int frames = 0; !route.corners().empty() && frames < 900; ++frames)
            go(*timeline, {route.way_on(*timeline)}, frame);
        EXPECT_LT(scenario::distance(player_of(*timeline)->position, {15, 0, 50}), 1.2);
    }
}

TEST(Player, IsStoppedByAWallAndByTheEdgeOfTheMap) {
    const auto timeline =
        field({{.kind = FeatureKind::wall, .shape = Shape::line({{35.5, 0}, {35.5, 100}}, 0.4)}});
    go(*timeline, {{1, 0}, scenario::Pace::run}, 5);
    EXPECT_NEAR(player_of(*timeline)->position.x, 34.5, 0.6);
    go(*timeline, {{-1, 0}, scenario::Pace::run}, 10);
    EXPECT_NEAR(player_of(*timeline)->position.x, 0.5, 0.5);
}

TEST(Player, StrikesOnlyWithinReachAndNoFasterThanItsArm) {
    const auto timeline = field();
    const float full = the_sheep(*timeline).health;
    ASSERT_TRUE(strike(*timeline));
    go(*timeline, {}, 1);
    EXPECT_EQ(the_sheep(*timeline).health, full);
    ASSERT_TRUE(
        timeline->act(Join{{.name = player_name, .kind = ActorKind::player, .position = {48.5, 50}}}));
    ASSERT_TRUE(timeline->act(Steer{player_name}));
    ASSERT_TRUE(strike(*timeline));
    ASSERT_TRUE(strike(*timeline));
    EXPECT_EQ(the_sheep(*timeline).health, full - 20);
}

TEST(Player, ANoiseAlarmsOnlyThoseWithinItsRadius) {
    const auto timeline = field();
    ASSERT_TRUE(shout(*timeline, 10));
    go(*timeline, {}, 1);
    EXPECT_EQ(timeline->stage().world().counters().flee_events, 0U);
    ASSERT_TRUE(shout(*timeline, 30));
    go(*timeline, {}, 1);
    EXPECT_EQ(timeline->stage().world().counters().flee_events, 1U);
}

TEST(Player, APatrolCrossesTheRiverByTheBridgeAndComesBack) {
    const auto timeline = *Timeline::open(*scenario::open_map("valley"));
    ASSERT_TRUE(enter(*timeline, {96, 60}, 0));
    const Vec2 start = scenario::flat(player_of(*timeline)->position);
    ASSERT_TRUE(send_patrol(*timeline, {126, 60}));
    bool arrived = false;
    bool returned = false;
    while (!returned && timeline->now() < 3000) {
        go(*timeline, {}, 0.2);
        const Vec3 at = timeline->stage().cast().find("studio: soldier 3")->position;
        ASSERT_LT(timeline->stage().world().ground().surface(at).water_depth, 0.5);
        arrived = arrived || scenario::distance(scenario::flat(at), {126, 60}) < 1;
        returned = arrived && scenario::distance(scenario::flat(at), start) < 1;
    }
    EXPECT_TRUE(returned);
    ASSERT_TRUE(clear_camp(*timeline));
    EXPECT_EQ(timeline->stage().cast().find("studio: soldier 3"), nullptr);
    EXPECT_NE(timeline->stage().cast().find("sentry"), nullptr);
}

TEST(Player, FogLiftsAroundItAndItsFireAndClosesBehind) {
    const auto timeline = field();
    render::FogOfWar fog = render::FogOfWar::over(timeline->stage().world().ground().bounds());
    lift_fog(timeline->stage(), fog);
    EXPECT_TRUE(fog.shows({50, 0, 50}));
    EXPECT_FALSE(fog.shows({30, 0, 5}));
    ASSERT_TRUE(light_campfire(*timeline));
    go(*timeline, {{0, -1}, scenario::Pace::run}, 8);
    lift_fog(timeline->stage(), fog);
    EXPECT_FALSE(fog.shows({50, 0, 50}));
    EXPECT_TRUE(fog.shows({30, 0, 5}));
    EXPECT_TRUE(fog.shows({30, 0, 55}));
}

TEST(Player, IdleHandsLeaveARecordingAloneAndAKeyTakesOver) {
    const auto timeline = field();
    go(*timeline, {{0, 1}}, 2);
    ASSERT_TRUE(timeline->seek(20));
    HeldKeys hands;
    ASSERT_TRUE(hands.steer(*timeline, {}));
    EXPECT_EQ(timeline->last(), 60U);
    ASSERT_TRUE(hands.steer(*timeline, {{1, 0}}));
    EXPECT_EQ(timeline->last(), 20U);
    ASSERT_TRUE(timeline->act(Dismiss{player_name}));
    EXPECT_THAT(strike(*timeline).error().message, testing::HasSubstr("no player"));
}

}  // namespace
}  // namespace veld::studio
