// The host's calls about carcasses, bait and forage.
#include <algorithm>

#include "base/float_mode.h"
#include "world/host/commands.h"
#include "world/host/input_checks.h"
#include "world/host/view.h"
#include "world/ops/capacity.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// `none` if there is no such carcass.
std::uint32_t find_carcass(const WorldState& state, std::uint64_t id) {
    const CarcassRecord* found = std::ranges::find(state.carcasses, id, &CarcassRecord::id);
    return found == state.carcasses.end() ? none
                                          : static_cast<std::uint32_t>(found - state.carcasses.begin());
}

void clear_away(WorldState& state, std::uint32_t index) {
    state.carcasses.remove(index, 1);
    state.carcass_index.stale = true;
}

}  // namespace

std::size_t World::carcasses(std::span<Carcass> found) const {
    const StandardFloats floats;
    const WorldState& state = *state_;
    for (std::size_t index = 0; index < std::min<std::size_t>(found.size(), state.carcasses.size()); ++index)
        found[index] = view_of(state, state.carcasses[index]);
    return state.carcasses.size();
}

Result<float> World::harvest(std::uint64_t carcass, float mass) {
    const StandardFloats floats;
    const std::uint32_t index = find_carcass(*state_, carcass);
    if (index == none) return stale("carcass");
    if (const Status valid = check_number(mass, damage_range, "mass"); !valid) return valid.error();
    CarcassRecord& body = state_->carcasses[index];
    const float taken = std::min(mass, body.mass);
    if (taken < body.mass) {
        body.food *= 1 - taken / body.mass;
        body.mass -= taken;
    } else {
        clear_away(*state_, index);
    }
    log_command<&World::harvest>(*state_, carcass, mass);
    return taken;
}

Status World::keep_carcass(std::uint64_t carcass, bool keep) {
    const std::uint32_t index = find_carcass(*state_, carcass);
    if (index == none) return stale("carcass");
    CarcassRecord& body = state_->carcasses[index];
    if (std::exchange(body.kept, keep) != keep)
        body.rots_at = keep ? body.rots_at - std::min(body.rots_at, state_->now) : body.rots_at + state_->now;
    state_->carcass_index.stale = true;
    return log_command<&World::keep_carcass>(*state_, carcass, keep);
}

Status World::move_carcass(std::uint64_t carcass, Vec3 position, float yaw) {
    const StandardFloats floats;
    const std::uint32_t index = find_carcass(*state_, carcass);
    if (index == none) return stale("carcass");
    if (!is_position(position)) return bad_position();
    if (Status valid = check_number(yaw, {-1e6, 1e6}, "yaw"); !valid) return valid;
    state_->carcasses[index].at = state_->frame().point(position);
    state_->carcasses[index].yaw = yaw_of(facing(yaw));
    state_->carcass_index.stale = true;
    return log_command<&World::move_carcass>(*state_, carcass, position, yaw);
}

Status World::remove_carcass(std::uint64_t carcass) {
    const std::uint32_t index = find_carcass(*state_, carcass);
    if (index == none) return stale("carcass");
    clear_away(*state_, index);
    return log_command<&World::remove_carcass>(*state_, carcass);
}

Result<std::uint64_t> World::place_bait(const Bait& bait) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (!is_position(bait.position)) return bad_position();
    if (bait.by && actor_index(state, bait.by) == none) return stale("actor");
    for (const Status& status :
         {check_number(bait.food, {1e-6, 1e6}, "food"), check_number(bait.seconds, {0, 1e6}, "seconds"),
          check_number(bait.appeal, {0, 1000}, "appeal")}) {
        if (!status) return status.error();
    }
    if (!make_room_for_carcasses(state, state.carcasses.size() + 1)) return out_of_memory();
    state.carcasses.push({.id = ++state.last_id,
                          .tag = hash_of(bait.tag),
                          .giver = bait.by ? ref_to(bait.by) : Ref(),
                          .at = state.frame().point(bait.position),
                          .mass = bait.food / CarcassSettings().food_per_kg,
                          .food = bait.food,
                          .appeal = bait.appeal,
                          .rots_at = state.after(bait.seconds)});
    state.carcass_index.stale = true;
    log_command<&World::place_bait>(state, bait);
    return state.last_id;
}

float World::forage(Vec2 at) const {
    const StandardFloats floats;
    return contains(state_->ground->bounds(), at)
               ? state_->forage.amount(state_->frame().spot(at), state_->now)
               : 0;
}

}  // namespace veld
