// The counting sort.
#include "space/grid.h"

#include <array>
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

/// Calls `visit(buckets)` for each batch of the bodies in turn. Buckets are worked out apart from their use,
/// so that the compiler does several at once. A body with no tags goes in `left_out`.
template <class Wrap, class Visit>
void each_batch(std::span<const BodyColumns> sources, Wrap wrap, std::uint32_t left_out, const Visit& visit) {
    std::array<std::uint32_t, 256> batch;  // NOLINT(*-member-init)
    for (const BodyColumns source : sources) {
        for (std::size_t first = 0; first < source.count; first += batch.size()) {
            const std::size_t count = std::min(source.count - first, batch.size());
            for (std::size_t i = 0; i < count; ++i) {
                const std::uint32_t bucket = wrap.bucket(source.x[first + i], source.z[first + i]);
                batch[i] = source.tags[first + i] != 0 ? bucket : left_out;
            }
            visit(std::span(batch).first(count));
        }
    }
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
    const std::uint32_t buckets = 1U << bits;

    // Those that are left out go in one more bucket, after the last entry.
    const std::span<std::uint32_t> starts(starts_.data(), std::size_t{buckets} + 1);
    std::ranges::fill(starts, 0);
    each_batch(sources, wrap(), buckets, [&](std::span<std::uint32_t> found) {
        for (const std::uint32_t bucket : found) ++starts[bucket];
    });
    TagMask present = 0;
    for (const BodyColumns source : sources) {
        for (const TagMask tags : std::span(source.tags, source.count)) present |= tags;
    }
    present_ = present;
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    size_ = starts[buckets - 1];

    // Each count is now the end of its bucket, and filling backward leaves it at the start. Only this much is
    // serial. Until the entries are filled in, they number the bodies through all of the sources.
    std::uint32_t number = 0;
    each_batch(sources, wrap(), buckets, [&, numbers = bodies_.data()](std::span<std::uint32_t> places) {
        for (std::uint32_t& place : places) place = --starts[place];
        for (const std::uint32_t place : places) numbers[place] = number++;
    });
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
