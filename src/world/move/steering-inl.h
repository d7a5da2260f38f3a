// Steering and moving a vector of animals. kernels.cpp includes this once for each SIMD target.
#if defined(VELD_STEERING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VELD_STEERING_INL_H
#undef VELD_STEERING_INL_H
#else
#define VELD_STEERING_INL_H
#endif

#include <array>

#include <hwy/highway.h>

#include "world/move/lanes-inl.h"
#include "world/store/kernels.h"
#include "world/store/slowdown.h"

HWY_BEFORE_NAMESPACE();
namespace veld::HWY_NAMESPACE {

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
inline constexpr float tiny = 1e-4F;

/// What one stage hands on to the next, for a batch of animals.
struct Batch {  // NOLINT(*-member-init): each stage writes what the next reads.
    static constexpr std::uint32_t size = 128;
    using Column = std::array<float, size>;

    std::uint32_t first;
    Column distance;  ///< To the aim.
    Column way_x;
    Column way_z;
    Column against;  ///< The push against that way.
    Column heading_x;
    Column heading_z;
};

/// The stages of steering, for one vector of a batch.
template <class Lanes>
struct Stages {
    using V = hn::Vec<Lanes>;
    using Whole = hn::RebindToSigned<Lanes>;

    const Columns& animals;
    Batch& batch;
    std::uint32_t index;
    float seconds;

    static HWY_INLINE V all(float value) { return hn::Set(Lanes(), value); }
    static HWY_INLINE V size(V x, V z) { return hn::Sqrt(x * x + z * z); }
    static HWY_INLINE V share(V value) { return least(most(value, all(0)), all(1)); }

    [[nodiscard]] HWY_INLINE V load(const float* column) const { return hn::LoadU(Lanes(), column + index); }
    [[nodiscard]] HWY_INLINE V load(const Batch::Column& column) const {
        return hn::LoadU(Lanes(), column.data() + (index - batch.first));
    }
    [[nodiscard]] HWY_INLINE auto load(const std::int32_t* column) const {
        return hn::LoadU(Whole(), column + index);
    }
    HWY_INLINE void store(V value, float* column) const { hn::StoreU(value, Lanes(), column + index); }
    HWY_INLINE void store(V value, Batch::Column& column) const {
        hn::StoreU(value, Lanes(), column.data() + (index - batch.first));
    }
    HWY_INLINE void store(hn::Vec<Whole> value, std::int32_t* column) const {
        hn::StoreU(value, Whole(), column + index);
    }

    [[nodiscard]] HWY_INLINE auto has(std::uint32_t which) const {
        const hn::RebindToUnsigned<Lanes> bits;
        return hn::RebindMask(Lanes(),
                              hn::TestBit(hn::LoadU(bits, animals.flags + index), hn::Set(bits, which)));
    }
    [[nodiscard]] HWY_INLINE V metres_between(const std::int32_t* from, const std::int32_t* to) const {
        return hn::ConvertTo(Lanes(), load(to) - load(from)) * all(metres_per_unit);
    }
    [[nodiscard]] HWY_INLINE V pace() const {
        return load(animals.pace) * hn::IfThenElse(has(flag::stumbling), all(stumbling_share), all(1));
    }
    [[nodiscard]] HWY_INLINE auto under_way() const {
        return hn::And(hn::Gt(pace(), all(0)), hn::Gt(load(batch.distance), load(animals.arrival)));
    }
    /// The tangent of half of the most that it can turn. A limit on that needs no trigonometry.
    [[nodiscard]] HWY_INLINE V half_turn() const {
        return least(load(animals.turn_rate) * all(seconds / 2), all(1));
    }

    HWY_INLINE void find_way() const {
        const V to_x = metres_between(animals.x, animals.aim_x);
        const V to_z = metres_between(animals.z, animals.aim_z);
        const V distance = size(to_x, to_z);
        const V per_metre = all(1) / most(distance, all(tiny));
        const V way_x = to_x * per_metre;
        const V way_z = to_z * per_metre;
        const V along = load(animals.push_x) * way_x + load(animals.push_z) * way_z;
        store(distance, batch.distance);
        store(way_x, batch.way_x);
        store(way_z, batch.way_z);
        // Long ticks push more gently for the same overlap, which must not make it any bolder.
        store(most(all(0) - along, all(0)) * all(std::max(1.0F, separation_rate * seconds)), batch.against);
    }

