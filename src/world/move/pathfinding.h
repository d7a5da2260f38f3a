// Finding the next stretch of an animal's way.
#pragma once

#include "world/store/state.h"

namespace veld {

struct NextStretch {
    Path path;
    std::array<Vec2, std::tuple_size_v<decltype(AnimalRecord::legs)> + 1> corners{};
    bool hopeless = false;  ///< Whether it is known that the goal cannot be reached.
    bool pending = false;   ///< Whether the animal must wait for a far search, and then ask again.
};

[[nodiscard]] NextStretch find_next_stretch(WorldState& state, std::uint32_t index);

/// The same on voxels, a navmesh or the host's own ground.
[[nodiscard]] NextStretch find_stretch_on_ground(WorldState& state, std::uint32_t index,
                                                 const Passability& body, Vec3 from, Vec3 to);

/// Whether a route may be the answer to the far search that an animal has waited for. It takes such a route
/// even if the ground has changed meanwhile.
[[nodiscard]] inline bool is_just_found(const WorldState& state, std::uint32_t index,
                                        std::uint64_t found_at) {
    return state.animals.has(index, flag::rerouted) &&
           state.age() - found_at <= 2 * std::uint64_t{state.tick_rate};
}

}  // namespace veld
