// What a think has told its group of its bouts and its places, taken in.
#pragma once

#include "world/store/state.h"

namespace veld {

/// The places in `news` are offsets from the animal.
void take_news(WorldState& state, std::uint32_t index, const News& news);

}  // namespace veld
