// The structure that a tick relies on, checked for a state that came from outside.
#include <algorithm>

#include "base/sorting.h"
#include "saves/migration.h"
#include "species/species_file.h"
#include "world/host/input_checks.h"
#include "world/ops/components.h"
#include "world/population/arrivals.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

bool in_range(Fixed2 at) {
    return at.x == held(at.x) && at.z == held(at.z);
}

/// With room to rise or fall by `climb` metres.
bool in_range(Fixed3 at, double climb = 0) {
    return in_range(at.spot()) && std::abs(to_metres(at.y)) + climb <= 1.25 * max_altitude;
}

bool within(float value, float most) {
    return std::abs(value) <= most;
}

/// Metres, or metres a second: more than anything that is measured in a world.
constexpr float plenty = 1e6F;

template <class SlotOf>
bool slots_agree(const Slots& slots, std::uint32_t indices, std::uint64_t parked, const SlotOf& slot_of) {
    for (std::uint32_t index = 0; index < indices; ++index) {
        if (!slots.in_use(slot_of(index)) || slots.index_of(slot_of(index)) != index) return false;
    }
    std::uint32_t free = 0;
    for (std::uint32_t slot = slots.first_free(); slot != none; slot = slots.index_of(slot)) {
        if (slot >= slots.size() || slots.in_use(slot) || ++free > slots.size()) return false;
    }
    return indices + free + parked == slots.size();
}

bool animal_is_sound(const WorldState& state, std::uint32_t index) {
    const Animals& animals = state.animals;
    const AnimalRecord& record = animals.records[index];
    const bool has_host_data =
        record.slot < state.host_data.size() || !animals.has(index, flag::hosted | flag::ordered);
    const bool steerable = record.slot < state.steerings.size() || !animals.has(index, flag::steered);
    const double climb = (std::abs(animals.rise_x[index]) + std::abs(animals.rise_z[index])) *
                         std::max(0.0F, animals.clear[index]);
    return has_host_data && steerable && record_is_sound(record) && in_range(animals.point(index), climb) &&
           in_range(animals.aim(index)) && within(length(animals.heading(index)), 1.01F) &&
           std::ranges::all_of(std::array{animals.speed[index], animals.pace[index], animals.rise_x[index],
                                          animals.rise_z[index], record.goal_speed},
                               [](float value) { return within(value, plenty); });
}

bool mind_is_sound(const GroupMind& mind) {
    bool placed = true;
    GroupMind::each_place(mind, [&](Fixed2 at) { placed = placed && in_range(at); });
    return placed && mind.bout <= Bout::drink && mind.refuge <= Refuge::chosen &&
           Range{0, panic}.holds(mind.fright) && mind.surveyed <= survey_points &&
           within(mind.debts.rest, plenty) && within(mind.debts.travel, plenty) &&
           within(mind.debts.thirst, plenty);
}

bool group_is_sound(const WorldState& state, std::uint32_t group_index, std::size_t species) {
    const Animals& animals = state.animals;
    const Group& group = state.groups[group_index];
    std::uint32_t members = 0;
    for (std::uint32_t slot = group.first_member; slot != none;) {
        if (!animals.slots().in_use(slot) || ++members > group.size) return false;
        const std::uint32_t index = animals.slots().index_of(slot);
        if (animals.records[index].group != group_index || animals.species[index] != group.species ||
            (index < animals.awake()) == (group.tier == Tier::dormant)) {
            return false;
        }
        slot = animals.records[index].next_member;
    }
    if (group.lifetime == GroupLifetime::disbanded &&
        (group.size > 0 || group.away > 0 || group.tier != Tier::dormant))
        return false;
    if (group.lifetime > GroupLifetime::disbanded ||
        (group.lifetime != GroupLifetime::settled && group.respawn_delay >= 0) ||
        std::uint64_t{group.circuit.first} + group.circuit.count > state.waypoints.size() ||
        !in_range(group.origin) || group.source > state.ledger.sources.size() ||
        (group.source != 0 && state.ledger.find(group.source)->species != group.species)) {
        return false;
    }
    return members == group.size && (group.size <= group.full_size || group.respawn_delay < 0) &&
           group.species < species && group.tier <= Tier::dormant && in_range(group.home) &&
           in_range(group.centre) && in_range(group.alarm) && group.spread >= 0 &&
           within(group.spread, plenty) && within(group.respawn_delay, 3600) && mind_is_sound(group.mind) &&
           check_fields(trait_fields, group.traits, "");
}

