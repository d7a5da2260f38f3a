// A map's species, made ready to run: tags as bits, and brains as rules in order of priority.
#pragma once

#include "anatomy/hit_shape.h"
#include "behaviour/registry.h"
#include "map/reflection.h"
#include "species/tables.h"
#include "world/store/tag_table.h"

namespace veld {

/// The hashes of a body's own tags, from which its mask is made again when the sought tags change. The unused
/// are 0.
using TagNames = std::array<std::uint64_t, max_own_tags>;

/// There must be no more than fit.
[[nodiscard]] TagNames names_of(std::span<const std::string> tags);

struct Brain {
    Run rules;
    std::uint32_t survival_rules = 0;
    bool steers = false;         ///< Whether any of its rows is a force.
    bool follows_owner = false;  ///< Whether any of its rows seeks its owner, other than to run away.
    bool flocks = false;         ///< Whether any of its rows looks for its kin.
    bool wary = false;           ///< Whether it has a `watch` row.
    bool has_bouts = false;      ///< Whether it has a `rest` row.
    bool gives_way = false;      ///< Whether it has a `give_way` row.
    bool answers = false;        ///< Whether it has an `answer` row.
    bool grazes = false;         ///< Whether it has a `graze` or a `forage` row.
    bool surveys = false;        ///< Whether any of its rows needs to know of water, cover or shelter.
};

struct SpeciesRuntime : SpeciesSettings {
    Traits traits;
    bool sexed = true;
    float least_cosine = -2;  ///< Of its view.
    TagList tags{};           ///< Its id first, and `animal` last.
    TagMask mask = 0;         ///< Of those tags; 0 until the world has had one of the species.
    TagMask kin_bit = 0;      ///< A bit that all of the species have, and as few others as may be.
    Brain brain;
    Run written_brain;  ///< Packed.
    bool ambient = false;
    /// Its `passability` says where it may stay. These add what it may cross, as far as it can.
    Passability jumping;
    Passability swimming;
    Passability jumping_and_swimming;

    /// Whether it is a walker that swims on the surface.
    [[nodiscard]] bool floats() const { return swimming.draught > 0; }
    [[nodiscard]] bool swims() const { return passability.least_depth > 0; }
    [[nodiscard]] bool aloft() const { return swims() || body.flies; }
    /// Whether it has an appetite, but never starves.
    [[nodiscard]] bool digests() const { return needs.starve <= 0 && needs.digest > 0; }
    /// Whether the Vitals of its adults change.
    [[nodiscard]] bool restless() const {
        return needs.starve > 0 || needs.sprint > 0 || breeding.policy != Births::none ||
               wounds.slowing > 0 || wounds.bleeding > 0 || wounds.healing > 0;
    }
    /// Whether its animals have Vitals.
    [[nodiscard]] bool vital() const { return restless() || breeding.variation > 0 || breeding.young > 0; }
};

class SpeciesTable {
public:
    explicit SpeciesTable(Memory& memory)
        : species_(memory),
          rules_(memory),
          points_(memory),
          tag_names_(memory),
          sought_names_(memory),
          table_(memory),
          written_(memory),
          ids_(memory),
          bodies_(memory),
          fitted_(memory),
          hit_shapes_(memory) {}

    /// The species must be valid.
    Status load(std::span<const WorldSpecies> all, const BehaviourRegistry& registry);
    void swap(SpeciesTable& other) noexcept;

    /// Compiles valid rows that are no species' own. A failure changes nothing.
    Result<Brain> add_brain(std::span<const BrainRow> rows, const BehaviourRegistry& registry);
    /// Drops every such brain, and the tags that only they looked for.
    void forget_added_brains();
    /// Gives back the room that such brains no longer take.
    void shrink_to_fit();

    [[nodiscard]] std::uint32_t size() const { return species_.size(); }
    const SpeciesRuntime& operator[](std::uint16_t species) const { return species_[species]; }
    [[nodiscard]] std::string_view id(std::uint16_t species) const { return ids_[species]; }
    [[nodiscard]] std::optional<std::uint16_t> find(std::string_view species_id) const;
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    [[nodiscard]] std::span<const Rule> rules(const Brain& brain) const {
        return rules_.part(brain.rules.first, brain.rules.count);
    }
    [[nodiscard]] std::vector<BrainRow> written_brain(std::uint16_t species) const;

    /// Made when it is first asked for. Null if memory has run out. Valid until the next call.
    [[nodiscard]] const HitShape* hit_shape(std::uint16_t species, BodyForm form);

    /// Notes that the world has one of a species, and gives that its mask.
    void admit(std::uint16_t species);
    /// The mask of a body that carries these tags. A tag that nothing looks for has no bit.
    TagMask carry(TagList names) { return table_.carry(names); }
    /// The bits that these tags have so far.
    [[nodiscard]] TagMask mask(TagList names) const { return table_.mask(names); }
    [[nodiscard]] TagQuery query(TagList names) const { return {mask(names), names}; }
    [[nodiscard]] TagMask shared_bits() const { return table_.shared(); }
    [[nodiscard]] std::uint32_t sought_tags() const { return table_.size(); }

    /// Whether the sought tags have changed since the bodies got their masks.
    [[nodiscard]] bool masks_are_stale() const { return masks_stale_; }
    /// Takes back the bits. Every species and body must then get its mask again.
    void forget_masks();
    /// Brings the rules' bits up to date with those that bodies have been dealt.
    void update_rules();

    /// No species that the world has had hears better than this.
    [[nodiscard]] float keenest_hearing() const { return keenest_hearing_; }
    /// Metres. Nor does any jump higher than this.
    [[nodiscard]] float highest_jump() const { return highest_jump_; }

private:
    struct Extent {
        std::uint32_t rules = 0;
        std::uint32_t points = 0;
        std::uint32_t names = 0;
    };

    struct SpeciesBody {
        BodyShape shape{};
        Run fitted{};
        std::uint32_t hit_shape = none;
        BodyForm shown = BodyForm::common;  ///< The form whose body stands for this one.
    };

    /// There must be room.
    TagQuery seek(std::span<const std::string> tags);
    [[nodiscard]] bool make_room_for(std::span<const BrainRow> rows);
    void add_rule(const BrainRow& row, std::size_t place, const BehaviourRegistry& registry);
    /// Points the rules at their points and names, after those have moved.
    void relink_rules();
    [[nodiscard]] bool add_bodies(const Species& species);
    [[nodiscard]] bool add_species(const WorldSpecies& loaded, const BehaviourRegistry& registry);

    Buffer<SpeciesRuntime> species_;
    Buffer<Rule> rules_;
    Buffer<Vec2> points_;                 ///< In the order of the rules.
    Buffer<std::uint64_t> tag_names_;     ///< In the order of the species.
    Buffer<std::uint64_t> sought_names_;  ///< Each rule's targets, and then those that it excludes.
    TagTable table_;
    Buffer<char> written_;
    Names ids_;
    Buffer<SpeciesBody> bodies_;    ///< For each species, one for each form.
    Buffer<FittedCapsule> fitted_;  ///< It never grows once the species are loaded.
    Buffer<HitShape> hit_shapes_;
    Extent authored_;
    std::uint64_t hash_ = 0;
    std::uint32_t dealt_to_rules_ = 0;  ///< How many dealt bits the rules know of; `none` to update them.
    bool masks_stale_ = false;
    float keenest_hearing_ = 0;
    float highest_jump_ = 0;
};

}  // namespace veld
