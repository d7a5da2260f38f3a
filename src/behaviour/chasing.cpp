// Running prey down, alone or as a pack: the approach, the creep, the sprint and the grip.
#include <algorithm>

#include "behaviour/odds.h"
#include "behaviour/ring.h"

namespace veld {
namespace {

struct ChaseParams {
    float sprint = 0;
    float cut_out = 0;
    float fresh = 0;
    float rest = 0;
    float creep = 0;
    float least_herd = 0;
    float pack = 0;
    float pick = 0;
    float persist = 0;
    float grip = 0;
};

constexpr std::array chase_params{
    param(&ChaseParams::sprint,
          {"sprint", "m", {0, 1000}, "Distance from its prey at which it stops creeping and sprints"}, 22),
    param(&ChaseParams::least_herd, least_herd_setting, 0),
    param(&ChaseParams::cut_out,
          {"cut_out",
           "m",
           {0, 1000},
           "Distance from its group's centre at which a quarry is cut out, and kept to"},
          8),
    param(&ChaseParams::fresh, {"fresh", "", {0, 1}, "Endurance that it needs to start"}, 0.8F),
    param(&ChaseParams::rest, {"rest", "s", {0, 3600}, "How long it stands after giving up"}, 5),
    param(&ChaseParams::creep,
          {"creep", "", {0, 1}, "Its creeping speed, from `move_speed` at 0 to `flee_speed` at 1"}, 0.1F),
    param(&ChaseParams::pack,
          {"pack",
           "s",
           {0, 3600},
           "Above 0 its group hunts one quarry together, and leaves off this long after a failure"},
          0),
    param(&ChaseParams::pick,
          {"pick", "", {0, 0.95}, "Share by which the young and the wounded count as nearer"}, 0),
    param(&ChaseParams::persist,
          {"persist",
           "s",
           {0, 600},
           "About how long it runs, whoever is faster; 0 gives up on a faster quarry"},
          0),
    param(&ChaseParams::grip,
          {"grip",
           "",
           {0, 1},
           "Whether its bites hold the quarry back, and kill no sooner than its `wounds.struggle`"},
          0)};

/// Of the distance at which it sprints: beyond this a quarry has got away.
constexpr float lost_share = 1.5F;

std::optional<Body> nearest_prey(Thought& thought, bool sprinting) {
    constexpr std::size_t most_tried = 3;
    const std::span<Body> bodies = thought.search(thought.self.traits->alert_radius);
    const auto spared = std::ranges::remove_if(bodies, [&](const Body& body) {
        return !is_fair_game(thought, body, sprinting ? 0 : thought.rule.params<ChaseParams>().least_herd);
    });
    const std::span<Body> fair = bodies.first(bodies.size() - spared.size());
    if (const float pick = thought.rule.params<ChaseParams>().pick; pick > 0) {
        for (Body& body : fair) body.distance *= 1 - pick * thought.senses.frailty(body);
    }
    for (const Body& felt : thought.nearest_noticed(fair, most_tried)) {
        const Body body = thought.senses.body(felt.index);
        if (thought.senses.approach(body, thought.self.bite->reach)) return body;
    }
    return std::nullopt;
}

/// The quarry of a packmate that is running, or else of one that creeps, and whether it is running.
std::optional<std::pair<Body, bool>> packs_quarry(const Thought& thought) {
    const Mate* leader = nullptr;
    for (const Mate& mate : thought.senses.mates()) {
        if (mate.target == none || (mate.target & Ref::actor_bit) != 0 || !mate.chases) continue;
        if (leader == nullptr || std::pair(!mate.bites, mate.id) < std::pair(!leader->bites, leader->id))
            leader = &mate;
    }
    if (leader == nullptr) return std::nullopt;
    return std::pair(thought.senses.body(leader->target), leader->bites);
}

/// It cannot win once it is spent, or is the slower and still out of reach.
bool is_hopeless(const Thought& thought, const Body& quarry) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<ChaseParams>();
    const float reach = self.bite->reach + quarry.radius;
    const bool in_reach = quarry.distance <= reach;

