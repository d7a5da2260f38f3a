// Changing an animal's trust, and what follows when it passes from one stage to another.
#pragma once

#include "world/store/state.h"

namespace veld {

[[nodiscard]] inline bool is_tameable(const SpeciesRuntime& spec) {
    return spec.taming.food > 0;
}
/// Gives a slot its entries in the tables of trust and of host data.
[[nodiscard]] bool add_trust(WorldState& state, std::uint32_t slot);

// These two change only the level. `update_tameness` does the rest, in the next second.

/// It wins the trust of one that can be tamed. One that trusts another loses that first, unless it is owned.
void credit_food(WorldState& state, std::uint32_t index, Ref person, float food);
/// Its whole group loses trust in whoever has taken this share of its health.
void blame_harm(WorldState& state, std::uint32_t index, Ref person, float share);

/// How an animal came to be owned.
enum class Ownership : std::uint8_t {
    given,  ///< It stays where it is, with its group.
    won,    ///< It leaves its group, and follows.
};
/// Brings its stage and its owner into line with its level. It must be awake, and have its entries. With
/// `won` it may add a group, so it is not for while `scratch` is in use.
void update_tameness(WorldState& state, std::uint32_t index, Ownership how);
/// In place of whatever trust it has. The same holds for it.
void replace_trust(WorldState& state, std::uint32_t index, Ref person, float level);
/// The young of one that is tame is as tame.
void inherit_trust(WorldState& state, std::uint32_t young, std::uint32_t parent);

}  // namespace veld
