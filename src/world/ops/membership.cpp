// Founding groups, and adding and removing their members.
#include "world/ops/membership.h"

#include <algorithm>

#include "ecology/homes.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/events.h"
#include "world/ops/family.h"
#include "world/ops/placing.h"
#include "world/ops/traits.h"
#include "world/ops/waking.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Metres from home within which the members of a group of ordinary size appear.
constexpr float home_radius = 3.2F;
/// Seconds over which the first thinks of new animals are spread.
constexpr float first_think_spread = 1;

void remove_member(WorldState& state, std::uint32_t index, bool replaced) {
    leave_group(state, index, replaced);
    forget(state, index, Departure::for_good);
    state.animals.remove(index);
}

}  // namespace

void leave_group(WorldState& state, std::uint32_t index, bool replaced) {
    Animals& animals = state.animals;
    const AnimalRecord& record = animals.records[index];
    Group& group = state.groups[record.group];
    std::uint32_t* link = &group.first_member;
    while (*link != record.slot) link = &animals.records[animals.slots().index_of(*link)].next_member;
    *link = record.next_member;
    if (!replaced && !breeds_freely(state, group))
        group.full_size = std::max(group.full_size, group.size) - 1;
    if (group.size-- == group.full_size && replaced && group.respawn_delay >= 0) {
        group.respawn_at = state.after(group.respawn_delay);
        state.depleted_groups.push(record.group);
    }
}

void join_group(WorldState& state, std::uint32_t index, std::uint32_t group) {
    AnimalRecord& record = state.animals.records[index];
    record.group = group;
    record.next_member = std::exchange(state.groups[group].first_member, record.slot);
    ++state.groups[group].size;
}

void transfer(WorldState& state, std::uint32_t index, std::uint32_t group) {
    leave_group(state, index, false);
    join_group(state, index, group);
    state.groups[group].has_young = state.groups[group].has_young || state.vitals_of(index).growth < 1;
    state.mind_of(index).step = Step::waiting;
    update_traits(state, index);
}

bool go_own_way(WorldState& state, std::uint32_t index) {
    const std::uint32_t young = state.mind_of(index).has_mother ? none : bonded_to(state, index);
    const Group old = state.groups[state.animals.records[index].group];
    if (old.size + old.away == (young != none ? 2U : 1U) && old.respawn_delay < 0) return true;
    if (!make_room(state, 0, 1, 0)) return false;
    Random unused(0, 0, Purpose::group);
    const std::uint32_t own = found_group(state,
                                          {.species = old.species,
                                           .traits = old.traits,
                                           .home = state.frame().metres(old.home),
                                           .lifetime = GroupLifetime::passing},
                                          "", unused);
    Group& group = state.groups[own];
    group.origin = old.origin;
    group.has_fold = old.has_fold;
    group.centre = state.animals.spot(index);
    group.tier = old.tier;
    transfer(state, index, own);
    if (young != none) transfer(state, young, own);
    group.full_size = breeds_freely(state, group) ? old.full_size : group.size;
    return true;
}

void rejoin_kin(WorldState& state, std::uint32_t index) {
    constexpr float close_by = 40;  // Metres between their homes.
    const std::uint32_t own = state.animals.records[index].group;
    const std::uint32_t young = state.mind_of(index).has_mother ? none : bonded_to(state, index);
    if (state.groups[own].size > (young != none ? 2U : 1U) || state.groups[own].source != 0) return;
    const auto owner_of = [&](std::uint32_t animal) {
        const HostData* host = state.host_data_of(animal);
        return host != nullptr ? host->owner : Ref();
    };
    for (std::uint32_t other = 0; other < state.groups.size(); ++other) {
        Group& group = state.groups[other];
        if (other == own || group.size == 0 || group.species != state.animals.species[index] ||
            length(group.origin - state.groups[own].origin) > close_by)
            continue;
        const std::uint32_t member = state.animals.slots().index_of(group.first_member);
        if (owner_of(member) != owner_of(index) ||
            (group.size <= 2 && state.animals.has(member, flag::ordered)))
            continue;
        wake_group(state, other, 0);
        for (const std::uint32_t joiner : {index, young}) {
            if (joiner == none) continue;
            transfer(state, joiner, other);
            if (!breeds_freely(state, group)) ++group.full_size;
        }
        return;
    }
}

void forget(WorldState& state, std::uint32_t index, Departure departure) {
    note_removed(state, index);
    --state.alive[state.animals.species[index]];
    state.hosted -= state.animals.has(index, flag::hosted) ? 1 : 0;
    clear_components(state, state.animals.records[index].slot, departure);
}

float starting_radius(const WorldState& state, std::uint16_t species, std::uint32_t size) {
    return std::max(home_radius, 1.4F * state.species_table[species].passability.radius *
                                     std::sqrt(static_cast<float>(size)));
}

