// Where a group makes its home and regains its members, on the ground as it is now.
#pragma once

#include "base/random.h"
#include "world/store/state.h"

namespace veld {

/// Open ground in or beside a source's area.
[[nodiscard]] std::optional<Vec3> find_source_home(const WorldState& state, const Source& source,
                                                   Random& random);

/// Where a group's next member appears: at its home, unless that is flooded, built over or cut off. A home
/// that is lost for good is replaced. Nothing if there is no open ground within a few hundred metres.
[[nodiscard]] std::optional<Vec3> refill_place(WorldState& state, std::uint32_t group);

enum class HomeFault : std::uint8_t { sound, closed, cut_off };

/// Replaces a home that is closed or cut off, however far it has to look. Returns why it did.
HomeFault replace_bad_home(WorldState& state, std::uint32_t group);

/// It is also the one that the group goes back to.
void give_home(WorldState& state, std::uint32_t index, Vec3 home);
/// Gives a group the home that its source has moved to, whether or not its members can get there.
void move_home(WorldState& state, std::uint32_t group, Vec3 home);

}  // namespace veld
