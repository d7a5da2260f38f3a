// From a climate's biota to counts of the map's species.
#include "ecology/stocking.h"

#include <algorithm>
#include <map>

#include "base/hasher.h"
#include "ecology/dynamics.h"
#include "ground/outline.h"
#include "map/tables.h"

namespace veld {
namespace {

/// Kilograms that each size class stands for, for a quadruped.
constexpr std::array class_masses{0.5, 4.0, 50.0, 250.0, 1500.0};
constexpr double share_of_a_bird = 0.01;
constexpr double share_of_a_fish = 0.1;
/// In the logarithm of mass: how much worse a match an omnivore is for a herbivore, or the other way round.
constexpr double other_diet = 1.5;
/// The same: how far apart two species may be and share an archetype, of which the second best takes so much.
constexpr double like_size = 1.5;
constexpr double runner_up_share = 0.35;
/// °C at and above which a year has the least of seasons, and how much colder it must be for the most.
constexpr float tropical = 26;
constexpr float seasonal_span = 30;
constexpr float least_seasons = 0.15F;

/// A small quadruped and a hopper can stand in for one another.
bool is_like(BodyPlan species, BodyPlan archetype) {
    const auto plain = [](BodyPlan plan) { return plan == BodyPlan::hopper ? BodyPlan::quadruped : plan; };
    return plain(species) == plain(archetype);
}

/// Whether one is an omnivore and the other a herbivore.
bool eats_otherwise(const Species& species, const Archetype& archetype) {
    return (species.census.diet == Diet::omnivore && archetype.role == LifeRole::herbivore) ||
           (species.census.diet == Diet::herbivore && archetype.role == LifeRole::omnivore);
}

/// Whether there is water in a region, as far as the map can tell without its ground.
bool has_water(const Map& map, const Bounds& region) {
    const Terrain& terrain = map.terrain;
    if (map.ground || terrain.sea_level || terrain.source.fill != nullptr) return true;
    const Bounds box{region.low + terrain.origin, region.high + terrain.origin};
    return std::ranges::any_of(terrain.features, [&](const Feature& feature) {
        if (feature.kind != FeatureKind::water) return false;
        const Outline outline = Outline::of(feature.shape);
        return overlap(outline.bounds(), box) &&
               outline.inset((box.low + box.high) * 0.5) > -(box.high.x - box.low.x) / 2;
    });
}

bool suits(const ClimateSettings& likes, const CellClimate& climate) {
    // The climate does not tell apart the rainfalls that saturate it.
    const double rain = climate.moisture * saturating_rainfall;
    return climate.temperature >= likes.coldest && climate.temperature <= likes.warmest &&
           rain >= std::min<double>(likes.driest, saturating_rainfall) && rain <= likes.wettest;
}

/// Whether a row of the hunter's brain hunts the other, or feeds on it.
bool lives_on(const Species& hunter, const Species& prey) {
    const auto is_named = [&](const std::vector<std::string>& tags) {
        return std::ranges::any_of(tags, [&](const std::string& tag) {
            return tag == prey.id || tag == "animal" || std::ranges::count(prey.tags, tag) > 0;
        });
    };
    return std::ranges::any_of(hunter.brain, [&](const BrainRow& row) {
        const bool eats = std::ranges::any_of(behaviours(), [&](const Behaviour* behaviour) {
            return behaviour->name == row.behaviour &&
                   (behaviour->hunts != nullptr ||
                    (behaviour == &builtin::feed && !hunter.body.flies && hunter.bite.damage <= 0));
        });
        return eats && &hunter != &prey && is_named(row.targets) && !is_named(row.excluded);
    });
}

/// Who can live in a region, and who stands in there for each archetype of the biota.
class Roster {
public:
    explicit Roster(const Map& map) : map_(&map), menus_(map.species.size()) {
        for (std::size_t hunter = 0; hunter < menus_.size(); ++hunter) {
            if (map.species[hunter].census.diet != Diet::carnivore) continue;
            for (std::size_t prey = 0; prey < menus_.size(); ++prey) {
                if (lives_on(map.species[hunter], map.species[prey])) menus_[hunter].push_back(prey);
            }
        }
    }

    /// Animals to the square kilometre of each species, before the abundance.
    std::vector<double> densities_in(const Biota& biota, std::uint32_t cell, const CellClimate& climate,
                                     const Bounds& region) {
        const std::span<const Species> all = map_->species;
        std::vector<std::uint8_t> allowed(all.size());
        for (std::size_t index = 0; index < all.size(); ++index)
            allowed[index] = !is_carnivore(index) && can_live(all[index], climate, region) ? 1 : 0;
        std::vector<double> densities = shares_of(biota, cell, allowed);
        for (std::size_t index = 0; index < all.size(); ++index) {
            // The biota knows nothing of lakes, so one that lives by water has a share wherever there is
            // some.
            constexpr double waterside = 0.25;
            if (allowed[index] != 0 && all[index].tolerance.water > 0)
                densities[index] = std::max(densities[index], waterside);
            densities[index] *= natural_density(all[index].body.mass) * biota.densities()[cell].fauna;
        }

        std::vector<double> prey_mass(all.size());
        for (std::size_t index = 0; index < all.size(); ++index) {
            for (const std::size_t prey : menus_[index])
                prey_mass[index] += densities[prey] * all[prey].body.mass;
            allowed[index] = prey_mass[index] > 0 && can_live(all[index], climate, region) ? 1 : 0;
        }
        const std::vector<double> hunters = shares_of(biota, cell, allowed);
        for (std::size_t index = 0; index < all.size(); ++index)
            densities[index] +=
                hunters[index] * carnivore_share * prey_mass[index] / std::max(all[index].body.mass, 10.0F);
        return densities;
    }

