// What a walker that jumps or swims may cross just now. For any other, all of these give its passability.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Null unless it is in the air.
[[nodiscard]] const Jump* jump_of(const WorldState& state, std::uint32_t index);
/// Whether the rest of its arc clears what now stands there, and ends on open ground.
[[nodiscard]] bool can_finish(const WorldState& state, std::uint32_t index, const Jump& jump);
/// Forgets its jump, if it has one, and leaves it where it is.
void end_jump(WorldState& state, std::uint32_t index);

/// For one that has stalled. If that is at a low solid, it cannot be jumped there, as from deep water or
/// where there is no room to land, so its group goes round all such for a while.
void balk_if_at_hurdle(WorldState& state, std::uint32_t index);

/// Whether it is in water that it would only cross, and not stay in.
[[nodiscard]] bool is_out_of_its_depth(const WorldState& state, std::uint32_t index);

/// What the mover holds it to. Only one that is going somewhere enters deep water, so no crowd pushes it in.
[[nodiscard]] const Passability& body_to_move(const WorldState& state, std::uint32_t index);
/// What a way of its is judged by: over low solids if it jumps, and with `swims` over deep water if it can.
/// A host that moves an animal could not follow such a way.
[[nodiscard]] const Passability& body_to_plan(const WorldState& state, std::uint32_t index, bool swims);
/// The same for a straight run, which leads into deep water only in a flight.
[[nodiscard]] const Passability& body_to_run(const WorldState& state, std::uint32_t index);

}  // namespace veld
