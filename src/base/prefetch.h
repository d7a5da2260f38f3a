// A hint that memory will soon be read. It changes no result.
#pragma once

#include <cstddef>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#endif

namespace veld {

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __wasm__
    // It has no such hint. A load whose value is not used holds nothing up either.
    static_cast<void>(*static_cast<const volatile char*>(address));
#elif defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(address);
    __asm__ volatile("");  // Or g++ drops calls of a function that does nothing else.
#elif defined(_M_X64)
    _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#elif defined(_M_ARM64)
    __prefetch(address);
#endif
}

/// Every cache line that a record lies on.
template <class T>
void prefetch_whole(const T& record) {
    constexpr std::size_t line = 64;
    const char* bytes = reinterpret_cast<const char*>(&record);
    for (std::size_t at = 0; at < sizeof record; at += line) prefetch(bytes + at);
    prefetch(bytes + sizeof record - 1);
}

}  // namespace veld
