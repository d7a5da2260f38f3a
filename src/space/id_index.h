// A hash table from 64-bit ids to small whole numbers, which stores only the numbers.
#pragma once

#include "base/slots.h"

namespace veld {

/// Open addressing, at most two thirds full. `id_of(item)` must give the id of any number that it holds.
class IdIndex {
public:
    explicit IdIndex(Memory& memory) : items_(memory) {}

    [[nodiscard]] bool reserve(std::uint32_t count) { return items_.reserve(places_for(count)); }

    /// Empties it, and fits it to the room that has been reserved for this many.
    void reset(std::uint32_t count) {
        items_.clear();
        static_cast<void>(items_.resize(places_for(count), none));
    }

    void shrink_to_fit() { items_.shrink_to(items_.size()); }

    void insert(std::uint64_t id, std::uint32_t item) {
        std::uint32_t place = home_of(id);
        while (items_[place] != none) place = after(place);
        items_[place] = item;
    }

    /// `none` if it holds no such id.
    template <class IdOf>
    [[nodiscard]] std::uint32_t find(std::uint64_t id, const IdOf& id_of) const {
        if (items_.empty()) return none;
        std::uint32_t place = home_of(id);
        while (items_[place] != none && id_of(items_[place]) != id) place = after(place);
        return items_[place];
    }

    /// The number at which a search for an id begins, which is most often the one sought. It may be `none`.
    [[nodiscard]] std::uint32_t likeliest(std::uint64_t id) const {
        return items_.empty() ? none : items_[home_of(id)];
    }

    /// It must hold the number.
    template <class IdOf>
    void remove(std::uint32_t item, const IdOf& id_of) {
        std::uint32_t gap = home_of(id_of(item));
        while (items_[gap] != item) gap = after(gap);
        // Each later one that a search would no longer reach moves back into the gap.
        for (std::uint32_t place = after(gap); items_[place] != none; place = after(place)) {
            if (steps(home_of(id_of(items_[place])), place) < steps(gap, place)) continue;
            items_[gap] = items_[place];
            gap = place;
        }
        items_[gap] = none;
    }

private:
    static std::size_t places_for(std::uint32_t count) { return std::size_t{count} + count / 2 + 1; }

    [[nodiscard]] std::uint32_t home_of(std::uint64_t id) const {
        return static_cast<std::uint32_t>(((id * 0x9E3779B97F4A7C15) >> 32U) * items_.size() >> 32U);
    }
    [[nodiscard]] std::uint32_t after(std::uint32_t place) const {
        return place + 1 == items_.size() ? 0 : place + 1;
    }
    [[nodiscard]] std::uint32_t steps(std::uint32_t from, std::uint32_t to) const {
        return to >= from ? to - from : to + items_.size() - from;
    }

    Buffer<std::uint32_t> items_;
};

}  // namespace veld
