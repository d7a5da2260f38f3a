// Carcasses and bait: leaving them, their end, and the host's calls about them.
#include <algorithm>

#include "base/float_mode.h"
#include "world/input_checks.h"
#include "world/input_log.h"
#include "world/phases.h"
#include "world/tagging.h"

namespace veld {
namespace {

/// `none` if there is no such carcass.
std::uint32_t find_carcass(const WorldState& state, std::uint64_t id) {
    const Carrion* found = std::ranges::find(state.carcasses, id, &Carrion::id);
    return found == state.carcasses.end() ? none
                                          : static_cast<std::uint32_t>(found - state.carcasses.begin());
}

void clear_away(WorldState& state, std::uint32_t index) {
    state.carcasses.remove(index, 1);
    state.larder.stale = true;
}

}  // namespace

bool make_room_for_carcasses(WorldState& state, std::size_t count) {
    if (!state.carcasses.reserve(count)) return false;
    Larder& larder = state.larder;
    const std::size_t room = state.carcasses.capacity();
    return larder.x.reserve(room) && larder.z.reserve(room) && larder.tags.reserve(room) &&
           larder.grid.reserve(room);
}

void leave_carcass(WorldState& state, std::uint32_t row) {
    const Breed& breed = state.breed(row);
    if (breed.remains.seconds <= 0 || !make_room_for_carcasses(state, state.carcasses.size() + 1)) return;
    Vec3 at = state.position(row);
    // A bird falls, and a fish sinks.
    if (const Surface below = breed.aloft() ? state.ground->surface(at) : Surface();
        below.loaded && below.height < at.y)
        at.y = below.height;
    const float mass = mass_of(state, row);
    state.carcasses.push({.id = state.animals.mind[row].id,
                          .at = state.frame().point(at),
                          .yaw = yaw_of(state.animals.heading(row)),
                          .mass = mass,
                          .food = food_in(breed.remains, mass, state.vitals_of(row).hunger),
                          .rots_at = state.after(breed.remains.seconds),
                          .species = state.animals.species[row]});
    state.larder.stale = true;
}

void index_carcasses(WorldState& state) {
    Larder& larder = state.larder;
    if (!make_room_for_carcasses(state, state.carcasses.size())) return;
    larder.stale = false;
    larder.x.clear();
    larder.z.clear();
    larder.tags.clear();
    for (const Carrion& carcass : state.carcasses) {
        larder.x.push(carcass.at.x);
        larder.z.push(carcass.at.z);
        larder.tags.push(carcass.kept ? 0 : tag_carcass(state, carcass));
    }
    state.breeds.update_rules();
    larder.grid.rebuild(
        std::array{BodyColumns{larder.x.data(), larder.z.data(), larder.tags.data(), larder.x.size(), 0}});
}

void tend_carcasses(WorldState& state) {
    Buffer<Carrion>& carcasses = state.carcasses;
    if (state.now % state.tick_rate == 0) {
        const auto gone = std::ranges::remove_if(carcasses, [&](const Carrion& carcass) {
            const bool eaten = carcass.mass <= 0;
            if (carcass.kept || (!eaten && state.now < carcass.rots_at)) return false;
            static_cast<void>(state.events.append(
                {.kind = EventKind::carcass_gone,
                 .species = carcass.species == Carrion::bait ? std::uint16_t{0} : carcass.species,
                 .time = state.time(),
                 .subject = {.id = carcass.id},
                 .position = state.frame().metres(carcass.at),
                 .detail = eaten ? "eaten" : "rotted"}));
            return true;
        });
        state.larder.stale = state.larder.stale || !gone.empty();
        carcasses.truncate(carcasses.size() - gone.size());
    }
    if (state.larder.stale) index_carcasses(state);
}

std::size_t World::carcasses(std::span<Carcass> found) const {
    const StandardFloats floats;
    const WorldState& state = *state_;
    for (std::size_t index = 0; index < std::min<std::size_t>(found.size(), state.carcasses.size());
         ++index) {
        const Carrion& carcass = state.carcasses[index];
        const Tick left =
            carcass.kept ? carcass.rots_at : carcass.rots_at - std::min(carcass.rots_at, state.now);
        found[index] = {carcass.id,
                        carcass.species == Carrion::bait ? std::nullopt : std::optional(carcass.species),
                        state.frame().metres(carcass.at),
                        carcass.yaw,
                        carcass.mass,
                        carcass.food,
                        static_cast<float>(left) * state.tick_seconds(),
                        carcass.kept};
    }
    return state.carcasses.size();
}

Result<float> World::harvest(std::uint64_t carcass, float mass) {
    const StandardFloats floats;
    const std::uint32_t index = find_carcass(*state_, carcass);
    if (index == none) return stale("carcass");
    if (const Status valid = check_number(mass, damage_range, "mass"); !valid) return valid.error();
    Carrion& body = state_->carcasses[index];
    const float taken = std::min(mass, body.mass);
    if (taken < body.mass) {
        body.food *= 1 - taken / body.mass;
        body.mass -= taken;
    } else {
        clear_away(*state_, index);
    }
    record(*state_, Input::harvest, carcass, mass);
    return taken;
}

Status World::keep_carcass(std::uint64_t carcass, bool keep) {
    const std::uint32_t index = find_carcass(*state_, carcass);
    if (index == none) return stale("carcass");
    Carrion& body = state_->carcasses[index];
    if (std::exchange(body.kept, keep) != keep)
        body.rots_at = keep ? body.rots_at - std::min(body.rots_at, state_->now) : body.rots_at + state_->now;
    state_->larder.stale = true;
    return record(*state_, Input::keep_carcass, carcass, keep);
}

Status World::remove_carcass(std::uint64_t carcass) {
    const std::uint32_t index = find_carcass(*state_, carcass);
    if (index == none) return stale("carcass");
    clear_away(*state_, index);
    return record(*state_, Input::remove_carcass, carcass);
}

Result<std::uint64_t> World::place_bait(const Bait& bait) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (!is_position(bait.position)) return bad_position();
    for (const Status& status :
         {check_number(bait.food, {1e-6, 1e6}, "food"), check_number(bait.seconds, {0, 1e6}, "seconds")}) {
        if (!status) return status.error();
    }
    if (!make_room_for_carcasses(state, state.carcasses.size() + 1)) return out_of_memory();
    state.carcasses.push({.id = ++state.last_id,
                          .tag = hash_of(bait.tag),
                          .at = state.frame().point(bait.position),
                          .mass = bait.food / Remains().food_per_kg,
                          .food = bait.food,
                          .rots_at = state.after(bait.seconds)});
    state.larder.stale = true;
    record(state, Input::place_bait, bait);
    return state.last_id;
}

float World::forage(Vec2 at) const {
    const StandardFloats floats;
    return contains(state_->ground->bounds(), at)
               ? state_->pastures.amount(state_->frame().spot(at), state_->now)
               : 0;
}

}  // namespace veld
