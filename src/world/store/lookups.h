// Finding animals by place and by id, whether they are awake or asleep.
#pragma once

#include <array>

#include "space/cell_index.h"
#include "space/id_index.h"
#include "veld/vector.h"
#include "world/store/memory_use.h"

namespace veld {

struct WorldState;

/// It follows from the listed state, and is neither saved nor hashed. No answer depends on its history.
struct Lookups {
    explicit Lookups(Memory& memory) : places(memory), ids(memory), found(memory), listed_groups(memory) {}

    CellIndex places;              ///< Of slots.
    IdIndex ids;                   ///< The same.
    std::uint32_t indices = none;  ///< How many indices and slots those two were fitted to.
    std::uint32_t slots = 0;

    // What `update_lookups` has to catch up with.
    std::array<std::uint32_t, 64> moved{};  ///< The slots of animals that have been added or put somewhere.
    std::uint32_t moved_count = 0;
    bool awake_moved = false;  ///< Whether any awake animal may have moved.
    bool forgotten = false;    ///< Whether every animal must be entered afresh.

    Buffer<std::uint32_t> found;
    Buffer<bool> listed_groups;  ///< By group: all false, except within `groups_near`.
    RoomUse room;
};

/// Fits the lookups to the room that the animals and the groups have, after that has grown.
[[nodiscard]] bool fit_lookups(WorldState& state);
/// The same after it has shrunk.
void shrink_lookups(WorldState& state);
/// Brings them up to date, at a cost that follows what has changed. Every search starts with this.
void update_lookups(WorldState& state);
/// For after all of the animals have been replaced.
void forget_lookups(WorldState& state);

/// Must be told of an animal that is added or put somewhere between ticks. It reads the place at the next
/// call to the lookups. A tick finds out for itself where the awake ones go. Not for parallel phases.
void note_moved(WorldState& state, std::uint32_t index);
/// Must be told of an animal before it is removed.
void note_removed(WorldState& state, std::uint32_t index);

/// `none` if no animal has this id.
[[nodiscard]] std::uint32_t slot_with_id(WorldState& state, std::uint64_t id);

/// The slots of the animals, awake or asleep, whose centres lie in a box, in rising order. Valid until the
/// next call. If memory has run out they lie in `state.scratch`.
[[nodiscard]] std::span<const std::uint32_t> slots_in(WorldState& state, const Bounds& box);

/// The numbers of all the groups that may have a member within `radius`, in order. Uses `state.scratch`.
std::span<const std::uint32_t> groups_near(WorldState& state, Fixed2 centre, float radius);

}  // namespace veld
