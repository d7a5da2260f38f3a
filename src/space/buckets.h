// A coarse index of things that seldom move, kept up to date one at a time.
#pragma once

#include <bit>

#include "base/fixed.h"
#include "base/slots.h"

namespace veld {

/// Holds small whole numbers, each at a spot. A search finds them in no particular order.
class Buckets {
public:
    explicit Buckets(Memory& memory) : heads_(memory), items_(memory) {}

    /// Room for the numbers below `count`.
    [[nodiscard]] bool reserve(std::uint32_t count) {
        if (count > items_.size() && !items_.resize(count)) return false;
        const std::uint32_t wanted = heads_for(count);
        if (wanted <= heads_.size()) return true;
        if (!heads_.resize(wanted)) return false;
        link_all();
        return true;
    }

    /// Gives back the room for the numbers from `count` up, none of which may be held.
    void shrink_to(std::uint32_t count) {
        items_.cut_to(count);
        heads_.cut_to(heads_for(count));
        link_all();
    }

    void insert(std::uint32_t item, Fixed2 at) {
        items_[item].at = at;
        link(item);
        ++size_;
    }

    void remove(std::uint32_t item) {
        const auto [at, next, previous] = std::exchange(items_[item], Item());
        (previous != none ? items_[previous].next : heads_[bucket(at.x >> shift, at.z >> shift)]) = next;
        if (next != none) items_[next].previous = previous;
        --size_;
    }

    void clear() {
        if (std::exchange(size_, 0) == 0) return;
        std::ranges::fill(heads_, none);
        std::ranges::fill(items_, Item());
    }

    [[nodiscard]] std::uint32_t size() const { return size_; }

    /// Calls `visit(item)` once for each item within `radius` metres, and perhaps for others.
    template <class Visit>
    void each_near(Fixed2 centre, float radius, const Visit& visit) const {
        const auto reach =
            static_cast<std::int64_t>(std::min<double>(radius, 2 * max_extent) * units_per_metre);
        const auto cell = [](std::int64_t units) { return static_cast<std::int32_t>(units >> shift); };
        if (square(2 * (reach >> shift) + 3) > items_.size()) {
            for (std::uint32_t item = 0; item < items_.size(); ++item) {
                if (items_[item].next != absent) visit(item);
            }
            return;
        }
        for (std::int32_t z = cell(centre.z - reach); z <= cell(centre.z + reach); ++z) {
            for (std::int32_t x = cell(centre.x - reach); x <= cell(centre.x + reach); ++x) {
                for (std::uint32_t item = heads_[bucket(x, z)]; item != none; item = items_[item].next) {
                    if (cell(items_[item].at.x) == x && cell(items_[item].at.z) == z) visit(item);
                }
            }
        }
    }

private:
    static constexpr std::int32_t shift = 19;  // Cells of 64 m.
    static constexpr std::uint32_t absent = none - 1;

    struct Item {
        Fixed2 at;
        std::uint32_t next = absent;
        std::uint32_t previous = none;
    };

    static std::uint32_t heads_for(std::uint32_t items) { return std::bit_ceil(std::max(items / 2, 16U)); }

    [[nodiscard]] std::uint32_t bucket(std::int32_t x, std::int32_t z) const {
        const std::uint64_t key =
            std::uint64_t{static_cast<std::uint32_t>(z)} << 20U ^ static_cast<std::uint32_t>(x);
        return static_cast<std::uint32_t>((key * 0x9E3779B97F4A7C15) >> 32U) & (heads_.size() - 1);
    }

    void link(std::uint32_t item) {
        Item& entry = items_[item];
        entry.next = std::exchange(heads_[bucket(entry.at.x >> shift, entry.at.z >> shift)], item);
        entry.previous = none;
        if (entry.next != none) items_[entry.next].previous = item;
    }

    void link_all() {
        std::ranges::fill(heads_, none);
        for (std::uint32_t item = 0; item < items_.size(); ++item) {
            if (items_[item].next != absent) link(item);
        }
    }

    Buffer<std::uint32_t> heads_;
    Buffer<Item> items_;
    std::uint32_t size_ = 0;
};

}  // namespace veld
