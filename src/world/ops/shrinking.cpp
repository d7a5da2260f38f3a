// The reverse of `make_room`. The main tables shrink first, and the rest to whatever room those are left
// with.
#include "world/ops/shrinking.h"

#include "world/ops/components.h"

namespace veld {
namespace {

/// Looks in a row that must find too much room, so that a host that spawns in bursts does not allocate for
/// each.
constexpr std::uint32_t looks_before_shrinking = 3;

struct Demand {
    std::size_t animals = 0;
    std::size_t groups = 0;
    std::size_t actors = 0;
};

Demand demand_of(WorldState& state) {
    RoomUse& room = state.lookups.room;
    return {std::max(std::exchange(room.asked_animals, 0), state.animals.claimed() + room.spare_animals),
            std::max(std::exchange(room.asked_groups, 0), state.groups.size() + room.spare_groups),
            std::max(std::exchange(room.asked_actors, 0), state.actors.size())};
}

std::size_t awaited_respawns(const WorldState& state) {
    std::size_t count = 0;
    for (const std::uint32_t index : state.depleted_groups)
        count += state.groups[index].full_size - state.groups[index].size;
    return count;
}

std::size_t room_for_carcasses(const WorldState& state) {
    return std::max<std::size_t>(state.carcasses.size(), usual_carcasses(state.animals.index_capacity()));
}

/// To as much as a step reserves.
void shrink_events(WorldState& state) {
    state.events.shrink_to(256 + state.animals.capacity() / 16);
}

void shrink_carcasses(WorldState& state) {
    state.carcasses.shrink_to(room_for_carcasses(state));
    const std::size_t room = state.carcasses.capacity();
    CarcassIndex& carcass_index = state.carcass_index;
    carcass_index.x.cut_to(room);
    carcass_index.z.cut_to(room);
    carcass_index.tags.cut_to(room);
    carcass_index.grid.shrink_to(room);
    carcass_index.stale = true;
}

void shrink_tables(WorldState& state, const Demand& demand) {
    state.animals.shrink_to(demand.animals);
    state.groups.shrink_to(demand.groups);
    state.actors.shrink_to(demand.actors);
    const std::size_t indices = state.animals.index_capacity();
    const std::uint32_t groups = state.groups.capacity();
    const std::size_t actors = state.actors.records.capacity();
    shrink_components(state);
    state.proposals.shrink_to(state.hosted);
    shrink_carcasses(state);
    shrink_lookups(state);
    state.grid.shrink_to(indices + actors);
    state.anchors.shrink_to(actors + state.landmarks.x.capacity());
    state.anchors_moved = true;
    state.awake_groups.shrink_to(groups);
    state.depleted_groups.shrink_to(groups);
    state.disbanded_groups.shrink_to(groups);
    state.sleepers.shrink_to(groups);
    state.scratch.cut_to(std::max<std::size_t>(indices + actors, groups) + list_overrun);
    shrink_events(state);
}

}  // namespace

void settle_room(WorldState& state) {
    RoomUse& room = state.lookups.room;
    if (std::exchange(room.settled, true)) return;
    room.spare_animals = state.animals.index_capacity() - state.animals.size();
    room.spare_groups = state.groups.capacity() - state.groups.size();
}

void shrink(WorldState& state) {
    Demand demand = demand_of(state);
    if (is_oversized(state.animals.index_capacity(), demand.animals))
        demand.animals += awaited_respawns(state);
    const bool idle =
        is_oversized(state.animals.index_capacity(), demand.animals) ||
        is_oversized(state.lookups.slots, std::max<std::size_t>(demand.animals, state.animals.capacity())) ||
        is_oversized(state.groups.capacity(), demand.groups) ||
        is_oversized(state.actors.records.capacity(), demand.actors);
    std::uint32_t& looks = state.lookups.room.idle_looks;
    looks = idle ? looks + 1 : 0;
    if (looks == looks_before_shrinking) {
        looks = 0;
        // Only the tables that are far too large lose room.
        const auto fitted = [](std::size_t capacity, std::size_t needed) {
            return is_oversized(capacity, needed) ? needed + needed / 4 : capacity;
        };
        shrink_tables(state, {fitted(state.animals.index_capacity(), demand.animals),
                              fitted(state.groups.capacity(), demand.groups),
                              fitted(state.actors.records.capacity(), demand.actors)});
    }
    if (is_oversized(state.carcasses.capacity(), room_for_carcasses(state))) {
        shrink_carcasses(state);
        shrink_events(state);
    }
    if (is_oversized(state.waypoints.capacity(), state.waypoints.size()))
        state.waypoints.shrink_to(state.waypoints.size());
    state.overrides.shrink_to_fit();
    state.species_table.shrink_to_fit();
    state.forage.shrink(state.vitals.capacity() > 0);
}

}  // namespace veld
