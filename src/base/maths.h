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
struct Vec2f {
    float x = 0;
    float z = 0;
};

constexpr Vec2f operator+(Vec2f a, Vec2f b) {
    return {a.x + b.x, a.z + b.z};
}
constexpr Vec2f operator-(Vec2f a, Vec2f b) {
    return {a.x - b.x, a.z - b.z};
}
constexpr Vec2f operator-(Vec2f a) {
    return {-a.x, -a.z};
}
constexpr Vec2f operator*(Vec2f a, float scale) {
    return {a.x * scale, a.z * scale};
}
constexpr float dot(Vec2f a, Vec2f b) {
    return a.x * b.x + a.z * b.z;
}
/// Positive when `b` has the greater yaw.
constexpr float cross(Vec2f a, Vec2f b) {
    return a.z * b.x - a.x * b.z;
}
inline float length(Vec2f a) {
    return std::sqrt(dot(a, a));
}

/// The direction of `a`, or `fallback` where it has none.
inline Vec2f direction_of(Vec2f a, Vec2f fallback = {0, 1}) {
    const float size = length(a);
    return size > 1e-5F ? a * (1 / size) : fallback;
}

inline Vec2f at_most(Vec2f a, float limit) {
    const float size = length(a);
    return size > limit ? a * (limit / size) : a;
}

/// `a` turned by the yaw of the unit vector `turn`.
constexpr Vec2f turned(Vec2f a, Vec2f turn) {
    return {a.x * turn.z + a.z * turn.x, a.z * turn.z - a.x * turn.x};
}

/// The unit vector with this yaw: 0 faces +z and π/2 faces +x.
Vec2f facing(float yaw);
inline float yaw_of(Vec2f a) {
    return static_cast<float>(arc_tangent(a.x, a.z));
}

/// A short offset or a velocity in three dimensions.
struct Vec3f {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr Vec3f() = default;
    constexpr Vec3f(float across, float up, float along) : x(across), y(up), z(along) {}
    constexpr Vec3f(Vec2f level, float up) : x(level.x), y(up), z(level.z) {}
    constexpr explicit Vec3f(Vec2f level) : Vec3f(level, 0) {}

    /// As it is seen from above.
    [[nodiscard]] constexpr Vec2f flat() const { return {x, z}; }

    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("y", self.y);
        visit("z", self.z);
    }
};

constexpr Vec3f operator+(Vec3f a, Vec3f b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3f operator-(Vec3f a, Vec3f b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3f operator*(Vec3f a, float scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr float dot(Vec3f a, Vec3f b) {
    return dot(a.flat(), b.flat()) + a.y * b.y;
}
inline float length(Vec3f a) {
    return std::sqrt(dot(a, a));
}
inline Vec3f direction_of(Vec3f a, Vec2f fallback) {
    const float size = length(a);
    return size > 1e-5F ? a * (1 / size) : Vec3f(fallback);
}
inline Vec3f at_most(Vec3f a, float limit) {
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
constexpr Vec2 widened(Vec2f a) {
    return {a.x, a.z};
}
constexpr Vec2f narrowed(Vec2 a) {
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
