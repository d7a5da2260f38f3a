// Dragging, resizing and erasing elements. Each takes the element as it is in the draft, and metres.
#pragma once

#include "editing/elements.h"

namespace veld::editing {

void move_element(Draft& draft, const Element& element, Vec2 by);
/// Other points that lie in the same place move too, so a closed wall stays closed. A rect has four: the two
/// that are written, and then the other two corners.
void move_point(Draft& draft, const Element& element, std::size_t point, Vec2 to);
/// Moves the place that a wave raids, and leaves its den.
void move_toward(Draft& draft, const Element& element, Vec2 to);
/// `axis` is an index into its measures. The radius keeps to what the file allows.
void resize_element(Draft& draft, const Element& element, std::size_t axis, double radius);
/// The new point has the index `before`.
void insert_point(Draft& draft, const Element& element, std::size_t before, Vec2 at);
void remove_point(Draft& draft, const Element& element, std::size_t point);
void erase_element(Draft& draft, const Element& element);
/// Returns the element's new path.
JsonPath change_species(Draft& draft, const Element& element, const std::string& species);
/// Puts a range that Veld chose into the map, so that it can be changed. Any other is there already.
void write_out(Draft& draft, const Element& element);

/// As a map writes it: in its own units, to about a decimetre.
[[nodiscard]] std::string written_length(double metres, double unit);
/// A written coordinate, moved by metres. It keeps its decimals.
[[nodiscard]] std::string shifted(double coordinate, double metres, double unit);
/// `"x": 1, "z": 2`, with no braces.
[[nodiscard]] std::string written_position(Vec2 at, double unit);
/// `[1, 2]`, or an object with `x` and `z`.
[[nodiscard]] std::string written_point(Vec2 at, double unit, bool named = false);

}  // namespace veld::editing
