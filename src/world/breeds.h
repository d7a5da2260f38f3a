// A map's species, made ready to run: tags as bits, and brains as rules in order of priority.
#pragma once

#include "behaviour/repertoire.h"
#include "map/listings.h"

namespace veld {

/// The hashes of a body's own tags, from which its mask is made again when the sought tags change. The unused
/// are 0.
using TagNames = std::array<std::uint64_t, max_own_tags>;

/// There must be no more than fit.
[[nodiscard]] TagNames names_of(std::span<const std::string> tags);

struct Brain {
    Run rules;
    std::uint32_t survival_rules = 0;
    bool steers = false;  ///< Whether any of its rows is a force.
};

struct Breed {
    Traits traits;
    Physique physique;
    Passability passability;
    Bite bite;
    Acuity acuity;
    Needs needs;
    Breeding breeding;
    Wounds wounds;
    Remains remains;
    bool sexed = true;
    float least_cosine = -2;  ///< Of its view.
    TagMask tags = 0;
    Run tag_names;
    Brain brain;
    Run written_brain;  ///< Packed.
    bool ambient = false;

    [[nodiscard]] bool swims() const { return passability.least_depth > 0; }
    [[nodiscard]] bool aloft() const { return swims() || physique.flies; }
    /// Whether its animals have Vitals.
    [[nodiscard]] bool vital() const {
        return needs.starve > 0 || needs.sprint > 0 || breeding.policy != Births::none ||
               breeding.variation > 0 || wounds.slowing > 0 || wounds.bleeding > 0 || wounds.healing > 0;
    }
};

class Breeds {
public:
    explicit Breeds(Memory& memory)
        : breeds_(memory),
          rules_(memory),
          points_(memory),
          tag_names_(memory),
          sought_(memory),
          written_(memory),
          ids_(memory) {}

    /// The species must be valid.
    Status load(std::span<const WorldSpecies> all, const Repertoire& repertoire);
    void swap(Breeds& other) noexcept;

    /// Compiles valid rows that are no species' own. A failure changes nothing.
    Result<Brain> add_brain(std::span<const BrainRow> rows, const Repertoire& repertoire);
    /// Drops every such brain, and the tags that only they looked for.
    void forget_added_brains();

    [[nodiscard]] std::uint32_t size() const { return breeds_.size(); }
    const Breed& operator[](std::uint16_t species) const { return breeds_[species]; }
    [[nodiscard]] std::string_view id(std::uint16_t species) const { return ids_[species]; }
    [[nodiscard]] std::optional<std::uint16_t> find(std::string_view species_id) const;
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    [[nodiscard]] std::span<const Rule> rules(const Brain& brain) const {
        return rules_.part(brain.rules.first, brain.rules.count);
    }
    [[nodiscard]] std::vector<BrainRow> written_brain(std::uint16_t species) const;

    /// A tag that nothing looks for has no bit.
    [[nodiscard]] TagMask mask(std::span<const std::string> tags) const;
    [[nodiscard]] TagMask mask(std::span<const std::uint64_t> tag_hashes) const;
    [[nodiscard]] std::uint32_t sought_tags() const { return sought_.size(); }

private:
    struct Extent {
        std::uint32_t rules = 0;
        std::uint32_t points = 0;
        std::uint32_t tags = 0;
    };

    /// False when the bits run out.
    bool seek(std::span<const std::string> tags);
    [[nodiscard]] bool make_room_for(std::span<const BrainRow> rows);
    void add_rule(const BrainRow& row, std::size_t place, const Repertoire& repertoire);
    void retag();

    Buffer<Breed> breeds_;
    Buffer<Rule> rules_;
    Buffer<Vec2> points_;
    Buffer<std::uint64_t> tag_names_;
    Buffer<std::uint64_t> sought_;  ///< The hashes of the tags that have bits, by their bits.
    Buffer<char> written_;
    Names ids_;
    Extent authored_;
    std::uint64_t hash_ = 0;
};

}  // namespace veld
