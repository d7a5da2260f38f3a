// The counting sort.
#include "space/grid.h"

#include <bit>
#include <numeric>

#include "base/prefetch.h"

namespace veld {
namespace {

/// Between one and two buckets for each body.
std::uint32_t bucket_bits(std::size_t bodies) {
    constexpr std::size_t fewest = 63;
    return static_cast<std::uint32_t>(std::bit_width(std::max(bodies, fewest)));
}

}  // namespace

bool Grid::reserve(std::size_t bodies) {
    const auto room = [](auto& buffer, std::size_t count) {
        return count <= buffer.size() || buffer.resize(count);
    };
    return room(starts_, (std::size_t{1} << bucket_bits(bodies)) + 1) && room(x_, bodies + overrun) &&
           room(z_, bodies + overrun) && room(tags_, bodies + overrun) && room(bodies_, bodies + overrun);
}

void Grid::rebuild(std::span<const BodyColumns> sources) {
    std::size_t bodies = 0;
    for (const BodyColumns& source : sources) bodies += source.count;
    const std::uint32_t bits = bucket_bits(bodies);
    column_bits_ = (bits + 1) / 2;
    rows_ = 1U << (bits / 2);
    const Wrap wrap = this->wrap();
    const auto bucket = [wrap](const BodyColumns& source, std::uint32_t i) {
        return wrap.bucket(source.x[i], source.z[i]);
    };

    const std::span<std::uint32_t> starts(starts_.data(), (std::size_t{1} << bits) + 1);
    std::ranges::fill(starts, 0);
    TagMask present = 0;
    for (const BodyColumns source : sources) {
        for (std::uint32_t i = 0; i < source.count; ++i) {
            starts[bucket(source, i)] += source.tags[i] != 0 ? 1 : 0;
            present |= source.tags[i];
        }
    }
    present_ = present;
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    size_ = starts.back();

    constexpr std::uint32_t lead = 16;
    constexpr std::size_t cached_bodies = 30000;
    const bool large = bodies > cached_bodies;
    // Each count is now the end of its bucket, and filling backward leaves it at the start.
    for (const BodyColumns source : sources) {
        for (std::uint32_t i = 0; i < source.count; ++i) {
            if (large && i + 2 * lead < source.count) {
                prefetch(&starts[bucket(source, i + 2 * lead)]);
                const std::uint32_t soon = std::max(starts[bucket(source, i + lead)], 1U) - 1;
                prefetch(&x_[soon]);
                prefetch(&z_[soon]);
                prefetch(&tags_[soon]);
                prefetch(&bodies_[soon]);
            }
            if (source.tags[i] == 0) continue;
            const std::uint32_t entry = --starts[bucket(source, i)];
            x_[entry] = source.x[i];
            z_[entry] = source.z[i];
            tags_[entry] = source.tags[i];
            bodies_[entry] = source.first_body + i;
        }
    }
}

}  // namespace veld
