// From a species to its shape.
#include "anatomy/shape.h"

#include <algorithm>

#include "species/look_file.h"
#include "species/tables.h"

namespace veld {
namespace {

/// Metres of height below which a critter that names no other body is taken for an insect.
constexpr float tallest_insect = 0.05F;

bool on_the_wing(const Species& species) {
    if (species.habitat() == Habitat::air) return true;
    return species.ambient() && species.critter && !species.critter->habits.crawls;
}

Anatomy plan_of(const Species& species) {
    if (species.look.plan) return *species.look.plan;
    switch (species.census.body) {
        case BodyPlan::hopper: return Anatomy::hopper;
        case BodyPlan::bird:
        case BodyPlan::bat: return Anatomy::bird;
        case BodyPlan::fish: return Anatomy::fish;
        case BodyPlan::insect: return Anatomy::insect;
        case BodyPlan::serpent: return Anatomy::serpent;
        default: break;
    }
    if (species.habitat() == Habitat::water) return Anatomy::fish;
    if (species.critter && species.critter->habits.hops) return Anatomy::hopper;
    if (species.critter && species.passability.height < tallest_insect) return Anatomy::insect;
    return on_the_wing(species) ? Anatomy::bird : Anatomy::quadruped;
}

template <class Owner>
void fill_in(Owner& owner, Table<Owner> table, const std::vector<Parameter>& numbers) {
    for (const auto& [member, setting] : table) {
        const auto given = std::ranges::find(numbers, setting.key, &Parameter::key);
        const auto* real = std::get_if<float Owner::*>(&member);
        if (given != numbers.end() && real != nullptr) owner.** real = given->value;
    }
}

}  // namespace

Result<BodyShape> shape_of(const Species& species) {
    const std::string name = "species." + species.id;
    for (const Status& status : {check_look(species.look, name + ".look"),
                                 check_fields(size_fields, species.passability, name + ".body")}) {
        if (!status) return status.error();
    }
    BodyShape shape;
    fill_in<Proportions>(shape, proportion_fields, species.look.proportions);
    fill_in<Parts>(shape.parts, part_fields, species.look.parts);
    shape.plan = plan_of(species);
    shape.height = species.passability.height * shape.size;
    shape.walks = !on_the_wing(species);
    shape.eats_meat = species.census.diet == Diet::carnivore || species.census.diet == Diet::omnivore;
    return shape;
}

}  // namespace veld
