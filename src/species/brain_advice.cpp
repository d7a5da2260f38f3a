// Why a row that is valid can still never fire.
#include <algorithm>
#include <cmath>

#include "species/brain_file.h"

namespace veld {
namespace {

bool covers(Interval outer, Interval inner) {
    const bool whole = outer.low <= 0 && outer.high >= 24;
    if (inner.low > inner.high && outer.low <= outer.high) return whole;  // Hours, through midnight.
    if (outer.low > outer.high && inner.low <= inner.high)
        return inner.low >= outer.low || inner.high <= outer.high;
    return outer.low <= inner.low && outer.high >= inner.high;
}

/// What the species lacks for the row. Empty if nothing.
std::string lack_for(const Species& species, const BrainRow& row, Need need) {
    if (species.flight)
        return "a species with `flight` is cosmetic and runs no brain; for a real flier, set `body.flies`";
    if ((need == Need::wings || need == Need::wings_and_bite) && !species.body.flies)
        return "the species does not fly; set `body.flies`";
    if ((need == Need::bite || need == Need::wings_and_bite) && species.bite.damage <= 0)
        return "the species does not bite; set `bite.damage`";
    // A `feed` row with a band is there for the variants that are given hunger.
    const bool banded = row.hunger.low > 0 && row.behaviour != "feed" && species.needs.digest <= 0;
    if ((banded || need == Need::hunger) && species.needs.starve <= 0)
        return "the species is never hungry; set `needs.starve`";
    if (need == Need::bouts && std::ranges::count(species.brain, "rest", &BrainRow::behaviour) == 0)
        return "its group has no bouts; add a `rest` row";
    return {};
}

/// Whether `other` comes first, fires whenever `row` could, and leaves it nothing to do.
bool shadows(const Species& species, const BrainRow& other, const BrainRow& row,
             const BehaviourRegistry& registry) {
    const Behaviour& first = *registry.find(other.behaviour);
    const bool earlier = other.priority < row.priority || (other.priority == row.priority && &other < &row);
    if (!earlier || !first.always_fires) return false;
    const bool both_goals = first.sort == Sort::goal && registry.find(row.behaviour)->sort == Sort::goal;
    const auto is_wider = [&](const RowCondition& condition) {
        return covers(other.*condition.member, row.*condition.member);
    };
    return (other.last || both_goals) && std::ranges::all_of(row_conditions, is_wider) &&
           lack_for(species, other, first.need).empty();
}

}  // namespace

std::string why_never_lit(Interval band, float still_light) {
    if (covers(band, {still_light, still_light})) return {};
    return "the clock stands still at a light of " + spelled(std::floor(still_light * 100.0 + 0.5) / 100) +
           ", outside its `light`; unless the game sets the light, change `clock.hour` or set "
           "`clock.day_seconds`";
}

std::string why_never_fires(const Species& species, const BrainRow& row, const BehaviourRegistry& registry,
                            const BrainContext& circumstances) {
    const Behaviour& behaviour = *registry.find(row.behaviour);
    if (std::string lack = lack_for(species, row, behaviour.need); !lack.empty()) return lack;
    for (const BrainRow& other : species.brain) {
        if (shadows(species, other, row, registry))
            return "the " + in_quotes(other.behaviour) +
                   " row comes before it and always does; move this one up, or give it a higher `priority`";
    }
    const float aggression = circumstances.aggression;
    if (!covers(row.aggression, {aggression, aggression}))
        return "the animal's `aggression` is " + spelled(aggression) + ", outside the row's";
    if (&behaviour == &builtin::stalk && aggression <= 0) return "nothing stalks at an `aggression` of 0";
    if (row.health.high <= 0) return "no living animal has that `health`";
    if (behaviour.needs_target && !behaviour.is_flight) {
        if (row.range == 0.0F) return "its `range` is 0";
        const auto excluded = [&](const std::string& tag) {
            return std::ranges::count(row.excluded, tag) > 0;
        };
        if (std::ranges::all_of(row.targets, excluded)) return "it has no target that it does not exclude";
    }
    return circumstances.still_light ? why_never_lit(row.light, *circumstances.still_light) : "";
}

}  // namespace veld
