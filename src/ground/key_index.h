// A hash index from keys to the numbers of the items that have them. Many items may share a key.
#pragma once

#include "base/memory.h"

namespace veld {

class KeyIndex {
public:
    /// An item with this key is never found, and costs no lookup any time.
    static constexpr std::uint64_t no_key = 0;

    explicit KeyIndex(Memory& memory) : heads_(memory), entries_(memory) {}

    [[nodiscard]] bool reserve(std::size_t items);
    /// There must be room. Items are numbered from 0.
    void push(std::uint64_t key);
    /// The last item takes the removed one's number.
    void remove_unordered(std::uint32_t number);
    /// Gives back the room beyond this many items, if the allocator allows.
    void shrink_to(std::size_t items);

    [[nodiscard]] std::uint32_t size() const { return entries_.size(); }

    /// Calls `visit(number)` for each item with that key, in no useful order, until it returns false.
    template <class Visit>
    void each(std::uint64_t key, const Visit& visit) const {
        if (heads_.empty()) return;
        for (std::uint32_t link = heads_[bucket_of(key)]; link != 0; link = entries_[link - 1].next) {
            if (entries_[link - 1].key == key && !visit(link - 1)) return;
        }
    }

private:
    struct Entry {
        std::uint64_t key = no_key;
        std::uint32_t next = 0;  ///< Another item in the same bucket, plus one; or 0.
        std::uint32_t previous = 0;
    };

    [[nodiscard]] std::size_t bucket_of(std::uint64_t key) const {
        return ((key ^ key >> 29U) * 0x9E3779B97F4A7C15U >> 32U) & (heads_.size() - 1);
    }
    void link(std::uint32_t number);
    void unlink(std::uint32_t number);
    void link_all();

    Buffer<std::uint32_t> heads_;
    Buffer<Entry> entries_;
};

}  // namespace veld
