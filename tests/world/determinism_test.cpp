// The same inputs give the same bits, and the host's memory and mistakes are handled.
#include <cfenv>

#include <gtest/gtest.h>

#include "base/reflect.h"
#include "support/layout.h"
#include "support/ledger.h"
#include "world/store/state.h"

namespace veld::test {
namespace {

/// Enough animals to be split among threads, with every kind of ground, fighting, sleeping and respawning.
Map busy_map() {
    return map_of(R"({"size": [300, 300], "features": [
        {"kind": "raise", "circle": [80, 80, 60], "height": 12, "edge": 50}, {"kind": "raise", "rect": [200, 30, 240, 70], "height": 6},
        {"kind": "water", "line": [[0, 160], [140, 150], [300, 170]], "width": 8, "edge": 2}, {"kind": "bridge", "line": [[100, 145], [100, 161]], "width": 4},
        {"kind": "wall", "line": [[60, 100], [120, 110], [130, 70]], "width": 0.3, "height": 0.6}, {"kind": "forest", "circle": [200, 220, 40]}],
      "wildlife": {"near_simulation_radius": 90, "far_simulation_radius": 130,
        "sheep": {"groups": 64, "group_size_min": 20, "group_size_max": 30, "respawn_delay": 3, "spawn_areas": [{"x": 110, "z": 120, "radius": 100}, {"x": 150, "z": 150, "radius": 140}]},
        "wolves": {"groups": 30, "aggression": 0.8, "spawn_areas": [{"x": 130, "z": 130, "radius": 110}], "waves": [{"timing": 4, "x": 100, "z": 100}]},
        "birds": {"groups": 3, "flyover_interval_min": 1, "flyover_interval_max": 3}},
      "actors": [{"x": 20, "z": 20, "path": [[200, 200]], "speed": 9, "health": 500}, {"kind": "civilian", "x": 100, "z": 120}, {"x": 110, "z": 60, "attack": "wolf"}],
      "script": [{"at": 5, "noise": {"x": 250, "z": 250, "radius": 80}}, {"at": 8, "feature": {"kind": "wall", "rect": [90, 120, 110, 130]}}]})");
}

std::uint64_t hash_after(const scenario::StageSettings& settings) {
    Scene scene(busy_map(), settings);
    scene.run(20);
    const Counters counters = scene.world().counters();
    EXPECT_GT(std::min({counters.deaths, counters.respawns, counters.path_searches, counters.far_thinks,
                        counters.dormant_skips}),
              0);
    return scene.world().hash();
}

TEST(Hash, IsTheSameOnAnyNumberOfThreads) {
    const std::uint64_t one = hash_after({});
    EXPECT_EQ(hash_after({.threads = 2}), one);
    EXPECT_EQ(hash_after({.threads = 8}), one);
    EXPECT_NE(hash_after({.seed = 2}), one);
}

TEST(Hash, IsTheSameOnEverySimdTarget) {
    const std::uint64_t best = hash_after({});
    for (const std::string& target : simd_targets()) EXPECT_EQ(hash_after({.simd = target}), best) << target;
}

TEST(Hash, IsTheSameWhereverTheCameraLooks) {
    EXPECT_EQ(hash_after({.focus = Vec2{20, 30}}), hash_after({.focus = Vec2{5000, -80}}));
}

TEST(Hash, IsTheSameWhenTasksRunBackwardUnderAnotherRoundingMode) {
    const Map map = busy_map();
    const auto hash = [&](const WorldSettings& settings) {
        World world = must(World::create(map, settings));
        for (int tick = 0; tick < 150; ++tick) must(world.step());
        return world.hash();
    };
    const auto backward = [](void* /*user*/, std::uint32_t count, TaskRunner::Task task, void* context) {
        std::fesetround(FE_DOWNWARD);
        while (count-- > 0) task(context, count);
        std::fesetround(FE_TONEAREST);
    };
    const std::uint64_t plain = hash({});
    std::fesetround(FE_UPWARD);
    const std::uint64_t odd = hash({.tasks = {backward}});
    std::fesetround(FE_TONEAREST);
    EXPECT_EQ(odd, plain);
}

