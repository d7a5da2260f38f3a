// Masks for bodies and carcasses, and the test by names where tags share a bit.
#include "world/ops/tagging.h"

#include "world/store/bodies.h"

namespace veld {
namespace {

bool share_a_name(TagList carried, TagList sought) {
    return std::ranges::find_first_of(carried, sought) != carried.end();
}

std::array<std::uint64_t, 2> tags_of_bait(const CarcassRecord& bait) {
    return {hash_of(std::string_view("bait")), bait.tag};
}

}  // namespace

TagMask tags_of(const WorldState& state, std::uint32_t index) {
    return state.species_of(index).mask | state.species_table.mask(own_tags(state, index));
}

void tag_actor(WorldState& state, std::uint32_t index) {
    Actors& actors = state.actors;
    actors.tags[index] =
        actors.records[index].perceptible ? actor_tag | state.species_table.carry(actors.names[index]) : 0;
}

TagMask tag_carcass(WorldState& state, const CarcassRecord& carcass) {
    if (carcass.species == CarcassRecord::bait) return state.species_table.carry(tags_of_bait(carcass));
    state.species_table.admit(carcass.species);
    return state.species_table[carcass.species].mask;
}

void retag(WorldState& state) {
    state.species_table.forget_masks();
    for (std::uint32_t index = 0; index < state.animals.size(); ++index) tag_animal(state, index);
    for (std::uint32_t index = 0; index < state.actors.size(); ++index) tag_actor(state, index);
    state.carcass_index.stale = true;
}

void update_tags(WorldState& state) {
    if (state.species_table.masks_are_stale()) retag(state);
    state.species_table.update_rules();
}

bool has_any_tag(const WorldState& state, std::uint32_t body, TagList names) {
    if (is_actor(body)) return share_a_name(state.actors.names[index_of(body)], names);
    return share_a_name(state.species_of(body).tags, names) || share_a_name(own_tags(state, body), names);
}

bool has_any_tag(const WorldState& state, const CarcassRecord& carcass, TagList names) {
    return carcass.species == CarcassRecord::bait
               ? share_a_name(tags_of_bait(carcass), names)
               : share_a_name(state.species_table[carcass.species].tags, names);
}

}  // namespace veld
