// The chains of the hash index.
#include "ground/key_index.h"

#include <bit>

namespace veld {

bool KeyIndex::reserve(std::size_t items) {
    if (!entries_.reserve(items)) return false;
    if (items <= heads_.size()) return true;
    if (!heads_.resize(std::bit_ceil(items))) return false;
    link_all();
    return true;
}

void KeyIndex::shrink_to(std::size_t items) {
    entries_.shrink_to(items);
    heads_.truncate(std::bit_ceil(items));
    heads_.shrink_to(heads_.size());
    link_all();
}

void KeyIndex::push(std::uint64_t key) {
    entries_.push({key});
    link(size() - 1);
}

void KeyIndex::remove_unordered(std::uint32_t number) {
    unlink(number);
    if (number + 1 < size()) unlink(size() - 1);
    entries_.remove_unordered(number);
    if (number < size()) link(number);
}

void KeyIndex::link(std::uint32_t number) {
    Entry& entry = entries_[number];
    if (entry.key == no_key) return;
    entry.previous = 0;
    entry.next = std::exchange(heads_[bucket_of(entry.key)], number + 1);
    if (entry.next != 0) entries_[entry.next - 1].previous = number + 1;
}

void KeyIndex::unlink(std::uint32_t number) {
    const Entry& entry = entries_[number];
    if (entry.key == no_key) return;
    (entry.previous != 0 ? entries_[entry.previous - 1].next : heads_[bucket_of(entry.key)]) = entry.next;
    if (entry.next != 0) entries_[entry.next - 1].previous = entry.previous;
}

void KeyIndex::link_all() {
    std::ranges::fill(heads_, 0);
    for (std::uint32_t number = 0; number < size(); ++number) link(number);
}

}  // namespace veld