/// Whether `listed` has each group that `belongs` once, and no other.
template <class Belongs>
bool lists_exactly(const WorldState& state, const Buffer<std::uint32_t>& listed, const Belongs& belongs) {
    std::vector<std::uint32_t> expected;
    for (std::uint32_t index = 0; index < state.groups.size(); ++index) {
        if (belongs(state.groups[index])) expected.push_back(index);
    }
    std::vector<std::uint32_t> found(listed.begin(), listed.end());
    sort_range(found);
    return found == expected;
}

bool actors_are_sound(const Actors& actors) {
    const std::uint32_t count = actors.size();
    if (actors.x.size() != count || actors.z.size() != count || actors.anchors.size() != count ||
        actors.names.size() != count || !slots_agree(actors.slots, count, 0, [&](std::uint32_t index) {
            return actors.records[index].slot;
        })) {
        return false;
    }
    for (std::uint32_t index = 0; index < count; ++index) {
        const ActorRecord& actor = actors.records[index];
        if (!in_range(actors.point(index)) || !in_range(actor.last_spot) || !in_range(actor.searched) ||
            !within(actor.radius, 20) || !within(actor.strength, 1000) || !within(actor.yaw, 1e4) ||
            !within(actor.view.angle, 4) || !within(length(actor.velocity), 100)) {
            return false;
        }
    }
    return true;
}

bool forces_are_sound(const Steering& steering) {
    const Forces& forces = steering.forces;
    const auto sound = [](const Pull& pull) {
        return within(pull.weight, plenty) && within(pull.distance, plenty) &&
               Range{1e-6, plenty}.holds(pull.speed);
    };
    return forces.pull_count <= forces.pulls.size() &&
           std::ranges::all_of(std::span(forces.pulls).first(forces.pull_count), sound) &&
           std::ranges::all_of(
               std::array{length(forces.steady), forces.steady_speed, forces.goal_weight, forces.lookahead,
                          steering.climb, steering.course.x, steering.course.z, steering.wanted_climb},
               [](float value) { return within(value, 100 * plenty); });
}

bool regions_are_sound(const RegionGrid& regions, std::size_t species) {
    if (regions.areas.empty()) return regions.live.empty() && regions.counted.empty();
    const auto is_counted = [&](const Counted& kind) {
        return kind.species < species && check_fields(trait_fields, kind.traits, "") &&
               check_fields(stocking_fields, kind.stocking, "") &&
               kind.stocking.group_size_min <= kind.stocking.group_size_max;
    };
    const auto is_stock = [](const Stock& stock) {
        return Range{0, 1e12}.holds(stock.count) && Range{0, 1e12}.holds(stock.capacity) &&
               within(stock.hunger, 2 * starved);
    };
    const auto is_area = [](const Region& area) {
        return within(area.standing, 1) && Range{0, 0.96}.holds(area.swing);
    };
    return regions.columns > 0 && regions.areas.size() % regions.columns == 0 &&
           Range{32, 2e5}.holds(regions.side) && regions.counted.size() <= max_species &&
           !regions.counted.empty() &&
           regions.stocks.size() == std::uint64_t{regions.areas.size()} * regions.counted.size() &&
           std::ranges::all_of(regions.counted, is_counted) &&
           std::ranges::all_of(regions.stocks, is_stock) && std::ranges::all_of(regions.areas, is_area) &&
           std::ranges::all_of(regions.live,
                               [&](std::uint32_t region) { return region < regions.areas.size(); });
}

bool ecosystem_is_sound(const WorldState& state, std::size_t species) {
    const auto is_carcass = [&](const CarcassRecord& carcass) {
        return in_range(carcass.at) && carcass.is_sound() &&
               (carcass.species < species || carcass.species == CarcassRecord::bait);
    };
    return state.forage.is_sound() && std::ranges::all_of(state.carcasses, is_carcass) &&
           regions_are_sound(state.regions, species);
}

