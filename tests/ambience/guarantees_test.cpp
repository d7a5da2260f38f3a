// What holds for all cosmetic life: frame rates, saves, memory, bad input and the manual.
#include <random>

#include <gmock/gmock.h>

#include "glade.h"
#include "scenario/scenario_runner.h"
#include "veld/authoring.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

std::string menagerie(const std::string& more = {}) {
    std::string critters;
    for (const char* species : {"butterfly", "dragonfly", "songbird", "frog", "bluebird", "firefly", "beetle",
                                "rabbit", "chicken", "pixie"})
        critters += fmt::format(R"({{"species": "{}", "x": 1, "z": 0}},)", species);
    return R"("features": [{"kind": "raise", "circle": [3, 0, 8], "height": 2, "edge": 8}],
        "animals": [{"species": "starling", "x": 0, "z": 0, "count": 40}],
        "waypoints": [[4, 0], [0, 4], [-4, 0], [0, -4], [2, 2, 2]], "critters": [)" +
           more + critters + "]";
}

Glade with_fairy_and_player() {
    Glade glade(menagerie());
    glade.add("player", {0, 0, 5});
    must(glade.ambience.add_critter(glade.world, {.species = "fairy"}));
    return glade;
}

void expect_alike(const Ambience& a, const Ambience& b, double metres) {
    ASSERT_EQ(a.creatures().size(), b.creatures().size());
    for (std::size_t i = 0; i < a.creatures().size(); ++i) {
        const Creature& one = a.creatures()[i];
        const Creature& other = b.creatures()[i];
        ASSERT_LE(gap_between(one.position, other.position), metres) << i;
        ASSERT_EQ(std::tie(one.id, one.activity, one.variant),
                  std::tie(other.id, other.activity, other.variant));
    }
}

TEST(FrameRate, ChangesNoPathEvenWithJitter) {
    constexpr double span = 4.321;
    for (const double rate : {15, 47, 240}) {
        Glade steady = with_fairy_and_player();
        Glade jittery = with_fairy_and_player();
        std::mt19937 random(1);
        for (int look = 0; look < 10; ++look) {
            for (int frame = 0; frame < 100; ++frame)
                must(steady.ambience.advance(steady.world, span / 100, {}));
            for (double left = span; left > 0;) {
                const double frame = std::min(left, static_cast<double>(50 + random() % 100) / 100 / rate);
                must(jittery.ambience.advance(jittery.world, frame, {}));
                left -= frame;
            }
            expect_alike(steady.ambience, jittery.ambience, 1e-5);
        }
    }
}

TEST(FrameRate, AboveTheStepStillMovesEveryFrame) {
    Glade glade(triggers("butterfly"));
    for (int frame = 0; frame < 100; ++frame) {
        const Vec3 before = glade.first().position;
        must(glade.ambience.advance(glade.world, 1.0 / 240, {}));
        ASSERT_NEAR(gap_between(before, glade.first().position), 0.8 / 240, 1e-5);
    }
}

TEST(AmbientSave, GoesOnToTheBitAndNeverTouchesTheWorld) {
    Glade glade = with_fairy_and_player();
    const std::uint64_t hash = glade.world.hash();
    for (int round = 0; round < 4; ++round) {
        must(glade.ambience.advance(glade.world, 0.41, {}));
        LoadedGame game = must(load_game(glade.map, must(save_game(glade.world, &glade.ambience))));
        expect_alike(glade.ambience, game.ambience, 0);
        glade.run(8, [&] { must(game.ambience.advance(game.world, 1.0 / 30, {})); });
        expect_alike(glade.ambience, game.ambience, 0);
        EXPECT_TRUE(must(save_game(game.world, &game.ambience)) ==
                    must(save_game(glade.world, &glade.ambience)));
    }
    EXPECT_EQ(glade.world.hash(), hash);
}

TEST(AmbientSave, OfAnEditedMapKeepsWhatTheGamePlacedAndUsesNoIdTwice) {
    Glade glade = with_fairy_and_player();
    const Creature fairy = glade.ambience.creatures().back();
    const std::string save = must(save_game(glade.world, &glade.ambience));
    for (const std::string& members :
         {menagerie(R"({"species": "butterfly", "x": 9, "z": 9},)"), menagerie() + R"(, "sea_level": -3)"}) {
        const Map edited = map_of(glade_json(members));
        const LoadedGame game = must(load_game(edited, save));
        ASSERT_EQ(game.ambience.creatures().size(), 40 + edited.critters.size());
        EXPECT_EQ(game.ambience.creatures().back().id, fairy.id);
        EXPECT_EQ(std::ranges::count_if(game.ambience.creatures(),
                                        [&](const Creature& it) { return it.id <= fairy.id; }),
                  1);
    }
}

