// The tags that bodies and carcasses carry: keeping their masks up to date, and testing them exactly.
#pragma once

#include "world/store/bodies.h"

namespace veld {

/// Makes every mask and every rule's bits good, ahead of a search.
void update_tags(WorldState& state);

/// Those that an animal has besides its species'.
inline TagList own_tags(const WorldState& state, std::uint32_t index) {
    const HostData* host = state.host_data_of(index);
    return host != nullptr && host->brain_override != 0 ? TagList(state.overrides[host->brain_override].tags)
                                                        : TagList();
}

/// Gives an animal its mask.
inline void tag_animal(WorldState& state, std::uint32_t index) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (spec.mask == 0) state.species_table.admit(state.animals.species[index]);
    const TagList own = state.overrides.size() > 0 ? own_tags(state, index) : TagList();
    state.animals.tags[index] = spec.mask | (own.empty() ? 0 : state.species_table.carry(own));
}

/// Gives an actor its mask.
void tag_actor(WorldState& state, std::uint32_t index);
/// A carcass has its species' tags, and bait has `bait` and its own.
[[nodiscard]] TagMask tag_carcass(WorldState& state, const CarcassRecord& carcass);

/// By the names alone.
[[nodiscard]] bool has_any_tag(const WorldState& state, std::uint32_t body, TagList names);
[[nodiscard]] bool has_any_tag(const WorldState& state, const CarcassRecord& carcass, TagList names);

/// Whether a body or a carcass, with this mask, has any of the sought tags.
template <class Carrier>
[[nodiscard]] bool matches(const WorldState& state, const Carrier& carrier, TagMask mask,
                           const TagQuery& sought) {
    const TagMask common = mask & sought.bits;
    return common != 0 &&
           ((common & ~state.species_table.shared_bits()) != 0 || has_any_tag(state, carrier, sought.names));
}

inline TagMask mask_of(const WorldState& state, std::uint32_t body) {
    return is_actor(body) ? state.actors.tags[index_of(body)] : state.animals.tags[body];
}

/// Makes every body's mask again, after the sought tags have changed.
void retag(WorldState& state);
/// The mask that an animal should have, from the tags that have bits now.
[[nodiscard]] TagMask tags_of(const WorldState& state, std::uint32_t index);

}  // namespace veld
