// A small world with one of everything, and a handle of each kind that has gone stale.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "support/scene.h"
#include "veld/saves.h"

namespace veld::test {

inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
inline constexpr double endless = std::numeric_limits<double>::infinity();
/// No call takes any of these, as a double or as a float.
inline constexpr std::array wild_numbers{not_a_number, endless, -endless, 1e30, -1e30};

inline const char* const farm_text = R"({"size": [60, 60],
    "features": [{"kind": "gate", "name": "gate", "line": [[5, 50], [15, 50]], "width": 0.3},
                 {"kind": "water", "rect": [40, 40, 58, 58], "depth": 3}],
    "animals": [{"species": "sheep", "x": 20, "z": 20, "count": 6}, {"species": "wolf", "x": 35, "z": 10, "count": 2},
                {"species": "hawk", "x": 10, "z": 30}, {"species": "fish", "x": 50, "z": 50, "count": 3},
                {"species": "songbird", "x": 30, "z": 30, "count": 3}, {"species": "starling", "x": 30, "z": 30, "count": 8},
                {"species": "butterfly", "x": 25, "z": 25}, {"species": "frog", "x": 35, "z": 35}]})";

inline const Map& farm_map() {
    static const Map map = [] {
        Map whole = map_of(farm_text);
        std::erase_if(whole.species, [&](const Species& species) {
            return std::ranges::count(whole.animals, species.id, &PlacedGroup::species) == 0;
        });
        return whole;
    }();
    return map;
}

template <class T>
Status status_of(const Result<T>& result) {
    return result ? Status() : result.error();
}

inline bool is_finite(Vec3 at) {
    return std::isfinite(at.x + at.y + at.z);
}

struct Farm {
    explicit Farm(const WorldSettings& chosen = {})
        : settings(chosen),
          world(must(World::create(map, settings))),
          birds(must(Ambience::create(map, world))),
          actor(must(world.add_actor({.position = {5, 0, 5}}))),
          gone_actor(must(world.add_actor({}))),
          sheep(world.find_animal(1)),
          hosted(world.find_animal(2)),
          gone(world.find_animal(3)),
          bait(must(world.place_bait({}))) {
        must(world.remove_actor(gone_actor));
        must(world.remove_animal(gone));
        must(world.set_control(hosted, {Mover::host_velocity}));
        // Their slots are used again.
        must(world.add_actor({}));
        must(world.adopt({"sheep", {20, 0, 25}}));
        must(world.step());
    }

    /// Whatever a refused call must leave as it was.
    [[nodiscard]] std::string state() const {
        return std::to_string(world.hash()) + " " + std::to_string(world.events().size()) + " " +
               must(save_game(world, &birds));
    }

    const Map& map = farm_map();
    WorldSettings settings;
    World world;
    Ambience birds;
    ActorHandle actor;
    ActorHandle gone_actor;
    AnimalHandle sheep;
    AnimalHandle hosted;
    AnimalHandle gone;
    std::uint64_t bait;
};

}  // namespace veld::test
