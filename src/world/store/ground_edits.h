// How the terrain's features differ from the map's, kept so that a save or a snapshot can make them so again.
// It holds the difference and no history, so what has been built and razed leaves nothing here.
#pragma once

#include <optional>

#include "base/memory.h"
#include "veld/terrain.h"

namespace veld {

class Heightfield;

class GroundEdits {
public:
    explicit GroundEdits(Memory& memory) : entries_(memory), features_(memory), journal_(memory) {}

    /// Each change needs room first: for a feature if it has one, and else for a bare entry.
    [[nodiscard]] bool make_room(const Feature& feature);
    [[nodiscard]] bool make_room(std::size_t entries) { return entries_.reserve_more(entries); }

    /// The id that the next feature to be added will have.
    [[nodiscard]] std::uint64_t next_id() const { return last_id_ + 1; }
    /// Notes a feature that is new, or that replaces the one with its id.
    void place(std::uint64_t id, const Feature& feature);
    void remove(std::uint64_t id);
    void set_open(std::uint64_t id, bool open);

    /// Makes a terrain that is as its map gave it what these say. An edit of a feature that the map no longer
    /// has is passed over. False if they make no sense, or memory runs out.
    [[nodiscard]] bool apply(Heightfield& terrain);

    [[nodiscard]] std::uint64_t hash() const;

    static void list(auto& self, auto& visit) {
        visit("entries", self.entries_);
        visit("features", self.features_);
        visit("last_id", self.last_id_);
        visit("bytes", self.journal_);
    }

private:
    enum class Kind : std::uint8_t { placed, removed, gate };

    struct Entry {
        std::uint64_t id = 0;
        Run bytes;  ///< Of one that is placed, in `features_`.
        Kind kind = Kind::gate;
        bool open = false;

        static void list(auto& self, auto& visit) {
            visit("id", self.id);
            visit("bytes", self.bytes);
            visit("kind", self.kind);
            visit("open", self.open);
        }
    };

    /// Adds it if there is none.
    Entry& entry_for(std::uint64_t id);
    void drop_bytes(Entry& entry);
    [[nodiscard]] std::optional<Feature> feature_of(const Entry& entry) const;
    [[nodiscard]] bool apply(const Entry& entry, Heightfield& terrain) const;
    [[nodiscard]] bool migrate_journal(Heightfield& terrain);

    Buffer<Entry> entries_;  ///< By id.
    Buffer<char> features_;
    std::uint64_t last_id_ = 0;
    /// A save of simulation version 1 has every edit here, in order. `apply` turns them into entries.
    Buffer<char> journal_;
};

}  // namespace veld
