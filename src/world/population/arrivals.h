// Adding animals to a running world where no actor can see them appear.
#pragma once

#include "world/store/state.h"

namespace veld {

/// An arrival of `count` more members for a group.
[[nodiscard]] Arrival arrival_for(const WorldState& state, std::uint32_t group, std::uint32_t count,
                                  ArrivalKind kind);

/// False if memory runs out.
[[nodiscard]] bool queue_arrival(WorldState& state, Arrival arrival, const ArrivalExtras& extras);

/// Nothing if the bytes make no sense.
[[nodiscard]] std::optional<ArrivalExtras> extras_of(const WorldState& state, const Arrival& arrival);

/// Tries a few of the queue in each tick.
void admit_arrivals(WorldState& state);

}  // namespace veld
