// Trigonometry by series, since each platform's libm rounds in its own way.
#include "base/maths.h"

#include <algorithm>
#include <bit>

namespace veld {
namespace {

struct SineCosine {
    double sine;
    double cosine;
};

SineCosine sine_and_cosine(double radians) {
    const std::int32_t quarters = nearest(radians * (2 / pi));
    // The clamp is for angles whose quarters are too many to count.
    const double x = std::clamp(radians - quarters * (pi / 2), -1.0, 1.0);
    const double xx = x * x;
    // Taylor's series in Horner's form; |x| is at most π/4.
    const double s =
        x * (1 + xx * (-1.0 / 6 +
                       xx * (1.0 / 120 +
                             xx * (-1.0 / 5040 +
                                   xx * (1.0 / 362880 + xx * (-1.0 / 39916800 + xx * (1.0 / 6227020800)))))));
    const double c =
        1 +
        xx * (-1.0 / 2 +
              xx * (1.0 / 24 +
                    xx * (-1.0 / 720 + xx * (1.0 / 40320 + xx * (-1.0 / 3628800 + xx * (1.0 / 479001600))))));
    switch (quarters & 3) {
        case 0: return {s, c};
        case 1: return {c, -s};
        case 2: return {-s, -c};
        default: return {-c, s};
    }
}

/// For ratios from 0 to 1.
double arc_tangent_of(double ratio) {
    constexpr double tan_eighth_turn_half = std::numbers::sqrt2 - 1;
    const bool folded = ratio > tan_eighth_turn_half;
    const double x = folded ? (ratio - 1) / (ratio + 1) : ratio;
    double sum = 0;
    for (int power = 21; power > 0; power -= 2) sum = 1.0 / power - x * x * sum;
    return x * sum + (folded ? pi / 4 : 0);
}

}  // namespace

double sine(double radians) {
    return sine_and_cosine(radians).sine;
}

double cosine(double radians) {
    return sine_and_cosine(radians).cosine;
}

double arc_tangent(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) return 0;
    double angle = up > across ? pi / 2 - arc_tangent_of(across / up) : arc_tangent_of(up / across);
    if (x < 0) angle = pi - angle;
    return y < 0 ? -angle : angle;
}

Vec2f facing(float yaw) {
    const SineCosine both = sine_and_cosine(yaw);
    return {static_cast<float>(both.sine), static_cast<float>(both.cosine)};
}

double exponential(double power) {
    if (!std::isgreater(power, -700.0)) return 0;
    power = std::min(power, 700.0);
    const std::int32_t doublings = nearest(power * std::numbers::log2e);
    const double x = power - doublings * std::numbers::ln2;
    // Taylor's series, in pairs of terms that do not wait for each other.
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double low = 1.0 / 2 + x * (1.0 / 6) + x2 * (1.0 / 24 + x * (1.0 / 120));
    const double middle = 1.0 / 720 + x * (1.0 / 5040) + x2 * (1.0 / 40320 + x * (1.0 / 362880));
    const double high = 1.0 / 3628800 + x * (1.0 / 39916800) + x2 * (1.0 / 479001600);
    const double sum = 1 + (x + x2 * (low + x4 * (middle + x4 * high)));
    return sum * std::bit_cast<double>(static_cast<std::uint64_t>(doublings + 1023) << 52U);
}

double logarithm(double value) {
    constexpr std::uint64_t fraction = (std::uint64_t{1} << 52U) - 1;
    const auto bits = std::bit_cast<std::uint64_t>(value);
    const auto mantissa = std::bit_cast<double>((bits & fraction) | std::uint64_t{1023} << 52U);
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int term = 27; term > 0; term -= 2) sum = 1.0 / term + sum * square(ratio);
    return 2 * ratio * sum + (static_cast<std::int32_t>(bits >> 52U) - 1023) * std::numbers::ln2;
}

}  // namespace veld
