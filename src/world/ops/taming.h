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

/// Brings its stage and its owner into line with its level. It must be awake, and have its entries. One that
/// is won over leaves its group and follows, so this is not for while `scratch` is in use.
void update_tameness(WorldState& state, std::uint32_t index);
/// In place of whatever trust it has. It must be awake and have its entries, and it stays with its group.
void replace_trust(WorldState& state, std::uint32_t index, Ref person, float level);
/// The young of one that is tame is as tame.
void inherit_trust(WorldState& state, std::uint32_t young, std::uint32_t parent);

}  // namespace veld
