// Highway compiles this file once for each target. To keep their results equal it uses no fused
// multiply-add, no approximate reciprocal, and compare-and-select in place of Min and Max.
#include <array>
#include <bit>
#include <string>
#include <vector>

#include "world/move/kernel_dispatch.h"

// Vectors of no fixed size have no operators. A CPU with SVE has NEON too.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/move/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "world/move/separation-inl.h"
#include "world/move/steering-inl.h"

HWY_BEFORE_NAMESPACE();
namespace veld::HWY_NAMESPACE {
namespace {

template <class Test>
HWY_INLINE std::uint32_t list_indices(const std::uint32_t* column, std::uint32_t count,
                                      std::uint32_t* indices, const Test& test) {
    std::uint32_t found = 0;
    each_vector<std::uint32_t>(0, count, [&](auto lanes, std::uint32_t index) HWY_ATTR {
        append_indices(lanes, index, test(lanes, hn::LoadU(lanes, column + index)), indices, found);
    });
    return found;
}

std::uint32_t find_due(const Tick* think_at, std::uint32_t count, Tick now, std::uint32_t* indices) {
    return list_indices(think_at, count, indices, [&](auto lanes, auto ticks) HWY_ATTR {
        return hn::Lt(ticks, hn::Set(lanes, now + 1));
    });
}

std::uint32_t find_flagged(const std::uint32_t* flags, std::uint32_t count, std::uint32_t any_flags,
                           std::uint32_t* indices) {
    return list_indices(flags, count, indices, [&](auto lanes, auto bits) HWY_ATTR {
        return hn::Ne(hn::And(bits, hn::Set(lanes, any_flags)), hn::Zero(lanes));
    });
}

/// One bit for each entry from `entry`, up to `end`, that is within the square root of `limit` units.
HWY_INLINE std::uint32_t within(const Grid& grid, std::uint32_t entry, std::uint32_t end, Fixed2 centre,
                                float limit) {
    const RunLanes whole;
    const hn::RebindToFloat<RunLanes> real;
    const auto x = hn::ConvertTo(real, hn::Sub(hn::LoadU(whole, grid.x() + entry), hn::Set(whole, centre.x)));
    const auto z = hn::ConvertTo(real, hn::Sub(hn::LoadU(whole, grid.z() + entry), hn::Set(whole, centre.z)));
    const auto near = hn::Le(hn::Add(hn::Mul(x, x), hn::Mul(z, z)), hn::Set(real, limit));
    return bits_of(whole, hn::RebindMask(whole, near)) & ((1U << std::min(end - entry, 8U)) - 1);
}

HWY_FLATTEN std::uint32_t gather(const Grid& grid, Fixed2 centre, float radius, TagMask tags,
                                 std::uint32_t* entries, std::uint32_t room) {
    if ((grid.present() & tags) == 0) return 0;
    const RunLanes whole;
    const hn::RebindToUnsigned<RunLanes> bits;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(whole));
    const float limit = square(radius * units_per_metre);
    std::uint32_t count = 0;
    grid.each_run(centre, Grid::reach_of(radius), [&](std::uint32_t entry, std::uint32_t end) HWY_ATTR {
        do {
            const auto tagged =
                hn::Ne(hn::And(hn::LoadU(bits, grid.tags() + entry), hn::Set(bits, tags)), hn::Zero(bits));
            std::uint32_t hits =
                within(grid, entry, end, centre, limit) & bits_of(whole, hn::RebindMask(whole, tagged));
            for (; hits != 0; hits &= hits - 1) entries[count++] = entry + std::countr_zero(hits);
            entry += lanes;
        } while (entry < end && count <= room);
        return count <= room;
    });
    return count;
}

void steer(const Columns& animals, std::uint32_t first, std::uint32_t end, float seconds,
           Unfinished& unfinished) {
    const Columns columns = animals;
    each_vector<float>(first, end, [&](auto lanes, std::uint32_t index) HWY_ATTR {
        steer_lanes(lanes, columns, index, seconds, unfinished);
    });
}

Kernels kernels() {
    return {find_due, find_flagged, gather, separate, steer};
}

}  // namespace
}  // namespace veld::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace veld {
namespace {

HWY_EXPORT(kernels);

}  // namespace

namespace {

/// Bits. Highway's own build may lack the flags that this one has, and then overlooks the baseline.
std::int64_t usable_targets() {
    return (hwy::SupportedTargets() | HWY_STATIC_TARGET) & HWY_TARGETS;
}

}  // namespace

std::vector<std::string> simd_targets() {
    std::vector<std::string> names;
    for (auto left = usable_targets(); left != 0; left &= left - 1)
        names.emplace_back(hwy::TargetName(left & -left));
    return names;
}

std::optional<Kernels> kernels_for(std::string_view target) {
    for (auto left = usable_targets(); left != 0; left &= left - 1) {
        const auto best = left & -left;
        if (!target.empty() && !same_word(target, hwy::TargetName(best))) continue;
        // A choice of its own, so that one world's target never changes another's.
        hwy::ChosenTarget chosen;
        chosen.Update(best);
        constexpr bool one_target = (HWY_TARGETS & (HWY_TARGETS - 1)) == 0;
        return HWY_DISPATCH_TABLE(kernels)[one_target ? 0 : chosen.GetIndex()]();
    }
    return std::nullopt;
}

}  // namespace veld
#endif
