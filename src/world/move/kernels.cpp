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

#include "base/prefetch.h"
#include "world/move/steering-inl.h"

HWY_BEFORE_NAMESPACE();
namespace veld::HWY_NAMESPACE {
namespace {

/// A run of the grid seldom holds more, and wider vectors only cost more to load.
using RunLanes = hn::CappedTag<std::int32_t, 8>;

/// Metres of overlap that are let be, so that neighbours at rest come to rest.
constexpr float slack = 0.01F;
/// Bodies this many metres apart in height are on different levels.
constexpr float storey = 1.5F;
constexpr float hardest_push = 3;
/// Entries in a run of the grid from which it is quicker to take all beside it for crowded than to find out.
constexpr std::uint32_t dense_run = 128;
/// The most entries of one bucket that an animal is tried against. In a worse crush it meets a sample of
/// them.
constexpr std::uint32_t most_jostled = 192;
/// Of that sample: the first of the bucket, where its actors are.
constexpr std::uint32_t always_jostled = 8;
/// Neighbours whose pushes are summed at a time.
constexpr std::uint32_t most_listed = 64;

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

std::uint32_t gather(const Grid& grid, Fixed2 centre, float radius, TagMask tags, std::uint32_t* entries,
                     std::uint32_t room) {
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

/// The bodies within an animal's reach, with the offset from each to the animal in metres.
struct Contacts {
    static constexpr std::uint32_t room = most_listed + 2 * Grid::overrun;
    std::array<std::int32_t, room> bodies;
    std::array<float, room> x;
    std::array<float, room> z;
    std::uint32_t count = 0;
};

/// How far, in units, `index` should move to be clear of a body.
HWY_NOINLINE Fixed2 overlap_with(const BodyCrowd& crowd, std::uint32_t index, std::uint32_t body,
                                 Vec2f away) {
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

/// The sum of `overlap_with` for each contact, to the same bits.
HWY_INLINE Fixed2 overlap_with_all(const BodyCrowd& crowd, std::uint32_t index, const Contacts& contacts) {
    const Columns& animals = *crowd.animals;
    const RunLanes whole;
    const hn::RebindToFloat<RunLanes> real;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(whole));
    const auto all = [&](float value) HWY_ATTR { return hn::Set(real, value); };
    auto sum_x = hn::Zero(whole);
    auto sum_z = hn::Zero(whole);
    Fixed2 sum;
    for (std::uint32_t first = 0; first < contacts.count; first += lanes) {
        const auto used = hn::FirstN(real, contacts.count - first);
        const auto bodies =
            hn::IfThenElseZero(hn::RebindMask(whole, used), hn::LoadU(whole, &contacts.bodies[first]));
        const auto x = hn::IfThenElse(used, hn::LoadU(real, &contacts.x[first]), all(1));
        const auto z = hn::IfThenElseZero(used, hn::LoadU(real, &contacts.z[first]));
        const auto squared = x * x + z * z;
        // Actors, and bodies on the very same spot, are rare.
        if (!hn::AllFalse(whole, hn::Or(hn::Lt(bodies, hn::Zero(whole)),
                                        hn::RebindMask(whole, hn::Eq(squared, all(0)))))) {
            for (std::uint32_t at = first; at < std::min(first + lanes, contacts.count); ++at) {
                const Fixed2 push =
                    overlap_with(crowd, index, static_cast<std::uint32_t>(contacts.bodies[at]),
                                 {contacts.x[at], contacts.z[at]});
                sum = {sum.x + push.x, sum.z + push.z};
            }
            continue;
        }
        const auto distance = hn::Sqrt(squared);
        const auto overlap = all(animals.radius[index]) + hn::GatherIndex(real, animals.radius, bodies) -
                             distance - all(slack);
        const auto rise =
            hn::ConvertTo(real, hn::Set(whole, animals.y[index]) - hn::GatherIndex(whole, animals.y, bodies));
        const auto counts = hn::And(
            used, hn::And(hn::Gt(overlap, all(0)), hn::Le(hn::Abs(rise), all(storey * units_per_metre))));
        const auto size = hn::IfThenElseZero(counts, overlap * all(units_per_metre));
        const auto inverse = all(1) / distance;
        sum_x = sum_x + hn::ConvertTo(whole, x * inverse * size);
        sum_z = sum_z + hn::ConvertTo(whole, z * inverse * size);
    }
    return {sum.x + hn::GetLane(hn::SumOfLanes(whole, sum_x)),
            sum.z + hn::GetLane(hn::SumOfLanes(whole, sum_z))};
}

/// Lists the entries of animals that may overlap another body. Neighbours in the grid share their runs, so a
/// vector of them is tried against each body in those.
std::uint32_t find_crowded(const BodyCrowd& crowd, std::uint32_t first, std::uint32_t end,
                           std::uint32_t* entries) {
    const Grid& grid = *crowd.grid;
    const hn::CappedTag<std::int32_t, Grid::overrun> whole;
    const hn::RebindToFloat<decltype(whole)> real;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(whole));
    const auto all = [&](std::int32_t value) HWY_ATTR { return hn::Set(whole, value); };
    const std::int32_t reach = to_units(std::max(2 * crowd.widest - slack / 2, slack));
    const auto limit = hn::Set(real, square(static_cast<float>(reach)));
    const auto crosses = [&](auto at, std::int32_t seam) HWY_ATTR {
        return hn::Gt(hn::And(at - all(reach), all(seam - 1)), all(seam - 1 - 2 * reach));
    };
    std::uint32_t found = 0;
    for (std::uint32_t entry = first; entry < end; entry += lanes) {
        const std::uint32_t count = std::min(lanes, end - entry);
        const auto bodies =
            hn::BitCast(whole, hn::LoadU(hn::RebindToUnsigned<decltype(whole)>(), grid.bodies() + entry));
        const auto animals = hn::AndNot(hn::Lt(bodies, all(0)), hn::FirstN(whole, count));
        if (hn::AllFalse(whole, animals)) continue;
        const auto x = hn::LoadU(whole, grid.x() + entry);
        const auto z = hn::LoadU(whole, grid.z() + entry);
        auto met = hn::Zero(whole);  // Each meets itself.
        grid.each_run_beside(
            entry, entry + count - 1, reach, [&](std::uint32_t other, std::uint32_t run_end) HWY_ATTR {
                const bool all_crowded =
                    run_end - other > lanes && hn::AllFalse(whole, hn::And(animals, hn::Lt(met, all(2))));
                if (all_crowded || run_end - other > dense_run) {
                    met = met + all(2);
                    return;
                }
                for (; other < run_end; ++other) {
                    const auto across = hn::ConvertTo(real, x - all(grid.x()[other]));
                    const auto down = hn::ConvertTo(real, z - all(grid.z()[other]));
                    met =
                        met - hn::VecFromMask(
                                  whole, hn::RebindMask(whole, hn::Le(across * across + down * down, limit)));
                }
            });
        const auto on_a_seam = hn::Or(crosses(x, grid.seam().x), crosses(z, grid.seam().z));
        append_indices(whole, entry, hn::And(animals, hn::Or(hn::Gt(met, all(1)), on_a_seam)), entries,
                       found);
    }
    return found;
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

void push_clear(const BodyCrowd& crowd, std::uint32_t own_entry) {
    const Grid& grid = *crowd.grid;
    const Columns& animals = *crowd.animals;
    const hn::CappedTag<std::int32_t, Grid::overrun> whole;
    const hn::RebindToFloat<decltype(whole)> real;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(whole));
    const std::uint32_t index = grid.bodies()[own_entry];
    const Fixed2 centre = grid.spot(own_entry);
    const float reach = (animals.radius[index] + crowd.widest) * units_per_metre;
    // A crowd at rest lies just where the slack ends, and those within it push nobody.
    const float pushing = square(std::max(reach - 0.99F * slack * units_per_metre, 0.0F));
    std::int64_t sum_x = 0;
    std::int64_t sum_z = 0;
    // Those within reach are listed first, with no branch, since in a crowd none could be foreseen.
    Contacts contacts;
    const auto add_up = [&]() HWY_ATTR {
        const Fixed2 push = overlap_with_all(crowd, index, contacts);
        sum_x += push.x;
        sum_z += push.z;
        contacts.count = 0;
    };
    const auto jostle = [&](std::uint32_t entry, std::uint32_t end) HWY_ATTR {
        const auto all = [&](std::uint32_t value)
                             HWY_ATTR { return hn::Set(whole, static_cast<std::int32_t>(value)); };
        for (; entry < end; entry += lanes) {
            const auto entries = hn::Iota(whole, 0) + all(entry);
            const auto x = hn::ConvertTo(real, hn::Set(whole, centre.x) - hn::LoadU(whole, grid.x() + entry));
            const auto z = hn::ConvertTo(real, hn::Set(whole, centre.z) - hn::LoadU(whole, grid.z() + entry));
            const auto hits = hn::And(hn::RebindMask(whole, hn::Le(x * x + z * z, hn::Set(real, pushing))),
                                      hn::AndNot(hn::Eq(entries, all(own_entry)), hn::Lt(entries, all(end))));
#if HWY_TARGET == HWY_WASM
            for (std::uint32_t bits = bits_of(whole, hits); bits != 0; bits &= bits - 1) {
                const std::uint32_t hit = entry + std::countr_zero(bits);
                contacts.bodies[contacts.count] = static_cast<std::int32_t>(grid.bodies()[hit]);
                contacts.x[contacts.count] = to_metres(centre.x - grid.x()[hit]);
                contacts.z[contacts.count++] = to_metres(centre.z - grid.z()[hit]);
            }
#else
            const auto bodies = hn::LoadU(hn::RebindToUnsigned<decltype(whole)>(), grid.bodies() + entry);
            const auto metres = hn::Set(real, metres_per_unit);
            hn::StoreU(hn::Compress(hn::BitCast(whole, bodies), hits), whole,
                       &contacts.bodies[contacts.count]);
            hn::StoreU(hn::Compress(x * metres, hn::RebindMask(real, hits)), real,
                       &contacts.x[contacts.count]);
            hn::StoreU(hn::Compress(z * metres, hn::RebindMask(real, hits)), real,
                       &contacts.z[contacts.count]);
            contacts.count += static_cast<std::uint32_t>(hn::CountTrue(whole, hits));
#endif
            if (contacts.count > most_listed) add_up();
        }
    };
    const std::uint32_t pick = index + static_cast<std::uint32_t>(centre.x ^ centre.z);
    grid.each_run(centre, static_cast<std::int32_t>(reach),
                  [&](std::uint32_t entry, std::uint32_t end) HWY_ATTR {
                      each_sample(grid, entry, end, pick, jostle);
                      return true;
                  });
    add_up();
    // Nothing here waits for the sums unless they are large, so the next animal's work can begin.
    Vec2f push =
        Vec2f{static_cast<float>(sum_x), static_cast<float>(sum_z)} * (metres_per_unit * crowd.stiffness);
    if (dot(push, push) > square(hardest_push)) push = at_most(push, hardest_push);
    animals.push_x[index] += push.x;
    animals.push_z[index] += push.z;
}

void separate(const BodyCrowd& crowd, std::uint32_t first, std::uint32_t end) {
    std::array<std::uint32_t, most_separated + list_overrun> entries;
    const auto crowded = std::span(entries).first(find_crowded(crowd, first, end, entries.data()));
    const Columns& animals = *crowd.animals;
    for (const std::uint32_t entry : crowded) {
        const std::uint32_t index = crowd.grid->bodies()[entry];
        prefetch(animals.radius + index);
        prefetch(animals.y + index);
        prefetch(animals.push_x + index);
        prefetch(animals.push_z + index);
    }
    for (const std::uint32_t entry : crowded) push_clear(crowd, entry);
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
