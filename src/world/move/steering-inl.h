// Steering and moving a vector of animals. kernels.cpp includes this once for each SIMD target.
#if defined(VELD_STEERING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VELD_STEERING_INL_H
#undef VELD_STEERING_INL_H
#else
#define VELD_STEERING_INL_H
#endif

#include <array>
#include <bit>

#include <hwy/highway.h>

#include "world/store/kernels.h"
#include "world/store/slowdown.h"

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

/// Metres as the nearest number of units.
template <class Lanes, class V>
HWY_INLINE auto in_units(Lanes lanes, V metres) {
    const V units = hn::Mul(metres, hn::Set(lanes, units_per_metre));
    return hn::ConvertTo(hn::RebindToSigned<Lanes>(),
                         hn::Add(units, hn::CopySign(hn::Set(lanes, 0.5F), units)));
}

namespace steering {
/// Metres a second of push against it at which a walker turns half aside, and at which it all but stops.
inline constexpr float swerving_push = 0.6F;
inline constexpr float stopping_push = 2;
inline constexpr float least_share_in_a_crowd = 0.1F;
/// Cosines of the angle off its way: within the first it goes at full pace, and beyond the second it turns on
/// the spot. For an aim within `close_quarters` metres the second draws in to the first.
inline constexpr float striding_cosine = 0.7F;
inline constexpr float pivoting_cosine = -0.3F;
inline constexpr float close_quarters = 1.5F;
/// Of the speed at which its tightest turn would just pass through the aim. Above that it would orbit.
inline constexpr float cornering_share = 0.7F;
inline constexpr float stumbling_share = 0.35F;
inline constexpr float braking = 2;  ///< Times its acceleration.
}  // namespace steering

