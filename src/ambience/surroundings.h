// What cosmetic life can see of a world: the top of the ground, and bodies by their tags.
#pragma once

#include "world/ops/tagging.h"

namespace veld {

/// The height of whatever lies uppermost: land, water or a roof.
inline double top_of(const Surface& surface) {
    return surface.height + std::max(surface.water_depth, surface.obstacle);
}

/// `otherwise` where the ground cannot answer.
inline double top_at(const Ground& ground, Vec3 near, double otherwise) {
    const Surface surface = ground.surface(near);
    return surface.loaded ? top_of(surface) : otherwise;
}

struct Presence {
    Vec3 position;  ///< Of its middle.
    Vec2f velocity;
};

/// Calls `visit(body, offset)` for each body with one of `tags` within `radius` metres, seen from above.
template <class Visit>
void each_tagged(const WorldState& world, Vec2 centre, float radius, TagList tags, const Visit& visit) {
    const TagQuery sought = world.species_table.query(tags);
    if ((world.grid.present() & sought.bits) == 0) return;
    world.grid.each_within(
        world.frame().spot(centre), radius, sought.bits, [&](std::uint32_t body, Vec2f offset) {
            // The grid is as old as the last tick, and bodies may have been removed since.
            if (index_of(body) < (is_actor(body) ? world.actors.size() : world.animals.size()) &&
                matches(world, body, mask_of(world, body), sought))
                visit(body, offset);
            return true;
        });
}

/// The same, but it calls `visit(presence)`.
template <class Visit>
void each_presence(const WorldState& world, Vec2 centre, float radius, TagList tags, const Visit& visit) {
    each_tagged(world, centre, radius, tags, [&](std::uint32_t body, Vec2f /*offset*/) {
        visit(Presence{above(world, body, height_of(world, body) / 2), velocity_of(world, body)});
    });
}

}  // namespace veld
