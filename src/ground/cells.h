// The grids of a heightfield: tiles of cells, and the navigation nodes within a cell.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/maths.h"

namespace veld {

inline constexpr std::int32_t tile_shift = 5;
inline constexpr std::int32_t tile_side = 1 << tile_shift;
inline constexpr std::int32_t tile_cells = tile_side * tile_side;
/// Cells that a tile repeats from its neighbours, so that nothing about it depends on them.
inline constexpr std::int32_t tile_apron = 2;
inline constexpr std::int32_t padded_side = tile_side + 2 * tile_apron;
inline constexpr std::int32_t padded_cells = padded_side * padded_side;

/// A cell's column and row in the whole terrain.
struct Cell {
    std::int32_t x = 0;
    std::int32_t z = 0;

    bool operator==(const Cell&) const = default;
    [[nodiscard]] constexpr Cell tile() const { return {x >> tile_shift, z >> tile_shift}; }
    [[nodiscard]] constexpr Cell within_tile() const { return {x & (tile_side - 1), z & (tile_side - 1)}; }
};

constexpr Cell operator+(Cell a, Cell b) {
    return {a.x + b.x, a.z + b.z};
}
constexpr Cell operator-(Cell a, Cell b) {
    return {a.x - b.x, a.z - b.z};
}

/// The four sides, then the four corners. Bit `i` of a cell's exits is the way to neighbour `i`.
inline constexpr std::array<Cell, 8> neighbours{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
inline constexpr unsigned side_count = 4;
inline constexpr std::uint8_t all_exits = 0xFF;

/// A quarter of a cell, counted in half cells. Paths go by quarters near a solid, and by cells elsewhere.
struct NavNode {
    std::int32_t x = 0;
    std::int32_t z = 0;

    bool operator==(const NavNode&) const = default;
    [[nodiscard]] static constexpr NavNode first_of(Cell cell) { return {2 * cell.x, 2 * cell.z}; }
    [[nodiscard]] constexpr Cell cell() const { return {x >> 1, z >> 1}; }
    [[nodiscard]] constexpr Cell tile() const { return cell().tile(); }
    [[nodiscard]] constexpr std::size_t quarter() const { return (z & 1) * 2 + (x & 1); }
    [[nodiscard]] constexpr NavNode beside(unsigned way) const {
        return {x + neighbours[way].x, z + neighbours[way].z};
    }
    /// In cells.
    [[nodiscard]] constexpr Vec2 centre() const { return {0.5 * x + 0.25, 0.5 * z + 0.25}; }

    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("z", self.z);
    }
};

/// In cells.
inline float distance_between(NavNode a, NavNode b) {
    return length(Vec2f{static_cast<float>(a.x - b.x), static_cast<float>(a.z - b.z)}) / 2;
}

/// Calls `visit(cell)` for the cells of a tile, and `margin` more on each side, row by row.
template <class Visit>
void each_cell(std::int32_t margin, const Visit& visit) {
    for (std::int32_t z = -margin; z < tile_side + margin; ++z) {
        for (std::int32_t x = -margin; x < tile_side + margin; ++x) visit(Cell{x, z});
    }
}

constexpr bool inside_tile(Cell cell) {
    return cell.x >= 0 && cell.x < tile_side && cell.z >= 0 && cell.z < tile_side;
}

}  // namespace veld
