// What the host reads of a world's animals.
#include "world/host/view.h"

#include "base/float_mode.h"
#include "behaviour/orders.h"
#include "world/brain/evaluate.h"
#include "world/life/combat.h"
#include "world/move/stuck_detection.h"
#include "world/ops/crossing.h"
#include "world/ops/family.h"
#include "world/ops/traits.h"
#include "world/population/wakefulness.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

Action action_of(const Animals& animals, std::uint32_t index, float speed) {
    const AnimalRecord& record = animals.records[index];
    if (animals.has(index, flag::biting)) return Action::bite;
    if (animals.has(index, flag::stumbling)) return Action::flinch;
    if (record.travel == Travel::circling) return speed < crouching_speed ? Action::crouch : Action::travel;
    if (is_under_way(animals, index) || animals.has(index, flag::airborne)) return Action::travel;
    return animals.has(index, flag::bites) ? Action::alert : record.action;
}

/// Of one that is set on no other, and is not running away.
AnimalActivity peaceful_activity(Action action, bool moving, AnimalActivity standing) {
    if (action == Action::graze || action == Action::feed) return AnimalActivity::feed;
    if (moving) return AnimalActivity::travel;
    switch (action) {
        case Action::drink: return AnimalActivity::drink;
        case Action::rest: return AnimalActivity::rest;
        case Action::sleep: return AnimalActivity::sleep;
        case Action::alert: return AnimalActivity::watch;
        default: return standing;
    }
}

/// `shown` is its action as it is drawn.
AnimalActivity activity_of(const WorldState& state, std::uint32_t index, Action shown) {
    const Animals& animals = state.animals;
    const AnimalRecord& record = animals.records[index];
    if (record.action == Action::hide) return AnimalActivity::hidden;
    const std::span<const Rule> rules = state.species_table.rules(state.brain(index));
    const Behaviour* leading = record.rule < rules.size() ? rules[record.rule].behaviour : nullptr;
    const bool hunts = leading != nullptr && leading->hunts != nullptr;
    if (hunts && animals.has(index, flag::has_target)) return AnimalActivity::hunt;
    if (animals.has(index, flag::bites | flag::biting) || leading == &builtin::menace)
        return AnimalActivity::fight;
    // One that has just reached the end of a leg is about to take up the next.
    const bool moving = shown == Action::travel || animals.speed[index] > crouching_speed;
    if (leading != nullptr && leading->is_flight && (moving || record.action == Action::idle))
        return AnimalActivity::flee;
    const bool chases = leading == &builtin::pursue || leading == &builtin::seek;
    if (chases && state.species_of(index).bite.damage > 0) return AnimalActivity::hunt;
    return peaceful_activity(record.action, moving,
                             leading != nullptr ? leading->standing : AnimalActivity::idle);
}

Control control_of(const Animals& animals, std::uint32_t index) {
    const Mover hosted = animals.has(index, flag::host_routes) ? Mover::host_orders : Mover::host_velocity;
    return {animals.has(index, flag::hosted) ? hosted : Mover::veld, animals.has(index, flag::host_damage)};
}

/// The share of a bite or a flinch that has passed at the moment to draw.
float action_phase_of(const WorldState& state, std::uint32_t index, Action action) {
    const AnimalRecord& record = state.animals.records[index];
    const SpeciesRuntime& spec = state.species_of(index);
    // Unlike the smooth position it runs ahead of the last tick, so that no hit is told before the jaws
    // close.
    const double now = state.now + saturate(state.unspent_seconds * state.tick_rate);
    if (action == Action::flinch)
        return static_cast<float>(
            saturate(1 - (record.flinch_until - now) / std::max(1U, state.ticks(spec.body.flinch))));
    if (action != Action::bite) return 0;
    const BiteTicks bite = bite_ticks(state, index);
    const double elapsed = now + bite.interval - record.bite_ready;
    // Each part of the bite lasts a whole number of ticks, so the jaws close on the very tick of the hit.
    const double contact = spec.bite.contact;
    if (elapsed < bite.contact)
        return static_cast<float>(saturate(elapsed / std::max(1U, bite.contact)) * contact);
    return static_cast<float>(
        mix(contact, 1.0, saturate((elapsed - bite.contact) / std::max(1U, bite.duration - bite.contact))));
}

