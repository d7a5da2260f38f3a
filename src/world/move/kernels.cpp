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

/// For each byte, the places of its set bits.
constexpr auto set_bits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        for (std::uint32_t left = byte, count = 0; left != 0; left &= left - 1)
            table[byte][count++] = static_cast<std::uint8_t>(std::countr_zero(left));
    }
    return table;
}();

HWY_FLATTEN std::uint32_t gather(const Grid& grid, Fixed2 centre, float radius, TagMask tags,
                                 std::uint32_t* entries, std::uint32_t room) {
    if ((grid.present() & tags) == 0) return 0;
    const RunLanes whole;
    const hn::RebindToUnsigned<RunLanes> bits;
    const hn::RebindToFloat<RunLanes> real;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(whole));
    const auto limit = hn::Set(real, square(radius * units_per_metre));
    const auto matches = [&, xs = grid.x(), zs = grid.z(), masks = grid.tags()](std::size_t entry) HWY_ATTR {
        const auto x = hn::ConvertTo(real, hn::LoadU(whole, xs + entry) - hn::Set(whole, centre.x));
        const auto z = hn::ConvertTo(real, hn::LoadU(whole, zs + entry) - hn::Set(whole, centre.z));
        const auto untagged =
            hn::Eq(hn::And(hn::LoadU(bits, masks + entry), hn::Set(bits, tags)), hn::Zero(bits));
        return bits_of(real, hn::AndNot(hn::RebindMask(real, untagged), hn::Le(x * x + z * z, limit)));
    };
    std::uint32_t count = 0;
    const auto list = [&](std::uint32_t entry, std::uint32_t hits) HWY_ATTR {
        const auto places = hn::LoadU(hn::Rebind<std::uint8_t, RunLanes>(), set_bits[hits].data());
        hn::StoreU(hn::PromoteTo(bits, places) + hn::Set(bits, entry), bits, entries + count);
        count += std::popcount(hits);
    };
    // Two vectors hold most runs, and a loop that is nearly always gone through once is seldom mispredicted.
    grid.each_run(centre, Grid::reach_of(radius), [&](std::uint32_t entry, std::uint32_t end) HWY_ATTR {
        do {
            const std::uint32_t hits =
                (matches(entry) | matches(entry + lanes) << lanes) & ((1U << std::min(end - entry, 16U)) - 1);
            if (hits != 0) {
                list(entry, hits & ((1U << lanes) - 1));
                list(entry + lanes, hits >> lanes);
            }
            entry += 2 * lanes;
        } while (entry < end && count <= room);
        return count <= room;
    });
    return count;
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
