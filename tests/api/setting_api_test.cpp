// Species, senses, skies and authoring through the C API.
#include <array>

#include "api/fixture.h"

namespace veld::test {
namespace {

using SettingInC = CApi;

TEST_F(SettingInC, DescribesEachSpecies) {
    const auto all = listed<VeldSpecies>(veld_map_species, map);
    const VeldSpecies lion = all.at(index_of("lion"));
    EXPECT_THAT(string_of(lion.description), testing::HasSubstr("herd"));
    EXPECT_EQ(string_of(listed<VeldText>(veld_map_species_tags, map, index_of("lion")).at(0)), "predator");
    EXPECT_EQ(all.at(index_of("hawk")).habitat, VELD_HABITAT_AIR);
}

TEST_F(SettingInC, ReadsAndSetsASpeciesByTheKeysOfItsFile) {
    open(R"("species": {"elk": {"extends": "deer", "senses": {"smell": 41, "angle": 42}, "flee_speed": 4.5,
        "breeding": {"policy": "free"}, "groups": 7, "habitat": {"forest": false}}})");
    const std::uint32_t elk = index_of("elk");
    const auto setting = [&](const char* key) {
        double value = -1;
        ok(veld_map_species_setting(map, elk, key, &value, &error));
        return value;
    };
    EXPECT_THAT((std::array{setting("senses.smell"), setting("senses.angle"), setting("flee_speed"),
                            setting("breeding.policy"), setting("groups"), setting("habitat.forest")}),
                testing::ElementsAre(41, 42, 4.5, 2, 7, 0));

    ok(veld_map_set_species_setting(map, elk, "body.radius", 0.75, &error));
    ok(veld_map_set_species_setting(map, elk, "habitat.slope", 30, &error));
    VeldPassability body{};
    ok(veld_map_passability(map, elk, &body, &error));
    EXPECT_EQ(body.radius, 0.75F);
    EXPECT_NEAR(body.slope, 0.5236, 1e-4);

    bad(veld_map_set_species_setting(map, elk, "body.mas", 1, &error), "body.mass");
    bad(veld_map_set_species_setting(map, elk, "flee_speed", 25, &error), "0.05 to 24");
    bad(veld_map_set_species_setting(map, elk, "groups", 1.5, &error), "no fraction");
    EXPECT_EQ(setting("flee_speed"), 4.5);
}

TEST_F(SettingInC, TimesEachPhaseOnlyWhenAsked) {
    VeldWorldSettings settings = defaults(veld_world_settings_defaults);
    for (const VeldBool asked : {0, 1}) {
        settings.time_phases = asked;
        VeldWorld* timed = nullptr;
        VeldPhaseTimes times{};
        ok(veld_world_create(map, &settings, &timed, &error));
        ok(veld_world_advance(timed, 0.25, &error));
        ok(veld_world_phase_times(timed, &times, sizeof times, &error));
        veld_world_destroy(timed);
        EXPECT_EQ(times.think + times.move > 0, asked != 0);
    }
}

TEST_F(SettingInC, ASwimmersBodyMayNotStandOnLand) {
    VeldPassability body{};
    ok(veld_map_passability(map, index_of("fish"), &body, &error));
    VeldBool is_open = 1;
    ok(veld_world_is_open(world, &body, {20, 0, 20}, &is_open, &error));
    EXPECT_EQ(is_open, 0);
    body.least_depth = 0;
    ok(veld_world_is_open(world, &body, {20, 0, 20}, &is_open, &error));
    EXPECT_EQ(is_open, 1);
    body.least_depth = NAN;
    bad(veld_world_is_open(world, &body, {20, 0, 20}, &is_open, &error), "body");
}

TEST_F(SettingInC, AHawkClimbsAndProposesToWhenTheHostMovesIt) {
    open();
    watch({100, 0, 100});
    const VeldAnimalHandle hawk = adopt("hawk", {100, 0, 100});
    for (int tick = 0; tick < 3000 && animal(hawk).climb <= 0; ++tick) run(1);
    EXPECT_GT(animal(hawk).climb, 0);
    EXPECT_EQ(animal(hawk).airborne, 1);
    ok(veld_world_set_control(world, hawk, {VELD_MOVER_HOST_VELOCITY, 0}, &error));
    run(10);
    EXPECT_GT(listed<VeldMoveProposal>(veld_world_move_proposals, world).at(0).climb, 0);
}

TEST_F(SettingInC, AStealthyActorGoesUnseen) {
    open();
    adopt("sheep", {100, 0, 100});
    VeldActor hunter = actor_at({107, 0, 100});
    hunter.stealth = 0.95F;
    const VeldActorHandle handle = add(hunter);
    run(45);
    EXPECT_EQ(counters().flee_events, 0U);
    hunter.stealth = 0;
    ok(veld_world_update_actor(world, handle, &hunter, &error));
    run(45);
    EXPECT_GT(counters().flee_events, 0U);
    hunter.stealth = 2;
    bad(veld_world_update_actor(world, handle, &hunter, &error), "stealth");
    bad(veld_world_update_actor(world, handle, nullptr, &error), "actor");
}

