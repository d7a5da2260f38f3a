// One animal's think.
#pragma once

#include "world/store/state.h"

namespace veld {

/// It changes nothing but `behaviour_memory`, which are the animal's for the game's own behaviours.
[[nodiscard]] Decision decide(const WorldState& state, std::uint32_t index,
                              std::span<BehaviourState> behaviour_memory,
                              std::span<RowOutcome> outcomes = {});

/// Whether a flier is landing so that its group can fall dormant.
inline bool is_roosting(const WorldState& state, std::uint32_t index) {
    return state.animals.has(index, flag::roosting) && !state.animals.has(index, flag::ordered) &&
           state.species_of(index).body.flies &&
           state.now >= state.groups[state.animals.records[index].group].wakeful_until;
}

}  // namespace veld
