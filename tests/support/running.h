// Running a bare world.
#pragma once

#include "support/scene.h"

namespace veld::test {

inline void run_for(World& world, double seconds) {
    for (int tick = 0; tick < seconds * world.tick_rate(); ++tick) must(world.step());
}

}  // namespace veld::test
