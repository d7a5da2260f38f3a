#include "float_modes.h"

#include <bit>
#include <cstdint>
#include <limits>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace veld::golden {

void set_mode(const FloatMode& mode) {
    std::fesetround(mode.rounding);
#if defined(__x86_64__) || defined(_M_X64)
    constexpr unsigned flush = 0x8040;  // Both results and operands.
    _mm_setcsr((_mm_getcsr() & ~flush) | (mode.flush_to_zero ? flush : 0));
#elif defined(__aarch64__)
    constexpr std::uint64_t flush = 1U << 24U;
    std::uint64_t control = 0;
    asm volatile("mrs %0, fpcr" : "=r"(control));
    asm volatile("msr fpcr, %0" : : "r"((control & ~flush) | (mode.flush_to_zero ? flush : 0)));
#elif !defined(__wasm__)
#error "Setting flush-to-zero is written only for x86-64 and aarch64."
#endif
}

bool is_in_force(const FloatMode& mode) {
    const volatile float one = 1;
    const volatile float minus_one = -1;
    const volatile float most_of_a_step = 0.75F * std::numeric_limits<float>::epsilon();
    const volatile float smallest = std::numeric_limits<float>::min();
    const bool up = one + most_of_a_step > 1;
    const bool down = minus_one - most_of_a_step < -1;
    const bool flushes = std::bit_cast<std::uint32_t>(smallest / 2) == 0;
#ifdef __wasm__
    return up && down && flushes == mode.flush_to_zero;
#else
    return up == (mode.rounding == FE_TONEAREST || mode.rounding == FE_UPWARD) &&
           down == (mode.rounding == FE_TONEAREST || mode.rounding == FE_DOWNWARD) &&
           flushes == mode.flush_to_zero;
#endif
}

}  // namespace veld::golden
