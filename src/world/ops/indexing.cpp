// Rebuilding the indexes of bodies and of structures.
#include "world/ops/indexing.h"

#include "world/ops/capacity.h"
#include "world/ops/shrinking.h"
#include "world/ops/tagging.h"

namespace veld {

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

void add_landmark(WorldState& state, Vec2 centre) {
    Landmarks& fixed = state.landmarks;
    const Fixed2 at = state.frame().spot(centre);
    fixed.x.push(at.x);
    fixed.z.push(at.z);
    fixed.anchors.push(1);
    state.anchors_moved = true;
}

Vec2 centre_of(const WorldState& state, const Stamp& structure) {
    return structure.outline().centre() + state.terrain.frame().origin();
}

bool index_landmarks(WorldState& state) {
    Landmarks& fixed = state.landmarks;
    fixed.x.clear();
    fixed.z.clear();
    fixed.anchors.clear();
    state.anchors_moved = true;
    const Stamps& stamps = state.terrain.stamps();
    for (const std::uint32_t number : stamps.of_kind(FeatureKind::structure)) {
        if (!make_room_for_landmark(state)) return false;
        add_landmark(state, centre_of(state, stamps[number]));
    }
    return true;
}

}  // namespace veld
