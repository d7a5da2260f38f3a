// Maths that gives the same bits everywhere: only IEEE arithmetic and square roots.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include "veld/vector.h"

namespace veld {

inline constexpr double pi = std::numbers::pi;
inline constexpr double degree = pi / 180;
inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// Accurate to 1e-12 for angles up to a few thousand radians, and from -1 to 1 for any.
double sine(double radians);
double cosine(double radians);
/// The angle of the point (x, y) from the x axis, from -π to π, to 1e-9.
double arc_tangent(double y, double x);
/// Each to about 1e-12. The first gives 0 below -700, and the second needs a number above 0.
double exponential(double power);
double logarithm(double value);

/// The nearest whole number, halves away from zero, whatever the rounding mode. One that does not fit is held
/// at the end of the range, and NaN gives 0.
constexpr std::int32_t nearest(double value) {
    constexpr std::int32_t most = INT32_MAX - 1;
    if (!(value > -most && value < most)) return (value > 0 ? most : 0) - (value < 0 ? most : 0);
    return static_cast<std::int32_t>(value < 0 ? value - 0.5 : value + 0.5);
}

/// The whole number at or below. It must fit.
constexpr std::int32_t floor_of(double value) {
    const auto whole = static_cast<std::int32_t>(value);
    return value < whole ? whole - 1 : whole;
}

template <class T>
constexpr T square(T value) {
    return value * value;
}

template <class T>
constexpr T mix(T from, T to, T share) {
    return from + (to - from) * share;
}

template <class T>
constexpr T saturate(T value) {
    if (value > 1) return 1;
    return value > 0 ? value : 0;
}

/// Eases 0 to 1 in and out.
constexpr double s_curve(double share) {
    return share * share * (3 - 2 * share);
}

/// A short offset or direction seen from above, in metres.
struct Offset {
    float x = 0;
    float z = 0;
};

constexpr Offset operator+(Offset a, Offset b) {
    return {a.x + b.x, a.z + b.z};
}
constexpr Offset operator-(Offset a, Offset b) {
    return {a.x - b.x, a.z - b.z};
}
constexpr Offset operator-(Offset a) {
    return {-a.x, -a.z};
}
constexpr Offset operator*(Offset a, float scale) {
    return {a.x * scale, a.z * scale};
}
constexpr float dot(Offset a, Offset b) {
    return a.x * b.x + a.z * b.z;
}
/// Positive when `b` has the greater yaw.
constexpr float cross(Offset a, Offset b) {
    return a.z * b.x - a.x * b.z;
}
inline float length(Offset a) {
    return std::sqrt(dot(a, a));
}

/// The direction of `a`, or `fallback` where it has none.
inline Offset direction_of(Offset a, Offset fallback = {0, 1}) {
    const float size = length(a);
    return size > 1e-5F ? a * (1 / size) : fallback;
}

inline Offset at_most(Offset a, float limit) {
    const float size = length(a);
    return size > limit ? a * (limit / size) : a;
}

/// `a` turned by the yaw of the unit vector `turn`.
constexpr Offset turned(Offset a, Offset turn) {
    return {a.x * turn.z + a.z * turn.x, a.z * turn.z - a.x * turn.x};
}

/// The unit vector with this yaw: 0 faces +z and π/2 faces +x.
Offset facing(float yaw);
inline float yaw_of(Offset a) {
    return static_cast<float>(arc_tangent(a.x, a.z));
}

/// A short offset or a velocity in three dimensions.
struct Drift {
    Offset flat;
    float up = 0;

    static void list(auto& self, auto& visit) {
        visit("x", self.flat.x);
        visit("y", self.up);
        visit("z", self.flat.z);
    }
};

constexpr Drift operator+(Drift a, Drift b) {
    return {a.flat + b.flat, a.up + b.up};
}
constexpr Drift operator-(Drift a, Drift b) {
    return {a.flat - b.flat, a.up - b.up};
}
constexpr Drift operator*(Drift a, float scale) {
    return {a.flat * scale, a.up * scale};
}
constexpr float dot(Drift a, Drift b) {
    return dot(a.flat, b.flat) + a.up * b.up;
}
inline float length(Drift a) {
    return std::sqrt(dot(a, a));
}
inline Drift direction_of(Drift a, Offset fallback) {
    const float size = length(a);
    return size > 1e-5F ? a * (1 / size) : Drift{fallback};
}
inline Drift at_most(Drift a, float limit) {
    const float size = length(a);
    return size > limit ? a * (limit / size) : a;
}

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.z + b.z};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.z - b.z};
}
constexpr Vec2 operator*(Vec2 a, double scale) {
    return {a.x * scale, a.z * scale};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.z * b.z;
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
constexpr Vec2 from_above(Vec3 a) {
    return {a.x, a.z};
}
constexpr Vec3 at_height(Vec2 a, double y) {
    return {a.x, y, a.z};
}
constexpr Vec2 widened(Offset a) {
    return {a.x, a.z};
}
constexpr Offset narrowed(Vec2 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.z)};
}

constexpr bool contains(const Bounds& bounds, Vec2 point) {
    return point.x >= bounds.low.x && point.x <= bounds.high.x && point.z >= bounds.low.z &&
           point.z <= bounds.high.z;
}

constexpr Bounds grown(const Bounds& bounds, double margin) {
    return {bounds.low - Vec2{margin, margin}, bounds.high + Vec2{margin, margin}};
}

constexpr bool overlap(const Bounds& a, const Bounds& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

/// How far along the segment its nearest point to `point` lies: 0 at `from`, 1 at `to`, and not clamped.
constexpr double share_along(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 span = to - from;
    const double size = dot(span, span);
    return size > 0 ? dot(point - from, span) / size : 0;
}

constexpr Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point) {
    return from + (to - from) * saturate(share_along(from, to, point));
}

}  // namespace veld
