// From a climate's biota to counts of the map's species.
#include "ecology/stocking.h"

#include <algorithm>

#include "ecology/dynamics.h"
#include "map/tables.h"

namespace veld {
namespace {

/// Kilograms that each size class stands for, for a quadruped.
constexpr std::array class_masses{0.5, 4.0, 50.0, 250.0, 1500.0};
constexpr double share_of_a_bird = 0.01;
constexpr double share_of_a_fish = 0.1;
/// °C at and above which a year has the least of seasons, and how much colder it must be for the most.
constexpr float tropical = 26;
constexpr float seasonal_span = 30;
constexpr float least_seasons = 0.15F;

/// A small quadruped and a hopper can stand in for one another.
bool is_like(BodyPlan species, BodyPlan archetype) {
    const auto plain = [](BodyPlan plan) { return plan == BodyPlan::hopper ? BodyPlan::quadruped : plan; };
    return plain(species) == plain(archetype);
}

bool may_have_water(const Map& map) {
    const Terrain& terrain = map.terrain;
    return map.ground || terrain.sea_level || terrain.source.fill != nullptr ||
           std::ranges::count(terrain.features, FeatureKind::water, &Feature::kind) > 0;
}

/// Animals to the square kilometre of each species in one cell, before the abundance.
std::vector<double> densities_in(const Biota& biota, std::uint32_t cell, std::span<const Species> all,
                                 std::span<const std::optional<std::uint16_t>> templates) {
    std::vector<double> points(all.size());
    std::array<double, 2> spent{};  // By plant eaters, and by carnivores.
    const auto eats_meat = [&](std::size_t species) {
        return all[species].census.diet == Diet::carnivore ? 1 : 0;
    };
    for (const std::uint16_t archetype : biota.slots(cell)) {
        const std::optional<std::uint16_t> species = templates[archetype];
        if (!species) continue;
        points[*species] += archetypes()[archetype].points();
        spent[eats_meat(*species)] += archetypes()[archetype].points();
    }
    std::vector<double> densities(all.size());
    double prey_mass = 0;
    for (const int meat : {0, 1}) {
        for (std::size_t species = 0; species < all.size(); ++species) {
            if (points[species] == 0 || eats_meat(species) != meat) continue;
            const float mass = all[species].body.mass;
            const double share = points[species] / spent[meat];
            densities[species] = share * (meat == 1 ? carnivore_share * prey_mass / std::max(mass, 10.0F)
                                                    : natural_density(mass) * biota.densities()[cell].fauna);
            prey_mass += meat == 1 ? 0 : densities[species] * mass;
        }
    }
    return densities;
}

class Planner {
public:
    Planner(const Map& map, const Bounds& bounds)
        : map_(&map), size_(bounds.high - bounds.low), by_species_(map.species.size()) {
        plan_.columns = static_cast<std::uint32_t>(std::ceil(size_.x / map.regions.size));
        plan_.rows = static_cast<std::uint32_t>(std::ceil(size_.z / map.regions.size));
    }

    void spread(std::size_t species, double count) {
        each_region([&](std::uint32_t region, Vec2 /*middle*/, double area) {
            add(species, region, count * area / (size_.x * size_.z));
        });
    }

    Status follow(const ClimateGrid& grid) {
        Result<Biota> biota = Biota::create(grid.climate, map_->regions.biota);
        if (!biota) return biota.error();
        biota->generate(map_->wildlife.seed);
        std::vector<std::optional<std::uint16_t>> templates;
        for (const Archetype& archetype : archetypes()) {
            const std::optional<std::uint16_t> species = template_for(archetype, map_->species);
            const bool stranded =
                species && map_->species[*species].habitat() == Habitat::water && !may_have_water(*map_);
            templates.push_back(stranded ? std::nullopt : species);
        }

        const auto [west, east] = std::ranges::minmax(grid.places, {}, &GridPlace::x);
        const auto [north, south] = std::ranges::minmax(grid.places, {}, &GridPlace::z);
        each_region([&, low = GridPlace{west.x, north.z}, high = GridPlace{east.x, south.z}](
                        std::uint32_t region, Vec2 middle, double area) {
            const auto cell = grid.find({floor_of(low.x + middle.x / size_.x * (1.0 + high.x - low.x)),
                                         floor_of(low.z + middle.z / size_.z * (1.0 + high.z - low.z))});
            if (!cell) return;
            const std::vector<double> densities = densities_in(*biota, *cell, map_->species, templates);
            for (std::size_t species = 0; species < densities.size(); ++species)
                add(species, region, densities[species] * map_->regions.abundance * area / 1e6);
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
    RegionPlan plan_;
};

}  // namespace

std::optional<std::uint16_t> template_for(const Archetype& archetype, std::span<const Species> all) {
    double mass = class_masses[static_cast<std::size_t>(archetype.size)];
    if (archetype.body_plan == BodyPlan::bird) mass *= share_of_a_bird;
    if (archetype.body_plan == BodyPlan::fish) mass *= share_of_a_fish;
    std::optional<std::uint16_t> best;
    double least = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Species& species = all[index];
        const bool same_diet =
            (species.census.diet == Diet::carnivore) == (archetype.role == LifeRole::carnivore);
        if (species.ambient() || archetype.kind() != LifeKind::fauna || species.census.diet == Diet::none ||
            !same_diet || !is_like(species.census.body, archetype.body_plan) ||
            std::ranges::count(species.tags, "livestock") > 0) {
            continue;
        }
        const double unlikeness = std::abs(logarithm(species.body.mass / mass));
        if (best && unlikeness >= least) continue;
        best = static_cast<std::uint16_t>(index);
        least = unlikeness;
    }
    return best;
}

Result<RegionPlan> plan_regions(const Map& map, const Bounds& bounds) {
    Planner planner(map, bounds);
    if (!map.wildlife.enabled) return RegionPlan();
    for (const Population& population : map.wildlife.populations) {
        const Species* species = map.find_species(population.species);
        if (population.enabled && population.counted > 0 && !species->ambient())
            planner.spread(static_cast<std::size_t>(species - map.species.data()), population.counted);
    }
    if (const Status followed = map.regions.climate ? planner.follow(*map.regions.climate) : Status();
        !followed)
        return followed.error();
    return std::move(planner).finish();
}

}  // namespace veld
