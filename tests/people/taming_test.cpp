// Trust, and what an owned animal does.
#include <gmock/gmock.h>

#include "people/support.h"

namespace veld::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Paddock {
    explicit Paddock(const std::string& animals, const std::string& more = "")
        : scene(R"({"size": [400, 400], "animals": [)" + animals + "]" + more + "}"),
          world(scene.world()),
          animal(scene.animals().at(0).handle),
          person(must(world.add_actor({.position = on_the_flat(at)}))) {}

    void walk_to(Vec2 goal, double speed = 1.4) {
        scene.run_until(1000, [&] {
            at = scenario::along(at, scenario::between(at, goal),
                                 std::min(1.0, speed / 30 / std::max(distance(at, goal), 1e-9)));
            must(world.move_actor(person, on_the_flat(at)));
            return distance(at, goal) < 0.01;
        });
    }
    [[nodiscard]] Animal now() { return now_of(scene, animal); }
    [[nodiscard]] double gap() { return distance(flat(now().position), at); }
    [[nodiscard]] std::vector<std::string> stages() const {
        std::vector<std::string> all;
        for (const Event& event : scene.events(EventKind::trust)) {
            if (event.subject.animal == animal && event.target.actor == person)
                all.emplace_back(event.detail);
        }
        return all;
    }

    Vec2 at{110, 200};
    Scene scene;
    World& world;
    AnimalHandle animal;
    ActorHandle person;
};

const std::string lone_deer = R"({"species": "deer", "x": 200, "z": 200, "roam_radius": 5})";

TEST(Taming, BaitTakesADeerFromWaryToTolerantToOwned) {
    Paddock paddock(lone_deer);
    for (int meal = 0; meal < 6 && paddock.now().tameness != Tameness::owned; ++meal) {
        const float before = paddock.now().trust;
        must(paddock.world.place_bait({.position = {205, 0, 200}, .by = paddock.person}));
        paddock.scene.run(40);
        EXPECT_GT(paddock.now().trust, before);
    }
    EXPECT_THAT(paddock.stages(), ElementsAre("tolerant", "owned"));
    EXPECT_EQ(paddock.now().owner.actor, paddock.person);
    EXPECT_EQ(paddock.now().trusted_actor, paddock.person);
    paddock.walk_to({110, 300});
    EXPECT_LT(paddock.gap(), 7);
    EXPECT_TRUE(paddock.scene.events(EventKind::flee).empty());
    expect_to_survive_a_save(paddock.scene.stage().map(), paddock.world, 100);
}

TEST(Taming, BaitFromNobodyWinsNothingAndAFavouriteWinsMore) {
    const auto won = [](bool offered, float appeal) {
        Paddock paddock(lone_deer);
        must(paddock.world.place_bait({.position = {205, 0, 200},
                                       .food = 3,
                                       .by = offered ? paddock.person : ActorHandle(),
                                       .appeal = appeal}));
        paddock.scene.run(30);
        return paddock.now().trust;
    };
    EXPECT_EQ(won(false, 1), 0);
    EXPECT_NEAR(won(true, 1), 0.2, 0.02);
    EXPECT_NEAR(won(true, 2), 0.4, 0.02);
}

TEST(Taming, SheepEatOnlyFodder) {
    for (const std::string tag : {"", "fodder"}) {
        Paddock paddock(R"({"species": "sheep", "x": 200, "z": 200})");
        must(paddock.world.place_bait(
            {.position = {205, 0, 200}, .food = 3, .tag = tag, .by = paddock.person}));
        paddock.scene.run(30);
        EXPECT_EQ(paddock.now().tameness, tag.empty() ? Tameness::wary : Tameness::tolerant);
    }
}

TEST(Taming, ADeerLetsAPersonNearerAsItsTrustGrows) {
    const auto mean_flight = [](float trust) {
        constexpr int seeds = 8;
        double mean = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Paddock paddock(lone_deer, fmt::format(R"(, "wildlife": {{"seed": {}}})", seed));
            must(paddock.world.set_trust(paddock.animal, paddock.person, trust));
            while (paddock.gap() > 3 && paddock.scene.events(EventKind::flee).empty())
                paddock.walk_to(scenario::along(paddock.at,
                                                scenario::between(paddock.at, flat(paddock.now().position)),
                                                1 / paddock.gap()));
            mean += paddock.gap() / seeds;
        }
        return mean;
    };
    const std::array flights{mean_flight(0), mean_flight(0.4F), mean_flight(0.6F)};
    EXPECT_LT(flights[1], 0.8 * flights[0]);
    EXPECT_GT(flights[1], 15);
    EXPECT_LE(flights[2], 3);
}