TEST(Hash, IsTheSameAtAnyFrameRate) {
    const Map map = map_of(
        R"({"size": [100, 100], "animals": [{"species": "sheep", "x": 50, "z": 50, "count": 8}, {"species": "wolf", "x": 70, "z": 50, "count": 3}]})");
    for (const int fps : {15, 60, 240}) {
        World world = must(World::create(map));
        World ticked = must(World::create(map));
        const ActorHandle player = must(world.add_actor({.tags = {"player"}}));
        ASSERT_EQ(must(ticked.add_actor({.tags = {"player"}})), player);
        double fed = 0;
        for (int frame = 0; frame < 20 * fps; ++frame) {
            const bool hitch = frame == 5 * fps;
            const double seconds = hitch ? 2 : (1 + 0.8 * std::sin(frame * 2.4)) / fps;
            const std::uint64_t before = world.ticks();
            must(world.advance(seconds));
            fed += hitch ? WorldSettings().max_catch_up : seconds;
            ASSERT_LE(world.ticks() - before, 8) << "a hitch is cut short";
            if (world.ticks() == before) continue;
            while (ticked.ticks() < world.ticks()) must(ticked.step());
            ASSERT_EQ(world.hash(), ticked.hash()) << fps << " a second, tick " << world.ticks();
            for (World* each : {&world, &ticked}) must(each->move_actor(player, {30 + world.time(), 0, 50}));
        }
        EXPECT_NEAR(world.time(), fed, 1.0 / 30);
        EXPECT_GT(world.counters().flee_events, 0);
    }
}

/// Adds up the bytes that a type lists.
struct ListedBytes {
    std::size_t total = 0;

    template <class T>
    void operator()(std::string_view name, const T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
            total += sizeof(T);
        } else if constexpr (std::ranges::range<T>) {
            for (const auto& item : value) (*this)(name, item);
        } else {
            list_fields(value, *this);
        }
    }
};

template <class T>
std::size_t unlisted_bytes() {
    ListedBytes listed;
    listed("", T());
    return sizeof(T) - listed.total;
}

TEST(State, ListsEveryFieldButItsPadding) {
    EXPECT_EQ(unlisted_bytes<Group>(), 2);
    EXPECT_EQ(unlisted_bytes<AnimalRecord>(), 1);
    EXPECT_EQ(unlisted_bytes<ActorRecord>(), 6 + 6);
    EXPECT_EQ(unlisted_bytes<Ride>(), 6);
    EXPECT_EQ(unlisted_bytes<HostData>(), 6);
    EXPECT_EQ(unlisted_bytes<Forces>(), 3 + 4 * 3);
    EXPECT_EQ(unlisted_bytes<Vitals>(), 0);
    EXPECT_EQ(unlisted_bytes<Mind>(), 0);
    EXPECT_EQ(unlisted_bytes<CarcassRecord>(), 4);
    EXPECT_EQ(unlisted_bytes<Trust>(), 3);
    EXPECT_EQ(unlisted_bytes<DriveRole>(), 1);
    EXPECT_EQ(unlisted_bytes<Drive>(), 2);
    EXPECT_EQ(unlisted_bytes<Raid>(), 7);
    EXPECT_EQ(unlisted_bytes<SignRecord>(), 1);
    EXPECT_EQ(unlisted_bytes<LureRecord>(), 2);
    EXPECT_EQ(unlisted_bytes<HuntedGround>(), 3);
    EXPECT_EQ(unlisted_bytes<Region>(), 3);
}

TEST(Memory, ComesFromTheHostAndASteadyTickTakesNone) {
    Ledger ledger;
    {
        World world = must(World::create(busy_map(), {.allocator = ledger.hook()}));
        for (int tick = 0; tick < 600; ++tick) must(world.step());
        const std::size_t calls = ledger.calls;
        for (int tick = 0; tick < 300; ++tick) must(world.step());
        EXPECT_EQ(ledger.calls, calls);
        std::size_t held = 0;
        for (const auto& block : ledger.blocks) held += block.second;
        EXPECT_EQ(world.memory_used(), held);
    }
    EXPECT_TRUE(ledger.blocks.empty());
}

TEST(Memory, RunningOutAtAnyPointIsAnErrorAndLeaksNothing) {
    const Map map = map_of(R"({"size": [70, 70], "features": [{"kind": "structure", "rect": [5, 5, 9, 9]}],
        "wildlife": {"sheep": {}, "wolves": {"waves": [{"timing": 1, "x": 60, "z": 60}]}}})");
    for (std::size_t limit = 0;; ++limit) {
        Ledger ledger{.blocks = {}, .limit = limit};
        bool failed = false;
        if (Result<World> world = World::create(map, {.allocator = ledger.hook()})) {
            for (int tick = 0; tick < 60; ++tick) failed = !world->step() || failed;
        } else {
            EXPECT_EQ(world.error().code, ErrorCode::out_of_memory);
            failed = true;
        }
        EXPECT_TRUE(ledger.blocks.empty());
        ASSERT_EQ(failed, ledger.calls > limit) << limit;
        if (!failed) break;
    }
}

}  // namespace
}  // namespace veld::test
