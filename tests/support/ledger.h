// An allocator that keeps count, and can be made to refuse.
#pragma once

#include <map>

#include <gtest/gtest.h>

#include "veld/hooks.h"

namespace veld::test {

struct Ledger {
    std::map<void*, std::size_t> blocks{};
    std::size_t calls = 0;
    std::size_t limit = SIZE_MAX;  ///< The first call that it refuses, from 0.
    bool recovers = false;         ///< Whether it refuses only that one.

    Allocator hook() {
        const auto allocate = [](void* user, std::size_t bytes, std::size_t alignment) -> void* {
            auto& ledger = *static_cast<Ledger*>(user);
            const std::size_t call = ledger.calls++;
            if (ledger.recovers ? call == ledger.limit : call >= ledger.limit) return nullptr;
            return ledger.blocks.emplace(::operator new(bytes, std::align_val_t{alignment}), bytes)
                .first->first;
        };
        const auto release = [](void* user, void* block, std::size_t bytes, std::size_t alignment) {
            EXPECT_EQ(static_cast<Ledger*>(user)->blocks.extract(block).mapped(), bytes);
            ::operator delete(block, std::align_val_t{alignment});
        };
        return {allocate, release, this};
    }
};

}  // namespace veld::test
