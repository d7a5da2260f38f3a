// Each animal's own condition: hunger, endurance, wounds, growth and inherited traits.
#include "world/life/vitals.h"

#include <algorithm>

#include "world/life/breeding.h"
#include "world/move/stuck_detection.h"
#include "world/ops/death.h"
#include "world/ops/events.h"
#include "world/ops/leaving_signs.h"
#include "world/ops/membership.h"
#include "world/ops/taming.h"
#include "world/ops/traits.h"
#include "world/ops/waking.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Seconds in which every awake group is seen to once.
constexpr float vitals_period = 0.25F;
/// The share of its top speed above which it is sprinting. A spent animal, at half, still is.
constexpr float sprinting_share = 0.45F;
/// Of its full health, each second: less than this is no longer bleeding.
constexpr float a_trickle = 0.0005F;

/// Of its own mass: the meat that sates one that never starves.
constexpr float bellyful = 0.16F;

void tire(const WorldState& state, std::uint32_t index, Vitals& vitals, float seconds) {
    const Needs& needs = state.species_of(index).needs;
    const Traits& traits = state.groups[state.animals.records[index].group].traits;
    const float effort = std::max(sprinting_share * traits.flee_speed * vitals.heritage.speed,
                                  traits.move_speed * (1.1F + needs.haste));
    const bool sprinting = needs.sprint > 0 && state.animals.speed[index] > effort;
    vitals.endurance += sprinting ? -seconds / needs.sprint : seconds / needs.recovery;
    vitals.endurance = std::clamp(vitals.endurance, 0.0F, stamina_of(needs, vitals.hunger));
}

void heal(WorldState& state, std::uint32_t index, Vitals& vitals, float seconds) {
    const SpeciesRuntime& spec = state.species_of(index);
    AnimalRecord& record = state.animals.records[index];
    if (vitals.bleeding <= 0) {
        const float healed = spec.wounds.healing * seconds / 60;
        record.health = std::min(spec.body.health, record.health + healed * spec.body.health);
        vitals.lameness = std::max(0.0F, vitals.lameness - healed);
        return;
    }
    const float before = vitals.bleeding;
    vitals.bleeding *= static_cast<float>(exponential(-seconds / spec.wounds.clotting));
    record.health -= (before - vitals.bleeding) * spec.wounds.clotting;
    if (vitals.bleeding < a_trickle * spec.body.health) vitals.bleeding = 0;
    wake_group(state, record.group, 1);
    if (state.now / state.tick_rate != (state.now - state.ticks(seconds)) / state.tick_rate) {
        report(state, index, none, {.kind = EventKind::blood, .amount = before});
        constexpr std::uint32_t seconds_between_pools = 5;
        if (state.animals.speed[index] > crouching_speed ||
            state.now / state.tick_rate % seconds_between_pools == 0)
            leave_sign(state, index, SignKind::blood);
    }
    if (record.health <= 0) kill(state, index, find_body(state, record.attacker), "bleeding");
}

void update_animal_vitals(WorldState& state, std::uint32_t index, float seconds) {
    const SpeciesRuntime& spec = state.species_of(index);
    const Needs& needs = spec.needs;
    Vitals& vitals = state.vitals[state.animals.records[index].slot];
    if (needs.starve > 0) {
        const float thrift = vitals.hunger > thrifty_from ? 1 - needs.thrift : 1;
        vitals.hunger =
            std::min(starved, vitals.hunger + seconds * starved / needs.starve * vitals.metabolism * thrift);
    }
    if (vitals.growth < 1)
        vitals.growth = std::min(1.0F, vitals.growth + seconds / std::max(spec.breeding.maturity, seconds));
    tire(state, index, vitals, seconds);
    heal(state, index, vitals, seconds);
    update_traits(state, index);
    if (vitals.hunger < starved || state.animals.has(index, flag::dying)) return;
    ++state.counters.starvations;
    kill(state, index, none, "hunger");
}

/// The hunger that one of food takes away.
float appetite_of(const SpeciesRuntime& spec) {
    return spec.digests() ? usual_appetite / (bellyful * spec.body.mass * CarcassSettings().food_per_kg)
                          : spec.needs.appetite;
}

/// Seconds from sated to starved.
float fast_of(const Needs& needs) {
    return needs.starve / starved * (thrifty_from + (starved - thrifty_from) / (1 - needs.thrift));
}