    /// It swerves round whatever pushes against it.
    HWY_INLINE void turn() const {
        const V zero = all(0);
        const V one = all(1);
        const V way_x = load(batch.way_x);
        const V way_z = load(batch.way_z);
        const V swerve =
            hn::IfThenZeroElse(has(flag::facing), least(load(batch.against) * all(1 / swerving_push), one));
        const V sideways = load(animals.push_x) * way_z - load(animals.push_z) * way_x;
        const V aside = hn::IfThenElse(hn::Lt(sideways, zero), zero - swerve, swerve);
        const V want_x = way_x + way_z * aside;
        const V want_z = way_z - way_x * aside;

        const V old_x = load(animals.heading_x);
        const V old_z = load(animals.heading_z);
        const V half = half_turn();
        const V ahead = old_x * want_x + old_z * want_z;
        const V across = old_z * want_x - old_x * want_z;
        const V turn_cos = one - half * half;
        const V turn_sin = hn::IfThenElse(hn::Lt(across, zero), zero - half, half) * all(2);
        const auto reaches =
            hn::And(hn::Gt(ahead, zero), hn::Le(hn::Abs(across) * turn_cos, ahead * hn::Abs(turn_sin)));
        const V new_x = hn::IfThenElse(reaches, want_x, old_x * turn_cos + old_z * turn_sin);
        const V new_z = hn::IfThenElse(reaches, want_z, old_z * turn_cos - old_x * turn_sin);
        const V rescale = one / most(size(new_x, new_z), all(tiny));
        const auto turning =
            hn::And(hn::Or(under_way(), has(flag::facing)), hn::Gt(load(batch.distance), all(tiny)));
        store(hn::IfThenElse(turning, new_x * rescale, old_x), batch.heading_x);
        store(hn::IfThenElse(turning, new_z * rescale, old_z), batch.heading_z);
    }

    /// It slows for a turn, for a crowd and for its aim. Braking alone never lets it overshoot or orbit.
    HWY_INLINE void change_speed() const {
        const V one = all(1);
        const V distance = load(batch.distance);
        const V way_x = load(batch.way_x);
        const V way_z = load(batch.way_z);
        const V heading_x = load(batch.heading_x);
        const V heading_z = load(batch.heading_z);
        const V acceleration = load(animals.acceleration);
        const V aligned = heading_x * way_x + heading_z * way_z;
        const V off_line = most(hn::Abs(heading_z * way_x - heading_x * way_z), all(tiny));
        const V latitude = least(most(distance * all(1 / close_quarters), all(tiny)), one) *
                           all(striding_cosine - pivoting_cosine);
        V wanted = pace() * share(one + (aligned - all(striding_cosine)) / latitude);
        wanted =
            wanted * most(one - load(batch.against) * all(1 / stopping_push), all(least_share_in_a_crowd));
        wanted = hn::IfThenElse(has(flag::through), wanted,
                                least(wanted, hn::Sqrt(all(2) * acceleration * distance)));
        wanted = hn::IfThenElseZero(under_way(), wanted);
        const V old_speed = load(animals.speed);
        const V speed = least(most(wanted, old_speed - acceleration * all(braking * seconds)),
                              old_speed + acceleration * all(seconds));
        const V safe =
            distance * least(half_turn() * all(cornering_share) / off_line, one) * all(1 / seconds);
        store(hn::IfThenElse(hn::Gt(pace(), all(0)), least(speed, safe), speed), animals.speed);
    }

