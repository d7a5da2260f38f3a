// A group on the move: behind whoever is in front, each at its own pace, to fresh ground or to water.
#include <algorithm>

#include "behaviour/bouts.h"
#include "behaviour/spacing.h"
#include "behaviour/temper.h"

namespace veld {
namespace {

/// What its speed is multiplied by, to keep its station in the group and to tread on no heels.
float station_keeping(const Thought& thought, Vec2f way) {
    const Self& self = thought.self;
    const float out_of_line = dot(self.centre, way) / (group_radius(self) + 1);
    float share = 1 + std::clamp(0.5F * (out_of_line - std::clamp(out_of_line, -0.7F, 0.7F)), -0.45F, 0.5F);
    const float gap = 1.7F * body_length(self);
    for (const Mate& mate : thought.senses.mates()) {
        const float ahead = dot(mate.offset, self.heading);
        if (ahead > 0 && ahead < gap && std::abs(cross(self.heading, mate.offset)) < 2.2F * self.radius)
            share = std::min(share, mix(0.3F, 0.95F, saturate(2 * ahead / gap - 1)));
    }
    return share;
}

/// Metres ahead that it aims at, while it meanders.
constexpr float meander_leg = 6;

/// No animal walks a ruled line. The group's way bends slowly, and each member's more quickly about that.
std::optional<Vec2f> meander_toward(const Thought& thought, Vec2f goal) {
    constexpr float group_bend = 0.5F;  // Radians.
    constexpr float own_bend = 0.58F;
    const Self& self = thought.self;
    const Routine& routine = thought.senses.routine();
    if (length(goal) < 2 * meander_leg || self.stalled) return std::nullopt;
    const auto swing = [&](float seconds, float phase) {
        return facing(full_turn * (routine.elapsed / seconds + phase)).x;
    };
    const float bend = group_bend * swing(55, Random(routine.luck, 1, Purpose::bout).unit()) +
                       own_bend * swing(mix(14.0F, 24.0F, quirk_of(self, Quirk::side)),
                                        quirk_of(self, Quirk::phase, routine.luck));
    const Vec2f way = direction_of(goal);
    Vec2f aside;
    for (const Mate& mate : thought.senses.mates()) {
        const float gap = length(mate.offset);
        if (!mate.is_young)
            aside = aside - direction_of(mate.offset) * saturate(1.6F - gap / body_length(self));
    }
    const Vec2f step = direction_of(turned(way, facing(bend)) + aside - way * dot(aside, way)) * meander_leg;
    return thought.senses.free_run(step * 1.5F) >= 1 && thought.senses.water_depth(step) <= ankle_deep
               ? std::optional(step)
               : std::nullopt;
}

/// Metres from the centre to the farthest of its mates.
float reach_of_group(const Thought& thought) {
    float farthest = 0;
    for (const Mate& mate : thought.senses.mates())
        farthest = std::max(farthest, length(mate.offset - thought.self.centre));
    return std::min(farthest, 2 * group_radius(thought.self));
}

/// Its own spot, or if that is in the water or a wall, one a little short of it.
std::optional<Vec2f> open_spot(const Thought& thought, Vec2f own, Vec2f way) {
    if (thought.self.stalled) return std::nullopt;
    for (const float back : {0.0F, 0.6F, 1.2F, 1.8F}) {
        const Vec2f spot = own - way * (back * group_radius(thought.self));
        if (thought.senses.is_open(spot) && thought.senses.water_depth(spot) <= 0 &&
            thought.senses.can_reach(spot))
            return spot;
    }
    return std::nullopt;
}

Step arrive_with_group(const Thought& thought, float seconds) {
    if (!thought.senses.routine().stayed) thought.intent.tell().stay = seconds;
    thought.intent.step = Step::there;
    return Step::there;
}

struct TravelParams {
    float pace = 0;
    float file = 0;
};

constexpr std::array travel_params{
    param(&TravelParams::pace, {"pace", "", {0.1, 10}, "Its speed, as a multiple of `move_speed`"}, 1),
    param(&TravelParams::file, {"file", "", {0, 1}, "Share by which the group narrows into a file"}, 0.4F)};

bool think_travel(Thought& thought) {
    constexpr float wait_for_the_rest = 6;  // Seconds.
    const auto params = thought.rule.params<TravelParams>();
    const Self& self = thought.self;
    if (!self.has_bouts || thought.senses.routine().bout != Bout::travel) return false;
    // A group that covers the place already, as in a small pen, would only jostle.
    if (self.step == Step::waiting &&
        length(thought.senses.routine().place - self.centre) < 0.5F * group_radius(self)) {
        arrive_with_group(thought, wait_for_the_rest);
        return false;
    }
    return go_together(thought, params.pace, params.file, wait_for_the_rest) == Step::going;
}

/// The way to the nearest water within a few steps, where no other is drinking.
std::optional<Vec2f> free_water(const Thought& thought) {
    constexpr int ways = 16;
    constexpr int rings = 12;
    const Self& self = thought.self;
    const float stride = std::max(0.5F, (group_radius(self) + 3) / rings);
    std::array<bool, ways> closed{};
    for (int ring = 1; ring <= rings; ++ring) {
        for (int way = 0; way < ways; ++way) {
            const Vec2f place = turned(self.heading, facing(full_turn * static_cast<float>(way) / ways)) *
                                (stride * static_cast<float>(ring));
            if (closed[way] || thought.senses.lie(place).water_depth <= 0) continue;
            if (is_clear_of_mates(thought, place)) return place;
            closed[way] = true;
        }
    }
    return std::nullopt;
}

struct DrinkParams {
    float seconds_min = 0;
    float seconds_max = 0;
};

constexpr std::array drink_params{
    param(&DrinkParams::seconds_min, {"seconds_min", "s", {0, 3600}, "Shortest drink"}, 10),
    param(&DrinkParams::seconds_max, {"seconds_max", "s", {0, 3600}, "Longest drink"}, 20)};

bool think_drink(Thought& thought) {
    const Self& self = thought.self;
    Intent& intent = thought.intent;
    const auto params = thought.rule.params<DrinkParams>();
    const auto drink = [&] {
        intent.action = Action::drink;
        return thought.choose({.kind = GoalKind::stay});
    };
    if (thought.leading && self.action == Action::drink && self.holding) return drink();
    if (!self.has_bouts || self.step == Step::done || thought.senses.routine().bout != Bout::drink)
        return false;
    const Step step = go_together(thought, 1.15F, 0, 1.6F * params.seconds_max);
    if (step != Step::there) return step == Step::going;
    if (thought.leading && self.under_way() && !self.stalled) return thought.choose({.kind = GoalKind::keep});

    const Vec2f place = thought.senses.routine().place;
    std::optional<Vec2f> water = thought.senses.marked(FeatureKind::water_hole, place, 1);
    const float muzzle = (water ? 1.2F : 0.6F) * body_length(self) + 0.6F;
    if (!water) water = free_water(thought);
    if (water && length(*water) <= muzzle && !is_roomy(thought, {}) && thought.random.chance(0.7F) &&
        makes_room(thought))
        return true;
    if (!water) {
        // It goes to where the group knows that there is some, and there waits its turn.
        if (length(place) < 2 * body_length(self) || self.stalled ||
            !is_roomy(thought, at_most(place, body_length(self))))
            return makes_room(thought) || thought.choose({.kind = GoalKind::stay});
        return thought.choose({.kind = GoalKind::go,
                               .place = place,
                               .speed = self.traits->move_speed,
                               .arrival = 1.8F * body_length(self)});
    }
    const bool stopped = self.stalled || self.travel == Travel::blocked;
    if (length(*water) > muzzle * (stopped ? 2.0F : 1.0F))
        return thought.choose({.kind = GoalKind::go,
                               .place = *water - at_most(*water, 0.6F * muzzle),
                               .speed = 0.7F * self.traits->move_speed,
                               .arrival = 0.2F});
    intent.hold = thought.random.between(params.seconds_min, params.seconds_max);
    intent.watch = *water;
    intent.step = Step::done;
    return drink();
}

}  // namespace

Step go_together(const Thought& thought, float pace, float file, float seconds) {
    /// Seconds between the first and the last to set off.
    constexpr float joining = 5;
    const Self& self = thought.self;
    if (self.freed) return Step::waiting;
    if (self.step >= Step::there) return self.step;
    const Routine& routine = thought.senses.routine();
    const Vec2f way = direction_of(routine.place - self.centre, self.heading);
    const float radius = group_radius(self);
    const float behind = saturate(0.5F + 0.5F * dot(self.centre, way) / radius);
    if (self.step == Step::waiting &&
        routine.elapsed < joining * behind * mix(0.5F, 1.0F, quirk_of(self, Quirk::delay, routine.luck)))
        return Step::waiting;

    const bool under_way = thought.leading && self.step != Step::waiting;
    const bool on_last_leg = under_way && self.step == Step::nearing;
    if ((on_last_leg && self.travel == Travel::arrived) || (under_way && self.travel == Travel::blocked) ||
        (under_way && self.stalled && length(routine.place) < 2 * radius + crowded_arrival))
        return arrive_with_group(thought, seconds);
    const float own_pace =
        mix(0.85F, 1.15F, quirk_of(self, Quirk::pace)) * mix(0.8F, 1.2F, whim_of(self, Quirk::pace, 4));
    const float speed = std::max(self.traits->move_speed * pace * own_pace * station_keeping(thought, way),
                                 slowest_walk(self));
    if (on_last_leg && self.under_way()) {
        thought.choose({.kind = GoalKind::keep, .speed = speed});
        return Step::going;
    }
    // Each keeps its place in the group, so that their ways do not cross.
    const Vec2f along = way * dot(-self.centre, way);
    const Vec2f offset = along + (-self.centre - along) * (1 - file);
    // A straggling group closes up as a whole, so that no two make for one spot.
    const Vec2f own =
        routine.place +
        offset * std::min(1.0F, 1.25F * radius / std::max({reach_of_group(thought), length(offset), radius}));
    // Where the way is not plain it takes a path, and keeps to that.
    const bool plain = (under_way && self.under_way()) || thought.senses.free_run(own) >= 1;
    if (const std::optional<Vec2f> step = plain ? meander_toward(thought, own) : std::nullopt) {
        thought.intent.step = Step::going;
        thought.choose({.kind = GoalKind::go, .place = *step, .speed = speed, .through = true});
        return Step::going;
    }
    const Vec2f spot =
        open_spot(thought, own, way).value_or(routine.place + thought.random.within(self.radius));
    if (length(spot) < body_length(self)) return arrive_with_group(thought, seconds);
    thought.intent.step = Step::nearing;
    thought.choose({.kind = GoalKind::go, .place = spot, .speed = speed, .arrival = self.radius});
    return Step::going;
}

const Behaviour builtin::travel{
    .name = "travel",
    .think = think_travel,
    .params = travel_params,
    .need = Need::bouts,
    .meaning = "In a bout of travel, goes with its group to another part of its range, or away from danger"};
const Behaviour builtin::drink{
    .name = "drink",
    .think = think_drink,
    .params = drink_params,
    .need = Need::bouts,
    .meaning = "When its group is thirsty, goes with it to water or a `water_hole`, and drinks"};

}  // namespace veld
