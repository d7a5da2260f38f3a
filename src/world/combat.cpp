// Bites and wounds. The brain says whom to attack; this says, every tick, when a bite may start and land.
#include <algorithm>

#include "world/phases.h"

namespace veld {
namespace {

/// Metres that a victim may have got beyond reach by the time that the jaws close.
constexpr float lunge = 0.3F;
/// The cosine of the angle off its heading within which it can start a bite.
constexpr float bite_arc = 0.5F;
/// Seconds for which a hurt alarms a group.
constexpr float hurt_alarm = 3.5F;

bool can_touch(const WorldState& state, std::uint32_t row, std::uint32_t victim, float slack) {
    const Point from = state.animals.point(row);
    const Point to = point_of(state, victim);
    const float reach = state.breed(row).bite.reach + radius_of(state, victim) + slack;
    return length(to.spot() - from.spot()) <= reach && std::abs(to_metres(to.y - from.y)) <= reach &&
           (is_actor(victim) || !state.animals.has(victim, flag::dying)) &&
           state.ground->sees(above(state, row, jaw_height), above(state, victim, jaw_height));
}

void land_bite(WorldState& state, std::uint32_t row) {
    state.animals.set(row, flag::landed, true);
    const std::uint32_t victim = find_body(state, state.animals.mind[row].target);
    if (victim == none || !can_touch(state, row, victim, lunge)) return;
    Random luck(state.seed + state.age(), state.animals.mind[row].id, Purpose::bite);
    if (!luck.chance(state.breed(row).bite.accuracy)) return;
    const float damage = state.breed(row).bite.damage;
    ++state.counters.bites;
    report(state, row, victim,
           {.kind = EventKind::bite,
            .stagger = !is_actor(victim) || strength_of(state, victim) < armed_strength,
            .amount = damage});
    if (!is_actor(victim) && !state.animals.has(victim, flag::host_damage))
        wound(state, victim, damage, row, std::nullopt, "bite");
}

void begin_bite(WorldState& state, std::uint32_t row, Tick interval) {
    Animals& animals = state.animals;
    const std::uint32_t victim = find_body(state, animals.mind[row].target);
    if (victim == none) return;
    const Offset way = direction_of(point_of(state, victim).spot() - animals.spot(row), animals.heading(row));
    if (dot(way, animals.heading(row)) < bite_arc || !can_touch(state, row, victim, 0)) return;
    animals.mind[row].bite_ready = state.now + interval;
    animals.set(row, flag::biting, true);
    animals.set(row, flag::landed, false);
    if (is_actor(victim)) {
        state.actors.records[row_of(victim)].attacker = animals.ref(row);
        state.actors.records[row_of(victim)].attacked_at = state.now;
    }
    report(state, row, victim, {.kind = EventKind::bite_start});
}

void fight(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    const Mind& mind = animals.mind[row];
    if (state.now >= mind.flinch_until) animals.set(row, flag::stumbling, false);
    if (animals.has(row, flag::dying) || !animals.has(row, flag::biting | flag::in_reach)) return;

    const BiteTicks bite = bite_ticks(state, row);
    if (animals.has(row, flag::biting)) {
        const Tick elapsed = state.now + bite.interval - mind.bite_ready;
        if (!animals.has(row, flag::landed) && elapsed >= bite.contact) land_bite(state, row);
        if (elapsed >= bite.duration) animals.set(row, flag::biting, false);
    }
    if (animals.has(row, flag::in_reach) && state.now >= mind.bite_ready)
        begin_bite(state, row, bite.interval);
}

}  // namespace

BiteTicks bite_ticks(const WorldState& state, std::uint32_t row) {
    const Bite& bite = state.breed(row).bite;
    const Tick interval = std::max(1U, state.ticks(bite.interval));
    const Tick duration = std::min(state.ticks(bite.duration), interval);
    return {interval, duration, std::min(state.ticks(bite.duration * bite.contact), duration)};
}

void make_contact(WorldState& state) {
    const std::span<std::uint32_t> rows = state.flagged(flag::in_reach | flag::biting | flag::stumbling);
    std::ranges::sort(rows, {}, [&](std::uint32_t row) { return state.animals.mind[row].id; });
    for (const std::uint32_t row : rows) fight(state, row);
}

void wound(WorldState& state, std::uint32_t row, float amount, std::uint32_t by, std::optional<Spot> from,
           std::string_view cause, Zone zone) {
    Animals& animals = state.animals;
    Mind& mind = animals.mind[row];
    const Breed& breed = state.breed(row);
    const bool fights = breed.bite.damage > 0;
    const Wounds& wounds = breed.wounds;
    amount *= std::array{1.0F, wounds.head, wounds.chest, wounds.belly,
                         wounds.legs}[static_cast<std::size_t>(zone)];
    if (breed.vital()) {
        Vitals& vitals = state.vitals[mind.slot];
        const float lost = std::min(amount, mind.health);
        vitals.bleeding += lost * wounds.bleeding / wounds.clotting;
        if (zone == Zone::legs) vitals.lameness += lost / breed.physique.health;
    }
    mind.health = std::max(0.0F, mind.health - amount);
    take_stock(state, row);
    report(state, row, by, {.kind = EventKind::hurt, .amount = amount, .detail = cause});
    rouse(state, mind.group, breed.physique.memory);
    prompt(state, row, Haste::now);

    if (by != none) from = point_of(state, by).spot();
    // Of one that it cannot make out, it knows only where the hurt came from.
    const bool seen = by != none && (cause == "bite" || can_make_out(state, row, by));
    if (seen) {
        mind.attacker = ref_of(state, by);
        mind.remember_until = state.after(breed.physique.memory);
    }
    if (fights) mind.hostile_until = state.after(breed.physique.memory);
    // One that can fight back decides for itself whether to call its pack or to alarm it.
    if (!seen || !fights) {
        const Spot danger = from.value_or(animals.spot(row) + -animals.heading(row));
        if (raise_alarm(state, mind.group, danger,
                        seen || !from ? hurt_alarm : std::max(hurt_alarm, breed.physique.memory)))
            report(state, row, by, {.kind = EventKind::alarm});
    }
    // It stumbles for at most half of the time, however often it is hit.
    const Tick flinch = state.ticks(breed.physique.flinch);
    if (flinch > 0 && (mind.flinch_until == 0 || state.now >= mind.flinch_until + flinch)) {
        mind.flinch_until = state.now + flinch;
        animals.set(row, flag::stumbling, true);
    }
    if (mind.health > 0) return;

    kill(state, row, by, cause);
    if (fights && seen) {
        Group& pack = state.groups[mind.group];
        pack.foe = mind.attacker;
        pack.foe_until = mind.remember_until;
    }
}

void kill(WorldState& state, std::uint32_t row, std::uint32_t by, std::string_view cause) {
    state.animals.mind[row].health = 0;
    state.animals.set(row, flag::dying, true);
    state.anyone_dying = true;
    ++state.counters.deaths;
    state.counters.kills += cause == "bite" ? 1 : 0;
    const float mass = mass_of(state, row);
    report(state, row, by,
           {.kind = EventKind::death,
            .amount = mass,
            .detail = cause,
            .food = food_in(state.breed(row).remains, mass, state.vitals_of(row).hunger)});
    leave_carcass(state, row);
}

bool is_hostile(const WorldState& state, std::uint32_t row) {
    const Mind& mind = state.animals.mind[row];
    const Group& group = state.groups[mind.group];
    return (group.tier == Tier::dormant ? group.slept_at : state.now) <
           std::max(mind.hostile_until, group.foe_until);
}

}  // namespace veld
