// What each table needs for a number of animals, groups and actors.
#include "world/ops/capacity.h"

#include <algorithm>

#include "world/ops/components.h"

namespace veld {
namespace {

/// Thinks that run side by side before any of them takes effect. It must not depend on the threads.
constexpr std::size_t think_batch = 512;

}  // namespace

bool make_room(WorldState& state, std::size_t animals, std::size_t groups, std::size_t actors) {
    RoomUse& room = state.lookups.room;
    const auto ask = [](std::uint32_t& most, std::size_t count) {
        most = std::max(most, static_cast<std::uint32_t>(count));
        return count;
    };
    if (!state.animals.reserve(ask(room.asked_animals, state.animals.claimed() + animals)) ||
        !state.groups.reserve(ask(room.asked_groups, state.groups.size() + groups)) ||
        !state.actors.reserve(ask(room.asked_actors, state.actors.size() + actors))) {
        return false;
    }
    const std::size_t all_animals = state.animals.index_capacity();
    const std::uint32_t all_groups = state.groups.capacity();
    const std::size_t all_actors = state.actors.records.capacity();
    const std::size_t listed = std::max<std::size_t>(all_animals + all_actors, all_groups) + list_overrun;
    return make_room_for_carcasses(state, usual_carcasses(all_animals)) &&
           state.grid.reserve(all_animals + all_actors) &&
           state.anchors.reserve(all_actors + state.landmarks.x.capacity()) &&
           state.awake_groups.reserve(all_groups) && state.depleted_groups.reserve(all_groups) &&
           state.disbanded_groups.reserve(all_groups) &&
           state.behaviour_memory.reserve(state.animals.capacity() * state.registry.custom().size()) &&
           state.sleepers.reserve(all_groups) && state.scratch.resize(listed) &&
           state.decisions.resize(think_batch) && fit_lookups(state);
}

bool make_room_for(WorldState& state, std::uint16_t species, std::size_t animals, std::size_t groups) {
    const SpeciesRuntime& spec = state.species_table[species];
    return make_room(state, animals, groups, 0) && reserve_components(state, spec) &&
           (spec.needs.starve <= 0 || state.forage.reserve_for(state.ground->bounds()));
}

bool make_room_for_carcasses(WorldState& state, std::size_t count) {
    if (!state.carcasses.reserve(count)) return false;
    CarcassIndex& carcass_index = state.carcass_index;
    const std::size_t room = state.carcasses.capacity();
    return carcass_index.x.reserve(room) && carcass_index.z.reserve(room) &&
           carcass_index.tags.reserve(room) && carcass_index.grid.reserve(room);
}

bool make_room_for_landmark(WorldState& state) {
    Landmarks& fixed = state.landmarks;
    return fixed.x.reserve_more(1) && fixed.z.reserve_more(1) && fixed.anchors.reserve_more(1) &&
           make_room(state, 0, 0, 0);
}

}  // namespace veld
