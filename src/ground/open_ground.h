// Finding somewhere for a body to stand, on any Ground.
#pragma once

#include <optional>

#include "veld/ground.h"

namespace veld {

/// A sweep that goes nowhere: `at`, moved off any wall that it overlaps and set on the surface.
[[nodiscard]] SweepResult settle(const Ground& ground, const Passability& body, Vec3 at);

/// The nearest place within `reach` metres where the body may stand, found in rings `spacing` apart.
[[nodiscard]] std::optional<Vec3> nearest_open(const Ground& ground, const Passability& body, Vec3 at,
                                               double spacing, double reach);

}  // namespace veld
