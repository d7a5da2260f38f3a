// Founding groups, and adding and removing their members.
#include <algorithm>

#include "ecology/homes.h"
#include "world/phases.h"

namespace veld {
namespace {

/// Metres from home within which the members of a group of ordinary size appear.
constexpr float home_radius = 3.2F;
/// Seconds over which the first thinks of new animals are spread.
constexpr float first_think_spread = 1;

void remove_member(WorldState& state, std::uint32_t row, bool replaced) {
    leave_group(state, row, replaced);
    forget(state, row);
    state.animals.remove(row);
}

}  // namespace

void leave_group(WorldState& state, std::uint32_t row, bool replaced) {
    Animals& animals = state.animals;
    const Mind& mind = animals.mind[row];
    Group& group = state.groups[mind.group];
    std::uint32_t* link = &group.first_member;
    while (*link != mind.slot) link = &animals.mind[animals.slots().row(*link)].next_member;
    *link = mind.next_member;
    if (!replaced && !breeds_freely(state, group))
        group.full_size = std::max(group.full_size, group.size) - 1;
    if (group.size-- == group.full_size && replaced && group.respawn_delay >= 0) {
        group.respawn_at = state.after(group.respawn_delay);
        state.depleted_groups.push(mind.group);
    }
}

void join_group(WorldState& state, std::uint32_t row, std::uint32_t group) {
    Mind& mind = state.animals.mind[row];
    mind.group = group;
    mind.next_member = std::exchange(state.groups[group].first_member, mind.slot);
    ++state.groups[group].size;
}

void transfer(WorldState& state, std::uint32_t row, std::uint32_t group) {
    leave_group(state, row, false);
    join_group(state, row, group);
    take_stock(state, row);
}

void forget(WorldState& state, std::uint32_t row) {
    const std::uint32_t slot = state.animals.mind[row].slot;
    note_removed(state, row);
    --state.alive[state.animals.species[row]];
    state.hosted -= state.animals.has(row, flag::hosted) ? 1 : 0;
    if (slot < state.charges.size()) state.charges[slot] = {};
    if (slot < state.steerings.size()) state.steerings[slot] = {};
    if (slot < state.vitals.size()) state.vitals[slot] = {};
    std::ranges::fill(state.notes_of(slot), BehaviourState());
}

float starting_radius(const WorldState& state, std::uint16_t species, std::uint32_t size) {
    return std::max(home_radius,
                    1.4F * state.breeds[species].passability.radius * std::sqrt(static_cast<float>(size)));
}

std::uint32_t add_member(WorldState& state, std::uint32_t group, Vec3 at, const Event& arrival) {
    Animals& animals = state.animals;
    const Group& herd = state.groups[group];
    const std::uint32_t row = animals.add();
    Mind& mind = animals.mind[row];
    mind.id = ++state.last_id;
    mind.health = state.breeds[herd.species].physique.health;
    join_group(state, row, group);

    Random random(state.seed, mind.id, Purpose::spawn);
    const Offset heading = random.direction();
    animals.heading_x[row] = heading.x;
    animals.heading_z[row] = heading.z;
    animals.think_at[row] = state.after(random.between(0, first_think_spread));
    animals.arrival[row] = -1;
    animals.species[row] = herd.species;
    static_cast<void>(equip(state, row));  // There is room.
    endow(state, row, {});
    take_after_species(state, row);
    set_down(state, row, at);

    ++(arrival.kind == EventKind::birth ? state.counters.births : state.counters.spawns);
    report(state, row, none, arrival);
    return row;
}

std::uint32_t found_group(WorldState& state, const Founding& founding, std::string_view why, Random& random) {
    std::uint32_t index = state.groups.size();
    if (state.disbanded_groups.empty()) {
        state.groups.push({});
    } else {
        index = state.disbanded_groups.back();
        state.disbanded_groups.truncate(state.disbanded_groups.size() - 1);
    }
    Group& group = state.groups[index] = {};
    group.traits = founding.traits;
    group.species = founding.species;
    group.home = state.frame().point(founding.home);
    group.centre = group.origin = group.home.spot();
    group.spread = founding.radius;
    group.full_size = founding.size;
    const Births births = state.breeds[founding.species].breeding.policy;
    group.respawn_delay = births == Births::none ? founding.respawn_delay : -1;
    group.lived_at = state.now;
    group.slept_at = state.now;
    group.circuit = founding.circuit;
    group.tenure =
        births == Births::free && founding.tenure == Tenure::settled ? Tenure::passing : founding.tenure;
    state.awake_groups.push(index);

    const Passability& body = state.breeds[founding.species].passability;
    if (founding.tenure != Tenure::counted)
        prepare_ground(state, founding.species, from_above(founding.home));
    for (std::uint32_t member = 0; member < founding.size; ++member) {
        add_member(
            state, index,
            member_place(*state.ground, body, founding.home, founding.radius, member, founding.size, random),
            {.kind = EventKind::spawn, .detail = why});
    }
    return index;
}

void prepare_ground(const WorldState& state, std::uint16_t species, Vec2 around) {
    if (!state.own_ground) state.terrain.prepare(state.breeds[species].passability, around);
}

std::uint32_t take_in(WorldState& state, std::uint16_t species, std::uint32_t group, Vec3 at) {
    if (group == none) {
        Random unused(0, 0, Purpose::group);
        group = found_group(state, {.species = species, .traits = state.breeds[species].traits, .home = at},
                            "host", unused);
    }
    rouse(state, group, 0);
    ++state.groups[group].full_size;
    return add_member(state, group, at, {.kind = EventKind::spawn, .detail = "host"});
}

void give_up_member(WorldState& state, std::uint32_t row) {
    remove_member(state, row, false);
}

void bury_dead(WorldState& state) {
    if (!std::exchange(state.anyone_dying, false)) return;
    // From the last, since a removal moves only rows that come after it.
    const std::span<const std::uint32_t> dead = state.flagged(flag::dying);
    for (std::size_t left = dead.size(); left > 0; --left) remove_member(state, dead[left - 1], true);
}

}  // namespace veld
