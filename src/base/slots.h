// Generational handles to the rows of a dense table.
#pragma once

#include <cstdint>

#include "base/memory.h"
#include "veld/life.h"  // g++ takes its enumerators for shadows of `none` if they come after it.

namespace veld {

/// Stands for no row, slot, group or link.
inline constexpr std::uint32_t none = UINT32_MAX;

/// A slot's generation is odd while it is in use, so a handle of generation 0 never names anything.
class Slots {
public:
    struct Slot {
        std::uint32_t row = none;  ///< While free, the next free slot.
        std::uint32_t generation = 0;

        static void list(auto& self, auto& visit) {
            visit("row", self.row);
            visit("generation", self.generation);
        }
    };

    explicit Slots(Memory& memory) : slots_(memory) {}

    /// Room for this many in use at once.
    [[nodiscard]] bool reserve(std::size_t count) { return slots_.reserve(count); }

    std::uint32_t open(std::uint32_t row) {
        std::uint32_t index = first_free_;
        if (index == none) {
            index = slots_.size();
            slots_.push({});
        }
        first_free_ = slots_[index].row;
        slots_[index] = {row, slots_[index].generation + 1};
        return index;
    }

    void close(std::uint32_t index) {
        slots_[index] = {first_free_, slots_[index].generation + 1};
        first_free_ = index;
    }

    /// Makes its handles stale, and keeps it from being used again until `unpark` makes them good.
    void park(std::uint32_t index) { slots_[index] = {parked, slots_[index].generation + 1}; }
    void unpark(std::uint32_t index, std::uint32_t row) {
        slots_[index] = {row, slots_[index].generation - 1};
    }
    [[nodiscard]] bool is_parked(std::uint32_t index) const {
        return index < slots_.size() && !in_use(index) && slots_[index].row == parked;
    }

    /// `none` for a stale handle.
    [[nodiscard]] std::uint32_t find(std::uint32_t index, std::uint32_t generation) const {
        return in_use(index) && slots_[index].generation == generation ? slots_[index].row : none;
    }

    [[nodiscard]] bool in_use(std::uint32_t index) const {
        return index < slots_.size() && slots_[index].generation % 2 == 1;
    }

    void move(std::uint32_t index, std::uint32_t row) { slots_[index].row = row; }
    [[nodiscard]] std::uint32_t row(std::uint32_t index) const { return slots_[index].row; }
    [[nodiscard]] std::uint32_t generation(std::uint32_t index) const { return slots_[index].generation; }
    [[nodiscard]] std::uint32_t size() const { return slots_.size(); }
    [[nodiscard]] std::uint32_t first_free() const { return first_free_; }

    static void list(auto& self, auto& visit) {
        visit("slots", self.slots_);
        visit("first_free", self.first_free_);
    }

private:
    static constexpr std::uint32_t parked = none - 1;

    Buffer<Slot> slots_;
    std::uint32_t first_free_ = none;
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
