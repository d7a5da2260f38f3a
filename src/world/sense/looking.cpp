// Finding the nearest bodies that a row looks for, at a cost that does not grow with the crowd about it.
#include <algorithm>
#include <bit>

#include "base/sorting.h"
#include "world/ops/tagging.h"
#include "world/sense/perception.h"
#include "world/sense/sensing.h"
#include "world/store/bodies.h"
#include "world/store/nearby.h"

namespace veld {
namespace {

/// The most entries of the grid that one try at a look sifts through.
constexpr std::uint32_t most_sifted = 512;
/// Tries at a radius that holds enough bodies and not too many, before all in range are gone through.
constexpr int most_tries = 8;
/// Times the bodies that are needed: how many the first radius is meant to hold.
constexpr float first_catch = 1.5F;

using Entries = std::array<std::uint32_t, most_sifted + list_overrun>;

/// In units, and rounded as the kernels round it.
float squared_distance(Fixed2 a, Fixed2 b) {
    return square(static_cast<float>(a.x - b.x)) + square(static_cast<float>(a.z - b.z));
}

/// Keeps the nearest of the bodies that it is offered. Of two that are as near, the lower index wins.
class NearestBodies {  // NOLINT(*-member-init): only the first `count_` keys are read.
public:
    explicit NearestBodies(std::uint32_t most) : most_(most) {}  // NOLINT(*-member-init)

    void offer(std::uint32_t body, float distance_squared) {
        keys_[count_++] = std::uint64_t{std::bit_cast<std::uint32_t>(distance_squared)} << 32U | body;
        if (count_ == keys_.size()) drop_farthest();
    }

    void clear() { count_ = 0; }
    [[nodiscard]] bool is_full() const { return count_ >= most_; }

    /// Calls `visit(body)` for each: nearest first if it is full or if `sorted`, and else as they came.
    template <class Visit>
    void each(bool sorted, const Visit& visit) {
        if (count_ > std::max(2 * most_, few)) drop_farthest();
        if (sorted || is_full()) sort();
        for (const std::uint64_t key : std::span(keys_).first(std::min(count_, most_)))
            visit(static_cast<std::uint32_t>(key));
    }

private:
    static constexpr std::uint32_t few = 32;

    /// A few are quickest put in order by counting those before each, which takes no branch.
    void sort() {
        if (count_ > few) return sort_range(std::span(keys_.data(), count_));
        std::array<std::uint64_t, few> unsorted;  // NOLINT(*-member-init)
        std::copy_n(keys_.begin(), count_, unsorted.begin());
        for (const std::uint64_t key : std::span(unsorted).first(count_)) {
            std::uint32_t rank = 0;
            for (const std::uint64_t other : std::span(unsorted).first(count_)) rank += other < key ? 1 : 0;
            keys_[rank] = key;
        }
    }

    void drop_farthest() {
        std::nth_element(keys_.begin(), keys_.begin() + most_, keys_.begin() + count_);
        count_ = most_;
    }

