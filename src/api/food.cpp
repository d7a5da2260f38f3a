// What lies on the ground to be eaten: carcasses, bait and forage.
#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

VeldCarcass carcass_of(const Carcass& carcass) {
    return {.id = carcass.id,
            .has_species = flag(carcass.species.has_value()),
            .species = carcass.species.value_or(0),
            .position = to_c(carcass.position),
            .yaw = carcass.yaw,
            .mass = carcass.mass,
            .food = carcass.food,
            .seconds_left = carcass.seconds_left,
            .kept = flag(carcass.kept)};
}

}  // namespace

std::vector<Carcass>& veld::api::carcasses_of(VeldWorld* world) {
    std::vector<Carcass>& all = need(world, "world").carcasses;
    all.resize(world->world.carcasses({}));
    static_cast<void>(world->world.carcasses(all));
    return all;
}

void veld_bait_defaults(VeldBait* bait, uint32_t size) {
    const Bait plain;
    write_defaults(bait, size, {size, {}, plain.food, plain.seconds, nullptr});
}

void veld_forage_settings_defaults(VeldForageSettings* settings, uint32_t size) {
    const Forage plain;
    write_defaults(settings, size, {size, plain.cell, plain.capacity, plain.regrowth});
}

VeldStatus veld_map_set_forage(VeldMap* map, const VeldForageSettings* settings, VeldError* error) {
    return guard(error, [&] {
        const VeldForageSettings given = read_settings(settings, veld_forage_settings_defaults, "settings");
        map_of(map).forage = {given.cell, given.capacity, given.regrowth};
    });
}

VeldStatus veld_world_forage(const VeldWorld* world, VeldVec2 at, float* food, VeldError* error) {
    return guard(error, [&] { output(food, "food") = world_of(world).forage(from_c(at)); });
}

VeldStatus veld_world_carcasses(VeldWorld* world, VeldCarcass* carcasses, uint32_t stride, uint32_t capacity,
                                uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(carcasses, stride, capacity, count).fill(carcasses_of(world), carcass_of, "carcasses");
    });
}

VeldStatus veld_world_harvest(VeldWorld* world, uint64_t carcass, float mass, float* taken,
                              VeldError* error) {
    return guard(error, [&] {
        float& result = output(taken, "taken");
        result = must(world_of(world).harvest(carcass, mass));
    });
}

VeldStatus veld_world_keep_carcass(VeldWorld* world, uint64_t carcass, VeldBool keep, VeldError* error) {
    return guard(error, [&] { must(world_of(world).keep_carcass(carcass, keep != 0)); });
}

VeldStatus veld_world_remove_carcass(VeldWorld* world, uint64_t carcass, VeldError* error) {
    return guard(error, [&] { must(world_of(world).remove_carcass(carcass)); });
}

VeldStatus veld_world_place_bait(VeldWorld* world, const VeldBait* bait, uint64_t* id, VeldError* error) {
    return guard(error, [&] {
        std::uint64_t& result = output(id, "id");
        const VeldBait given = read_settings(bait, veld_bait_defaults, "bait");
        result = must(world_of(world).place_bait(
            {from_c(given.position), given.food, given.seconds, std::string(optional_text(given.tag))}));
    });
}