TEST(AmbientSave, IsRefusedWithABirdBeyondAnyWorld) {
    const Map map = map_of(R"({"size": [200, 200], "wildlife": {"birds": {"flyover_interval_max": 0}}})");
    const World world = must(World::create(map));
    const Ambience ambience = must(Ambience::create(map, world));
    ASSERT_FALSE(ambience.creatures().empty());
    const auto bytes_of = [](double value) {
        return std::string(reinterpret_cast<const char*>(&value), sizeof value);
    };
    std::string snapshot = snapshot_ambience(ambience);
    ASSERT_TRUE(restore_ambience(map, world, snapshot));
    const std::size_t place = snapshot.find(bytes_of(ambience.creatures().front().position.x));
    ASSERT_NE(place, std::string::npos);
    snapshot.replace(place, sizeof(double), bytes_of(1e300));
    EXPECT_EQ(restore_ambience(map, world, snapshot).error().code, ErrorCode::damaged);
}

TEST(AmbientMemory, ASteadyFrameAllocatesNothing) {
    int blocks = 0;
    const Allocator counting{[](void* user, std::size_t bytes, std::size_t alignment) {
                                 ++*static_cast<int*>(user);
                                 return operator new(bytes, std::align_val_t(alignment));
                             },
                             [](void*, void* block, std::size_t, std::size_t alignment) {
                                 operator delete(block, std::align_val_t(alignment));
                             },
                             &blocks};
    const Map map = map_of(glade_json(menagerie()));
    const World world = must(World::create(map, {.allocator = counting}));
    Ambience ambience = must(Ambience::create(map, world));
    const int before = blocks;
    for (int frame = 0; frame < 600; ++frame) {
        must(ambience.advance(world, 0.05, {}));
        ASSERT_FALSE(ambience.visible_creatures().empty());
    }
    EXPECT_EQ(blocks, before);
}

TEST(CritterInput, IsRefusedOrWarnedOfByFileLineAndKey) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {triggers("sheep"), "critters[0].species: expected a species with a `critter` block"},
        {triggers("butterfly", 1, R"("y": -1)"), "critters[0].y: expected a number from 0"},
        {triggers("butterfly", 1, R"("speed": -1)"), "critters[0].speed: expected a speed of at least 0"},
        {triggers("butterfly", 1, R"("variant": 2)"), "critters[0].variant: expected a number from 0 to 1"},
        {triggers("butterfly", 1, R"("variant": "bleu")"), "critters[0].variant: expected"},
        {triggers("butterfly", 1, R"("direction": [0, 0])"), "critters[0].direction: expected a direction"},
        {R"("waypoints": [[1]])", "waypoints[0]: expected [x, z] or [x, y, z]"},
        {R"("animals": [{"species": "fairy", "x": 0, "z": 0}])",
         "animals[0]: expected a species that a map can place"},
        {R"("species": {"gnat": {"critter": {}}})", "species.gnat.critter.motion: expected"},
        {R"("species": {"frog": {"critter": {"leg_max": 1}}})", "species.frog.critter.leg_max: expected"},
        {R"("species": {"starling": {"flight": {"murmuration": {"neighbours": 8}}}})",
         "species.starling.flight.murmuration.neighbours: expected"},
        {triggers("fairy"), "critters[0]: only the game places"},
        {triggers("frog"), "critters[0]: no waypoint lies"}};
    for (const auto& [members, words] : cases) {
        const Result<Map> map = parse_map(glade_json("\n" + members), "glade.json");
        EXPECT_THAT(map ? describe(map->warnings.at(0)) : describe(map.error()),
                    testing::HasSubstr("glade.json:2: " + words));
    }
    const Map map = must(parse_map(glade_json(triggers("fairy")), "glade.json"));
    const World world = must(World::create(map));
    Ambience ambience = must(Ambience::create(map, world));
    EXPECT_FALSE(ambience.add_critter(world, {.species = "wolf"}));
    EXPECT_FALSE(ambience.add_critter(world, {.species = "frog", .position = {std::nan(""), 0}}));
    EXPECT_TRUE(ambience.creatures().empty());
}

TEST(Manual, OfTheAmbienceHasAMapThatRuns) {
    const std::string text = must(read_file(VELD_SOURCE_DIR "/docs/guides/ambience.md"));
    const std::size_t start = text.find('{', text.find("```jsonc"));
    EXPECT_TRUE(scenario::all_passed(
        must(scenario::run_scenario(map_of(text.substr(start, text.find("```", start) - start))))));
}

}  // namespace
}  // namespace veld::test
