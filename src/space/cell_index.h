// A spatial index of moving things that is kept up to date one at a time, as each crosses into another cell.
#pragma once

#include <bit>

#include "base/fixed.h"
#include "base/slots.h"

namespace veld {

/// A square of 16 m: its row in the high half, and its column in the low. No position is in cell 0.
using CellKey = std::uint32_t;
inline constexpr CellKey no_cell = 0;

/// The cells from one corner to the other, both included.
struct CellBox {
    std::uint32_t west = UINT16_MAX;
    std::uint32_t north = UINT16_MAX;
    std::uint32_t east = 0;
    std::uint32_t south = 0;

    [[nodiscard]] std::uint32_t count() const {
        return west > east || north > south ? 0 : (east - west + 1) * (south - north + 1);
    }

    bool operator==(const CellBox&) const = default;
};

/// Holds small whole numbers. The buckets wrap like a torus, so cells that are far apart may share one, and
/// the caller remembers which cell each number is in.
class CellIndex {
public:
    static constexpr std::int32_t shift = 17;
    static constexpr float cell_metres = to_metres(1 << shift);

    explicit CellIndex(Memory& memory) : heads_(memory), links_(memory) {}

    static constexpr CellKey cell_of(Fixed2 at) { return line_of(at.z) << 16U | line_of(at.x); }

    /// Room for `expected` numbers at once, each below `limit`.
    [[nodiscard]] bool reserve(std::uint32_t expected, std::uint32_t limit) {
        return heads_.reserve(buckets_for(expected)) && links_.reserve(limit);
    }

    /// Empties it, and fits it to the room that has been reserved for these numbers.
    void reset(std::uint32_t expected, std::uint32_t limit) {
        heads_.clear();
        static_cast<void>(heads_.resize(buckets_for(expected), none) && links_.resize(limit));
        column_bits_ = static_cast<std::uint32_t>(std::bit_width(heads_.size())) / 2;
        extent_ = {};
    }

    void shrink_to_fit() {
        heads_.shrink_to(heads_.size());
        links_.shrink_to(links_.size());
    }

    void insert(std::uint32_t item, CellKey cell) {
        const std::uint32_t next = std::exchange(heads_[bucket(cell)], item);
        links_[item] = {next, none};
        if (next != none) links_[next].previous = item;
        const std::uint32_t column = cell & UINT16_MAX;
        const std::uint32_t row = cell >> 16U;
        extent_ = {std::min(extent_.west, column), std::min(extent_.north, row),
                   std::max(extent_.east, column), std::max(extent_.south, row)};
    }

    void remove(std::uint32_t item, CellKey cell) {
        const auto [next, previous] = links_[item];
        (previous != none ? links_[previous].next : heads_[bucket(cell)]) = next;
        if (next != none) links_[next].previous = previous;
    }

    /// A box that holds every cell that has been used since the last `reset`.
    [[nodiscard]] const CellBox& extent() const { return extent_; }

    /// The middle of a cell.
    static constexpr Fixed2 centre_of(std::uint32_t column, std::uint32_t row) {
        const auto units = [](std::uint32_t line) {
            return (static_cast<std::int32_t>(line) - first_line) * (1 << shift) + (1 << (shift - 1));
        };
        return {units(column), units(row)};
    }

    /// The part of the extent that a box touches.
    [[nodiscard]] CellBox cells_in(Fixed2 low, Fixed2 high) const {
        return {std::max(line_of(low.x), extent_.west), std::max(line_of(low.z), extent_.north),
                std::min(line_of(high.x), extent_.east), std::min(line_of(high.z), extent_.south)};
    }

    /// Calls `visit(item, cell)` for each number in each cell's bucket, in no particular order.
    template <class Visit>
    void each_in(const CellBox& box, const Visit& visit) const {
        for (std::uint32_t row = box.north; row <= box.south; ++row) {
            for (std::uint32_t column = box.west; column <= box.east; ++column) {
                const CellKey cell = row << 16U | column;
                for (std::uint32_t item = heads_[bucket(cell)]; item != none; item = links_[item].next)
                    visit(item, cell);
            }
        }
    }

private:
    /// The number of the row and the column at the origin.
    static constexpr std::int32_t first_line = 1 << 15;

    struct Link {
        std::uint32_t next = none;
        std::uint32_t previous = none;
    };

    static constexpr std::uint32_t line_of(std::int32_t units) {
        return static_cast<std::uint32_t>((units >> shift) + first_line);
    }
    static std::uint32_t buckets_for(std::uint32_t items) { return std::bit_ceil(std::max(items / 3, 16U)); }

    [[nodiscard]] std::uint32_t bucket(CellKey cell) const {
        return ((cell >> 16U) << column_bits_ | (cell & ((1U << column_bits_) - 1))) & (heads_.size() - 1);
    }

    Buffer<std::uint32_t> heads_;
    Buffer<Link> links_;
    std::uint32_t column_bits_ = 0;
    CellBox extent_;
};

}  // namespace veld
