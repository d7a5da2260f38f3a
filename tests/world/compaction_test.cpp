// What is made is freed: groups, slots, side tables, circuits and fittings, with no change to any result.
#include <random>

#include <gtest/gtest.h>

#include "base/slots.h"
#include "support/layout.h"
#include "support/running.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

constexpr int many_groups = brief ? 3000 : 100'000;

std::vector<AnimalHandle> handles_in(const World& world) {
    std::vector<AnimalHandle> handles;
    for (const Animal& animal : world.animals()) handles.push_back(animal.handle);
    return handles;
}

class Churn : public testing::Test {
protected:
    /// Some have side tables, tags or circuits of their own.
    void spawn(World& world, int number) const {
        const char* species = std::array{"sheep", "zebra", "hawk", "automaton"}[number % 4];
        PlacedGroup group = PlacedGroup::of(*map.find_species(species),
                                            {10.0 + number * 37 % 580, 10.0 + number / 580 * 53 % 580}, 1);
        if (number % 50 == 0) group.circuit = {{20, 20.0 + number / 200.0}, {40, 40}};
        if (number % 90 == 0) group.tags = {std::to_string(number)};
        group.respawn = number % 3 == 0 && respawns;
        must(world.spawn_group(group));
    }

    [[nodiscard]] World empty_world() const {
        World world = must(World::create(map, {.tick_rate = 5}));
        must(world.add_actor({.position = {300, 0, 300}, .perceptible = false}));
        return world;
    }

    void expect_as_if_empty(World& world) const {
        World empty = empty_world();
        // Each species that has lived leaves its own ways over the terrain.
        for (int number = 0; number < 4; ++number) spawn(empty, number);
        for (const AnimalHandle animal : handles_in(empty)) must(empty.remove_animal(animal));
        run_for(empty, 40);
        EXPECT_EQ(world.animals().size(), 0);
        EXPECT_LT(world.memory_used(), empty.memory_used() + 50'000);
        EXPECT_EQ(must(save_game(world)).size(), must(save_game(empty)).size());
    }

    Map map = map_of(R"({"size": [600, 600], "animals": [], "forage": {"regrowth": 0.2},
        "species": {"sheep": {"carcass": {"seconds": 5}}, "zebra": {"carcass": {"seconds": 5}, "fear": {"hunted_days": 0}},
                    "hawk": {"carcass": {"seconds": 5}}, "automaton": {"carcass": {"seconds": 5}}}})");
    bool respawns = false;
};

TEST_F(Churn, GroupsThatAreRemovedAllAtOnceLeaveAnEmptyWorld) {
    respawns = true;
    World world = empty_world();
    for (int number = 0; number < many_groups; ++number) spawn(world, number);
    must(world.step());
    const std::vector<AnimalHandle> handles = handles_in(world);
    for (const AnimalHandle animal : handles) must(world.remove_animal(animal));
    run_for(world, 70);
    expect_as_if_empty(world);

    for (int number = 0; number < 500; ++number) spawn(world, number);
    EXPECT_TRUE(
        std::ranges::none_of(handles, [&](AnimalHandle old) { return world.animal(old).has_value(); }));
}

TEST_F(Churn, GroupsThatAreKilledAllAtOnceLeaveAnEmptyWorld) {
    World world = empty_world();
    for (int number = 0; number < many_groups / 4; ++number) spawn(world, number);
    must(world.step());
    for (const AnimalHandle animal : handles_in(world)) must(world.hurt(animal, {.amount = 1e4F}));
    run_for(world, 70);
    expect_as_if_empty(world);
}

TEST_F(Churn, GroupsThatComeAndGoInTurnLeaveAnEmptyWorld) {
    World world = empty_world();
    for (int number = 0; number < many_groups; ++number) {
        spawn(world, number);
        const AnimalHandle animal = handles_in(world).back();
        must(number % 2 == 0 ? world.remove_animal(animal) : world.hurt(animal, {.amount = 1e4F}));
        if (number % 10 == 0) must(world.step());
    }
    run_for(world, 70);
    expect_as_if_empty(world);
}

