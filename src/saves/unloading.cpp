// Taking a part of the world out as bytes, and giving it up if those are lost. Its groups stay behind, and
// keep its places.
#include <algorithm>
#include <map>
#include <numeric>

#include "base/float_mode.h"
#include "saves/field_tree.h"
#include "saves/region_bytes.h"
#include "world/arrivals.h"
#include "world/input_checks.h"
#include "world/input_log.h"
#include "world/phases.h"

namespace veld {
namespace {

Status check_box(const Bounds& box) {
    if (is_coordinate(box.low) && is_coordinate(box.high) && box.low.x <= box.high.x &&
        box.low.z <= box.high.z)
        return {};
    return bad_value("box", "finite corners, the low one first");
}

Absentee take_out(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    const Charge* charge = state.charge(row);
    Absentee absentee{state.position(row),
                      animals.heading_x[row],
                      animals.heading_z[row],
                      animals.flags[row] & lasting_flags,
                      animals.mind[row],
                      state.vitals_of(row),
                      charge != nullptr,
                      charge != nullptr ? *charge : Charge(),
                      {},
                      {}};
    absentee.fitting = packed(state.fittings.read(absentee.charge.fitting));
    for (const Behaviour& behaviour : state.repertoire.custom())
        absentee.notes.push_back(
            {std::string(behaviour.name), state.notes_of(absentee.mind.slot)[behaviour.custom]});
    const std::uint32_t slot = absentee.mind.slot;
    state.unloaded.animals.push({absentee.position, absentee.mind.id, slot, absentee.mind.group,
                                 absentee.flags, absentee.mind.health});
    ++state.groups[absentee.mind.group].away;
    ++state.away[animals.species[row]];
    leave_group(state, row, false);
    forget(state, row);
    animals.remove(row, true);
    // These stay by its slot, which nothing else can use, in case its bytes never come back.
    if (absentee.charged) state.charges[slot] = absentee.charge;
    if (slot < state.vitals.size()) state.vitals[slot] = absentee.vitals;
    std::ranges::transform(absentee.notes, state.notes_of(slot).begin(), &Note::state);
    return absentee;
}

void take_out_carcasses(WorldState& state, Parcel& parcel) {
    const auto taken = std::ranges::remove_if(state.carcasses, [&](const Carrion& carcass) {
        const Vec3 at = state.frame().metres(carcass.at);
        if (!box_holds(parcel.box, at)) return false;
        parcel.carcasses.push_back(
            {at, carcass.species == Carrion::bait ? "" : std::string(state.breeds.id(carcass.species)),
             carcass});
        state.unloaded.carcasses.push(carcass.id);
        return true;
    });
    state.carcasses.truncate(state.carcasses.size() - taken.size());
    state.larder.stale = state.larder.stale || !taken.empty();
}

/// Notes that a box is unloaded, even an empty one: later bytes of it may not be.
void enter_box(WorldState& state, Parcel& parcel) {
    Unloaded& unloaded = state.unloaded;
    for (std::uint32_t index = unloaded.boxes.size(); index-- > 0;) {
        const UnloadedBox& earlier = unloaded.boxes[index];
        if (is_same_box(earlier.box, parcel.box) &&
            (earlier.superseded || earlier.animals + earlier.carcasses == 0))
            forget_box(unloaded, index);
    }
    parcel.serial = ++state.last_ticket;
    // Its contents are in it, so that a world that has been rolled back knows its own from another's.
    parcel.ticket = hash_of(parcel, state.age(), state.last_id, state.counters.near_thinks) | 1U;
    if (unloaded.game == 0) unloaded.game = parcel.ticket;
    parcel.game = unloaded.game;
    unloaded.boxes.push({parcel.box, parcel.ticket, parcel.serial,
                         static_cast<std::uint32_t>(parcel.animals.size()),
                         static_cast<std::uint32_t>(parcel.carcasses.size())});
}

bool lies_within(const Bounds& inner, const Bounds& outer) {
    return contains(outer, inner.low) && contains(outer, inner.high);
}

/// With no ids, and with their slots shared out among their groups in order.
std::vector<UnloadedAnimal> unrecorded_animals(const WorldState& state) {
    std::vector<UnloadedAnimal> animals;
    const std::vector<std::uint32_t> slots = unrecorded_parked_slots(state);
    const std::vector<std::uint32_t> away = unrecorded_away(state);
    for (std::uint32_t group = 0; group < away.size(); ++group) {
        for (std::uint32_t left = away[group]; left > 0; --left)
            animals.push_back(
                {state.frame().metres(state.groups[group].home), 0, slots[animals.size()], group});
    }
    return animals;
}

void give_up(WorldState& state, const UnloadedAnimal& animal) {
    Group& group = state.groups[animal.group];
    // Awake, it is freed if it has nobody left.
    rouse(state, animal.group, 0);
    --group.away;
    --state.away[group.species];
    ++state.counters.removals;
    const AnimalHandle handle{animal.slot, state.animals.slots().generation(animal.slot) - 1};
    const std::uint64_t user = animal.slot < state.charges.size() ? state.charges[animal.slot].user : 0;
    state.events.push({.kind = EventKind::removed,
                       .species = group.species,
                       .time = state.time(),
                       .subject = {.animal = handle, .id = animal.id, .user = user},
                       .position = animal.position,
                       .detail = "lost"});
    release_parked_slot(state, animal.slot);
}

}  // namespace

Result<std::string> World::unload_region(const Bounds& box) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (const Status valid = check_box(box); !valid) return valid.error();
    const std::uint32_t refusals = state.memory.refusals();
    std::vector<AnimalHandle> leaving;
    for (const std::uint32_t slot : slots_in(state, box)) {
        const std::uint32_t row = state.animals.slots().row(slot);
        if (box_holds(box, state.position(row)) && !state.animals.has(row, flag::dying))
            leaving.push_back(party_of(state, row).animal);
    }
    const auto carcasses =
        static_cast<std::size_t>(std::ranges::count_if(state.carcasses, [&](const Carrion& carcass) {
            return box_holds(box, state.frame().metres(carcass.at));
        }));
    Unloaded& unloaded = state.unloaded;
    if (state.memory.refusals() != refusals || !unloaded.boxes.reserve_more(1) ||
        !unloaded.animals.reserve_more(leaving.size()) || !unloaded.carcasses.reserve_more(carcasses))
        return out_of_memory();

