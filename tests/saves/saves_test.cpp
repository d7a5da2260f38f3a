// Saves, snapshots and input logs.
#include "veld/saves.h"

#include <filesystem>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/hasher.h"
#include "base/random.h"
#include "saves/field_writer.h"
#include "saves/internals.h"
#include "scenario/builtin_maps.h"
#include "support/layout.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

using testing::HasSubstr;

const std::string fixtures = VELD_SOURCE_DIR "/tests/fixtures/";

Map fold() {
    return must(load_map(fixtures + "fold.json"));
}

Scene reloaded(Scene& scene, const Map& map) {
    return Scene(must(scenario::Stage::load(map, must(scene.stage().save()))));
}

TEST(Save, ChangesNothingInAnyScenario) {
    constexpr double whole = brief ? 12 : 120;
    constexpr double part = brief ? 8 : 50;
    int mid_bite = 0;
    for (const scenario::BuiltinMap& builtin : scenario::builtin_maps()) {
        SCOPED_TRACE(builtin.name);
        const Map map = map_of(std::string(builtin.text));
        Scene straight(map);
        straight.run(whole);
        for (const bool in_a_bite : {false, true}) {
            Scene first(map);
            if (first.run_until(part,
                                [&] { return in_a_bite && !first.events(EventKind::bite_start).empty(); })) {
                first.run(0.1);
                ++mid_bite;
            }
            Scene second = reloaded(first, map);
            EXPECT_EQ(second.world().hash(), first.world().hash());
            second.run(whole - second.time());
            EXPECT_TRUE(must(second.stage().save()) == must(straight.stage().save()))
                << "the world, its birds or its people differ";
        }
    }
    EXPECT_GE(mid_bite, 4);
}

TEST(Save, KeepsItsOwnSeedAndTickRateAndTheGroundsEdits) {
    Scene first(fold(), {.tick_rate = 60, .seed = 99});
    first.run(5);
    Scene second = reloaded(first, fold());
    EXPECT_TRUE(second.world().ground().surface({12, 0, 42}).blocked);
    EXPECT_FALSE(second.world().ground().surface({20, 0, 15}).blocked);
    first.run(30);
    second.run(30);
    EXPECT_EQ(second.world().hash(), first.world().hash());
}

TEST(Save, OfVersionOneStillOpens) {
    Scene scene(must(scenario::Stage::load(fold(), must(read_file(fixtures + "save-v1.veld")))));
    EXPECT_EQ(scene.time(), 21);
    EXPECT_EQ(scene.animals("wolf").size(), 4);
    EXPECT_EQ(scene.world().counters().spawns, 16);
    EXPECT_EQ(scene.animals().size(), 16 - scene.world().counters().deaths);
    EXPECT_EQ(scene.stage().ambience().creatures().size(), 5);
    EXPECT_NEAR(scene.person("shepherd").position.z, 41, 0.01);
    EXPECT_TRUE(scene.world().ground().surface({12, 0, 42}).blocked);
    scene.run(20);
    ASSERT_EQ(scene.events(EventKind::wave).size(), 1);
    EXPECT_EQ(scene.events(EventKind::wave)[0].time, 30);
}

TEST(Save, IsRefusedWithAnyByteCutOffOrFlipped) {
    const Map map = fold();
    Scene scene(map);
    scene.run(21);
    const std::string save = must(scene.stage().save());
    const std::uint64_t before = scene.world().hash();
    for (std::size_t at = 0; at < save.size(); ++at) {
        std::string flipped = save;
        flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
        for (const std::string& bytes : {save.substr(0, at), flipped}) {
            const Result<LoadedGame> game = load_game(map, bytes);
            ASSERT_FALSE(game) << at;
            ASSERT_THAT(game.error().message, testing::AnyOf(HasSubstr("damaged"), HasSubstr("newer Veld")));
        }
    }
    EXPECT_EQ(scene.world().hash(), before);
}

TEST(Save, WithAGoodChecksumButBadContentsNeverCrashes) {
    const Map map = fold();
    Scene scene(map);
    scene.run(21);
    const std::string save = must(scene.stage().save());
    Random random(1, 0, Purpose::think);
    int refused = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        std::string bytes = save.substr(0, save.size() - 8);
        bytes[random.whole(20, static_cast<std::uint32_t>(bytes.size()) - 1)] =
            static_cast<char>(random.whole(0, 255));
        Packer([&](std::string_view sum) { bytes += sum; }).pack(hash_bytes(bytes.data(), bytes.size()));
        Result<LoadedGame> game = load_game(map, bytes);
        refused += game ? 0 : 1;
        for (int tick = 0; game && tick < 20; ++tick) game->world.step();
    }
    EXPECT_GT(refused, 200);
}

