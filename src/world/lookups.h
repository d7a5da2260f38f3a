// Finding animals by place and by id, whether they are awake or asleep.
#pragma once

#include "base/memory.h"
#include "veld/vector.h"

namespace veld {

struct WorldState;

/// It follows from the listed state, and is neither saved nor hashed.
struct Lookups {
    explicit Lookups(Memory& memory) : found(memory) {}

    Buffer<std::uint32_t> found;
};

/// The slots of the animals, awake or asleep, whose centres lie in a box, in rising order. Valid until the
/// next call.
[[nodiscard]] std::span<const std::uint32_t> slots_in(WorldState& state, const Bounds& box);

}  // namespace veld