    Parcel parcel{.map = std::string(state.texts[0]),
                  .at = state.now,
                  .seed = state.seed,
                  .box = box,
                  .animals = {},
                  .carcasses = {}};
    const std::uint32_t hosted = state.hosted;
    for (const AnimalHandle animal : leaving) parcel.animals.push_back(take_out(state, woken(state, animal)));
    if (carcasses > 0) take_out_carcasses(state, parcel);
    enter_box(state, parcel);
    if (state.hosted != hosted) propose_moves(state);
    record(state, Input::unload_region, box);
    const std::string body = FieldTree::write(parcel);
    return seal(region_format, std::array{Section{"region", 1, body}});
}

Status World::abandon_region(const Bounds& box) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (Status valid = check_box(box); !valid) return valid;
    Unloaded& unloaded = state.unloaded;
    const bool from_v1 = !state.tickets.empty() && lies_within(state.ground->bounds(), box);
    std::vector<UnloadedAnimal> lost = from_v1 ? unrecorded_animals(state) : std::vector<UnloadedAnimal>();
    std::vector<std::uint32_t> boxes;
    for (std::uint32_t index = 0, first = 0; index < unloaded.boxes.size();
         first += unloaded.boxes[index++].animals) {
        const UnloadedBox& each = unloaded.boxes[index];
        if (each.superseded || !lies_within(each.box, box)) continue;
        boxes.push_back(index);
        std::ranges::copy(unloaded.animals.part(first, each.animals), std::back_inserter(lost));
    }
    if (boxes.empty() && !from_v1) return bad_value("box", "one that holds the whole of an unloaded region");
    std::map<std::uint32_t, std::uint32_t> losses;
    for (const UnloadedAnimal& animal : lost) ++losses[animal.group];
    if (!state.events.reserve_more(lost.size()) || !state.ledger.arrivals.reserve_more(losses.size()) ||
        !make_room(state, 0, 0, 0))
        return out_of_memory();

    for (const auto& [group, count] : losses) {
        // Others roam in of their own accord.
        if (state.groups[group].tenure != Tenure::roaming)
            state.ledger.arrivals.push(arrival_for(state, group, count, ArrivalKind::replacement));
    }
    for (const UnloadedAnimal& animal : lost) give_up(state, animal);
    for (std::size_t left = boxes.size(); left > 0; --left) forget_box(unloaded, boxes[left - 1]);
    if (from_v1) state.tickets.clear();
    return record(state, Input::abandon_region, box);
}

std::vector<UnloadedRegion> World::unloaded_regions() const {
    const WorldState& state = *state_;
    std::vector<UnloadedRegion> regions;
    const std::uint32_t away = std::accumulate(state.away.begin(), state.away.end(), 0U);
    if (away > state.unloaded.animals.size())
        regions.push_back({state.ground->bounds(), away - state.unloaded.animals.size()});
    for (const UnloadedBox& box : state.unloaded.boxes) {
        if (!box.superseded) regions.push_back({box.box, box.animals, box.carcasses});
    }
    return regions;
}

}  // namespace veld