    /// Whether a region with these densities suits a species that the map itself asks for.
    [[nodiscard]] bool can_hold(std::size_t species, const CellClimate& climate, const Bounds& region,
                                std::span<const double> densities) const {
        const auto is_there = [&](std::size_t prey) { return densities[prey] > 0; };
        return can_live(map_->species[species], climate, region) &&
               (menus_[species].empty() || std::ranges::any_of(menus_[species], is_there));
    }

private:
    [[nodiscard]] bool is_carnivore(std::size_t species) const {
        return map_->species[species].census.diet == Diet::carnivore;
    }

    [[nodiscard]] bool can_live(const Species& species, const CellClimate& climate,
                                const Bounds& region) const {
        const bool needs_water = species.tolerance.water > 0 || species.habitat() == Habitat::water;
        return !species.ambient() && suits(species.tolerance, climate) &&
               (!needs_water || has_water(*map_, region));
    }

    using Templates = std::array<std::optional<std::uint16_t>, 2>;

    /// The species that is most like an archetype, and the next if that is of about its size.
    [[nodiscard]] Templates templates_for(const Archetype& archetype,
                                          std::vector<std::uint8_t> allowed) const {
        const std::vector<Species>& all = map_->species;
        const std::optional<std::uint16_t> best = template_for(archetype, all, allowed);
        if (!best) return {};
        allowed[*best] = 0;
        // Where omnivores live, so do grazers.
        for (std::size_t index = 0; index < all.size() && all[*best].census.diet == Diet::omnivore; ++index) {
            if (all[index].census.diet == Diet::omnivore) allowed[index] = 0;
        }
        const std::optional<std::uint16_t> next = template_for(archetype, all, allowed);
        if (!next || std::abs(logarithm(all[*next].body.mass / all[*best].body.mass)) > like_size)
            return {best};
        return {best, next};
    }

    /// How the points of a cell's archetypes are shared among the species that are allowed.
    std::vector<double> shares_of(const Biota& biota, std::uint32_t cell,
                                  const std::vector<std::uint8_t>& allowed) {
        const auto [known, is_new] = templates_.try_emplace(hash_of(allowed));
        if (is_new) {
            known->second.reserve(archetypes().size());
            for (const Archetype& archetype : archetypes())
                known->second.push_back(templates_for(archetype, allowed));
        }
        std::vector<double> shares(allowed.size());
        double spent = 0;
        for (const std::uint16_t archetype : biota.slots(cell)) {
            const auto [best, next] = known->second[archetype];
            if (!best) continue;
            shares[*best] += (1 - runner_up_share) * archetypes()[archetype].points();
            shares[next.value_or(*best)] += runner_up_share * archetypes()[archetype].points();
            spent += archetypes()[archetype].points();
        }
        for (double& share : shares) share /= std::max(spent, 1.0);
        return shares;
    }

    const Map* map_;
    std::vector<std::vector<std::size_t>> menus_;  ///< By carnivore: its prey.
    /// By the hash of who is allowed.
    std::map<std::uint64_t, std::vector<Templates>> templates_;
};

class Planner {
public:
    Planner(const Map& map, const Bounds& bounds)
        : map_(&map),
          size_(bounds.high - bounds.low),
          by_species_(map.species.size()),
          suited_(map.species.size()) {
        plan_.columns = static_cast<std::uint32_t>(std::ceil(size_.x / map.regions.size));
        plan_.rows = static_cast<std::uint32_t>(std::ceil(size_.z / map.regions.size));
    }

    /// Over the regions that suit it, or else over all.
    void spread(std::size_t species, double count) {
        const std::vector<bool>& fits = suited_[species];
        const bool anywhere = std::ranges::count(fits, true) == 0;
        double room = 0;
        each_region([&](std::uint32_t region, Vec2 /*middle*/, double area) {
            room += anywhere || fits[region] ? area : 0;
        });
        each_region([&](std::uint32_t region, Vec2 /*middle*/, double area) {
            if (anywhere || fits[region]) add(species, region, count * area / room);
        });
    }

