// A serpent's postures. One wave or one coil shapes its whole spine.
#pragma once

#include "anatomy/postures.h"

namespace veld::motions {

/// The waves along its body, and the most radians by which they turn it from its way.
inline constexpr float slither_waves = 2.2F;
inline constexpr float slither_swing = 0.95F;
/// The share of its length that it travels in a cycle, so that its body follows its head's track.
inline constexpr float slither_stride = 0.79F / slither_waves;

/// Any clip. `contact` is the phase at which a strike lands.
[[nodiscard]] Posture serpent_posture(Clip clip, float phase, float contact);

}  // namespace veld::motions
