// Which bit stands for each tag. The bits only speed a search up: no result depends on how they were dealt.
#pragma once

#include "behaviour/senses.h"

namespace veld {

/// Holds the tags that are sought. One gets a bit when a body first carries it, so tags that are absent from
/// a world take none. Once the bits have run out, tags share them.
class TagTable {
public:
    explicit TagTable(Memory& memory) : entries_(memory) {}

    [[nodiscard]] bool reserve_more(std::size_t tags) { return entries_.reserve_more(tags); }
    /// Starts an empty table with `animal` and `actor`. There must be room for them.
    void seek_fixed();
    /// Returns whether the tag is new. There must be room.
    bool seek(std::uint64_t name);
    /// Marks the tags that are sought now as those that `forget_added` keeps.
    void seal();
    void forget_added();
    void shrink_to_fit() { entries_.shrink_to(entries_.size()); }
    void swap(TagTable& other) noexcept;

    /// The mask of a body that carries these tags. Those that are sought and have no bit yet get one.
    TagMask carry(TagList names);
    /// The bits that these tags have so far.
    [[nodiscard]] TagMask mask(TagList names) const;
    /// Takes back every bit that `carry` has dealt.
    void take_bits_back();

    /// The bits that stand for more than one tag.
    [[nodiscard]] TagMask shared() const { return shared_; }
    /// How many tags have been dealt a bit.
    [[nodiscard]] std::uint32_t dealt() const { return dealt_; }
    [[nodiscard]] std::uint32_t size() const { return entries_.size(); }

private:
    /// `animal_tag` and `actor_tag`.
    static constexpr std::uint32_t fixed_bits = 2;

    struct Entry {
        std::uint64_t name = 0;
        TagMask bit = 0;
        bool sealed = false;
    };

    /// Where the name is, or would go.
    [[nodiscard]] std::uint32_t place_of(std::uint64_t name) const;
    [[nodiscard]] bool is_at(std::uint32_t place, std::uint64_t name) const {
        return place < entries_.size() && entries_[place].name == name;
    }

    Buffer<Entry> entries_;  ///< By name.
    std::uint32_t dealt_ = 0;
    TagMask shared_ = 0;
};

}  // namespace veld
