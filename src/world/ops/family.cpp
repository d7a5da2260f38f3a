// Choosing sexes, and making and following bonds.
#include "world/ops/family.h"

#include "world/ops/taming.h"
#include "world/ops/traits.h"

namespace veld {
namespace {

/// A group with more members than this is not counted for each new one: chance alone keeps its shares.
constexpr std::uint32_t most_counted = 64;

/// For an animal of simulation version 1, which kept none.
Sex sex_or_by_id(const WorldState& state, std::uint16_t species, std::uint64_t id, Sex kept) {
    if (!state.species_table[species].sexed) return Sex::none;
    if (kept != Sex::none) return kept;
    return Random(state.seed, id, Purpose::sex).chance(0.5F) ? Sex::female : Sex::male;
}

}  // namespace

Sex sex_of(const WorldState& state, std::uint32_t index) {
    return sex_or_by_id(state, state.animals.species[index], state.animals.records[index].id,
                        state.mind_of(index).sex);
}

Sex sex_of(const WorldState& state, const CarcassRecord& carcass) {
    return carcass.species == CarcassRecord::bait
               ? Sex::none
               : sex_or_by_id(state, carcass.species, carcass.id, carcass.sex);
}

Makeup makeup_of(const WorldState& state, const Group& group) {
    Makeup makeup;
    each_member(state.animals, group, [&](std::uint32_t index) {
        const bool grown = state.vitals_of(index).growth >= 1;
        const Sex sex = sex_of(state, index);
        makeup.females += sex == Sex::female ? 1 : 0;
        makeup.males += sex == Sex::male ? 1 : 0;
        makeup.grown_males += sex == Sex::male && grown ? 1 : 0;
        makeup.young += grown ? 0 : 1;
    });
    return makeup;
}

void choose_sex(WorldState& state, std::uint32_t index) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (!spec.sexed) return;
    const Group& group = state.groups[state.animals.records[index].group];
    const float share = spec.breeding.males;
    float odds = share;
    state.mind_of(index).sex = Sex::female;
    if (group.size > 1 && group.size <= most_counted && share > 0) {
        const Makeup makeup = makeup_of(state, group);
        odds = share * static_cast<float>(group.size) - static_cast<float>(makeup.males);
        if (makeup.males == 0) odds = 1;
        if (makeup.females == 1) odds = 0;
    }
    if (Random(state.seed, state.animals.records[index].id, Purpose::sex).chance(odds))
        state.mind_of(index).sex = Sex::male;
}

std::uint32_t bonded_to(const WorldState& state, std::uint32_t index) {
    const Mind& mind = state.mind_of(index);
    const std::uint32_t other = mind.bond ? state.animals.find(mind.bond) : none;
    if (other == none || other == index ||
        state.animals.records[other].group != state.animals.records[index].group)
        return none;
    return state.vitals_of(mind.has_mother ? index : other).growth < 1 ? other : none;
}

bool is_free_mother(const WorldState& state, std::uint32_t index) {
    return sex_of(state, index) == Sex::female && state.vitals_of(index).growth >= 1 &&
           bonded_to(state, index) == none;
}

void make_young(WorldState& state, std::uint32_t index, std::uint32_t mother, float growth) {
    const AnimalRecord& record = state.animals.records[index];
    state.vitals[record.slot].growth = growth;
    state.groups[record.group].has_young = true;
    update_traits(state, index);
    if (state.species_of(index).breeding.follow <= 0 || sex_of(state, mother) != Sex::female) return;
    state.mind_of(index).bond = state.animals.ref(mother);
    state.mind_of(index).has_mother = true;
    state.mind_of(mother).bond = state.animals.ref(index);
    state.mind_of(mother).has_mother = false;
}

void adopt(WorldState& state, std::uint32_t index, std::uint32_t group_size, float range) {
    const Breeding& breeding = state.species_of(index).breeding;
    const Group& group = state.groups[state.animals.records[index].group];
    if (breeding.young <= 0 || breeding.maturity <= 0 || group.size > most_counted) return;
    const Makeup makeup = makeup_of(state, group);
    if (static_cast<float>(makeup.young + 1) > breeding.young * static_cast<float>(group_size) ||
        (sex_of(state, index) == Sex::male && makeup.grown_males == 1))
        return;
    std::pair nearest(range, none);
    each_member(state.animals, group, [&](std::uint32_t other) {
        if (other != index && is_free_mother(state, other))
            nearest =
                std::min(nearest, {length(state.animals.spot(other) - state.animals.spot(index)), other});
    });
    if (nearest.second == none) return;
    make_young(state, index, nearest.second,
               Random(state.seed, state.animals.records[index].id, Purpose::birth).between(0.05F, 0.4F));
    inherit_trust(state, index, nearest.second);
}

}  // namespace veld
