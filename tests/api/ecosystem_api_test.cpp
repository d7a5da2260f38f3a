// Wounds, food, births, roaming and regions through the C API.
#include <array>

#include "api/fixture.h"

namespace veld::test {
namespace {

class EcosystemInC : public CApi {
protected:
    void wound(VeldAnimalHandle handle, float amount, VeldZone zone = VELD_ZONE_UNKNOWN) {
        VeldHurt hurt = defaults(veld_hurt_defaults);
        hurt.amount = amount;
        hurt.zone = zone;
        ok(veld_world_hurt(world, handle, &hurt, &error));
    }

    std::vector<VeldCarcass> carcasses() { return listed<VeldCarcass>(veld_world_carcasses, world); }
    std::vector<VeldSpawnProposal> newcomers() {
        return listed<VeldSpawnProposal>(veld_world_spawn_proposals, world);
    }

    /// Returns the player, about whom deer roam.
    VeldActorHandle open_roaming(std::uint32_t cap = 100) {
        open();
        VeldRoaming roaming = defaults(veld_roaming_defaults);
        roaming.around = &hiker;
        roaming.around_count = 1;
        roaming.interval = 0.2F;
        roaming.nearest = 20;
        roaming.farthest = 40;
        roaming.leave = 60;
        VeldPopulation population = defaults(veld_population_defaults);
        population.groups = 0;
        population.roaming = &roaming;
        population.cap = cap;
        ok(veld_map_set_population(map, "deer", &population, &error));
        replace_world();
        return add(actor_at({50, 0, 50}, &hiker));
    }

