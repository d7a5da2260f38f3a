// Bites and wounds. The brain says whom to attack; this says, every tick, when a bite may start and land.
#include "world/life/combat.h"

#include <algorithm>

#include "base/sorting.h"
#include "world/ops/death.h"
#include "world/ops/events.h"
#include "world/ops/hunting_pressure.h"
#include "world/ops/leaving_signs.h"
#include "world/ops/taming.h"
#include "world/ops/think_requests.h"
#include "world/ops/traits.h"
#include "world/ops/waking.h"
#include "world/sense/sensing.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Metres that a victim may have got beyond reach by the time that the jaws close.
constexpr float lunge = 0.3F;
/// The cosine of the angle off its heading within which it can start a bite.
constexpr float bite_arc = 0.5F;
/// Seconds for which a hurt alarms a group.
constexpr float hurt_alarm = 3.5F;

bool can_touch(const WorldState& state, std::uint32_t index, std::uint32_t victim, float slack) {
    const Fixed3 from = state.animals.point(index);
    const Fixed3 to = point_of(state, victim);
    const float reach = state.species_of(index).bite.reach + radius_of(state, victim) + slack;
    return length(to.spot() - from.spot()) <= reach && std::abs(to_metres(to.y - from.y)) <= reach &&
           (is_actor(victim) || !state.animals.has(victim, flag::dying)) &&
           state.ground->sees(above(state, index, jaw_height), above(state, victim, jaw_height));
}

/// Seconds for which a gripping bite makes its victim stumble, and the share of its speed that it leaves.
constexpr float grip_seconds = 1.5F;
constexpr float dragged_to = 0.2F;

/// However many bite it, a victim lasts for its `struggle`.
float most_from_a_grip(const WorldState& state, std::uint32_t victim) {
    constexpr float first_bite = 0.1F;
    const SpeciesRuntime& spec = state.species_of(victim);
    if (spec.wounds.struggle <= 0) return spec.body.health;
    const Tick until = state.animals.records[victim].flinch_until;
    if (state.now >= until) return first_bite * spec.body.health;
    const float since_last = grip_seconds - static_cast<float>(until - state.now) * state.tick_seconds();
    return spec.body.health * std::max(since_last, 0.01F) * (1 - first_bite) / spec.wounds.struggle;
}

void land_bite(WorldState& state, std::uint32_t index) {
    state.animals.set(index, flag::landed, true);
    const std::uint32_t victim = find_body(state, state.animals.records[index].target);
    if (victim == none || !can_touch(state, index, victim, lunge)) return;
    Random luck(state.seed + state.age(), state.animals.records[index].id, Purpose::bite);
    if (!luck.chance(state.species_of(index).bite.accuracy)) return;
    const bool grips = state.mind_of(index).grips && !is_actor(victim);
    const float damage =
        std::min(state.species_of(index).bite.damage, grips ? most_from_a_grip(state, victim) : 1e30F);
    ++state.counters.bites;
    report(state, index, victim,
           {.kind = EventKind::bite,
            .stagger = !is_actor(victim) || strength_of(state, victim) < armed_strength,
            .amount = damage});
    if (!is_actor(victim) && !state.animals.has(victim, flag::host_damage))
        wound(state, victim, damage, index, std::nullopt, "bite");
    if (!grips) return;
    state.animals.records[victim].flinch_until = state.after(grip_seconds);
    state.animals.set(victim, flag::stumbling, true);
    state.animals.speed[victim] *= dragged_to;
}

void begin_bite(WorldState& state, std::uint32_t index, Tick interval) {
    Animals& animals = state.animals;
    const std::uint32_t victim = find_body(state, animals.records[index].target);
    if (victim == none) return;
    const Vec2f way =
        direction_of(point_of(state, victim).spot() - animals.spot(index), animals.heading(index));
    if (dot(way, animals.heading(index)) < bite_arc || !can_touch(state, index, victim, 0)) return;
    animals.records[index].bite_ready = state.now + interval;
    animals.set(index, flag::biting, true);
    animals.set(index, flag::landed, false);
    if (is_actor(victim)) {
        state.actors.records[index_of(victim)].attacker = animals.ref(index);
        state.actors.records[index_of(victim)].attacked_at = state.now;
    }
    report(state, index, victim, {.kind = EventKind::bite_start});
}

void fight(WorldState& state, std::uint32_t index) {
    Animals& animals = state.animals;
    const AnimalRecord& record = animals.records[index];
    if (state.now >= record.flinch_until) animals.set(index, flag::stumbling, false);
    if (animals.has(index, flag::dying) || !animals.has(index, flag::biting | flag::in_reach)) return;

    const BiteTicks bite = bite_ticks(state, index);
    if (animals.has(index, flag::biting)) {
        const Tick elapsed = state.now + bite.interval - record.bite_ready;
        if (!animals.has(index, flag::landed) && elapsed >= bite.contact) land_bite(state, index);
        if (elapsed >= bite.duration) animals.set(index, flag::biting, false);
    }
    if (animals.has(index, flag::in_reach) && state.now >= record.bite_ready)
        begin_bite(state, index, bite.interval);
}

