// From a species, a group and an animal's vitals to its traits.
#include "world/ops/traits.h"

#include <algorithm>

#include "world/ops/tagging.h"

namespace veld {
namespace {

constexpr float newborn_size = 0.25F;
constexpr float newborn_speed = 0.7F;
constexpr float first_hunger = 2;

/// A sleeping group's timers stand still.
Tick own_time(const WorldState& state, std::uint32_t index) {
    const Group& group = state.groups[state.animals.records[index].group];
    return group.tier == Tier::dormant ? group.slept_at : state.now;
}

}  // namespace

float stamina_of(const Needs& needs, float hunger) {
    return hunger > needs.weak_from ? (starved - hunger) / (starved - needs.weak_from) : 1;
}

float mass_of(const WorldState& state, std::uint32_t index) {
    const Vitals& vitals = state.vitals_of(index);
    return state.species_of(index).body.mass * vitals.heritage.size * mix(newborn_size, 1.0F, vitals.growth);
}

float scale_of(const WorldState& state, std::uint32_t index) {
    const float share = mass_of(state, index) / state.species_of(index).body.mass;
    return share == 1 ? 1 : static_cast<float>(exponential(logarithm(share) / 3));
}

float hunger_of(const WorldState& state, std::uint32_t index) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (!spec.digests()) return state.vitals_of(index).hunger;
    const Tick keen_at = state.mind_of(index).keen_at;
    const float left =
        static_cast<float>(keen_at - std::min(keen_at, own_time(state, index))) * state.tick_seconds();
    return std::max(keen_appetite - usual_appetite * left / spec.needs.digest, 0.0F);
}

float fear_of(const WorldState& state, std::uint32_t index) {
    const Mind& mind = state.mind_of(index);
    if (mind.fear <= 0) return 0;
    const Tick now = own_time(state, index);
    const float faded = static_cast<float>(now - std::min(now, mind.felt_at)) * state.tick_seconds() /
                        state.species_of(index).fear.fade;
    // It is felt again at every think, so these short steps come to an exponential.
    return mind.fear / (1 + faded);
}

Traits traits_of(const WorldState& state, std::uint32_t index) {
    const SpeciesRuntime& spec = state.species_of(index);
    const AnimalRecord& record = state.animals.records[index];
    Traits traits = state.groups[record.group].traits;
    if (!spec.vital()) return traits;
    const Vitals& vitals = state.vitals[record.slot];
    const float hurt = saturate(1 - record.health / spec.body.health + vitals.lameness);
    const float soundness = 1 - spec.wounds.slowing * hurt;
    // Its speed fades to half over the second half of its endurance.
    traits.flee_speed *= vitals.heritage.speed * soundness * std::min(1.0F, 0.5F + vitals.endurance) *
                         mix(newborn_speed, 1.0F, vitals.growth);
    // A group walks at one pace, whatever each has inherited, or the fast would always be first to the grass.
    const float haste = spec.needs.haste * vitals.hunger / starved;
    traits.move_speed = std::min(traits.flee_speed, traits.move_speed * soundness * (1 + haste));
    traits.alert_radius *= vitals.heritage.senses;
    return traits;
}

void update_traits(WorldState& state, std::uint32_t index) {
    const Traits traits = traits_of(state, index);
    const float burst = state.animals.has(index, flag::bursting) ? state.species_of(index).needs.burst : 1;
    state.animals.top_speed[index] = std::max(traits.move_speed, traits.flee_speed * burst);
    if (const SpeciesRuntime& spec = state.species_of(index); spec.floats() && state.animals.is_afloat(index))
        state.animals.top_speed[index] = std::min(state.animals.top_speed[index], spec.body.swim_speed);
    state.animals.turn_rate[index] =
        state.species_of(index).body.turn_rate * state.vitals_of(index).heritage.agility;
}

void roll_traits(WorldState& state, std::uint32_t index, const Heritage& parents) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (!spec.vital()) return;
    const AnimalRecord& record = state.animals.records[index];
    Vitals& vitals = state.vitals[record.slot];
    Random random(state.seed, record.id, Purpose::heredity);
    for (float Heritage::* trait : heritable) {
        vitals.heritage.*trait = std::clamp(parents.*trait * (1 + random.spread(spec.breeding.variation)),
                                            1 - spec.breeding.bounds, 1 + spec.breeding.bounds);
    }
    vitals.metabolism = 1 + random.spread(spec.needs.spread);
    vitals.hunger = spec.needs.starve > 0 ? random.between(0, first_hunger) : 0;
}

void apply_species(WorldState& state, std::uint32_t index) {
    Animals& animals = state.animals;
    const SpeciesRuntime& spec = state.species_of(index);
    animals.radius[index] = spec.passability.radius;

    animals.acceleration[index] = spec.body.acceleration;
    update_traits(state, index);
    tag_animal(state, index);
    note_moved(state, index);
    animals.set(index, flag::aloft, spec.aloft());
    state.widest_body = std::max(state.widest_body, spec.passability.radius);
    ++state.alive[animals.species[index]];
}

}  // namespace veld
