// The structure that a tick relies on, checked for a state that came from outside.
#include <algorithm>

#include "saves/mending.h"
#include "world/arrivals.h"
#include "world/input_checks.h"

namespace veld {
namespace {

bool in_range(Spot at) {
    return at.x == held(at.x) && at.z == held(at.z);
}

/// With room to rise or fall by `climb` metres.
bool in_range(Point at, double climb = 0) {
    return in_range(at.spot()) && std::abs(to_metres(at.y)) + climb <= 1.25 * max_altitude;
}

bool within(float value, float most) {
    return std::abs(value) <= most;
}

/// Metres, or metres a second: more than anything that is measured in a world.
constexpr float plenty = 1e6F;

template <class SlotOf>
bool slots_agree(const Slots& slots, std::uint32_t rows, std::uint64_t parked, const SlotOf& slot_of) {
    for (std::uint32_t row = 0; row < rows; ++row) {
        if (!slots.in_use(slot_of(row)) || slots.row(slot_of(row)) != row) return false;
    }
    std::uint32_t free = 0;
    for (std::uint32_t slot = slots.first_free(); slot != none; slot = slots.row(slot)) {
        if (slot >= slots.size() || slots.in_use(slot) || ++free > slots.size()) return false;
    }
    return rows + free + parked == slots.size();
}

bool animal_is_sound(const WorldState& state, std::uint32_t row) {
    const Animals& animals = state.animals;
    const Mind& mind = animals.mind[row];
    const bool charged = mind.slot < state.charges.size() || !animals.has(row, flag::hosted | flag::ordered);
    const bool steerable = mind.slot < state.steerings.size() || !animals.has(row, flag::steered);
    const double climb =
        (std::abs(animals.rise_x[row]) + std::abs(animals.rise_z[row])) * std::max(0.0F, animals.clear[row]);
    return charged && steerable && mind_is_sound(mind) && in_range(animals.point(row), climb) &&
           in_range(animals.aim(row)) && within(length(animals.heading(row)), 1.01F) &&
           std::ranges::all_of(std::array{animals.speed[row], animals.pace[row], animals.rise_x[row],
                                          animals.rise_z[row], mind.goal_speed},
                               [](float value) { return within(value, plenty); });
}

bool group_is_sound(const WorldState& state, std::uint32_t index, std::size_t species) {
    const Animals& animals = state.animals;
    const Group& group = state.groups[index];
    std::uint32_t members = 0;
    for (std::uint32_t slot = group.first_member; slot != none;) {
        if (!animals.slots().in_use(slot) || ++members > group.size) return false;
        const std::uint32_t row = animals.slots().row(slot);
        if (animals.mind[row].group != index || animals.species[row] != group.species ||
            (row < animals.awake()) == (group.tier == Tier::dormant)) {
            return false;
        }
        slot = animals.mind[row].next_member;
    }
    if (group.tenure == Tenure::disbanded &&
        (group.size > 0 || group.away > 0 || group.tier != Tier::dormant))
        return false;
    if (group.tenure > Tenure::disbanded || (group.tenure != Tenure::settled && group.respawn_delay >= 0) ||
        std::uint64_t{group.circuit.first} + group.circuit.count > state.waypoints.size() ||
        !in_range(group.origin) || group.source > state.ledger.sources.size() ||
        (group.source != 0 && state.ledger.find(group.source)->species != group.species)) {
        return false;
    }
    return members == group.size && (group.size <= group.full_size || group.respawn_delay < 0) &&
           group.species < species && group.tier <= Tier::dormant && in_range(group.home) &&
           in_range(group.centre) && in_range(group.alarm) && group.spread >= 0 &&
           within(group.spread, plenty) && within(group.respawn_delay, 3600) &&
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
    std::ranges::sort(found);
    return found == expected;
}

bool actors_are_sound(const Actors& actors) {
    const std::uint32_t count = actors.size();
    if (actors.x.size() != count || actors.z.size() != count || actors.anchors.size() != count ||
        actors.names.size() != count ||
        !slots_agree(actors.slots, count, 0, [&](std::uint32_t row) { return actors.records[row].slot; })) {
        return false;
    }
    for (std::uint32_t row = 0; row < count; ++row) {
        const ActorRecord& actor = actors.records[row];
        if (!in_range(actors.point(row)) || !in_range(actor.last_spot) || !in_range(actor.searched) ||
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
           std::ranges::all_of(std::array{length(forces.steady), forces.steady_speed, forces.goal_weight,
                                          forces.lookahead, steering.climb},
                               [](float value) { return within(value, 100 * plenty); });
}

bool country_is_sound(const Country& country, std::size_t species) {
    if (country.tracts.empty()) return country.live.empty() && country.counted.empty();
    const auto is_counted = [&](const Counted& kind) {
        return kind.species < species && check_fields(trait_fields, kind.traits, "") &&
               check_fields(stocking_fields, kind.stocking, "") &&
               kind.stocking.group_size_min <= kind.stocking.group_size_max;
    };
    const auto is_stock = [](const Stock& stock) {
        return Range{0, 1e12}.holds(stock.count) && Range{0, 1e12}.holds(stock.capacity) &&
               within(stock.hunger, 2 * starved);
    };
    const auto is_tract = [](const Tract& tract) {
        return within(tract.standing, 1) && Range{0, 0.96}.holds(tract.swing);
    };
    return country.columns > 0 && country.tracts.size() % country.columns == 0 &&
           Range{32, 2e5}.holds(country.side) && country.counted.size() <= max_counted_species &&
           !country.counted.empty() &&
           country.stocks.size() == std::uint64_t{country.tracts.size()} * country.counted.size() &&
           std::ranges::all_of(country.counted, is_counted) &&
           std::ranges::all_of(country.stocks, is_stock) && std::ranges::all_of(country.tracts, is_tract) &&
           std::ranges::all_of(country.live,
                               [&](std::uint32_t region) { return region < country.tracts.size(); });
}

bool ecosystem_is_sound(const WorldState& state, std::size_t species) {
    const auto is_carcass = [&](const Carrion& carcass) {
        return in_range(carcass.at) && (carcass.species < species || carcass.species == Carrion::bait);
    };
    return state.pastures.is_sound() && std::ranges::all_of(state.vitals, vitals_are_sound) &&
           std::ranges::all_of(state.carcasses, is_carcass) && country_is_sound(state.country, species);
}

bool side_tables_are_sound(const WorldState& state, const SaveHeader& header) {
    const auto fitted = [&](const Charge& charge) { return charge.fitting <= state.fittings.size(); };
    const auto proposed = [&](const SpawnProposal& newcomer) {
        return newcomer.species < header.species.size() && is_position(newcomer.position);
    };
    return std::ranges::all_of(state.charges, fitted) &&
           std::ranges::all_of(state.steerings, forces_are_sound) &&
           std::ranges::all_of(state.newcomers, proposed) &&
           std::ranges::all_of(state.waypoints, is_coordinate) &&
           check_fields(clock_fields, state.skies.clock, "") && is_coordinate(state.skies.weather.wind);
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
               arrival.tenure < Tenure::disbanded &&
               (arrival.tenure == Tenure::settled || arrival.respawn_delay < 0) &&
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
    const auto is_away = [&](const UnloadedAnimal& animal) {
        if (!slots.is_parked(animal.slot) || recorded[animal.slot] || animal.group >= state.groups.size())
            return false;
        recorded[animal.slot] = true;
        return ++members[animal.group] <= state.groups[animal.group].away && is_position(animal.position) &&
               (animal.slot < state.charges.size() || (animal.flags & (flag::hosted | flag::ordered)) == 0);
    };
    return away == 0 && animals == unloaded.animals.size() && carcasses == unloaded.carcasses.size() &&
           std::ranges::all_of(unloaded.animals, is_away);
}

}  // namespace

bool mind_is_sound(const Mind& mind) {
    return mind.leg_count <= mind.legs.size() && mind.action <= Action::feed && in_range(mind.goal) &&
           mind.trail.count <= Trail::most;
}

bool vitals_are_sound(const Vitals& vitals) {
    const auto is_trait = [&](float Heritage::* trait) {
        return Range{0.05, 2}.holds(vitals.heritage.*trait);
    };
    return hunger_range.holds(vitals.hunger) && share_range.holds(vitals.endurance) &&
           share_range.holds(vitals.growth) && Range{0, 2}.holds(vitals.metabolism) &&
           std::ranges::all_of(heritable, is_trait);
}

bool is_coherent(const WorldState& state, const SaveHeader& header) {
    const Animals& animals = state.animals;
    std::uint64_t away = 0;
    for (const Group& group : state.groups) away += group.away;
    if (animals.size() != header.animals || animals.awake() > animals.size() ||
        animals.slots().size() != header.animal_slots || state.groups.size() != header.groups ||
        state.actors.slots.size() != header.actor_slots || state.tick_rate != header.tick_rate ||
        !slots_agree(animals.slots(), animals.size(), away,
                     [&](std::uint32_t row) { return animals.mind[row].slot; })) {
        return false;
    }
    std::uint64_t members = 0;
    for (std::uint32_t index = 0; index < state.groups.size(); ++index) {
        if (!group_is_sound(state, index, header.species.size())) return false;
        members += state.groups[index].size;
    }
    for (std::uint32_t row = 0; row < animals.size(); ++row) {
        if (!animal_is_sound(state, row)) return false;
    }
    return members == animals.size() && side_tables_are_sound(state, header) &&
           ecosystem_is_sound(state, header.species.size()) && state.routes.is_sound() && state.ground_routes.is_sound() &&
           ledger_is_sound(state, header.species.size()) && unloaded_are_sound(state, away) &&
           lists_exactly(state, state.disbanded_groups,
                         [](const Group& group) { return group.tenure == Tenure::disbanded; }) &&
           actors_are_sound(state.actors) &&
           lists_exactly(state, state.awake_groups,
                         [](const Group& group) { return group.tier != Tier::dormant; }) &&
           lists_exactly(state, state.depleted_groups, [](const Group& group) {
               return group.respawn_delay >= 0 && group.size < group.full_size;
           });
}

}  // namespace veld
