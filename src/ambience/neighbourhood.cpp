// A counting sort into cells, and an exact search of the cells that a sphere touches.
#include "ambience/neighbourhood.h"

#include <bit>

namespace veld {
namespace {

/// Cells from home at which places are held. It keeps their numbers positive, and exact in a float.
constexpr float farthest_cell = 0x1p14F;
/// Metres beyond which a search gives up. No sound flock is this wide.
constexpr float widest_search = 1e7F;
/// Covers the rounding of a square root.
constexpr float search_margin = 1.001F;

/// A flock is wider than it is deep.
std::array<std::uint32_t, 3> sides_for(std::uint32_t boids) {
    const auto bits = static_cast<std::uint32_t>(std::bit_width(std::max(boids, 8U)));
    const std::uint32_t up = bits / 3 - 1;
    const std::uint32_t deep = (bits - up) / 2;
    return {1U << (bits - up - deep), 1U << up, 1U << deep};
}

}  // namespace

/// The nearest so far. A key is the bits of a squared distance above an index, so keys sort as distances do.
class Neighbourhood::Shortlist {
public:
    static constexpr std::uint64_t vacant = UINT64_MAX;

    Shortlist(Vec3f centre, float radius) : centre_(centre), limit_(square(radius)) { best_.fill(vacant); }

    void offer(const Entry* entry, const Entry* end) {
        for (; entry != end; ++entry) {
            const Vec3f gap = entry->place - centre_;
            const float size = dot(gap, gap);
            // Written every time and kept only if in range, since a branch here cannot be predicted.
            waiting_[count_] = std::uint64_t{std::bit_cast<std::uint32_t>(size)} << 32U | entry->index;
            count_ += size <= limit_ ? 1 : 0;
            if (count_ == waiting_.size()) sift();
        }
    }

    /// The boid itself is among them.
    const std::array<std::uint64_t, most_neighbours + 1>& sift() {
        auto best = best_;
        for (std::uint32_t i = 0; i < count_; ++i) {
            std::uint64_t key = waiting_[i];
            for (std::uint64_t& held_key : best) {
                const std::uint64_t lower = key < held_key ? key : held_key;
                key ^= held_key ^ lower;
                held_key = lower;
            }
        }
        count_ = 0;
        return best_ = best;
    }

private:
    Vec3f centre_;
    float limit_;
    std::uint32_t count_ = 0;
    std::array<std::uint64_t, 32> waiting_;
    std::array<std::uint64_t, most_neighbours + 1> best_;
};

bool Neighbourhood::reserve(std::uint32_t boids) {
    if (boids <= entries_.size()) return true;
    const auto sides = sides_for(boids);
    return starts_.resize(sides[0] * sides[1] * sides[2] + 2) && buckets_.resize(boids) &&
           entries_.resize(boids);
}

std::uint32_t Neighbourhood::cell_of(float metres) const {
    const float cells =
        std::min(2 * farthest_cell, std::max(0.0F, metres * cells_per_metre_ + farthest_cell));
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(cells));
}

void Neighbourhood::rebuild(std::span<const Boid> boids, float cell) {
    cell_ = cell;
    cells_per_metre_ = 1 / cell;
    const auto count = static_cast<std::uint32_t>(boids.size());
    sides_ = sides_for(count);
    const auto [wide, high, deep] = sides_;
    std::uint32_t* starts = starts_.data();
    std::uint32_t* buckets = buckets_.data();
    const std::uint32_t total = wide * high * deep;
    std::fill_n(starts, total + 2, 0);
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec3f at = boids[i].place;
        buckets[i] = ((cell_of(at.z) & (deep - 1)) * high + (cell_of(at.y) & (high - 1))) * wide +
                     (cell_of(at.x) & (wide - 1));
    }
    for (std::uint32_t i = 0; i < count; ++i) ++starts[buckets[i] + 2];
    std::uint32_t sum = 0;
    for (std::uint32_t bucket = 2; bucket < total + 2; ++bucket) starts[bucket] = sum += starts[bucket];
    for (std::uint32_t i = 0; i < count; ++i) entries_[starts[buckets[i] + 1]++] = {boids[i].place, i};
}

void Neighbourhood::search(Vec3f centre, float radius, Shortlist& shortlist) const {
    const auto cells = [&](float middle, std::uint32_t side) {
        const std::uint32_t first = cell_of(middle - radius);
        return Run{first & (side - 1), std::min(cell_of(middle + radius) - first + 1, side)};
    };
    const auto [wide, high, deep] = sides_;
    const Run across = cells(centre.x, wide);
    const Run up = cells(centre.y, high);
    const Run down = cells(centre.z, deep);
    const std::uint32_t end = across.first + across.count;
    const Entry* entries = entries_.data();
    for (std::uint32_t z = down.first; z < down.first + down.count; ++z) {
        for (std::uint32_t y = up.first; y < up.first + up.count; ++y) {
            const std::uint32_t* row = starts_.data() + ((z & (deep - 1)) * high + (y & (high - 1))) * wide;
            shortlist.offer(entries + row[across.first], entries + row[std::min(end, wide)]);
            if (end > wide) shortlist.offer(entries + row[0], entries + row[end - wide]);
        }
    }
}

void Neighbourhood::find(std::span<const Boid> boids, std::uint32_t index, std::uint32_t count,
                         Neighbours& found) const {
    const Vec3f centre = boids[index].place;
    float farthest = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec3f gap = boids[found[i]].place - centre;
        farthest = std::max(farthest, dot(gap, gap));
    }
    // The old neighbours lie within this, so the nearest do.
    const float enough = std::sqrt(farthest) * search_margin;
    float radius = enough > 0 ? std::min(enough, cell_) : cell_;
    while (radius < widest_search) {
        Shortlist shortlist(centre, radius);
        search(centre, radius * search_margin, shortlist);
        const auto& best = shortlist.sift();
        if (best[count] != Shortlist::vacant) {
            for (std::uint32_t from = 0, to = 0; to < count; ++from) {
                if (static_cast<std::uint32_t>(best[from]) != index)
                    found[to++] = static_cast<std::uint32_t>(best[from]);
            }
            return;
        }
        radius = radius < enough ? std::min(2 * radius, enough) : 2 * radius;
    }
}

}  // namespace veld
