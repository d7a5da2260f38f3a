// Changing the species of a running world.
#pragma once

#include "world/store/state.h"

namespace veld {

static_assert(no_species == CarcassRecord::bait, "a carcass whose species is renumbered away becomes bait");

/// Gives every group, animal and source the number that `species` has at its old one. What the map did not
/// set for a group follows its species from the traits in `before` to the present ones.
void renumber_groups(WorldState& state, std::span<const std::uint16_t> species,
                     std::span<const Traits> before);
/// Has every animal think afresh, after its species may have changed. Call it after `derive`.
void take_up_new_rules(WorldState& state);
/// The species must be valid.
Status reload(WorldState& state, std::span<const WorldSpecies> all);

}  // namespace veld
