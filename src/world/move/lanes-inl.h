// Small steps on vectors that the kernels share. kernels.cpp includes this once for each SIMD target.
#if defined(VELD_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VELD_LANES_INL_H
#undef VELD_LANES_INL_H
#else
#define VELD_LANES_INL_H
#endif

#include <array>
#include <bit>

#include <hwy/highway.h>

#include "world/store/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace veld::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Calls `visit(lanes, index)` with whole vectors, and then with single lanes for the animals that are left.
template <class T, class Visit>
HWY_INLINE void each_vector(std::uint32_t index, std::uint32_t end, const Visit& visit) {
    const hn::CappedTag<T, list_overrun> wide;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(wide));
    for (; index + lanes <= end; index += lanes) visit(wide, index);
    for (; index < end; ++index) visit(hn::CappedTag<T, 1>(), index);
}

/// One bit for each of up to 8 lanes of 32 bits.
template <class Lanes, class Mask>
HWY_INLINE std::uint32_t bits_of(Lanes lanes, Mask mask) {
#if HWY_TARGET == HWY_WASM  // There Highway goes by way of memory for this, and for packing lanes.
    return wasm_i32x4_bitmask(mask.raw) & ((1U << hn::Lanes(lanes)) - 1);
#else
    static_assert(hn::MaxLanes(Lanes()) <= 8);
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(lanes, mask, bytes.data());
    return bytes[0];
#endif
}

template <class Lanes, class Mask>
HWY_INLINE void append_indices(Lanes lanes, std::uint32_t first, Mask mask, std::uint32_t* indices,
                               std::uint32_t& count) {
#if !HWY_ARCH_X86 || HWY_TARGET > HWY_AVX3  // Only AVX-512 packs lanes in one instruction.
    for (std::uint32_t bits = bits_of(lanes, mask); bits != 0; bits &= bits - 1)
        indices[count++] = first + std::countr_zero(bits);
#else
    if (hn::AllFalse(lanes, mask)) return;
    const hn::RebindToUnsigned<Lanes> whole;
    const auto numbers = hn::Add(hn::Iota(whole, 0), hn::Set(whole, first));
    hn::StoreU(hn::Compress(numbers, hn::RebindMask(whole, mask)), whole, indices + count);
    count += static_cast<std::uint32_t>(hn::CountTrue(lanes, mask));
#endif
}

template <class V>
HWY_INLINE V least(V a, V b) {
#if HWY_TARGET == HWY_WASM
    return V{wasm_f32x4_pmin(b.raw, a.raw)};  // It is defined as the very same.
#else
    return hn::IfThenElse(hn::Lt(a, b), a, b);
#endif
}

template <class V>
HWY_INLINE V most(V a, V b) {
#if HWY_TARGET == HWY_WASM
    return V{wasm_f32x4_pmax(b.raw, a.raw)};
#else
    return hn::IfThenElse(hn::Gt(a, b), a, b);
#endif
}

}  // namespace veld::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
