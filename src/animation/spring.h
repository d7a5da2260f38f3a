// Values that follow a target with no sudden change of speed, as a body with weight does.
#pragma once

#include <cmath>

#include "anatomy/waves.h"

namespace veld::motions {

/// A critically damped spring.
struct Spring {
    float value = 0;
    float rate = 0;  ///< A second.

    /// It stays `lag` seconds behind a target that moves steadily.
    void follow(float target, float seconds, float lag) {
        const float stiffness = 2 / lag;
        const float left = 1 - catch_up(seconds, lag / 2);
        const float push = (rate + stiffness * (value - target)) * seconds;
        value = target + (value - target + push) * left;
        rate = (rate - stiffness * push) * left;
        // What dies away is stopped before it is denormal, which is slow.
        if (std::abs(value - target) < 1e-6F && std::abs(rate) < 1e-5F) *this = {target};
    }
};

}  // namespace veld::motions
