// Treating animals and actors alike. A body's index is its row, with `Ref::actor_bit` for an actor, and it
// holds only until rows next move.
#pragma once

#include "base/prefetch.h"
#include "world/state.h"

namespace veld {

/// Metres above the ground at which nothing may stand between a biter and its victim.
inline constexpr float jaw_height = 0.25F;

constexpr bool is_actor(std::uint32_t body) {
    return (body & Ref::actor_bit) != 0;
}
constexpr std::uint32_t row_of(std::uint32_t body) {
    return body & ~Ref::actor_bit;
}

/// `none` for one that is gone, or asleep.
inline std::uint32_t find_body(const WorldState& state, Ref ref) {
    if (!ref) return none;
    if (ref.is_actor()) return state.actors.find(ref) | Ref::actor_bit;
    const std::uint32_t row = state.animals.find(ref);
    return row < state.animals.awake() ? row : none;
}

inline Ref ref_of(const WorldState& state, std::uint32_t body) {
    if (body == none) return {};
    return is_actor(body) ? state.actors.ref(row_of(body)) : state.animals.ref(body);
}

inline void prefetch_body(const WorldState& state, std::uint32_t body) {
    if (is_actor(body)) return;  // Or none.
    const Animals& animals = state.animals;
    for (const std::int32_t* column : {animals.x, animals.z, animals.step_x, animals.step_z})
        prefetch(column + body);
    prefetch(animals.radius + body);
}

inline Point point_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.point(row_of(body)) : state.animals.point(body);
}

inline float radius_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.records[row_of(body)].radius : state.animals.radius[body];
}

inline float height_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.records[row_of(body)].height : state.breed(body).passability.height;
}

inline float strength_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.records[row_of(body)].strength : state.breed(body).physique.strength;
}

inline Offset velocity_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.records[row_of(body)].velocity
                          : state.animals.step(body) * static_cast<float>(state.tick_rate);
}

/// With its rise and fall, for one that flies or swims.
inline Drift drift_of(const WorldState& state, std::uint32_t body) {
    const bool aloft = !is_actor(body) && state.breed(body).aloft();
    return {velocity_of(state, body), aloft ? state.steerings[state.animals.mind[body].slot].climb : 0};
}

/// A point `lift` metres above a body's feet.
inline Vec3 above(const WorldState& state, std::uint32_t body, float lift) {
    Vec3 at = state.frame().metres(point_of(state, body));
    at.y += lift;
    return at;
}

/// Its `full_size` is then its first size, and no limit.
inline bool breeds_freely(const WorldState& state, const Group& group) {
    return group.respawn_delay < 0 && state.breeds[group.species].breeding.policy == Births::free;
}

inline Party party_of(const WorldState& state, std::uint32_t body) {
    if (body == none) return {};
    const Ref ref = ref_of(state, body);
    if (ref.is_actor())
        return {.actor = {ref.index(), ref.generation}, .user = state.actors.records[row_of(body)].user};
    return {.animal = {ref.slot, ref.generation},
            .id = state.animals.mind[body].id,
            .user = ref.slot < state.charges.size() ? state.charges[ref.slot].user : 0};
}

/// Adds an event about the animal in `row`. `extras` has its kind and whatever else is its own.
inline void report(WorldState& state, std::uint32_t row, std::uint32_t target, Event extras) {
    extras.species = state.animals.species[row];
    extras.time = state.time();
    extras.subject = party_of(state, row);
    extras.target = party_of(state, target);
    extras.position = state.position(row);
    static_cast<void>(state.events.append(extras));  // The step tells of a refusal.
}

}  // namespace veld
