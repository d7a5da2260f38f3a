// The keys and the chains.
#include "ground/box_index.h"

#include <algorithm>

namespace veld {
namespace {

/// Places are held within this many of the finest cells, far beyond any terrain, so that no box is
/// wider than a cell of the coarsest grid.
constexpr std::uint32_t coarsest_level = 24;
constexpr double farthest_cell = 1 << (coarsest_level - 1);

}  // namespace

bool BoxIndex::reserve(std::size_t boxes) {
    if (!entries_.reserve(boxes)) return false;
    if (boxes <= heads_.size()) return true;
    if (!heads_.resize(std::bit_ceil(boxes))) return false;
    std::ranges::fill(heads_, 0);
    for (std::uint32_t number = 0; number < entries_.size(); ++number) link(number);
    return true;
}

void BoxIndex::push(const Bounds& box) {
    const double cells = std::max(box.high.x - box.low.x, box.high.z - box.low.z) / grain_;
    std::uint32_t level = 0;
    while (level < coarsest_level && cells >= (1 << level)) ++level;
    levels_ |= 1U << level;
    entries_.push({key_of(box.low, level)});
    link(entries_.size() - 1);
}

void BoxIndex::truncate(std::uint32_t boxes) {
    for (std::uint32_t number = entries_.size(); number-- > boxes;)
        heads_[shelf_of(entries_[number].key)] = entries_[number].next;
    entries_.truncate(boxes);
}

BoxIndex::Key BoxIndex::key_of(Vec2 at, std::uint32_t level) const {
    const auto cell = [&](double metres) {
        return floor_of(std::clamp(metres / grain_, -farthest_cell, farthest_cell)) >> level;
    };
    return {cell(at.x), cell(at.z), level};
}

std::size_t BoxIndex::shelf_of(Key key) const {
    const std::uint64_t bits = std::uint64_t{static_cast<std::uint32_t>(key.x)} << 32U ^
                               std::uint64_t{static_cast<std::uint32_t>(key.z)} << 5U ^ key.level;
    return ((bits ^ bits >> 21U) * 0x9E3779B97F4A7C15U >> 32U) & (heads_.size() - 1);
}

void BoxIndex::link(std::uint32_t number) {
    entries_[number].next = std::exchange(heads_[shelf_of(entries_[number].key)], number + 1);
}

}  // namespace veld
