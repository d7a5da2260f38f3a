// What the host reads of a world's animals.
#include "base/float_mode.h"
#include "behaviour/obeying.h"
#include "world/phases.h"
#include "world/wakefulness.h"

namespace veld {
namespace {

Action action_of(const Animals& animals, std::uint32_t row, float speed) {
    const Mind& mind = animals.mind[row];
    if (animals.has(row, flag::biting)) return Action::bite;
    if (animals.has(row, flag::stumbling)) return Action::flinch;
    if (mind.travel == Travel::circling) return speed < crouching_speed ? Action::crouch : Action::travel;
    if (is_under_way(animals, row) || animals.has(row, flag::airborne)) return Action::travel;
    return animals.has(row, flag::bites) ? Action::alert : mind.action;
}

Control control_of(const Animals& animals, std::uint32_t row) {
    const Mover hosted = animals.has(row, flag::host_routes) ? Mover::host_orders : Mover::host_velocity;
    return {animals.has(row, flag::hosted) ? hosted : Mover::veld, animals.has(row, flag::host_damage)};
}

/// Takes the drawn pose back toward the tick before, by the share of a tick that has yet to pass.
void smooth(const WorldState& state, std::uint32_t row, Animal& animal) {
    const Animals& animals = state.animals;
    if (!state.smoothing || animal.teleported) return;
    const auto back = static_cast<float>(1 - saturate(state.unspent_seconds * state.tick_rate));
    const Offset heading = animals.heading(row);
    animal.smooth_yaw = yaw_of(heading + (Offset{animals.push_x[row], animals.push_z[row]} - heading) * back);
    if (animals.has(row, flag::hosted)) return;
    animal.smooth_position = at_height(from_above(animal.position) - widened(animals.step(row) * back),
                                       animal.position.y - to_metres(animals.step_y[row]) * back);
}

/// The share of a bite or a flinch that has passed at the moment to draw.
float action_phase_of(const WorldState& state, std::uint32_t row, Action action) {
    const Mind& mind = state.animals.mind[row];
    const Breed& breed = state.breed(row);
    // Unlike the smooth position it runs ahead of the last tick, so that no hit is told before the jaws
    // close.
    const double now = state.now + saturate(state.unspent_seconds * state.tick_rate);
    if (action == Action::flinch)
        return static_cast<float>(
            saturate(1 - (mind.flinch_until - now) / std::max(1U, state.ticks(breed.physique.flinch))));
    if (action != Action::bite) return 0;
    const BiteTicks bite = bite_ticks(state, row);
    const double elapsed = now + bite.interval - mind.bite_ready;
    // Each part of the bite lasts a whole number of ticks, so the jaws close on the very tick of the hit.
    const double contact = breed.bite.contact;
    if (elapsed < bite.contact)
        return static_cast<float>(saturate(elapsed / std::max(1U, bite.contact)) * contact);
    return static_cast<float>(
        mix(contact, 1.0, saturate((elapsed - bite.contact) / std::max(1U, bite.duration - bite.contact))));
}

void note_bearing(const WorldState& state, std::uint32_t row, std::uint32_t target, Animal& animal) {
    const Group& group = state.groups[state.animals.mind[row].group];
    const bool alarmed = state.now < group.alarm_until;
    if (state.animals.has(row, flag::creeping)) {
        animal.mood = Mood::stalking;
    } else if (alarmed && target == none) {
        animal.mood = Mood::frightened;
    }
    if (target != none) {
        animal.attention = above(state, target, height_of(state, target));
    } else if (alarmed) {
        animal.attention =
            at_height(from_above(animal.position) + widened(group.alarm - state.animals.spot(row)),
                      animal.position.y + height_of(state, row));
    }
    animal.action_phase = action_phase_of(state, row, animal.action);
}

Animal view_of(const WorldState& state, std::uint32_t row) {
    const StandardFloats floats;
    const Animals& animals = state.animals;
    const Mind& mind = animals.mind[row];
    const Tier tier = state.groups[mind.group].tier;
    const Offset velocity = velocity_of(state, row);
    Animal animal{.handle = party_of(state, row).animal,
                  .id = mind.id,
                  .group = mind.group + 1,
                  .species = animals.species[row],
                  .tier = tier,
                  .position = state.position(row),
                  .velocity = widened(velocity),
                  .yaw = yaw_of(animals.heading(row)),
                  .speed = length(velocity),
                  .health = mind.health,
                  .hostile = is_hostile(state, row),
                  .behaviour = behaviour_of(state, row),
                  .user = party_of(state, row).user,
                  .control = control_of(animals, row),
                  .airborne = animals.has(row, flag::airborne),
                  .persistent = animals.has(row, flag::persistent)};
    if (const Charge* charge = state.charge(row); charge != nullptr && charge->owner) {
        const Ref owner = charge->owner;
        animal.owner = party_of(state, owner.is_actor() ? find_body(state, owner) : animals.find(owner));
    }
    const Vitals& vitals = state.vitals_of(row);
    if (state.breed(row).sexed)
        animal.sex = Random(state.seed, mind.id, Purpose::sex).chance(0.5F) ? Sex::female : Sex::male;
    animal.mass = mass_of(state, row);
    animal.hunger = vitals.hunger;
    animal.endurance = vitals.endurance;
    animal.bleeding = vitals.bleeding;
    animal.growth = vitals.growth;
    animal.heritage = vitals.heritage;
    if (const float share = animal.mass / state.breed(row).physique.mass; share != 1)
        animal.scale = static_cast<float>(exponential(logarithm(share) / 3));
    animal.smooth_position = animal.position;
    animal.smooth_yaw = animal.yaw;
    if (tier == Tier::dormant) return animal;
    animal.action = action_of(animals, row, animal.speed);
    animal.teleported = animals.jump[row] > 0;
    animal.climb = drift_of(state, row).up;
    smooth(state, row, animal);
    const std::uint32_t target = find_body(state, mind.target);
    animal.target = party_of(state, target);
    note_bearing(state, row, target, animal);
    return animal;
}

}  // namespace

std::string_view behaviour_of(const WorldState& state, std::uint32_t row) {
    const Mind& mind = state.animals.mind[row];
    const Tier tier = state.groups[mind.group].tier;
    if (tier == Tier::dormant) return "dormant";
    if (mind.rule == order_rule) return "order";
    if (mind.rule == no_rule && is_roosting(state, row)) return builtin::land.name;
    // A far animal that has got where it was going stands there until its next think.
    const bool waiting =
        tier == Tier::far_from_anchor && (mind.travel == Travel::arrived || mind.travel == Travel::blocked);
    return mind.rule == no_rule || waiting ? "idle"
                                           : state.breeds.rules(state.brain(row))[mind.rule].behaviour->name;
}

const char* name_of(EventKind kind) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): they are literals, so each ends in a zero
    return event_names[static_cast<std::size_t>(kind)].data();
}

