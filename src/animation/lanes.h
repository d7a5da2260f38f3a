// Four numbers at once, one for each leg. The loops are plain, so that any compiler can make vectors of them.
#pragma once

#include <array>

#include "anatomy/geometry.h"

#if defined(__GNUC__)
#define VELD_LANES [[gnu::always_inline]] inline
#else
#define VELD_LANES inline
#endif

namespace veld::motions {

using veld::cross;
using veld::dot;
using veld::mix;
using veld::rotated;
using veld::unit;

inline constexpr std::size_t lane_count = 4;

struct alignas(16) Lanes {
#if defined(__GNUC__)
    using Values = float __attribute__((vector_size(16)));
#else
    using Values = std::array<float, lane_count>;
#endif
    Values of{};

    Lanes() = default;
    Lanes(float all) : of{all, all, all, all} {}
    explicit Lanes(Values values) : of(values) {}
};

#if defined(__GNUC__)
#define VELD_EACH_LANE(name, formula)                              \
    VELD_LANES Lanes name(const Lanes& left, const Lanes& right) { \
        const Lanes::Values a = left.of;                           \
        const Lanes::Values b = right.of;                          \
        return Lanes(formula);                                     \
    }
#else
#define VELD_EACH_LANE(name, formula)                              \
    VELD_LANES Lanes name(const Lanes& left, const Lanes& right) { \
        Lanes result;                                              \
        for (std::size_t i = 0; i < lane_count; ++i) {             \
            const float a = left.of[i];                            \
            const float b = right.of[i];                           \
            result.of[i] = (formula);                              \
        }                                                          \
        return result;                                             \
    }
#endif

VELD_EACH_LANE(operator+, a + b)
VELD_EACH_LANE(operator-, a - b)
VELD_EACH_LANE(operator*, (a * b))
VELD_EACH_LANE(operator/, a / b)
VELD_EACH_LANE(least, a < b ? a : b)
VELD_EACH_LANE(most, a > b ? a : b)
#undef VELD_EACH_LANE

/// 0 for a number below 0.
VELD_LANES Lanes root(const Lanes& a) {
    const Lanes safe = most(a, 0);
    return Lanes(Lanes::Values{std::sqrt(safe.of[0]), std::sqrt(safe.of[1]), std::sqrt(safe.of[2]),
                               std::sqrt(safe.of[3])});
}

VELD_LANES Lanes held(const Lanes& a, const Lanes& low, const Lanes& high) {
    return least(most(a, low), high);
}

struct Lanes3 {
    Lanes x;
    Lanes y;
    Lanes z;

    static Lanes3 all(Float3 a) { return {a.x, a.y, a.z}; }
    [[nodiscard]] Float3 lane(std::size_t i) const { return {x.of[i], y.of[i], z.of[i]}; }
    void set(std::size_t i, Float3 a) {
        x.of[i] = a.x;
        y.of[i] = a.y;
        z.of[i] = a.z;
    }
};

VELD_LANES Lanes3 operator+(const Lanes3& a, const Lanes3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
VELD_LANES Lanes3 operator-(const Lanes3& a, const Lanes3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
VELD_LANES Lanes3 operator*(const Lanes3& a, const Lanes& scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
VELD_LANES Lanes dot(const Lanes3& a, const Lanes3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
VELD_LANES Lanes3 cross(const Lanes3& a, const Lanes3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
VELD_LANES Lanes3 mix(const Lanes3& from, const Lanes3& to, const Lanes& share) {
    return from + (to - from) * share;
}
/// Nothing, where it has no direction.
VELD_LANES Lanes3 unit(const Lanes3& a) {
    return a * (1 / root(dot(a, a) + 1e-24F));
}

/// Quaternions.
struct LaneTurns {
    Lanes3 axis;
    Lanes w = 1;

    static LaneTurns all(Quaternion a) { return {{a.x, a.y, a.z}, a.w}; }
    [[nodiscard]] Quaternion lane(std::size_t i) const {
        return {axis.x.of[i], axis.y.of[i], axis.z.of[i], w.of[i]};
    }
};

VELD_LANES Lanes3 rotated(const LaneTurns& turn, const Lanes3& a) {
    const Lanes3 twice = cross(turn.axis, a + a);
    return a + twice * turn.w + cross(turn.axis, twice);
}
VELD_LANES Lanes3 rotated_back(const LaneTurns& turn, const Lanes3& a) {
    return rotated({turn.axis, 0 - turn.w}, a);
}
/// The least turns from unit vectors to others. Between opposites there is none.
VELD_LANES LaneTurns turn_between(const Lanes3& from, const Lanes3& to) {
    const Lanes3 axis = cross(from, to);
    const Lanes w = most(1 + dot(from, to), 1e-6F);
    const Lanes scale = 1 / root(dot(axis, axis) + w * w);
    return {axis * scale, w * scale};
}

}  // namespace veld::motions
