// Finds which of a list of boxes, of any sizes, overlap another.
//
// Each box lies in one cell, that of its low corner, of the finest grid whose cells are as wide as it is. The
// cells of all the grids share one hash table, so memory follows the number of boxes and not the area.
#pragma once

#include <bit>

#include "base/maths.h"
#include "base/memory.h"

namespace veld {

class BoxIndex {
public:
    explicit BoxIndex(Memory& memory) : heads_(memory), entries_(memory) {}

    /// The width of the finest cells. Call it while there are no boxes.
    void set_grain(double metres) { grain_ = metres; }
    [[nodiscard]] bool reserve(std::size_t boxes);
    /// There must be room. Boxes are numbered from 0.
    void push(const Bounds& box);
    void truncate(std::uint32_t boxes);

    /// Calls `visit(number)` once for each box that may overlap `box`, in no useful order.
    template <class Visit>
    void each_near(const Bounds& box, const Visit& visit) const {
        const Vec2 cells = (box.high - box.low) * (1 / grain_);
        if (cells.x * cells.z >= entries_.size() || std::max(cells.x, cells.z) >= entries_.size()) {
            for (std::uint32_t number = 0; number < entries_.size(); ++number) visit(number);
            return;
        }
        for (std::uint32_t left = levels_; left != 0; left &= left - 1) {
            const auto level = static_cast<std::uint32_t>(std::countr_zero(left));
            const Key low = key_of(box.low, level);
            const Key high = key_of(box.high, level);
            for (std::int32_t z = low.z - 1; z <= high.z; ++z) {
                for (std::int32_t x = low.x - 1; x <= high.x; ++x) each_in({x, z, level}, visit);
            }
        }
    }

private:
    struct Key {
        std::int32_t x = 0;
        std::int32_t z = 0;
        std::uint32_t level = 0;

        bool operator==(const Key&) const = default;
    };

    struct Entry {
        Key key;
        std::uint32_t next = 0;  ///< An earlier box with the same hash, plus one; or 0.
    };

    template <class Visit>
    void each_in(Key key, const Visit& visit) const {
        for (std::uint32_t link = heads_[shelf_of(key)]; link != 0; link = entries_[link - 1].next) {
            if (entries_[link - 1].key == key) visit(link - 1);
        }
    }

    [[nodiscard]] Key key_of(Vec2 at, std::uint32_t level) const;
    [[nodiscard]] std::size_t shelf_of(Key key) const;
    void link(std::uint32_t number);

    double grain_ = 1;
    std::uint32_t levels_ = 0;  ///< A bit for each grid that has been used.
    Buffer<std::uint32_t> heads_;
    Buffer<Entry> entries_;
};

}  // namespace veld
