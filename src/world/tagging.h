// The tags that bodies and carcasses carry: keeping their masks up to date, and testing them exactly.
#pragma once

#include "world/bodies.h"

namespace veld {

/// Makes every mask and every rule's bits good, ahead of a search.
void update_tags(WorldState& state);

/// Those that an animal has besides its species'.
inline TagList own_tags(const WorldState& state, std::uint32_t row) {
    const Charge* charge = state.charge(row);
    return charge != nullptr && charge->fitting != 0 ? TagList(state.fittings[charge->fitting].tags)
                                                     : TagList();
}

/// Gives an animal its mask.
inline void tag_animal(WorldState& state, std::uint32_t row) {
    const Breed& breed = state.breed(row);
    if (breed.mask == 0) state.breeds.admit(state.animals.species[row]);
    const TagList own = state.fittings.size() > 0 ? own_tags(state, row) : TagList();
    state.animals.tags[row] = breed.mask | (own.empty() ? 0 : state.breeds.carry(own));
}

/// Gives an actor its mask.
void tag_actor(WorldState& state, std::uint32_t row);
/// A carcass has its species' tags, and bait has `bait` and its own.
[[nodiscard]] TagMask tag_carcass(WorldState& state, const Carrion& carcass);

/// By the names alone.
[[nodiscard]] bool has_any_tag(const WorldState& state, std::uint32_t body, TagList names);
[[nodiscard]] bool has_any_tag(const WorldState& state, const Carrion& carcass, TagList names);

/// Whether a body or a carcass, with this mask, has any of the sought tags.
template <class Carrier>
[[nodiscard]] bool matches(const WorldState& state, const Carrier& carrier, TagMask mask,
                           const TagQuery& sought) {
    const TagMask common = mask & sought.bits;
    return common != 0 &&
           ((common & ~state.breeds.shared_bits()) != 0 || has_any_tag(state, carrier, sought.names));
}

inline TagMask mask_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.tags[row_of(body)] : state.animals.tags[body];
}

}  // namespace veld
