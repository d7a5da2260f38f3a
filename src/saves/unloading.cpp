// Taking a part of the world out as bytes, and giving it up if those are lost. Its groups stay behind, and
// keep its places.
#include <algorithm>
#include <map>
#include <numeric>

#include "base/float_mode.h"
#include "saves/field_writer.h"
#include "saves/region_bytes.h"
#include "world/host/commands.h"
#include "world/host/control.h"
#include "world/host/input_checks.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/membership.h"
#include "world/ops/waking.h"
#include "world/population/arrivals.h"
#include "world/store/bodies.h"
#include "world/store/state.h"

namespace veld {
namespace {

Status check_box(const Bounds& box) {
    if (is_coordinate(box.low) && is_coordinate(box.high) && box.low.x <= box.high.x &&
        box.low.z <= box.high.z)
        return {};
    return bad_value("box", "finite corners, the low one first");
}

UnloadedAnimal take_out(WorldState& state, std::uint32_t index) {
    Animals& animals = state.animals;
    const HostData* host = state.host_data_of(index);
    UnloadedAnimal stored{state.position(index),
                          animals.heading_x[index],
                          animals.heading_z[index],
                          animals.flags[index] & lasting_flags,
                          animals.records[index],
                          state.vitals_of(index),
                          host != nullptr,
                          host != nullptr ? *host : HostData(),
                          {},
                          {},
                          state.mind_of(index)};
    stored.brain_override = packed(state.overrides.read(stored.host.brain_override));
    for (const Behaviour& behaviour : state.registry.custom())
        stored.behaviour_memory.push_back(
            {std::string(behaviour.name), state.memory_of(stored.record.slot)[behaviour.custom]});
    const std::uint32_t slot = stored.record.slot;
    state.unloaded.animals.push(
        {stored.position, stored.record.id, slot, stored.record.group, stored.flags, stored.record.health});
    ++state.groups[stored.record.group].away;
    ++state.away[animals.species[index]];
    leave_group(state, index, false);
    // Its components stay by its slot, in case its bytes never come back.
    forget(state, index, Departure::unloaded);
    animals.remove(index, true);
    return stored;
}

void take_out_carcasses(WorldState& state, RegionBlob& blob) {
    const auto taken = std::ranges::remove_if(state.carcasses, [&](const CarcassRecord& carcass) {
        const Vec3 at = state.frame().metres(carcass.at);
        if (!box_holds(blob.box, at)) return false;
        blob.carcasses.push_back({at,
                                  carcass.species == CarcassRecord::bait
                                      ? ""
                                      : std::string(state.species_table.id(carcass.species)),
                                  carcass});
        state.unloaded.carcasses.push(carcass.id);
        return true;
    });
    state.carcasses.truncate(state.carcasses.size() - taken.size());
    state.carcass_index.stale = state.carcass_index.stale || !taken.empty();
}

/// Notes that a box is unloaded, even an empty one: later bytes of it may not be.
void enter_box(WorldState& state, RegionBlob& blob) {
    Unloaded& unloaded = state.unloaded;
    for (std::uint32_t index = unloaded.boxes.size(); index-- > 0;) {
        const UnloadedBox& earlier = unloaded.boxes[index];
        if (is_same_box(earlier.box, blob.box) &&
            (earlier.superseded || earlier.animals + earlier.carcasses == 0))
            forget_box(unloaded, index);
    }
    blob.serial = ++state.last_ticket;
    // Its contents are in it, so that a world that has been rolled back knows its own from another's.
    blob.ticket = hash_of(blob, state.age(), state.last_id, state.counters.near_thinks) | 1U;
    if (unloaded.game == 0) unloaded.game = blob.ticket;
    blob.game = unloaded.game;
    unloaded.boxes.push({blob.box, blob.ticket, blob.serial, static_cast<std::uint32_t>(blob.animals.size()),
                         static_cast<std::uint32_t>(blob.carcasses.size())});
}

bool lies_within(const Bounds& inner, const Bounds& outer) {
    return contains(outer, inner.low) && contains(outer, inner.high);
}

/// With no ids, and with their slots shared out among their groups in order.
std::vector<UnloadedRecord> unrecorded_animals(const WorldState& state) {
    std::vector<UnloadedRecord> animals;
    const std::vector<std::uint32_t> slots = unrecorded_parked_slots(state);
    const std::vector<std::uint32_t> away = unrecorded_away(state);
    for (std::uint32_t group = 0; group < away.size(); ++group) {
        for (std::uint32_t left = away[group]; left > 0; --left)
            animals.push_back(
                {state.frame().metres(state.groups[group].home), 0, slots[animals.size()], group});
    }
    return animals;
}

void give_up(WorldState& state, const UnloadedRecord& animal) {
    Group& group = state.groups[animal.group];
    // Awake, it is freed if it has nobody left.
    wake_group(state, animal.group, 0);
    --group.away;
    --state.away[group.species];
    ++state.counters.removals;
    const AnimalHandle handle{animal.slot, state.animals.slots().generation(animal.slot) - 1};
    const std::uint64_t user = animal.slot < state.host_data.size() ? state.host_data[animal.slot].user : 0;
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
        const std::uint32_t index = state.animals.slots().index_of(slot);
        if (box_holds(box, state.position(index)) && !state.animals.has(index, flag::dying))
            leaving.push_back(party_of(state, index).animal);
    }
    const auto carcasses =
        static_cast<std::size_t>(std::ranges::count_if(state.carcasses, [&](const CarcassRecord& carcass) {
            return box_holds(box, state.frame().metres(carcass.at));
        }));
    Unloaded& unloaded = state.unloaded;
    if (state.memory.refusals() != refusals || !unloaded.boxes.reserve_more(1) ||
        !unloaded.animals.reserve_more(leaving.size()) || !unloaded.carcasses.reserve_more(carcasses))
        return out_of_memory();

