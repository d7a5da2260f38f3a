// Where a point lands when it is near a wall, a corner or a grid's crossing.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "editing/elements.h"

namespace veld::editing {

struct Snapping {
    bool to_lines = true;  ///< To the corners and the lines of walls, roads and rivers.
    bool to_grid = false;
    double step = 2;  ///< Metres between the grid's lines.

    /// `at` itself while the grid is off.
    [[nodiscard]] Vec2 on_grid(Vec2 at) const;
    /// A corner within `reach` metres, or else a line, or else the grid. The element at `moved` draws
    /// nothing.
    [[nodiscard]] Vec2 snapped(std::span<const Element> elements, Vec2 at, double reach,
                               const JsonPath& moved = {}) const;
};

/// The ends of a gate in the wall or the fence that passes within `reach` metres of `at`.
[[nodiscard]] std::optional<std::array<Vec2, 2>> gateway_at(const Texts& texts,
                                                            std::span<const Element> elements, Vec2 at,
                                                            double reach);

}  // namespace veld::editing
