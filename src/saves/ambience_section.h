// The cosmetic part of a save.
#pragma once

#include <string>

#include "ambience/state.h"

namespace veld {

[[nodiscard]] std::string write_ambience(const AmbienceState& state);
/// False if the bytes make no sense.
[[nodiscard]] bool read_ambience(std::string_view bytes, bool edited, AmbienceState& state);

}  // namespace veld
