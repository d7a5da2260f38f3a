// One tick, phase by phase. docs/architecture.md says why they come in this order.
#include <numeric>

#include "world/phases.h"

namespace veld {
namespace {

/// Thinks that run side by side before any of them takes effect. It must not depend on the threads.
constexpr std::size_t think_batch = 512;

}  // namespace

void index_bodies(WorldState& state) {
    const Animals& animals = state.animals;
    const Actors& actors = state.actors;
    const std::array<BodyColumns, 2> sources{
        {{animals.x, animals.z, animals.tags, animals.awake(), 0},
         {actors.x.data(), actors.z.data(), actors.tags.data(), actors.size(), Ref::actor_bit}}};
    state.grid.rebuild(sources, state.tasks);
}

void tick(WorldState& state) {
    bury_dead(state);  // Those that the host killed since the last tick.
    ++state.now;
    state.light = state.skies.light(state.time());
    state.slept_ticks += state.animals.size() - state.animals.awake();

    follow_actors(state);
    review_groups(state);
    live(state);
    tend_regions(state);
    index_bodies(state);
    tend_carcasses(state);
    think(state);
    watch_for_traps(state);
    route(state);
    steer_and_move(state);
    make_contact(state);
    bury_dead(state);
    replenish(state);
    roam(state);
    tend_ground(state);
}

bool make_room(WorldState& state, std::size_t animals, std::size_t groups, std::size_t actors) {
    // Those that are unloaded keep their slots.
    const std::size_t present = std::accumulate(state.away.begin(), state.away.end(), state.animals.size());
    if (!state.animals.reserve(present + animals) || !state.groups.reserve_more(groups) ||
        !state.actors.reserve(state.actors.size() + actors)) {
        return false;
    }
    const std::size_t all_animals = state.animals.capacity();
    const std::uint32_t all_groups = state.groups.capacity();
    const std::size_t all_actors = state.actors.records.capacity();
    const std::size_t listed = std::max<std::size_t>(all_animals, all_groups) + list_overrun;
    // Enough for a steady toll of deaths.
    const std::size_t carcasses = 32 + all_animals / 16;
    return make_room_for_carcasses(state, carcasses) && state.grid.reserve(all_animals + all_actors) &&
           state.anchors.reserve(all_actors + state.landmarks.x.capacity()) &&
           state.awake_groups.reserve(all_groups) && state.depleted_groups.reserve(all_groups) &&
           state.disbanded_groups.reserve(all_groups) &&
           state.notes.reserve(all_animals * state.repertoire.custom().size()) &&
           state.sleepers.reserve(all_groups) && state.rows.resize(listed) &&
           state.decisions.resize(think_batch);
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
