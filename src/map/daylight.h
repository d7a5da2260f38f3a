// The light that a clock gives.
#pragma once

#include "base/maths.h"

namespace veld {

/// 0 at night and 1 at noon. Twilight lasts about an hour either side of six.
inline float daylight(double hour) {
    return static_cast<float>(saturate((0.25 - cosine(hour * pi / 12)) / 1.25));
}

}  // namespace veld