AnimalRange::Iterator::Iterator(const WorldState* state, std::uint32_t from) : state_(state), index_(from) {
    const Slots& slots = state->animals.slots();
    while (index_ < slots.size() && !slots.in_use(index_)) ++index_;
    if (index_ >= slots.size()) index_ = none;
}

Animal AnimalRange::Iterator::operator*() const {
    return view_of(*state_, state_->animals.slots().row(index_));
}

AnimalRange::Iterator& AnimalRange::Iterator::operator++() {
    return *this = Iterator(state_, index_ + 1);
}

AnimalRange::Iterator AnimalRange::Iterator::operator++(int) {
    return std::exchange(*this, Iterator(state_, index_ + 1));
}

std::size_t AnimalRange::size() const {
    return state_->animals.size();
}

std::optional<Animal> World::animal(AnimalHandle handle) const {
    const std::uint32_t row = state_->animals.find({handle.index, handle.generation});
    if (row == none) return std::nullopt;
    return view_of(*state_, row);
}

std::uint32_t World::alive(std::uint16_t species) const {
    return species < state_->alive.size() ? state_->alive[species] : 0;
}

bool World::is_legal_target(AnimalHandle animal, Engagement engagement) const {
    const std::uint32_t row = state_->animals.find({animal.index, animal.generation});
    if (row == none || state_->animals.has(row, flag::dying)) return false;
    return engagement == Engagement::ordered || is_hostile(*state_, row);
}

}  // namespace veld
