// What the pointer can take hold of: an element's outline, and its handles. All is in metres, seen from
// above.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "editing/elements.h"

namespace veld::editing {

enum class Grip : std::uint8_t {
    whole,
    point,
    radius,
    new_point,  ///< Between two points. Dragging it adds one.
    toward,     ///< The head of a raid's arrow.
};

struct Handle {
    Grip grip = Grip::whole;
    std::size_t index = 0;  ///< Of the point or the measure.
    Vec2 at{};
};

[[nodiscard]] std::vector<Handle> handles_of(const Element& element);
void drag_handle(Draft& draft, const Element& element, const Handle& handle, Vec2 to);

/// The corners of its edge, or of a line's middle. A closed one ends with its first again.
[[nodiscard]] std::vector<Vec2> outline_of(const Element& element);

struct LineSpot {
    Vec2 at{};
    double gap = 0;
    std::size_t segment = 0;  ///< The index of the point that its segment starts from.
};

[[nodiscard]] LineSpot nearest_on(std::span<const Vec2> line, Vec2 at);
/// All that is at a place, likeliest first: points and outlines within `reach`, and then the areas that it is
/// in, from the smallest. Life comes before land.
[[nodiscard]] std::vector<const Element*> pick(std::span<const Element> elements, Vec2 at, double reach,
                                               const std::function<bool(const Element&)>& shown);

}  // namespace veld::editing
