// What could live in a climate: densities of flora, fauna and funga, and a population of broad archetypes.
// docs/guides/biota.md is the manual.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "veld/climate.h"
#include "veld/life.h"

namespace veld {

enum class LifeKind : std::uint8_t { flora, fauna, funga };

#pragma push_macro("small")  // Windows.h defines it.
#undef small
/// Among things of its kind. They cost 1 to 5 points.
enum class SizeClass : std::uint8_t { tiny, small, medium, big, huge };
#pragma pop_macro("small")

enum class LifeRole : std::uint8_t {
    tree,
    shrub,
    grass,
    herb,
    succulent,
    climber,
    moss,
    herbivore,
    omnivore,
    insectivore,
    carnivore,  ///< Only where there is enough prey.
    decomposer,
    mycorrhizal,
    parasite,
    lichen,
};

// As the enumerators are spelled.
[[nodiscard]] const char* name_of(LifeKind kind);
[[nodiscard]] const char* name_of(SizeClass size);
[[nodiscard]] const char* name_of(LifeRole role);
[[nodiscard]] const char* name_of(BodyPlan plan);

/// Where an archetype thrives. Its chances fade outside these bounds.
struct ClimateTolerance {
    float coldest = 0;  ///< °C.
    float hottest = 0;
    float driest = 0;  ///< Moisture, 0 to 1.
    float wettest = 0;
};

/// A broad sort of living thing: the members of one family that have one size and one role.
struct Archetype {
    std::string_view taxon_class{};
    std::string_view order{};
    std::string_view family{};
    SizeClass size = SizeClass::tiny;
    LifeRole role = LifeRole::herb;
    std::uint32_t biomes = 0;  ///< Bit `n` is for the biome with the value `n`.
    ClimateTolerance tolerance{};
    BodyPlan body_plan = BodyPlan::none;

    [[nodiscard]] constexpr LifeKind kind() const {
        if (role < LifeRole::herbivore) return LifeKind::flora;
        return role < LifeRole::decomposer ? LifeKind::fauna : LifeKind::funga;
    }
    [[nodiscard]] constexpr std::uint32_t points() const { return static_cast<std::uint32_t>(size) + 1; }
    [[nodiscard]] constexpr bool lives_in(Biome biome) const {
        return (biomes >> static_cast<std::uint32_t>(biome) & 1U) != 0;
    }
};

/// The table grows only at the end, so an index means the same in every version.
[[nodiscard]] std::span<const Archetype> archetypes();

/// `Felidae (Big, Carnivore)`. One that lives in many biomes is named for this one: `Desert Muridae (…)`.
[[nodiscard]] std::string archetype_label(const Archetype& archetype, Biome biome);
/// `Mammalia > Carnivora > Felidae`.
[[nodiscard]] std::string lineage_of(const Archetype& archetype);

/// `biota_params` gives the range and meaning of each. Temperatures are in °C.
struct BiotaSettings {
    float flora_temperature_min = -5;
    float flora_temperature_best = 15;
    float flora_moisture = 0.5F;
    float fauna_productivity = 0.9F;
    float carnivore_prey_min = 0.3F;
    float carnivore_scale = 1;
    float funga_moisture = 0.4F;
    float funga_flora_weight = 0.6F;
    float funga_temperature_min = -15;
    float region_bonus = 0.5F;
    std::uint32_t flora_slots = 12;
    std::uint32_t fauna_slots = 10;
    std::uint32_t funga_slots = 8;
    std::uint32_t flora_points = 20;
    std::uint32_t fauna_points = 16;
    std::uint32_t funga_points = 14;
};

struct BiotaParam {
    std::string_view key{};  ///< The name of the member of `BiotaSettings`.
    std::string_view meaning{};
    double low = 0;
    double high = 0;
    double value = 0;
};

[[nodiscard]] std::vector<BiotaParam> biota_params(const BiotaSettings& settings = {});
/// Sets one parameter from text, as a console or a command line has it.
[[nodiscard]] Status set_biota_param(BiotaSettings& settings, std::string_view key, std::string_view value);
/// Reads a JSON object of parameters. `file` is for messages.
[[nodiscard]] Result<BiotaSettings> parse_biota_settings(std::string_view json, const std::string& file = {},
                                                         std::vector<Warning>* warnings = nullptr);

/// How dense each kind of life is in a cell, from 0 to 1.
struct LifeDensity {
    float flora = 0;
    float fauna = 0;
    float funga = 0;

    [[nodiscard]] constexpr float of(LifeKind kind) const {
        if (kind == LifeKind::flora) return flora;
        return kind == LifeKind::fauna ? fauna : funga;
    }
};

/// An archetype in a cell, with its duplicates added up.
struct Inhabitant {
    std::uint32_t archetype = 0;  ///< Its index in `archetypes()`.
    std::uint32_t count = 0;      ///< The slots that it fills.
    std::uint32_t points = 0;     ///< What they cost together.
    std::string label{};          ///< For the biome that the cell had when the population was generated.
};

/// It knows nothing of any `World`. A query of a cell that does not exist answers as for water.
class Biota {
public:
    /// Works out the biomes and densities. There is no population until `generate` or `load`.
    [[nodiscard]] static Result<Biota> create(Climate climate, const BiotaSettings& settings = {});

    [[nodiscard]] std::uint32_t cell_count() const { return static_cast<std::uint32_t>(biomes_.size()); }
    [[nodiscard]] const Climate& climate() const { return climate_; }
    [[nodiscard]] const BiotaSettings& settings() const { return settings_; }

    // Biomes and densities follow these two at once. The population stays until it is generated again.
    /// Replaces the climate of the cells from `first` on.
    [[nodiscard]] Status set_climate(std::span<const CellClimate> cells, std::uint32_t first = 0);
    [[nodiscard]] Status set_settings(const BiotaSettings& settings);

    [[nodiscard]] std::span<const Biome> biomes() const { return biomes_; }
    [[nodiscard]] std::span<const LifeDensity> densities() const { return densities_; }
    /// The mean fauna density of a cell and of its neighbours that are not water.
    [[nodiscard]] float prey_near(std::uint32_t cell) const;
    /// The points that a cell has to spend on a kind.
    [[nodiscard]] std::uint32_t budget(std::uint32_t cell, LifeKind kind) const;

    /// Replaces the population. The same climate, settings and seed give the same one on every platform.
    void generate(std::uint64_t seed);
    [[nodiscard]] bool has_population() const { return !population_.starts.empty(); }
    /// The archetype in each of a cell's filled slots: flora, then fauna, then funga, each by index.
    [[nodiscard]] std::span<const std::uint16_t> slots(std::uint32_t cell) const;
    /// The archetypes in a cell, with duplicates added up and with labels.
    [[nodiscard]] std::vector<Inhabitant> inhabitants(std::uint32_t cell) const;

    /// The population alone, with a version and a checksum. No population gives no bytes.
    [[nodiscard]] std::string save() const;
    /// Takes a save made on the same graph. No bytes, as an older saved game has, give no population.
    [[nodiscard]] Status load(std::string_view bytes);

private:
    struct Filling {
        std::vector<std::uint32_t> starts{};  ///< Where each cell begins in `slots`, and then the end.
        std::vector<std::uint16_t> slots{};
        std::vector<Biome> biomes{};  ///< Each cell's biome when the population was generated.
    };

    Biota() = default;
    void derive(std::size_t first, std::size_t count);

    Climate climate_;
    BiotaSettings settings_;
    std::vector<Biome> biomes_;
    std::vector<LifeDensity> densities_;
    Filling population_;
};

}  // namespace veld
