// The counting sort.
#include "space/grid.h"

#include <bit>
#include <numeric>

#include "base/tasks.h"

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

void Grid::shrink_to(std::size_t bodies) {
    starts_.cut_to((std::size_t{1} << bucket_bits(bodies)) + 1);
    x_.cut_to(bodies + overrun);
    z_.cut_to(bodies + overrun);
    tags_.cut_to(bodies + overrun);
    bodies_.cut_to(bodies + overrun);
}

void Grid::rebuild(std::span<const BodyColumns> sources, const TaskRunner& tasks) {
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

    // Each count is now the end of its bucket, and filling backward leaves it at the start. Only this much is
    // serial. Until the entries are filled in, they number the bodies through all of the sources.
    std::uint32_t number = 0;
    for (const BodyColumns source : sources) {
        for (std::uint32_t i = 0; i < source.count; ++i, ++number) {
            if (source.tags[i] != 0) bodies_[--starts[bucket(source, i)]] = number;
        }
    }
    constexpr std::uint32_t entries_per_task = 8192;
    for_chunks(tasks, size_, entries_per_task, [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t entry = first; entry < end; ++entry) {
            const BodyColumns* source = sources.data();
            std::uint32_t i = bodies_[entry];
            for (; i >= source->count; ++source) i -= source->count;
            x_[entry] = source->x[i];
            z_[entry] = source->z[i];
            tags_[entry] = source->tags[i];
            bodies_[entry] = source->first_body + i;
        }
    });
}

}  // namespace veld
