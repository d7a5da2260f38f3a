// The saves' way into the public objects.
#pragma once

#include "ambience/flock.h"

namespace veld {

struct Internals {
    static WorldState& of(const World& world) { return *world.state_; }
    static AmbienceState& of(const Ambience& ambience) { return *ambience.state_; }

    /// A world with its ground, species and waves, but with nobody in it.
    static Result<World> empty_world(const Map& map, const WorldSettings& settings) {
        return World::create_empty(map, settings);
    }
};

}  // namespace veld
