// The floating-point control register of each CPU family.
#include "base/float_mode.h"

#if defined(__x86_64__) || defined(_M_X64) || defined(__i386__) || defined(_M_IX86)
#define VELD_X86
#include <xmmintrin.h>
#elif defined(_M_ARM64)
#include <intrin.h>
#elif !defined(__aarch64__)
#include <cfenv>
#endif

namespace veld {
namespace {

#ifdef VELD_X86
constexpr std::uint64_t standard_mode = 0x1F80;  // Round to nearest, denormals kept, no traps.
constexpr std::uint64_t status_bits = 0x3F;

std::uint64_t read_mode() {
    return _mm_getcsr() & ~status_bits;
}
void write_mode(std::uint64_t mode) {
    _mm_setcsr(static_cast<unsigned>(mode));
}
#elif defined(_M_ARM64)
constexpr std::uint64_t standard_mode = 0;

std::uint64_t read_mode() {
    return static_cast<std::uint64_t>(_ReadStatusReg(ARM64_FPCR));
}
void write_mode(std::uint64_t mode) {
    _WriteStatusReg(ARM64_FPCR, static_cast<__int64>(mode));
}
#elif defined(__aarch64__)
constexpr std::uint64_t standard_mode = 0;

std::uint64_t read_mode() {
    std::uint64_t mode = 0;
    asm volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

void write_mode(std::uint64_t mode) {
    asm volatile("msr fpcr, %0" : : "r"(mode));
}
#else
constexpr std::uint64_t standard_mode = FE_TONEAREST;

std::uint64_t read_mode() {
    return static_cast<std::uint64_t>(std::fegetround());
}
void write_mode(std::uint64_t mode) {
    std::fesetround(static_cast<int>(mode));
}
#endif

}  // namespace

StandardFloats::StandardFloats() : host_mode_(read_mode()) {
    if (host_mode_ != standard_mode) write_mode(standard_mode);
}

StandardFloats::~StandardFloats() {
    if (host_mode_ != standard_mode) write_mode(host_mode_);
}

}  // namespace veld
