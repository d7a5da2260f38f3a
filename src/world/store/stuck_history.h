// Where an animal has been since it last made progress.
#pragma once

#include <algorithm>
#include <array>

#include "base/fixed.h"

namespace veld {

/// A place to 3 cm, which comes round again every 8 m. That is enough to tell whether it has been left.
struct PositionSample {
    static constexpr std::int32_t shift = 8;

    std::uint8_t x = 0;
    std::uint8_t z = 0;

    static PositionSample at(Fixed2 spot) {
        return {static_cast<std::uint8_t>(spot.x >> shift), static_cast<std::uint8_t>(spot.z >> shift)};
    }

    [[nodiscard]] bool is_within(float metres, PositionSample other) const {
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

struct StuckHistory {
    static constexpr std::uint8_t most = 5;

    std::array<PositionSample, most> samples{};  ///< Latest first.
    std::uint8_t count = 0;

    void add(PositionSample sample) {
        for (std::size_t at = most - 1; at > 0; --at) samples[at] = samples[at - 1];
        samples[0] = sample;
        count = std::min<std::uint8_t>(count + 1, most);
    }

    /// Moves every sample as far as it is from one to another.
    void shift(PositionSample from, PositionSample to) {
        for (PositionSample& sample : samples)
            sample = {static_cast<std::uint8_t>(sample.x + to.x - from.x),
                      static_cast<std::uint8_t>(sample.z + to.z - from.z)};
    }

    /// How many of the latest samples are all within `metres` of one.
    [[nodiscard]] std::uint8_t count_within(float metres, PositionSample sample) const {
        std::uint8_t found = 0;
        while (found < count && samples[found].is_within(metres, sample)) ++found;
        return found;
    }

    static void list(auto& self, auto& visit) {
        visit("prints", self.samples);
        visit("count", self.count);
    }
};

}  // namespace veld
