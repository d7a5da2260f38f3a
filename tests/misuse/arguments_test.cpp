// Every call of the C++ API, given what it cannot take.
#include <gtest/gtest.h>

#include "misuse/farm.h"
#include "veld/census.h"
#include "veld/voxels.h"

namespace veld::test {
namespace {

// A macro, so that a failure names the call. Each is checked on its own.
#define REFUSED(call) refused(call, #call)

class BadArguments : public testing::Test, public Farm {
protected:
    void refused(const Status& status, const char* call) {
        ASSERT_FALSE(status) << call;
        EXPECT_EQ(status.error().code, expected) << call;
        EXPECT_FALSE(status.error().message.empty()) << call;
        EXPECT_TRUE(std::exchange(before, state()) == before) << call << " changed something";
    }
    template <class T>
    void refused(const Result<T>& result, const char* call) {
        refused(status_of(result), call);
    }

    void refuse_of_actors(double v, float f, Vec3 at);
    void refuse_of_animals(double v, float f, Vec3 at);
    void refuse_of_surroundings(double v, float f, Vec3 at);
    void refuse_of_makers(double v, float f);

    ErrorCode expected = ErrorCode::bad_input;
    std::string before = state();
};

void BadArguments::refuse_of_actors(double v, float f, Vec3 at) {
    for (const Actor& bad :
         {Actor{.position = at}, Actor{.radius = f}, Actor{.height = f}, Actor{.strength = f},
          Actor{.yaw = f}, Actor{.stealth = f}, Actor{.view = {f, 1}}, Actor{.view = {1, f}}}) {
        REFUSED(world.add_actor(bad));
        REFUSED(world.update_actor(actor, bad));
    }
    REFUSED(world.move_actor(actor, at));
    REFUSED(world.move_actors(std::array{ActorMove{actor, {9, 0, 9}}, ActorMove{actor, {v, 0, 0}}}));
    REFUSED(world.move_actors(std::array{ActorMove{actor, {9, 0, 9}, f}}));
    REFUSED(world.hurt(sheep, {.amount = f}));
    REFUSED(world.hurt(sheep, {.amount = 1, .from = at}));
    REFUSED(world.make_noise(at, 1));
    REFUSED(world.make_noise({}, f));
}

void BadArguments::refuse_of_animals(double v, float f, Vec3 at) {
    for (const PlacedGroup& bad :
         {PlacedGroup{"sheep", {v, 9}}, PlacedGroup{"sheep", {9, 9}, 1, f},
          PlacedGroup{.species = "sheep", .traits = {.flee_speed = f}},
          PlacedGroup{.species = "sheep", .respawn_delay = f}, PlacedGroup{.species = "sheep", .y = v},
          PlacedGroup{.species = "sheep", .circuit = {{v, 0}}}})
        REFUSED(world.spawn_group(bad));
    for (const Adoption& bad : {Adoption{"sheep", at}, Adoption{"hawk", at}, Adoption{"sheep", {9, 0, 9}, f},
                                Adoption{"sheep", {9, 0, 9}, 0, 0, f}})
        REFUSED(world.adopt(bad));
    REFUSED(world.teleport(sheep, at, 0));
    REFUSED(world.teleport(hosted, at, 0));
    REFUSED(world.teleport(sheep, {9, 0, 9}, f));
    for (const Order& bad : {Order{OrderKind::go, at}, Order{.kind = OrderKind::go, .speed = f},
                             Order{.kind = OrderKind::follow, .actor = actor, .distance = f}})
        REFUSED(world.give_order(sheep, bad));
    REFUSED(world.report_moves(std::array{MoveReport{hosted, {9, 0, 9}}, MoveReport{hosted, at}}));
    for (const BrainRow& bad :
         {BrainRow{.behaviour = "graze", .range = f}, BrainRow{.behaviour = "graze", .angle = f},
          BrainRow{.behaviour = "graze", .light = {0, f}}, BrainRow{.behaviour = "graze", .weight = f},
          BrainRow{.behaviour = "wander", .parameters = {{"speed", f}}},
          BrainRow{.behaviour = "follow_path", .points = {{v, 0}}}})
        REFUSED(world.set_brain(sheep, {&bad, 1}));
    std::vector<Species> species = map.species;
    species.back().body.turn_rate = f;
    REFUSED(world.reload_species(species));
}

void BadArguments::refuse_of_surroundings(double v, float f, Vec3 at) {
    REFUSED(world.set_light(f));
    REFUSED(world.set_clock({f, 0}));
    REFUSED(world.set_clock({1, f}));
    REFUSED(world.set_weather({f, {}}));
    REFUSED(world.set_weather({0, {0, v}}));
    REFUSED(world.set_exclusions(std::array{Exclusion{}, Exclusion{at, at}}));
    REFUSED(world.harvest(bait, f));
    for (const Bait& bad : {Bait{at}, Bait{.food = f}, Bait{.seconds = f}}) REFUSED(world.place_bait(bad));
    REFUSED(world.unload_region({{0, 0}, {v, 60}}));
    REFUSED(world.ground_changed({{0, v}, {60, 60}}));
    const Shape disc = Shape::circle({20, 20}, 5);
    for (const Feature& bad :
         {Feature{.shape = Shape::circle({v, 0}, 1)}, Feature{.shape = Shape::circle({}, v)},
          Feature{.shape = Shape::ellipse({}, {1, 1}, v)}, Feature{.shape = Shape::line({{0, 0}, {1, 1}}, v)},
          Feature{.shape = disc, .height = v}, Feature{.shape = disc, .depth = v},
          Feature{.shape = disc, .edge = v}, Feature{.shape = disc, .crown = {v, 1}}})
        REFUSED(world.add_feature(bad));
    REFUSED(birds.advance(world, 0.1, {v, 0}));
    REFUSED(birds.add_critter(world, {"frog", {v, 0}}));
    for (const auto field :
         {&CritterTrigger::height, &CritterTrigger::speed, &CritterTrigger::direction,
          &CritterTrigger::radius, &CritterTrigger::climb, &CritterTrigger::roam, &CritterTrigger::level}) {
        CritterTrigger bad{"butterfly", {9, 9}};
        bad.*field = f;
        REFUSED(birds.add_critter(world, bad));
    }
}

void BadArguments::refuse_of_makers(double v, float f) {
    Map bad = map;
    bad.terrain.size.x = v;
    REFUSED(World::create(bad));
    REFUSED(Ambience::create(bad, world));
    REFUSED(Census::create(bad, world));
    REFUSED(load_game(bad, must(save_game(world))));
    REFUSED(World::create(map, {.max_catch_up = f}));
    REFUSED(load_game(map, must(save_game(world)), {.max_catch_up = f}));
    REFUSED(Census::create(map, world, {.area = Bounds{{0, 0}, {v, 9}}}));
    REFUSED(Census::create(map, world, {.interval = f}));
    REFUSED(Voxels::create({.origin = {v, 0, 0}}));
    REFUSED(Voxels::create({.origin = {0, v, 0}}));
    REFUSED(Voxels::create({.block = v}));
}

TEST_F(BadArguments, NumbersThatAreNotFiniteOrAreHuge) {
    for (const double v : wild_numbers) {
        SCOPED_TRACE(v);
        const auto f = static_cast<float>(v);
        for (const Vec3 at : {Vec3{v, 0, 9}, Vec3{9, v, 9}, Vec3{9, 0, v}}) {
            refuse_of_actors(v, f, at);
            refuse_of_animals(v, f, at);
            refuse_of_surroundings(v, f, at);
        }
        refuse_of_makers(v, f);
    }
}

TEST_F(BadArguments, TimeThatIsNegativeOrNotFinite) {
    for (const double seconds : {not_a_number, endless, -endless, -1e-9, -1e300}) {
        REFUSED(world.advance(seconds));
        REFUSED(birds.advance(world, seconds, {}));
    }
}

TEST_F(BadArguments, AHugeFrameIsCutShortAsAHitchIs) {
    Farm other;
    must(world.advance(1e300));
    must(birds.advance(world, 1e300, {30, 30}));
    must(other.world.advance(WorldSettings().max_catch_up));
    must(other.birds.advance(other.world, 1, {30, 30}));
    EXPECT_EQ(world.ticks(), 8);
    EXPECT_TRUE(state() == other.state());
}

TEST_F(BadArguments, StaleAnimals) {
    expected = ErrorCode::stale_handle;
    for (const AnimalHandle bad :
         {gone, AnimalHandle{}, AnimalHandle{900, 1}, AnimalHandle{UINT32_MAX, UINT32_MAX},
          AnimalHandle{sheep.index | 1U << 31U, sheep.generation}}) {
        REFUSED(world.hurt(bad, {.amount = 1}));
        REFUSED(world.remove_animal(bad));
        REFUSED(world.teleport(bad, {9, 0, 9}, 0));
        REFUSED(world.set_user_value(bad, 1));
        REFUSED(world.give_order(bad, {}));
        REFUSED(world.give_order(sheep, {.kind = OrderKind::follow, .animal = bad}));
        REFUSED(world.brain(bad));
        REFUSED(world.set_brain(bad, {}));
        REFUSED(world.reset_brain(bad));
        REFUSED(world.explain(bad));
        REFUSED(world.tags(bad));
        REFUSED(world.set_tags(bad, {}));
        REFUSED(world.set_owner(bad, {.actor = actor}));
        REFUSED(world.set_persistent(bad, true));
        REFUSED(world.set_control(bad, {}));
        REFUSED(world.report_moves(std::array{MoveReport{hosted, {9, 0, 9}}, MoveReport{bad, {}}}));
        EXPECT_FALSE(world.animal(bad) || world.is_legal_target(bad, Engagement::ordered));
    }
    REFUSED(world.set_owner(sheep, {.animal = gone}));
}

TEST_F(BadArguments, StaleActorsAndIds) {
    expected = ErrorCode::stale_handle;
    for (const ActorHandle bad : {gone_actor, ActorHandle{900, 1}, ActorHandle{UINT32_MAX, UINT32_MAX}}) {
        REFUSED(world.remove_actor(bad));
        REFUSED(world.update_actor(bad, {}));
        REFUSED(world.report_attack(bad, actor));
        REFUSED(world.report_attack(actor, bad));
        REFUSED(world.move_actor(bad, {}));
        REFUSED(world.move_actors(std::array{ActorMove{actor, {9, 0, 9}}, ActorMove{bad, {}}}));
        REFUSED(world.hurt(sheep, {.amount = 1, .by = bad}));
        REFUSED(world.give_order(sheep, {.kind = OrderKind::follow, .actor = bad}));
        REFUSED(world.set_owner(sheep, {.actor = bad}));
    }
    for (const std::uint64_t id : {std::uint64_t{0}, std::uint64_t{900}, UINT64_MAX}) {
        REFUSED(world.veto_spawn(id));
        REFUSED(world.harvest(id, 1));
        REFUSED(world.keep_carcass(id, true));
        REFUSED(world.remove_carcass(id));
        REFUSED(birds.remove_critter(id));
        EXPECT_FALSE(world.find_animal(id));
    }
}

TEST_F(BadArguments, UnknownNamesAndCountsOutOfRange) {
    const std::vector<std::string> nine(9, "tag");
    REFUSED(world.add_actor({.tags = nine}));
    REFUSED(world.set_tags(sheep, nine));
    for (const PlacedGroup& bad :
         {PlacedGroup{"unicorn"}, PlacedGroup{"frog"}, PlacedGroup{"sheep", {9, 9}, 0},
          PlacedGroup{"sheep", {9, 9}, UINT32_MAX}, PlacedGroup{"sheep", {900, 900}},
          PlacedGroup{.species = "sheep", .tags = nine}})
        REFUSED(world.spawn_group(bad));
    for (const Adoption& bad : {Adoption{""}, Adoption{"fish", {5, 0, 5}}, Adoption{"wolf", {9, 0, 9}, 0, 1},
                                Adoption{"sheep", {9, 0, 9}, 0, UINT32_MAX}})
        REFUSED(world.adopt(bad));
    REFUSED(world.teleport(sheep, {900, 0, 900}, 0));
    REFUSED(world.give_order(sheep, {.kind = OrderKind::follow, .animal = sheep}));
    REFUSED(world.set_owner(sheep, {.animal = sheep}));
    REFUSED(world.report_moves(std::array{MoveReport{sheep, {}}}));
    REFUSED(world.set_brain(sheep, std::array{BrainRow{"juggle"}}));
    REFUSED(world.set_brain(sheep, std::vector<BrainRow>(65, {"graze"})));
    REFUSED(world.unload_region({{9, 9}, {0, 0}}));
    REFUSED(world.ground_changed({{9, 9}, {0, 0}}));
    REFUSED(world.add_feature({}));
    REFUSED(world.set_gate("none", true));
    REFUSED(world.restore(Snapshot()));
    REFUSED(world.start_recording(0));
    REFUSED(world.stop_recording());
    REFUSED(birds.add_critter(world, {"sheep"}));
    REFUSED(birds.add_critter(world, {.species = "frog", .variant = 900}));
    for (const WorldSettings& bad : {WorldSettings{.tick_rate = 0}, WorldSettings{.tick_rate = UINT32_MAX},
                                     WorldSettings{.path_budget = 0}, WorldSettings{.simd = "abacus"}})
        REFUSED(World::create(map, bad));
    for (const CensusSettings& bad :
         {CensusSettings{.filter = {.species = {"unicorn"}}}, CensusSettings{.cells = 0},
          CensusSettings{.budget = 0}, CensusSettings{.most_samples = UINT32_MAX}})
        REFUSED(Census::create(map, world, bad));
}

TEST_F(BadArguments, EnumeratorsThatDoNotExist) {
    const auto wrong = []<class Enum>(Enum /*any*/) { return std::bit_cast<Enum>(std::uint8_t{200}); };
    REFUSED(world.hurt(sheep, {.amount = 1, .zone = wrong(Zone::head)}));
    REFUSED(world.give_order(sheep, {wrong(OrderKind::go)}));
    REFUSED(world.set_control(sheep, {wrong(Mover::veld)}));
    REFUSED(world.adopt({.species = "sheep", .control = {wrong(Mover::veld)}}));
    REFUSED(world.report_moves(std::array{MoveReport{hosted, {}, wrong(MoveOutcome::moving)}}));
    REFUSED(world.set_brain(sheep, std::array{BrainRow{"graze", wrong(Priority::routine)}}));
    REFUSED(world.add_feature({wrong(FeatureKind::wall), Shape::circle({}, 1)}));
    REFUSED(Biota::create({{{.biome = wrong(Biome::ice)}}, must(grid_graph(1, 1))}));
}

TEST_F(BadArguments, BytesAndObjectsThatBelongElsewhere) {
    const std::string save = must(save_game(world));
    expected = ErrorCode::damaged;
    for (const std::string& bytes :
         {std::string(), std::string(64, '\xFF'), save.substr(0, save.size() / 2)}) {
        REFUSED(load_game(map, bytes));
        REFUSED(world.load_region(bytes));
        REFUSED(replay(map, bytes));
    }
    REFUSED(world.load_region(save));
    REFUSED(replay(map, save));
    expected = ErrorCode::mismatch;
    World other = must(World::create(Map()));
    Snapshot snapshot;
    must(other.take_snapshot(snapshot));
    REFUSED(world.restore(snapshot));
    REFUSED(world.load_region(must(other.unload_region({}))));
    REFUSED(world.reload_species({}));
    REFUSED(load_game(Map(), save));
}

TEST_F(BadArguments, WatchersOfAnotherWorldReadNothingOutOfBounds) {
    Map bare;
    bare.species.clear();
    World other = must(World::create(bare));
    Census census = must(Census::create(map, other));
    Ambience strays = must(Ambience::create(map, other));
    for (int tick = 0; tick < 10; ++tick) {
        must(other.step());
        census.observe(tick % 2 == 0 ? world : other);
        must(strays.advance(world, 0.1, {30, 30}));
        must(birds.advance(other, 0.1, {30, 30}));
    }
    EXPECT_EQ(census.count(other).total.alive, 0);
    EXPECT_EQ(count_heads(world, {}).total.alive, 0);
    EXPECT_TRUE(std::ranges::all_of(strays.creatures(), is_finite, &Creature::position));
}

TEST_F(BadArguments, QuestionsAboutNoPlaceFindNothing) {
    const Ground& ground = world.ground();
    std::array<AnimalHandle, 4> found;
    std::array<Vec3, 4> corners;
    DebugDrawing drawing;
    for (const double v : wild_numbers) {
        world.draw({}, {v, 0}, 100, drawing);
        EXPECT_EQ(world.find_in_radius({v, 0}, 100, found) + drawing.circles.size(), 0);
        EXPECT_EQ(world.find_in_radius({}, v, found), v > 0 ? world.animals().size() : 0);
        EXPECT_FALSE(world.cast_ray({v, 0, 0}, {1, 0, 1}, 100) || world.cast_ray({}, {v, 0, 1}, 100));
        EXPECT_EQ(world.forage({v, 0}), 0);
        EXPECT_TRUE(ground.surface({v, v, v}).blocked);
        EXPECT_FALSE(ground.is_open({}, {v, 0, 9}) || ground.connected({}, {9, 0, 9}, {v, 0, 9}));
        EXPECT_LT(ground.free_run({}, {9, 0, 9}, {v, 0}), 1);
        EXPECT_NE(ground.find_path({}, {9, 0, 9}, {v, v, v}, 100, corners).kind, PathKind::whole);
    }
    EXPECT_EQ(world.alive(UINT16_MAX) + world.counted(UINT16_MAX), 0);
    EXPECT_FALSE(world.region(UINT32_MAX, UINT16_MAX));
    EXPECT_TRUE(state() == before);
}

TEST_F(BadArguments, WhatHasBeenMovedFromCanBeFilledAgain) {
    Snapshot snapshot;
    must(world.take_snapshot(snapshot));
    const Snapshot taken = std::move(snapshot);
    REFUSED(world.restore(snapshot));  // NOLINT(bugprone-use-after-move): that is the test
    must(world.take_snapshot(snapshot));
    World moved = std::move(world);
    Ambience flown = std::move(birds);
    world = std::move(moved);
    birds = std::move(flown);
    EXPECT_TRUE(state() == before);
}

TEST_F(BadArguments, BiotaKeepTheirClimateAndPopulation) {
    Biota biota = must(Biota::create({std::vector<CellClimate>(4), must(grid_graph(2, 2))}));
    biota.generate(1);
    const std::string save = biota.save();
    const float flora = biota.densities()[0].flora;
    BiotaSettings params;
    for (const double v : wild_numbers) {
        const auto f = static_cast<float>(v);
        REFUSED(biota.set_climate(std::array{CellClimate{-50, 0}, CellClimate{f, 0}}));
        REFUSED(biota.set_climate(std::array{CellClimate{-50, 0}, CellClimate{0, f}}));
        REFUSED(biota.set_settings({.flora_moisture = f}));
        REFUSED(Biota::create(biota.climate(), {.region_bonus = f}));
        REFUSED(set_biota_param(params, "flora_moisture", std::to_string(v)));
    }
    REFUSED(biota.set_climate(std::array{CellClimate{-50, 0}}, UINT32_MAX));
    REFUSED(Biota::create({std::vector<CellClimate>(1), {{0, 1}, {7}}}));
    REFUSED(Biota::create({std::vector<CellClimate>(1), {{}, {}}}));
    REFUSED(grid_graph(UINT32_MAX, UINT32_MAX));
    EXPECT_FALSE(biota.load("nonsense"));
    EXPECT_EQ(biota.prey_near(UINT32_MAX) + static_cast<float>(biota.budget(UINT32_MAX, LifeKind::flora)), 0);
    EXPECT_TRUE(biota.slots(UINT32_MAX).empty() && biota.inhabitants(UINT32_MAX).empty());
    EXPECT_EQ(biota.densities()[0].flora, flora);
    EXPECT_EQ(biota.save(), save);
}

TEST_F(BadArguments, VoxelsKeepTheirBlocks) {
    const std::shared_ptr<Voxels> voxels = must(Voxels::create({.size = {8, 8, 8}}));
    must(voxels->fill({{}, {8, 1, 8}}, Block::solid));
    const std::uint64_t hash = voxels->content_hash();
    for (const std::int32_t n : {INT32_MIN, -1, 9, INT32_MAX}) {
        REFUSED(voxels->fill({{n, 0, 0}}, Block::water));
        REFUSED(voxels->fill({{1, 1, 1}, {n, n, n}}, Block::water));
        REFUSED(voxels->set_blocks({{0, n, 0}}, std::array{Block::water}));
        EXPECT_EQ(voxels->block({n, n, n}), Block::air);
    }
    REFUSED(voxels->set_blocks({}, {}));
    REFUSED(
        voxels->set_blocks({{}, {2, 1, 1}}, std::array{Block::water, std::bit_cast<Block>(std::uint8_t{9})}));
    REFUSED(Voxels::create({.size = {0, 8, INT32_MAX}}));
    for (const double v : wild_numbers) EXPECT_FALSE(voxels->is_open({}, {v, v, v}));
    EXPECT_EQ(voxels->content_hash(), hash);
}

#undef REFUSED

}  // namespace
}  // namespace veld::test
