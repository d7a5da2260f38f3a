// How far the body comes down for its legs to reach. It stays down from one stride to the next, and a foot
// that it cannot reach in time lifts, so the back never jerks after a foot.
#include "animation/progress.h"

namespace veld::motions {
namespace {

// In the time that `pendulum_seconds` gives.
constexpr float crouch_lag = 0.3F;
constexpr float crouch_memory = 2.5F;
/// Of the deepest drop: a spring never quite comes to its aim.
constexpr float deepest_aim = 1.05F;
/// It aims this many times as deep as it must, so that it gets there, and has room for the next stride.
constexpr float crouch_margin = 1.3F;

}  // namespace

void Crouch::follow(const Build& build, const Animation& animation, float needed, float seconds) {
    const float pendulum = pendulum_seconds(build, animation);
    const float memory = (is_moving(animation) ? crouch_memory : crouch_lag) * pendulum;
    aim = std::max(aim * (1 - catch_up(seconds, memory)),
                   std::min(crouch_margin * needed, deepest_aim * deepest_drop(build)));
    if (!(aim > 1e-6F)) aim = 0;
    depth.follow(aim, seconds, crouch_lag * pendulum);
}

}  // namespace veld::motions
