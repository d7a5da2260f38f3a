// What a world remembers of the regions that are unloaded: enough to know exactly who is away, so that bytes
// written before or after a save can stand in for those that the save expects.
#pragma once

#include "base/memory.h"
#include "map/reflection.h"

namespace veld {

/// Its slot stays parked, and keeps its entries in the side tables: its charge, vitals and notes.
struct UnloadedRecord {
    Vec3 position;
    std::uint64_t id = 0;
    std::uint32_t slot = 0;
    std::uint32_t group = 0;
    std::uint32_t flags = 0;
    float health = 0;

    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("id", self.id);
        visit("slot", self.slot);
        visit("group", self.group);
        visit("flags", self.flags);
        visit("health", self.health);
    }
};

/// One call of `unload_region`.
struct UnloadedBox {
    Bounds box;
    std::uint64_t ticket = 0;  ///< Names the bytes that the call gave.
    std::uint64_t serial = 0;  ///< Counts the calls.
    std::uint32_t animals = 0;
    std::uint32_t carcasses = 0;
    /// Whether other bytes have been taken for its own, which may still bring the carcasses that those
    /// lacked.
    bool superseded = false;

    static void list(auto& self, auto& visit) {
        visit("box", self.box);
        visit("ticket", self.ticket);
        visit("serial", self.serial);
        visit("animals", self.animals);
        visit("carcasses", self.carcasses);
        visit("superseded", self.superseded);
    }
};

struct Unloaded {
    explicit Unloaded(Memory& memory)
        : boxes(memory), animals(memory), carcasses(memory), former_maps(memory) {}

    Buffer<UnloadedBox> boxes;          ///< Oldest first.
    Buffer<UnloadedRecord> animals;     ///< Of each box in turn.
    Buffer<std::uint64_t> carcasses;    ///< Ids, of each box in turn.
    Buffer<std::uint64_t> former_maps;  ///< Hashes of the ids that this game's map has had.
    std::uint64_t game = 0;        ///< Tells this game's bytes from another's. Set by the first unloading.
    std::uint64_t last_v1_id = 0;  ///< The last id given out under simulation version 1.

    static void list(auto& self, auto& visit) {
        visit("boxes", self.boxes);
        visit("animals", self.animals);
        visit("carcasses", self.carcasses);
        visit("former_maps", self.former_maps);
        visit("game", self.game);
        visit("last_v1_id", self.last_v1_id);
    }
};

}  // namespace veld
