// Turns a map's populations, groups and triggers into flocks, murmurations and critters.
#include "ambience/state.h"
#include "base/hasher.h"
#include "ecology/placement.h"
#include "map/critter_section.h"

namespace veld {
namespace {

/// A population, or an entry of `animals` as a population of one group.
struct AmbientPopulation {
    Population population;
    float spread = 0;  ///< Metres from home within which critters start.
    std::optional<float> level{};
};

std::vector<AmbientPopulation> colonies_of(const Map& map) {
    std::vector<AmbientPopulation> all;
    for (const Population& population : map.wildlife.populations) {
        if (map.wildlife.enabled && population.enabled && map.find_species(population.species)->ambient())
            all.push_back({population, population.traits.roam_radius / 2});
    }
    for (const PlacedGroup& placed : map.animals) {
        if (!map.find_species(placed.species)->ambient()) continue;
        all.push_back({{.species = placed.species,
                        .traits = placed.traits,
                        .stocking = {.group_size_min = placed.count, .group_size_max = placed.count},
                        .spawn_areas = {{placed.home, 0}}},
                       placed.radius,
                       placed.y ? std::optional(static_cast<float>(*placed.y)) : std::nullopt});
    }
    return all;
}

/// Such critters need no waypoints: they roam about where they start.
bool add_swarm(AmbienceState& state, const WorldState& world, const AmbientPopulation& colony, Vec2 home,
               Random& random) {
    const Population& population = colony.population;
    const std::uint32_t kind = state.kind_ids.find(population.species).value_or(0);
    for (std::uint32_t left =
             random.whole(population.stocking.group_size_min, population.stocking.group_size_max);
         left > 0; --left) {
        const CritterTrigger trigger{.position = home + widened(random.within(colony.spread)),
                                     .roam = population.traits.roam_radius,
                                     .level = colony.level};
        if (!place_critter(state, world, kind, trigger, false)) return false;
    }
    return true;
}

bool add_colony(AmbienceState& state, const Map& map, const WorldState& world,
                const AmbientPopulation& colony, std::uint32_t& groups, std::vector<Warning>* warnings) {
    const Population& population = colony.population;
    const Species& species = *map.find_species(population.species);
    const bool resident = !species.flight || population.stocking.flyover_interval_max == 0;
    const std::vector<SpawnArea> areas =
        resident ? spawn_areas_for(map, *world.ground, population, warnings) : std::vector<SpawnArea>(1);
    for (std::uint32_t number = 0; number < population.stocking.groups && !areas.empty(); ++number) {
        const SpawnArea& area = areas[number % areas.size()];
        Random random(state.seed, groups++, Purpose::roost);
        const Vec2 home = area.centre + widened(random.within(area.radius));
        bool added = false;
        if (!species.flight) {
            added = add_swarm(state, world, colony, home, random);
        } else if (resident && species.flight->murmuration) {
            added = add_cloud(state, world, species, population, home);
        } else {
            added = add_flock(state, world, species, population, home);
        }
        if (!added) return false;
    }
    return true;
}

/// A heightfield makes its tiles when they are first asked for, which had better not be during a frame.
void draw_ground(const AmbienceState& state, const Map& map, const WorldState& world) {
    if (state.boid_flocks.empty() && state.instances.empty()) return;
    // Any habitat will do, and each has a cost.
    const std::uint16_t species =
        state.boid_flocks.empty() ? state.kinds[0].species : state.boid_flocks[0].species;
    const auto draw = [&](Vec3 around) {
        world.terrain.prepare(map.species[species].passability, from_above(around));
    };
    for (const BoidFlock& boid_flock : state.boid_flocks) draw(boid_flock.home);
    if (!state.instances.empty()) draw(state.instances[0].post.foot);
}

/// The world's own hash of its rules leaves these out, since no result depends on them.
std::uint64_t layout_of(const AmbienceState& state, const Map& map) {
    std::uint64_t hash = hash_of(state.flocks.size(), state.boid_flocks.size());
    for (const CritterKind& kind : state.kinds) {
        hash = hash_of(hash, kind.name, kind.motion, kind.weights.count);
        for (const Field<Habits>& field : habit_fields) hash = hash_of(hash, held_value(field, kind.habits));
    }
    for (const CritterTrigger& trigger : map.critters) {
        hash = hash_of(hash, trigger.species, trigger.position, trigger.variant);
        for (const TriggerField& field : trigger_fields) hash = hash_of(hash, trigger.*field.member);
    }
    for (const Waypoint& waypoint : state.waypoints) hash = hash_of(hash, waypoint.position, waypoint.height);
    return hash;
}

}  // namespace

bool stock_ambience(AmbienceState& state, const Map& map, const WorldState& world,
                    std::vector<Warning>* warnings) {
    if (!load_kinds(state, map)) return false;
    std::uint32_t groups = 0;
    for (const AmbientPopulation& colony : colonies_of(map)) {
        if (!add_colony(state, map, world, colony, groups, warnings)) return false;
    }
    for (const CritterTrigger& trigger : map.critters) {
        const std::uint32_t kind = state.kind_ids.find(trigger.species).value_or(0);
        if (!state.kinds[kind].habits.game_only && !place_critter(state, world, kind, trigger, false))
            return false;
    }
    if (!world.own_ground) draw_ground(state, map, world);
    state.layout = layout_of(state, map);
    return state.reserve_results();
}

}  // namespace veld
