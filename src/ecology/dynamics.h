// How the counts of one region grow, are eaten and starve. Every rate follows from the species' own data.
#pragma once

#include <span>

#include "behaviour/behaviour.h"
#include "map/tables.h"
#include "species/species_file.h"

namespace veld {

/// The hunger that kills, and that above which an animal's `thrift` slows it.
inline constexpr float starved = 10;
inline constexpr float thrifty_from = 6;

/// A species' place among the other counted species, by their order in the list.
struct Niche {
    static constexpr std::size_t word_bits = 64;

    std::array<std::uint64_t, max_species / word_bits> prey{};  ///< A bit for each that it hunts.
    const Rule* hunt = nullptr;                                 ///< Its first row that hunts animals.
    bool grazes = false;
    bool feeds = false;
    bool by_needs = false;  ///< Whether it lives by its hunger, and not by its capacity.
    bool known = false;     ///< False until the first step has filled in the rest.
};

/// One species during one step.
struct Ledger {
    double groups = 0;
    double speed = 0;     ///< Calm, with the haste of its hunger.
    double frights = 0;   ///< Each second, for one group.
    double pressure = 0;  ///< The most that a steady predator of it is of its capacity.
    double usual_toll =
        0;                ///< Of its growth: what the steady predators that the region was stocked for take.
    double killed = 0;    ///< Each second, for one animal.
    double fed = 0;       ///< Hunger that meat takes away each second.
    double meetings = 0;  ///< Each second, with one of the hunters that are being worked out.
};

/// What the counts need to know of a species.
struct CountedSpecies {
    Traits traits;
    BodySettings body;
    Bite bite;
    SensesSettings senses;
    Needs needs;
    Breeding breeding;
    CarcassSettings carcass;
    float radius = 0;
    float group_size = 1;  ///< The mean of a new group.
    float respawn_delay = 0;
    TagList tags;
    std::span<const Rule> rules;

    // For `advance_counts` to fill in.
    Niche niche{};
    Ledger ledger{};
};

/// One species in one region.
struct Stock {
    double count = 0;
    float hunger = 0;    ///< The mean.
    float capacity = 0;  ///< How many the region was stocked for; 0 where the species cannot live.

    static void list(auto& self, auto& visit) {
        visit("count", self.count);
        visit("hunger", self.hunger);
        visit("capacity", self.capacity);
    }
};

struct GrazingArea {
    double area = 0;  ///< Square metres.
    Forage forage;
    float season = 1;  ///< What capacity and regrowth are multiplied by at this time of year.
};

/// The most seconds that one step may cover.
inline constexpr float census_step = 4;

/// Moves a region on. `stocks` and `kinds` go together, and `standing` is the share of its forage that is
/// left.
void advance_counts(std::span<CountedSpecies> kinds, const GrazingArea& land, float seconds,
                    std::span<Stock> stocks, float& standing);

/// The food in a body of this mass. One that has starved is skin and bone.
[[nodiscard]] float food_in(const CarcassSettings& remains, float mass, float hunger);

/// Animals to the square kilometre of the richest land, for a plant eater of this mass.
[[nodiscard]] double natural_density(float mass);

/// Kilograms of carnivore that a kilogram of prey supports.
inline constexpr double carnivore_share = 0.009;

}  // namespace veld
