// How far the senses carry in the present light and weather.
#pragma once

#include "world/store/state.h"

namespace veld {

/// The share of a range at which it sees by day that the light leaves.
[[nodiscard]] float share_of_sight(const WorldState& state, const SensesSettings& senses);
/// Metres that a scent carries straight downwind.
[[nodiscard]] float scent_range(const WorldState& state, const SensesSettings& senses);

/// Whether an animal can tell that it was this body that hurt it.
[[nodiscard]] bool can_make_out(const WorldState& state, std::uint32_t index, std::uint32_t body);
/// Whether any of a disc lies in an actor's view.
[[nodiscard]] bool in_view(const WorldState& state, Fixed2 centre, float radius);
/// From its eyes to the other's.
[[nodiscard]] bool has_line_of_sight(const WorldState& state, std::uint32_t index, std::uint32_t body);

}  // namespace veld