void note_bearing(const WorldState& state, std::uint32_t index, std::uint32_t target, Animal& animal) {
    const Group& group = state.groups[state.animals.records[index].group];
    const bool alarmed = state.now < group.alarm_until;
    if (state.animals.has(index, flag::creeping)) {
        animal.mood = Mood::stalking;
    } else if (alarmed && target == none) {
        animal.mood = Mood::frightened;
    }
    if (target != none) {
        animal.attention = above(state, target, height_of(state, target));
    } else if (state.animals.has(index, flag::facing) && animal.activity == AnimalActivity::watch) {
        animal.attention = at_height(state.frame().metres(state.animals.aim(index)),
                                     animal.position.y + height_of(state, index));
    } else if (alarmed) {
        animal.attention =
            at_height(from_above(animal.position) + widened(group.alarm - state.animals.spot(index)),
                      animal.position.y + height_of(state, index));
    }
    animal.action_phase = action_phase_of(state, index, animal.action);
}

}  // namespace

Animal view_of(const WorldState& state, std::uint32_t index) {
    const StandardFloats floats;
    const Animals& animals = state.animals;
    const AnimalRecord& record = animals.records[index];
    const Tier tier = state.groups[record.group].tier;
    const Vec2f velocity = velocity_of(state, index);
    Animal animal{.handle = party_of(state, index).animal,
                  .id = record.id,
                  .group = record.group + 1,
                  .species = animals.species[index],
                  .tier = tier,
                  .position = state.position(index),
                  .velocity = widened(velocity),
                  .yaw = yaw_of(animals.heading(index)),
                  .speed = length(velocity),
                  .health = record.health,
                  .hostile = is_hostile(state, index),
                  .behaviour = behaviour_of(state, index),
                  .user = party_of(state, index).user,
                  .control = control_of(animals, index),
                  .airborne = animals.has(index, flag::airborne),
                  .persistent = animals.has(index, flag::persistent)};
    if (const HostData* host = state.host_data_of(index); host != nullptr && host->owner) {
        const Ref owner = host->owner;
        animal.owner = party_of(state, owner.is_actor() ? find_body(state, owner) : animals.find(owner));
    }
    if (const Trust trust = state.trust_of(index); trust.person) {
        animal.trusted_actor = party_of(state, find_body(state, trust.person)).actor;
        animal.trust = trust.level;
        animal.tameness = trust.stage;
    }
    if (const std::uint32_t rider = rider_of(state, index); rider != none)
        animal.rider = party_of(state, rider | Ref::actor_bit).actor;
    const Vitals& vitals = state.vitals_of(index);
    animal.sex = sex_of(state, index);
    animal.fear = fear_of(state, index);
    if (const std::uint32_t mother = state.mind_of(index).has_mother ? bonded_to(state, index) : none;
        mother != none)
        animal.mother = animals.records[mother].id;
    animal.mass = mass_of(state, index);
    animal.hunger = hunger_of(state, index);
    animal.endurance = vitals.endurance;
    animal.bleeding = vitals.bleeding;
    animal.growth = vitals.growth;
    animal.heritage = vitals.heritage;
    animal.scale = scale_of(state, index);
    animal.swimming = animals.is_afloat(index);
    if (const Jump* jump = jump_of(state, index)) {
        constexpr float just_begun = 0.01F;
        const float lag = static_cast<float>(drawing_lag(state)) * state.tick_seconds() / jump->seconds;
        animal.jump_phase = std::max(jump->phase - lag, just_begun);
    }
    animal.smooth_position = animal.position;
    animal.smooth_yaw = animal.yaw;
    if (tier == Tier::dormant) return animal;
    animal.action = action_of(animals, index, animal.speed);
    animal.activity = activity_of(state, index, animal.action);
    animal.teleported = animals.jump[index] > 0;
    animal.climb = velocity3_of(state, index).y;
    if (state.smoothing) {
        const DrawnPlace drawn = drawn_place(state, index, static_cast<float>(drawing_lag(state)));
        animal.smooth_position = drawn.position;
        animal.smooth_yaw = yaw_of(drawn.heading);
    }
    const std::uint32_t target = find_body(state, record.target);
    animal.target = party_of(state, target);
    note_bearing(state, index, target, animal);
    return animal;
}

