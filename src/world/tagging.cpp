// Masks for bodies and carcasses, and the test by names where tags share a bit.
#include "world/tagging.h"

#include "world/phases.h"

namespace veld {
namespace {

bool share_a_name(TagList carried, TagList sought) {
    return std::ranges::find_first_of(carried, sought) != carried.end();
}

std::array<std::uint64_t, 2> tags_of_bait(const Carrion& bait) {
    return {hash_of(std::string_view("bait")), bait.tag};
}

}  // namespace

TagMask tags_of(const WorldState& state, std::uint32_t row) {
    return state.breed(row).mask | state.breeds.mask(own_tags(state, row));
}

void tag_actor(WorldState& state, std::uint32_t row) {
    Actors& actors = state.actors;
    actors.tags[row] =
        actors.records[row].perceptible ? actor_tag | state.breeds.carry(actors.names[row]) : 0;
}

TagMask tag_carcass(WorldState& state, const Carrion& carcass) {
    if (carcass.species == Carrion::bait) return state.breeds.carry(tags_of_bait(carcass));
    state.breeds.admit(carcass.species);
    return state.breeds[carcass.species].mask;
}

void retag(WorldState& state) {
    state.breeds.forget_masks();
    for (std::uint32_t row = 0; row < state.animals.size(); ++row) tag_animal(state, row);
    for (std::uint32_t row = 0; row < state.actors.size(); ++row) tag_actor(state, row);
    state.larder.stale = true;
}

void update_tags(WorldState& state) {
    if (state.breeds.masks_are_stale()) retag(state);
    state.breeds.update_rules();
}

bool has_any_tag(const WorldState& state, std::uint32_t body, TagList names) {
    if (is_actor(body)) return share_a_name(state.actors.names[row_of(body)], names);
    return share_a_name(state.breed(body).tags, names) || share_a_name(own_tags(state, body), names);
}

bool has_any_tag(const WorldState& state, const Carrion& carcass, TagList names) {
    return carcass.species == Carrion::bait ? share_a_name(tags_of_bait(carcass), names)
                                            : share_a_name(state.breeds[carcass.species].tags, names);
}

}  // namespace veld
