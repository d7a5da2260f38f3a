// A group at peace: regroup, graze, and drift or prowl about its range.
#include <algorithm>

#include "behaviour/bouts.h"
#include "behaviour/spacing.h"
#include "behaviour/temper.h"

namespace veld {
namespace {

constexpr int place_tries = 6;
/// Metres. A nearer goal is more turning than walking.
constexpr float shortest_leg = 1;
/// Metres that a group which is out of its range makes for home at a time.
constexpr float homeward_leg = 8;

bool out_of_range(const Self& self) {
    return length(self.centre - self.home) > self.traits->roam_radius;
}

/// Goes to a place on its island between `near` and `far` metres from `around`.
bool go_near(const Thought& thought, Vec2f around, float near, float far, float speed) {
    for (int attempt = 0; attempt < place_tries; ++attempt) {
        const Vec2f way = thought.random.direction();
        const Vec2f place = around + way * thought.random.between(near, far);
        if (length(place) < shortest_leg ||
            (thought.self.has_bouts && attempt < place_tries - 1 &&
             !(is_roomy(thought, place) && is_clear_of_mates(thought, place))))
            continue;
        // An errand of a few steps is not worth a long way round, unless nothing else will do.
        const bool last_tries = attempt >= place_tries - 2;
        if (thought.senses.free_run(place) >= 1 || (last_tries && thought.senses.can_reach(place))) {
            return thought.choose({.kind = GoalKind::go, .place = place, .speed = speed});
        }
    }
    return false;
}

struct RegroupParams {
    float stray = 0;
    float settle = 0;
    float pace = 0;
};

constexpr std::array regroup_params{
    param(&RegroupParams::stray,
          {"stray", "m", {0, 1000}, "Distance from the group's centre at which it turns back"}, 7.5F),
    param(&RegroupParams::settle, {"settle", "m", {0, 1000}, "Distance from the centre at which it is back"},
          3.6F),
    param(&RegroupParams::pace, {"pace", "", {0.1, 10}, "Its speed, as a multiple of `move_speed`"}, 1.6F)};

bool think_regroup(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<RegroupParams>();
    const float near = params.settle * self.crowding();
    if (length(self.centre) <= (thought.leading ? near : params.stray * self.crowding())) return false;
    if (thought.leading && self.under_way() && length(self.goal - self.centre) <= near) {
        return thought.choose({.kind = GoalKind::keep});
    }
    return !self.stalled &&
           go_near(thought, self.centre, 0, 0.6F * near, params.pace * self.traits->move_speed);
}

struct GrazeParams {
    float chance = 0;
    float seconds_min = 0;
    float seconds_max = 0;
};

constexpr std::array graze_params{
    param(&GrazeParams::chance,
          {"chance", "", {0, 1}, "Chance that it grazes each time that it has nothing to do"}, 0.55F),
    param(&GrazeParams::seconds_min, {"seconds_min", "s", {0, 3600}, "Shortest spell"}, 3),
    param(&GrazeParams::seconds_max, {"seconds_max", "s", {0, 3600}, "Longest spell"}, 8.5F)};

/// How ill a spot suits it: too near a neighbour, or too far from the middle of the group.
float discomfort_at(const Thought& thought, Vec2f spot) {
    const Self& self = thought.self;
    const float room = self.day->spacing * mix(0.6F, 1.5F, quirk_of(self, Quirk::room));
    float discomfort = 2 * square(std::max(length(spot - self.centre) / group_radius(self) - 1, 0.0F));
    for (const Mate& mate : thought.senses.mates()) {
        if (mate.is_young) continue;
        const float gap = length(mate.offset - spot);
        discomfort += 2 * square(saturate(1 - gap / room)) + saturate(1 - gap / (1.2F * body_length(self))) +
                      (brushes(spot, mate.offset, 2.2F * self.radius) ? 1.0F : 0.0F);
    }
    return discomfort;
}

/// A few slow steps with its head down, the way that its group is working.
bool step_on(const Thought& thought) {
    constexpr int tries = 5;
    constexpr float conformity = 0.35F;
    const Self& self = thought.self;
    const Routine& routine = thought.senses.routine();
    const Vec2f shared = direction_of(routine.place - self.centre, self.heading);
    const float stride = body_length(self) * thought.random.between(0.6F, 1.6F);
    std::optional<Vec2f> best;
    float least = 1e9F;
    for (int tried = 0; tried < tries; ++tried) {
        const Vec2f way =
            turned(shared, facing(thought.random.spread(0.9F + 0.35F * static_cast<float>(tried))));
        const float cost = discomfort_at(thought, way * stride) - conformity * dot(way, shared);
        if (cost >= least || thought.senses.free_run(way * stride) < 1 ||
            (!self.swims && thought.senses.water_depth(way * stride) > 0))
            continue;
        least = cost;
        best = way * stride;
    }
    // One that is out in front waits for the rest.
    if (!best || least > discomfort_at(thought, {})) return false;
    return thought.choose({.kind = GoalKind::go,
                           .place = *best,
                           .speed = std::max(self.traits->move_speed * thought.random.between(0.35F, 0.75F),
                                             slowest_walk(self)),
                           .arrival = 0.3F * self.radius});
}

/// In a group that has bouts, it eats for a spell and steps on, and does not stroll about.
bool graze_with_group(const Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<GrazeParams>();
    if (self.under_way() && !self.grazing && self.step == Step::waiting && !self.is_young && self.fear <= 0)
        return false;
    if (self.stalled || (!self.swims && !self.grazing && thought.senses.water_depth({}) > ankle_deep))
        return false;
    thought.intent.action = Action::graze;
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    if (!thought.leading || !self.holding) {
        const bool crowded = !self.is_young && !is_roomy(thought, {});
        const bool has_eaten = thought.leading && self.travel != Travel::arrived;
        if (((has_eaten || crowded) && step_on(thought)) || (crowded && makes_room(thought))) return true;
        thought.intent.hold =
            thought.random.between(params.seconds_min, params.seconds_max) * (thought.leading ? 1 : 0.5F);
    }
    return thought.choose({.kind = GoalKind::stay});
}

bool think_graze(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<GrazeParams>();
    if (self.freed) return false;
    if (self.has_bouts) return graze_with_group(thought);
    if (!thought.leading || !self.holding) {
        // It moves on between spells more often than not, and all the more when its group is far from home.
        const float chance = params.chance * (thought.leading ? 0.7F : 1) * (out_of_range(self) ? 0.2F : 1);
        if (self.under_way() || !thought.random.chance(params.chance < 1 ? chance : 1)) return false;
        if (!self.swims && thought.senses.water_depth({}) > ankle_deep) return false;
        thought.intent.hold = thought.random.between(params.seconds_min, params.seconds_max);
    }
    thought.intent.action = Action::graze;
    return thought.choose({.kind = GoalKind::stay});
}

struct DriftParams {
    float nearest = 0;
    float farthest = 0;
    float lead = 0;
    float sojourn = 0;
};

struct ProwlParams : DriftParams {
    float famished = 0;
};

constexpr std::array<Param, 4> drift_params_of(float near, float far, float ahead, float seconds) {
    return {param(&DriftParams::nearest,
                  {"near", "m", {0, 1000}, "Least distance of a goal from the group's centre"}, near),
            param(&DriftParams::farthest,
                  {"far", "m", {0, 1000}, "Greatest distance of a goal from the group's centre"}, far),
            param(&DriftParams::lead,
                  {"lead", "m", {0, 1000}, "How far goals lean toward where the group is heading"}, ahead),
            param(&DriftParams::sojourn,
                  {"sojourn", "s", {1, 86400}, "How often the group heads for another part of its range"},
                  seconds)};
}

constexpr std::array drift_params = drift_params_of(1, 3.6F, 2, 40);
constexpr std::array prowl_params = [] {
    const std::array shared = drift_params_of(1.5F, 5.5F, 6, 20);
    return std::array{
        shared[0], shared[1], shared[2], shared[3],
        param(&ProwlParams::famished,
              {"famished", "", {0, 10}, "Hunger above which its group leaves its range to look for food"},
              3)};
}();

/// Sets out from where it is. All of a group go the same way, which changes every `resolve` seconds. It
/// takes only a way that is still open `berth` metres further on.
bool make_off(const Thought& thought, float distance, float resolve, float berth = 0) {
    constexpr int ways = 8;
    const Self& self = thought.self;
    const Vec2f bearing = direction_of(thought.senses.pasture(resolve) - self.home, self.heading);
    for (int way = 0; way < ways; ++way) {
        const Vec2f along = turned(bearing, facing(full_turn * static_cast<float>(way) / ways));
        const Vec2f place = along * distance;
        if (!thought.senses.can_reach(place)) continue;
        if (berth > 0 && !thought.senses.can_reach(along * (distance + berth))) continue;
        return thought.choose({.kind = GoalKind::go,
                               .place = place,
                               .speed = mix(self.traits->move_speed, self.traits->flee_speed, 0.15F)});
    }
    return false;
}

bool think_wander(Thought& thought) {
    constexpr float escape_resolve = 3600;
    const Self& self = thought.self;
    const auto params = thought.rule.params<DriftParams>();
    if (self.freed && make_off(thought, 1.25F * trap_range, escape_resolve)) return true;
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    if (self.has_bouts && thought.leading && !self.stalled) {
        // It stops to sniff about between legs.
        if (self.travel == Travel::arrived && is_roomy(thought, {}))
            thought.intent.hold = thought.random.between(2, 7);
        if (self.holding || thought.intent.hold > 0) return thought.choose({.kind = GoalKind::stay});
    }

    const float near = params.nearest;
    const float far = params.farthest * self.crowding();
    const float speed = self.traits->move_speed * (self.has_bouts ? thought.random.between(0.5F, 0.95F) : 1);
    if (self.has_bouts && !self.stalled) {
        const Vec2f onward = at_most(thought.senses.routine().place - self.centre, params.lead);
        if (go_near(thought, self.centre - at_most(self.centre, group_radius(self)) + onward * 0.5F, 0,
                    far / 2, speed))
            return true;
    }
    if (self.stalled || out_of_range(self)) {
        const bool open_way = !self.stalled && thought.senses.free_run(self.home) >= 1;
        const Vec2f around =
            open_way ? self.centre + at_most(self.home - self.centre, homeward_leg) : self.home;
        if (go_near(thought, around, near, far, speed)) return true;
    }
    // Keeping the middle of the goals well inside the range keeps the group from straying out of it.
    const float inner_range = std::max(0.0F, self.traits->roam_radius - far / 2);
    const Vec2f heading_for =
        self.home + at_most(thought.senses.pasture(params.sojourn) - self.home, inner_range);
    const Vec2f around = self.centre + at_most(heading_for - self.centre, params.lead);
    return go_near(thought, around, near, far, speed) || go_near(thought, {}, shortest_leg, far, speed);
}

bool think_prowl(Thought& thought) {
    constexpr float search_resolve = 90;
    constexpr float farthest_look = 3;  // Roam radii.
    const Self& self = thought.self;
    const bool searching =
        self.hungers && self.hunger > famine_of(thought.rule) && !self.lingering && !self.stalled;
    if (!searching || (thought.leading && self.under_way())) return think_wander(thought);
    // It keeps with the rest, and their range goes with them.
    const bool strayed =
        length(self.centre) > 2 * thought.rule.params<DriftParams>().farthest * self.crowding();
    thought.intent.new_home = !strayed;
    if (strayed) return think_wander(thought);
    // It turns aside sooner in some spells than in others, or it would spend its search along the map's edge.
    const float leg = self.traits->roam_radius;
    const float berth = farthest_look * length(thought.senses.pasture(search_resolve) - self.home);
    return make_off(thought, leg, search_resolve, berth) || make_off(thought, leg, search_resolve) ||
           think_wander(thought);
}

}  // namespace

float famine_of(const Rule& prowl) {
    return prowl.params<ProwlParams>().famished;
}

const Behaviour builtin::regroup{
    .name = "regroup", .think = think_regroup, .params = regroup_params, .meaning = "Returns to its group"};
const Behaviour builtin::graze{.name = "graze",
                               .think = think_graze,
                               .params = graze_params,
                               .meaning =
                                   "Stands and eats. In a group that has bouts it pays no heed to `chance`, "
                                   "and steps on between spells."};
const Behaviour builtin::drift{.name = "drift",
                               .think = think_wander,
                               .params = drift_params,
                               .always_fires = true,
                               .meaning = "Strolls around its group's centre, which moves about its range"};
const Behaviour builtin::prowl{
    .name = "prowl",
    .think = think_prowl,
    .params = prowl_params,
    .always_fires = true,
    .meaning = "As `drift`, with longer legs, and farther afield when it is famished"};

}  // namespace veld
