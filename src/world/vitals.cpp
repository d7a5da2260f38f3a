// Each animal's own condition: hunger, endurance, wounds, growth and inherited traits.
#include <algorithm>

#include "world/phases.h"

namespace veld {
namespace {

/// Seconds in which every awake group is seen to once.
constexpr float living_period = 0.25F;
/// The share of its top speed above which it is sprinting. A spent animal, at half, still is.
constexpr float sprinting_share = 0.45F;
/// Of its full health, each second: less than this is no longer bleeding.
constexpr float a_trickle = 0.0005F;
constexpr float newborn_size = 0.25F;
constexpr float newborn_speed = 0.7F;
constexpr float first_hunger = 2;

void tire(const WorldState& state, std::uint32_t row, Vitals& vitals, float seconds) {
    const Needs& needs = state.breed(row).needs;
    const Traits& traits = state.groups[state.animals.mind[row].group].traits;
    const float effort = std::max(sprinting_share * traits.flee_speed * vitals.heritage.speed,
                                  traits.move_speed * (1.1F + needs.haste));
    const bool sprinting = needs.sprint > 0 && state.animals.speed[row] > effort;
    vitals.endurance += sprinting ? -seconds / needs.sprint : seconds / needs.recovery;
    vitals.endurance = std::clamp(vitals.endurance, 0.0F, stamina_of(needs, vitals.hunger));
}

void mend(WorldState& state, std::uint32_t row, Vitals& vitals, float seconds) {
    const Breed& breed = state.breed(row);
    Mind& mind = state.animals.mind[row];
    if (vitals.bleeding <= 0) {
        const float healed = breed.wounds.healing * seconds / 60;
        mind.health = std::min(breed.physique.health, mind.health + healed * breed.physique.health);
        vitals.lameness = std::max(0.0F, vitals.lameness - healed);
        return;
    }
    const float before = vitals.bleeding;
    vitals.bleeding *= static_cast<float>(exponential(-seconds / breed.wounds.clotting));
    mind.health -= (before - vitals.bleeding) * breed.wounds.clotting;
    if (vitals.bleeding < a_trickle * breed.physique.health) vitals.bleeding = 0;
    rouse(state, mind.group, 1);
    if (state.now / state.tick_rate != (state.now - state.ticks(seconds)) / state.tick_rate)
        report(state, row, none, {.kind = EventKind::blood, .amount = before});
    if (mind.health <= 0) kill(state, row, find_body(state, mind.attacker), "bleeding");
}

void go_on_living(WorldState& state, std::uint32_t row, float seconds) {
    const Breed& breed = state.breed(row);
    const Needs& needs = breed.needs;
    Vitals& vitals = state.vitals[state.animals.mind[row].slot];
    if (needs.starve > 0) {
        const float thrift = vitals.hunger > thrifty_from ? 1 - needs.thrift : 1;
        vitals.hunger =
            std::min(starved, vitals.hunger + seconds * starved / needs.starve * vitals.metabolism * thrift);
    }
    if (vitals.growth < 1)
        vitals.growth = std::min(1.0F, vitals.growth + seconds / std::max(breed.breeding.maturity, seconds));
    tire(state, row, vitals, seconds);
    mend(state, row, vitals, seconds);
    take_stock(state, row);
    if (vitals.hunger < starved || state.animals.has(row, flag::dying)) return;
    ++state.counters.starvations;
    kill(state, row, none, "hunger");
}

}  // namespace

float stamina_of(const Needs& needs, float hunger) {
    return hunger > needs.weak_from ? (starved - hunger) / (starved - needs.weak_from) : 1;
}

float mass_of(const WorldState& state, std::uint32_t row) {
    const Vitals& vitals = state.vitals_of(row);
    return state.breed(row).physique.mass * vitals.heritage.size * mix(newborn_size, 1.0F, vitals.growth);
}

Traits traits_of(const WorldState& state, std::uint32_t row) {
    const Breed& breed = state.breed(row);
    const Mind& mind = state.animals.mind[row];
    Traits traits = state.groups[mind.group].traits;
    if (!breed.vital()) return traits;
    const Vitals& vitals = state.vitals[mind.slot];
    const float hurt = saturate(1 - mind.health / breed.physique.health + vitals.lameness);
    const float soundness = 1 - breed.wounds.slowing * hurt;
    // Its speed fades to half over the second half of its endurance.
    traits.flee_speed *= vitals.heritage.speed * soundness * std::min(1.0F, 0.5F + vitals.endurance) *
                         mix(newborn_speed, 1.0F, vitals.growth);
    // A group walks at one pace, whatever each has inherited, or the fast would always be first to the grass.
    traits.move_speed = std::min(
        traits.flee_speed, traits.move_speed * soundness * (1 + breed.needs.haste * vitals.hunger / starved));
    traits.alert_radius *= vitals.heritage.senses;
    return traits;
}

void take_stock(WorldState& state, std::uint32_t row) {
    const Traits traits = traits_of(state, row);
    state.animals.top_speed[row] = std::max(traits.move_speed, traits.flee_speed);
    state.animals.turn_rate[row] =
        state.breed(row).physique.turn_rate * state.vitals_of(row).heritage.agility;
}

void endow(WorldState& state, std::uint32_t row, const Heritage& parents) {
    const Breed& breed = state.breed(row);
    if (!breed.vital()) return;
    const Mind& mind = state.animals.mind[row];
    Vitals& vitals = state.vitals[mind.slot];
    Random random(state.seed, mind.id, Purpose::heredity);
    for (float Heritage::* trait : heritable) {
        vitals.heritage.*trait = std::clamp(parents.*trait * (1 + random.spread(breed.breeding.variation)),
                                            1 - breed.breeding.bounds, 1 + breed.breeding.bounds);
    }
    vitals.metabolism = 1 + random.spread(breed.needs.spread);
    vitals.hunger = breed.needs.starve > 0 ? random.between(0, first_hunger) : 0;
}

void eat(WorldState& state, std::uint32_t row, std::uint32_t meal, float seconds) {
    const Needs& needs = state.breed(row).needs;
    if (needs.starve <= 0 && meal == none) return;
    const float wanted = std::min(needs.intake * seconds,
                                  needs.starve > 0 ? state.vitals_of(row).hunger / needs.appetite : 1e9F);
    float eaten = 0;
    if (meal == none) {
        eaten = state.pastures.take(state.animals.spot(row), state.now, wanted);
    } else if (Carrion& carcass = state.carcasses[meal]; carcass.food > 0) {
        eaten = std::min(wanted, carcass.food);
        carcass.mass *= 1 - eaten / carcass.food;
        carcass.food -= eaten;
    }
    if (needs.starve <= 0) return;
    float& hunger = state.vitals[state.animals.mind[row].slot].hunger;
    hunger = std::max(0.0F, hunger - eaten * needs.appetite);
    take_stock(state, row);
}

void live(WorldState& state) {
    if (state.vitals.empty()) return;
    const std::uint64_t period = std::max(1U, state.ticks(living_period));
    const std::uint64_t phase = state.now % period;
    const std::uint32_t count = state.awake_groups.size();
    for (auto at = static_cast<std::uint32_t>(count * phase / period); at < count * (phase + 1) / period;
         ++at) {
        const std::uint32_t index = state.awake_groups[at];
        Group& group = state.groups[index];
        const Tick ticks = state.now - std::exchange(group.lived_at, state.now);
        if (!state.breeds[group.species].vital() || ticks == 0) continue;
        const float seconds = std::min(static_cast<float>(ticks) * state.tick_seconds(), 8 * living_period);
        each_member(state.animals, group, [&](std::uint32_t row) { go_on_living(state, row, seconds); });
        bury_dead(state);
        multiply(state, index, seconds);
    }
}

}  // namespace veld