    Status follow(const ClimateGrid& grid) {
        Result<Biota> biota = Biota::create(grid.climate, map_->regions.biota);
        if (!biota) return biota.error();
        biota->generate(map_->wildlife.seed);
        Roster roster(*map_);
        for (std::vector<bool>& fits : suited_) fits.resize(std::size_t{plan_.columns} * plan_.rows);

        const auto [west, east] = std::ranges::minmax(grid.places, {}, &GridPlace::x);
        const auto [north, south] = std::ranges::minmax(grid.places, {}, &GridPlace::z);
        each_region([&, low = GridPlace{west.x, north.z}, high = GridPlace{east.x, south.z}](
                        std::uint32_t region, Vec2 middle, double area) {
            const auto cell = grid.find({floor_of(low.x + middle.x / size_.x * (1.0 + high.x - low.x)),
                                         floor_of(low.z + middle.z / size_.z * (1.0 + high.z - low.z))});
            if (!cell) return;
            const Bounds box = grown({middle, middle}, map_->regions.size / 2);
            const CellClimate& climate = grid.climate.cells[*cell];
            const std::vector<double> densities = roster.densities_in(*biota, *cell, climate, box);
            for (std::size_t species = 0; species < densities.size(); ++species) {
                add(species, region, densities[species] * map_->regions.abundance * area / 1e6);
                suited_[species][region] = roster.can_hold(species, climate, box, densities);
            }
            plan_.swings[region] *= std::clamp(
                (tropical - grid.climate.cells[*cell].temperature) / seasonal_span, least_seasons, 1.0F);
        });
        return {};
    }

    Result<RegionPlan> finish() && {
        for (std::size_t species = 0; species < by_species_.size(); ++species) {
            if (!by_species_[species].empty()) plan_.species.push_back(static_cast<std::uint16_t>(species));
        }
        if (plan_.species.size() * plan_.swings.size() > max_counts) {
            return Error{ErrorCode::bad_input,
                         "expected a size that makes the regions times the counted species at most 33554432",
                         {{}, 0, "regions.size"}};
        }
        for (std::size_t region = 0; region < plan_.swings.size(); ++region) {
            for (const std::uint16_t species : plan_.species)
                plan_.capacities.push_back(by_species_[species][region]);
        }
        return std::move(plan_);
    }

private:
    template <class Visit>
    void each_region(const Visit& visit) {
        const double side = map_->regions.size;
        plan_.swings.resize(std::size_t{plan_.columns} * plan_.rows, map_->regions.seasonality);
        for (std::uint32_t row = 0; row < plan_.rows; ++row) {
            for (std::uint32_t column = 0; column < plan_.columns; ++column) {
                const Vec2 low{column * side, row * side};
                const Vec2 extent{std::min(side, size_.x - low.x), std::min(side, size_.z - low.z)};
                visit(row * plan_.columns + column, low + extent * 0.5, extent.x * extent.z);
            }
        }
    }

    void add(std::size_t species, std::uint32_t region, double count) {
        if (count <= 0) return;
        by_species_[species].resize(plan_.swings.size());
        by_species_[species][region] += static_cast<float>(count);
    }

    const Map* map_;
    Vec2 size_;
    std::vector<std::vector<float>> by_species_;
    std::vector<std::vector<bool>> suited_;  ///< By species and region. Empty without a climate.
    RegionPlan plan_;
};

}  // namespace

std::optional<std::uint16_t> template_for(const Archetype& archetype, std::span<const Species> all,
                                          std::span<const std::uint8_t> allowed) {
    double mass = class_masses[static_cast<std::size_t>(archetype.size)];
    if (archetype.body_plan == BodyPlan::bird) mass *= share_of_a_bird;
    if (archetype.body_plan == BodyPlan::fish) mass *= share_of_a_fish;
    std::optional<std::uint16_t> best;
    double least = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Species& species = all[index];
        const bool same_diet =
            (species.census.diet == Diet::carnivore) == (archetype.role == LifeRole::carnivore);
        if ((!allowed.empty() && allowed[index] == 0) || species.ambient() ||
            archetype.kind() != LifeKind::fauna || species.census.diet == Diet::none || !same_diet ||
            !is_like(species.census.body, archetype.body_plan) ||
            std::ranges::count(species.tags, "livestock") > 0 ||
            std::ranges::count(species.tags, "pet") > 0) {
            continue;
        }
        const double unlikeness = std::abs(logarithm(species.body.mass / mass)) +
                                  (eats_otherwise(species, archetype) ? other_diet : 0);
        if (best && unlikeness >= least) continue;
        best = static_cast<std::uint16_t>(index);
        least = unlikeness;
    }
    return best;
}

Result<RegionPlan> plan_regions(const Map& map, const Bounds& bounds) {
    Planner planner(map, bounds);
    if (!map.wildlife.enabled) return RegionPlan();
    if (const Status followed = map.regions.climate ? planner.follow(*map.regions.climate) : Status();
        !followed)
        return followed.error();
    for (const Population& population : map.wildlife.populations) {
        const Species* species = map.find_species(population.species);
        if (population.enabled && population.counted > 0 && !species->ambient())
            planner.spread(static_cast<std::size_t>(species - map.species.data()), population.counted);
    }
    return std::move(planner).finish();
}

}  // namespace veld
