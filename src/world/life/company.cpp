// What a second near a person, or away from them, does to an animal's trust.
#include "world/life/company.h"

#include "world/ops/taming.h"
#include "world/ops/traits.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Metres within which any animal keeps company.
constexpr float farthest_friend = 64;

/// Whether it is near enough to a person to mind them, and does not.
bool keeps_company(const WorldState& state, std::uint32_t index, std::uint32_t person) {
    constexpr float least_range = 8;       // Metres.
    constexpr float beyond_flight = 1.3F;  // Times its alert radius.
    constexpr float hurrying = 2.5F;       // Metres a second.
    const Group& group = state.groups[state.animals.records[index].group];
    const ActorRecord& actor = state.actors.records[person];
    const float range = std::clamp(beyond_flight * group.traits.alert_radius, least_range, farthest_friend);
    return actor.perceptible && length(state.actors.spot(person) - state.animals.spot(index)) <= range &&
           (length(actor.velocity) < hurrying || rider_of(state, index) == person) &&
           state.now >= group.alarm_until && fear_of(state, index) < 1 &&
           !state.animals.has(index, flag::bites);
}

void befriend_strangers(WorldState& state, std::uint32_t person) {
    const Vec2 at = state.frame().metres(state.actors.spot(person));
    for (const std::uint32_t slot : slots_in(state, grown({at, at}, farthest_friend))) {
        const std::uint32_t index = state.animals.slots().index_of(slot);
        if (index < state.animals.awake() && is_tameable(state.species_of(index)) &&
            !state.trust_of(index).person && keeps_company(state, index, person) && add_trust(state, slot))
            state.trusts[slot].person = state.actors.ref(person);
    }
}

void pass_second(WorldState& state, std::uint32_t index, Trust& trust) {
    constexpr float most_from_company = 0.9F;
    const TamingSettings& taming = state.species_of(index).taming;
    const std::uint32_t person = state.actors.find(trust.person);
    const bool owned = trust.stage == Tameness::owned;
    // A level that has fallen or risen past a stage is for `update_tameness` to see first.
    if (trust.level >= 1 || (owned && trust.level < Trust::tolerant_from)) return;
    if (person != none && keeps_company(state, index, person)) {
        trust.level =
            std::max(trust.level, std::min(trust.level + 1 / taming.company, owned ? 1 : most_from_company));
    } else if (!owned) {
        trust.level = std::max(trust.level - 1 / taming.forget, 0.0F);
    }
}

}  // namespace

void update_trust(WorldState& state) {
    const std::uint64_t tamer = hash_of(tamer_tag);
    for (std::uint32_t person = 0; person < state.actors.size(); ++person) {
        if (std::ranges::count(state.actors.names[person], tamer) > 0) befriend_strangers(state, person);
    }
    for (std::uint32_t slot = 0; slot < state.trusts.size(); ++slot) {
        if (!state.trusts[slot].person || !state.animals.slots().in_use(slot)) continue;
        const std::uint32_t index = state.animals.slots().index_of(slot);
        if (index >= state.animals.awake()) continue;
        pass_second(state, index, state.trusts[slot]);
        update_tameness(state, index);
    }
}

}  // namespace veld
