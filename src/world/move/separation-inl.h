// Pushing apart the bodies that overlap. kernels.cpp includes this once for each SIMD target.
#if defined(VELD_SEPARATION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VELD_SEPARATION_INL_H
#undef VELD_SEPARATION_INL_H
#else
#define VELD_SEPARATION_INL_H
#endif

#include <array>
#include <bit>
#include <utility>

#include <hwy/highway.h>

#include "world/move/lanes-inl.h"
#include "world/store/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace veld::HWY_NAMESPACE {

/// A run of the grid seldom holds more, and wider vectors only cost more to load.
using RunLanes = hn::CappedTag<std::int32_t, 8>;

namespace separation {

/// Metres of overlap that are let be, so that neighbours at rest come to rest.
inline constexpr float slack = 0.01F;
/// Bodies this many metres apart in height are on different levels.
inline constexpr float storey = 1.5F;
inline constexpr float hardest_push = 3;
/// Entries beside a vector of animals from which it is quicker for each to search its own few buckets.
inline constexpr std::uint32_t dense_runs = 160;
/// The most entries of one bucket that an animal is tried against. In a worse crush it meets a sample of
/// them.
inline constexpr std::uint32_t most_jostled = 192;
/// Of that sample: the first of the bucket, where its actors are.
inline constexpr std::uint32_t always_jostled = 8;

/// How far, in units, `index` should move to be clear of a body.
HWY_INLINE Fixed2 overlap_with(const BodyCrowd& crowd, std::uint32_t index, std::uint32_t body, Vec2f away) {
    const Columns& animals = *crowd.animals;
    const std::uint32_t other = body & ~Ref::actor_bit;
    const bool actor = body != other;
    if (actor && crowd.actors[other].ride.mount) return {};  // Its mount takes up the room.
    const float distance = length(away);
    const float overlap = animals.radius[index] +
                          (actor ? crowd.actors[other].radius : animals.radius[other]) - distance - slack;
    const float rise = to_metres(animals.y[index] - (actor ? crowd.actors[other].y : animals.y[other]));
    if (overlap <= 0 || std::abs(rise) > storey) return {};
    if (distance > 0) {
        away = away * (1 / distance);
    } else {
        // Each of the pair picks the same line, and they go opposite ways along it.
        away = facing(static_cast<float>((index ^ body) % 64)) * (index < body ? 1.0F : -1.0F);
    }
    // An actor does not give way, so the animal goes all of the way and not half.
    const Vec2f push = away * (overlap * (actor ? 2.0F : 1.0F) * units_per_metre);
    return {static_cast<std::int32_t>(push.x), static_cast<std::int32_t>(push.z)};
}

/// Calls `visit(first, end)` with parts of a run that hold all of each bucket, or a sample that `pick`
/// chooses.
template <class Visit>
HWY_INLINE void each_sample(const Grid& grid, std::uint32_t first, std::uint32_t end, std::uint32_t pick,
                            const Visit& visit) {
    while (end - first > most_jostled) {
        const std::uint32_t bucket_end = grid.end_of_bucket(first);
        if (const std::uint32_t count = bucket_end - first; count > most_jostled) {
            const std::uint32_t skipped = pick % (count - most_jostled + 1);
            visit(first, first + always_jostled);
            visit(first + always_jostled + skipped, first + most_jostled + skipped);
        } else {
            visit(first, bucket_end);
        }
        first = bucket_end;
    }
    visit(first, end);
}

/// The pairs that are passed over when a vector is tried against four bodies, a byte for each body: by how
/// far the last of the four lies after the first of the vector.
constexpr std::array<std::uint32_t, 12> pairs_to_skip(bool once) {
    std::array<std::uint32_t, 12> bits{};
    for (std::uint32_t body = 0; body < 4; ++body) {
        for (std::uint32_t own_lane = 0; own_lane < 8; ++own_lane) {
            const std::uint32_t lanes = (once ? 0xFFU : 1U) << own_lane & 0xFFU;
            bits[own_lane + 3 - body] |= lanes << (8 * body);
        }
    }
    return bits;
}

inline constexpr std::array skipped_pairs{pairs_to_skip(false), pairs_to_skip(true)};

/// Whether each pair within a run of entries can be left to the first of the two. That is wrong where a
/// bucket is only sampled, and slow among many actors, who otherwise search for nobody.
HWY_INLINE bool can_meet_once(const Grid& grid, std::uint32_t first, std::uint32_t end) {
    for (std::uint32_t entry = first; entry < end; entry += most_jostled) {
        if (grid.size_of_bucket(entry) > most_jostled) return false;
    }
    std::uint32_t actors = 0;
    for (const std::uint32_t body : std::span(grid.bodies() + first, end - first))
        actors += body / Ref::actor_bit;
    return 2 * actors < end - first && grid.size_of_bucket(end - 1) <= most_jostled;
}

/// Finds the pairs of bodies that overlap, and adds up their pushes. Those are whole numbers, so the order in
/// which they are found does not count.
class Jostle {  // NOLINT(*-member-init): only the sums of its own entries are read.
public:
    // NOLINTNEXTLINE(*-member-init)
    Jostle(const BodyCrowd& crowd, std::uint32_t first, std::uint32_t end)
        : crowd_(crowd),
          grid_(*crowd.grid),
          first_(first),
          end_(end),
          once_(can_meet_once(*crowd.grid, first, end)) {
        std::fill_n(sums_.begin(), end - first, Sum{});
    }