TEST(Taming, CalmCompanyWinsToleranceForATamerButNeverOwnership) {
    for (const bool tamer : {false, true}) {
        Scene scene(
            fmt::format(
                R"({{"size": [90, 90], "animals": [{{"species": "horse", "x": 45, "z": 45, "roam_radius": 6}}],
            "actors": [{{"x": 50, "z": 45, "tags": [{}]}}]}})",
                tamer ? R"("tamer")" : ""),
            {.tick_rate = 10});
        scene.run(600);
        EXPECT_FLOAT_EQ(scene.first("horse").trust, tamer ? 0.9F : 0);
        EXPECT_EQ(scene.first("horse").tameness, tamer ? Tameness::tolerant : Tameness::wary);
    }
}

TEST(Taming, TrustFadesApartUnlessItIsOwned) {
    for (const float trust : {0.6F, 1.0F}) {
        Paddock paddock(lone_deer, R"(, "species": {"deer": {"taming": {"forget": 100}}})");
        must(paddock.world.set_trust(paddock.animal, paddock.person, trust));
        paddock.scene.run(70);
        EXPECT_EQ(paddock.now().trust, trust < 1 ? 0 : 1);
        EXPECT_EQ(paddock.stages().back(), trust < 1 ? "wary" : "owned");
    }
}

TEST(Taming, HarmLosesAnAnimalAndAStrangersHarmDoesNot) {
    Paddock paddock(R"({"species": "horse", "x": 115, "z": 200})");
    must(paddock.world.feed(paddock.animal, paddock.person, 8));
    const ActorHandle stranger = must(paddock.world.add_actor({.position = {100, 0, 200}}));
    const auto strike = [&](ActorHandle by) {
        must(paddock.world.hurt(paddock.animal, {.amount = 11, .by = by}));
        paddock.scene.run(1.1);
        return paddock.now().tameness;
    };
    EXPECT_EQ(strike(stranger), Tameness::owned);
    EXPECT_EQ(paddock.now().trust, 1);
    EXPECT_EQ(strike(paddock.person), Tameness::owned);
    EXPECT_EQ(strike(paddock.person), Tameness::wary);
    EXPECT_FALSE(paddock.now().owner.actor);
    paddock.scene.run(40);
    EXPECT_NE(paddock.now().behaviour, "order");
}

TEST(Taming, NobodyWinsAnOwnedAnimalAwayWithFood) {
    Paddock paddock(lone_deer);
    const ActorHandle rival = must(paddock.world.add_actor({}));
    must(paddock.world.feed(paddock.animal, paddock.person, 3));
    must(paddock.world.feed(paddock.animal, rival, 6));
    EXPECT_EQ(paddock.now().trusted_actor, rival);
    must(paddock.world.feed(paddock.animal, rival, 15));
    must(paddock.world.feed(paddock.animal, paddock.person, 100));
    EXPECT_EQ(paddock.now().owner.actor, rival);
}

TEST(Owned, StaysComesWhenCalledAndGoesHomeToItsKind) {
    Paddock paddock(R"({"species": "goat", "x": 115, "z": 200, "count": 4})");
    World& world = paddock.world;
    const std::vector<Animal> goats = paddock.scene.animals();
    must(world.set_owner(goats[1].handle, {.actor = paddock.person}));
    must(world.set_owner(goats[3].handle, {.actor = paddock.person}));
    must(world.set_owner(goats[2].handle, {.actor = paddock.person}));
    must(world.feed(paddock.animal, paddock.person, 4));
    EXPECT_NE(paddock.now().group, goats[1].group);
    paddock.walk_to({110, 120});
    EXPECT_LT(paddock.gap(), 7);
    EXPECT_LT(distance(now_of(paddock.scene, goats[1].handle).position, goats[1].position), 40);

    must(world.give_order(paddock.animal, {.kind = OrderKind::hold}));
    paddock.walk_to({200, 120});
    EXPECT_GT(paddock.gap(), 80);
    must(world.give_order(paddock.animal, {.kind = OrderKind::come, .actor = paddock.person}));
    paddock.scene.run(25);
    EXPECT_LT(paddock.gap(), 3);
    EXPECT_EQ(must(world.order(paddock.animal)).kind, OrderKind::hold);
    EXPECT_EQ(paddock.scene.events(EventKind::arrived).size(), 1);

    must(world.give_order(paddock.animal, {.kind = OrderKind::home}));
    EXPECT_TRUE(
        paddock.scene.run_until(120, [&] { return paddock.scene.events(EventKind::arrived).size() == 2; }));
    EXPECT_LT(distance(flat(paddock.now().position), {115, 200}), 5);
    EXPECT_EQ(paddock.now().group, goats[1].group);
}

