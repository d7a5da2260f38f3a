// The curves and turns that motions are made of. They are quick, and good to a millionth.
#pragma once

#include <algorithm>

#include "anatomy/geometry.h"

namespace veld::motions {

inline constexpr float half_turn = full_turn / 2;
inline constexpr float quarter_turn = full_turn / 4;

/// From 0 up to 1. The number must be under a billion in size.
constexpr float fraction_of(float value) {
    const float rest = value - static_cast<float>(static_cast<std::int32_t>(value));
    if (rest >= 0) return rest;
    return rest + 1 < 1 ? rest + 1 : 0;
}

/// The shorter way from 0 to a phase, from -0.5 to 0.5.
constexpr float signed_phase(float phase) {
    return fraction_of(phase + 0.5F) - 0.5F;
}

/// For up to a quarter of a turn either way.
template <class Number>
constexpr Number near_sine(const Number& x) {
    const Number xx = x * x;
    return x * (1 + xx * (-0.16666657F + xx * (0.00833302F + xx * (-0.00019807F + xx * 0.0000026F))));
}

/// The sine of so many whole turns.
constexpr float wave(float turns) {
    const float phase = signed_phase(turns);
    if (phase > 0.25F) return near_sine((0.5F - phase) * full_turn);
    return near_sine((phase < -0.25F ? -0.5F - phase : phase) * full_turn);
}

/// Eases from 0 at `from` to 1 at `to`.
constexpr float ramp(float value, float from, float to) {
    const float share = saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

/// Eases from 0 at `from` to 1 at `peak`, and back to 0 at `to`.
constexpr float bump(float value, float from, float peak, float to) {
    return value < peak ? ramp(value, from, peak) : 1 - ramp(value, peak, to);
}

/// A bump in a loop, which reaches `reach` either side of `at`.
constexpr float pulse(float phase, float at, float reach) {
    return bump(signed_phase(phase - at), -reach, 0, reach);
}

/// The share of the way that a value which lags by `lag` seconds catches up in `seconds`.
constexpr float catch_up(float seconds, float lag) {
    const float steps = seconds / lag;
    return 1 - 1 / (1 + steps * (1 + steps * (0.5F + steps / 6)));
}

/// Up to half a turn either way about a unit axis.
inline Quaternion turn_about(Float3 axis, float radians) {
    const float half = std::clamp(radians / 2, -quarter_turn, quarter_turn);
    const float sine = near_sine(half);
    return {axis.x * sine, axis.y * sine, axis.z * sine, near_sine(quarter_turn - std::abs(half))};
}

/// To the left, then nose up, then left side up.
inline Quaternion attitude(float yaw, float pitch, float roll = 0) {
    const Quaternion y = turn_about({0, 1, 0}, yaw);
    const Quaternion x = turn_about({1, 0, 0}, -pitch);
    const Quaternion both{y.w * x.x, y.y * x.w, -y.y * x.x, y.w * x.w};
    return roll == 0 ? both : both * turn_about({0, 0, 1}, roll);
}

/// Part of the shorter way.
inline Quaternion blend(Quaternion from, Quaternion to, float share) {
    const float keep = 1 - share;
    const float take = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w < 0 ? -share : share;
    return normalised({from.x * keep + to.x * take, from.y * keep + to.y * take, from.z * keep + to.z * take,
                       from.w * keep + to.w * take});
}

inline Transform blend(const Transform& from, const Transform& to, float share) {
    return {blend(from.rotation, to.rotation, share), mix(from.translation, to.translation, share),
            mix(from.scale, to.scale, share)};
}

/// Radians above the level.
inline float elevation_of(Float3 way) {
    return static_cast<float>(arc_tangent(way.y, length(Vec2f{way.x, way.z})));
}

}  // namespace veld::motions
