// Where an animal has been since it last made progress.
#pragma once

#include <algorithm>
#include <array>

#include "base/fixed.h"

namespace veld {

/// A place to 3 cm, which comes round again every 8 m. That is enough to tell whether it has been left.
struct Footprint {
    static constexpr std::int32_t shift = 8;

    std::uint8_t x = 0;
    std::uint8_t z = 0;

    static Footprint at(Spot spot) {
        return {static_cast<std::uint8_t>(spot.x >> shift), static_cast<std::uint8_t>(spot.z >> shift)};
    }

    [[nodiscard]] bool is_within(float metres, Footprint other) const {
        const auto across = static_cast<std::int8_t>(x - other.x);
        const auto down = static_cast<std::int8_t>(z - other.z);
        return static_cast<float>(across * across + down * down) <
               square(metres * units_per_metre / (1 << shift));
    }

    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("z", self.z);
    }
};

struct Trail {
    static constexpr std::uint8_t most = 5;

    std::array<Footprint, most> prints{};  ///< Latest first.
    std::uint8_t count = 0;

    void add(Footprint print) {
        for (std::size_t at = most - 1; at > 0; --at) prints[at] = prints[at - 1];
        prints[0] = print;
        count = std::min<std::uint8_t>(count + 1, most);
    }

    /// Moves every print as far as it is from one to another.
    void shift(Footprint from, Footprint to) {
        for (Footprint& print : prints)
            print = {static_cast<std::uint8_t>(print.x + to.x - from.x),
                     static_cast<std::uint8_t>(print.z + to.z - from.z)};
    }

    /// How many of the latest prints are all within `metres` of one.
    [[nodiscard]] std::uint8_t count_within(float metres, Footprint print) const {
        std::uint8_t found = 0;
        while (found < count && prints[found].is_within(metres, print)) ++found;
        return found;
    }

    static void list(auto& self, auto& visit) {
        visit("prints", self.prints);
        visit("count", self.count);
    }
};

}  // namespace veld
