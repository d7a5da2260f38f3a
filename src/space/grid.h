// A counting-sort grid of bodies, rebuilt every tick.
//
// The grid wraps round like a torus, so its size follows the number of bodies and not the area. Bodies that
// share a bucket from far apart are told apart by their distance. A row of cells is one run of entries.
#pragma once

#include <span>

#include "base/fixed.h"
#include "base/memory.h"

namespace veld {

/// A bit for each tag that is both sought and carried. With more than 32 such tags, some share a bit.
using TagMask = std::uint32_t;

/// Columns of bodies to sort in. Their indices are numbered from `first_body`.
struct BodyColumns {
    const std::int32_t* x = nullptr;
    const std::int32_t* z = nullptr;
    const TagMask* tags = nullptr;  ///< A body with none is left out.
    std::uint32_t count = 0;
    std::uint32_t first_body = 0;
};

class Grid {
public:
    /// Entries beyond the last that may be read, so that a SIMD load never needs a bounds check.
    static constexpr std::uint32_t overrun = 16;

    /// Cells are 2^`cell_shift` units wide.
    Grid(Memory& memory, std::int32_t cell_shift)
        : shift_(cell_shift), starts_(memory), x_(memory), z_(memory), tags_(memory), bodies_(memory) {}

    [[nodiscard]] bool reserve(std::size_t bodies);
    /// Gives back the room beyond this many. It must be rebuilt before it is searched again.
    void shrink_to(std::size_t bodies);
    /// There must be room.
    void rebuild(std::span<const BodyColumns> sources, const TaskRunner& tasks = {});

    /// Calls `visit(first, end)` with runs of entries that include every body within `reach` units of
    /// `centre` along each axis, each once. It stops when `visit` returns false.
    template <class Visit>
    void each_run(Fixed2 centre, std::int32_t reach, const Visit& visit) const {
        const auto cells = [&](std::int32_t middle) {
            const auto first = static_cast<std::int32_t>((std::int64_t{middle} - reach) >> shift_);
            return Run{static_cast<std::uint32_t>(first),
                       static_cast<std::uint32_t>(((std::int64_t{middle} + reach) >> shift_) - first + 1)};
        };
        const Run across = cells(centre.x);
        const Run down = cells(centre.z);
        const std::uint32_t columns = 1U << column_bits_;
        const std::uint32_t first = across.first & (columns - 1);
        const std::uint32_t end = first + std::min(across.count, columns);
        for (std::uint32_t i = 0; i < std::min(down.count, rows_); ++i) {
            const std::uint32_t* row = starts_.data() + (((down.first + i) & (rows_ - 1)) << column_bits_);
            if (!visit(row[first], row[std::min(end, columns)])) return;
            if (end > columns && !visit(row[0], row[end - columns])) return;
        }
    }

    /// Calls `visit(first, end)` with runs that include every body within `reach` units, along each axis, of
    /// those from entry `first` to `last`, each once. That holds for those that do not reach over a `seam`.
    template <class Visit>
    void each_run_beside(std::uint32_t first, std::uint32_t last, std::int32_t reach,
                         const Visit& visit) const {
        const std::int64_t cells = ((std::int64_t{reach} - 1) >> shift_) + 1;
        const std::int64_t buckets = std::int64_t{rows_} << column_bits_;
        const std::int64_t low = wrap().bucket(x_[first], z_[first]) - cells;
        const std::int64_t high = wrap().bucket(x_[last], z_[last]) + cells + 1;
        std::int64_t done = 0;
        for (std::int64_t down = -cells; down <= cells; ++down) {
            const std::int64_t from = std::max(done, low + down * (1 << column_bits_));
            done = std::clamp(high + down * (1 << column_bits_), done, buckets);
            if (from < done) visit(starts_[from], starts_[done]);
        }
    }

    /// The end of the entries that share a bucket with this one.
    [[nodiscard]] std::uint32_t end_of_bucket(std::uint32_t entry) const {
        return starts_[wrap().bucket(x_[entry], z_[entry]) + 1];
    }

    /// How many entries share a bucket with this one, itself among them.
    [[nodiscard]] std::uint32_t size_of_bucket(std::uint32_t entry) const {
        const std::uint32_t bucket = wrap().bucket(x_[entry], z_[entry]);
        return starts_[bucket + 1] - starts_[bucket];
    }

    /// Bodies to the square metre in the bucket at a spot.
    [[nodiscard]] float density_at(Fixed2 at) const {
        const std::uint32_t bucket = wrap().bucket(at.x, at.z);
        return static_cast<float>(starts_[bucket + 1] - starts_[bucket]) / square(to_metres(1 << shift_));
    }

    /// The grid wraps round at each multiple of these units, which are powers of two.
    [[nodiscard]] Fixed2 seam() const {
        return {1 << (column_bits_ + shift_), static_cast<std::int32_t>(rows_ << shift_)};
    }

    /// Calls `visit(body, offset)` for each body with one of `tags` within `radius` metres, until it returns
    /// false. The kernels do the same faster for the tick's own work.
    template <class Visit>
    void each_within(Fixed2 centre, float radius, TagMask tags, const Visit& visit) const {
        each_run(centre, reach_of(radius), [&](std::uint32_t first, std::uint32_t end) {
            for (std::uint32_t entry = first; entry < end; ++entry) {
                const Vec2f offset = Fixed2{x_[entry], z_[entry]} - centre;
                const bool wanted = (tags_[entry] & tags) != 0 && dot(offset, offset) <= square(radius);
                if (wanted && !visit(bodies_[entry], offset)) return false;
            }
            return true;
        });
    }

    [[nodiscard]] static std::int32_t reach_of(float radius) {
        return to_units(std::min<double>(radius, max_extent + 2 * extent_margin)) + 1;
    }

    [[nodiscard]] std::uint32_t size() const { return size_; }
    /// Every tag that any body has.
    [[nodiscard]] TagMask present() const { return present_; }
    [[nodiscard]] Fixed2 spot(std::uint32_t entry) const { return {x_[entry], z_[entry]}; }
    [[nodiscard]] const std::int32_t* x() const { return x_.data(); }
    [[nodiscard]] const std::int32_t* z() const { return z_.data(); }
    [[nodiscard]] const TagMask* tags() const { return tags_.data(); }
    [[nodiscard]] const std::uint32_t* bodies() const { return bodies_.data(); }

private:
    /// A copy of the grid's shape, which no store to its entries can alias.
    struct Wrap {
        std::int32_t shift;
        std::uint32_t column_bits;
        std::uint32_t rows;

        [[nodiscard]] std::uint32_t bucket(std::int32_t x, std::int32_t z) const {
            return (static_cast<std::uint32_t>(z >> shift) & (rows - 1)) << column_bits |
                   (static_cast<std::uint32_t>(x >> shift) & ((1U << column_bits) - 1));
        }
    };

    [[nodiscard]] Wrap wrap() const { return {shift_, column_bits_, rows_}; }

    std::int32_t shift_;
    std::uint32_t column_bits_ = 0;
    std::uint32_t rows_ = 0;
    std::uint32_t size_ = 0;
    TagMask present_ = 0;
    Buffer<std::uint32_t> starts_;  ///< Of each bucket's entries.
    Buffer<std::int32_t> x_;
    Buffer<std::int32_t> z_;
    Buffer<TagMask> tags_;
    Buffer<std::uint32_t> bodies_;
};

}  // namespace veld