/// What a wound leaves behind it: blood, less trust, and a name for danger on the ground.
void mark_wound(WorldState& state, std::uint32_t index, float lost, std::uint32_t by,
                std::string_view cause) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (lost <= 0) return;
    if (spec.census.category != Category::machine) leave_sign(state, index, SignKind::blood);
    if (by != none && is_actor(by)) blame_harm(state, index, ref_of(state, by), lost / spec.body.health);
    if (cause == "host" && spec.fear.hunted_days > 0 && state.trust_of(index).stage != Tameness::owned)
        add_hunting_pressure(state, from_above(state.position(index)),
                             saturate(lost * (1 + spec.wounds.bleeding) / spec.body.health));
}

}  // namespace

BiteTicks bite_ticks(const WorldState& state, std::uint32_t index) {
    const Bite& bite = state.species_of(index).bite;
    const Tick interval = std::max(1U, state.ticks(bite.interval));
    const Tick duration = std::min(state.ticks(bite.duration), interval);
    return {interval, duration, std::min(state.ticks(bite.duration * bite.contact), duration)};
}

void make_contact(WorldState& state) {
    const std::span<std::uint32_t> indices = state.flagged(flag::in_reach | flag::biting | flag::stumbling);
    sort_range(indices, {}, [&](std::uint32_t index) { return state.animals.records[index].id; });
    for (const std::uint32_t index : indices) fight(state, index);
}

void wound(WorldState& state, std::uint32_t index, float amount, std::uint32_t by, std::optional<Fixed2> from,
           std::string_view cause, Zone zone) {
    Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    const SpeciesRuntime& spec = state.species_of(index);
    const bool fights = spec.bite.damage > 0;
    const Wounds& wounds = spec.wounds;
    amount *= std::array{1.0F, wounds.head, wounds.chest, wounds.belly,
                         wounds.legs}[static_cast<std::size_t>(zone)];
    const float lost = std::min(amount, record.health);
    if (spec.vital()) {
        Vitals& vitals = state.vitals[record.slot];
        vitals.bleeding += lost * wounds.bleeding / wounds.clotting;
        if (zone == Zone::legs) vitals.lameness += lost / spec.body.health;
    }
    record.health = std::max(0.0F, record.health - amount);
    update_traits(state, index);
    report(state, index, by, {.kind = EventKind::hurt, .amount = amount, .detail = cause, .zone = zone});
    mark_wound(state, index, lost, by, cause);
    wake_group(state, record.group, spec.body.memory);
    request_think(state, index, ThinkUrgency::now);

    if (spec.brain.wary && !fights)
        state.groups[record.group].mind.recall(Recall::kill) = {animals.spot(index),
                                                                state.after(spec.fear.memory)};

    if (by != none) from = point_of(state, by).spot();
    // Of one that it cannot make out, it knows only where the hurt came from.
    const bool seen = by != none && (cause == "bite" || can_make_out(state, index, by));
    if (seen) {
        record.attacker = ref_of(state, by);
        record.remember_until = state.after(spec.body.memory);
    }
    if (fights) record.hostile_until = state.after(spec.body.memory);
    // One that can fight back decides for itself whether to call its pack or to alarm it.
    if (!seen || !fights) {
        const Fixed2 danger = from.value_or(animals.spot(index) + -animals.heading(index));
        if (raise_alarm(state, record.group, danger,
                        seen || !from ? hurt_alarm : std::max(hurt_alarm, spec.body.memory)))
            report(state, index, by, {.kind = EventKind::alarm});
    }
    // It stumbles for at most half of the time, however often it is hit.
    const Tick flinch = state.ticks(spec.body.flinch);
    if (flinch > 0 && (record.flinch_until == 0 || state.now >= record.flinch_until + flinch)) {
        record.flinch_until = state.now + flinch;
        animals.set(index, flag::stumbling, true);
    }
    if (record.health > 0) return;

    kill(state, index, by, cause);
    if (fights && seen) {
        Group& pack = state.groups[record.group];
        pack.foe = record.attacker;
        pack.foe_until = record.remember_until;
    }
}

bool is_hostile(const WorldState& state, std::uint32_t index) {
    const AnimalRecord& record = state.animals.records[index];
    const Group& group = state.groups[record.group];
    return (group.tier == Tier::dormant ? group.slept_at : state.now) <
           std::max(record.hostile_until, group.foe_until);
}

}  // namespace veld
