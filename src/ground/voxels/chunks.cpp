// Writing boxes of blocks into chunks: all of a box, or none of it.
#include "ground/voxels/chunks.h"

#include "base/hasher.h"

namespace veld {
namespace {

/// Calls `visit` with the lowest block of each chunk that the box touches.
template <class Visit>
void each_chunk(const BlockBox& box, const Visit& visit) {
    const auto first = [](std::int32_t index) { return index - index % chunk_side; };
    for (std::int32_t y = first(box.first.y); y < box.first.y + box.size.y; y += chunk_side) {
        for (std::int32_t z = first(box.first.z); z < box.first.z + box.size.z; z += chunk_side) {
            for (std::int32_t x = first(box.first.x); x < box.first.x + box.size.x; x += chunk_side)
                visit(BlockIndex{x, y, z});
        }
    }
}

}  // namespace

Chunks::~Chunks() {
    for (const Chunk& chunk : entries_) memory_->destroy(chunk.blocks);
}

const Chunks::Chunk* Chunks::find(std::uint64_t key) const {
    std::uint32_t link = buckets_.empty() ? 0 : buckets_[bucket_of(key)];
    while (link != 0 && entries_[link - 1].key != key) link = entries_[link - 1].next;
    return link == 0 ? nullptr : &entries_[link - 1];
}

bool Chunks::draft(BlockIndex corner, const BlockBox& box, std::span<const Block> blocks) {
    const Chunk* old = find(key_of(corner));
    if (old != nullptr && old->blocks != nullptr) {
        draft_ = *old->blocks;
    } else {
        draft_.fill(old == nullptr ? Block::air : old->kind);
    }
    const BlockIndex low{std::max(corner.x, box.first.x), std::max(corner.y, box.first.y),
                         std::max(corner.z, box.first.z)};
    const BlockIndex high{std::min(corner.x + chunk_side, box.first.x + box.size.x),
                          std::min(corner.y + chunk_side, box.first.y + box.size.y),
                          std::min(corner.z + chunk_side, box.first.z + box.size.z)};
    for (std::int32_t y = low.y; y < high.y; ++y) {
        for (std::int32_t z = low.z; z < high.z; ++z) {
            Block* into = &draft_[offset_of({low.x, y, z})];
            if (blocks.size() == 1) {
                std::fill_n(into, high.x - low.x, blocks[0]);
                continue;
            }
            const std::size_t row =
                static_cast<std::size_t>(y - box.first.y) * box.size.z + (z - box.first.z);
            std::copy_n(&blocks[row * box.size.x + (low.x - box.first.x)], high.x - low.x, into);
        }
    }
    return std::memcmp(draft_.data(), draft_.data() + 1, draft_.size() - 1) == 0;
}

bool Chunks::reserve(std::size_t entries, std::size_t mixed) {
    if (!entries_.reserve_more(entries) || !spares_.reserve(mixed)) return false;
    if (const std::size_t needed = entries_.size() + entries; needed > buckets_.size()) {
        if (!buckets_.resize(2 * needed + 1)) return false;
        std::ranges::fill(buckets_, 0);
        for (std::uint32_t index = 0; index < entries_.size(); ++index)
            entries_[index].next = std::exchange(buckets_[bucket_of(entries_[index].key)], index + 1);
    }
    while (spares_.size() < mixed) {
        auto* made = memory_->make<Blocks>();
        if (made == nullptr) return false;
        spares_.push(made);
    }
    return true;
}

void Chunks::commit(std::uint64_t key, bool uniform) {
    const bool empty = uniform && draft_[0] == Block::air;
    const Chunk* found = find(key);
    if (found == nullptr) {
        if (empty) return;
        found = &entries_.push(
            {.key = key, .next = std::exchange(buckets_[bucket_of(key)], entries_.size() + 1)});
    }
    Chunk& chunk = entries_[found - entries_.data()];
    hash_ -= chunk.hash;
    chunk.hash = empty ? 0 : hash_bytes(draft_.data(), draft_.size(), key);
    hash_ += chunk.hash;
    chunk.kind = draft_[0];
    if (uniform) return memory_->destroy(std::exchange(chunk.blocks, nullptr));
    if (chunk.blocks == nullptr) {
        chunk.blocks = spares_.back();
        spares_.truncate(spares_.size() - 1);
    }
    *chunk.blocks = draft_;
}

void Chunks::drop_spares() {
    for (Blocks* spare : spares_) memory_->destroy(spare);
    spares_.clear();
}

bool Chunks::write(const BlockBox& box, std::span<const Block> blocks) {
    std::size_t entries = 0;
    std::size_t mixed = 0;
    each_chunk(box, [&](BlockIndex corner) {
        const bool uniform = draft(corner, box, blocks);
        const Chunk* old = find(key_of(corner));
        entries += old == nullptr && (!uniform || draft_[0] != Block::air) ? 1 : 0;
        mixed += !uniform && (old == nullptr || old->blocks == nullptr) ? 1 : 0;
    });
    if (!reserve(entries, mixed)) {
        drop_spares();
        return false;
    }
    each_chunk(box, [&](BlockIndex corner) { commit(key_of(corner), draft(corner, box, blocks)); });
    return true;
}

}  // namespace veld
