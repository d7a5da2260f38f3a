// The allocator hook, and its default.
#include "base/memory.h"

namespace veld {

void* Memory::take(std::size_t bytes) {
    void* block = take_if_available(bytes);
    if (block == nullptr) ++refusals_;
    return block;
}

void* Memory::take_if_available(std::size_t bytes) {
    void* block = allocator_.allocate != nullptr
                      ? allocator_.allocate(allocator_.user, bytes, cache_line)
                      : ::operator new(bytes, std::align_val_t{cache_line}, std::nothrow);
    if (block != nullptr) used_ += bytes;
    return block;
}

void Memory::give_back(void* block, std::size_t bytes) {
    if (block == nullptr) return;
    used_ -= bytes;
    if (allocator_.release != nullptr) {
        allocator_.release(allocator_.user, block, bytes, cache_line);
    } else {
        ::operator delete(block, std::align_val_t{cache_line});
    }
}

Error out_of_memory() {
    return {ErrorCode::out_of_memory, "the allocator has no more memory"};
}

}  // namespace veld
