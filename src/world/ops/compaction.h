// Dropping the listed state that nothing uses any longer. When that happens follows from the listed state
// alone.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Whether a group has no members, and will never have any.
inline bool is_spent(const Group& group) {
    return group.size == 0 && group.away == 0 && group.lifetime != GroupLifetime::disbanded &&
           (group.lifetime != GroupLifetime::settled || group.respawn_delay < 0 || group.full_size == 0);
}

/// Frees a group's number. The caller takes it out of the list or the index that it is in.
void disband(WorldState& state, std::uint32_t index);
/// Drops the rows and tags that no animal has, and what only they looked for.
void drop_unused_overrides(WorldState& state);
/// Trims the tables of groups, slots, circuits, overrides and forage. It is for once a second.
void compact(WorldState& state);

}  // namespace veld
