// Reading one animal's senses, goal and group.
#include "veld/insight.h"

#include "base/float_mode.h"
#include "behaviour/bouts.h"
#include "behaviour/ring.h"
#include "saves/internals.h"
#include "world/host/input_checks.h"
#include "world/ops/traits.h"
#include "world/sense/perception.h"
#include "world/sense/sensing.h"
#include "world/store/bodies.h"
#include "world/store/state.h"

namespace veld {

const char* name_of(Bout bout) {
    constexpr std::array names{"undecided", "feed", "rest", "travel", "drink"};
    return bout <= Bout::drink ? names[static_cast<std::size_t>(bout)] : "unknown";
}

Result<Insight> look_into(const World& world, AnimalHandle animal) {
    const StandardFloats floats;
    const WorldState& state = Internals::of(world);
    const std::uint32_t index = living_index(state, animal);
    if (index == none) return stale("animal");
    const AnimalRecord& record = state.animals.records[index];
    const Group& group = state.groups[record.group];
    const SensesSettings& senses = state.species_of(index).senses;
    // A sleeping group's timers stand still.
    const Tick now = group.tier == Tier::dormant ? group.slept_at : state.now;

    Insight insight{.traits = traits_of(state, index),
                    .smell = scent_range(state, senses),
                    .group = {.home = state.frame().metres(group.home),
                              .centre = state.frame().metres(group.centre),
                              .size = group.size,
                              .full_size = group.full_size,
                              .resting = now < group.rest_until}};
    insight.sight = insight.traits.alert_radius * share_of_sight(state, senses) *
                    (record.action == Action::sleep ? senses.asleep : 1);
    if (now < group.alarm_until) insight.group.alarm = state.frame().metres(group.alarm);
    const auto recall = [&](Recall which) {
        const RememberedPlace& place = group.mind.places[static_cast<std::size_t>(which)];
        return now < place.until ? std::optional(state.frame().metres(place.at)) : std::nullopt;
    };
    insight.group.bout = group.mind.bout;
    insight.group.thirst = std::max(group.mind.debts.thirst, 0.0F);
    insight.group.tiredness = std::max(group.mind.debts.rest, 0.0F);
    insight.group.danger = recall(Recall::danger);
    insight.group.kill = recall(Recall::kill);
    insight.group.water = recall(Recall::water);
    insight.group.cover = recall(Recall::cover);
    insight.group.shelter = recall(Recall::shelter);
    const std::uint32_t target = find_body(state, record.target);
    if (record.travel == Travel::circling && target != none) {
        const Vec2f place = record.goal - Fixed2{};
        insight.ring_slot = from_above(above(state, target, 0)) + widened(place);
        insight.ring_radius = length(place);
    } else if (record.travel == Travel::walking || record.travel == Travel::waiting) {
        insight.goal = state.frame().metres(record.goal);
    }
    return insight;
}

std::vector<ConditionInsight> row_conditions_of(const World& world, AnimalHandle animal) {
    const StandardFloats floats;
    const WorldState& state = Internals::of(world);
    const std::uint32_t index = living_index(state, animal);
    if (index == none) return {};
    Perception senses(state, index, {}, true);
    const Self self = senses.self();
    std::vector<ConditionInsight> conditions;
    conditions.reserve(row_conditions.size());
    for (const RowCondition& each : row_conditions) {
        conditions.push_back({each.key,
                              each.member,
                              {static_cast<float>(each.range.low), static_cast<float>(each.range.high)},
                              each.value(self)});
    }
    return conditions;
}

Result<TargetInsight> look_into_target(const World& world, AnimalHandle animal, const Party& target,
                                       float range) {
    const StandardFloats floats;
    const WorldState& state = Internals::of(world);
    const std::uint32_t index = living_index(state, animal);
    if (index >= state.animals.awake()) return stale("animal");
    const std::uint32_t other =
        target.actor ? actor_index(state, target.actor) | Ref::actor_bit : living_index(state, target.animal);
    if (other == none || (!is_actor(other) && other >= state.animals.awake())) return stale("target");
    const Perception senses(state, index, {}, true);
    const Body body = senses.body(other);
    const SpeciesRuntime& spec = state.species_of(index);
    return TargetInsight{
        .distance = body.distance,
        .hidden = is_hidden(state, other),
        .line_of_sight = has_line_of_sight(state, index, other),
        .in_view = dot(body.offset, state.animals.heading(index)) >= spec.least_cosine * body.distance,
        .noticed = senses.notices({range, spec.least_cosine}, body),
        .reachable = senses.approach(body, ring_radius(spec.bite.reach + body.radius, 1)).has_value()};
}

Result<Passability> path_passability(const World& world, std::uint16_t species) {
    const WorldState& state = Internals::of(world);
    if (species >= state.species_table.size()) return bad_value("species", "an index into the map's species");
    return state.species_table[species].jumping_and_swimming;
}

float active_share(const DaySettings& day, float hour) {
    const StandardFloats floats;
    return activity_at(day, hour);
}

}  // namespace veld
