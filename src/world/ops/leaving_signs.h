// Leaving signs. None of it has state of its own, so listing them changes no result.
#pragma once

#include "world/store/state.h"

namespace veld {

[[nodiscard]] inline bool leaves_signs(const WorldState& state) {
    return state.signs.are_kept() || state.lists_signs;
}
/// Where the animal stands. It does nothing in a world that neither keeps nor lists them.
void leave_sign(WorldState& state, std::uint32_t index, SignKind kind);
/// For one that has just come from `from`.
void leave_prints(WorldState& state, std::uint32_t index, Fixed2 from);
/// After the animals have moved: their prints and droppings, and the wear on all.
void update_signs(WorldState& state);
[[nodiscard]] Sign view_of(const WorldState& state, SignKind kind, const SignRecord& sign);

}  // namespace veld