    /// For up to a vector of entries.
    HWY_INLINE void add(std::uint32_t entry, std::uint32_t count) {
        const RunLanes whole;
        const auto bodies = hn::BitCast(whole, hn::LoadU(Bits(), grid_.bodies() + entry));
        const std::uint32_t idle = once_ ? 0 : bits_of(whole, hn::Lt(bodies, all(0)));
        const std::uint32_t searching = ~idle & ((1U << count) - 1);
        if (searching == 0) return;
        const std::int32_t reach = 2 * crowd_.widest;
        std::uint32_t beside = 0;
        grid_.each_run_beside(entry, entry + count - 1, reach,
                              [&](std::uint32_t from, std::uint32_t end) { beside += end - from; });
        const auto crosses = [&](const std::int32_t* column, std::int32_t seam) HWY_ATTR {
            const auto low = hn::LoadU(whole, column + entry) - all(reach);
            return bits_of(whole, hn::Gt(hn::And(low, all(seam - 1)), all(seam - 1 - 2 * reach)));
        };
        const std::uint32_t apart =
            beside > dense_runs
                ? searching
                : searching & (crosses(grid_.x(), grid_.seam().x) | crosses(grid_.z(), grid_.seam().z));
        if (apart != searching) add_together(entry, count, searching & ~apart);
        for (std::uint32_t left = apart; left != 0; left &= left - 1)
            add_alone(entry + std::countr_zero(left));
    }

    void apply() const {
        const Columns& animals = *crowd_.animals;
        for (std::uint32_t word = 0; word < touched_.size(); ++word) {
            for (std::uint64_t left = touched_[word]; left != 0; left &= left - 1) {
                const std::uint32_t own = 64 * word + std::countr_zero(left);
                Vec2f push = Vec2f{static_cast<float>(sums_[own].x), static_cast<float>(sums_[own].z)} *
                             (metres_per_unit * crowd_.stiffness);
                if (dot(push, push) > square(hardest_push)) push = at_most(push, hardest_push);
                const std::uint32_t index = grid_.bodies()[first_ + own];
                animals.push_x[index] += push.x;
                animals.push_z[index] += push.z;
            }
        }
    }

private:
    using Bits = hn::RebindToUnsigned<RunLanes>;
    using Whole = hn::Vec<RunLanes>;

    struct Sum {
        std::int64_t x;
        std::int64_t z;
    };

    static HWY_INLINE Whole all(std::int32_t value) { return hn::Set(RunLanes(), value); }

    /// A bit for each lane in which two bodies, this far apart, come within the sum of their radii.
    static HWY_INLINE std::uint32_t overlapping(Whole across, Whole down, Whole radii) {
        const hn::RebindToFloat<RunLanes> real;
        const auto x = hn::ConvertTo(real, across);
        const auto z = hn::ConvertTo(real, down);
        const auto reach = hn::ConvertTo(real, radii);
        return bits_of(real, hn::Le(x * x + z * z, reach * reach));
    }

    /// Calls `visit(first, end)` with a run, less the entries that have already met those from `entry` on.
    template <class Visit>
    HWY_INLINE void each_untried(std::uint32_t first, std::uint32_t end, std::uint32_t entry,
                                 const Visit& visit) const {
        // A loop, so that `visit` is inlined only once.
        while (first < end) {
            const bool outside = once_ && first < first_;
            const std::uint32_t stop = outside ? std::min(end, first_) : end;
            visit(once_ && !outside ? std::max(first, entry) : first, stop);
            first = stop;
        }
    }

    /// A crowd at rest lies just where the slack ends, and those within it push nobody.
    static constexpr std::int32_t spared = to_units(0.95 * slack);

