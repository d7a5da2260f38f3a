// Births, and the splitting and merging of groups that breed freely.
#include "world/life/breeding.h"

#include <algorithm>

#include "base/sorting.h"
#include "ecology/homes.h"
#include "world/ops/capacity.h"
#include "world/ops/family.h"
#include "world/ops/membership.h"
#include "world/ops/placing.h"
#include "world/ops/taming.h"
#include "world/ops/traits.h"
#include "world/sense/sensing.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Metres within which a loner finds another group.
constexpr float farthest_company = 1000;
constexpr std::uint32_t smallest_split = 4;

bool can_breed(const WorldState& state, std::uint32_t index) {
    const Vitals& vitals = state.vitals_of(index);
    return vitals.growth >= 1 && vitals.hunger <= state.species_of(index).breeding.fed &&
           sex_of(state, index) != Sex::male;
}

/// Whether a grown male is in a group, or in one that it might meet.
bool has_sire(const WorldState& state, const Group& own) {
    const auto has_male = [&](const Group& group) {
        return group.species == own.species && group.size > 0 &&
               length(group.centre - own.centre) <= farthest_company &&
               makeup_of(state, group).grown_males > 0;
    };
    return !state.species_table[own.species].sexed || has_male(own) ||
           std::ranges::any_of(state.awake_groups,
                               [&](std::uint32_t other) { return has_male(state.groups[other]); });
}

/// Whether a patch has disabled or removed the part of the map that it came from.
bool is_retired(const WorldState& state, const Group& group) {
    if (group.lifetime == GroupLifetime::counted)
        return std::ranges::count(state.regions.counted, group.species, &Counted::species) == 0;
    return group.source != 0 && !state.ledger.find(group.source)->active();
}

/// With `grown`, one from elsewhere joins the group instead.
void bear_young(WorldState& state, std::uint32_t group_index, bool grown) {
    const std::uint16_t species = state.groups[group_index].species;
    if (room_under_caps(state, species) == 0 || !make_room_for(state, species, 1, 0)) return;
    const Group& group = state.groups[group_index];
    const SpeciesRuntime& spec = state.species_table[species];
    // A mother with no place for her young is not the one to be tried every time.
    Random random(state.seed + state.age(), state.last_id + 1, Purpose::birth);
    Heritage mean{0, 0, 0, 0};
    std::uint32_t parent = state.animals.slots().index_of(group.first_member);
    std::uint32_t fit = 0;
    each_member(state.animals, group, [&](std::uint32_t index) {
        for (float Heritage::* trait : heritable)
            mean.*trait += state.vitals_of(index).heritage.*trait / static_cast<float>(group.size);
        const bool able = breeds_freely(state, group)
                              ? can_breed(state, index)
                              : state.vitals_of(index).growth >= 1 && sex_of(state, index) != Sex::male;
        if (able && bonded_to(state, index) == none && random.whole(0, fit++) == 0) parent = index;
    });
    if (fit == 0 && !grown) return;
    // The host may have put the parent anywhere, and an edit may have stranded it.
    const std::optional<Vec3> beside = place_near(state, species, state.position(parent));
    if (!beside) return;
    Vec3 place =
        member_place(*state.ground, spec.passability, *beside, 3 * spec.passability.radius, 1, 2, random);
    // On a ground with levels, the water at its parent's height may not be the water that it has come to.
    const Vec3 level = at_height(from_above(place), beside->y);
    if (spec.body.flies || (spec.swims() && state.ground->is_open(spec.passability, level))) place = level;
    if (grown) {
        if (in_view(state, state.frame().point(place).spot(), 2 * spec.passability.radius)) return;
        add_member(state, group_index, place, {.kind = EventKind::spawn, .detail = "respawn"});
        ++state.counters.respawns;
        return;
    }
    const std::uint32_t index = add_member(state, group_index, place, {.kind = EventKind::birth});
    if (!state.events.empty() && state.events.back().kind == EventKind::birth)
        state.events.back().target = party_of(state, parent);
    roll_traits(state, index, mean);
    Vitals& vitals = state.vitals[state.animals.records[index].slot];
    vitals.hunger = state.vitals_of(parent).hunger;
    if (spec.breeding.maturity > 0) make_young(state, index, parent, 0);
    inherit_trust(state, index, parent);
    update_traits(state, index);
}

/// Those on one side go their own way.
void split(WorldState& state, std::uint32_t group_index) {
    if (!make_room(state, 0, 1, 0)) return;
    const Group old = state.groups[group_index];
    const Animals& animals = state.animals;
    Random random(state.seed, state.last_id, Purpose::group);
    const Vec2f side = random.direction();
    std::uint32_t count = 0;
    each_member(animals, old, [&](std::uint32_t index) { state.scratch[count++] = index; });
    const std::span<std::uint32_t> members(state.scratch.data(), count);
    sort_range(members, {}, [&](std::uint32_t index) {
        // A young one goes with its mother.
        const std::uint32_t mother = state.mind_of(index).has_mother ? bonded_to(state, index) : none;
        const std::uint32_t head = mother != none ? mother : index;
        return std::tuple(dot(animals.spot(head) - old.centre, side), animals.records[head].id,
                          animals.records[index].id);
    });
    const std::uint32_t leaving =
        count / 2 + (bonded_to(state, members[count / 2]) == members[count / 2 - 1] ? 1 : 0);

    const std::uint32_t other = found_group(state,
                                            {.species = old.species,
                                             .traits = old.traits,
                                             .home = state.position(members[0]),
                                             .radius = old.spread,
                                             .circuit = old.circuit,
                                             .lifetime = old.lifetime},
                                            "", random);
    state.groups[other].full_size = old.full_size;
    state.groups[other].tier = old.tier;
    state.groups[other].source = old.source;
    for (const std::uint32_t index : members.first(leaving)) transfer(state, index, other);
}

