// Arithmetic on the points and turns of a body.
#pragma once

#include "base/maths.h"
#include "veld/model.h"

namespace veld {

constexpr Float3 operator+(Float3 a, Float3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Float3 operator-(Float3 a, Float3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Float3 operator-(Float3 a) {
    return {-a.x, -a.y, -a.z};
}
constexpr Float3 operator*(Float3 a, float scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr float dot(Float3 a, Float3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Float3 cross(Float3 a, Float3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Float3 mix(Float3 from, Float3 to, float share) {
    return from + (to - from) * share;
}
inline float length(Float3 a) {
    return std::sqrt(dot(a, a));
}
/// The direction of `a`, or `fallback` where it has none.
inline Float3 unit(Float3 a, Float3 fallback = {0, 1, 0}) {
    const float size = length(a);
    return size > 1e-12F ? a * (1 / size) : fallback;
}

constexpr Float3 offset_between(Vec3 from, Vec3 to) {
    return {static_cast<float>(to.x - from.x), static_cast<float>(to.y - from.y),
            static_cast<float>(to.z - from.z)};
}
constexpr Vec3 beside(Vec3 position, Float3 offset) {
    return {position.x + offset.x, position.y + offset.y, position.z + offset.z};
}

/// `b`, and then `a`.
constexpr Quaternion operator*(Quaternion a, Quaternion b) {
    return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
constexpr Quaternion reversed(Quaternion a) {
    return {-a.x, -a.y, -a.z, a.w};
}
constexpr Float3 rotated(Quaternion turn, Float3 a) {
    const Float3 axis{turn.x, turn.y, turn.z};
    const Float3 twice = cross(axis, a) * 2;
    return a + twice * turn.w + cross(axis, twice);
}
inline Quaternion normalised(Quaternion a) {
    const float scale = 1 / std::sqrt(a.x * a.x + a.y * a.y + a.z * a.z + a.w * a.w);
    return {a.x * scale, a.y * scale, a.z * scale, a.w * scale};
}

}  // namespace veld
