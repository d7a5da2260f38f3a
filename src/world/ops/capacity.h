// Reserving memory ahead of a change, so that the change itself cannot fail.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Room for this many more of each, everywhere that they need it.
[[nodiscard]] bool make_room(WorldState& state, std::size_t animals, std::size_t groups, std::size_t actors);
/// The same for members of one species, which may need more than others do.
[[nodiscard]] bool make_room_for(WorldState& state, std::uint16_t species, std::size_t animals,
                                 std::size_t groups);
[[nodiscard]] bool make_room_for_carcasses(WorldState& state, std::size_t count);
[[nodiscard]] bool make_room_for_landmark(WorldState& state);

}  // namespace veld