TEST_F(Churn, RunsOnAlikeFromASaveOrASnapshotWhateverRoomTheWorldHas) {
    for (const Layout& layout : layouts(3)) {
        std::mt19937 random(static_cast<std::uint32_t>(layout.seed));
        World world = empty_world();
        World rolled = empty_world();
        Snapshot snapshot;
        for (int round = 0; round < 6; ++round) {
            for (std::uint32_t left = random() % 1200; left > 0; --left)
                spawn(world, static_cast<int>(random() % 9000));
            run_for(world, 1);
            const std::uint32_t spared = round % 2 == 0 ? 2 : 40;
            for (const AnimalHandle animal : handles_in(world)) {
                if (random() % 100 >= spared) must(world.remove_animal(animal));
            }
            LoadedGame loaded = must(load_game(map, must(save_game(world))));
            must(world.take_snapshot(snapshot));
            must(rolled.restore(snapshot));
            for (World* each : {&world, &loaded.world, &rolled}) {
                run_for(*each, 7);
                spawn(*each, 0);
                run_for(*each, 1);
            }
            ASSERT_EQ(loaded.world.hash(), world.hash());
            ASSERT_EQ(rolled.hash(), world.hash());
        }
    }
}

TEST_F(Churn, AGroupKeepsItsCircuitWhenOthersAreDropped) {
    World world = must(World::create(map));
    for (int number = 0; number < 4; ++number) {
        PlacedGroup group = PlacedGroup::of(*map.find_species("automaton"), {100, 100}, 1);
        group.circuit = {{100.0 + 40 * number, 150}};
        must(world.spawn_group(group));
    }
    const std::vector<AnimalHandle> all = handles_in(world);
    for (const std::size_t number : {0, 1, 3}) must(world.remove_animal(all[number]));
    run_for(world, 3);
    must(world.set_brain(all[2], std::vector<BrainRow>{{.behaviour = "circuit"}}));
    run_for(world, 100);
    EXPECT_LT(distance(world.animal(all[2]).value_or(Animal()).position, Vec3{180, 0, 150}), 8);
}

TEST(Room, ThatAMapReservedForAWaveIsKept) {
    World world =
        must(World::create(map_of(R"({"size": [300, 300], "wildlife": {"wolves": {"groups": 0, "waves": [
        {"timing": 20, "x": 50, "z": 50, "pack_size": 60}, {"timing": 20, "x": 250, "z": 50, "pack_size": 60},
        {"timing": 20, "x": 50, "z": 250, "pack_size": 60}, {"timing": 20, "x": 250, "z": 250, "pack_size": 60}]}}})")));
    must(world.step());
    const std::size_t memory = world.memory_used();
    run_for(world, 19);
    EXPECT_EQ(world.memory_used(), memory);
}

/// Sets the generation of every slot.
struct Ageing {
    std::uint32_t generation;

    template <class T>
    void operator()(const char* /*name*/, T& field) const {
        if constexpr (std::ranges::range<T>) {
            for (Slots::Slot& slot : field) slot.generation = generation;
        }
    }
};

TEST(Slots, WhoseGenerationsHaveRunOutAreNeverUsedAgain) {
    Memory memory;
    Slots slots(memory);
    ASSERT_TRUE(slots.reserve(4));
    slots.open(0);
    const Ageing ageing{UINT32_MAX - 4};
    Slots::list(slots, ageing);
    for (int use = 0; use < 10; ++use) {
        slots.close(slots.in_use(0) ? 0 : 1);
        if (use % 2 == 0) slots.trim();
        slots.open(0);
        EXPECT_EQ(slots.find(0, 1), none);
    }
    EXPECT_EQ(slots.withheld(), 1);
    EXPECT_EQ(slots.size(), 2);
}

}  // namespace
}  // namespace veld::test
