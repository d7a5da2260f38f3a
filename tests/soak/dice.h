// Seeded choices for generated worlds.
#pragma once

#include <cmath>
#include <initializer_list>

#include "base/random.h"
#include "veld/vector.h"

namespace veld::test {

/// Roll them in braces or in separate statements: compilers order a call's arguments as they please.
class GridRandom : public Random {
public:
    GridRandom(std::uint64_t seed, std::uint64_t stream) : Random(seed, stream, Purpose::placement) {}

    /// As likely to be small as large.
    float scale(float low, float high) {
        return low * static_cast<float>(exponential(logarithm(high / low) * unit()));
    }
    Vec2 inside(const Bounds& box) {
        return {mix<double>(box.low.x, box.high.x, unit()), mix<double>(box.low.z, box.high.z, unit())};
    }
    Vec2 near(Vec2 centre, float radius) { return centre + widened(within(radius)); }

    template <class Items>
    auto& among(Items& items) {
        return items[whole(0, static_cast<std::uint32_t>(items.size() - 1))];
    }
    template <class T>
    T one_of(std::initializer_list<T> items) {
        return items.begin()[whole(0, static_cast<std::uint32_t>(items.size() - 1))];
    }
    /// Any enumerator up to `last`.
    template <class Enum>
    Enum up_to(Enum last) {
        return static_cast<Enum>(whole(0, static_cast<std::uint32_t>(last)));
    }
};

}  // namespace veld::test
