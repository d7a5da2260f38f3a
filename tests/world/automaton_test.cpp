// Rewiring one animal, owners and tags, the game's own behaviours, and reloading species.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/layout.h"
#include "support/running.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string yard =
    R"({"size": [120, 120], "animals": [{"species": "automaton", "x": 60, "z": 60, "count": 2}],
    "actors": [{"name": "p", "kind": "player", "x": 70, "z": 60, "health": 1e6}, {"name": "q", "kind": "civilian", "x": 70, "z": 70, "health": 1e6}]})";

TEST(Automaton, TakesNewRowsAloneAndKeepsThemThroughSavesSnapshotsAndLogs) {
    Scene scene(yard);
    World& world = scene.world();
    const AnimalHandle own = scene.animals()[0].handle;
    must(world.start_recording());
    Snapshot before;
    must(world.take_snapshot(before));
    must(world.set_brain(own, must(parse_brain(R"([{"do": "seek", "target": "unheard_of"}])"))));
    must(world.restore(before));
    EXPECT_EQ(must(world.brain(own)).size(), 6);

    std::vector<BrainRow> rows = must(world.brain(own));
    rows.insert(rows.begin(), {.behaviour = "arrive",
                               .targets = {"civilian"},
                               .range = 50,
                               .last = true,
                               .parameters = {{"distance", 3}}});
    must(world.set_brain(own, rows));
    run_for(world, 10);
    EXPECT_NEAR(distance(scene.animals()[0].position, scene.person("q").position), 3.9, 0.3);
    EXPECT_EQ(scene.animals()[1].behaviour, "wander");
    EXPECT_EQ(must(world.explain(own)).front(), RowOutcome::fired);
    EXPECT_EQ(must(world.explain(own)).back(), RowOutcome::not_reached);

    World loaded = must(load_game(scene.stage().map(), must(save_game(world)))).world;
    EXPECT_EQ(must(loaded.brain(own)).front().parameters.at(0).value, 3);
    for (World* each : {&world, &loaded}) {
        must(each->reset_brain(own));
        run_for(*each, 5);
    }
    EXPECT_EQ(loaded.hash(), world.hash());
    EXPECT_EQ(must(replay(scene.stage().map(), must(world.stop_recording()))).hash, world.hash());
}

TEST(Automaton, RefusesBadRowsAndForgetsOldOnes) {
    Scene scene(yard);
    World& world = scene.world();
    const AnimalHandle own = scene.animals()[0].handle;
    const std::uint64_t hash = world.hash();
    EXPECT_THAT(world.set_brain(own, std::vector<BrainRow>{{.behaviour = "persue"}}).error().message,
                HasSubstr("did you mean \"pursue\""));
    EXPECT_EQ(world.hash(), hash);

    must(world.set_tags(scene.animals()[1].handle, std::vector<std::string>{"old"}));
    std::size_t memory = 0;
    for (int turn = 1; turn <= 1000; ++turn) {
        must(world.set_brain(
            own, std::vector<BrainRow>{{.behaviour = "wander", .weight = static_cast<float>(turn)}}));
        if (turn == 300) memory = world.memory_used();
    }
    EXPECT_EQ(world.memory_used(), memory);
    EXPECT_EQ(must(world.brain(own)).at(0).weight, 1000);
    EXPECT_THAT(must(world.tags(scene.animals()[1].handle)), ElementsAre("old"));
}

TEST(Automaton, FollowsItsOwnerAndTurnsOnTheOwnersAttacker) {
    Scene scene(yard);
    World& world = scene.world();
    const ActorHandle builder = scene.person("p").handle;
    must(world.set_owner(scene.animals()[0].handle, {.actor = builder}));
    scene.run(8);
    EXPECT_LT(distance(scene.animals()[0].position, scene.person("p").position), 2.6);
    EXPECT_EQ(scene.animals()[0].owner.actor, builder);
    must(world.hurt(scene.animals()[0].handle, {.amount = 1, .by = builder}));
    scene.run(3);
    EXPECT_TRUE(scene.events(EventKind::bite).empty());

    must(world.report_attack(builder, scene.person("q").handle));
    scene.run(6);
    ASSERT_FALSE(scene.events(EventKind::bite).empty());
    for (const Event& bite : scene.events(EventKind::bite)) {
        EXPECT_EQ(bite.target.actor, scene.person("q").handle);
        EXPECT_EQ(bite.subject.id, scene.animals()[0].id);
    }
}