    /// Neighbours in the grid share their runs, so a vector of them is tried against each body in those. Four
    /// bodies share one branch.
    HWY_INLINE void add_together(std::uint32_t entry, std::uint32_t count, std::uint32_t chosen) {
        const RunLanes whole;
        const Whole x = hn::LoadU(whole, grid_.x() + entry);
        const Whole z = hn::LoadU(whole, grid_.z() + entry);
        const Whole radius = hn::LoadU(whole, crowd_.radii + entry) - all(spared);
        const std::int32_t* xs = grid_.x();
        const std::int32_t* zs = grid_.z();
        const std::int32_t* radii = crowd_.radii;
        const auto& skipped = skipped_pairs[once_ ? 1 : 0];
        const auto meet = [&](std::size_t other) HWY_ATTR {
            return overlapping(x - all(xs[other]), z - all(zs[other]), radius + all(radii[other]));
        };
        const auto jostle = [&](std::size_t other, std::size_t end) HWY_ATTR {
            for (; other < end; other += 4) {
                std::uint32_t hits =
                    meet(other) | meet(other + 1) << 8U | meet(other + 2) << 16U | meet(other + 3) << 24U;
                hits &= chosen * 0x01010101U & UINT32_MAX >> (32 - 8 * std::min<std::size_t>(end - other, 4));
                hits &= ~skipped[std::min(other + 3 - entry, skipped.size() - 1)];
                for (; hits != 0; hits &= hits - 1) {
                    const auto bit = static_cast<std::uint32_t>(std::countr_zero(hits));
                    push(entry + bit % 8, static_cast<std::uint32_t>(other) + bit / 8);
                }
            }
        };
        grid_.each_run_beside(entry, entry + count - 1, 2 * crowd_.widest,
                              [&](std::uint32_t from, std::uint32_t end)
                                  HWY_ATTR { each_untried(from, end, entry, jostle); });
    }

    HWY_INLINE void add_alone(std::uint32_t entry) {
        const RunLanes whole;
        const auto lanes = static_cast<std::uint32_t>(hn::Lanes(whole));
        const Fixed2 centre = grid_.spot(entry);
        const Whole x = all(centre.x);
        const Whole z = all(centre.z);
        const Whole radius = all(crowd_.radii[entry] - spared);
        const std::int32_t* xs = grid_.x();
        const std::int32_t* zs = grid_.z();
        const std::int32_t* radii = crowd_.radii;
        const auto jostle = [&](std::uint32_t first, std::uint32_t end) HWY_ATTR {
            for (; first < end; first += 64) {
                const std::uint32_t count = std::min(end - first, 64U);
                std::uint64_t hits = 0;
                for (std::size_t at = 0; at < count; at += lanes) {
                    const std::size_t other = first + at;
                    hits |= std::uint64_t{overlapping(x - hn::LoadU(whole, xs + other),
                                                      z - hn::LoadU(whole, zs + other),
                                                      radius + hn::LoadU(whole, radii + other))}
                            << at;
                }
                hits &= UINT64_MAX >> (64 - count);
                hits &= ~(std::uint64_t{entry - first < 64} << (entry - first) % 64);
                for (; hits != 0; hits &= hits - 1) push(entry, first + std::countr_zero(hits));
            }
        };
        const auto jostle_untried = [&](std::uint32_t first, std::uint32_t end)
                                        HWY_ATTR { each_untried(first, end, entry, jostle); };
        const std::uint32_t pick = grid_.bodies()[entry] + static_cast<std::uint32_t>(centre.x ^ centre.z);
        grid_.each_run(centre, radii[entry] + crowd_.widest,
                       [&](std::uint32_t from, std::uint32_t end) HWY_ATTR {
                           each_sample(grid_, from, end, pick, jostle_untried);
                           return true;
                       });
    }

    HWY_NOINLINE void push(std::uint32_t entry, std::uint32_t other) {
        const std::uint32_t* bodies = grid_.bodies();
        bool both = once_ && other >= first_ && other < end_ && (bodies[other] & Ref::actor_bit) == 0;
        if ((bodies[entry] & Ref::actor_bit) != 0) {
            if (!std::exchange(both, false)) return;
            std::swap(entry, other);
        }
        const Fixed2 away =
            overlap_with(crowd_, bodies[entry], bodies[other], grid_.spot(entry) - grid_.spot(other));
        add_push(entry, away.x, away.z);
        if (both) add_push(other, -away.x, -away.z);
    }

    HWY_INLINE void add_push(std::uint32_t entry, std::int32_t x, std::int32_t z) {
        const std::uint32_t own = entry - first_;
        touched_[own / 64] |= std::uint64_t{1} << (own % 64);
        sums_[own] = {sums_[own].x + x, sums_[own].z + z};
    }

    const BodyCrowd& crowd_;
    const Grid& grid_;
    std::uint32_t first_;
    std::uint32_t end_;
    bool once_;  ///< Whether two of its own entries meet once, and both are pushed then.
    std::array<std::uint64_t, most_separated / 64> touched_{};
    std::array<Sum, most_separated> sums_;
};

}  // namespace separation

HWY_FLATTEN inline void separate(const BodyCrowd& crowd, std::uint32_t first, std::uint32_t end) {
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(RunLanes()));
    separation::Jostle jostle(crowd, first, end);
    for (std::uint32_t entry = first; entry < end; entry += lanes)
        jostle.add(entry, std::min(lanes, end - entry));
    jostle.apply();
}

}  // namespace veld::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
