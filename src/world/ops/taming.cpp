// Trust is a level, with a stage that lags it, so that no stage flickers.
#include "world/ops/taming.h"

#include "world/ops/components.h"
#include "world/ops/events.h"
#include "world/ops/family.h"
#include "world/ops/membership.h"
#include "world/ops/orders.h"

namespace veld {
namespace {

Trust& trust_entry(WorldState& state, std::uint32_t index) {
    return state.trusts[state.animals.records[index].slot];
}

Tameness stage_due(const Trust& trust) {
    if (trust.level >= 1 || (trust.stage == Tameness::owned && trust.level >= Trust::tolerant_from))
        return Tameness::owned;
    const float least = trust.stage == Tameness::wary ? Trust::tolerant_from : Trust::tolerant_until;
    return trust.level >= least ? Tameness::tolerant : Tameness::wary;
}

void disown(WorldState& state, std::uint32_t index, Ref person) {
    HostData& host = state.host_data[state.animals.records[index].slot];
    if (host.owner == person) host.owner = {};
    if (state.animals.has(index, flag::ordered) && host.leader == person && rider_of(state, index) == none)
        set_order(state, index, OrderKind::release);
}

/// Moves it to the stage that its trust is due. Returns whether it is newly owned.
bool take_stage(WorldState& state, std::uint32_t index) {
    Trust& entry = trust_entry(state, index);
    const Tameness before = std::exchange(entry.stage, stage_due(entry));
    const Trust trust = entry;
    if (trust.level <= 0) entry = {};
    if (trust.stage == before) return false;
    report(state, index, find_body(state, trust.person),
           {.kind = EventKind::trust, .amount = trust.level, .detail = name_of(trust.stage)});
    if (before == Tameness::owned) disown(state, index, trust.person);
    if (trust.stage != Tameness::owned) return false;
    state.host_data[state.animals.records[index].slot].owner = trust.person;
    return true;
}

void follow_new_owner(WorldState& state, std::uint32_t index) {
    const Mind& mind = state.mind_of(index);
    const std::uint32_t bonded = bonded_to(state, index);
    if (bonded != none && !mind.has_mother) inherit_trust(state, bonded, index);
    // A young one keeps to its mother, and one that is at work goes on with that.
    if ((bonded != none && mind.has_mother) || state.animals.has(index, flag::ordered)) return;
    static_cast<void>(go_own_way(state, index));  // The step tells of a refusal.
    if (!state.brain(index).follows_owner)
        set_order(state, index, OrderKind::follow, state.trust_of(index).person);
}

}  // namespace

bool add_trust(WorldState& state, std::uint32_t slot) {
    return state.trusts.reserve(slot + 1) && add_host_data(state, slot) &&
           (slot < state.trusts.size() || state.trusts.resize(slot + 1));
}

void credit_food(WorldState& state, std::uint32_t index, Ref person, float food) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (!is_tameable(spec) || food <= 0 || find_body(state, person) == none ||
        !add_trust(state, state.animals.records[index].slot))
        return;
    Trust& trust = trust_entry(state, index);
    const float gain = food / spec.taming.food;
    if (trust.person == person) {
        trust.level = saturate(trust.level + gain);
    } else if (find_body(state, trust.person) == none ||
               (trust.stage != Tameness::owned && trust.level <= gain)) {
        disown(state, index, trust.person);
        trust = {person, saturate(gain)};
    } else if (trust.stage != Tameness::owned) {
        trust.level -= gain;
    }
}

void blame_harm(WorldState& state, std::uint32_t index, Ref person, float share) {
    constexpr float any_blow = 0.25F;
    constexpr float seen_done = 0.5F;  // The share of the loss that falls on the rest of its group.
    if (state.trusts.empty() || !person) return;
    const float loss = state.species_of(index).taming.harm * (any_blow + share);
    each_member(state.animals, state.groups[state.animals.records[index].group], [&](std::uint32_t member) {
        if (state.trust_of(member).person != person) return;
        Trust& trust = trust_entry(state, member);
        // Stock that sees another slaughtered stays its owner's.
        const bool spared = member != index && trust.stage == Tameness::owned;
        if (!spared) trust.level = saturate(trust.level - loss * (member == index ? 1 : seen_done));
    });
}

void update_tameness(WorldState& state, std::uint32_t index) {
    if (take_stage(state, index)) follow_new_owner(state, index);
}

void replace_trust(WorldState& state, std::uint32_t index, Ref person, float level) {
    if (trust_entry(state, index).person != person) {
        trust_entry(state, index).level = 0;
        take_stage(state, index);
    }
    trust_entry(state, index).person = person;
    trust_entry(state, index).level = level;
    take_stage(state, index);
}

void inherit_trust(WorldState& state, std::uint32_t young, std::uint32_t parent) {
    const Trust trust = state.trust_of(parent);
    if (trust.stage == Tameness::wary || !add_trust(state, state.animals.records[young].slot)) return;
    replace_trust(state, young, trust.person,
                  trust.stage == Tameness::owned ? 1 : std::max(trust.level, Trust::tolerant_from));
}

const char* name_of(Tameness tameness) {
    constexpr std::array names{"wary", "tolerant", "owned"};
    return tameness <= Tameness::owned ? names[static_cast<std::size_t>(tameness)] : "unknown";
}

}  // namespace veld
