// Vectors, colours and noise for drawing. Nothing here need be the same on every machine.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include "veld/vector.h"

namespace veld::render {

using glm::dvec2;
using glm::dvec3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr float half_turn = std::numbers::pi_v<float>;
inline constexpr float full_turn = 2 * half_turn;

inline dvec2 to_glm(Vec2 at) {
    return {at.x, at.z};
}
inline dvec3 to_glm(Vec3 at) {
    return {at.x, at.y, at.z};
}
inline Vec3 to_vec3(dvec3 at) {
    return {at.x, at.y, at.z};
}
inline dvec2 plan_of(dvec3 at) {
    return {at.x, at.z};
}

/// 0 up to `from`, 1 from `to` on, and smooth between. `from` may be the greater.
inline float ramp(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return static_cast<float>(share * share * (3 - 2 * share));
}

/// 0xRRGGBB as 0 to 1. The shaders square it to get linear light.
inline vec3 rgb(std::uint32_t colour) {
    return vec3(colour >> 16U & 0xFFU, colour >> 8U & 0xFFU, colour & 0xFFU) / 255.0F;
}
inline vec3 linear(std::uint32_t colour) {
    return rgb(colour) * rgb(colour);
}

using Bytes = std::array<std::uint8_t, 4>;

inline Bytes to_bytes(vec3 colour, float alpha) {
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::clamp(value * 255 + 0.5F, 0.0F, 255.0F));
    };
    return {byte(colour.r), byte(colour.g), byte(colour.b), byte(alpha)};
}

/// A stream of numbers from 0 to 1 that belongs to a place on a grid.
class GridRandom {
public:
    GridRandom(std::int64_t x, std::int64_t z, std::uint64_t salt)
        : state_(static_cast<std::uint64_t>(x) * 0xD1342543DE82EF95U ^
                 static_cast<std::uint64_t>(z) * 0xAF251AF3B0F025B5U ^ salt * 0x2545F4914F6CDD1DU) {}

    float roll() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
        return static_cast<float>(bits >> 40U) / (1U << 24U);
    }
    float between(float low, float high) { return low + (high - low) * roll(); }

private:
    std::uint64_t state_;
};

inline std::int64_t whole_below(double value) {
    return static_cast<std::int64_t>(std::floor(value));
}

/// Smooth, 0 to 1, with features about one unit apart. It repeats every `period` units, a power of two.
inline float noise(dvec2 at, std::uint64_t salt, std::int64_t period = std::int64_t{1} << 40U) {
    const std::int64_t x = whole_below(at.x);
    const std::int64_t z = whole_below(at.y);
    const auto corner = [&](int across, int down) {
        return GridRandom((x + across) & (period - 1), (z + down) & (period - 1), salt).roll();
    };
    const float along = ramp(0, 1, at.x - static_cast<double>(x));
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), along), glm::mix(corner(0, 1), corner(1, 1), along),
                    ramp(0, 1, at.y - static_cast<double>(z)));
}

/// Two sizes of noise, turned so that their grids do not show.
inline float patches(dvec2 at, double size, std::uint64_t salt) {
    const dvec2 turned = dvec2(0.8 * at.x + 0.6 * at.y, 0.8 * at.y - 0.6 * at.x) / size;
    return 0.65F * noise(turned, salt) + 0.35F * noise(at * (2.3 / size), salt + 1);
}

struct Box {
    dvec2 low{};
    dvec2 high{};

    [[nodiscard]] static Box of(const Bounds& bounds) { return {to_glm(bounds.low), to_glm(bounds.high)}; }
    [[nodiscard]] dvec2 size() const { return high - low; }
    [[nodiscard]] dvec2 middle() const { return (low + high) / 2.0; }
    [[nodiscard]] Box grown(double by) const { return {low - by, high + by}; }
    [[nodiscard]] dvec2 nearest(dvec2 at) const { return glm::min(glm::max(at, low), high); }
    /// The low edges are in it, and the high ones are not.
    [[nodiscard]] bool holds(dvec2 at) const {
        return at.x >= low.x && at.y >= low.y && at.x < high.x && at.y < high.y;
    }
    [[nodiscard]] bool meets(const Box& other) const {
        return low.x <= other.high.x && low.y <= other.high.y && high.x >= other.low.x &&
               high.y >= other.low.y;
    }
    bool operator==(const Box&) const = default;
};

}  // namespace veld::render
