// A pose as a few numbers. Clips blend as these, and only then become joints, so no blend stretches a bone.
#pragma once

#include <array>

#include "anatomy/geometry.h"

namespace veld::motions {

/// Shifts are in the build's `size`, and turns are radians: up and to the left are positive.
namespace channel {
enum Name : std::uint8_t {
    sway,
    lift,
    surge,
    yaw,
    pitch,
    roll,
    arch,        ///< Of the back, which tucks the hindquarters under.
    bend,        ///< Of the back, with both ends to the left.
    leap_up,     ///< Of the whole animal, with the feet that are off the ground.
    leap_ahead,  ///< The same.
    tail_lift,
    tail_curl,  ///< Of its second joint, upward.
    tail_roll,  ///< About its own length.
    tail_0,     ///< The swing of each joint of the tail.
    tail_1,
    tail_2,
    wing_flap,
    wing_tip,
    wing_rear,  ///< The flap of a second pair.
    wing_sweep,
    wing_fold,   ///< 0 to 1, as are the next nine.
    carry,       ///< How far the feet have left the ground to go with the body.
    rear,        ///< The same for the front pair alone.
    buck,        ///< The same for the hind pair.
    paw,         ///< The same for the right forefoot.
    tuck,        ///< How far carried feet are drawn up.
    hind_tuck,   ///< Added to that for the hind pair.
    kneel,       ///< How far the front pair is folded for lying down.
    squat,       ///< The same for the others.
    lying,       ///< How far it rests on the ground, and so does not hold itself upright on a slope.
    splay,       ///< How far the forelegs are spread, to stay straight as the chest comes down: 0 to 1.
    droop,       ///< How far carried feet have fallen to the right, -1 to 1.
    fore_reach,  ///< How far carried legs are swung forward.
    hind_reach,
    trunk_curl,  ///< Of an elephant's trunk: up and forward, or below 0 in to its mouth.
    arm_left,    ///< Forward.
    arm_right,
    elbows,
    eyes_shut,   ///< 0 to 1.
    coil,        ///< How far a serpent is wound up, 0 to 1.
    cycle_sine,  ///< With the next, the size and the phase of a paddle stroke or of the wave along a serpent.
    cycle_cosine,
    neck_yaw,  ///< From here on, a bite takes the place of what lies under it.
    neck_pitch,
    head_yaw,
    head_pitch,
    head_roll,
    jaw,
    ear_left,  ///< Laid back.
    ear_right,
    count,
};
}  // namespace channel

using Posture = std::array<float, channel::count>;

inline void add(Posture& sum, const Posture& part, float weight) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += part[i] * weight;
}

/// Where a foot is wanted.
struct FootTarget {
    Float3 toe{};    ///< In model space.
    float curl = 0;  ///< How far the foot is folded, 0 to 1.
    float load = 1;  ///< How far the body must come down to reach it, 0 to 1.
};

using Toeholds = std::array<FootTarget, most_legs>;

}  // namespace veld::motions