TEST(Save, IsRefusedWithAnAnimalOnASlopeThatLeadsOutOfTheWorld) {
    const Map map = fold();
    Scene scene(map);
    const Animals& animals = Internals::of(scene.world()).animals;
    animals.clear[0] = 10;
    animals.rise_x[0] = 100;
    EXPECT_TRUE(load_game(map, must(scene.stage().save())));
    animals.rise_x[0] = 1e5F;
    EXPECT_EQ(load_game(map, must(scene.stage().save())).error().code, ErrorCode::damaged);
}

TEST(Save, SaysWhenItIsNewerOrOfAnotherMap) {
    Scene scene(fold());
    std::string save = must(scene.stage().save());
    Map other = fold();
    other.id = "elsewhere";
    EXPECT_EQ(load_game(other, save).error().code, ErrorCode::mismatch);
    EXPECT_THAT(load_game(other, save).error().message, HasSubstr("another map: \"fold\""));
    save[8] = 2;
    EXPECT_EQ(load_game(fold(), save).error().code, ErrorCode::too_new);
}

TEST(Save, OutlivesAPatchToTheMapAndItsSpecies) {
    Scene first(
        R"({"id": "m", "size": [100, 100], "species": {"goat": {"extends": "sheep"}}, "actors": [{"name": "old", "kind": "marker", "x": 50, "z": 50}],
        "animals": [{"species": "goat", "x": 50, "z": 50, "count": 6}], "wildlife": {"wolves": {"groups": 0, "aggression": 0, "waves": [{"timing": 1, "x": 90, "z": 90}]}}})");
    first.run(5);
    Scene second = reloaded(
        first,
        map_of(
            R"({"id": "m", "size": [150, 150], "origin": [-30, -20], "features": [{"kind": "structure", "rect": [40, 40, 60, 60]}],
        "species": {"yak": {"extends": "sheep"}, "goat": {"extends": "sheep", "flee_speed": 9, "body": {"health": 5}, "brain": [{"do": "flee", "target": "player"}]}},
        "actors": [{"name": "new", "kind": "player", "x": 20, "z": 50, "chase": "goat", "speed": 3}],
        "animals": [{"species": "yak", "x": 10, "z": 10}], "wildlife": {"wolves": {"groups": 0, "aggression": 0, "waves": [{"timing": 1, "x": 90, "z": 90}]}}})"));
    ASSERT_EQ(second.animals("goat").size(), 6);
    EXPECT_TRUE(second.animals("yak").empty()) << "what is new appears in a tick";
    EXPECT_TRUE(second.all_on_open_ground());
    EXPECT_EQ(second.first("goat").health, 5);
    EXPECT_EQ(distance(second.first("wolf").position, first.first("wolf").position), 0);
    float fastest = 0;
    second.run(20, [&] {
        for (const Animal& goat : second.animals("goat")) fastest = std::max(fastest, goat.speed);
    });
    EXPECT_GT(fastest, 8);
    EXPECT_TRUE(second.events(EventKind::wave).empty());
    EXPECT_EQ(second.animals("yak").size(), 1);
}

struct Older {
    int kept = 1;
    float dropped = 2;

    static void list(auto& self, auto& visit) {
        visit("kept", self.kept);
        visit("dropped", self.dropped);
    }
};

struct Newer {
    double added = 3;
    int kept = 0;

    static void list(auto& self, auto& visit) {
        visit("added", self.added);
        visit("kept", self.kept);
    }
};

TEST(SavedFields, AreFoundByNameAndDefaultWhenMissing) {
    std::vector<Newer> read;
    ASSERT_TRUE(FieldTree::read(FieldWriter(std::vector<Older>{{5}, {6}}).bytes(), read));
    ASSERT_EQ(read.size(), 2);
    EXPECT_EQ(read[1].kept, 6);
    EXPECT_EQ(read[1].added, 3);
}

TEST(SaveFile, IsReplacedWholeOrNotAtAll) {
    const std::string path = testing::TempDir() + "veld-save-test";
    must(write_file(path, "first"));
    must(write_file(path, "second"));
    EXPECT_EQ(must(read_file(path)), "second");
    EXPECT_EQ(write_file(path + "/inside", "third").error().code, ErrorCode::file);
    EXPECT_EQ(must(read_file(path)), "second");
    std::filesystem::remove(path);
}

/// Every kind of input, spread over 200 ticks.
void meddle(World& world, const Map& map) {
    const auto run = [&] {
        for (int tick = 0; tick < 50; ++tick) must(world.step());
    };
    const ActorHandle hero = must(world.add_actor({.position = {60, 0, 60}, .tags = {"player"}}));
    const AnimalHandle pet = must(world.adopt({.species = "wolf", .position = {30, 0, 30}, .user = 4}));
    const AnimalHandle puppet =
        must(world.adopt({.species = "sheep", .position = {100, 0, 20}, .control = {Mover::host_orders}}));
    must(world.give_order(pet, {.kind = OrderKind::follow, .actor = hero}));
    must(world.set_gate("door", true));
    run();
    must(world.move_actor(hero, {70, 0, 70}));
    must(world.report_moves(std::array{MoveReport{puppet, {101, 0, 20}}}));
    must(world.hurt((*world.animals().begin()).handle, {.amount = 99, .by = hero}));
    must(world.add_feature({.kind = FeatureKind::structure, .shape = Shape::circle({70, 55}, 6)}));
    must(world.spawn_group(PlacedGroup::of(*map.find_species("sheep"), {20, 100}, 40)));
    run();
    must(world.make_noise({80, 0, 60}, 50));
    must(world.teleport(pet, {90, 0, 90}, 1));
    must(world.set_user_value(pet, 9));
    must(world.set_control(puppet, {}));
    must(world.ground_changed({{0, 0}, {50, 50}}));
    run();
    must(world.remove_animal(puppet));
    must(world.remove_actor(hero));
    run();
}

