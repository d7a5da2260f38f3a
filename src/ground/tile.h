// A square of rasterised ground, and where each class of body can go in it.
#pragma once

#include <array>
#include <cstdint>

#include "veld/ground.h"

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

struct Plot {
    static constexpr float depth_unit = 0.01F;
    static constexpr float obstacle_unit = 0.1F;

    float height = 0;
    std::uint16_t depth = 0;    ///< Of water.
    std::uint8_t obstacle = 0;  ///< Height of a solid.
    std::uint8_t marks = 0;
};

struct Land {
    std::array<Plot, padded_cells> plots{};

    /// By position within the tile, which may lie in its apron.
    [[nodiscard]] const Plot& at(Cell cell) const {
        return plots[(cell.z + tile_apron) * padded_side + cell.x + tile_apron];
    }
};

/// One cell as a class of body finds it.
struct Footing {
    std::uint8_t exits =
        0;  ///< None where the cell is closed. A corner is open if all four ways round it are.
    std::uint8_t room = 0;     ///< Rings of cells around this one that have all their exits, if it has.
    std::uint16_t region = 0;  ///< From 1: the cells that can reach each other inside this tile.

    [[nodiscard]] bool leads(unsigned way) const { return ((exits >> way) & 1U) != 0; }
};

/// The middle of an unbroken stretch of a tile's border that can be crossed.
struct Portal {
    std::uint8_t x = 0;
    std::uint8_t z = 0;
    std::uint8_t side = 0;
};

struct Passage {
    std::array<Footing, tile_cells> footings{};
    std::array<Portal, std::size_t{side_count} * tile_side> portals{};
    std::uint32_t portal_count = 0;

    [[nodiscard]] const Footing& at(Cell cell) const { return footings[cell.z * tile_side + cell.x]; }
    [[nodiscard]] Footing& at(Cell cell) { return footings[cell.z * tile_side + cell.x]; }
};

/// Whether two bodies can go to the same cells.
[[nodiscard]] inline bool same_class(const Passability& a, const Passability& b) {
    return a.step_up == b.step_up && a.drop == b.drop && a.slope == b.slope &&
           a.wading_depth == b.wading_depth && a.forest == b.forest && a.least_depth == b.least_depth;
}

void find_passage(const Land& land, const Passability& body, double cell, Passage& passage);

}  // namespace veld
