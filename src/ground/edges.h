// The exact outlines of solids within one tile. Positions are cells from the tile's low corner.
#pragma once

#include <array>
#include <span>

#include "ground/cells.h"

namespace veld {

/// A capsule: all that lies within `radius` of a segment. A side of a polygon has no radius, and a circle no
/// length.
struct Edge {
    Vec2f from;
    Vec2f to;
    float radius = 0;
    float height = 0;  ///< Metres above the ground.

    /// From the nearest point of its segment to `point`.
    [[nodiscard]] Vec2 away(Vec2 point) const {
        return point - nearest_on_segment(widened(from), widened(to), point);
    }

    /// The share of `step` at which a point comes within `reach` of its segment; 1 if it never does. One that
    /// starts within it is stopped only if it heads farther in.
    [[nodiscard]] double first_contact(Vec2 start, Vec2 step, double reach) const;

    /// Calls `visit(square)` for those of a grid's squares, from `first` to `last` along each axis, that may
    /// hold a point within `reach` of its segment.
    template <class Visit>
    void each_square(double reach, double side, std::int32_t first, std::int32_t last,
                     const Visit& visit) const {
        const auto index = [&](double at) {
            return floor_of(std::clamp<double>(at / side, first - 1, last + 1));
        };
        const Vec2 span = widened(to) - widened(from);
        const std::int32_t last_row = std::min(last, index(std::max(from.z, to.z) + reach));
        for (std::int32_t z = std::max(first, index(std::min(from.z, to.z) - reach)); z <= last_row; ++z) {
            const auto x_at = [&](double level, double fallback) {
                return from.x + span.x * (span.z != 0 ? saturate((level - from.z) / span.z) : fallback);
            };
            const double one = x_at(z * side - reach, 0);
            const double other = x_at((z + 1) * side + reach, 1);
            const std::int32_t last_column = std::min(last, index(std::max(one, other) + reach));
            for (std::int32_t x = std::max(first, index(std::min(one, other) - reach)); x <= last_column; ++x)
                visit(Cell{x, z});
        }
    }
};

/// Says where, in a list of edges, those near each square of 4 × 4 cells lie. An edge may be in several.
struct EdgeBins {
    static constexpr std::int32_t shift = 2;
    static constexpr std::int32_t side = tile_side >> shift;

    std::array<std::uint32_t, std::size_t{side} * side + 1> starts{};

    [[nodiscard]] static std::size_t bin_of(Cell within_tile) {
        return (within_tile.z >> shift) * side + (within_tile.x >> shift);
    }
    [[nodiscard]] std::uint32_t total() const { return starts.back(); }
    [[nodiscard]] std::span<const Edge> near(const Edge* listed, Cell within_tile) const {
        return {listed + starts[bin_of(within_tile)], listed + starts[bin_of(within_tile) + 1]};
    }

    /// Counts, for each square, the edges that come within `margin` of it.
    void count(std::span<const Edge> edges, double margin);
    /// Then writes `total()` edges.
    void fill(std::span<const Edge> edges, double margin, Edge* listed) const;
};

}  // namespace veld
