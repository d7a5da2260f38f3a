// A rider is an order to hold, with the rider for its leader and the mount in the rider's own record.
#include "world/ops/orders.h"

#include "world/ops/halting.h"
#include "world/ops/traits.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

void put_actor_at(WorldState& state, std::uint32_t actor, Fixed3 at) {
    Actors& actors = state.actors;
    state.anchors_moved =
        state.anchors_moved || (actors.anchors[actor] != 0 && at.spot() != actors.spot(actor));
    actors.x[actor] = at.x;
    actors.z[actor] = at.z;
    actors.records[actor].y = at.y;
}

/// On its left, or else its right, or else where it stands.
Vec3 mounting_block(const WorldState& state, std::uint32_t mount, std::uint32_t actor) {
    const Passability& body = state.species_of(mount).swimming;
    const Vec3 from = state.position(mount);
    const Vec2f left =
        turned(state.animals.heading(mount), {1, 0}) * (body.radius + state.actors.records[actor].radius);
    for (const Vec2f side : {left, -left}) {
        const Vec3 there = at_height(from_above(from) + widened(side), from.y);
        const Surface surface = state.ground->surface(there);
        if (surface.loaded && state.ground->free_run(body, from, widened(side)) >= 1)
            return at_height(from_above(there), surface.height);
    }
    return from;
}

}  // namespace

void set_order(WorldState& state, std::uint32_t index, OrderKind kind, Ref leader) {
    const std::uint32_t slot = state.animals.records[index].slot;
    HostData& host = state.host_data[slot];
    const Order usual;
    host.order = kind;
    host.place = state.position(index);
    host.leader = leader;
    host.speed = usual.speed;
    host.distance = usual.distance + 2 * state.animals.radius[index];
    host.fearless = usual.fearless;
    if (slot < state.drive_roles.size()) state.drive_roles[slot] = {};
    state.animals.set(index, flag::ordered, kind != OrderKind::release);
    halt(state, index, Travel::still);
    state.animals.think_at[index] = state.now;
}

void seat_rider(WorldState& state, std::uint32_t actor, std::uint32_t mount) {
    constexpr float stirrup = 0.35F;  // Of the mount's height.
    Fixed3 at = state.animals.point(mount);
    at.y += to_units(stirrup * state.species_of(mount).passability.height * scale_of(state, mount));
    put_actor_at(state, actor, at);
}

void end_ride(WorldState& state, std::uint32_t actor) {
    const std::uint32_t mount = find_body(state, std::exchange(state.actors.records[actor].ride, {}).mount);
    if (mount == none) {
        const Vec3 at = state.frame().metres(state.actors.point(actor));
        if (const Surface below = state.ground->surface(at); below.loaded && below.height < at.y)
            put_actor_at(state, actor, state.frame().point(at_height(from_above(at), below.height)));
        return;
    }
    set_order(state, mount, OrderKind::hold);
    put_actor_at(state, actor, state.frame().point(mounting_block(state, mount, actor)));
}

bool will_carry(const WorldState& state, std::uint32_t index, std::uint32_t actor) {
    const Trust trust = state.trust_of(index);
    const float needed = state.species_of(index).riding.trust;
    return needed <= 0 || (trust.person == state.actors.ref(actor) &&
                           (trust.level >= needed || trust.stage == Tameness::owned));
}

}  // namespace veld
