// Rewiring animals through the C API: rows, tags, owners and the game's own behaviours.
#include <array>
#include <cstring>
#include <utility>

#include "api/fixture.h"
#include "support/folder.h"

namespace veld::test {
namespace {

using testing::ElementsAre;

class BrainsInC : public CApi {
protected:
    void TearDown() override {
        CApi::TearDown();
        veld_brain_destroy(brain);
        veld_behaviours_destroy(behaviours);
    }

    void parse(const std::string& json) {
        veld_brain_destroy(brain);
        ok(veld_brain_parse(json.data(), json.size(), behaviours, &brain, &error));
    }

    void wire(VeldAnimalHandle handle, const std::string& json) {
        parse(json);
        ok(veld_world_set_brain(world, handle, brain, &error));
    }

    void read(VeldAnimalHandle handle) {
        veld_brain_destroy(brain);
        ok(veld_world_brain(world, handle, &brain, &error));
    }

    std::vector<VeldBrainRow> rows() { return listed<VeldBrainRow>(veld_brain_rows, brain); }

    std::string names() {
        std::string all;
        for (const VeldBrainRow& row : rows()) all += std::string(row.behaviour) + ' ';
        return all;
    }

    std::vector<VeldRowOutcome> explain(VeldAnimalHandle handle) {
        std::uint32_t count = 0;
        ok(veld_world_explain(world, handle, nullptr, 0, &count, &error));
        std::vector<VeldRowOutcome> outcomes(count);
        ok(veld_world_explain(world, handle, outcomes.data(), count, &count, &error));
        return outcomes;
    }

    void teach(const char* name, VeldThinkHook think) {
        if (behaviours == nullptr) ok(veld_behaviours_create(&behaviours, &error));
        const VeldParameter patience{"patience", 1000};
        VeldCustomBehaviour behaviour = defaults(veld_custom_behaviour_defaults);
        behaviour.name = name;
        behaviour.think = think;
        behaviour.parameters = &patience;
        behaviour.parameter_count = 1;
        behaviour.user = &heard;
        behaviour.finished = [](void* user) { ++static_cast<Heard*>(user)->finished; };
        ok(veld_behaviours_add(behaviours, &behaviour, &error));
    }

    struct Heard {
        std::uint32_t thinks = 0;
        int finished = 0;
    };

    /// Sleeps through its first `patience` thinks, and then walks east.
    static VeldBool bide(void* user, const VeldSituation* situation, void* state, VeldWish* wish) {
        std::uint32_t thinks = 0;
        std::memcpy(&thinks, state, sizeof thinks);
        static_cast<Heard*>(user)->thinks = ++thinks;
        std::memcpy(state, &thinks, sizeof thinks);
        wish->has_goal = static_cast<float>(thinks) > situation->parameters[0] ? 1 : 0;
        wish->goal = {situation->home.x + 10, situation->home.z};
        wish->speed = 4;
        wish->has_action = 1 - wish->has_goal;
        wish->action = VELD_ANIMAL_ACTION_SLEEP;
        return 1;
    }

    Heard heard;
    VeldBrain* brain = nullptr;
    VeldBehaviours* behaviours = nullptr;
};

TEST_F(BrainsInC, RowsAreInsertedMovedReplacedAndRemoved) {
    const VeldAnimalHandle sheep = animals().at(0).handle;
    read(sheep);
    EXPECT_EQ(names(), "flee alert give_way watch regroup feed rest drink travel graze drift ");
    VeldBrainRow row = defaults(veld_brain_row_defaults);
    row.behaviour = "wander";
    ok(veld_brain_insert(brain, 9, &row, &error));
    ok(veld_brain_move(brain, 9, 3, &error));
    EXPECT_EQ(names(), "flee alert give_way wander watch regroup feed rest drink travel graze drift ");
    ok(veld_brain_move(brain, 0, 1, &error));
    ok(veld_brain_remove(brain, 2, &error));
    row = rows().at(1);
    row.has_range = 1;
    row.range = 33;
    ok(veld_brain_replace(brain, 1, &row, &error));
    ok(veld_world_set_brain(world, sheep, brain, &error));

    read(sheep);
    EXPECT_EQ(names(), "alert flee wander watch regroup feed rest drink travel graze drift ");
    EXPECT_EQ(rows().at(1).range, 33);
    EXPECT_STREQ(rows().at(1).targets[1], "actor");
    ok(veld_world_reset_brain(world, sheep, &error));
    read(sheep);
    EXPECT_EQ(names(), "flee alert give_way watch regroup feed rest drink travel graze drift ");
}

TEST_F(BrainsInC, ARowThatIsPassedBackLosesNothing) {
    const VeldAnimalHandle sheep = animals().at(0).handle;
    const std::string json = R"([{"do": "follow_path", "points": [[5, 6], [70, 8]], "priority": "interest",
        "target": "wolf", "exclude": ["kin"], "range": 9, "angle": 90, "weight": 2, "light": [0.1, 1], "last": true,
        "health": [0.2, 1], "aggression": [0, 0.7], "hunger": [0, 6], "pace": 0.5}])";
    wire(sheep, json);
    const std::uint64_t expected = run(30);
    replace_world();
    const VeldBrainRow row = rows().at(0);
    EXPECT_THAT((std::array{row.light.low, row.health.low, row.aggression.high, row.hunger.high, row.weight}),
                ElementsAre(0.1F, 0.2F, 0.7F, 6, 2));
    EXPECT_EQ(row.points[1].x, 70);
    ok(veld_brain_replace(brain, 0, &row, &error));
    ok(veld_world_set_brain(world, sheep, brain, &error));
    EXPECT_EQ(run(30), expected);
}