TEST(Snapshot, RollsEverythingBackAndTheSameTicksFollow) {
    const Map map = fold();
    World world = must(World::create(map));
    must(world.add_actor({.position = {900, 0, 0}}));
    for (int tick = 0; tick < 200; ++tick) must(world.step());
    ASSERT_EQ((*world.animals().begin()).tier, Tier::dormant);
    Snapshot snapshot;
    must(world.take_snapshot(snapshot));
    const std::uint64_t before = world.hash();
    meddle(world, map);
    const std::uint64_t after = world.hash();
    Snapshot later;
    must(world.take_snapshot(later));

    must(world.restore(snapshot));
    EXPECT_EQ(world.hash(), before);
    EXPECT_FALSE(world.ground().surface({70, 0, 55}).blocked);
    EXPECT_TRUE(world.ground().surface({20, 0, 15}).blocked);
    meddle(world, map);
    EXPECT_EQ(world.hash(), after);

    World twin = must(World::create(map));
    must(twin.restore(later));
    for (int tick = 0; tick < 900; ++tick) ASSERT_TRUE(twin.step() && world.step());
    EXPECT_EQ(twin.hash(), world.hash());
    EXPECT_EQ(must(World::create(Map())).restore(later).error().code, ErrorCode::mismatch);
    EXPECT_FALSE(world.restore(Snapshot()));
}

TEST(InputLog, ReplaysToTheSameHashAcrossARollback) {
    const Map map = fold();
    World world = must(World::create(map));
    must(world.step());
    must(world.start_recording());
    Snapshot snapshot;
    must(world.take_snapshot(snapshot));
    meddle(world, map);
    must(world.restore(snapshot));
    must(world.step());
    meddle(world, map);
    const std::string log = must(world.stop_recording());
    const Replay again = must(replay(map, log));
    EXPECT_EQ(again.ticks, 202);
    EXPECT_EQ(again.hash, world.hash());
    EXPECT_FALSE(again.first_difference);
    EXPECT_EQ(replay(map, log.substr(1)).error().code, ErrorCode::damaged);
}

/// Flat ground on which nothing moves after a number of calls: a host that is not deterministic.
class Fickle final : public Ground {
public:
    mutable int calls_left = INT32_MAX;

    [[nodiscard]] Bounds bounds() const override { return {{0, 0}, {100, 100}}; }
    [[nodiscard]] Surface surface(Vec3 /*near*/) const override { return {.loaded = true}; }

    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override {
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            const Sweep& each = sweeps[i];
            results[i] = {.loaded = --calls_left > 0,
                          .position = {each.from.x + each.step.x, 0, each.from.z + each.step.z}};
        }
    }
};

TEST(InputLog, ReportsTheFirstTickThatDiffers) {
    Map map =
        map_of(R"({"size": [100, 100], "animals": [{"species": "wolf", "x": 50, "z": 50, "count": 4}]})");
    const auto ground = std::make_shared<Fickle>();
    map.ground = ground;
    World world = must(World::create(map));
    must(world.start_recording());
    for (int tick = 0; tick < 100; ++tick) must(world.step());
    ground->calls_left = 0;
    for (int tick = 0; tick < 50; ++tick) must(world.step());
    ground->calls_left = INT32_MAX;
    EXPECT_EQ(must(replay(map, must(world.stop_recording()))).first_difference, 101);
}

TEST(ContentHash, FollowsWhatShapesTheSimulationAndNothingElse) {
    const auto hash = [](const std::string& more) {
        return content_hash(map_of(R"({"size": [100, 100], )" + more + "}"));
    };
    EXPECT_EQ(hash(R"("name": "Renamed", "species": {"sheep": {"colour": "#102030"}} /* a comment */)"),
              hash(""));
    for (const char* change :
         {R"("species": {"wolf": {"bite": {"damage": 8}}})", R"("cell": 0.5)",
          R"("features": [{"kind": "rock", "circle": [5, 5, 1]}])", R"("clock": {"hour": 3})",
          R"("actors": [{"x": 5, "z": 5}])", R"("species": {"sheep": {"brain": []}})"}) {
        EXPECT_NE(hash(change), hash("")) << change;
    }
}

}  // namespace
}  // namespace veld::test
