// A binary heap with the first item on top. The standard libraries do not all lay theirs out alike, and these
// are saved and hashed.
#pragma once

#include <cstdint>
#include <utility>

namespace veld {

/// False when the list has no room.
template <class List, class Item, class Before>
[[nodiscard]] bool heap_push(List& heap, const Item& item, const Before& before) {
    if (!heap.append(item)) return false;
    for (std::uint32_t at = heap.size() - 1; at > 0 && before(heap[at], heap[(at - 1) / 2]);
         at = (at - 1) / 2)
        std::swap(heap[at], heap[(at - 1) / 2]);
    return true;
}

/// It must not be empty.
template <class List, class Before>
auto heap_pop(List& heap, const Before& before) {
    const std::uint32_t count = heap.size() - 1;
    const auto top = std::exchange(heap[0], heap[count]);
    heap.truncate(count);
    for (std::uint32_t at = 0, child = 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && before(heap[child + 1], heap[child])) ++child;
        if (!before(heap[child], heap[at])) break;
        std::swap(heap[at], heap[child]);
    }
    return top;
}

}  // namespace veld
