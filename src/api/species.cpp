// What a map says of each species.
#include "convert.h"
#include "veld/authoring.h"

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
    const Stocking& stocking = species.stocking;
    const BodySettings& body = species.body;
    const Bite& bite = species.bite;
    const SensesSettings& senses = species.senses;
    const Needs& needs = species.needs;
    const Breeding& breeding = species.breeding;
    const Wounds& wounds = species.wounds;
    const CensusClasses& classes = species.census;
    const Look& look = species.look;
    return {.id = text_of(species.id),
            .colour = species.colour,
            .ambient = flag(species.ambient()),
            .description = text_of(species.description),
            .habitat = constant(species.habitat()),
            .traits = to_c(species.traits),
            .stocking = {stocking.groups, stocking.group_size_min, stocking.group_size_max,
                         flag(stocking.respawn), stocking.respawn_delay, stocking.flyover_interval_min,
                         stocking.flyover_interval_max},
            .physique = {body.mass, body.health, body.strength, body.turn_rate, body.acceleration,
                         body.flinch, body.memory, body.think_interval, flag(body.flies), body.climb_rate},
            .passability = to_c(species.passability),
            .bite = {bite.damage, bite.reach, bite.interval, bite.duration, bite.contact, bite.accuracy},
            .acuity = {senses.angle, senses.night, senses.cover, senses.asleep, senses.sight, senses.hearing,
                       senses.smell, senses.stealth},
            .needs = {needs.starve, needs.spread, needs.thrift, needs.keenness, needs.haste, needs.weak_from,
                      needs.intake, needs.appetite, needs.sprint, needs.recovery},
            .breeding = {constant(breeding.policy), breeding.interval, breeding.below, breeding.fed,
                         breeding.split, breeding.maturity, breeding.variation, breeding.bounds},
            .wounds = {wounds.slowing, wounds.bleeding, wounds.clotting, wounds.healing, wounds.head,
                       wounds.chest, wounds.belly, wounds.legs},
            .remains = {species.carcass.seconds, species.carcass.food_per_kg},
            .classes = {constant(classes.body), constant(classes.category), constant(classes.type),
                        constant(classes.diet), constant(classes.social)},
            .preferences = to_c(species.placement),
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

VeldStatus veld_map_add_species(VeldMap* map, const void* data, size_t length, const char* path,
                                VeldBytes** warnings, VeldError* error) {
    if (warnings != nullptr) *warnings = nullptr;
    return guard(error, [&] {
        std::vector<Species>& known = map_of(map).species;
        std::vector<Warning> heard;
        Species read = must(parse_species(bytes_at(data, length, "data"),
                                          std::string(required_text(path, "path")), map->map, &heard));
        auto lines = std::make_unique<VeldBytes>(VeldBytes{lines_of(heard)});
        const auto same = std::ranges::find(known, read.id, &Species::id);
        (same != known.end() ? *same : known.emplace_back()) = std::move(read);
        if (warnings != nullptr) *warnings = lines.release();
    });
}

VeldStatus veld_is_species_file(const void* data, size_t length, VeldBool* answer, VeldError* error) {
    return guard(error,
                 [&] { output(answer, "answer") = flag(is_species_file(bytes_at(data, length, "data"))); });
}

VeldStatus veld_map_species_tags(const VeldMap* map, uint32_t species, VeldText* tags, uint32_t stride,
                                 uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        check_index(species, map_of(map).species.size(), "species");
        results(tags, stride, capacity, count).fill(map->map.species[species].tags, text_of, "tags");
    });
}