template <class Lanes>
HWY_INLINE void steer_lanes(Lanes lanes, const Columns& animals, std::uint32_t index, float seconds,
                            Unfinished& unfinished) {
    using namespace steering;
    using V = hn::Vec<Lanes>;
    const hn::RebindToSigned<Lanes> whole;
    const hn::RebindToUnsigned<Lanes> bits;
    const auto all = [&](float value) HWY_ATTR { return hn::Set(lanes, value); };
    const auto load = [&](const float* column) HWY_ATTR { return hn::LoadU(lanes, column + index); };
    const auto flags = hn::LoadU(bits, animals.flags + index);
    const auto has = [&](std::uint32_t which)
                         HWY_ATTR { return hn::RebindMask(lanes, hn::TestBit(flags, hn::Set(bits, which))); };
    const auto size = [](V x, V z) HWY_ATTR { return hn::Sqrt(x * x + z * z); };
    const V zero = hn::Zero(lanes);
    const V one = all(1);
    const V tiny = all(1e-4F);
    const V dt = all(seconds);

    // The way to the aim.
    const auto x = hn::LoadU(whole, animals.x + index);
    const auto z = hn::LoadU(whole, animals.z + index);
    const V to_x = hn::ConvertTo(lanes, hn::LoadU(whole, animals.aim_x + index) - x) * all(metres_per_unit);
    const V to_z = hn::ConvertTo(lanes, hn::LoadU(whole, animals.aim_z + index) - z) * all(metres_per_unit);
    const V distance = size(to_x, to_z);
    const V pace = load(animals.pace) * hn::IfThenElse(has(flag::stumbling), all(stumbling_share), one);
    const V arrival = load(animals.arrival);
    const auto under_way = hn::And(hn::Gt(pace, zero), hn::Gt(distance, arrival));
    const auto turning = hn::And(hn::Or(under_way, has(flag::facing)), hn::Gt(distance, tiny));
    const V per_metre = one / most(distance, tiny);
    const V way_x = to_x * per_metre;
    const V way_z = to_z * per_metre;

    // It swerves round whatever pushes against it.
    const V push_x = load(animals.push_x);
    const V push_z = load(animals.push_z);
    // Long ticks push more gently for the same overlap, which must not make it any bolder.
    const V against =
        most(zero - (push_x * way_x + push_z * way_z), zero) * all(std::max(1.0F, separation_rate * seconds));
    const V swerve = hn::IfThenZeroElse(has(flag::facing), least(against * all(1 / swerving_push), one));
    const V aside = hn::IfThenElse(hn::Lt(push_x * way_z - push_z * way_x, zero), zero - swerve, swerve);
    const V want_x = way_x + way_z * aside;
    const V want_z = way_z - way_x * aside;

    // The turn is limited by way of the tangent of half of it, which needs no trigonometry.
    const V old_x = load(animals.heading_x);
    const V old_z = load(animals.heading_z);
    const V half_turn = least(load(animals.turn_rate) * all(seconds / 2), one);
    const V ahead = old_x * want_x + old_z * want_z;
    const V across = old_z * want_x - old_x * want_z;
    const V turn_cos = one - half_turn * half_turn;
    const V turn_sin = hn::IfThenElse(hn::Lt(across, zero), zero - half_turn, half_turn) * all(2);
    const auto reaches =
        hn::And(hn::Gt(ahead, zero), hn::Le(hn::Abs(across) * turn_cos, ahead * hn::Abs(turn_sin)));
    const V new_x = hn::IfThenElse(reaches, want_x, old_x * turn_cos + old_z * turn_sin);
    const V new_z = hn::IfThenElse(reaches, want_z, old_z * turn_cos - old_x * turn_sin);
    const V rescale = one / most(size(new_x, new_z), tiny);
    const V heading_x = hn::IfThenElse(turning, new_x * rescale, old_x);
    const V heading_z = hn::IfThenElse(turning, new_z * rescale, old_z);

    // It slows for a turn, for a crowd and for its aim. Braking alone never lets it overshoot or orbit.
    const V acceleration = load(animals.acceleration);
    const V aligned = heading_x * way_x + heading_z * way_z;
    const V off_line = most(hn::Abs(heading_z * way_x - heading_x * way_z), tiny);
    const V latitude =
        least(most(distance * all(1 / close_quarters), tiny), one) * all(striding_cosine - pivoting_cosine);
    V wanted = pace * least(most(one + (aligned - all(striding_cosine)) / latitude, zero), one);
    wanted = wanted * most(one - against * all(1 / stopping_push), all(least_share_in_a_crowd));
    wanted =
        hn::IfThenElse(has(flag::through), wanted, least(wanted, hn::Sqrt(all(2) * acceleration * distance)));
    wanted = hn::IfThenElseZero(under_way, wanted);
    const V old_speed = load(animals.speed);
    V speed =
        least(most(wanted, old_speed - acceleration * all(braking * seconds)), old_speed + acceleration * dt);
    const V safe = distance * least(half_turn * all(cornering_share) / off_line, one) * all(1 / seconds);
    speed = hn::IfThenElse(hn::Gt(pace, zero), least(speed, safe), speed);

    const V velocity_x = heading_x * speed + push_x;
    const V velocity_z = heading_z * speed + push_z;
    const V total = size(velocity_x, velocity_z);
    V time = least(load(animals.top_speed) / most(total, tiny), one) * dt;
    const V rising = velocity_x * load(animals.rise_x) + velocity_z * load(animals.rise_z);
    const auto hindered = hn::AndNot(has(flag::hosted), hn::Or(hn::Ne(rising, zero), has(flag::wading)));
    if (!hn::AllFalse(lanes, hindered)) {
        const V grade = rising / most(total, tiny);
        const V wading =
            hn::IfThenElse(has(flag::wading_deep), all(slowdown::deep_wading), all(slowdown::wading));
        const V share = hn::IfThenElse(has(flag::wading), wading, one) /
                        (one + least(most(grade, zero), one) * all(slowdown::uphill));
        const V crawling = least(all(slowdown::crawl) / most(total, tiny), one);
        const V slant = hn::Sqrt(one + least(grade * grade, all(square(slowdown::steepest))));
        time = hn::IfThenElse(hindered, time * most(share, crawling) / slant, time);
    }
    const V move_x = velocity_x * time;
    const V move_z = velocity_z * time;
    const auto step_x = in_units(lanes, move_x);
    const auto step_z = in_units(lanes, move_z);

    // Rounding lengthens a step by less than a unit.
    const auto moves = hn::RebindMask(lanes, hn::Ne(hn::Or(step_x, step_z), hn::Zero(whole)));
    const V clear = load(animals.clear) - hn::IfThenElseZero(moves, total * time + all(metres_per_unit));
    const auto unsure = hn::And(moves, hn::Lt(clear, zero));
    const auto waits = hn::RebindMask(whole, unsure);
    const auto climb = in_units(lanes, move_x * load(animals.rise_x) + move_z * load(animals.rise_z));
    hn::StoreU(x + hn::IfThenZeroElse(waits, step_x), whole, animals.x + index);
    hn::StoreU(z + hn::IfThenZeroElse(waits, step_z), whole, animals.z + index);
    hn::StoreU(hn::LoadU(whole, animals.y + index) + hn::IfThenZeroElse(waits, climb), whole,
               animals.y + index);
    hn::StoreU(climb, whole, animals.step_y + index);
    hn::StoreU(old_x, lanes, animals.push_x + index);
    hn::StoreU(old_z, lanes, animals.push_z + index);
    hn::StoreU(step_x, whole, animals.step_x + index);
    hn::StoreU(step_z, whole, animals.step_z + index);
    hn::StoreU(heading_x, lanes, animals.heading_x + index);
    hn::StoreU(heading_z, lanes, animals.heading_z + index);
    hn::StoreU(speed, lanes, animals.speed + index);
    hn::StoreU(most(clear, zero), lanes, animals.clear + index);

    const auto arrives = hn::Le(least(distance, size(to_x - move_x, to_z - move_z)), arrival);
    append_indices(lanes, index, unsure, unfinished.sweeps, unfinished.sweep_count);
    append_indices(lanes, index, arrives, unfinished.arrivals, unfinished.arrival_count);
}

}  // namespace veld::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
