// The list of animals that goes with a stored save.
#pragma once

#include <sstream>

#include "saves/patching.h"

namespace veld::test {

/// Each line of `roll` has an id, a slot, a generation, a group, a species, x, z and health.
inline void expect_roll(const PatchedGame& game, const std::string& roll, std::size_t count) {
    std::istringstream lines(roll);
    std::size_t listed = 0;
    std::string species;
    for (Animal was; lines >> was.id >> was.handle.index >> was.handle.generation >> was.group >> species >>
                     was.position.x >> was.position.z >> was.health;
         ++listed) {
        const Animal animal = game.world.animal(was.handle).value_or(Animal());
        EXPECT_EQ(std::tuple(animal.id, animal.group, game.map.species[animal.species].id),
                  std::tuple(was.id, was.group, species));
        EXPECT_LT(distance(flat(animal.position), flat(was.position)), 0.002);
        EXPECT_NEAR(animal.health, was.health, 0.001);
    }
    EXPECT_EQ(listed, count);
    EXPECT_EQ(game.world.animals().size(), count);
}

}  // namespace veld::test
