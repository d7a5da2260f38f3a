// Checks of what the host passes in.
#pragma once

#include "map/tables.h"
#include "world/store/state.h"

namespace veld {

inline constexpr Range yaw_range{-1e4, 1e4};

inline Ref ref_to(ActorHandle actor) {
    return {actor.index | Ref::actor_bit, actor.generation};
}

inline Error stale(const char* what) {
    return {ErrorCode::stale_handle, std::string("this ") + what + " is gone, or never was"};
}

inline Error bad_value(const char* key, const std::string& expected) {
    return {ErrorCode::bad_input, "expected " + expected, {{}, 0, key}};
}

inline Status check_number(double value, Range range, const char* key) {
    if (range.holds(value)) return {};
    return bad_value(key, range.words() + ", but found " + spelled(value));
}

inline Error bad_position() {
    return bad_value("position", "finite coordinates");
}

inline Error is_ridden() {
    return bad_value("animal", "one with no rider; dismount first");
}

inline std::uint32_t actor_index(const WorldState& state, ActorHandle actor) {
    return state.actors.slots.find(actor.index, actor.generation);
}

/// `none` for an animal that is gone or has been killed.
inline std::uint32_t living_index(const WorldState& state, AnimalHandle animal) {
    const std::uint32_t index = state.animals.find({animal.index, animal.generation});
    return index == none || state.animals.has(index, flag::dying) ? none : index;
}

inline Result<std::uint16_t> ground_species(const WorldState& state, const std::string& id) {
    const std::optional<std::uint16_t> species = state.species_table.find(id);
    if (species && !state.species_table[*species].ambient) return *species;
    return bad_value("species", "one of the map's species that is not cosmetic, but found " + in_quotes(id));
}

}  // namespace veld