bool side_tables_are_sound(const WorldState& state, const SaveHeader& header) {
    const auto overridden = [&](const HostData& host) {
        return host.brain_override <= state.overrides.size();
    };
    const auto tagged = [&](const Group& group) { return group.tags <= state.overrides.size(); };
    const auto proposed = [&](const SpawnProposal& newcomer) {
        return newcomer.species < header.species.size() && is_position(newcomer.position);
    };
    return components_are_sound(state) && std::ranges::all_of(state.host_data, overridden) &&
           std::ranges::all_of(state.groups, tagged) &&
           std::ranges::all_of(state.steerings, forces_are_sound) &&
           std::ranges::all_of(state.jumps, &Jump::is_sound) &&
           std::ranges::all_of(state.newcomers, proposed) &&
           std::ranges::all_of(state.waypoints, is_coordinate) &&
           check_fields(clock_fields, state.skies.clock, "") && is_coordinate(state.skies.weather.wind);
}

bool signs_are_sound(const Signs& signs, std::size_t species) {
    const auto is_sign = [&](const SignRecord& sign) {
        return in_range(sign.at) && (sign.species < species || sign.species == no_species) &&
               within(sign.yaw, 4) && sign.gait <= SignGait::limp && Range{0, signs.wear}.holds(sign.wear);
    };
    return check_fields(sign_fields, signs.settings, "") && Range{0, 1e15}.holds(signs.wear) &&
           std::ranges::all_of(sign_kinds, [&](SignKind kind) {
               return signs.ring(kind).is_sound() && std::ranges::all_of(signs.ring(kind).all(), is_sign);
           });
}

bool hunting_is_sound(const WorldState& state, std::size_t species) {
    const auto is_lure = [&](const LureRecord& lure) {
        return lure.species < species && is_coordinate(lure.at) && within(lure.radius, plenty);
    };
    const auto is_ground = [](const HuntedGround& ground) {
        return is_coordinate(ground.centre) && Range{0, 1e9}.holds(ground.pressure);
    };
    return signs_are_sound(state.signs, species) && std::ranges::all_of(state.lures, is_lure) &&
           std::ranges::all_of(state.hunted_grounds, is_ground);
}

/// Trust, rides, drives and raids.
bool keeping_is_sound(const WorldState& state) {
    const auto is_ride = [&](const ActorRecord& actor) {
        const Ride& ride = actor.ride;
        return !ride.mount.is_actor() &&
               (!ride.mount || ride.mount.slot < state.host_data.size() ||
                state.animals.find(ride.mount) == none) &&
               within(length(ride.way), 1.01F) && within(length(ride.shy_way), 1.01F) &&
               Range{0, 1000}.holds(ride.speed) && within(ride.turn, 1000);
    };
    const auto is_drive = [](const Drive& drive) {
        return drive.number != 0 && is_position(drive.destination) && drive.phase <= DrivePhase::holding &&
               std::ranges::all_of(
                   std::array{drive.centre, drive.rally, drive.herder, drive.mark, drive.waypoints[0],
                              drive.waypoints[1], drive.posts[0], drive.posts[1]},
                   is_coordinate) &&
               Range{0, plenty}.holds(drive.radius) && share_range.holds(drive.pressure);
    };
    const auto is_raid = [&](const Raid& raid) {
        return raid.group < state.groups.size() &&
               state.groups[raid.group].lifetime != GroupLifetime::disbanded && is_position(raid.den) &&
               is_coordinate(raid.toward) && Range{0, 86400}.holds(raid.stay) &&
               raid.phase <= RaidPhase::homeward;
    };
    return state.trusts.size() <= state.host_data.size() &&
           std::ranges::all_of(state.actors.records, is_ride) &&
           std::ranges::all_of(state.drives, is_drive) && std::ranges::all_of(state.raids, is_raid);
}

bool ledger_is_sound(const WorldState& state, std::size_t species) {
    const SpawnLedger& ledger = state.ledger;
    const auto is_source = [&](const Source& source) {
        return (source.species < species || source.species == no_species) &&
               source.kind <= SourceKind::placed && is_position(at_height(source.centre, source.level)) &&
               Range{0, 1e4}.holds(source.radius) && source.least <= source.most &&
               source.most <= max_animals && within(source.respawn_delay, 3600);
    };
    const auto is_arrival = [&](const Arrival& arrival) {
        const std::optional<ArrivalExtras> extras = extras_of(state, arrival);
        if (!extras || extras->tags.size() > max_own_tags ||
            !std::ranges::all_of(extras->circuit, is_coordinate) || arrival.source > ledger.sources.size())
            return false;
        const Source* source = ledger.find(arrival.source);
        return arrival.species < species && arrival.count <= max_animals && is_position(arrival.home) &&
               (source != nullptr ? source->species == arrival.species
                                  : arrival.kind != ArrivalKind::founding) &&
               arrival.lifetime < GroupLifetime::disbanded &&
               (arrival.lifetime == GroupLifetime::settled || arrival.respawn_delay < 0) &&
               within(arrival.respawn_delay, 3600) && check_fields(trait_fields, arrival.traits, "");
    };
    return std::ranges::all_of(ledger.sources, is_source) && std::ranges::all_of(ledger.arrivals, is_arrival);
}

