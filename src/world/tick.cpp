// One tick, phase by phase. docs/architecture.md says why they come in this order.
#include "world/compaction.h"
#include "world/phases.h"
#include "world/rebase.h"
#include "world/tagging.h"

namespace veld {
namespace {

/// Thinks that run side by side before any of them takes effect. It must not depend on the threads.
constexpr std::size_t think_batch = 512;

}  // namespace

void index_bodies(WorldState& state) {
    settle_room(state);  // A new world is first indexed when it has been populated.
    update_tags(state);
    state.lookups.awake_moved = true;  // The reason for a new index is that bodies have moved.
    const Animals& animals = state.animals;
    const Actors& actors = state.actors;
    const std::array<BodyColumns, 2> sources{
        {{animals.x, animals.z, animals.tags, animals.awake(), 0},
         {actors.x.data(), actors.z.data(), actors.tags.data(), actors.size(), Ref::actor_bit}}};
    state.grid.rebuild(sources, state.tasks);
}

void tick(WorldState& state) {
    bury_dead(state);  // Those that the host killed since the last tick.
    if (state.now >= rebase_at) rebase(state);
    ++state.now;
    state.light = state.skies.light(state.time());
    state.slept_ticks += state.animals.size() - state.animals.awake();
    if (state.age() % state.tick_rate == 0) {
        compact(state);
        shrink(state);
    }

    follow_actors(state);
    review_groups(state);
    state.lookups.awake_moved = true;  // A stalled animal may have been moved clear.
    live(state);
    tend_regions(state);
    index_bodies(state);
    tend_carcasses(state);
    think(state);
    watch_for_traps(state);
    route(state);
    steer_and_move(state);
    state.lookups.awake_moved = true;
    make_contact(state);
    bury_dead(state);
    replenish(state);
    roam(state);
    tend_ground(state);
    // After a load or a restore they are made again only once something searches them.
    if (!state.lookups.forgotten) update_lookups(state);
}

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
    const std::size_t all_animals = state.animals.row_capacity();
    const std::uint32_t all_groups = state.groups.capacity();
    const std::size_t all_actors = state.actors.records.capacity();
    const std::size_t listed = std::max<std::size_t>(all_animals, all_groups) + list_overrun;
    return make_room_for_carcasses(state, usual_carcasses(all_animals)) &&
           state.grid.reserve(all_animals + all_actors) &&
           state.anchors.reserve(all_actors + state.landmarks.x.capacity()) &&
           state.awake_groups.reserve(all_groups) && state.depleted_groups.reserve(all_groups) &&
           state.disbanded_groups.reserve(all_groups) &&
           state.notes.reserve(state.animals.capacity() * state.repertoire.custom().size()) &&
           state.sleepers.reserve(all_groups) && state.rows.resize(listed) &&
           state.decisions.resize(think_batch) && fit_lookups(state);
}

bool make_room_for(WorldState& state, std::uint16_t species, std::size_t animals, std::size_t groups) {
    const Breed& breed = state.breeds[species];
    return make_room(state, animals, groups, 0) &&
           state.steerings.reserve(breed.brain.steers || breed.aloft() ? state.animals.capacity() : 0) &&
           state.vitals.reserve(breed.vital() ? state.animals.capacity() : 0) &&
           (breed.needs.starve <= 0 || state.pastures.reserve_for(state.ground->bounds()));
}

bool equip(WorldState& state, std::uint32_t row) {
    const std::size_t slots = state.animals.mind[row].slot + 1;
    const auto cover = [](auto& table, std::size_t count) {
        return count <= table.size() || table.resize(count);
    };
    return cover(state.vitals, state.breed(row).vital() ? slots : 0) &&
           cover(state.notes, slots * state.repertoire.custom().size()) &&
           cover(state.steerings, state.brain(row).steers || state.breed(row).aloft() ? slots : 0);
}

}  // namespace veld
