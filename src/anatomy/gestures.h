// The postures of each family of clips, and the gestures that they share.
#pragma once

#include "anatomy/postures.h"

namespace veld::motions {

/// What every body at rest does: it breathes, shifts its weight and flicks its ears.
[[nodiscard]] Posture stirring(float phase, float breaths, float ease);
/// Its look from side to side, -1 to 1. A bird's goes in jerks.
[[nodiscard]] float glance(const Carriage& build, float phase);
/// Lowers the neck `share` of the way to an elevation, and sets the head at one of its own.
void hold_head(const Carriage& build, Posture& p, float neck, float head, float share);
/// The lift that takes its tail `share` of the way to an elevation. Only one that is carried high comes down.
[[nodiscard]] float tail_toward(const Carriage& build, float elevation, float share);
/// A bird stands with its breast up, and its head as it is in flight.
void perch(const Carriage& build, Posture& p, float rise);

/// In loops.cpp, with the fidgets that break them.
[[nodiscard]] Posture standing_posture(const Carriage& build, Clip clip, float phase, float depth);
/// In lying.cpp: sitting, resting, sleeping, lying down and getting up.
[[nodiscard]] Posture lying_posture(const Carriage& build, Clip clip, float phase, const Depths& depths);
/// In strides.cpp.
[[nodiscard]] Posture travel_posture(const Carriage& build, Clip clip, float phase, const Pace& pace);
/// In fighting.cpp.
[[nodiscard]] Posture fighting_posture(const Carriage& build, Clip clip, float phase, float contact);
/// In dying.cpp.
[[nodiscard]] Posture dying_posture(const Carriage& build, Clip clip, float phase, const Depths& depths);

}  // namespace veld::motions
