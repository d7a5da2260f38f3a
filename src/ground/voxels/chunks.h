// Sparse storage for blocks. Air that was never set takes nothing, and a chunk of one kind only its entry.
#pragma once

#include <array>

#include "base/memory.h"
#include "veld/voxels.h"

namespace veld {

inline constexpr std::int32_t chunk_shift = 4;
inline constexpr std::int32_t chunk_side = 1 << chunk_shift;

class Chunks {
public:
    explicit Chunks(Memory& memory) : memory_(&memory), entries_(memory), buckets_(memory), spares_(memory) {}
    Chunks(const Chunks&) = delete;
    Chunks& operator=(const Chunks&) = delete;
    ~Chunks();

    using Blocks = std::array<Block, std::size_t{chunk_side} * chunk_side * chunk_side>;

    struct Chunk {
        std::uint64_t key = 0;
        std::uint64_t hash = 0;
        Blocks* blocks = nullptr;  ///< Null if all are `kind`.
        std::uint32_t next = 0;    ///< In its bucket: an index plus one, or 0.
        Block kind = Block::air;

        [[nodiscard]] Block at(BlockIndex block) const {
            return blocks == nullptr ? kind : (*blocks)[offset_of(block)];
        }
    };

    /// Of the chunk that holds a block, none of whose coordinates may be negative.
    static std::uint64_t key_of(BlockIndex block) {
        const auto part = [](std::int32_t index) { return static_cast<std::uint64_t>(index >> chunk_shift); };
        return part(block.x) << 40U | part(block.z) << 20U | part(block.y);
    }

    /// Null where nothing was ever set.
    [[nodiscard]] const Chunk* find(std::uint64_t key) const;

    /// `blocks` has one for each in the box, or one for them all. False, with no block changed, when memory
    /// runs out.
    [[nodiscard]] bool write(const BlockBox& box, std::span<const Block> blocks);

    /// Of the blocks alone, whatever order they were set in.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

private:
    static std::size_t offset_of(BlockIndex block) {
        constexpr std::int32_t mask = chunk_side - 1;
        return ((block.y & mask) * chunk_side + (block.z & mask)) * chunk_side + (block.x & mask);
    }

    [[nodiscard]] std::size_t bucket_of(std::uint64_t key) const {
        return ((key * 0x9E3779B97F4A7C15U) >> 32U) % buckets_.size();
    }

    /// Puts into `draft_` the chunk at `corner` as the write leaves it. Returns whether it is of one kind.
    bool draft(BlockIndex corner, const BlockBox& box, std::span<const Block> blocks);
    [[nodiscard]] bool reserve(std::size_t entries, std::size_t mixed);
    void commit(std::uint64_t key, bool uniform);
    void drop_spares();

    Memory* memory_;
    Buffer<Chunk> entries_;
    Buffer<std::uint32_t> buckets_;
    Buffer<Blocks*> spares_;  ///< Taken before a write begins, so that it cannot fail half done.
    std::uint64_t hash_ = 0;
    Blocks draft_{};
};

/// Reads blocks. It remembers the last chunk, so nearby lookups are cheap.
class BlockReader {
public:
    BlockReader(const Chunks& chunks, BlockIndex size) : chunks_(&chunks), size_(size) {}

    /// Air outside the ground.
    Block at(BlockIndex block) {
        if (std::min({block.x, block.y, block.z}) < 0 || block.x >= size_.x || block.y >= size_.y ||
            block.z >= size_.z)
            return Block::air;
        const std::uint64_t key = Chunks::key_of(block);
        if (std::exchange(key_, key) != key) chunk_ = chunks_->find(key);
        return chunk_ == nullptr ? Block::air : chunk_->at(block);
    }

    bool stops(BlockIndex block) {
        const Block kind = at(block);
        return kind == Block::solid || kind == Block::barrier;
    }

    [[nodiscard]] BlockIndex size() const { return size_; }

private:
    const Chunks* chunks_;
    BlockIndex size_;
    std::uint64_t key_ = UINT64_MAX;
    const Chunks::Chunk* chunk_ = nullptr;
};

}  // namespace veld
