// Moving one body over blocks. Nothing else decides where it may go. Distances here are in blocks.
#pragma once

#include <optional>

#include "ground/voxels/chunks.h"
#include "ground/walking.h"

namespace veld {

/// A place on a floor.
struct Perch {
    Stand stand;
    std::int32_t level = 0;  ///< Of the block that the feet are in.
};

/// The level of the floor in a column that is nearest to `height`; the upper of two that are as near.
[[nodiscard]] std::optional<std::int32_t> nearest_floor(BlockReader& blocks, Cell column, double height);

/// Blocks of water, from `level` up.
[[nodiscard]] std::int32_t water_above(BlockReader& blocks, Cell column, std::int32_t level);

class Climber {
public:
    /// The level that each way leads to, where the footing says that it leads anywhere.
    struct Ways {
        Footing footing;
        std::array<std::int32_t, neighbours.size()> levels{};
    };

    Climber(BlockReader blocks, const Passability& body, double block);

    /// On the floor nearest to `height`, if the body can stand there.
    [[nodiscard]] std::optional<Perch> perch(Stand stand, double height);
    [[nodiscard]] Ways ways(Cell column, std::int32_t level);

    /// Slides along what it meets. Returns whether it met anything.
    bool slide(Perch& perch, Vec2 step);
    /// The share of `step` that a straight line gets. `perch` is left with the last level on the way.
    double run(Perch& perch, Vec2 step);
    /// Whether the whole body fits along the straight line, and it ends on the level of `to`.
    [[nodiscard]] bool walks(Perch from, Perch to);

    [[nodiscard]] double margin() const { return margin_; }
    /// Whether it can climb back wherever it can drop.
    [[nodiscard]] bool two_way() const { return rise_ == drop_; }

private:
    [[nodiscard]] bool is_clear(Cell column, std::int32_t low, std::int32_t high);
    /// Whether the walls on either side of a column, along one axis, leave room for its width.
    [[nodiscard]] bool has_width(Cell column, std::int32_t level, Cell axis);
    [[nodiscard]] bool can_stand(Cell column, std::int32_t level);
    /// The level that it lands on in the next column.
    [[nodiscard]] std::optional<std::int32_t> cross(Cell from, std::int32_t level, unsigned side);
    void cross_edge(Perch& perch, Ways& here, double& coordinate, unsigned forward_side);

    BlockReader blocks_;
    double margin_;
    std::int32_t width_;
    std::int32_t headroom_;
    std::int32_t rise_;
    std::int32_t drop_;
    std::int32_t wading_;
    std::int32_t least_water_;
    bool forest_;
};

}  // namespace veld
