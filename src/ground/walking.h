// Moving a body over cells. Nothing else decides where a body may go. Distances here are in cells.
#pragma once

#include "ground/tile_cache.h"

namespace veld {

/// A position as a cell and a place inside it, so that it rounds alike however far from the origin it is.
struct Stand {
    Cell cell;
    Vec2 within{0.5, 0.5};  ///< Each from 0 to 1.

    /// From the low corner of its tile.
    [[nodiscard]] Vec2 in_tile() const {
        return {cell.within_tile().x + within.x, cell.within_tile().z + within.z};
    }

    /// The same position moved by `step`, with no regard for the ground.
    [[nodiscard]] Stand moved(Vec2 step) const {
        const Vec2 sum = within + step;
        const Cell whole{floor_of(sum.x), floor_of(sum.z)};
        return {cell + whole, {sum.x - whole.x, sum.z - whole.z}};
    }
};

constexpr Vec2 operator-(const Stand& a, const Stand& b) {
    return {a.cell.x - b.cell.x + (a.within.x - b.within.x), a.cell.z - b.cell.z + (a.within.z - b.within.z)};
}

/// Pushes a position inside its cell away from that cell's closed sides and corners. Returns whether it
/// moved.
bool keep_margin(Footing footing, Vec2& at, double margin);

/// Being pushed out round a corner lengthens a stride. This takes the excess off, and ends in the cell of
/// `from` or of `to`. A stride of none, which sets a body down, keeps all of its push.
[[nodiscard]] Stand held_to_stride(const Stand& from, const Stand& to, Vec2 stride);

/// Moves `stand` by `step`, sliding along closed cells and solids. Returns whether any was touched. A body
/// only ever changes cell through an exit, and never goes into or through a solid.
bool slide(Walker& walker, Stand& stand, Vec2 step);

/// How far a body is from touching a solid, up to `bin_margin`. Negative if it is nearer than its clearance.
[[nodiscard]] double gap_to_solids(Walker& walker, const Stand& stand);

/// How far a body can go in any direction without a check.
[[nodiscard]] double clear_distance(Walker& walker, const Stand& stand);

/// The shares of a straight step, 0 to 1, at which something first stops it; 1 where nothing does.
struct Barriers {
    double closed = 1;  ///< Its centre comes to a closed side of a cell.
    double solid = 1;   ///< Its body touches a solid.

    [[nodiscard]] double first() const { return std::min(closed, solid); }
};

enum class BarrierFilter : std::uint8_t { all, cells };
Barriers barriers_along(Walker& walker, Stand from, Vec2 step, BarrierFilter heeding = BarrierFilter::all);

/// Steps along a line through the cells that it crosses.
class CellLine {
public:
    CellLine(Stand from, Vec2 step) : from_(from), step_(step), cell_(from.cell) {}

    [[nodiscard]] Cell cell() const { return cell_; }

    /// The share of the step at which the line leaves the current cell, and the side that it leaves by.
    [[nodiscard]] std::pair<double, unsigned> exit() const {
        const double along_x = leaves(cell_.x - from_.cell.x - from_.within.x, step_.x);
        const double along_z = leaves(cell_.z - from_.cell.z - from_.within.z, step_.z);
        if (along_x <= along_z) return {along_x, step_.x > 0 ? 0 : 2};
        return {along_z, step_.z > 0 ? 1 : 3};
    }

    /// The same share for the current tile.
    [[nodiscard]] double tile_exit() const {
        const Vec2 low = Stand{cell_ - cell_.within_tile(), {}} - from_;
        return std::min(leaves(low.x, step_.x, tile_side), leaves(low.z, step_.z, tile_side));
    }

    void cross(unsigned side) { cell_ = cell_ + neighbours[side]; }
    void jump_to(double share) { cell_ = from_.moved(step_ * share).cell; }

private:
    static double leaves(double low_edge, double step, double width = 1) {
        constexpr double never = 2;
        if (step == 0) return never;
        return (step > 0 ? low_edge + width : low_edge) / step;
    }

    Stand from_;
    Vec2 step_;
    Cell cell_;
};

}  // namespace veld
