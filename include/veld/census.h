// Counting and mapping a world's animals. It only reads, so it changes no result. docs/guides/census.md is
// the manual.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "veld/world.h"

namespace veld {

/// An animal matches if it is in every list that is not empty.
struct CensusFilter {
    std::vector<std::string> species{};  ///< Ids.
    std::vector<BodyPlan> body{};
    std::vector<Sex> sex{};
    std::vector<Habitat> habitat{};
    std::vector<Category> category{};
    std::vector<Standing> type{};
    std::vector<Diet> diet{};
    std::vector<Grouping> social{};

    /// By all but `sex`. Birds and critters live in an `Ambience`, and never match.
    [[nodiscard]] bool admits(const Species& kind) const;
    [[nodiscard]] bool admits(Sex animal) const;
};

/// Reads text such as `type=predator habitat=land,water`. Empty text matches every animal.
[[nodiscard]] Result<CensusFilter> parse_census_filter(std::string_view text,
                                                       std::span<const Species> species);
/// A filter as text, in the form that `parse_census_filter` reads.
[[nodiscard]] std::string describe(const CensusFilter& filter);

/// The words that filters and species files use.
[[nodiscard]] const char* name_of(Sex sex);
[[nodiscard]] const char* name_of(Habitat habitat);
[[nodiscard]] const char* name_of(Category category);
[[nodiscard]] const char* name_of(Standing type);
[[nodiscard]] const char* name_of(Diet diet);
[[nodiscard]] const char* name_of(Grouping social);

struct CensusMember {
    AnimalHandle handle{};
    std::uint64_t id = 0;
    std::uint32_t group = 0;
    std::uint16_t species = 0;
    Sex sex = Sex::none;
    float mass = 0;  ///< Kilograms.
    Vec3 position{};
};

/// Totals for the members of one group that match the filter.
struct CensusGroup {
    std::uint32_t group = 0;
    std::uint16_t species = 0;
    std::uint32_t size = 0;
    double mass = 0;
    Vec2 centre{};
};

struct CensusTally {
    std::uint32_t alive = 0;
    std::uint32_t groups = 0;
    double mass = 0;          ///< Kilograms, of those alive.
    double counted = 0;       ///< Those that live as counts in regions. Half are taken to be female.
    double counted_mass = 0;  ///< At their species' mass.
};

/// The matching animals at one moment.
struct Headcount {
    std::vector<CensusMember> members{};  ///< The animals that were counted, in order of id.
    std::vector<CensusGroup> groups{};    ///< The groups that were counted, in order of number.
    std::vector<CensusTally> species{};   ///< A tally for each of the map's species.
    CensusTally total{};
};

/// `species` is the list that the world was made from, or last reloaded.
[[nodiscard]] Headcount count_heads(const World& world, std::span<const Species> species,
                                    const CensusFilter& filter = {});

/// Predators and prey at one time. Both include the animals that live as counts.
struct RatioSample {
    double time = 0;  ///< Seconds.
    double predators = 0;
    double prey = 0;

    /// Nothing when there is no prey.
    [[nodiscard]] std::optional<double> ratio() const {
        return prey > 0 ? std::optional(predators / prey) : std::nullopt;
    }
};

enum class HeatKind : std::uint8_t {
    presence,  ///< The mean number of animals in a cell.
    routes,    ///< Metres travelled in it.
    kills,     ///< Deaths by a bite in it, where the victim or the killer matches.
    mass,      ///< The mean kilograms in it.
};

inline constexpr std::array heat_kinds{HeatKind::presence, HeatKind::routes, HeatKind::kills, HeatKind::mass};
[[nodiscard]] const char* name_of(HeatKind kind);

/// Square cells, along x and then z. The last column and row may reach past the area.
struct HeatGrid {
    Vec2 origin{};
    double cell = 1;  ///< Metres.
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
};

struct CensusSettings {
    CensusFilter filter{};
    std::optional<Bounds> area{};  ///< The area that the heat maps cover. The default is the map's terrain.
    std::uint32_t cells = 128;     ///< Along the area's longer side, 1 to 2,048.
    float interval = 1;            ///< Least seconds between looks at the animals, 0 to 3,600.
    /// Most animals, and most regions' counts, to look at for each simulated second. With more, looks are
    /// rarer.
    std::uint32_t budget = 4000;
    /// Of the ratio, 2 to 1,000,000. When there would be more, every other one is dropped.
    std::uint32_t most_samples = 2048;
};

/// Watches a world over time. Its memory follows the settings and the number of animals, not the time or the
/// size of the map. Make it anew after `World::reload_species`.
class Census {
public:
    /// Takes the first look. It keeps no reference to the map or the world.
    [[nodiscard]] static Result<Census> create(const Map& map, const World& world,
                                               const CensusSettings& settings = {});

    /// Call after every `step` or `advance`, since kills come from the world's events. After a `restore` the
    /// ratio forgets what was undone, and the heat maps keep it.
    void observe(const World& world);

    [[nodiscard]] const CensusFilter& filter() const { return settings_.filter; }
    [[nodiscard]] Headcount count(const World& world) const { return count_heads(world, species_, filter()); }
    /// Evenly spaced, from the first look on.
    [[nodiscard]] std::span<const RatioSample> ratios() const { return ratios_; }
    [[nodiscard]] const HeatGrid& grid() const { return grid_; }
    /// A value for each cell of the grid.
    [[nodiscard]] std::vector<double> heat(HeatKind kind) const;
    [[nodiscard]] std::size_t memory_used() const;  ///< Bytes of cells, samples and tracks.

private:
    /// Sums over looks, each weighted by the seconds that it stands for.
    struct Occupancy {
        std::vector<double> heads{};
        std::vector<double> mass{};
        double seconds = 0;
        std::uint64_t due = 0;  ///< The tick of the next look.
    };

    /// Where the animal with a handle's index was last seen.
    struct Track {
        std::uint64_t id = 0;
        std::uint64_t tick = 0;
        Vec2 position{};
        bool matches = false;
    };

    Census() = default;
    void look(const World& world);
    double schedule(Occupancy& occupancy, const World& world, double least_seconds, double work) const;
    void look_at_animals(const World& world);
    void look_at_regions(const World& world);
    void sample_ratio(const World& world);
    bool follow(const Animal& animal, const World& world);
    [[nodiscard]] bool matches(const Animal& animal) const;
    [[nodiscard]] bool matches(const Party& party, const World& world) const;

    CensusSettings settings_;
    std::vector<Species> species_;
    std::vector<bool> admitted_;  ///< For each species.
    HeatGrid grid_;
    Occupancy animals_;
    Occupancy counts_;
    std::vector<double> routes_;
    std::vector<double> kills_;
    std::vector<Track> tracks_;
    std::vector<RatioSample> ratios_;
    std::uint64_t ratio_ticks_ = 1;  ///< Between samples.
    std::uint64_t ratio_due_ = 0;
    std::uint64_t last_tick_ = 0;
};

}  // namespace veld