Carcass view_of(const WorldState& state, const CarcassRecord& carcass) {
    const bool bait = carcass.species == CarcassRecord::bait;
    const Tick left = carcass.kept ? carcass.rots_at : carcass.rots_at - std::min(carcass.rots_at, state.now);
    const float whole = whole_mass_of(state, carcass);
    return {carcass.id,
            bait ? std::nullopt : std::optional(carcass.species),
            state.frame().metres(carcass.at),
            carcass.yaw,
            carcass.mass,
            carcass.food,
            static_cast<float>(left) * state.tick_seconds(),
            carcass.kept,
            carcass.scale,
            sex_of(state, carcass),
            carcass.growth,
            whole > 0 ? saturate(1 - carcass.mass / whole) : 0};
}

std::string_view behaviour_of(const WorldState& state, std::uint32_t index) {
    const AnimalRecord& record = state.animals.records[index];
    const Tier tier = state.groups[record.group].tier;
    if (tier == Tier::dormant) return "dormant";
    if (record.rule == order_rule) return rider_of(state, index) != none ? "ridden" : "order";
    if (record.rule == raid_rule) return "raid";
    if (record.rule == no_rule && is_roosting(state, index)) return builtin::land.name;
    // A far animal that has got where it was going stands there until its next think.
    const bool waiting = tier == Tier::far_from_anchor &&
                         (record.travel == Travel::arrived || record.travel == Travel::blocked);
    return record.rule == no_rule || waiting
               ? "idle"
               : state.species_table.rules(state.brain(index))[record.rule].behaviour->name;
}

const char* name_of(EventKind kind) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): they are literals, so each ends in a zero
    return event_names[static_cast<std::size_t>(kind)].data();
}

const char* name_of(AnimalActivity activity) {
    constexpr std::array names{"idle",   "feed", "drink", "rest",  "sleep", "watch",
                               "travel", "flee", "hunt",  "fight", "hidden"};
    return activity <= AnimalActivity::hidden ? names[static_cast<std::size_t>(activity)] : "unknown";
}

AnimalRange::Iterator::Iterator(const WorldState* state, std::uint32_t from) : state_(state), index_(from) {
    const Slots& slots = state->animals.slots();
    while (index_ < slots.size() && !slots.in_use(index_)) ++index_;
    if (index_ >= slots.size()) index_ = none;
}

Animal AnimalRange::Iterator::operator*() const {
    return view_of(*state_, state_->animals.slots().index_of(index_));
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
    const std::uint32_t index = state_->animals.find({handle.index, handle.generation});
    if (index == none) return std::nullopt;
    return view_of(*state_, index);
}

std::uint32_t World::alive(std::uint16_t species) const {
    return species < state_->alive.size() ? state_->alive[species] : 0;
}

bool World::is_legal_target(AnimalHandle animal, Engagement engagement) const {
    const std::uint32_t index = state_->animals.find({animal.index, animal.generation});
    if (index == none || state_->animals.has(index, flag::dying)) return false;
    return engagement == Engagement::ordered || is_hostile(*state_, index);
}

}  // namespace veld
