// Treating animals and actors alike. A body's index has `Ref::actor_bit` for an actor, and holds only
// until animals or actors are next added, removed, woken or put to sleep.
#pragma once

#include "base/prefetch.h"
#include "map/tables.h"
#include "world/store/state.h"

namespace veld {

/// Metres above the ground at which nothing may stand between a biter and its victim.
inline constexpr float jaw_height = 0.25F;

constexpr bool is_actor(std::uint32_t body) {
    return (body & Ref::actor_bit) != 0;
}
constexpr std::uint32_t index_of(std::uint32_t body) {
    return body & ~Ref::actor_bit;
}

/// `none` for one that is gone, or asleep.
inline std::uint32_t find_body(const WorldState& state, Ref ref) {
    if (!ref) return none;
    if (ref.is_actor()) return state.actors.find(ref) | Ref::actor_bit;
    const std::uint32_t index = state.animals.find(ref);
    return index < state.animals.awake() ? index : none;
}

inline Ref ref_of(const WorldState& state, std::uint32_t body) {
    if (body == none) return {};
    return is_actor(body) ? state.actors.ref(index_of(body)) : state.animals.ref(body);
}

inline void prefetch_body(const WorldState& state, std::uint32_t body) {
    if (is_actor(body)) return;  // Or none.
    const Animals& animals = state.animals;
    for (const std::int32_t* column : {animals.x, animals.z, animals.step_x, animals.step_z})
        prefetch(column + body);
    prefetch(animals.radius + body);
}

inline Fixed3 point_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.point(index_of(body)) : state.animals.point(body);
}

inline float radius_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.records[index_of(body)].radius : state.animals.radius[body];
}

inline float height_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.records[index_of(body)].height
                          : state.species_of(body).passability.height;
}

inline float strength_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.records[index_of(body)].strength
                          : state.species_of(body).body.strength;
}

inline Vec2f velocity_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.records[index_of(body)].velocity
                          : state.animals.step(body) * static_cast<float>(state.tick_rate);
}

/// With its rise and fall, for one that flies or swims.
inline Vec3f velocity3_of(const WorldState& state, std::uint32_t body) {
    const bool aloft = !is_actor(body) && state.species_of(body).aloft();
    return {velocity_of(state, body), aloft ? state.steerings[state.animals.records[body].slot].climb : 0};
}

/// A point `lift` metres above a body's feet.
inline Vec3 above(const WorldState& state, std::uint32_t body, float lift) {
    Vec3 at = state.frame().metres(point_of(state, body));
    at.y += lift;
    return at;
}

/// Whether it is an animal in its burrow.
inline bool is_hidden(const WorldState& state, std::uint32_t body) {
    return !is_actor(body) && state.species_of(body).places.shelter == Shelter::burrow &&
           state.animals.records[body].action == Action::hide;
}

/// The index of the actor who rides an animal, or `none`.
inline std::uint32_t rider_of(const WorldState& state, std::uint32_t index) {
    if (!state.animals.has(index, flag::ordered)) return none;
    const Ref leader = state.host_data[state.animals.records[index].slot].leader;
    const std::uint32_t actor = leader.is_actor() ? state.actors.find(leader) : none;
    return actor != none && state.actors.records[actor].ride.mount == state.animals.ref(index) ? actor : none;
}

/// Kilograms, before any of it was eaten. A bait has none.
inline float whole_mass_of(const WorldState& state, const CarcassRecord& carcass) {
    if (carcass.species == CarcassRecord::bait) return 0;
    return state.species_table[carcass.species].body.mass * square(carcass.scale) * carcass.scale;
}

/// Its `full_size` is then its first size, and no limit.
inline bool breeds_freely(const WorldState& state, const Group& group) {
    return group.respawn_delay < 0 && state.species_table[group.species].breeding.policy == Births::free;
}

inline Party party_of(const WorldState& state, std::uint32_t body) {
    if (body == none) return {};
    const Ref ref = ref_of(state, body);
    if (ref.is_actor())
        return {.actor = {ref.index(), ref.generation}, .user = state.actors.records[index_of(body)].user};
    return {.animal = {ref.slot, ref.generation},
            .id = state.animals.records[body].id,
            .user = ref.slot < state.host_data.size() ? state.host_data[ref.slot].user : 0};
}

inline bool is_position(Vec3 at) {
    return is_coordinate(from_above(at)) && coordinate_range.holds(at.y);
}

}  // namespace veld
