// Cues as they travel.
#pragma once

#include <vector>

#include "veld/cues.h"

namespace veld {

struct TimedCue {
    double time = 0;  ///< The server's, in seconds.
    Cue cue{};
};

[[nodiscard]] Result<std::vector<TimedCue>> unpack_cues(std::string_view packets);

}  // namespace veld
