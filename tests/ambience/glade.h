// An ambience run by itself, frame by frame, beside a world that ticks only when told to.
#pragma once

#include <fmt/format.h>

#include "support/scene.h"

namespace veld::test {

/// A map of 200 m, with the focus at its middle: (0, 0).
inline std::string glade_json(const std::string& members) {
    return R"({"size": [200, 200], "origin": [-100, -100], "wildlife": {"seed": 7}, )" + members + "}";
}

/// `count` triggers at the focus.
inline std::string triggers(const std::string& species, int count = 1, const std::string& more = {}) {
    std::string list = R"("critters": [)";
    for (int i = 0; i < count; ++i)
        list += fmt::format(R"({{"species": "{}", "x": 0, "z": 0, {}}},)", species, more);
    return list + "]";
}

struct Glade {
    explicit Glade(const std::string& members)
        : map(map_of(glade_json(members))),
          world(must(World::create(map))),
          ambience(must(Ambience::create(map, world))) {}

    ActorHandle add(const std::string& tag, Vec3 at) {
        const ActorHandle actor = must(world.add_actor({.position = at, .tags = {tag}}));
        must(world.step());
        return actor;
    }

    /// At 30 frames a second.
    void run(double seconds, const std::function<void()>& each_frame = {}) {
        for (auto left = std::lround(seconds * 30); left > 0; --left) {
            must(ambience.advance(world, 1.0 / 30, focus));
            if (each_frame) each_frame();
        }
    }

    [[nodiscard]] Creature first() const { return ambience.creatures().front(); }

    Map map;
    World world;
    Ambience ambience;
    Vec2 focus;
};

inline double gap_between(Vec3 a, Vec3 b) {
    return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

}  // namespace veld::test