    /// How long it goes at a velocity of `total`: the tick, less for its top speed, for slopes and for water.
    [[nodiscard]] HWY_INLINE V time_to_move(V velocity_x, V velocity_z, V total) const {
        const V one = all(1);
        const V divisor = most(total, all(tiny));
        const V time = least(load(animals.top_speed) / divisor, one) * all(seconds);
        const V rising = velocity_x * load(animals.rise_x) + velocity_z * load(animals.rise_z);
        const auto hindered =
            hn::AndNot(has(flag::hosted), hn::Or(hn::Ne(rising, all(0)), has(flag::wading)));
        if (hn::AllFalse(Lanes(), hindered)) return time;
        const V grade = rising / divisor;
        const V wading =
            hn::IfThenElse(has(flag::wading_deep), all(slowdown::deep_wading), all(slowdown::wading));
        const V slowed =
            hn::IfThenElse(has(flag::wading), wading, one) / (one + share(grade) * all(slowdown::uphill));
        const V crawling = least(all(slowdown::crawl) / divisor, one);
        const V slant = hn::Sqrt(one + least(grade * grade, all(square(slowdown::steepest))));
        return hn::IfThenElse(hindered, time * most(slowed, crawling) / slant, time);
    }

    HWY_INLINE void step(Unfinished& unfinished) const {
        const Lanes lanes;
        const V heading_x = load(batch.heading_x);
        const V heading_z = load(batch.heading_z);
        const V velocity_x = heading_x * load(animals.speed) + load(animals.push_x);
        const V velocity_z = heading_z * load(animals.speed) + load(animals.push_z);
        const V total = size(velocity_x, velocity_z);
        const V time = time_to_move(velocity_x, velocity_z, total);
        const V move_x = velocity_x * time;
        const V move_z = velocity_z * time;
        const auto step_x = in_units(lanes, move_x);
        const auto step_z = in_units(lanes, move_z);
        const V left = size(metres_between(animals.x, animals.aim_x) - move_x,
                            metres_between(animals.z, animals.aim_z) - move_z);
        const auto arrives = hn::Le(least(load(batch.distance), left), load(animals.arrival));

        // Rounding lengthens a step by less than a unit.
        const auto moves = hn::RebindMask(lanes, hn::Ne(hn::Or(step_x, step_z), hn::Zero(Whole())));
        const V clear = load(animals.clear) - hn::IfThenElseZero(moves, total * time + all(metres_per_unit));
        const auto unsure = hn::And(moves, hn::Lt(clear, all(0)));
        const auto waits = hn::RebindMask(Whole(), unsure);
        const auto climb = in_units(lanes, move_x * load(animals.rise_x) + move_z * load(animals.rise_z));
        store(load(animals.x) + hn::IfThenZeroElse(waits, step_x), animals.x);
        store(load(animals.y) + hn::IfThenZeroElse(waits, climb), animals.y);
        store(load(animals.z) + hn::IfThenZeroElse(waits, step_z), animals.z);
        store(step_x, animals.step_x);
        store(climb, animals.step_y);
        store(step_z, animals.step_z);
        store(load(animals.heading_x), animals.push_x);
        store(load(animals.heading_z), animals.push_z);
        store(heading_x, animals.heading_x);
        store(heading_z, animals.heading_z);
        store(most(clear, all(0)), animals.clear);
        append_indices(lanes, index, unsure, unfinished.sweeps, unfinished.sweep_count);
        append_indices(lanes, index, arrives, unfinished.arrivals, unfinished.arrival_count);
    }
};

}  // namespace steering

/// Each stage waits on the roots and quotients of the last. So it is run for a whole batch before the next
/// is, which lets the processor work on several vectors at once.
HWY_FLATTEN inline void steer(const Columns& animals, std::uint32_t first, std::uint32_t end, float seconds,
                              Unfinished& unfinished) {
    using steering::Batch;
    const Columns columns = animals;
    Batch batch;
    const auto run = [&](const auto& stage) HWY_ATTR {
        each_vector<float>(batch.first, std::min(end, batch.first + Batch::size),
                           [&](auto lanes, std::uint32_t index) HWY_ATTR {
                               stage(steering::Stages<decltype(lanes)>{columns, batch, index, seconds});
                           });
    };
    for (batch.first = first; batch.first < end; batch.first += Batch::size) {
        run([](const auto& stages) HWY_ATTR { stages.find_way(); });
        run([](const auto& stages) HWY_ATTR { stages.turn(); });
        run([](const auto& stages) HWY_ATTR { stages.change_speed(); });
        run([&](const auto& stages) HWY_ATTR { stages.step(unfinished); });
    }
}

}  // namespace veld::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
