// What a map says of each species.
#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(Births::free) == VELD_BIRTHS_FREE);
static_assert(constant(Category::other) == VELD_CATEGORY_OTHER);
static_assert(constant(Standing::neutral) == VELD_STANDING_NEUTRAL);
static_assert(constant(Diet::none) == VELD_DIET_NONE);
static_assert(constant(Grouping::flock) == VELD_GROUPING_FLOCK);
static_assert(constant(Habitat::air) == VELD_HABITAT_AIR);
static_assert(constant(Anatomy::figure) == VELD_ANATOMY_FIGURE);

VeldSpecies species_of(const Species& species) {
    const Acuity& acuity = species.acuity;
    const Needs& needs = species.needs;
    const Breeding& breeding = species.breeding;
    const Wounds& wounds = species.wounds;
    const Classes& classes = species.classes;
    const Look& look = species.look;
    return {.id = text_of(species.id),
            .colour = species.colour,
            .ambient = flag(species.ambient()),
            .mass = species.physique.mass,
            .health = species.physique.health,
            .body = to_c(species.passability),
            .traits = to_c(species.traits),
            .description = text_of(species.description),
            .habitat = constant(species.habitat()),
            .climb_rate = species.physique.climb_rate,
            .acuity = {acuity.angle, acuity.night, acuity.cover, acuity.asleep, acuity.sight, acuity.hearing,
                       acuity.smell, acuity.stealth},
            .needs = {needs.starve, needs.spread, needs.thrift, needs.keenness, needs.haste, needs.weak_from,
                      needs.intake, needs.appetite, needs.sprint, needs.recovery},
            .breeding = {constant(breeding.policy), breeding.interval, breeding.below, breeding.fed,
                         breeding.split, breeding.maturity, breeding.variation, breeding.bounds},
            .wounds = {wounds.slowing, wounds.bleeding, wounds.clotting, wounds.healing, wounds.head,
                       wounds.chest, wounds.belly, wounds.legs},
            .remains = {species.remains.seconds, species.remains.food_per_kg},
            .classes = {constant(classes.body), constant(classes.category), constant(classes.type),
                        constant(classes.diet), constant(classes.social)},
            .look = {flag(look.plan.has_value()), constant(look.plan.value_or(Anatomy::quadruped)),
                     text_of(look.model), text_of(look.rig_map)}};
}

}  // namespace

VeldStatus veld_map_species(const VeldMap* map, VeldSpecies* species, uint32_t stride, uint32_t capacity,
                            uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(species, stride, capacity, count).fill(map_of(map).species, species_of, "species");
    });
}

VeldStatus veld_map_species_tags(const VeldMap* map, uint32_t species, VeldText* tags, uint32_t stride,
                                 uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        check_index(species, map_of(map).species.size(), "species");
        results(tags, stride, capacity, count).fill(map->map.species[species].tags, text_of, "tags");
    });
}
