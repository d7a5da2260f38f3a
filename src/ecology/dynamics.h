// How the counts of one region grow, are eaten and starve. Every rate follows from the species' own data.
#pragma once

#include <span>

#include "behaviour/behaviour.h"
#include "veld/map.h"

namespace veld {

/// The hunger that kills, and that above which an animal's `thrift` slows it.
inline constexpr float starved = 10;
inline constexpr float thrifty_from = 6;

/// What the counts need to know of a species.
struct Livelihood {
    Traits traits;
    Physique physique;
    Bite bite;
    Acuity acuity;
    Needs needs;
    Breeding breeding;
    Remains remains;
    float radius = 0;
    float group_size = 1;  ///< The mean of a new group.
    float respawn_delay = 0;
    TagMask tags = 0;
    std::span<const Rule> rules;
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

struct Pasturage {
    double area = 0;  ///< Square metres.
    Forage forage;
    float season = 1;  ///< What capacity and regrowth are multiplied by at this time of year.
};

/// The most seconds that one step may cover.
inline constexpr float census_step = 4;

/// Moves a region on. `stocks` and `kinds` go together, and `standing` is the share of its forage that is
/// left.
void advance_counts(std::span<const Livelihood> kinds, const Pasturage& land, float seconds,
                    std::span<Stock> stocks, float& standing);

/// The food in a body of this mass. One that has starved is skin and bone.
[[nodiscard]] float food_in(const Remains& remains, float mass, float hunger);

/// Animals to the square kilometre of the richest land, for a plant eater of this mass.
[[nodiscard]] double natural_density(float mass);

/// Kilograms of carnivore that a kilogram of prey supports.
inline constexpr double carnivore_share = 0.009;

}  // namespace veld
