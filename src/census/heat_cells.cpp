// Shares points, lines and boxes among square cells.
#include "census/heat_cells.h"

#include <algorithm>
#include <cmath>

namespace veld {
namespace {

Vec2 in_heat_cells(const HeatGrid& grid, Vec2 at) {
    return {(at.x - grid.origin.x) / grid.cell, (at.z - grid.origin.z) / grid.cell};
}

/// The share of the way from `from` to `to`, in cells, at which it next crosses one of the lines 0 to `last`.
double next_crossing(double from, double to, double share, double last) {
    constexpr double nudge = 1e-6;  // Cells. It steps off the line that was just crossed.
    const double here = from + (to - from) * share;
    const double line =
        to > from ? std::max(0.0, std::floor(here + nudge) + 1) : std::min(last, std::ceil(here - nudge) - 1);
    if (to == from || line < 0 || line > last) return 1;
    const double crossing = (line - from) / (to - from);
    return crossing > share ? std::min(1.0, crossing) : 1;
}

}  // namespace

HeatGrid heat_grid_over(const Bounds& area, std::uint32_t cells) {
    const Vec2 size{area.high.x - area.low.x, area.high.z - area.low.z};
    const double cell = std::max(size.x, size.z) / cells;
    const auto along = [&](double metres) {
        constexpr double rounding = 1e-9;
        return std::clamp(static_cast<std::uint32_t>(std::ceil(metres / cell - rounding)), 1U, cells);
    };
    return {area.low, cell, along(size.x), along(size.z)};
}

void add_at_point(const HeatGrid& grid, std::span<double> cells, Vec2 at, double amount) {
    const auto [x, z] = in_heat_cells(grid, at);
    if (x >= 0 && z >= 0 && x < grid.columns && z < grid.rows)
        cells[static_cast<std::size_t>(z) * grid.columns + static_cast<std::size_t>(x)] += amount;
}

void add_along_line(const HeatGrid& grid, std::span<double> cells, Vec2 from, Vec2 to) {
    const Vec2 way{to.x - from.x, to.z - from.z};
    const double metres = std::sqrt(way.x * way.x + way.z * way.z);
    const Vec2 first = in_heat_cells(grid, from);
    const Vec2 last = in_heat_cells(grid, to);
    double share = 0;
    while (share < 1) {
        const double next = std::min(next_crossing(first.x, last.x, share, grid.columns),
                                     next_crossing(first.z, last.z, share, grid.rows));
        const double middle = (share + next) / 2;
        add_at_point(grid, cells, {from.x + way.x * middle, from.z + way.z * middle},
                     metres * (next - share));
        share = next;
    }
}

void add_over_box(const HeatGrid& grid, std::span<double> cells, const Bounds& box, double amount) {
    const Vec2 low = in_heat_cells(grid, box.low);
    const Vec2 high = in_heat_cells(grid, box.high);
    const double area = (high.x - low.x) * (high.z - low.z);
    if (area <= 0) return;
    const auto first = [](double edge, std::uint32_t count) {
        return static_cast<std::uint32_t>(std::clamp<double>(edge, 0, count));
    };
    for (std::uint32_t z = first(low.z, grid.rows); z < grid.rows && z < high.z; ++z) {
        const double depth = std::min(high.z, z + 1.0) - std::max<double>(low.z, z);
        for (std::uint32_t x = first(low.x, grid.columns); x < grid.columns && x < high.x; ++x) {
            const double width = std::min(high.x, x + 1.0) - std::max<double>(low.x, x);
            cells[std::size_t{z} * grid.columns + x] += amount * width * depth / area;
        }
    }
}

}  // namespace veld