    std::array<std::uint64_t, std::size_t{3} * most_seen> keys_;
    std::uint32_t count_ = 0;
    std::uint32_t most_;
};

/// A search for bodies with any of some bits.
struct TagSearch {
    Fixed2 centre;
    float range;
    TagMask bits;
};

/// Calls `visit(body, mask, squared distance)` for each, in the grid's order.
template <class Visit>
void each_in_grid(const Grid& grid, const TagSearch& sieve, const Visit& visit) {
    const float limit = square(sieve.range * units_per_metre);
    grid.each_run(sieve.centre, Grid::reach_of(sieve.range), [&](std::uint32_t entry, std::uint32_t end) {
        for (; entry < end; ++entry) {
            const float distance = squared_distance(grid.spot(entry), sieve.centre);
            if ((grid.tags()[entry] & sieve.bits) != 0 && distance <= limit)
                visit(grid.bodies()[entry], grid.tags()[entry], distance);
        }
        return true;
    });
}

/// The same between ticks, when the grid is out of date, and in no particular order.
template <class Visit>
void each_between_ticks(const WorldState& state, const TagSearch& sieve, const Visit& visit) {
    const float limit = square(sieve.range * units_per_metre);
    const auto consider = [&](std::uint32_t body) {
        const float distance = squared_distance(point_of(state, body).spot(), sieve.centre);
        if ((mask_of(state, body) & sieve.bits) != 0 && distance <= limit)
            visit(body, mask_of(state, body), distance);
    };
    each_animal_near(state, state.frame().metres(sieve.centre), sieve.range + 1, [&](std::uint32_t index) {
        if (index < state.animals.awake()) consider(index);
    });
    for (std::uint32_t index = 0; index < state.actors.size(); ++index) consider(index | Ref::actor_bit);
}

/// Has `offer` fill `nearest`, from as small a radius as will do, starting with `radius`. What it ends up
/// with does not depend on the radii that were tried.
template <class Offer>
void sift(const WorldState& state, const TagSearch& sieve, float radius, NearestBodies& nearest,
          const Offer& offer) {
    const Grid& grid = state.grid;
    Entries entries;
    float too_small = 0;
    std::optional<float> too_large;
    for (int attempt = 0; attempt < most_tries; ++attempt) {
        const std::uint32_t count =
            state.kernels.gather(grid, sieve.centre, radius, sieve.bits, entries.data(), most_sifted);
        if (count > most_sifted) {
            too_large = radius;
        } else {
            for (const std::uint32_t entry : std::span(entries).first(count))
                offer(grid.bodies()[entry], grid.tags()[entry],
                      squared_distance(grid.spot(entry), sieve.centre));
            if (nearest.is_full() || radius >= sieve.range) return;
            nearest.clear();
            too_small = radius;
        }
        radius = too_large ? (too_small + *too_large) / 2
                           : std::min(radius * (attempt == 0 && count > 3 ? 1.4F : 2), sieve.range);
    }
    each_in_grid(grid, sieve, offer);
}

/// In a crowd of its own kind, the radius that should hold `most` of them; and else the whole range.
float first_radius(const WorldState& state, std::uint32_t index, const TagSearch& sieve, std::uint32_t most) {
    constexpr float least_density = 0.75F;
    if ((state.animals.tags[index] & sieve.bits) == 0) return sieve.range;
    const float density = state.grid.density_at(sieve.centre);
    if (density < least_density) return sieve.range;
    return std::min(sieve.range,
                    std::sqrt(first_catch * static_cast<float>(most) / (density * full_turn / 2)));
}

}  // namespace

bool Perception::is_excluded(const Targets& targets, std::uint32_t body) const {
    if (matches(*state_, body, mask_of(*state_, body), targets.excluded_tags)) return true;
    if ((targets.excluded_roles & role::kin) != 0 && is_kin(body)) return true;
    return std::ranges::any_of(role::personal, [&](std::uint8_t role) {
        return (targets.excluded_roles & role) != 0 && holder_of(role).value_or(Body()).index == body;
    });
}

bool Perception::has_friends() const {
    return state_->trust_of(index_).stage != Tameness::wary || state_->drive_role_of(index_).drive != 0 ||
           rider_of(*state_, index_) != none;
}

bool Perception::is_friend(std::uint32_t body) const {
    const Trust trust = state_->trust_of(index_);
    if (is_actor(body))
        return (trust.stage != Tameness::wary && ref_of(*state_, body) == trust.person) ||
               rider_of(*state_, index_) == index_of(body);
    const HostData* other = state_->host_data_of(body);
    const std::uint32_t drive = state_->drive_role_of(index_).drive;
    return (trust.stage == Tameness::owned && other != nullptr && other->owner == trust.person) ||
           (drive != 0 && state_->drive_role_of(body).drive == drive);
}

bool Perception::is_wanted(const Targets& targets, float least_strength, std::uint32_t body) const {
    const bool choosy = targets.excluded_tags.bits != 0 || targets.excluded_roles != 0;
    return body != index_ && (least_strength <= 0 || strength_of(*state_, body) >= least_strength) &&
           (!choosy || !is_excluded(targets, body));
}

std::span<Body> Perception::recall(const ViewCone& cone, const Targets& targets, float least_strength) {
    std::size_t count = 0;
    for (const std::uint8_t role : role::personal) {
        const std::optional<Body> body = (targets.roles & role) != 0 ? holder_of(role) : std::nullopt;
        if (!body || !is_wanted(targets, least_strength, body->index) ||
            (cone.bounded && body->distance > cone.range))
            continue;
        Body* known = std::find_if(seen_.items.data(), seen_.items.data() + count,
                                   [&](const Body& other) { return other.index == body->index; });
        if (known == seen_.items.data() + count) seen_.items[count++] = *body;
        known->known = true;
        known->owner = known->owner || role == role::owner;
    }
    return std::span(seen_.items).first(count);
}

std::span<const Body> Perception::nearest_kin(const ViewCone& cone) {
    const bool holds_the_nearest = kin_count_ >= cone.most;
    const bool holds_all = kin_count_ < kin_wanted_ && cone.range <= kin_range_;
    if (!holds_the_nearest && !holds_all) {
        const TagSearch sieve{spot_, std::max(cone.range, group_->traits.alert_radius), spec_->kin_bit};
        NearestBodies nearest(cone.most);
        sift(*state_, sieve, first_radius(*state_, index_, sieve, cone.most), nearest,
             [&](std::uint32_t body, TagMask /*mask*/, float distance_squared) {
                 if (body != index_ && is_kin(body)) nearest.offer(body, distance_squared);
             });
        kin_count_ = 0;
        nearest.each(true, [&](std::uint32_t body) {
            kin_.items[kin_count_++] = describe(body, state_->animals.spot(body));
        });
        kin_wanted_ = cone.most;
        kin_range_ = sieve.range;
    }
    std::uint32_t count = 0;
    for (const Body& body : std::span(kin_.items).first(std::min(kin_count_, cone.most)))
        count += body.distance <= cone.range ? 1 : 0;
    return std::span(kin_.items).first(count);
}

std::span<Body> Perception::look_nearest(ViewCone& cone, const Targets& targets, std::uint32_t most) {
    const bool only_kin = targets.roles == role::kin &&
                          (targets.tags.bits | targets.excluded_tags.bits) == 0 &&
                          targets.excluded_roles == 0 && !between_ticks_;
    // It looks for a few more, for those that are behind it or hidden.
    for (cone.most = most + most / 2 + 1;; cone.most = std::min(2 * cone.most + 4, most_seen)) {
        std::span<const Body> near;
        if (only_kin) {
            near = nearest_kin(cone);
        } else {
            const std::span<Body> found = look(cone, targets, 0);
            if (found.size() > 1 && !std::ranges::is_sorted(found, nearer)) sort_range(found, nearer);
            near = found;
        }
        std::uint32_t count = 0;
        for (std::size_t next = 0; next < near.size() && count < most; ++next) {
            if (near[next].known || notices(cone, near[next])) seen_.items[count++] = near[next];
        }
        if (count == most || near.size() < cone.most || cone.most >= most_seen)
            return std::span(seen_.items).first(count);
    }
}

std::span<Body> Perception::look(const ViewCone& cone, const Targets& targets, float least_strength) {
    if (targets.roles == 0 && !between_ticks_ && (state_->grid.present() & targets.tags.bits) == 0) return {};
    const std::span<Body> known =
        targets.roles > role::kin ? recall(cone, targets, least_strength) : std::span<Body>();
    auto count = static_cast<std::uint32_t>(known.size());
    const bool kin = (targets.roles & role::kin) != 0;
    const bool sniffs = !cone.bounded && !kin && spec_->senses.smell > 0;
    const TagSearch sieve{spot_,
                          sniffs ? std::max(cone.range, scent_range(*state_, spec_->senses)) : cone.range,
                          targets.tags.bits | (kin ? spec_->kin_bit : 0)};
    const std::uint32_t most = std::min(cone.most, most_seen - count);
    NearestBodies nearest(most);
    const auto is_tagged = [&](std::uint32_t body, TagMask mask) {
        return matches(*state_, body, mask, targets.tags) &&
               (targets.with_friends || !has_friends() || !is_friend(body));
    };
    const auto offer = [&](std::uint32_t body, TagMask mask, float distance_squared) {
        if (((kin && is_kin(body)) || is_tagged(body, mask)) && is_wanted(targets, least_strength, body) &&
            std::ranges::find(known, body, &Body::index) == known.end())
            nearest.offer(body, distance_squared);
    };
    if (between_ticks_) {
        each_between_ticks(*state_, sieve, offer);
    } else if ((state_->grid.present() & sieve.bits) != 0) {
        sift(*state_, sieve, first_radius(*state_, index_, sieve, most), nearest, offer);
    }
    nearest.each(between_ticks_, [&](std::uint32_t body) {
        seen_.items[count++] = describe(body, point_of(*state_, body).spot());
    });
    return std::span(seen_.items).first(count);
}

float Perception::strength_near(Vec2f centre, float range) const {
    // In whole parts, so that the order of the sum does not matter.
    constexpr float parts = 1024;
    constexpr float shortest_range = 0.25F;
    std::int64_t sum = 0;
    const auto add = [&](std::uint32_t body) { sum += nearest(strength_of(*state_, body) * parts); };
    if (between_ticks_) {
        each_between_ticks(
            *state_, {spot_ + centre, range, actor_tag},
            [&](std::uint32_t body, TagMask /*mask*/, float /*distance_squared*/) { add(body); });
        return static_cast<float>(sum) / parts;
    }
    // In an army it counts only the nearest few hundred.
    Entries entries;
    const auto gather = [&] {
        return state_->kernels.gather(state_->grid, spot_ + centre, range, actor_tag, entries.data(),
                                      most_sifted);
    };
    std::uint32_t count = gather();
    for (; count > most_sifted && range >= shortest_range; count = gather()) range *= 0.7F;
    for (const std::uint32_t entry : std::span(entries).first(std::min(count, most_sifted)))
        add(state_->grid.bodies()[entry]);
    return static_cast<float>(sum) / parts;
}

}  // namespace veld
