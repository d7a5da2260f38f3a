// All the columns share one block, and animals trade places to keep the awake ones together.
#include "world/store/animals.h"

namespace veld {
namespace {

/// An odd number of cache lines, so that columns start at different offsets within a page and do not
/// compete for the same sets of the cache.
std::size_t column_bytes(std::size_t item_bytes, std::size_t capacity) {
    return ((item_bytes * capacity / cache_line + 1) | 1U) * cache_line;
}

}  // namespace

std::size_t Animals::bytes_for(std::size_t capacity) const {
    std::size_t bytes = 0;
    each(*this, [&](auto* column) { bytes += column_bytes(sizeof *column, capacity); });
    return bytes;
}

void Animals::move_to(void* block, std::size_t capacity) {
    auto* next = static_cast<std::byte*>(block);
    each(*this, [&]<class T>(T*& column) {
        if (size_ > 0) std::memcpy(next, column, size_ * sizeof(T));
        column = reinterpret_cast<T*>(next);
        next += column_bytes(sizeof(T), capacity);
    });
    memory_->give_back(block_, block_bytes_);
    block_ = block;
    block_bytes_ = bytes_for(capacity);
    capacity_ = static_cast<std::uint32_t>(capacity);
}

bool Animals::reserve(std::size_t count) {
    if (count <= capacity_) return true;
    const std::size_t capacity = next_capacity(capacity_, count);
    void* block = slots_.reserve(capacity) ? memory_->take(bytes_for(capacity)) : nullptr;
    if (block != nullptr) move_to(block, capacity);
    return block != nullptr;
}

void Animals::shrink_to(std::size_t count) {
    void* block =
        count >= claimed() && count < capacity_ ? memory_->take_if_available(bytes_for(count)) : nullptr;
    if (block != nullptr) move_to(block, count);
    slots_.shrink_to(capacity_);
}

void Animals::prepare_to_read(std::uint32_t count) {
    size_ = count;
    each(*this, [&](auto* column) { std::uninitialized_value_construct_n(column, count); });
}

std::uint32_t Animals::add(std::uint32_t parked_slot) {
    const std::uint32_t index = size_++;
    each(*this, [&](auto* column) { std::construct_at(column + index); });
    if (parked_slot != none) slots_.unpark(parked_slot, index);
    records[index].slot = parked_slot != none ? parked_slot : slots_.open(index);
    wake(index);
    return awake_ - 1;
}

void Animals::remove(std::uint32_t index, bool park) {
    if (index < awake_) {
        put_to_sleep(index);
        index = awake_;
    }
    swap(index, --size_);
    if (park) return slots_.park(records[size_].slot);
    slots_.close(records[size_].slot);
}

void Animals::wake(std::uint32_t index) {
    swap(index, awake_++);
}

void Animals::put_to_sleep(std::uint32_t index) {
    swap(index, --awake_);
}

void Animals::swap(std::uint32_t a, std::uint32_t b) {
    if (a == b) return;
    each(*this, [&](auto* column) { std::swap(column[a], column[b]); });
    slots_.move(records[a].slot, a);
    slots_.move(records[b].slot, b);
}

}  // namespace veld
