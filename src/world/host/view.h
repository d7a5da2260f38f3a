// Animals as the host reads them.
#pragma once

#include "world/store/state.h"

namespace veld {

/// The name of the behaviour that leads.
[[nodiscard]] std::string_view behaviour_of(const WorldState& state, std::uint32_t index);

}  // namespace veld