TEST_F(BrainsInC, ExplainsWhyAnAnimalSeeksOnlyWhatHasTheTag) {
    open();
    watch({100, 0, 100});
    const VeldAnimalHandle seeker = adopt("automaton", {100, 0, 100});
    const VeldAnimalHandle beacon = adopt("automaton", {110, 0, 100});
    wire(beacon, "[]");
    wire(seeker, R"([{"do": "wander", "light": [0, 0.1]}, {"do": "wander", "health": [0, 0.5]},
        {"do": "seek", "target": "beacon", "range": 40, "last": true}, {"do": "sleep"}])");
    run(1);
    EXPECT_THAT(explain(seeker), ElementsAre(VELD_ROW_OUTCOME_WRONG_LIGHT, VELD_ROW_OUTCOME_WRONG_STATE,
                                             VELD_ROW_OUTCOME_DECLINED, VELD_ROW_OUTCOME_FIRED));
    const char* const tag = "beacon";
    ok(veld_world_set_tags(world, beacon, &tag, 1, &error));
    EXPECT_EQ(string_of(listed<VeldText>(veld_world_tags, world, beacon).at(0)), "beacon");
    run(150);
    EXPECT_LT(apart(animal(seeker).position, animal(beacon).position), 6);
    EXPECT_THAT(explain(seeker),
                ElementsAre(testing::_, testing::_, VELD_ROW_OUTCOME_FIRED, VELD_ROW_OUTCOME_NOT_REACHED));
}

TEST_F(BrainsInC, AnAutomatonBitesWhoeverAttacksItsOwner) {
    open();
    const VeldActorHandle builder = add(actor_at({100, 0, 100}));
    VeldActor bandit = actor_at({106, 0, 100});
    bandit.user = 13;
    const VeldAnimalHandle guard = adopt("automaton", {102, 0, 100});
    VeldParty owner{};
    owner.actor = builder;
    ok(veld_world_set_owner(world, guard, &owner, &error));
    EXPECT_EQ(animal(guard).owner.actor.generation, builder.generation);
    ok(veld_world_report_attack(world, builder, add(bandit), &error));
    EXPECT_EQ(await(VELD_EVENT_KIND_BITE, 200).target.user, 13U);
    owner = {};
    ok(veld_world_set_owner(world, guard, &owner, &error));
    EXPECT_EQ(animal(guard).owner.actor.generation, 0U);
}

TEST_F(BrainsInC, ABehavioursStateSurvivesASave) {
    teach("bide", bide);
    open(R"("species": {"mule": {"extends": "automaton", "brain": [{"do": "bide", "patience": 12}]}},
        "animals": [{"species": "mule", "x": 100, "z": 100, "radius": 0}])",
         behaviours);
    veld_behaviours_destroy(std::exchange(behaviours, nullptr));
    watch({100, 0, 100});
    for (int tick = 0; tick < 300 && heard.thinks < 6; ++tick) run(1);
    EXPECT_EQ(animals().at(0).action, VELD_ANIMAL_ACTION_SLEEP);
    VeldBytes* bytes = nullptr;
    ok(veld_save_game(world, nullptr, nullptr, 0, &bytes, &error));
    const std::string save = take(bytes);
    const std::uint64_t expected = run(200);
    const std::uint32_t after = std::exchange(heard.thinks, 0);

    veld_world_destroy(world);
    ok(veld_load_game(map, save.data(), save.size(), nullptr, &world, nullptr, nullptr, &error));
    veld_map_destroy(std::exchange(map, nullptr));
    EXPECT_EQ(run(200), expected);
    EXPECT_EQ(heard.thinks, after);
    EXPECT_NEAR(animals().at(0).position.x, 110, 2);
    EXPECT_EQ(heard.finished, 0);
    veld_world_destroy(std::exchange(world, nullptr));
    EXPECT_EQ(heard.finished, 1);
}

