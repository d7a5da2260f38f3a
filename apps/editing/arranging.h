// Moving, turning and erasing several elements at once, and keeping them on land that is stretched.
#pragma once

#include <span>

#include "editing/elements.h"

namespace veld::editing {

/// The mean of their centres, which stays where it is when they turn.
[[nodiscard]] Vec2 middle_of(std::span<const Element> elements);
/// Metres from their middle within which all of them lie.
[[nodiscard]] double extent_of(std::span<const Element> elements);
/// Whether turning them about their middle would change anything. A lone disc would stay as it is.
[[nodiscard]] bool can_rotate(std::span<const Element> elements);
/// Whether any of them turns only by right angles, as the structures of a Standard of Iron map do.
[[nodiscard]] bool stays_square(std::span<const Element> elements);

void move_elements(Draft& draft, std::span<const Element> elements, Vec2 by);
/// About their middle, from +x toward +z. A rect becomes a polygon, unless the turn is by right angles.
void rotate_elements(Draft& draft, std::span<const Element> elements, double degrees);
void erase_elements(Draft& draft, std::span<const Element> elements);

/// Call it after changing the map's `size` or `origin`. A heightmap is stretched over those, so all that is
/// placed moves with its land. Woods, water and the like grow with it; buildings and ranges keep their size.
void follow_stretched_land(Draft& draft);

}  // namespace veld::editing