TEST_F(SettingInC, AHenSleepsByTheHostsLightOrTheClocks) {
    open();
    watch({100, 0, 100});
    const VeldAnimalHandle hen = adopt("chicken", {100, 0, 100});
    const auto sleeps = [&] {
        run(150);
        return animal(hen).action == VELD_ANIMAL_ACTION_SLEEP;
    };
    ok(veld_world_set_light(world, 0, &error));
    EXPECT_TRUE(sleeps());
    ok(veld_world_reset_light(world, &error));
    EXPECT_FALSE(sleeps());
    ok(veld_world_set_clock(world, {0.5F, 240}, &error));
    EXPECT_TRUE(sleeps());
    ok(veld_world_set_weather(world, {0.5F, {3, -4}}, &error));

    float light = 1;
    VeldClock clock{};
    VeldWeather weather{};
    ok(veld_world_light(world, &light, &error));
    ok(veld_world_clock(world, &clock, &error));
    ok(veld_world_weather(world, &weather, &error));
    EXPECT_LT(light, 0.01F);
    EXPECT_NEAR(clock.hour, 1, 1e-3);
    EXPECT_EQ(weather.rain, 0.5F);
    EXPECT_EQ(weather.wind.z, -4);
    bad(veld_world_set_light(world, NAN, &error), "light");
    bad(veld_world_set_clock(world, {25, 0}, &error), "hour");
    bad(veld_world_set_weather(world, {0, {NAN, 0}}, &error), "wind");
    bad(veld_world_clock(world, nullptr, &error), "clock");
}

TEST_F(SettingInC, ReloadedSpeciesChangeLivingAnimalsAndCanBeSpawned) {
    const std::string text = R"({"size": [9, 9], "species": {"yak": {"extends": "sheep"},
        "sheep": {"extends": "sheep", "brain": [{"do": "sleep"}]}}})";
    VeldMap* edited = nullptr;
    ok(veld_map_parse(text.data(), text.size(), "edited.json", &edited, &error));
    ok(veld_world_reload_species(world, edited, &error));
    veld_map_destroy(edited);
    watch({50, 0, 50});
    const VeldAnimalHandle sheep = animals().at(0).handle;
    run(30);
    EXPECT_EQ(string_of(animal(sheep).behaviour), "sleep");

    VeldGroup group = defaults(veld_group_defaults);
    group.home = {20, 20};
    std::uint32_t number = 0;
    ok(veld_world_spawn_group(world, "yak", &group, &number, &error));
    refused(veld_world_reload_species(world, map, &error), VELD_STATUS_MISMATCH, "yak");
    bad(veld_world_reload_species(world, nullptr, &error), "map");
}

TEST_F(SettingInC, AGroupHasItsTagsAndTravelsItsCircuit) {
    open();
    watch({100, 0, 100});
    const std::array<VeldVec2, 2> circuit{{{140, 100}, {140, 120}}};
    const char* const tag = "branded";
    VeldGroup group = defaults(veld_group_defaults);
    group.home = {100, 100};
    group.circuit = circuit.data();
    group.circuit_count = 2;
    group.tags = &tag;
    group.tag_count = 1;
    std::uint32_t number = 0;
    ok(veld_world_spawn_group(world, "zebra", &group, &number, &error));
    const VeldAnimalHandle zebra = animals().at(0).handle;
    EXPECT_EQ(string_of(listed<VeldText>(veld_world_tags, world, zebra).at(0)), tag);
    for (int tick = 0; tick < 3000 && animal(zebra).position.x < 130; ++tick) run(1);
    EXPECT_LT(apart(animal(zebra).position, {135, 0, 105}), 15);
    group.circuit = nullptr;
    bad(veld_world_spawn_group(world, "zebra", &group, &number, &error), "group.circuit");
}

TEST_F(SettingInC, DerivedSpawnAreasAreWrittenIntoTheFile) {
    const std::string members = R"("wildlife": {"sheep": {"groups": 1}})";
    const std::string text = R"({"size": [200, 200], )" + members + "}";
    open(members);
    VeldMap* placed = nullptr;
    VeldBytes* bytes = nullptr;
    ok(veld_map_place_wildlife(map, &placed, &bytes, &error));
    EXPECT_EQ(take(bytes), "");
    bad(veld_map_write_spawn_areas(placed, "?", 1, &bytes, &error), "expected");
    ok(veld_map_write_spawn_areas(placed, text.data(), text.size(), &bytes, &error));
    veld_map_destroy(placed);
    EXPECT_THAT(take(bytes), testing::HasSubstr("spawn_areas"));
    bad(veld_map_place_wildlife(nullptr, &placed, nullptr, &error), "map");
    EXPECT_EQ(placed, nullptr);
}

}  // namespace
}  // namespace veld::test
