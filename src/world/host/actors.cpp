// The host's calls about its own characters.
#include "base/float_mode.h"
#include "world/host/commands.h"
#include "world/host/input_checks.h"
#include "world/ops/capacity.h"
#include "world/ops/orders.h"
#include "world/ops/tagging.h"
#include "world/store/bodies.h"
#include "world/store/state.h"

namespace veld {
namespace {

Status check_actor(const Actor& actor) {
    if (!is_position(actor.position)) return bad_position();
    if (actor.tags.size() > max_own_tags) return bad_value("tags", "at most 8");
    for (const Status& status :
         {check_number(actor.radius, {0, 20}, "radius"), check_number(actor.height, {0, 100}, "height"),
          check_number(actor.strength, strength_range, "strength"), check_number(actor.yaw, yaw_range, "yaw"),
          check_number(actor.stealth, share_range, "stealth"),
          check_number(actor.view.angle, {0, full_turn / 2}, "view.angle"),
          check_number(actor.view.range, distance_range, "view.range")}) {
        if (!status) return status;
    }
    return {};
}

void describe_actor(WorldState& state, std::uint32_t index, const Actor& actor) {
    Actors& actors = state.actors;
    const Fixed3 at = state.frame().point(actor.position);
    actors.x[index] = at.x;
    actors.z[index] = at.z;
    actors.names[index] = names_of(actor.tags);
    ActorRecord& entry = actors.records[index];
    entry.has_searched = entry.has_searched && actors.anchors[index] != 0;
    actors.anchors[index] = actor.anchor ? 1 : 0;
    entry.user = actor.user;
    entry.y = at.y;
    entry.radius = actor.radius;
    entry.height = actor.height;
    entry.strength = actor.strength;
    entry.perceptible = actor.perceptible;
    entry.yaw = actor.yaw;
    entry.stealth = actor.stealth;
    if (entry.view.angle != actor.view.angle || entry.view.range != actor.view.range) entry.looked_range = 0;
    entry.view = actor.view;
    if (const std::uint32_t mount = state.animals.find(entry.ride.mount); mount != none)
        seat_rider(state, index, mount);
    tag_actor(state, index);
    state.anchors_moved = true;
    if (actor.perceptible) state.widest_body = std::max(state.widest_body, actor.radius);
}

}  // namespace

Result<ActorHandle> World::add_actor(const Actor& actor) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (const Status valid = check_actor(actor); !valid) return valid.error();
    if (!make_room(state, 0, 0, 1)) return out_of_memory();

    Actors& actors = state.actors;
    const std::uint32_t index = actors.add();
    describe_actor(state, index, actor);
    actors.records[index].last_spot = actors.spot(index);
    log_command<&World::add_actor>(state, actor);
    return party_of(state, index | Ref::actor_bit).actor;
}

Status World::update_actor(ActorHandle actor, const Actor& changed) {
    const StandardFloats floats;
    const std::uint32_t index = actor_index(*state_, actor);
    if (index == none) return stale("actor");
    if (Status valid = check_actor(changed); !valid) return valid;
    describe_actor(*state_, index, changed);
    return log_command<&World::update_actor>(*state_, actor, changed);
}

Status World::remove_actor(ActorHandle actor) {
    const std::uint32_t index = actor_index(*state_, actor);
    if (index == none) return stale("actor");
    const StandardFloats floats;
    if (state_->actors.records[index].ride.mount) end_ride(*state_, index);
    state_->actors.remove(index);
    state_->anchors_moved = true;
    return log_command<&World::remove_actor>(*state_, actor);
}

Status World::report_attack(ActorHandle victim, ActorHandle by) {
    const std::uint32_t index = actor_index(*state_, victim);
    if (index == none || actor_index(*state_, by) == none) return stale("actor");
    state_->actors.records[index].attacker = ref_to(by);
    state_->actors.records[index].attacked_at = state_->now;
    return log_command<&World::report_attack>(*state_, victim, by);
}

Result<Vec3> World::actor_position(ActorHandle actor) const {
    const StandardFloats floats;
    const std::uint32_t index = actor_index(*state_, actor);
    if (index == none) return stale("actor");
    return state_->frame().metres(state_->actors.point(index));
}

Status World::move_actor(ActorHandle actor, Vec3 position) {
    const ActorMove move{actor, position};
    return move_actors({&move, 1});
}

Status World::move_actors(std::span<const ActorMove> moves) {
    const StandardFloats floats;
    WorldState& state = *state_;
    for (const ActorMove& move : moves) {
        if (actor_index(state, move.actor) == none) return stale("actor");
        if (!is_position(move.position)) return bad_position();
        if (move.yaw && !yaw_range.holds(*move.yaw)) return check_number(*move.yaw, yaw_range, "yaw");
    }
    Actors& actors = state.actors;
    for (const ActorMove& move : moves) {
        const std::uint32_t index = actors.slots.index_of(move.actor.index);
        const Fixed3 at =
            actors.records[index].ride.mount ? actors.point(index) : state.frame().point(move.position);
        state.anchors_moved =
            state.anchors_moved || (actors.anchors[index] != 0 && at.spot() != actors.spot(index));
        actors.x[index] = at.x;
        actors.z[index] = at.z;
        actors.records[index].y = at.y;
        actors.records[index].yaw = move.yaw.value_or(actors.records[index].yaw);
    }
    return log_command<&World::move_actors>(state, moves);
}

}  // namespace veld
