// Adding points, lines and boxes to a heat map's cells. What lies outside the grid is dropped.
#pragma once

#include <span>

#include "veld/census.h"

namespace veld {

[[nodiscard]] HeatGrid heat_grid_over(const Bounds& area, std::uint32_t cells);

void add_at_point(const HeatGrid& grid, std::span<double> cells, Vec2 at, double amount);
/// Each cell gains the metres of the line that lie in it.
void add_along_line(const HeatGrid& grid, std::span<double> cells, Vec2 from, Vec2 to);
/// Each cell gains its share of the box's area, times `amount`.
void add_over_box(const HeatGrid& grid, std::span<double> cells, const Bounds& box, double amount);

}  // namespace veld
