// The shape of a wall with a gateway cut out of it, for drawing.
#pragma once

#include <vector>

#include "veld/terrain.h"

namespace veld::scenario {

/// What is left of a wall where a gate does not lie on it: the wall itself, if the gate misses it. It is cut
/// through its whole thickness, however thin the gate is.
[[nodiscard]] std::vector<Shape> cut_wall(const Shape& wall, const Shape& gate);

/// A box that overlaps that of every wall which the gate cuts.
[[nodiscard]] Bounds reach_of_gate(const Shape& gate);
/// A box that holds all of a shape.
[[nodiscard]] Bounds bounds_of(const Shape& shape);

}  // namespace veld::scenario
