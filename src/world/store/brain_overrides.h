// Rows and tags that single animals have been given. Animals that were given the same share one entry.
#pragma once

#include "world/store/species_table.h"

namespace veld {

struct BrainOverride {
    /// Begins each entry. The bytes are in saves, so a row with more fields needs a new number.
    std::uint8_t format = 1;
    std::optional<std::vector<BrainRow>> rows{};
    std::vector<std::string> tags{};

    static void list(auto& self, auto& visit) {
        visit("format", self.format);
        visit("rows", self.rows);
        visit("tags", self.tags);
    }
};

/// Entries are numbered from 1, and 0 is the empty override.
class BrainOverrides {
public:
    struct Compiled {
        std::optional<Brain> brain;
        TagNames tags{};
        std::uint32_t end = 0;   ///< Of its bytes.
        std::uint32_t mark = 0;  ///< While unused entries are dropped: 0 for those, and else the new number.
    };

    explicit BrainOverrides(Memory& memory) : bytes_(memory), compiled_(memory) {}

    /// The number of an equal entry, or of a new one. It must be valid. A failure changes nothing.
    Result<std::uint32_t> add(const BrainOverride& brain_override, SpeciesTable& species_table,
                              const BehaviourRegistry& registry);
    /// Compiles every entry again, after the bytes or the breeds have changed.
    Status compile(SpeciesTable& species_table, const BehaviourRegistry& registry);
    /// Drops the entries whose `numbers` are 0, and writes the new numbers of the rest there. Compile after
    /// it.
    void keep_only(std::span<std::uint32_t> numbers);

    // The same in steps, with no list from the caller.
    void clear_marks();
    /// Returns whether it was unmarked.
    bool mark(std::uint32_t number) { return std::exchange(compiled_[number - 1].mark, 1) == 0; }
    void number_marked();
    void keep_marked();

    void shrink_to_fit() {
        if (!is_oversized(compiled_)) return;
        bytes_.shrink_to(bytes_.size());
        compiled_.shrink_to(compiled_.size());
    }

    [[nodiscard]] BrainOverride read(std::uint32_t number) const;
    const Compiled& operator[](std::uint32_t number) const { return compiled_[number - 1]; }
    [[nodiscard]] std::uint32_t size() const { return compiled_.size(); }
    /// Whether `compile` would succeed with other breeds, which are left with the entries' brains.
    [[nodiscard]] Status try_on(SpeciesTable& species_table, const BehaviourRegistry& registry) const;

    static void list(auto& self, auto& visit) { visit("bytes", self.bytes_); }

private:
    [[nodiscard]] std::string_view bytes_of(std::uint32_t number) const;

    Buffer<char> bytes_;
    Buffer<Compiled> compiled_;
};

}  // namespace veld
