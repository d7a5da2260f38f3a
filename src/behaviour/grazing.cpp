// A group at peace: regroup, graze, sleep, and drift or prowl about its range.
#include <algorithm>

#include "behaviour/behaviour.h"

namespace veld {
namespace {

constexpr int place_tries = 6;
/// Metres. A nearer goal is more turning than walking.
constexpr float shortest_leg = 1;
/// Metres that a group which is out of its range makes for home at a time.
constexpr float homeward_leg = 8;

/// Metres of water over which there is nothing to graze.
constexpr float ankle_deep = 0.1F;

bool out_of_range(const Self& self) {
    return length(self.centre - self.home) > self.traits->roam_radius;
}

/// Goes to a place on its island between `near` and `far` metres from `around`.
bool go_near(const Thought& thought, Vec2f around, float near, float far, float speed) {
    for (int attempt = 0; attempt < place_tries; ++attempt) {
        const Vec2f way = thought.random.direction();
        const Vec2f place = around + way * thought.random.between(near, far);
        if (length(place) < shortest_leg) continue;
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

bool think_graze(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<GrazeParams>();
    if (self.freed) return false;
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

    const float near = params.nearest;
    const float far = params.farthest * self.crowding();
    const float speed = self.traits->move_speed;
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
    const bool searching = self.hungers && self.hunger > thought.rule.params<ProwlParams>().famished &&
                           !self.lingering && !self.stalled;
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

struct WadeParams {
    float depth = 0;
    float seconds = 0;
};

constexpr std::array wade_params{
    param(&WadeParams::depth, {"depth", "m", {0.01, 500}, "Least depth of water that will do"}, 0.4F),
    param(&WadeParams::seconds, {"seconds", "s", {0, 3600}, "Longest that it stands in one place"}, 25)};

bool think_wade(Thought& thought) {
    constexpr int water_tries = 16;
    const Self& self = thought.self;
    const auto params = thought.rule.params<WadeParams>();
    const auto deep_enough = [&](Vec2f place) { return thought.senses.water_depth(place) >= params.depth; };
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    const bool wet = deep_enough({});
    if (wet && thought.leading && self.travel == Travel::arrived)
        thought.intent.hold = params.seconds * thought.random.between(0.3F, 1);
    if (wet && (self.holding || thought.intent.hold > 0)) return thought.choose({.kind = GoalKind::stay});

    // It looks beside its group first, and then ever farther over its range.
    for (int attempt = 1; attempt <= water_tries; ++attempt) {
        const float share = static_cast<float>(attempt) / water_tries;
        const Vec2f place =
            self.centre + (self.home - self.centre) * share +
            thought.random.within(mix(4 * self.radius, 2 * self.traits->roam_radius, square(share)));
        if (length(place) >= shortest_leg && deep_enough(place) && thought.senses.can_reach(place))
            return thought.choose({.kind = GoalKind::go, .place = place, .speed = self.traits->move_speed});
    }
    return wet && thought.choose({.kind = GoalKind::stay});
}

bool think_sleep(Thought& thought) {
    if (thought.self.alarm || thought.senses.attacker() || thought.senses.foe()) return false;
    thought.intent.action = Action::sleep;
    return thought.choose({.kind = GoalKind::stay});
}

}  // namespace

const Behaviour builtin::regroup{
    .name = "regroup", .think = think_regroup, .params = regroup_params, .meaning = "Returns to its group"};
const Behaviour builtin::graze{
    .name = "graze", .think = think_graze, .params = graze_params, .meaning = "Stands and eats"};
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
const Behaviour builtin::wade{.name = "wade",
                              .think = think_wade,
                              .params = wade_params,
                              .meaning = "Makes for water in its range, and wallows there"};
const Behaviour builtin::sleep{.name = "sleep",
                               .think = think_sleep,
                               .meaning = "Lies down with its senses dulled, until an alarm or a hurt"};

}  // namespace veld
