// Blocks of bytes that never change, of which equal ones are stored once.
#pragma once

#include <array>

#include "base/memory.h"

namespace veld {

class SharedBlocks {
public:
    explicit SharedBlocks(Memory& memory) : memory_(&memory) {}

    /// A copy, which must be released. Null when memory runs out.
    [[nodiscard]] const void* share(std::span<const std::byte> bytes);
    /// Another use of a copy.
    [[nodiscard]] static const void* share_again(const void* copy) {
        ++head_of(copy)->uses;
        return copy;
    }
    void release(const void* copy);

private:
    /// Comes just before its bytes.
    struct Head {
        Head* next = nullptr;  ///< With the same low bits of hash.
        std::uint64_t hash = 0;
        std::size_t size = 0;
        std::size_t uses = 0;
    };

    [[nodiscard]] static Head* head_of(const void* copy) {
        return static_cast<Head*>(const_cast<void*>(copy)) - 1;
    }
    [[nodiscard]] Head*& bucket_of(std::uint64_t hash) { return buckets_[hash % buckets_.size()]; }

    Memory* memory_;
    std::array<Head*, 2048> buckets_{};
};

}  // namespace veld
