// What each kind of feature does to one place of the ground.
#pragma once

#include "ground/sample.h"
#include "ground/stamps.h"

namespace veld {

/// `inset` is how far inside the outline the place is; beyond the stamp's `edge`, any greater one will do.
/// `outline` is the stamp's, or the part of it that matters at `at`, which is the centre of a cell. A solid
/// that has an outline of its own does nothing here.
void press(const Stamp& stamp, const Outline& outline, Vec2 at, double inset, double cell, Sample& sample);

}  // namespace veld
