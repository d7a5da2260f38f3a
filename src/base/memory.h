// Memory from the host's allocator, and the one container built on it. Nothing here throws.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "veld/hooks.h"
#include "veld/result.h"

namespace veld {

inline constexpr std::size_t cache_line = 64;

/// Hands out blocks aligned to a cache line, and counts them.
class Memory {
public:
    explicit Memory(const Allocator& allocator = {}) : allocator_(allocator) {}
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;
    ~Memory() = default;

    /// Null when the allocator refuses.
    [[nodiscard]] void* take(std::size_t bytes);
    /// The same for a block that the caller can do without, so that a refusal is not counted.
    [[nodiscard]] void* take_if_available(std::size_t bytes);
    void give_back(void* block, std::size_t bytes);

    template <class T, class... Arguments>
    [[nodiscard]] T* make(Arguments&&... arguments) {
        void* block = take(sizeof(T));
        return block == nullptr ? nullptr : new (block) T(std::forward<Arguments>(arguments)...);
    }

    template <class T>
    void destroy(T* object) {
        if (object == nullptr) return;
        object->~T();
        give_back(object, sizeof(T));
    }

    [[nodiscard]] const Allocator& allocator() const { return allocator_; }
    [[nodiscard]] std::size_t used() const { return used_; }
    /// Requests that the allocator has refused.
    [[nodiscard]] std::uint32_t refusals() const { return refusals_; }

private:
    Allocator allocator_;
    std::size_t used_ = 0;
    std::uint32_t refusals_ = 0;
};

[[nodiscard]] Error out_of_memory();

/// Frees an object that holds, as `memory`, the allocator that it came from.
template <class T>
void destroy_owner(T* owner) {
    if (owner == nullptr) return;
    Memory(owner->memory.allocator()).destroy(owner);
}

/// Room for `needed`, with some to spare if `capacity` has been outgrown.
constexpr std::size_t next_capacity(std::size_t capacity, std::size_t needed) {
    return std::max(needed, capacity + capacity / 8 + 16);
}

/// A growable array of plain values. A change reserves, which may fail, and then commits, which cannot.
template <class T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    explicit Buffer(Memory& memory) : memory_(&memory) {}
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { memory_->give_back(static_cast<void*>(items_), bytes(capacity_)); }

    [[nodiscard]] bool reserve(std::size_t count) {
        if (count <= capacity_) return true;
        const std::size_t capacity = next_capacity(capacity_, count);
        void* block = capacity <= UINT32_MAX ? memory_->take(bytes(capacity)) : nullptr;
        if (block != nullptr) move_to(block, capacity);
        return block != nullptr;
    }

    [[nodiscard]] bool reserve_more(std::size_t count) { return reserve(size_ + count); }

    /// New items are copies of `value`.
    [[nodiscard]] bool resize(std::size_t count, const T& value = {}) {
        if (!reserve(count)) return false;
        if (count > size_) std::uninitialized_fill(items_ + size_, items_ + count, value);
        size_ = static_cast<std::uint32_t>(count);
        return true;
    }

    /// Gives back the room beyond `count` items, if the allocator allows.
    void shrink_to(std::size_t count) {
        if (count < size_ || count >= capacity_) return;
        void* block = count > 0 ? memory_->take_if_available(bytes(count)) : nullptr;
        if (block != nullptr || count == 0) move_to(block, count);
    }

    /// Drops the items beyond the first `count`, and gives back their room.
    void cut_to(std::size_t count) {
        truncate(count);
        shrink_to(count);
    }

    /// There must be room.
    T& push(const T& item) {
        assert(size_ < capacity_);
        return *new (static_cast<void*>(items_ + size_++)) T(item);
    }

    [[nodiscard]] bool append(const T& item) { return append(std::span(&item, 1)); }

    [[nodiscard]] bool append(std::span<const T> items) {
        if (!reserve_more(items.size())) return false;
        std::uninitialized_copy(items.begin(), items.end(), end());
        size_ += static_cast<std::uint32_t>(items.size());
        return true;
    }

    /// Fills the gap with the last item.
    void remove_unordered(std::uint32_t index) { items_[index] = items_[--size_]; }

    void remove(std::uint32_t first, std::uint32_t count) {
        std::copy(begin() + first + count, end(), begin() + first);
        size_ -= count;
    }

    /// Both must take their memory from the same place.
    void swap(Buffer& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    void truncate(std::size_t count) {
        size_ = static_cast<std::uint32_t>(std::min<std::size_t>(size_, count));
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::uint32_t capacity() const { return capacity_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] T* data() { return items_; }
    [[nodiscard]] const T* data() const { return items_; }
    [[nodiscard]] T* begin() { return items_; }
    [[nodiscard]] T* end() { return items_ + size_; }
    [[nodiscard]] const T* begin() const { return items_; }
    [[nodiscard]] const T* end() const { return items_ + size_; }
    [[nodiscard]] T& back() { return items_[size_ - 1]; }
    [[nodiscard]] std::span<const T> part(std::uint32_t first, std::uint32_t count) const {
        return {items_ + first, count};
    }

    T& operator[](std::size_t index) {
        assert(index < size_);
        return items_[index];
    }

    const T& operator[](std::size_t index) const {
        assert(index < size_);
        return items_[index];
    }

private:
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer
    static std::size_t bytes(std::size_t count) { return count * sizeof(T); }

    void move_to(void* block, std::size_t capacity) {
        if (block != nullptr && size_ > 0) std::memcpy(block, static_cast<const void*>(items_), bytes(size_));
        memory_->give_back(static_cast<void*>(items_), bytes(capacity_));
        items_ = static_cast<T*>(block);
        capacity_ = static_cast<std::uint32_t>(capacity);
    }

    Memory* memory_;
    T* items_ = nullptr;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
};

/// Whether so much of some room is unused that giving it back is worth the copy, and will not soon be undone.
constexpr bool is_oversized(std::size_t capacity, std::size_t needed) {
    constexpr std::size_t slack = 128;
    return capacity > 2 * needed + slack;
}

template <class T>
bool is_oversized(const Buffer<T>& buffer) {
    return is_oversized(buffer.capacity(), buffer.size());
}

/// A run of items in some buffer.
struct Run {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    static void list(auto& self, auto& visit) {
        visit("first", self.first);
        visit("count", self.count);
    }
};

}  // namespace veld
