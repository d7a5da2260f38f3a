// Every call that takes memory, with an allocator that fails at its Nth request, for every N.
#include <gtest/gtest.h>

#include "misuse/farm.h"
#include "scenario/audit.h"
#include "support/ledger.h"
#include "veld/voxels.h"

namespace veld::test {
namespace {

/// Enough to outgrow the room that a buffer keeps to spare.
constexpr int growth_rounds = 40;

struct Yard : Farm {
    using Farm::Farm;

    [[nodiscard]] AnimalHandle newest() const { return world.find_animal(world.counters().spawns + 1); }

    Snapshot snapshot;
    std::string parcel;
};

struct Demand {
    const char* name;
    Status (*call)(Yard& yard, int round);
    int rounds = growth_rounds;
    void (*prepare)(Yard& yard) = [](Yard& /*yard*/) {};
};

void crowd(Yard& yard) {
    must(yard.world.spawn_group(PlacedGroup::of(*yard.map.find_species("sheep"), {20, 30}, 60)));
}

Status rewire(Yard& yard, AnimalHandle animal, int round) {
    const BrainRow row{.behaviour = "seek", .targets = {"x" + std::to_string(round % 8)}, .range = 5 + round};
    return yard.world.set_brain(animal, {&row, 1});
}

/// Leaves a parcel whose rows the world has since forgotten, and whose room has been taken.
void pack_up(Yard& yard) {
    crowd(yard);
    for (int round = 0; round < growth_rounds; ++round)
        must(rewire(yard, yard.world.find_animal(20 + round), round));
    yard.parcel = must(yard.world.unload_region({{0, 0}, {60, 60}}));
    const AnimalHandle other = must(yard.world.adopt({"sheep", {9, 0, 9}}));
    for (int round = 0; round < 128; ++round)
        must(yard.world.set_tags(other, std::array{std::to_string(round)}));
    yard.world = must(load_game(yard.map, must(save_game(yard.world)), yard.settings)).world;
}

Status wall(Yard& yard, int round) {
    return yard.world.add_feature({FeatureKind::structure, Shape::circle({20.0 + round, 20}, 4)});
}

/// A snapshot of another world of the same map, which has more of everything.
void borrow_snapshot(Yard& yard) {
    Yard other;
    crowd(other);
    for (int round = 0; round < 20; ++round) {
        must(wall(other, round));
        must(rewire(other, other.sheep, round));
    }
    must(other.world.take_snapshot(yard.snapshot));
}

const std::vector<Demand> demands{
    {"add_actor", [](Yard& y, int) { return status_of(y.world.add_actor({})); }},
    {"spawn_group",
     [](Yard& y, int round) {
         PlacedGroup group = PlacedGroup::of(*y.map.find_species("hawk"), {20, 30}, 9);
         group.tags = {std::to_string(round)};
         group.circuit = {{1.0 * round, 1}};
         return status_of(y.world.spawn_group(group));
     },
     20},
    {"adopt",
     [](Yard& y, int) {
         return status_of(
             y.world.adopt({.species = "fish", .position = {50, -1, 50}, .control = {Mover::host_orders}}));
     }},
    {"hurt",
     [](Yard& y, int round) { return y.world.hurt(y.world.find_animal(15 + round), {.amount = 999}); }, 58,
     crowd},
    {"remove_animal",
     [](Yard& y, int round) { return y.world.remove_animal(y.world.find_animal(15 + round)); }, 58,
     [](Yard& y) {
         must(y.world.spawn_group(PlacedGroup::of(*y.map.find_species("sheep"), {20, 30}, 300)));
     }},
    {"set_user_value", [](Yard& y, int) { return y.world.set_user_value(y.newest(), 1); }, 1, crowd},
    {"give_order", [](Yard& y, int) { return y.world.give_order(y.newest(), {OrderKind::hold}); }, 1, crowd},
    {"set_owner", [](Yard& y, int) { return y.world.set_owner(y.newest(), {.actor = y.actor}); }, 1, crowd},
    {"feed", [](Yard& y, int) { return y.world.feed(y.newest(), y.actor, 9); }, 1, crowd},
    {"set_trust", [](Yard& y, int) { return y.world.set_trust(y.newest(), y.actor, 1); }, 1, crowd},
    {"mount", [](Yard& y, int) { return y.world.mount(y.newest(), y.actor); }, 1,
     [](Yard& y) {
         std::vector<Species> species = y.map.species;
         for (Species& each : species) each.riding.rideable = true;
         must(y.world.reload_species(species));
         crowd(y);
     }},
    {"herd",
     [](Yard& y, int) {
         return y.world.give_order(y.world.find_animal(7), {.kind = OrderKind::herd, .animal = y.sheep});
     },
     1, crowd},
    {"set_sign_settings", [](Yard& y, int) { return y.world.set_sign_settings({}); }, 1},
    {"play_lure", [](Yard& y, int) { return y.world.play_lure({.species = "sheep"}); }},
    {"set_control",
     [](Yard& y, int round) {
         return y.world.set_control(y.world.find_animal(15 + round), {Mover::host_orders});
     },
     growth_rounds, crowd},
    {"reset_brain", [](Yard& y, int) { return y.world.reset_brain(y.newest()); }, 1, crowd},
    {"set_brain", [](Yard& y, int round) { return rewire(y, y.sheep, round); }},
    {"set_tags",
     [](Yard& y, int round) { return y.world.set_tags(y.sheep, std::array{std::to_string(round)}); }},
    {"reload_species",
     [](Yard& y, int) {
         return y.world.reload_species(std::vector(y.map.species.rbegin(), y.map.species.rend()));
     },
     1},
    {"set_exclusions", [](Yard& y, int) { return y.world.set_exclusions(std::array<Exclusion, 3>{}); }, 1},
    {"place_bait", [](Yard& y, int) { return status_of(y.world.place_bait({})); }},
    {"unload_region", [](Yard& y, int) { return status_of(y.world.unload_region({{0, 0}, {60, 60}})); }, 1},
    {"load_region", [](Yard& y, int) { return y.world.load_region(y.parcel); }, 1, pack_up},
    {"add_feature", wall, 2},
    {"set_gate", [](Yard& y, int) { return y.world.set_gate("gate", true); }, 1},
    {"take_snapshot", [](Yard& y, int) { return y.world.take_snapshot(y.snapshot); }, 1},
    {"restore", [](Yard& y, int) { return y.world.restore(y.snapshot); }, 1, borrow_snapshot},
    {"start_recording", [](Yard& y, int) { return y.world.start_recording(); }, 1},
    {"add_critter", [](Yard& y, int) { return status_of(y.birds.add_critter(y.world, {"frog", {9, 9}})); }},
    {"Ambience::create", [](Yard& y, int) { return status_of(Ambience::create(y.map, y.world)); }, 1},
    {"World::create", [](Yard& y, int) { return status_of(World::create(y.map, y.settings)); }, 1},
    {"load_game",
     [](Yard& y, int) { return status_of(load_game(y.map, must(save_game(y.world, &y.birds)), y.settings)); },
     1},
};

/// Runs the rounds up to the one in which the allocator refuses. False if it never did.
bool starve(const Demand& demand, std::size_t nth, const std::vector<std::string>& states, Ledger& ledger) {
    Yard yard({.allocator = ledger.hook()});
    demand.prepare(yard);
    ledger.limit = ledger.calls + nth;
    for (int round = 0; round < demand.rounds; ++round) {
        const Status status = demand.call(yard, round);
        if (ledger.calls <= ledger.limit) continue;
        ledger.limit = SIZE_MAX;
        if (status) {
            // It has done without what is only a cache of the ground, and catches up by itself.
            must(yard.world.step());
            return true;
        }
        EXPECT_EQ(status.error().code, ErrorCode::out_of_memory);
        EXPECT_TRUE(yard.state() == states[round]) << "it changed something";
        must(demand.call(yard, round));
        EXPECT_TRUE(yard.state() == states[round + 1]) << "a second try gave another result";
        return true;
    }
    return false;
}

TEST(FailingAllocator, ACallIsRefusedChangesNothingAndLeaksNothing) {
    for (const Demand& demand : demands) {
        Yard fed;
        demand.prepare(fed);
        std::vector<std::string> states{fed.state()};
        for (int round = 0; round < demand.rounds; ++round) {
            must(demand.call(fed, round));
            states.push_back(fed.state());
        }
        std::size_t nth = 0;
        for (bool refused = true; refused; ++nth) {
            SCOPED_TRACE(std::string(demand.name) + ", request " + std::to_string(nth));
            Ledger ledger{.recovers = true};
            refused = starve(demand, nth, states, ledger);
            EXPECT_TRUE(ledger.blocks.empty());
        }
        EXPECT_GT(nth, 1) << demand.name << " asked for no memory, so it was not tested";
    }
}

TEST(FailingAllocator, AnimalsThatAnEditCouldNotMoveAreMovedOnceThereIsMemory) {
    Ledger ledger;
    Yard yard({.allocator = ledger.hook()});
    must(wall(yard, 30));
    // Just enough to note the edit, and none to rasterise it.
    std::size_t spare = 0;
    do {
        ledger.limit = ledger.calls + spare++;
    } while (!wall(yard, 0));
    const auto is_clear = [&] {
        return yard.world.ground().is_open(yard.map.find_species("sheep")->passability,
                                           yard.world.animal(yard.sheep).value_or(Animal()).position);
    };
    EXPECT_FALSE(yard.world.step());
    ledger.limit = SIZE_MAX;
    ASSERT_FALSE(is_clear());
    for (int tick = 0; tick < 600 && !is_clear(); ++tick) must(yard.world.step());
    EXPECT_TRUE(is_clear());
}

TEST(FailingAllocator, ALogWithAGapIsNotGivenOut) {
    Ledger ledger;
    Yard yard({.allocator = ledger.hook()});
    must(yard.world.start_recording());
    ledger.limit = ledger.calls;
    for (int call = 0; call < 100; ++call) must(yard.world.move_actor(yard.actor, {}));
    EXPECT_EQ(yard.world.stop_recording().error().code, ErrorCode::out_of_memory);
}

TEST(FailingAllocator, VoxelsKeepTheirBlocks) {
    bool refused = true;
    for (std::size_t nth = 0; refused; ++nth) {
        Ledger ledger{.limit = nth};
        if (const auto made = Voxels::create({.size = {40, 20, 40}, .allocator = ledger.hook()})) {
            for (const Block block : {Block::solid, Block::water}) {
                const std::uint64_t hash = (*made)->content_hash();
                const Status filled =
                    (*made)->fill({{1, 1, 1}, {block == Block::solid ? 20 : 38, 18, 38}}, block);
                EXPECT_EQ((*made)->content_hash() == hash, !filled) << nth;
            }
        }
        EXPECT_TRUE(ledger.blocks.empty());
        refused = ledger.calls > nth;
    }
}

}  // namespace
}  // namespace veld::test
