// How the stage's people are drawn.
#pragma once

#include "veld/species.h"
#include "veld/staging.h"

namespace veld::scenario {

/// A species for `build_model` and an `Animator`, and not for a world. A kind that is no person gets a
/// civilian's.
[[nodiscard]] Species figure_for(ActorKind kind);

/// Seconds that a person's blow takes.
inline constexpr float blow_time = 0.55F;

}  // namespace veld::scenario
