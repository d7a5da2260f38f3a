// Tracking, taming, riding and herding as the player.
#include "studio/logic/keeping.h"

#include <gmock/gmock.h>

#include "studio/logic/explanation.h"
#include "studio/logic/session.h"
#include "studio/logic/tracking.h"
#include "support/scene.h"

namespace veld::studio {
namespace {

using test::must;
using testing::Contains;
using testing::HasSubstr;

/// A field 200 m square, with the player at 100, 100, facing south.
class Farm {
public:
    explicit Farm(const std::string& animals = {}, const std::string& more = {}) {
        must(session.open(test::map_of(R"({"size": [200, 200], "wildlife": {}, "animals": [)" + animals +
                                       "]" + more + "}")));
        must(timeline().act(Join{{.name = player_name, .kind = ActorKind::player, .position = {100, 100}}}));
        steer({});
    }

    [[nodiscard]] Timeline& timeline() { return session.timeline(); }
    [[nodiscard]] const World& world() const { return session.stage().world(); }
    [[nodiscard]] const scenario::Person& player() const { return *player_of(session.timeline()); }

    /// The one with the lowest id.
    [[nodiscard]] Animal the(const std::string& species) const {
        Animal found{.id = UINT64_MAX};
        for (const Animal& animal : world().animals()) {
            if (session.stage().map().species[animal.species].id == species && animal.id < found.id)
                found = animal;
        }
        return found;
    }
    [[nodiscard]] double metres_to(const std::string& species) const {
        return scenario::distance(the(species).position, player().position);
    }
    [[nodiscard]] std::vector<std::string> moments() const {
        std::vector<std::string> all;
        for (const Timeline::Chapter& chapter : session.timeline().chapters()) {
            for (const Moment& moment : chapter.moments) all.push_back(moment.words);
        }
        return all;
    }
    /// What the card says of a row of the first of a species.
    [[nodiscard]] std::string why_not(const std::string& species, const std::string& row) {
        for (const RowReport& report :
             explain(timeline().stage(), the(species).id).value_or(Explanation()).rows) {
            if (report.row.behaviour == row) return report.reason;
        }
        return "It has no such row.";
    }

    void steer(const scenario::Steering& steering) { must(timeline().act(Steer{player_name, steering})); }
    void run(double seconds) {
        for (std::uint64_t ticks = session.stage().ticks_in(seconds); ticks > 0; --ticks)
            must(timeline().step());
    }
    void mount_a_horse() {
        must(bring_animal(timeline(), "horse"));
        must(mount_or_dismount(timeline(), 0));
    }

