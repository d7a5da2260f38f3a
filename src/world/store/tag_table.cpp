// The sorted table of sought tags.
#include "world/store/tag_table.h"

#include <limits>

#include "base/hasher.h"
#include "base/sorting.h"

namespace veld {

std::uint32_t TagTable::place_of(std::uint64_t name) const {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(entries_, name, {}, &Entry::name) -
                                      entries_.begin());
}

void TagTable::seek_fixed() {
    entries_.push({hash_of(std::string_view("animal")), animal_tag});
    entries_.push({hash_of(std::string_view("actor")), actor_tag});
    sort_range(entries_, {}, &Entry::name);
}

bool TagTable::seek(std::uint64_t name) {
    const std::uint32_t place = place_of(name);
    if (is_at(place, name)) return false;
    entries_.push({name});
    std::rotate(entries_.begin() + place, entries_.end() - 1, entries_.end());
    return true;
}

void TagTable::seal() {
    for (Entry& entry : entries_) entry.sealed = true;
}

void TagTable::forget_added() {
    const auto added = std::ranges::remove(entries_, false, &Entry::sealed);
    entries_.truncate(entries_.size() - added.size());
}

void TagTable::swap(TagTable& other) noexcept {
    entries_.swap(other.entries_);
    std::swap(dealt_, other.dealt_);
    std::swap(shared_, other.shared_);
}

TagMask TagTable::carry(TagList names) {
    constexpr std::uint32_t dealt_bits = std::numeric_limits<TagMask>::digits - fixed_bits;
    TagMask bits = 0;
    for (const std::uint64_t name : names) {
        if (name == 0) break;
        const std::uint32_t place = place_of(name);
        if (!is_at(place, name)) continue;
        TagMask& bit = entries_[place].bit;
        if (bit == 0) {
            bit = TagMask{1} << (fixed_bits + dealt_ % dealt_bits);
            if (dealt_++ >= dealt_bits) shared_ |= bit;
        }
        bits |= bit;
    }
    return bits;
}

TagMask TagTable::mask(TagList names) const {
    TagMask bits = 0;
    for (const std::uint64_t name : names) {
        if (name == 0) break;
        if (const std::uint32_t place = place_of(name); is_at(place, name)) bits |= entries_[place].bit;
    }
    return bits;
}

void TagTable::take_bits_back() {
    for (Entry& entry : entries_) entry.bit &= animal_tag | actor_tag;
    dealt_ = 0;
    shared_ = 0;
}

}  // namespace veld