/// The nearest other group of its kind that breeds freely and passes a test, if it can get there.
template <class Test>
std::uint32_t nearest_company(const WorldState& state, std::uint32_t group_index, const Test& test) {
    const Group& own = state.groups[group_index];
    std::pair best(farthest_company, none);
    for (const std::uint32_t other : state.awake_groups) {
        const Group& group = state.groups[other];
        if (other == group_index || group.species != own.species || group.lifetime != own.lifetime ||
            group.size == 0 || !breeds_freely(state, group))
            continue;
        if (const std::pair rank(length(group.centre - own.centre), other); rank < best && test(group))
            best = rank;
    }
    if (best.second == none) return none;
    const auto place_of = [&](const Group& group) {
        return state.position(state.animals.slots().index_of(group.first_member));
    };
    const SpeciesRuntime& spec = state.species_table[own.species];
    const bool reached =
        spec.body.flies ||
        state.ground->connected_nearby(spec.passability, place_of(own), place_of(state.groups[best.second]));
    return reached ? best.second : none;
}

void seek_company(WorldState& state, std::uint32_t group_index) {
    const std::uint32_t index = state.animals.slots().index_of(state.groups[group_index].first_member);
    if (is_kept(state, index)) return;
    const std::uint32_t other =
        nearest_company(state, group_index, [](const Group& /*group*/) { return true; });
    if (other != none) transfer(state, index, other);
}

/// A group of males sends one to the nearest group that can spare a female, and she comes to them.
void seek_mate(WorldState& state, std::uint32_t own) {
    const std::uint32_t male = state.animals.slots().index_of(state.groups[own].first_member);
    const std::uint32_t other =
        nearest_company(state, own, [&](const Group& group) { return makeup_of(state, group).females > 1; });
    if (other == none || is_kept(state, male)) return;
    std::uint32_t female = none;
    each_member(state.animals, state.groups[other], [&](std::uint32_t index) {
        if (is_free_mother(state, index) && !is_kept(state, index)) female = index;
    });
    if (female == none) return;
    transfer(state, female, own);
    transfer(state, male, other);
}

/// What its rate of births is multiplied by.
float bearers_in(const WorldState& state, Group& herd) {
    const Breeding& breeding = state.species_table[herd.species].breeding;
    float bearers = 0;
    if (breeding.policy == Births::free) {
        each_member(state.animals, herd,
                    [&](std::uint32_t index) { bearers += can_breed(state, index) ? 1.0F : 0.0F; });
        // The interval is for each adult, of whom only the females bear.
        if (state.species_table[herd.species].sexed) bearers /= 1 - breeding.males;
    } else {
        shed_surplus(herd);
        const bool low = static_cast<float>(herd.size) < breeding.below * static_cast<float>(herd.full_size);
        herd.refilling = herd.size < herd.full_size && (herd.refilling || low);
        bearers = herd.refilling ? 1 : 0;
    }
    return bearers;
}

}  // namespace

void update_births(WorldState& state, std::uint32_t group, float seconds) {
    /// Seconds between a loner's looks for company.
    constexpr float loneliness = 5;
    Group& herd = state.groups[group];
    const Breeding& breeding = state.species_table[herd.species].breeding;
    if (breeding.policy == Births::none || herd.respawn_delay >= 0 || herd.size == 0 ||
        is_retired(state, herd))
        return;
    const bool free = breeding.policy == Births::free;
    const bool looks =
        free && herd.away == 0 &&
        Random(state.seed, state.stream_now(group), Purpose::birth).chance(seconds / loneliness);
    if (free && herd.size == 1) {
        if (looks) seek_company(state, group);
        return;
    }
    if (looks && makeup_of(state, herd).males == herd.size) seek_mate(state, group);
    herd.brood += bearers_in(state, herd) * seconds / breeding.interval;
    if (herd.brood < 1) return;
    herd.brood = std::min(herd.brood - 1, 1.0F);
    const float crowd = breeding.split * static_cast<float>(herd.full_size);
    const Makeup makeup = makeup_of(state, herd);
    const bool one_sex = state.species_table[herd.species].sexed &&
                         (makeup.females == 0 || (makeup.males == 0 && breeding.males > 0));
    if (!free && one_sex) {
        bear_young(state, group, true);
    } else if (has_sire(state, herd)) {
        bear_young(state, group, false);
    }
    const std::uint32_t size = state.groups[group].size;
    if (free && size >= smallest_split && static_cast<float>(size) >= crowd) split(state, group);
}

}  // namespace veld