TEST(Automaton, SparesThoseWithAnExcludedTag) {
    Scene scene(R"({"size": [60, 60], "species": {"automaton": {"brain": [
            {"do": "attack", "target": "sheep", "exclude": "ours"}, {"do": "pursue", "target": "sheep", "exclude": "ours", "range": 60}]}},
        "animals": [{"species": "automaton", "x": 30, "z": 30}, {"species": "sheep", "x": 33, "z": 30, "count": 3, "tags": "ours"},
                    {"species": "sheep", "x": 20, "z": 20, "count": 2}]})");
    scene.run(60);
    ASSERT_EQ(scene.animals("sheep").size(), 3);
    for (const Animal& sheep : scene.animals("sheep"))
        EXPECT_THAT(must(scene.world().tags(sheep.handle)), ElementsAre("ours"));
}

/// Goes a step further east with each of its first thinks.
bool count_east(void* /*user*/, const Situation& situation, BehaviourState& state, Wish& wish) {
    state[0] += static_cast<float>(state[0]) < situation.parameters[0] ? 1 : 0;
    wish.goal = {situation.home.x + state[0], situation.home.z};
    return true;
}

TEST(CustomBehaviour, RunsWithStateThatIsSavedByItsName) {
    const std::vector<CustomBehaviour> own{
        {.name = "count_east", .think = count_east, .parameters = {{"steps", 5}}}};
    const std::string json =
        R"({"size": [99, 99], "species": {"automaton": {"brain": [{"do": "count_east", "steps": 20}]}},
                                 "animals": [{"species": "automaton", "x": 10, "z": 10}]})";
    EXPECT_FALSE(parse_map(json, "own.json"));
    Map map = must(parse_map(json, "own.json", {.behaviours = own}));
    World world = must(World::create(map));
    run_for(world, 3);
    const std::uint64_t hash = world.hash();
    EXPECT_THAT(must(world.explain((*world.animals().begin()).handle)), ElementsAre(RowOutcome::fired));
    EXPECT_EQ(world.hash(), hash);
    const std::string save = must(save_game(world));
    World same = must(load_game(map, save)).world;
    run_for(world, 20);
    run_for(same, 20);
    EXPECT_EQ(same.hash(), world.hash());
    EXPECT_NEAR((*world.animals().begin()).position.x, 30, 0.4);

    map.behaviours.insert(map.behaviours.begin(), {.name = "newer", .think = count_east});
    map.behaviours[1].think = [](void*, const Situation&, BehaviourState& state, Wish&) {
        return state[0] >= 8;
    };
    World patched = must(load_game(map, save)).world;
    run_for(patched, 1);
    EXPECT_EQ((*patched.animals().begin()).behaviour, "count_east");
}

TEST(Reload, ChangesARunningWorldsSpeciesAndIsLogged) {
    Scene scene(R"({"size": [99, 99], "species": {"tahr": {"extends": "sheep"}},
                    "animals": [{"species": "tahr", "x": 50, "z": 50, "count": 4}, {"species": "tahr", "x": 20, "z": 20, "move_speed": 0.5}]})");
    World& world = scene.world();
    must(world.start_recording());
    run_for(world, 2);
    EXPECT_EQ(world.reload_species(builtin_species()).error().code, ErrorCode::mismatch);
    const Map edited = map_of(
        R"({"size": [9, 9], "species": {"ibex": {}, "tahr": {"extends": "sheep", "move_speed": 3, "brain": [{"do": "wander"}]}}})");
    must(world.reload_species(edited.species));
    run_for(world, 4);
    for (const Animal& tahr : world.animals()) {
        EXPECT_EQ(edited.species.at(tahr.species).id, "tahr");
        EXPECT_EQ(tahr.behaviour, "wander");
        EXPECT_NEAR(tahr.speed, tahr.group == 1 ? 3 : 0.5, 0.3);
    }
    EXPECT_EQ(must(replay(scene.stage().map(), must(world.stop_recording()))).hash, world.hash());
}

}  // namespace
}  // namespace veld::test