    const char* hiker = "hiker";
};

TEST_F(EcosystemInC, AShotNamesItsZoneAndTheWoundBleeds) {
    open();
    watch({100, 0, 100});
    const VeldAnimalHandle deer = adopt("deer", {100, 0, 100});
    const VeldAnimal whole = animal(deer);
    VeldRayHit hit{};
    ok(veld_world_cast_ray(world, {90, 0.2, 100.28}, {1, 0, 0}, 20, &hit, sizeof hit, &error));
    EXPECT_EQ(hit.zone, VELD_ZONE_LEGS);
    wound(deer, 20, hit.zone);
    EXPECT_FLOAT_EQ(animal(deer).health, whole.health - 10);
    EXPECT_GT(animal(deer).bleeding, 0);
    EXPECT_GT(await(VELD_EVENT_KIND_BLOOD, 90).amount, 0);
    EXPECT_NE(whole.sex, VELD_SEX_NONE);
    EXPECT_NE(whole.heritage.size, 1);
    EXPECT_NEAR(whole.mass, 75 * whole.heritage.size, 0.01);
}

TEST_F(EcosystemInC, ACarcassIsHarvestedKeptAndRemoved) {
    const VeldAnimal sheep = animals().at(0);
    wound(sheep.handle, 1000);
    EXPECT_FLOAT_EQ(await(VELD_EVENT_KIND_DEATH, 1).food, 2);
    EXPECT_EQ(animal(sheep.handle).endurance, 0);
    float taken = 0;
    ok(veld_world_harvest(world, sheep.id, 15, &taken, &error));
    ok(veld_world_keep_carcass(world, sheep.id, 1, &error));
    const VeldCarcass left = carcasses().at(0);
    EXPECT_THAT((std::array{taken, left.mass, left.food}),
                testing::ElementsAre(15, 45, testing::FloatEq(1.5F)));
    EXPECT_TRUE(left.has_species != 0 && left.species == sheep.species && left.kept != 0);
    run(40);
    EXPECT_EQ(carcasses().at(0).seconds_left, left.seconds_left);
    ok(veld_world_remove_carcass(world, sheep.id, &error));
    stale(veld_world_remove_carcass(world, sheep.id, &error), "carcass");
}

TEST_F(EcosystemInC, BaitDrawsWhatFeedsOnItsTag) {
    open(R"("animals": [],
        "species": {"fox": {"extends": "wolf", "brain": [{"do": "feed", "target": "egg"}]}})");
    watch({100, 0, 100});
    const VeldAnimalHandle fox = adopt("fox", {100, 0, 100});
    VeldBait bait = defaults(veld_bait_defaults);
    bait.position = {108, 0, 100};
    bait.food = 1;
    bait.tag = "egg";
    std::uint64_t id = 0;
    ok(veld_world_place_bait(world, &bait, &id, &error));
    EXPECT_EQ(carcasses().at(0).has_species, 0);
    const VeldEvent gone = await(VELD_EVENT_KIND_CARCASS_GONE, 900);
    EXPECT_EQ(gone.subject.id, id);
    EXPECT_EQ(string_of(gone.detail), "eaten");
    EXPECT_LT(apart(animal(fox).position, bait.position), 3);
    EXPECT_STREQ(veld_event_kind_name(gone.kind), "carcass_gone");
}

TEST_F(EcosystemInC, AHungryGrazerUsesUpForageAndStarves) {
    open(R"("animals": [],
        "species": {"goat": {"extends": "sheep", "needs": {"starve": 20}, "brain": [{"do": "forage"}]}})");
    VeldForageSettings settings = defaults(veld_forage_settings_defaults);
    settings.cell = 200;
    settings.capacity = 1;
    settings.regrowth = 0;
    ok(veld_map_set_forage(map, &settings, &error));
    replace_world();
    watch({100, 0, 100});
    const VeldAnimalHandle goat = adopt("goat", {100, 0, 100});
    float food = 0;
    ok(veld_world_forage(world, {100, 100}, &food, &error));
    EXPECT_EQ(food, 1);
    run(240);
    EXPECT_GT(animal(goat).hunger, 0);
    EXPECT_EQ(string_of(await(VELD_EVENT_KIND_DEATH, 1500).detail), "hunger");
    ok(veld_world_forage(world, {100, 100}, &food, &error));
    EXPECT_LT(food, 1);
    EXPECT_EQ(counters().starvations, 1U);
}

TEST_F(EcosystemInC, ALossToABiteIsMadeGoodByABirth) {
    open(R"("species": {"foal": {"extends": "zebra", "breeding": {"interval": 2}}},
        "animals": [{"species": "foal", "x": 100, "z": 100, "count": 4}])");
    watch({100, 0, 100});
    VeldHurt bite = defaults(veld_hurt_defaults);
    bite.amount = 1000;
    bite.by_animal = animals().at(1).handle;
    ok(veld_world_hurt(world, animals().at(0).handle, &bite, &error));
    EXPECT_LT(animal(await(VELD_EVENT_KIND_BIRTH, 900).subject.animal).growth, 0.1F);
    EXPECT_EQ(counters().births, 1U);
    EXPECT_EQ(counters().kills, 1U);
}

TEST_F(EcosystemInC, AVetoOrAnExclusionKeepsARoamingGroupAway) {
    open_roaming();
    int vetoes = 0;
    for (int tick = 0; tick < 120; ++tick) {
        run(1);
        for (const VeldSpawnProposal& proposal : newcomers()) {
            EXPECT_EQ(proposal.species, index_of("deer"));
            EXPECT_GE(apart(proposal.position, {50, 0, 50}), 20);
            ok(veld_world_veto_spawn(world, proposal.number, &error));
            ++vetoes;
        }
    }
    EXPECT_GT(vetoes, 0);
    const VeldExclusion everywhere{{0, -9, 0}, {200, 9, 200}};
    ok(veld_world_set_exclusions(world, &everywhere, sizeof everywhere, 1, &error));
    run(120);
    EXPECT_TRUE(animals().empty());
    ok(veld_world_set_exclusions(world, nullptr, 0, 0, &error));
    EXPECT_EQ(string_of(await(VELD_EVENT_KIND_SPAWN, 120).detail), "roaming");
}

TEST_F(EcosystemInC, RoamersAppearBehindThePlayerAndLeaveUnlessPersistent) {
    const VeldActorHandle player = open_roaming(3);
    VeldActor looking = actor_at({50, 0, 50}, &hiker);
    looking.view = {3.14F, 100};
    ok(veld_world_update_actor(world, player, &looking, &error));
    run(120);
    EXPECT_TRUE(animals().empty());
    looking.view.angle = 2;
    ok(veld_world_update_actor(world, player, &looking, &error));
    VeldActorMove move{player, {50, 0, 50}, 1, 3.14F};
    ok(veld_world_move_actors(world, &move, sizeof move, 1, &error));
    const VeldEvent first = await(VELD_EVENT_KIND_SPAWN, 300);
    EXPECT_GT(first.position.z, 50);
    EXPECT_EQ(animals().size(), 3U);

    ok(veld_world_set_persistent(world, first.subject.animal, 1, &error));
    move.position = {190, 0, 190};
    ok(veld_world_move_actors(world, &move, sizeof move, 1, &error));
    await(VELD_EVENT_KIND_DESPAWN, 300);
    EXPECT_EQ(counters().despawns, 2U);
    EXPECT_EQ(animal(first.subject.animal).persistent, 1);
}

TEST_F(EcosystemInC, CountsBecomeAnimalsNearAnAnchor) {
    open();
    VeldRegionSettings settings = defaults(veld_region_settings_defaults);
    settings.side = 100;
    VeldPopulation population = defaults(veld_population_defaults);
    population.groups = 0;
    population.counted = 80;
    ok(veld_map_set_regions(map, &settings, &error));
    ok(veld_map_set_population(map, "deer", &population, &error));
    replace_world();
    const std::uint32_t deer = index_of("deer");
    std::uint32_t regions = 0;
    VeldRegionInfo region{};
    ok(veld_world_region_count(world, &regions, &error));
    ok(veld_world_region(world, 1, deer, &region, sizeof region, &error));
    EXPECT_EQ(regions, 4U);
    EXPECT_EQ(region.bounds.low.x, 100);
    EXPECT_EQ(region.live, 0);
    EXPECT_NEAR(region.count, 20, 0.01);

    watch({150, 0, 50});
    EXPECT_EQ(string_of(await(VELD_EVENT_KIND_SPAWN, 300).detail), "region");
    double counted = 0;
    ok(veld_world_counted(world, deer, &counted, &error));
    ok(veld_world_region(world, 1, deer, &region, sizeof region, &error));
    EXPECT_EQ(region.live, 1);
    EXPECT_NEAR(counted + static_cast<double>(animals().size()), 80, 1);
    bad(veld_world_region(world, 4, deer, &region, sizeof region, &error), "index");
    bad(veld_world_region(world, 0, 65536, &region, sizeof region, &error), "species");
}

TEST_F(EcosystemInC, AClimateStocksTheRegions) {
    open();
    const std::string csv = "x,z,temperature,rainfall\n0,0,25,900\n1,0,12,900\n";
    const VeldBiotaSettings params = defaults(veld_biota_settings_defaults);
    bad(veld_map_set_climate(map, "x,z\n?", 5, "odd.csv", &params, &error), "odd.csv");
    ok(veld_map_set_climate(map, csv.data(), csv.size(), nullptr, &params, &error));
    replace_world();
    double total = 0;
    for (std::uint32_t species = 0; species < listed<VeldSpecies>(veld_map_species, map).size(); ++species) {
        double counted = 0;
        ok(veld_world_counted(world, species, &counted, &error));
        total += counted;
    }
    EXPECT_GT(total, 0);
}

TEST_F(EcosystemInC, ARegionComesBackOnceWithTheSameHandles) {
    const VeldAnimal wolf = animals().back();
    VeldBytes* bytes = nullptr;
    ok(veld_world_unload_region(world, {{60, 0}, {100, 100}}, &bytes, &error));
    const std::string kept = take(bytes);
    run(10);
    EXPECT_EQ(animals().size(), 8U);
    refused(veld_world_load_region(world, kept.data(), kept.size() - 1, &error), VELD_STATUS_DAMAGED, "");
    ok(veld_world_load_region(world, kept.data(), kept.size(), &error));
    EXPECT_EQ(animal(wolf.handle).id, wolf.id);
    EXPECT_NE(veld_world_load_region(world, kept.data(), kept.size(), &error), VELD_STATUS_OK);
    EXPECT_EQ(animals().size(), 11U);
}

TEST_F(EcosystemInC, ARegionWhoseBytesAreLostIsListedAndGivenUp) {
    VeldBytes* bytes = nullptr;
    ok(veld_world_unload_region(world, {{60, 0}, {100, 100}}, &bytes, &error));
    take(bytes);
    VeldUnloadedRegion region{};
    std::uint32_t count = 0;
    ok(veld_world_unloaded_regions(world, &region, sizeof region, 1, &count, &error));
    EXPECT_EQ(count, 1U);
    EXPECT_EQ(region.animals, 3U);
    ok(veld_world_abandon_region(world, region.box, &error));
    ok(veld_world_unloaded_regions(world, &region, sizeof region, 1, &count, &error));
    EXPECT_EQ(count, 0U);
}

TEST_F(EcosystemInC, MistakesAreErrorsThatChangeNothing) {
    const std::uint64_t before = run(0);
    VeldHurt hurt = defaults(veld_hurt_defaults);
    hurt.zone = 256;
    VeldBait bait = defaults(veld_bait_defaults);
    bait.food = NAN;
    const VeldExclusion inside_out{{1, 1, 1}, {0, 0, 0}};
    std::uint64_t id = 0;
    float number = 0;
    VeldBytes* bytes = nullptr;
    bad(veld_world_hurt(world, animals().at(0).handle, &hurt, &error), "hurt.zone");
    bad(veld_world_place_bait(world, &bait, &id, &error), "food");
    bad(veld_world_place_bait(world, nullptr, &id, &error), "bait");
    stale(veld_world_harvest(world, 99, 1, &number, &error), "carcass");
    stale(veld_world_keep_carcass(world, 99, 1, &error), "carcass");
    bad(veld_world_carcasses(world, nullptr, 0, 0, nullptr, &error), "count");
    bad(veld_world_forage(world, {}, nullptr, &error), "food");
    stale(veld_world_veto_spawn(world, 1, &error), "proposal");
    stale(veld_world_set_persistent(world, {}, 1, &error), "animal");
    bad(veld_world_set_exclusions(world, &inside_out, sizeof inside_out, 1, &error), "exclusions");
    bad(veld_world_counted(world, 0, nullptr, &error), "count");
    bad(veld_world_unload_region(world, {{0, 0}, {100, 100}}, nullptr, &error), "bytes");
    bad(veld_world_unload_region(world, {{NAN, 0}, {100, 100}}, &bytes, &error), "box");
    bad(veld_world_load_region(world, nullptr, 1, &error), "data");
    bad(veld_map_set_forage(map, nullptr, &error), "settings");
    bad(veld_map_set_regions(map, nullptr, &error), "settings");
    EXPECT_EQ(run(0), before);
}

}  // namespace
}  // namespace veld::test