TEST_F(BrainsInC, ABehaviourSteersToItsTargetAndBitesIt) {
    teach("nip", [](void*, const VeldSituation* situation, void*, VeldWish* wish) -> VeldBool {
        VeldNeighbour nearest{};
        std::uint32_t count = 0;
        veld_situation_targets(situation, &nearest, sizeof nearest, 1, &count, nullptr);
        wish->velocity = {nearest.position.x - situation->position.x, 0,
                          nearest.position.z - situation->position.z};
        wish->has_bite = nearest.distance < 1.4F ? 1 : 0;
        return count > 0 ? 1 : 0;
    });
    VeldMapSettings settings = defaults(veld_map_settings_defaults);
    settings.behaviours = behaviours;
    veld_map_destroy(map);
    ok(veld_map_create(&settings, &map, &error));
    replace_world();
    VeldActor post = actor_at({56, 0, 50});
    post.user = 4;
    add(post);
    wire(adopt("automaton", {50, 0, 50}), R"([{"do": "nip", "target": "actor"}])");
    EXPECT_EQ(await(VELD_EVENT_KIND_BITE, 300).target.user, 4U);
}

TEST_F(BrainsInC, AMapFileMayNameOnlyTheBehavioursThatItIsGiven) {
    const Folder folder;
    folder.write("mule.json",
                 R"({"size": [9, 9], "species": {"mule": {"extends": "sheep", "brain": [{"do": "bide"}]}}})");
    teach("bide", bide);
    veld_map_destroy(map);
    bad(veld_map_load(folder.path("mule.json").c_str(), &map, &error), "bide");
    ok(veld_map_load_with(folder.path("mule.json").c_str(), behaviours, &map, &error));
}

TEST_F(BrainsInC, MistakesAreErrorsThatChangeNothing) {
    const VeldAnimalHandle sheep = animals().at(0).handle;
    const std::uint64_t before = run(0);
    std::uint32_t count = 0;
    bad(veld_brain_parse("[{}]", 4, nullptr, &brain, &error), "do");
    stale(veld_world_brain(world, {}, &brain, &error), "animal");
    parse(R"([{"do": "wander", "wieght": 2}])");
    EXPECT_THAT(veld_brain_warnings(brain), testing::HasSubstr("wieght"));
    VeldBrainRow row = defaults(veld_brain_row_defaults);
    bad(veld_brain_insert(brain, 0, &row, &error), "row.behaviour");
    row.behaviour = "wonder";
    bad(veld_brain_insert(brain, 2, &row, &error), "index");
    bad(veld_brain_insert(nullptr, 0, &row, &error), "brain");
    bad(veld_brain_replace(brain, 0, nullptr, &error), "row");
    bad(veld_brain_remove(brain, 1, &error), "index");
    bad(veld_brain_move(brain, 0, 1, &error), "to");
    EXPECT_EQ(names(), "wander ");
    ok(veld_brain_replace(brain, 0, &row, &error));
    bad(veld_world_set_brain(world, sheep, brain, &error), "wonder");
    row.priority = 256;
    bad(veld_brain_replace(brain, 0, &row, &error), "row.priority");
    bad(veld_world_set_brain(world, sheep, nullptr, &error), "brain");
    bad(veld_world_explain(world, sheep, nullptr, 1, &count, &error), "outcomes");
    bad(veld_world_set_tags(world, sheep, nullptr, 1, &error), "tags");
    bad(veld_world_set_owner(world, sheep, nullptr, &error), "owner");
    stale(veld_world_report_attack(world, {}, {}, &error), "actor");
    bad(veld_situation_targets(nullptr, nullptr, 0, 0, &count, &error), "situation");
    EXPECT_EQ(run(0), before);

    EXPECT_THROW(teach("flee", bide), std::runtime_error);
    EXPECT_THROW(teach("bide", nullptr), std::runtime_error);
    EXPECT_THROW(teach(nullptr, bide), std::runtime_error);
    EXPECT_EQ(heard.finished, 0);
}

}  // namespace
}  // namespace veld::test