std::uint32_t add_member(WorldState& state, std::uint32_t group, Vec3 at, const Event& arrival) {
    Animals& animals = state.animals;
    const Group& herd = state.groups[group];
    const std::uint32_t index = animals.add();
    AnimalRecord& record = animals.records[index];
    record.id = ++state.last_id;
    record.health = state.species_table[herd.species].body.health;
    join_group(state, index, group);

    Random random(state.seed, record.id, Purpose::spawn);
    const Vec2f heading = random.direction();
    animals.heading_x[index] = heading.x;
    animals.heading_z[index] = heading.z;
    animals.think_at[index] = state.after(random.between(0, first_think_spread));
    animals.arrival[index] = -1;
    animals.species[index] = herd.species;
    static_cast<void>(add_components(state, index));  // There is room.
    if (herd.tags != 0 && add_host_data(state, record.slot))
        state.host_data[record.slot].brain_override = herd.tags;
    roll_traits(state, index, {});
    choose_sex(state, index);
    apply_species(state, index);
    set_down(state, index, at);

    ++(arrival.kind == EventKind::birth ? state.counters.births : state.counters.spawns);
    report(state, index, none, arrival);
    return index;
}

std::uint32_t found_group(WorldState& state, const GroupSpec& founding, std::string_view why,
                          Random& random) {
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
    const Births births = state.species_table[founding.species].breeding.policy;
    group.respawn_delay = births == Births::none ? founding.respawn_delay : -1;
    group.lived_at = state.now;
    group.slept_at = state.now;
    group.circuit = founding.circuit;
    group.tags = founding.tags;
    group.lifetime = births == Births::free && founding.lifetime == GroupLifetime::settled
                         ? GroupLifetime::passing
                         : founding.lifetime;
    state.awake_groups.push(index);

    const Passability& body = state.species_table[founding.species].passability;
    if (founding.lifetime != GroupLifetime::counted)
        prepare_ground(state, founding.species, from_above(founding.home));
    for (std::uint32_t member = 0; member < founding.size; ++member) {
        add_member(
            state, index,
            member_place(*state.ground, body, founding.home, founding.radius, member, founding.size, random),
            {.kind = EventKind::spawn, .detail = why});
    }
    if (state.species_table[founding.species].breeding.young > 0) {
        each_member(state.animals, state.groups[index], [&](std::uint32_t member) {
            if (bonded_to(state, member) == none)
                adopt(state, member, founding.size, 2 * founding.radius + 1);
        });
    }
    return index;
}

void prepare_ground(const WorldState& state, std::uint16_t species, Vec2 around) {
    if (state.own_ground) return;
    const SpeciesRuntime& spec = state.species_table[species];
    state.terrain.prepare(spec.passability, around);
    if (spec.jumping.jump > 0) state.terrain.prepare(spec.jumping, around);
    if (spec.floats()) state.terrain.prepare(spec.swimming, around);
    if (spec.floats() && spec.jumping.jump > 0) state.terrain.prepare(spec.jumping_and_swimming, around);
}

std::uint32_t take_in(WorldState& state, std::uint16_t species, std::uint32_t group, Vec3 at) {
    if (group == none) {
        Random unused(0, 0, Purpose::group);
        group = found_group(state,
                            {.species = species, .traits = state.species_table[species].traits, .home = at},
                            "host", unused);
    }
    wake_group(state, group, 0);
    ++state.groups[group].full_size;
    return add_member(state, group, at, {.kind = EventKind::spawn, .detail = "host"});
}

void give_up_member(WorldState& state, std::uint32_t index) {
    remove_member(state, index, false);
}

void remove_dead(WorldState& state) {
    if (!std::exchange(state.anyone_dying, false)) return;
    // From the last, since a removal moves only animals that come after it.
    const std::span<const std::uint32_t> dead = state.flagged(flag::dying);
    for (std::size_t left = dead.size(); left > 0; --left) remove_member(state, dead[left - 1], true);
}

void despawn(WorldState& state, std::uint32_t index, std::string_view why) {
    report(state, index, none, {.kind = EventKind::despawn, .detail = why});
    ++state.counters.despawns;
    give_up_member(state, index);
}

bool is_kept(const WorldState& state, std::uint32_t index) {
    const HostData* host = state.host_data_of(index);
    return state.animals.has(index, flag::persistent | flag::ordered | flag::hosted) ||
           (host != nullptr && (host->owner || host->brain_override != 0)) ||
           state.trust_of(index).stage != Tameness::wary;
}

std::uint32_t room_under_caps(const WorldState& state, std::uint16_t species) {
    const std::uint32_t all = state.animals.claimed();
    std::uint32_t room = state.cap - std::min(state.cap, all);
    for (const Cap& cap : state.caps) {
        if (cap.species == species)
            room = std::min(room, cap.most - std::min(cap.most, state.alive[species] + state.away[species]));
    }
    return room;
}

void shed_surplus(Group& group) {
    const std::uint32_t shed =
        std::min(group.surplus, group.full_size - std::min(group.full_size, group.size));
    group.surplus -= shed;
    group.full_size -= shed;
}

}  // namespace veld
