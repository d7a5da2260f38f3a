// Finds which of a list of boxes, of any sizes, overlap another.
//
// Each box lies in one cell, that of its low corner, of the finest grid whose cells are as wide as it is. The
// cells of all the grids share one hash table, so memory follows the number of boxes and not the area.
#pragma once

#include <bit>

#include "base/maths.h"
#include "ground/key_index.h"

namespace veld {

class BoxIndex {
public:
    explicit BoxIndex(Memory& memory) : cells_(memory) {}

    /// The width of the finest cells. Call it while there are no boxes.
    void set_grain(double metres) { grain_ = metres; }
    [[nodiscard]] bool reserve(std::size_t boxes) { return cells_.reserve(boxes); }
    void shrink_to(std::size_t boxes) { cells_.shrink_to(boxes); }
    /// There must be room. Boxes are numbered from 0. Returns the bit of the grid that it lies in.
    std::uint32_t push(const Bounds& box);
    /// The last box takes the removed one's number.
    void remove_unordered(std::uint32_t number) { cells_.remove_unordered(number); }

    /// Calls `visit(number)` once for each box that may overlap `box`, in no useful order. It may
    /// pass over those that lie in none of the grids in `levels`.
    template <class Visit>
    void each_near(const Bounds& box, const Visit& visit, std::uint32_t levels = UINT32_MAX) const {
        levels &= levels_;
        if (levels == 0) return;
        const Vec2 cells = (box.high - box.low) * (1 / (grain_ * (1 << std::countr_zero(levels))));
        if (cells.x * cells.z >= cells_.size() || std::max(cells.x, cells.z) >= cells_.size()) {
            for (std::uint32_t number = 0; number < cells_.size(); ++number) visit(number);
            return;
        }
        const auto go_on = [&](std::uint32_t number) {
            visit(number);
            return true;
        };
        for (std::uint32_t left = levels; left != 0; left &= left - 1) {
            const auto level = static_cast<std::uint32_t>(std::countr_zero(left));
            for (std::int32_t z = index_of(box.low.z, level) - 1; z <= index_of(box.high.z, level); ++z) {
                for (std::int32_t x = index_of(box.low.x, level) - 1; x <= index_of(box.high.x, level); ++x)
                    cells_.each(key_of(x, z, level), go_on);
            }
        }
    }

private:
    /// Places are held within 2²³ of the finest cells, far beyond any terrain, so that no box is wider than a
    /// cell of the coarsest grid.
    static constexpr std::uint32_t coarsest_level = 24;

    [[nodiscard]] std::int32_t index_of(double metres, std::uint32_t level) const {
        constexpr double farthest = 1 << (coarsest_level - 1);
        return floor_of(std::clamp(metres / grain_, -farthest, farthest)) >> level;
    }

    static std::uint64_t key_of(std::int32_t x, std::int32_t z, std::uint32_t level) {
        constexpr std::int32_t bias = 1 << coarsest_level;
        return static_cast<std::uint64_t>(x + bias) << 32U | static_cast<std::uint64_t>(z + bias) << 5U |
               level;
    }

    double grain_ = 1;
    std::uint32_t levels_ = 0;  ///< A bit for each grid that has been used.
    KeyIndex cells_;
};

inline std::uint32_t BoxIndex::push(const Bounds& box) {
    const double cells = std::max(box.high.x - box.low.x, box.high.z - box.low.z) / grain_;
    std::uint32_t level = 0;
    while (level < coarsest_level && cells >= (1 << level)) ++level;
    levels_ |= 1U << level;
    cells_.push(key_of(index_of(box.low.x, level), index_of(box.low.z, level), level));
    return 1U << level;
}

}  // namespace veld