    RegionBlob blob{.map = std::string(state.texts[0]),
                    .at = state.now,
                    .seed = state.seed,
                    .box = box,
                    .animals = {},
                    .carcasses = {}};
    const std::uint32_t hosted = state.hosted;
    for (const AnimalHandle animal : leaving)
        blob.animals.push_back(take_out(state, wake_animal(state, animal)));
    if (carcasses > 0) take_out_carcasses(state, blob);
    enter_box(state, blob);
    if (state.hosted != hosted) propose_moves(state);
    log_command<&World::unload_region>(state, box);
    const std::string body = FieldWriter(blob).bytes();
    return seal(region_format, std::array{Section{"region", 1, body}});
}

Status World::abandon_region(const Bounds& box) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (Status valid = check_box(box); !valid) return valid;
    Unloaded& unloaded = state.unloaded;
    const bool from_v1 = !state.tickets.empty() && lies_within(state.ground->bounds(), box);
    std::vector<UnloadedRecord> lost = from_v1 ? unrecorded_animals(state) : std::vector<UnloadedRecord>();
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
    for (const UnloadedRecord& animal : lost) ++losses[animal.group];
    if (!state.events.reserve_more(lost.size()) || !state.ledger.arrivals.reserve_more(losses.size()) ||
        !make_room(state, 0, 0, 0))
        return out_of_memory();

    for (const auto& [group, count] : losses) {
        // Others roam in of their own accord.
        if (state.groups[group].lifetime != GroupLifetime::roaming)
            state.ledger.arrivals.push(arrival_for(state, group, count, ArrivalKind::replacement));
    }
    for (const UnloadedRecord& animal : lost) give_up(state, animal);
    for (std::size_t left = boxes.size(); left > 0; --left) forget_box(unloaded, boxes[left - 1]);
    if (from_v1) state.tickets.clear();
    return log_command<&World::abandon_region>(state, box);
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