TEST(Owned, MovesToTheHomeThatItIsGiven) {
    Paddock paddock(R"({"species": "cow", "x": 115, "z": 200, "count": 3})");
    must(paddock.world.set_home(paddock.animal, {115, 0, 140}));
    paddock.scene.run(300);
    EXPECT_LT(distance(flat(paddock.now().position), {115, 140}), 30);
}

TEST(Owned, ItsYoungAreTame) {
    Paddock paddock(
        R"({"species": "goat", "x": 115, "z": 200, "count": 4})",
        R"(, "species": {"goat": {"breeding": {"policy": "free", "interval": 60, "young": 0, "maturity": 600}}})");
    for (const Animal& goat : paddock.scene.animals())
        must(paddock.world.set_owner(goat.handle, {.actor = paddock.person}));
    paddock.scene.run(40);
    ASSERT_GT(paddock.scene.animals().size(), 4);
    for (const Animal& goat : paddock.scene.animals())
        EXPECT_TRUE(goat.tameness == Tameness::owned && goat.owner.actor == paddock.person) << goat.id;
}

TEST(Owned, AMotherBringsHerYoungOne) {
    Paddock paddock(R"({"species": "deer", "x": 200, "z": 200, "count": 8})");
    const std::vector<Animal> herd = paddock.scene.animals();
    const Animal fawn = *std::ranges::find_if(herd, [](const Animal& deer) { return deer.mother != 0; });
    must(paddock.world.feed(paddock.world.find_animal(fawn.mother), paddock.person, 15));
    paddock.scene.run(60);
    EXPECT_EQ(now_of(paddock.scene, fawn.handle).owner.actor, paddock.person);
    EXPECT_LT(distance(flat(now_of(paddock.scene, fawn.handle).position), paddock.at), 10);
}

TEST(Owned, AWolfLeavesItsOwnerAndTheirSheepBeAndTheyDoNotFearIt) {
    for (const bool owned : {false, true}) {
        Paddock paddock(
            R"({"species": "wolf", "x": 120, "z": 200}, {"species": "sheep", "x": 125, "z": 205, "count": 4})");
        for (const Animal& animal : paddock.scene.animals()) {
            if (owned) must(paddock.world.set_owner(animal.handle, {.actor = paddock.person}));
        }
        paddock.scene.run(60);
        EXPECT_EQ(paddock.scene.events(EventKind::hunt).empty(), owned);
        EXPECT_EQ(paddock.scene.events(EventKind::flee).empty(), owned);
    }
}

TEST(Owned, OneThatStarvesGrazesWhileItWaits) {
    Paddock paddock(R"({"species": "goat", "x": 115, "z": 200})",
                    R"(, "species": {"goat": {"needs": {"starve": 200}}}, "forage": {"capacity": 100})");
    must(paddock.world.feed(paddock.animal, paddock.person, 4));
    paddock.scene.run(400);
    EXPECT_EQ(paddock.now().behaviour, "order");
    EXPECT_LT(paddock.now().hunger, 3);
}

TEST(Taming, WhatCannotBeTamedIsRefusedWithTheCause) {
    Paddock paddock(R"({"species": "crocodile", "x": 200, "z": 200})");
    EXPECT_THAT(refusal_of(paddock.world.set_trust(paddock.animal, paddock.person, 1)),
                HasSubstr("`taming.food`"));
    must(paddock.world.feed(paddock.animal, paddock.person, 1000));
    EXPECT_EQ(paddock.now().trust, 0);
}

}  // namespace
}  // namespace veld::test
