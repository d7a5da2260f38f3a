// What the tests of animals and people share.
#pragma once

#include <algorithm>

#include <gtest/gtest.h>

#include "support/layout.h"
#include "veld/saves.h"

namespace veld::test {

inline Animal now_of(Scene& scene, AnimalHandle handle) {
    return scene.world().animal(handle).value_or(Animal());
}

inline Vec3 on_the_flat(Vec2 at) {
    return {at.x, 0, at.z};
}

template <class T>
std::string refusal_of(const T& outcome) {
    return outcome ? "" : describe(outcome.error());
}

/// A save and a snapshot of this moment both lead on to the same bits as the world itself.
inline void expect_to_survive_a_save(const Map& map, World& world, int ticks) {
    LoadedGame loaded = must(load_game(map, must(save_game(world))));
    EXPECT_TRUE(loaded.warnings.empty());
    Snapshot snapshot;
    must(world.take_snapshot(snapshot));
    const auto run = [&](World& which) {
        for (int tick = 0; tick < ticks; ++tick) must(which.step());
        return which.hash();
    };
    const std::uint64_t unbroken = run(world);
    EXPECT_EQ(run(loaded.world), unbroken);
    must(world.restore(snapshot));
    EXPECT_EQ(run(world), unbroken);
}

}  // namespace veld::test
