#include "soak/soak.h"

#include <fmt/format.h>

#include "support/scene.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

constexpr float seconds_between_reloads = 6;
constexpr float seconds_between_patches = 15;
constexpr float seconds_between_crashes = 10;

}  // namespace

Soak::Soak(std::uint64_t seed, Cast cast)
    : made_(invent_world(seed, cast)),
      dice_(seed, 1),
      fate_(seed, 2),
      world_(must(World::create(made_.map, made_.settings))),
      twin_(must(World::create(made_.map, made_.settings))),
      seen_(world_),
      calls_a_second_(dice_.scale(0.2F, 5)) {
    for (std::uint32_t left = dice_.whole(0, 4); left > 0; --left) change_cast();
}

std::optional<Breach> Soak::reload_twin() {
    if (dice_.chance(0.3F)) {
        // It goes astray, and is then put right.
        must(twin_.step());
        const Status restored = world_.take_snapshot(snapshot_) ? twin_.restore(snapshot_) : Status(Error{});
        if (!restored) return Breach{Invariant::reload, describe(restored.error())};
    } else {
        static const std::vector<std::string> targets = simd_targets();
        WorldSettings settings = made_.settings;
        // The dice must roll alike on every CPU.
        settings.simd = targets[dice_.whole(0, 59) % targets.size()];
        Result<LoadedGame> loaded = load_game(made_.map, must(save_game(world_)), settings);
        if (!loaded) return Breach{Invariant::reload, describe(loaded.error())};
        twin_ = std::move(loaded->world);
    }
    if (twin_.hash() == world_.hash()) return std::nullopt;
    return Breach{Invariant::reload, "a reload changed the hash"};
}

std::optional<Breach> Soak::step() {
    // Before the host's calls, whose events a save would not hold. The first tick has those of the start.
    const float tick = world_.ticks() > 0 ? 1 / static_cast<float>(world_.tick_rate()) : 0;
    if (fate_.chance(tick / seconds_between_crashes)) crash();
    if (fate_.chance(tick / seconds_between_patches)) {
        if (std::optional<Breach> breach = patch()) return breach;
    }
    move_bodies();
    if (meddle() || !seen_.proposals.empty()) seen_ = CreatureSample(world_);
    if (dice_.chance(1 / (seconds_between_reloads * static_cast<float>(world_.tick_rate())))) {
        if (std::optional<Breach> breach = reload_twin()) return breach;
    }
    if (sabotage) sabotage(*this);
    must(both([](World& world) { return world.step(); }));
    const CreatureSample before = std::exchange(seen_, CreatureSample(world_));
    if (forgery) forgery(seen_);
    for (const Event& event : seen_.events) {
        if (event.kind == EventKind::arrived || event.kind == EventKind::unreachable)
            books_.sent.erase(event.subject.id);
    }
    if (std::optional<Breach> breach = invariants_.check(made_.map, world_, books_, before, seen_))
        return breach;
    if (twin_.hash() == world_.hash()) return std::nullopt;
    return Breach{Invariant::reload, "the reloaded world has gone another way"};
}

std::optional<Breach> Soak::run() {
    std::optional<Breach> breach;
    while (!breach && world_.time() < made_.seconds) breach = step();
    return breach;
}

std::string soak_world(std::uint64_t seed, SoakTotals* totals, Cast cast) {
    Soak soak(seed, cast);
    const std::optional<Breach> breach = soak.run();
    if (totals != nullptr) *totals = {soak.world().counters(), soak.patches(), soak.crashes()};
    if (!breach) return {};
    return fmt::format(
        "world {0}, tick {1} at {2} Hz: {3}\nRun it alone: VELD_SOAK={0} veld_tests "
        "--gtest_filter='Soak.Generated*'",
        seed, soak.world().ticks(), soak.world().tick_rate(), breach->what);
}

}  // namespace veld::test
