// A hint that memory will soon be read. It changes no result.
#pragma once

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#endif

namespace veld {

inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(address);
    __asm__ volatile("");  // Or g++ drops calls of a function that does nothing else.
#elif defined(_M_X64)
    _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#elif defined(_M_ARM64)
    __prefetch(address);
#endif
}

/// For a record of two cache lines.
template <class T>
void prefetch_whole(const T& record) {
    prefetch(&record);
    prefetch(reinterpret_cast<const char*>(&record + 1) - 1);
}

}  // namespace veld
