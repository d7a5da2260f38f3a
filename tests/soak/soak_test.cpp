// The soak's quick run, and proof that each of its checks can fail.
#include "soak/soak.h"

#include <gtest/gtest.h>

#include "scenario/audit.h"
#include "support/layout.h"

namespace veld::test {
namespace {

/// VELD_SOAK is one seed, or `FIRST-LAST`.
std::pair<std::uint64_t, std::uint64_t> seeds_to_soak() {
    const char* asked = std::getenv("VELD_SOAK");
    if (asked == nullptr) return {1, brief ? 3 : 40};
    const std::string text = asked;
    return {std::stoull(text), std::stoull(text.substr(text.find('-') + 1))};
}

TEST(Soak, GeneratedWorldsKeepEveryInvariant) {
    const auto [first, last] = seeds_to_soak();
    std::map<const char*, std::uint64_t> totals;
    for (std::uint64_t seed = first; seed <= last; ++seed) {
        SoakTotals sums;
        const std::string breach = soak_world(seed, &sums);
        if (!breach.empty()) ADD_FAILURE() << breach;
        for (const auto& [name, count] : {std::pair("births", sums.births),
                                          {"kills", sums.kills},
                                          {"starvations", sums.starvations},
                                          {"respawns", sums.respawns},
                                          {"despawns", sums.despawns},
                                          {"removals", sums.removals},
                                          {"waves", sums.waves},
                                          {"patches", sums.patches},
                                          {"crashes", sums.crashes},
                                          {"paths", sums.path_searches},
                                          {"sleep", sums.dormant_skips}})
            totals[name] += count;
    }
    if (last - first < 30) return;
    for (const auto& [name, count] : totals) EXPECT_GT(count, 0) << "these worlds have no " << name;
}

TEST(Soak, ASmallJumperDoesNotGoThroughTheFootOfATallWall) {
    EXPECT_EQ(soak_world(2365, nullptr), "");
}

TEST(StallTimer, TellsASlowWalkerThatTurnsBackFromOneThatDithers) {
    const auto longest = [](const auto& place_at) {
        scenario::StallTimer timer;
        double seconds = timer.observe({.behaviour = "idle"}, -0.1, false);
        for (int tick = 0; tick < 100; ++tick) {
            const Animal animal{.position = {place_at(tick), 0, 0}, .behaviour = tick < 5 ? "flee" : "prowl"};
            seconds = std::max(seconds, timer.observe(animal, tick / 10.0, true));
        }
        return seconds;
    };
    EXPECT_LT(longest([](int tick) { return tick < 5 ? 0.045 * tick : 0.225 - 0.014 * (tick - 5); }), 3);
    EXPECT_GT(longest([](int tick) { return 0.1 * (tick % 3); }), 9);
}

TEST(Soak, AFishKeepsOffASteepBankThatPokesIntoADeepCell) {
    EXPECT_EQ(soak_world(20432, nullptr, Cast::core), "");
}

TEST(Soak, AnimalsThatScrapeAlongBanksOrHopOnTheSpotAreReleased) {
    for (const std::uint64_t seed : {30732, 32386, 32568, 33010, 34492, 41258, 50034, 51376})
        EXPECT_EQ(soak_world(seed, nullptr, Cast::core), "");
}

TEST(Soak, FishAndFliersArePutDownClearOfBanksAndSunkenBridges) {
    for (const std::uint64_t seed : {31296, 31963, 34079, 34256, 36080, 42207, 42544, 50761, 61157})
        EXPECT_EQ(soak_world(seed, nullptr, Cast::core), "");
}

TEST(Soak, AHunterThatMeetsASolidBetweenBitesIsReleased) {
    EXPECT_EQ(soak_world(1317, nullptr, Cast::whole), "");
}

TEST(Soak, AJumperNeverComesDownInASolid) {
    for (const std::uint64_t seed : {22, 131}) EXPECT_EQ(soak_world(seed), "");
}

TEST(Soak, AMountThatIsWedgedStands) {
    EXPECT_EQ(soak_world(528), "");
}

/// What the checks make of a sound world, once it has been tampered with.
std::optional<Invariant> verdict(const std::function<void(Soak&)>& sabotage,
                                 const std::function<void(CreatureSample&)>& forgery = {}) {
    std::uint64_t seed = 1;
    const auto suits = [](Soak&& soak) {
        return !soak.invention().voxels && soak.world().animals().size() > 3 &&
               soak.world().tick_rate() <= 30 &&
               soak.invention().map.species[(*soak.world().animals().begin()).species].habitat() ==
                   Habitat::land;
    };
    while (!suits(Soak(seed))) ++seed;
    Soak soak(seed);
    soak.sabotage = sabotage;
    soak.forgery = forgery;
    const std::optional<Breach> breach = soak.run();
    return breach ? std::optional(breach->invariant) : std::nullopt;
}

Animal first_in(Soak& soak) {
    return *soak.world().animals().begin();
}

TEST(Soak, NoticesAValueThatIsNotFinite) {
    EXPECT_EQ(verdict({}, [](CreatureSample& seen) { seen.animals.back().hunger = std::nanf(""); }),
              Invariant::finite);
}

TEST(Soak, NoticesAnAnimalWhereItCannotBe) {
    EXPECT_EQ(verdict({}, [](CreatureSample& seen) { seen.animals[0].position.x += 200; }),
              Invariant::element);
}

TEST(Soak, NoticesAJumpAndASpin) {
    const auto shift = [](double metres, float radians) {
        return [=](Soak& soak) {
            const Animal animal = first_in(soak);
            const Vec3 beside{animal.position.x + metres, animal.position.y, animal.position.z};
            soak.world().teleport(animal.handle, beside, animal.yaw + radians);
        };
    };
    EXPECT_EQ(verdict(shift(8, 0)), Invariant::speed);
    EXPECT_EQ(verdict(shift(0, 3)), Invariant::turn);
}

TEST(Soak, NoticesAnAnimalThatWalksOnTheSpot) {
    std::optional<Animal> stuck;
    const auto hold = [&](CreatureSample& seen) {
        if (!stuck) stuck = seen.animals[0];
        seen.animals[0] = *stuck;
        seen.animals[0].action = Action::travel;
    };
    const Map map = map_of(R"({"size": [60, 60], "animals": [{"species": "sheep", "x": 30, "z": 30}]})");
    World world = must(World::create(map));
    Invariants invariants;
    std::optional<Breach> breach;
    while (!breach && world.time() < 4) {
        must(world.step());
        CreatureSample seen(world);
        hold(seen);
        breach = invariants.check(map, world, {}, seen, seen);
    }
    EXPECT_EQ(breach.value_or(Breach()).invariant, Invariant::stall);
    EXPECT_GT(world.time(), scenario::Audit::longest_allowed_stall);
}

TEST(Soak, NoticesAnAnimalThatTheBooksDoNotExplain) {
    EXPECT_EQ(verdict([](Soak& soak) { must(soak.world().unload_region(soak.invention().bounds)); }),
              Invariant::ledger);
    EXPECT_EQ(verdict({}, [](CreatureSample& seen) { ++seen.counters.births; }), Invariant::ledger);
    EXPECT_EQ(verdict({}, [](CreatureSample& seen) { seen.events.clear(); }), Invariant::ledger);
}

TEST(Soak, NoticesATwinThatHasGoneAnotherWay) {
    EXPECT_EQ(verdict([](Soak& soak) { must(soak.world().set_user_value(first_in(soak).handle, 77)); }),
              Invariant::reload);
}

}  // namespace
}  // namespace veld::test
