// Generational handles to the entries of a dense table.
#pragma once

#include <cstdint>

#include "base/memory.h"
#include "veld/life.h"  // g++ takes its enumerators for shadows of `none` if they come after it.

namespace veld {

/// Stands for no index, slot, group or link.
inline constexpr std::uint32_t none = UINT32_MAX;

/// A slot's generation is odd while it is in use, so a handle of generation 0 never names anything.
class Slots {
public:
    struct Slot {
        std::uint32_t index = none;  ///< While free, the next free slot.
        std::uint32_t generation = 0;

        static void list(auto& self, auto& visit) {
            visit("row", self.index);
            visit("generation", self.generation);
        }
    };

    explicit Slots(Memory& memory) : slots_(memory) {}

    /// Room for this many in use or withheld at once.
    [[nodiscard]] bool reserve(std::size_t count) { return slots_.reserve(count); }
    void shrink_to(std::size_t count) { slots_.shrink_to(std::max<std::size_t>(count, size())); }

    std::uint32_t open(std::uint32_t index) {
        if (first_free_ == none || is_worn_out(first_free_)) {
            slots_.push({index, trimmed_generation_ | 1U});
            return size() - 1;
        }
        const std::uint32_t slot = std::exchange(first_free_, slots_[first_free_].index);
        slots_[slot] = {index, slots_[slot].generation + 1};
        return slot;
    }

    void close(std::uint32_t slot) {
        ++slots_[slot].generation;
        withheld_ += is_worn_out(slot) ? 1 : 0;
        link_free(slot);
    }

    /// Makes its handles stale, and keeps it from being used again until `unpark` makes them good.
    void park(std::uint32_t slot) {
        slots_[slot] = {parked, slots_[slot].generation + 1};
        ++withheld_;
    }
    void unpark(std::uint32_t slot, std::uint32_t index) {
        slots_[slot] = {index, slots_[slot].generation - 1};
        withheld_ -= withheld_ > 0 ? 1 : 0;
    }
    [[nodiscard]] bool is_parked(std::uint32_t slot) const {
        return slot < slots_.size() && !in_use(slot) && slots_[slot].index == parked;
    }

    /// `none` for a stale handle.
    [[nodiscard]] std::uint32_t find(std::uint32_t slot, std::uint32_t generation) const {
        return in_use(slot) && slots_[slot].generation == generation ? slots_[slot].index : none;
    }

    [[nodiscard]] bool in_use(std::uint32_t slot) const {
        return slot < slots_.size() && slots_[slot].generation % 2 == 1;
    }

    void move(std::uint32_t slot, std::uint32_t index) { slots_[slot].index = index; }
    [[nodiscard]] std::uint32_t index_of(std::uint32_t slot) const { return slots_[slot].index; }
    [[nodiscard]] std::uint32_t generation(std::uint32_t slot) const { return slots_[slot].generation; }
    [[nodiscard]] std::uint32_t size() const { return slots_.size(); }
    [[nodiscard]] std::uint32_t first_free() const { return first_free_; }
    /// How many are neither in use nor to be had: the parked, and those whose generations have run out.
    [[nodiscard]] std::uint32_t withheld() const { return withheld_; }

    /// Works out `withheld` again, after the listed fields have been read.
    void recount() {
        withheld_ = 0;
        for (std::uint32_t slot = 0; slot < size(); ++slot)
            withheld_ += !in_use(slot) && (slots_[slot].index == parked || is_worn_out(slot)) ? 1 : 0;
    }

    /// Whether `trim` would drop any.
    [[nodiscard]] bool can_trim() const {
        return size() > 0 && is_free(size() - 1) && generation(size() - 1) < oldest_trimmed;
    }

    /// Drops the free slots at the end, and has the others reused lowest first. Their handles stay stale.
    void trim() {
        for (; can_trim(); slots_.truncate(size() - 1))
            trimmed_generation_ = std::max(trimmed_generation_, generation(size() - 1));
        first_free_ = none;
        for (std::uint32_t slot = size(); slot-- > 0;) {
            if (is_free(slot)) link_free(slot);
        }
    }

    static void list(auto& self, auto& visit) {
        visit("slots", self.slots_);
        visit("first_free", self.first_free_);
        visit("trimmed_generation", self.trimmed_generation_);
    }

private:
    static constexpr std::uint32_t parked = none - 1;
    /// A slot of this generation or more is never trimmed, so that a new slot has at least half of them left.
    static constexpr std::uint32_t oldest_trimmed = 1U << 31U;

    [[nodiscard]] bool is_free(std::uint32_t slot) const {
        return !in_use(slot) && slots_[slot].index != parked;
    }
    /// Whether another use would wrap its generation round, and make old handles good again.
    [[nodiscard]] bool is_worn_out(std::uint32_t slot) const { return generation(slot) == UINT32_MAX - 1; }

    /// One that is worn out goes to the end of the free list, where it stays.
    void link_free(std::uint32_t slot) {
        std::uint32_t* link = &first_free_;
        while (is_worn_out(slot) && *link != none) link = &slots_[*link].index;
        slots_[slot].index = std::exchange(*link, slot);
    }

    Buffer<Slot> slots_;
    std::uint32_t first_free_ = none;
    std::uint32_t trimmed_generation_ = 0;  ///< The highest of any trimmed slot. New slots start above it.
    std::uint32_t withheld_ = 0;
};

/// An animal or an actor, for as long as it lasts.
struct Ref {
    static constexpr std::uint32_t actor_bit = 1U << 31U;

    std::uint32_t slot = 0;  ///< With `actor_bit` for an actor.
    std::uint32_t generation = 0;

    [[nodiscard]] bool is_actor() const { return (slot & actor_bit) != 0; }
    [[nodiscard]] std::uint32_t index() const { return slot & ~actor_bit; }
    explicit operator bool() const { return generation != 0; }
    bool operator==(const Ref&) const = default;

    static void list(auto& self, auto& visit) {
        visit("slot", self.slot);
        visit("generation", self.generation);
    }
};

}  // namespace veld