    if (params.pack > 0 && self.resting) return true;
    if (params.persist > 0)
        return !self.holding || self.stalled || !thought.senses.approach(quarry, self.bite->reach);
    return self.endurance <= 0 ||
           quarry.distance > lost_share * thought.rule.params<ChaseParams>().sprint + 5 || self.stalled ||
           (!in_reach && length(thought.senses.velocity(quarry)) > self.traits->flee_speed) ||
           !thought.senses.approach(quarry, self.bite->reach);
}

bool run_down(const Thought& thought, const Body& quarry, bool sprinting) {
    const Traits& traits = *thought.self.traits;
    const auto params = thought.rule.params<ChaseParams>();
    const float speed = sprinting ? traits.flee_speed * thought.self.burst
                                  : mix(traits.move_speed, traits.flee_speed, params.creep);
    Intent& intent = thought.intent;
    intent.target = quarry.index;
    intent.bites = sprinting;
    intent.grips = params.grip > 0;
    intent.bursts = sprinting && thought.self.burst > 1;
    intent.creeps = !sprinting;
    // A pack shares out the ground around its quarry.
    if (sprinting && params.pack > 0) return close_on(thought, quarry, speed, 0);
    if (params.pack > 0 || !thought.senses.straight_to(quarry))
        return thought.choose(
            {.kind = GoalKind::go, .place = quarry.offset, .speed = speed, .through = true});
    intent.steering().add({{quarry.index}, thought.rule.weight, speed, 0, PullKind::pursue});
    return true;
}

/// Goes on with a sprint, or gives it up and stands.
bool keep_after(Thought& thought, Body quarry) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<ChaseParams>();
    const bool singled_out = thought.senses.group_info(quarry).from_centre > params.cut_out ||
                             quarry.distance < 2 * (self.bite->reach + quarry.radius) ||
                             (params.grip > 0 && thought.senses.is_held(quarry));
    if (!singled_out) quarry = nearest_prey(thought, true).value_or(quarry);
    if (const auto shared = params.pack > 0 ? packs_quarry(thought) : std::nullopt;
        shared && thought.senses.is_held(shared->first))
        quarry = shared->first;
    thought.intent.switches = true;
    const bool gripped = params.grip > 0 && thought.senses.is_held(quarry);
    if (gripped && params.persist > 0) thought.intent.hold = 3;
    if (gripped ? thought.senses.approach(quarry, self.bite->reach).has_value()
                : !is_hopeless(thought, quarry))
        return run_down(thought, quarry, true);
    thought.intent.hold = params.rest;
    thought.intent.rest = params.pack;
    thought.intent.action = Action::alert;
    return thought.choose({.kind = GoalKind::stay});
}

/// A group at rest lets prey be, unless it is very hungry or the prey walks right up to it. Just after a
/// meal, however small, nothing gets it up.
bool is_worth_getting_up_for(const Thought& thought, const Body& quarry) {
    constexpr float ravenous = 5;
    const Self& self = thought.self;
    if (!self.has_bouts || thought.leading) return true;
    const Routine& routine = thought.senses.routine();
    if (routine.bout != Bout::rest) return true;
    if (routine.has_fed_within(rest_after_meal)) return false;
    return self.hunger > ravenous || quarry.distance < thought.rule.params<ChaseParams>().sprint;
}

/// Takes up a quarry or goes on creeping up on one, and sprints when it is time.
bool begin_hunt(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<ChaseParams>();
    if (params.pack > 0 && self.resting) return false;
    const auto shared = params.pack > 0 ? packs_quarry(thought) : std::nullopt;
    const bool joins = shared && (shared->second || !thought.leading);
    // A starving hunter is never fresh, and still has to try.
    if (!joins && self.endurance < params.fresh * self.stamina) return false;
    const std::optional<Body> quarry = joins ? shared->first : nearest_prey(thought, false);
    if (!quarry || (!joins && !is_worth_getting_up_for(thought, *quarry))) return false;

    // A pack that has been seen, and whose quarry runs, goes after it or lets it go.
    const bool bolts =
        params.pack > 0 && length(thought.senses.velocity(*quarry)) > 0.5F * self.traits->flee_speed;
    if (bolts && !joins && quarry->distance > 2 * params.sprint) {
        thought.intent.rest = thought.leading ? params.pack : 0;
        return false;
    }
    const bool sprinting = quarry->distance <= params.sprint || bolts || (joins && shared->second);
    if (sprinting && params.persist > 0)
        thought.intent.hold = params.persist * (1 + 0.6F * thought.senses.group_nerve());
    return run_down(thought, *quarry, sprinting);
}

bool think_chase(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<ChaseParams>();
    if (self.bite->damage <= 0 || self.traits->aggression <= 0 || self.is_young) return false;
    if (self.made_kill) {
        thought.intent.rest = thought.leading ? params.pack : 0;
        return false;
    }
    if (const std::optional<Body> quarry =
            thought.leading && !self.creeping ? thought.senses.target() : std::nullopt)
        return keep_after(thought, *quarry);
    if (thought.leading && self.holding && (self.action == Action::alert || !self.has_bouts)) {
        thought.intent.action = Action::alert;
        return thought.choose({.kind = GoalKind::stay});
    }
    return begin_hunt(thought);
}

HuntStyle chase_style(const Rule& rule) {
    const auto params = rule.params<ChaseParams>();
    return {params.sprint, params.least_herd, params.fresh, params.rest};
}

}  // namespace

bool steers_by_force(const Rule& rule) {
    return rule.behaviour == &builtin::chase ? rule.params<ChaseParams>().pack <= 0
                                             : rule.behaviour->sort >= Sort::force;
}

const Behaviour builtin::chase{.name = "chase",
                               .think = think_chase,
                               .params = chase_params,
                               .sort = Sort::force,
                               .needs_target = true,
                               .need = Need::bite,
                               .hunts = chase_style,
                               .meaning =
                                   "Creeps up on the nearest prey and sprints, switching until it has cut "
                                   "one out; it gives up when it cannot win"};

}  // namespace veld
