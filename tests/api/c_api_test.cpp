// The C API gives the C++ API's results, and turns a caller's mistakes into errors.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "api/fixture.h"
#include "support/folder.h"
#include "support/scene.h"
#include "veld/veld.h"

namespace veld::test {
namespace {

using testing::HasSubstr;

TEST_F(CApi, GivesTheSameHashAsCppForTheSameInputs) {
    World twin = must(World::create(must(parse_map(hunt, "hunt.json"))));

    const char* const tag = "player";
    VeldActor actor = defaults(veld_actor_defaults);
    actor.position = {30, 0, 50};
    actor.tags = &tag;
    actor.tag_count = 1;
    actor.user = 7;
    VeldActorHandle player{};
    ok(veld_world_add_actor(world, &actor, &player, &error));
    const ActorHandle twin_player = must(twin.add_actor({.position = {30, 0, 50}, .tags = {tag}, .user = 7}));

    VeldAdoption adoption = defaults(veld_adoption_defaults);
    adoption.position = {20, 0, 40};
    adoption.yaw = 1;
    VeldAnimalHandle pet{};
    ok(veld_world_adopt(world, "wolf", &adoption, &pet, &error));
    const AnimalHandle twin_pet = must(twin.adopt({.species = "wolf", .position = {20, 0, 40}, .yaw = 1}));

    VeldOrder order = defaults(veld_order_defaults);
    order.kind = VELD_ORDER_KIND_FOLLOW;
    order.actor = player;
    ok(veld_world_give_order(world, pet, &order, &error));
    must(twin.give_order(twin_pet, {.kind = OrderKind::follow, .actor = twin_player}));

    VeldHurt hurt = defaults(veld_hurt_defaults);
    hurt.amount = 3;
    hurt.by = player;
    ok(veld_world_hurt(world, pet, &hurt, &error));
    must(twin.hurt(twin_pet, {.amount = 3, .by = twin_player}));

    for (int tick = 0; tick < 600; ++tick) {
        const VeldActorMove move{player, {30 + tick * 0.05, 0, 50}, 0, 0};
        ok(veld_world_move_actors(world, &move, sizeof move, 1, &error));
        must(twin.move_actor(twin_player, {move.position.x, 0, 50}));
        must(twin.step());
        ASSERT_EQ(run(1), twin.hash()) << "at tick " << tick;
    }
    const VeldAnimal first = animals().at(0);
    const Animal twin_first = *twin.animals().begin();
    EXPECT_EQ(first.position.z, twin_first.position.z);
    EXPECT_EQ(first.yaw, twin_first.yaw);
    EXPECT_EQ(std::string_view(first.behaviour.data, first.behaviour.length), twin_first.behaviour);
}

TEST_F(CApi, AMapMadeInCodeEqualsTheSameMapInCpp) {
    veld_map_destroy(map);
    const VeldMapSettings settings = defaults(veld_map_settings_defaults);
    ok(veld_map_create(&settings, &map, &error));
    Map twin;

    VeldGroup group = defaults(veld_group_defaults);
    group.home = {20, 30};
    group.count = 4;
    group.traits.roam_radius = 5;
    ok(veld_map_add_group(map, "sheep", &group, &error));
    twin.animals.push_back(PlacedGroup::of(*twin.find_species("sheep"), {20, 30}, 4));
    twin.animals[0].traits.roam_radius = 5;

    VeldWave wave = defaults(veld_wave_defaults);
    wave.timing = 1;
    wave.den.centre = {80, 80};
    VeldPopulation population = defaults(veld_population_defaults);
    population.groups = 2;
    ok(veld_map_add_wave(map, "wolf", &wave, &error));
    ok(veld_map_set_population(map, "wolf", &population, &error));
    Population& wolves = twin.wildlife.populations.emplace_back(Population::of(*twin.find_species("wolf")));
    wolves.stocking.groups = 2;
    wolves.waves.push_back({.timing = 1, .den = {{80, 80}}});

    const VeldVec2 centre{60, 60};
    VeldFeature pond = defaults(veld_feature_defaults);
    pond.kind = VELD_FEATURE_KIND_WATER;
    pond.points = &centre;
    pond.point_count = 1;
    pond.radii = {6, 6};
    ok(veld_map_add_feature(map, &pond, &error));
    twin.terrain.features.push_back({.kind = FeatureKind::water, .shape = Shape::circle({60, 60}, 6)});

    std::uint64_t hash = 0;
    ok(veld_map_content_hash(map, &hash, &error));
    EXPECT_EQ(hash, content_hash(twin));
}

TEST_F(CApi, MistakesAreErrorsThatNameTheCause) {
    const VeldAnimalHandle sheep = animals().at(0).handle;
    const std::uint64_t before = run(0);
    const VeldGroup group = defaults(veld_group_defaults);
    VeldActor actor = defaults(veld_actor_defaults);
    VeldActorHandle handle{};
    VeldSurface surface{};
    VeldMap* other = map;
    std::uint32_t count = 0;
    constexpr VeldStatus bad = VELD_STATUS_BAD_INPUT;

    EXPECT_EQ(veld_world_step(nullptr, nullptr), bad);
    refused(veld_world_step(nullptr, &error), bad, "world: expected a pointer");
    refused(veld_world_add_actor(world, &actor, nullptr, &error), bad, "handle");
    refused(veld_world_animals(world, nullptr, sizeof(VeldAnimal), 1, &count, &error), bad, "animals");
    refused(veld_world_set_control(world, sheep, {256, 0}, &error), bad, "control.mover");
    refused(veld_world_alive(world, 65536, &count, &error), bad, "species");
    refused(veld_world_surface(world, {NAN, 0, 0}, &surface, sizeof surface, &error), bad, "finite");
    refused(veld_world_spawn_group(world, "yak", &group, &count, &error), bad, "yak");
    refused(veld_world_remove_animal(world, {}, &error), VELD_STATUS_STALE_HANDLE, "animal");
    refused(veld_map_parse("{\n?", 3, "odd.json", &other, &error), bad, "odd.json:2");
    EXPECT_EQ(other, nullptr);

    actor.tag_count = 1;
    refused(veld_world_add_actor(world, &actor, &handle, &error), bad, "actor.tags");
    actor.size = 0;
    refused(veld_world_add_actor(world, &actor, &handle, &error), bad, "defaults");
    actor.size = sizeof actor + 8;
    refused(veld_world_add_actor(world, &actor, &handle, &error), VELD_STATUS_TOO_NEW, "later");
    EXPECT_EQ(run(0), before);
}

TEST_F(CApi, ALongMessageIsCutBetweenCharacters) {
    std::string path;
    for (int i = 0; i < 1000; ++i) path += "é";
    VeldMap* other = nullptr;
    EXPECT_EQ(veld_map_parse("?", 1, path.c_str(), &other, &error), VELD_STATUS_BAD_INPUT);
    EXPECT_EQ(error.message, path.substr(0, sizeof error.message - 2));
}

TEST_F(CApi, AnOlderShorterSettingsStructGetsTheDefaultsThatItLacks) {
    VeldWorldSettings settings;
    std::memset(&settings, 0xFF, sizeof settings);
    veld_world_settings_defaults(&settings, offsetof(VeldWorldSettings, path_budget));
    EXPECT_EQ(settings.path_budget, UINT32_MAX);
    settings.tick_rate = 20;
    replace_world(&settings);
    ok(veld_world_advance(world, 0.2, &error));

    VeldWorldInfo info{};
    ok(veld_world_info(world, &info, offsetof(VeldWorldInfo, tick_rate), &error));
    EXPECT_EQ(info.ticks, 4U);
    EXPECT_EQ(info.tick_rate, 0U);
}

TEST_F(CApi, ArraysKeepToTheirStrideAndCapacity) {
    struct OlderAnimal {
        VeldAnimalHandle handle;
        std::uint64_t id;
    };
    std::array<OlderAnimal, 3> older{};
    std::uint32_t count = 0;
    ok(veld_world_animals(world, reinterpret_cast<VeldAnimal*>(older.data()), sizeof(OlderAnimal), 2, &count,
                          &error));
    EXPECT_EQ(count, 11U);
    EXPECT_EQ(older[1].id, animals().at(1).id);
    EXPECT_EQ(older[2].handle.generation, 0U);

    const VeldAnimal last = animals().back();
    ok(veld_world_find_in_radius(world, {last.position.x, last.position.z}, 200, &older[0].handle,
                                 sizeof(OlderAnimal), 2, &count, &error));
    EXPECT_EQ(count, 11U);
    EXPECT_EQ(older[0].handle.index, last.handle.index);
    EXPECT_EQ(older[1].id, animals().at(1).id);
}

TEST_F(CApi, ASaveOnDiskLeadsToTheSameHash) {
    const Folder folder;
    run(50);
    VeldBytes* save = nullptr;
    ok(veld_save_game(world, nullptr, nullptr, 0, &save, &error));
    ok(veld_write_file(folder.path("save").c_str(), veld_bytes_data(save), veld_bytes_length(save), &error));
    veld_bytes_destroy(save);
    const std::uint64_t expected = run(70);

    veld_world_destroy(world);
    ok(veld_read_file(folder.path("save").c_str(), &save, &error));
    const char* const data = veld_bytes_data(save);
    const std::size_t length = veld_bytes_length(save);
    EXPECT_EQ(veld_load_game(map, data, length - 1, nullptr, &world, nullptr, nullptr, &error),
              VELD_STATUS_DAMAGED);
    ok(veld_load_game(map, data, length, nullptr, &world, nullptr, nullptr, &error));
    veld_bytes_destroy(save);
    EXPECT_EQ(run(70), expected);
}

TEST_F(CApi, AnAllocatorThatRefusesIsAnError) {
    VeldWorldSettings settings = defaults(veld_world_settings_defaults);
    settings.release = [](void*, void*, std::size_t, std::size_t) {};
    VeldWorld* other = nullptr;
    settings.allocate = [](void*, std::size_t, std::size_t) -> void* { return nullptr; };
    refused(veld_world_create(map, &settings, &other, &error), VELD_STATUS_OUT_OF_MEMORY, "allocator");
}

TEST_F(CApi, TheHostsLandIsFinishedWithItsLastWorld) {
    int finished = 0;
    VeldLandSource source = defaults(veld_land_source_defaults);
    source.user = &finished;
    source.finished = [](void* user) { ++*static_cast<int*>(user); };
    refused(veld_map_set_land(map, &source, &error), VELD_STATUS_BAD_INPUT, "source.fill");
    source.fill = [](void*, const VeldLandPatch* patch) -> VeldBool {
        std::fill_n(patch->heights, patch->columns * patch->rows, 9.0F);
        return 1;
    };
    ok(veld_map_set_land(map, &source, &error));
    replace_world();
    veld_map_destroy(std::exchange(map, nullptr));
    run(30);
    EXPECT_NEAR(animals().at(0).position.y, 9, 0.01);
    EXPECT_EQ(finished, 0);
    veld_world_destroy(std::exchange(world, nullptr));
    EXPECT_EQ(finished, 1);
}

TEST_F(CApi, ConvertsToAnEnginesAxesAndBack) {
    VeldAxes axes = defaults(veld_axes_defaults);
    axes.engine = VELD_ENGINE_UNREAL;
    axes.origin = {0, 1, 0};
    VeldVec3 point{0, 3, 5};
    ok(veld_point_to_engine(&axes, &point, &error));
    EXPECT_THAT((std::array{point.x, point.y, point.z}), testing::ElementsAre(500, 0, 200));
    ok(veld_point_from_engine(&axes, &point, &error));
    EXPECT_THAT((std::array{point.x, point.y, point.z}), testing::ElementsAre(0, 3, 5));
}

TEST_F(CApi, PlacesCrittersThroughTheMapAndTheAmbience) {
    auto trigger = defaults(veld_critter_trigger_defaults);
    trigger.position = {20, 20};
    trigger.has_speed = 1;
    trigger.speed = 2;
    EXPECT_EQ(veld_map_add_critter(map, "sheep", &trigger, &error), VELD_STATUS_BAD_INPUT);
    ok(veld_map_add_critter(map, "dragonfly", &trigger, &error));
    ok(veld_map_add_waypoint(map, {24, 20}, 3.8F, &error));
    VeldAmbience* ambience = nullptr;
    ok(veld_ambience_create(map, world, &ambience, &error));
    std::uint64_t id = 0;
    trigger.variant = 9;
    EXPECT_EQ(veld_ambience_add_critter(ambience, world, "fairy", &trigger, &id, &error),
              VELD_STATUS_BAD_INPUT);
    EXPECT_THAT(error.message, HasSubstr("critter.variant"));
    trigger.variant = 1;
    ok(veld_ambience_add_critter(ambience, world, "fairy", &trigger, &id, &error));
    ok(veld_ambience_advance(ambience, world, 1, {20, 20}, &error));

    std::array<VeldCreature, 2> seen{};
    std::uint32_t count = 0;
    ok(veld_ambience_creatures(ambience, seen.data(), sizeof seen[0], 2, &count, &error));
    EXPECT_NEAR(seen[0].position.x, 21.6, 1e-4);
    EXPECT_NEAR(seen[0].position.y, 2, 1e-4);
    EXPECT_NEAR(seen[0].pitch, std::atan(0.75), 1e-4);
    EXPECT_EQ(seen[1].id, id);
    EXPECT_EQ(seen[1].activity, VELD_ACTIVITY_HOVER);
    std::array<VeldVariant, 4> looks{};
    ok(veld_map_variants(map, seen[1].species, looks.data(), sizeof looks[0], 4, &count, &error));
    const VeldText look = looks.at(seen[1].variant).name;
    EXPECT_EQ(std::string(look.data, look.length), "water");
    ok(veld_ambience_remove_critter(ambience, id, &error));
    EXPECT_EQ(veld_ambience_remove_critter(ambience, id, &error), VELD_STATUS_STALE_HANDLE);
    veld_ambience_destroy(ambience);
}

}  // namespace
}  // namespace veld::test