/// The food that falls to each of an animal's group, of a body when it was whole. Bait is not shared out.
std::optional<float> helping_of(const WorldState& state, std::uint32_t index, std::uint32_t meal) {
    if (meal == none) return std::nullopt;
    const CarcassRecord& carcass = state.carcasses[meal];
    if (carcass.species == CarcassRecord::bait || carcass.mass <= 0) return std::nullopt;
    const auto sharers = static_cast<float>(state.groups[state.animals.records[index].group].size);
    return carcass.food / carcass.mass * whole_mass_of(state, carcass) / sharers;
}

}  // namespace

void eat(WorldState& state, std::uint32_t index, std::uint32_t meal, float seconds, float meal_seconds) {
    const SpeciesRuntime& spec = state.species_of(index);
    const Needs& needs = spec.needs;
    if (needs.starve <= 0 && meal == none) return;
    const bool digests = spec.digests();
    const float appetite = appetite_of(spec);
    float wanted =
        std::min(needs.intake * seconds, needs.starve > 0 ? state.vitals_of(index).hunger / appetite : 1e9F);
    if (meal_seconds > 0) {
        // One whose life is sped up cannot linger, and it gains on its hunger however fast it burns.
        constexpr float most_of_a_fast = 0.03F;
        if (needs.starve > 0) meal_seconds = std::min(meal_seconds, most_of_a_fast * fast_of(needs));
        const float pace = digests ? usual_appetite / meal_seconds : 2 * usual_appetite / meal_seconds;
        const float burn = needs.starve > 0 ? starved / needs.starve * state.vitals_of(index).metabolism : 0;
        wanted = std::min(wanted, (pace + burn) * seconds / appetite);
        // A small body is picked over, and lasts its group as long as a large one.
        if (const std::optional<float> helping = helping_of(state, index, meal))
            wanted = std::min(wanted, *helping * seconds / meal_seconds);
    }
    float eaten = 0;
    if (meal == none) {
        eaten = state.forage.take(state.animals.spot(index), state.now, wanted);
    } else if (CarcassRecord& carcass = state.carcasses[meal]; carcass.food > 0) {
        eaten = std::min(wanted, carcass.food);
        carcass.mass *= 1 - eaten / carcass.food;
        carcass.food -= eaten;
        if (carcass.giver) credit_food(state, index, carcass.giver, eaten * carcass.appeal);
    }
    nourish(state, index, eaten);
}

void nourish(WorldState& state, std::uint32_t index, float food) {
    const SpeciesRuntime& spec = state.species_of(index);
    const float hunger = std::max(0.0F, hunger_of(state, index) - food * appetite_of(spec));
    if (spec.digests())
        state.mind_of(index).keen_at =
            state.after((keen_appetite - hunger) * spec.needs.digest / usual_appetite);
    if (spec.needs.starve <= 0) return;
    state.vitals[state.animals.records[index].slot].hunger = hunger;
    update_traits(state, index);
}

void update_vitals(WorldState& state) {
    if (state.vitals.empty()) return;
    const std::uint64_t period = std::max(1U, state.ticks(vitals_period));
    const std::uint64_t phase = state.now % period;
    const std::uint32_t count = state.awake_groups.size();
    for (auto at = static_cast<std::uint32_t>(count * phase / period); at < count * (phase + 1) / period;
         ++at) {
        const std::uint32_t group_index = state.awake_groups[at];
        Group& group = state.groups[group_index];
        const Tick ticks = state.now - std::exchange(group.lived_at, state.now);
        const SpeciesRuntime& spec = state.species_table[group.species];
        if (!spec.vital() || !(spec.restless() || group.has_young) || ticks == 0) continue;
        const float seconds = std::min(static_cast<float>(ticks) * state.tick_seconds(), 8 * vitals_period);
        group.has_young = false;
        each_member(state.animals, group, [&](std::uint32_t index) {
            update_animal_vitals(state, index, seconds);
            const bool young = state.vitals_of(index).growth < 1;
            group.has_young = group.has_young || young;
            if (Mind& mind = state.mind_of(index); mind.has_mother && !young) {
                mind.has_mother = false;
                mind.bond = {};
            }
        });
        remove_dead(state);
        update_births(state, group_index, seconds);
    }
}

}  // namespace veld
