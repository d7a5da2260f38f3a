// Rewinding.
#include "studio/logic/timeline.h"

#include <random>

#include <gtest/gtest.h>

#include "scenario/animal_index.h"
#include "scenario/builtin_maps.h"
#include "studio/logic/player.h"
#include "veld/saves.h"

namespace veld::studio {
namespace {

/// The world, the people and the birds.
std::string state_of(const Timeline& timeline) {
    const scenario::Stage& stage = timeline.stage();
    std::string state = std::to_string(stage.world().hash()) + stage.cast().write();
    for (const Creature& creature : stage.ambience().creatures())
        state.append(reinterpret_cast<const char*>(&creature.position), sizeof creature.position);
    return state;
}

void run_ticks(Timeline& timeline, int ticks) {
    for (; ticks > 0; --ticks) ASSERT_TRUE(timeline.step());
}

/// Some are refused, such as a campfire in a river, and that must leave no trace either.
void meddle(Timeline& timeline, std::mt19937& random) {
    const auto number = [&](unsigned below) { return static_cast<float>(random() % below); };
    const Vec3 here = player_of(timeline)->position;
    switch (random() % 9) {
        case 0: shout(timeline, 40); break;
        case 1: strike(timeline); break;
        case 2: light_campfire(timeline); break;
        case 3: send_patrol(timeline, {here.x + number(30) - 15, here.z + number(30) - 15}); break;
        case 4: timeline.act(Clock{number(24), 60}); break;
        case 5: timeline.act(Weather{number(2), {number(9), 1}}); break;
        case 6: clear_camp(timeline); break;
        case 7: keep_awake(timeline, Vec2{here.x + number(30), here.z}); break;
        default:
            timeline.act(Steer{player_name,
                               {{number(3) - 1, number(3) - 1}, static_cast<scenario::Pace>(random() % 3)}});
    }
}

class Rewinding : public testing::TestWithParam<const char*> {};

TEST_P(Rewinding, AndPlayingOnGivesTheSameWorldPeopleAndBirds) {
    const auto timeline = *Timeline::open(*scenario::open_map(GetParam()));
    std::mt19937 random(7);
    ASSERT_TRUE(enter(*timeline, timeline->stage().focus(), 0));
    std::vector<std::string> states;
    for (int tick = 0; tick < 400; ++tick) {
        if (random() % 12 == 0) meddle(*timeline, random);
        states.push_back(state_of(*timeline));
        run_ticks(*timeline, 1);
    }
    states.push_back(state_of(*timeline));
    ASSERT_NE(states.front(), states.back());

    for (int jump = 0; jump < 12; ++jump) {
        const std::uint64_t tick = random() % states.size();
        ASSERT_TRUE(timeline->seek(tick));
        ASSERT_EQ(timeline->now(), tick);
        ASSERT_TRUE(state_of(*timeline) == states[tick]) << "tick " << tick;
    }
    ASSERT_TRUE(timeline->seek(0));
    for (const std::string& state : states) {
        ASSERT_TRUE(state_of(*timeline) == state) << "tick " << timeline->now();
        run_ticks(*timeline, 1);
    }
}

INSTANTIATE_TEST_SUITE_P(Maps, Rewinding,
                         testing::Values("valley", "wildlife_wolf_ambush", "critter_bluebird",
                                         "roaming_packs", "continent"));

TEST(Timeline, RunsAsTheCommandLineDoesAndDoesItsScriptAgainAfterARewind) {
    Map map = *scenario::open_map("valley");
    map.staging.script = {{.at = 2, .kind = StepKind::noise, .position = {66, 62}},
                          {.at = 3, .kind = StepKind::gate, .name = "fold"}};
    scenario::Stage plain = *scenario::Stage::open(map);
    for (int tick = 0; tick < 200; ++tick) ASSERT_TRUE(plain.step());
    const auto timeline = *Timeline::open(map);
    run_ticks(*timeline, 120);
    ASSERT_TRUE(timeline->seek(10));
    EXPECT_GT(timeline->stage().world().ground().surface({195, 0, 78.5}).obstacle, 0)
        << "the gate is shut again";
    run_ticks(*timeline, 190);
    EXPECT_EQ(timeline->stage().world().hash(), plain.world().hash());
}

TEST(Timeline, ADeedAfterARewindReplacesTheFuture) {
    const auto timeline = *Timeline::open(*scenario::open_map("valley"));
    const auto straight = *Timeline::open(*scenario::open_map("valley"));
    run_ticks(*timeline, 50);
    ASSERT_TRUE(timeline->act(Noise{{66, 0, 62}}));
    run_ticks(*timeline, 100);
    ASSERT_TRUE(timeline->seek(40));
    EXPECT_FALSE(timeline->act(Weather{.rain = 7}));
    EXPECT_EQ(timeline->last(), 150U) << "a deed that is refused loses nothing";

    run_ticks(*straight, 40);
    for (Timeline* each : {timeline.get(), straight.get()}) {
        ASSERT_TRUE(each->act(Noise{{146, 0, 100}}));
        EXPECT_EQ(each->last(), 40U);
        run_ticks(*each, 60);
    }
    EXPECT_TRUE(state_of(*timeline) == state_of(*straight));
}

TEST(Timeline, ForgetsItsBeginningToKeepWithinItsBudget) {
    constexpr std::size_t budget = 200'000;
    const auto timeline = *Timeline::open(*scenario::open_map("valley"), nullptr, budget);
    EXPECT_GT(timeline->bytes(), 128 * timeline->stage().world().animals().size())
        << "the snapshot is counted";
    for (int second = 0; second < 200; ++second) {
        run_ticks(*timeline, 30);
        ASSERT_LE(timeline->bytes(), budget);
    }
    EXPECT_GT(timeline->first(), 0U);
    const std::string latest = state_of(*timeline);
    ASSERT_TRUE(timeline->seek(0));
    EXPECT_EQ(timeline->now(), timeline->first());
    run_ticks(*timeline, static_cast<int>(timeline->last() - timeline->now()));
    EXPECT_TRUE(state_of(*timeline) == latest);
}

TEST(Timeline, BeginsAgainWhereItsSpeciesAreReloaded) {
    Map map = *scenario::open_map("valley");
    const auto timeline = *Timeline::open(map);
    run_ticks(*timeline, 45);
    Map broken = map;
    std::erase_if(broken.species, [](const Species& species) { return species.id == "sheep"; });
    EXPECT_FALSE(timeline->reload_species(broken));
    EXPECT_EQ(timeline->first(), 0U);

    const std::uint16_t sheep = scenario::species_index(map, "sheep");
    map.species[sheep].body.health = 5;
    ASSERT_TRUE(timeline->reload_species(map));
    EXPECT_EQ(timeline->first(), 45U);
    run_ticks(*timeline, 70);
    const std::string latest = state_of(*timeline);
    ASSERT_TRUE(timeline->seek(0));
    const World& world = timeline->stage().world();
    EXPECT_EQ(world.animal(scenario::AnimalIndex(world).nearest(sheep, {}).handle).value_or(Animal()).health,
              5);
    run_ticks(*timeline, 70);
    EXPECT_TRUE(state_of(*timeline) == latest);
}

TEST(Timeline, RefusesBytesThatAreNoAmbience) {
    const Map map;
    const World world = *World::create(map);
    EXPECT_EQ(restore_ambience(map, world, "nonsense").error().code, ErrorCode::damaged);
}

}  // namespace
}  // namespace veld::studio