/// Every slot that is neither free nor in use is parked, and no record shares one or overfills its group.
bool unloaded_are_sound(const WorldState& state, std::uint64_t away) {
    const Unloaded& unloaded = state.unloaded;
    const Slots& slots = state.animals.slots();
    std::uint64_t animals = 0;
    std::uint64_t carcasses = 0;
    for (const UnloadedBox& box : unloaded.boxes) {
        animals += box.animals;
        carcasses += box.carcasses;
    }
    for (std::uint32_t slot = 0; slot < slots.size(); ++slot) away -= slots.is_parked(slot) ? 1 : 0;
    std::vector<bool> recorded(slots.size());
    std::vector<std::uint32_t> members(state.groups.size());
    const auto is_away = [&](const UnloadedRecord& animal) {
        if (!slots.is_parked(animal.slot) || recorded[animal.slot] || animal.group >= state.groups.size())
            return false;
        recorded[animal.slot] = true;
        return ++members[animal.group] <= state.groups[animal.group].away && is_position(animal.position) &&
               (animal.slot < state.host_data.size() || (animal.flags & (flag::hosted | flag::ordered)) == 0);
    };
    return away == 0 && animals == unloaded.animals.size() && carcasses == unloaded.carcasses.size() &&
           std::ranges::all_of(unloaded.animals, is_away);
}

/// No id that is still to be given out is taken already.
bool ids_are_sound(const WorldState& state) {
    const auto was_given = [&](std::uint64_t id) { return id > 0 && id <= state.last_id; };
    for (std::uint32_t index = 0; index < state.animals.size(); ++index) {
        if (!was_given(state.animals.records[index].id)) return false;
    }
    return state.last_id < std::uint64_t{1} << 62U && state.unloaded.last_v1_id <= state.last_id &&
           std::ranges::all_of(state.carcasses, was_given, &CarcassRecord::id) &&
           std::ranges::all_of(state.unloaded.animals, was_given, &UnloadedRecord::id);
}

}  // namespace

bool record_is_sound(const AnimalRecord& record) {
    return record.leg_count <= record.legs.size() && record.action <= last_action && in_range(record.goal) &&
           record.history.count <= StuckHistory::most;
}

bool is_valid_state(const WorldState& state, const SaveHeader& header) {
    const Animals& animals = state.animals;
    std::uint64_t away = 0;
    for (const Group& group : state.groups) away += group.away;
    if (animals.size() != header.animals || animals.awake() > animals.size() ||
        animals.slots().size() != header.animal_slots || state.groups.size() != header.groups ||
        state.actors.slots.size() != header.actor_slots || state.tick_rate != header.tick_rate ||
        !slots_agree(animals.slots(), animals.size(), away,
                     [&](std::uint32_t index) { return animals.records[index].slot; })) {
        return false;
    }
    std::uint64_t members = 0;
    for (std::uint32_t group_index = 0; group_index < state.groups.size(); ++group_index) {
        if (!group_is_sound(state, group_index, header.species.size())) return false;
        members += state.groups[group_index].size;
    }
    for (std::uint32_t index = 0; index < animals.size(); ++index) {
        if (!animal_is_sound(state, index)) return false;
    }
    return members == animals.size() && ids_are_sound(state) && side_tables_are_sound(state, header) &&
           ecosystem_is_sound(state, header.species.size()) && state.routes.is_sound() &&
           hunting_is_sound(state, header.species.size()) && keeping_is_sound(state) &&
           state.ground_routes.is_sound() && ledger_is_sound(state, header.species.size()) &&
           unloaded_are_sound(state, away) &&
           lists_exactly(state, state.disbanded_groups,
                         [](const Group& group) { return group.lifetime == GroupLifetime::disbanded; }) &&
           actors_are_sound(state.actors) &&
           lists_exactly(state, state.awake_groups,
                         [](const Group& group) { return group.tier != Tier::dormant; }) &&
           lists_exactly(state, state.depleted_groups, [](const Group& group) {
               return group.respawn_delay >= 0 && group.size < group.full_size;
           });
}

}  // namespace veld
