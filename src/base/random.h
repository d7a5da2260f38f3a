// Random streams keyed by seed, id and purpose. A stream's only state is how many draws it has made.
#pragma once

#include <cstdint>

#include "base/maths.h"

namespace veld {

/// Keeps streams apart, so that a new use of randomness disturbs no other. Values are never reused.
enum class Purpose : std::uint8_t {
    think = 1,
    spawn,
    group,
    placement,
    flock,
    ring,
    pasture,
    roost,
    critter,
    starling,
    biota,
    circuit,
    roaming,
    landing,
    heredity,
    region,
    glance,
    sex,
    birth,
    bite,
    temper,
    bout,
    sign,
    shy
};

class Random {
public:
    Random(std::uint64_t seed, std::uint64_t id, Purpose purpose, std::uint32_t draws = 0)
        : key_(scramble(scramble(seed + golden * static_cast<std::uint64_t>(purpose)) + id)), draws_(draws) {}

    [[nodiscard]] std::uint32_t draws() const { return draws_; }

    std::uint64_t bits() { return scramble(key_ + golden * ++draws_); }

    /// From 0 up to, but not including, 1.
    float unit() { return static_cast<float>(bits() >> 40U) * 0x1p-24F; }
    float between(float low, float high) { return mix(low, high, unit()); }
    /// From `-size` to `size`.
    float spread(float size) { return between(-size, size); }
    bool chance(float probability) { return unit() < probability; }

    /// From `low` to `high`, both included.
    std::uint32_t whole(std::uint32_t low, std::uint32_t high) {
        return low + static_cast<std::uint32_t>(((bits() >> 32U) * (std::uint64_t{high} - low + 1)) >> 32U);
    }

    Vec2f direction() { return facing(unit() * full_turn); }

    /// Evenly over a disc.
    Vec2f within(float radius) {
        const Vec2f way = direction();
        return way * (radius * std::sqrt(unit()));
    }

private:
    static constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;

    /// The finaliser of SplitMix64.
    static constexpr std::uint64_t scramble(std::uint64_t value) {
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
        return value ^ (value >> 31U);
    }

    std::uint64_t key_;
    std::uint32_t draws_;
};

}  // namespace veld