    Session session;
};

std::string placed(const std::string& species, int x, int z, int count = 1) {
    return R"({"species": ")" + species + R"(", "x": )" + std::to_string(x) + R"(, "z": )" +
           std::to_string(z) + R"(, "count": )" + std::to_string(count) + R"(, "radius": )" +
           (count > 1 ? "3}" : "0}");
}

std::string refusal_of(const Status& status) {
    return status ? "" : status.error().message;
}

TEST(Tracker, ReadsWhoLeftAPrintAndFollowsItsTrail) {
    Farm farm;
    EXPECT_FALSE(keeps_signs(farm.world()));
    must(switch_signs(farm.timeline()));
    farm.mount_a_horse();
    farm.steer({{1, -1}});
    farm.run(10);
    const Vec2 halfway = scenario::along(
        {102, 100}, scenario::between({102, 100}, scenario::flat(farm.player().position)), 0.5);
    const Sign sign = sign_at(farm.world(), halfway, 3).value_or(Sign());
    EXPECT_THAT(reading_of(sign, farm.session.stage().map()),
                testing::MatchesRegex("Print of horse [0-9]+, trotting north-east, [3-6] s old"));
    EXPECT_LT(
        scenario::distance(trail_from(farm.world(), sign, 50).back(), scenario::flat(farm.player().position)),
        4);
    must(switch_signs(farm.timeline()));
    EXPECT_FALSE(sign_at(farm.world(), halfway, 3));
}

TEST(Tracker, LuresTheNearestSpeciesThatAnswers) {
    EXPECT_THAT(refusal_of(play_lure(Farm(placed("sheep", 20, 20)).timeline(), "")), HasSubstr("No animal"));
    Farm farm(placed("deer", 100, 30) + "," + placed("boar", 190, 190) + "," + placed("sheep", 80, 100));
    EXPECT_THAT(lures_for(farm.session.stage(), {100, 100}), testing::ElementsAre("deer", "boar"));
    farm.steer({.pace = scenario::Pace::sneak});
    farm.run(1);
    EXPECT_EQ(farm.why_not("deer", "answer"), "Has no lure to go to.");
    must(play_lure(farm.timeline(), ""));
    farm.run(20);
    EXPECT_LT(farm.metres_to("deer"), 60);
    EXPECT_THAT(farm.moments(), testing::ElementsAre("Deer answers a lure"));
}

TEST(Keeper, FeedsAnAnimalUntilItTakesOrders) {
    Farm farm(placed("horse", 102, 100) + "," + placed("cow", 130, 100));
    EXPECT_THAT(refusal_of(order_animals(farm.timeline(), OrderKind::hold, 0)), HasSubstr("Tame one first"));
    must(feed_by_hand(farm.timeline(), farm.the("cow").id));
    EXPECT_GT(farm.the("horse").trust, 0) << "The cow is out of reach.";
    for (int mouthful = 0; mouthful < 20; ++mouthful) must(feed_by_hand(farm.timeline(), 0));
    must(order_animals(farm.timeline(), OrderKind::hold, 0));
    farm.steer({{-1, 0}});
    farm.run(10);
    EXPECT_THAT(farm.moments(), Contains("Horse now belongs to you"));
    EXPECT_GT(farm.metres_to("horse"), 20);
    EXPECT_THAT(refusal_of(feed_by_hand(farm.timeline(), 0)), HasSubstr("within reach"));
    farm.steer({});
    must(order_animals(farm.timeline(), OrderKind::come, 0));
    farm.run(10);
    EXPECT_LT(farm.metres_to("horse"), 4);
}

TEST(Keeper, WinsTrustByBaitAndWhenUnarmedByCompany) {
    Farm baited(placed("horse", 100, 106));
    baited.run(10);
    EXPECT_EQ(baited.the("horse").trust, 0);
    must(put_down_bait(baited.timeline()));
    baited.run(40);
    EXPECT_GT(baited.the("horse").trust, 0.2);

    Farm unarmed(placed("sheep", 100, 109));
    must(switch_arms(unarmed.timeline()));
    unarmed.run(10);
    EXPECT_GT(unarmed.the("sheep").trust, 0);
    EXPECT_EQ(unarmed.world().counters().flee_events, 0U);
    must(put_down_bait(unarmed.timeline()));
    unarmed.steer({{0, -1}});
    unarmed.run(4);
    unarmed.steer({});
    unarmed.run(40);
    EXPECT_GT(unarmed.the("sheep").trust, 0.5) << "Sheep eat only fodder.";
}

TEST(Keeper, OrdersOnlyTheSelectedAnimalAndStaysOnTheMapWithIt) {
    Farm farm(placed("cow", 110, 100));
    must(bring_animal(farm.timeline(), "dog"));
    must(take_ownership(farm.timeline(), farm.the("cow").id));
    must(order_animals(farm.timeline(), OrderKind::hold, farm.the("dog").id));
    farm.run(1);
    EXPECT_EQ(farm.why_not("dog", "rest"), "Not reached: it is under orders.");
    EXPECT_THAT(explain(farm.timeline().stage(), farm.the("dog").id).value_or(Explanation()).doing,
                HasSubstr("told to stay"));
    EXPECT_NE(farm.the("cow").behaviour, "order");
    must(leave(farm.timeline()));
    EXPECT_EQ(own_animals(farm.timeline()).size(), 2U);
}

TEST(Rider, GoesAtEachGaitAndWalksAgainAfterDismounting) {
    Farm farm;
    EXPECT_THAT(refusal_of(mount_or_dismount(farm.timeline(), 0)), HasSubstr("Nothing to ride"));
    farm.mount_a_horse();
    for (const auto& [gait, speed] : {std::pair(scenario::RidingGait::walk, 1.5),
                                      {scenario::RidingGait::trot, 4},
                                      {scenario::RidingGait::canter, 8},
                                      {scenario::RidingGait::gallop, 13}}) {
        farm.steer({.way = {0, 1}, .gait = gait});
        farm.run(3);
        EXPECT_NEAR(farm.the("horse").speed, speed, 0.08 * speed);
        EXPECT_EQ(farm.metres_to("horse"), 0);
    }
    EXPECT_EQ(farm.why_not("horse", "graze"), "Not reached: it goes by the reins.");
    must(mount_or_dismount(farm.timeline(), 0));
    farm.steer({{1, 0}});
    farm.run(4);
    EXPECT_GT(farm.metres_to("horse"), 6);
}

TEST(Rider, GallopsToAClickedPlaceBehindAWallAndStopsThere) {
    for (const std::string height : {"0.8", "3"}) {
        Farm farm(
            {},
            R"(, "features": [{"kind": "wall", "line": [[120, 70], [120, 130]], "width": 0.3, "height": )" +
                height + "}]");
        farm.mount_a_horse();
        constexpr Vec3 goal{140, 0, 95};
        Route route;
        must(route.plan(farm.timeline(), goal));
        for (int frame = 0; frame < 250; ++frame) {
            farm.steer({.way = route.way_on(farm.timeline()), .gait = scenario::RidingGait::gallop});
            farm.run(0.1);
        }
        EXPECT_LT(scenario::distance(farm.player().position, goal), 4) << height;
        EXPECT_EQ(farm.the("horse").speed, 0) << height;
    }
}

TEST(Rider, IsLeftOnFootWhenTheMountDies) {
    Farm farm;
    farm.mount_a_horse();
    farm.steer({{0, 1}});
    farm.run(2);
    must(farm.timeline().stage().world().hurt(farm.the("horse").handle, {.amount = 1000}));
    farm.run(1);
    EXPECT_FALSE(farm.player().mount);
    const Vec3 before = farm.player().position;
    farm.run(1);
    EXPECT_NEAR(scenario::distance(before, farm.player().position), 2.2, 0.01);
}

TEST(Rider, NeedsTheTrustOfAWildMountAndIsShownOnItWhilePaused) {
    Farm farm(placed("zebra", 102, 100));
    EXPECT_THAT(refusal_of(mount_or_dismount(farm.timeline(), 0)), HasSubstr("Tame it first"));
    farm.session.pacing.paused = true;
    must(farm.session.run(0));
    must(take_ownership(farm.timeline(), farm.the("zebra").id));
    must(mount_or_dismount(farm.timeline(), 0));
    must(farm.session.run(0));
    EXPECT_EQ(std::ranges::count(farm.session.figures(), farm.the("zebra").id, &scenario::Figure::mount), 1);
}

TEST(Herder, BringsTheFlockAndNotTheOwnersHorse) {
    Farm farm(placed("sheep", 100, 130, 6));
    constexpr Vec3 pen{135, 0, 130};
    EXPECT_THAT(refusal_of(send_herder(farm.timeline(), pen, 0)), HasSubstr("no dog"));
    must(bring_animal(farm.timeline(), "horse"));
    must(bring_animal(farm.timeline(), "dog"));
    must(send_herder(farm.timeline(), pen, 0));
    farm.run(90);
    EXPECT_THAT(farm.moments(), Contains("Dog has brought in 6"));
    EXPECT_LT(scenario::distance(farm.the("sheep").position, pen), 8);
}

TEST(Timeline, ReplaysTrackingTamingRidingAndHerdingToTheBit) {
    Farm farm(placed("sheep", 100, 130, 6) + "," + placed("deer", 100, 30, 3) + "," +
              placed("goat", 104, 100));
    Timeline& timeline = farm.timeline();
    const std::vector<std::function<Status()>> deeds{
        [&] { return switch_arms(timeline); },
        [&] { return switch_signs(timeline); },
        [&] { return play_lure(timeline, "deer"); },
        [&] { return put_down_bait(timeline); },
        [&] { return take_ownership(timeline, farm.the("goat").id); },
        [&] { return settle_animals(timeline, 0); },
        [&] { return bring_animal(timeline, "dog"); },
        [&] { return send_herder(timeline, {135, 0, 130}, farm.the("sheep").id); },
        [&] { return bring_animal(timeline, "horse"); },
        [&] { return mount_or_dismount(timeline, 0); },
        [&] { return feed_by_hand(timeline, 0); },
        [&] {
            return timeline.act(Steer{player_name, {.way = {1, 0}, .gait = scenario::RidingGait::gallop}});
        },
        [&] { return mount_or_dismount(timeline, 0); },
        [&] { return order_animals(timeline, OrderKind::home, 0); }};
    const auto state = [&] { return std::to_string(farm.world().hash()) + timeline.stage().cast().write(); };
    std::vector<std::pair<std::uint64_t, std::string>> states;
    for (const auto& deed : deeds) {
        must(deed());
        farm.run(0.7);
        states.emplace_back(timeline.now(), state());
        farm.run(0.1);
    }
    std::ranges::reverse(states);
    for (const auto& [tick, expected] : states) {
        must(timeline.seek(tick));
        EXPECT_EQ(state(), expected) << "at tick " << tick;
    }
    while (timeline.now() < states.front().first) must(timeline.step());
    EXPECT_EQ(state(), states.front().second);
}

}  // namespace
}  // namespace veld::studio
