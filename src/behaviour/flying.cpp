// What only a flier does: soar, stoop and land.
#include <algorithm>

#include "behaviour/places.h"

namespace veld {
namespace {

struct SoarParams {
    float radius = 0;
    float sojourn = 0;
};

constexpr std::array soar_params{
    param(&SoarParams::radius, {"radius", "m", {1, 1000}, "Of its circles"}, 14),
    param(&SoarParams::sojourn,
          {"sojourn", "s", {1, 86400}, "How often it moves to another part of its range"}, 40)};

bool think_soar(Thought& thought) {
    const Self& self = thought.self;
    if (!self.flies) return false;
    const auto params = thought.rule.params<SoarParams>();
    const Vec2f middle = thought.senses.inside(thought.senses.pasture(params.sojourn), 1.6F * params.radius);
    // It keeps turning the way that it already is, and aims some way round, so that it never gets there.
    const float side = cross(-middle, self.heading) < 0 ? -1.0F : 1.0F;
    const float lead = std::min(3 * self.traits->move_speed * self.interval / params.radius + 0.5F, 1.4F);
    const Vec2f place =
        middle + turned(direction_of(-middle, self.heading), facing(side * lead)) * (1.3F * params.radius);
    return thought.choose(
        {.kind = GoalKind::go, .place = place, .speed = self.traits->move_speed, .through = true});
}

struct StoopParams {
    float height = 0;
    float seconds = 0;
    float recover = 0;
    float rest = 0;
};

constexpr std::array stoop_params{
    param(&StoopParams::height, {"height", "m", {0, 1000}, "How far above a target it must be"}, 12),
    param(&StoopParams::seconds, {"seconds", "s", {0.5, 600}, "How long it keeps after one"}, 7),
    param(&StoopParams::recover, {"recover", "s", {0, 3600}, "How long it leaves off after a miss"}, 35),
    param(&StoopParams::rest, {"rest", "s", {0, 3600}, "How long it stays down on a kill"}, 25)};

bool think_stoop(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<StoopParams>();
    Intent& intent = thought.intent;
    if (!self.flies || self.bite->damage <= 0 || self.traits->aggression <= 0) return false;
    if (thought.leading && (self.made_kill || (self.feeding && self.holding))) {
        if (self.made_kill) {
            intent.hold = params.rest;
            intent.rest = params.rest + params.recover;
        }
        intent.action = Action::feed;
        intent.meal = thought.senses.find_meal(3, thought.rule.targets, 0).value_or(Meal()).index;
        return thought.choose({.kind = GoalKind::stay});
    }
    std::optional<Body> quarry = thought.leading ? thought.senses.target() : std::nullopt;
    if (quarry && (!self.holding || self.struck || !thought.senses.approach(*quarry, self.bite->reach))) {
        intent.rest = params.recover;
        return false;
    }
    if (!quarry) {
        if (self.resting) return false;
        const std::span<Body> below = thought.search(2 * self.traits->alert_radius);
        const auto too_high =
            std::ranges::remove_if(below, [&](const Body& body) { return body.rise > -params.height; });
        const std::span<Body> seen = thought.nearest_noticed(below.first(below.size() - too_high.size()), 1);
        if (seen.empty() || !thought.senses.approach(seen[0], self.bite->reach)) return false;
        quarry = seen[0];
        intent.hold = params.seconds;
    }
    intent.target = quarry->index;
    intent.bites = true;
    intent.steering().add(
        {{quarry->index}, thought.rule.weight, self.traits->flee_speed, 0, PullKind::pursue});
    return true;
}

struct LandParams {
    float every = 0;
    float share = 0;
    float peck = 0;
    float roost = 0;
};

constexpr std::array land_params{
    param(&LandParams::every, {"every", "s", {5, 86400}, "From one landing of its group to the next"}, 70),
    param(&LandParams::share, {"share", "", {0, 1}, "Of that time for which it comes down and stays down"},
          0.4F),
    param(&LandParams::peck, {"peck", "", {0, 1}, "Whether it feeds while it is down"}, 1),
    param(&LandParams::roost,
          {"roost", "", {0, 1}, "Whether it goes to its group's shelter, and sleeps there"}, 0)};

bool think_land(Thought& thought) {
    constexpr float near_enough = 2.5F;
    const Self& self = thought.self;
    const auto params = thought.rule.params<LandParams>();
    const bool pulled = thought.intent.forces && thought.intent.forces->pull_count > 0;
    // One that a crowd keeps from its place goes round again.
    if (!self.flies || self.alarm || pulled || self.stalled ||
        thought.senses.spell(params.every) < 1 - params.share)
        return false;
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    // So does one whose place is so near an edge that it has arrived beyond that.
    if (thought.leading && self.travel == Travel::arrived && !thought.senses.is_open({})) return false;

    const float spread = 6 * self.radius * std::sqrt(static_cast<float>(self.group_size));
    const Vec2f own = Random(0, self.id, Purpose::landing).within(spread);
    const bool roosts = params.roost > 0;
    for (const Vec2f site :
         {roosts ? find_shelter(thought) : thought.senses.pasture(params.every), self.home}) {
        if (!thought.senses.is_open(site)) continue;
        const Vec2f place = thought.senses.is_open(site + own) ? site + own : site;
        if (length(place) > near_enough || !thought.senses.is_open({})) {
            return thought.choose({.kind = GoalKind::go,
                                   .place = place,
                                   .speed = self.traits->move_speed,
                                   .arrival = 0.6F,
                                   .landing = true});
        }
        thought.intent.action = params.peck > 0 ? Action::graze : Action::idle;
        if (roosts) thought.intent.action = Action::sleep;
        return thought.choose({.kind = GoalKind::stay});
    }
    return false;
}

}  // namespace

const Behaviour builtin::soar{.name = "soar",
                              .think = think_soar,
                              .params = soar_params,
                              .need = Need::wings,
                              .always_fires = true,
                              .meaning = "Circles over its range at its flight height"};
const Behaviour builtin::stoop{
    .name = "stoop",
    .think = think_stoop,
    .params = stoop_params,
    .needs_target = true,
    .need = Need::wings_and_bite,
    .hunts = [](const Rule& rule) { return HuntStyle{.rest = rule.params<StoopParams>().rest}; },
    .meaning = "Dives on a target below it, within twice its alert radius, and lands on a kill"};
const Behaviour builtin::land{.name = "land",
                              .think = think_land,
                              .params = land_params,
                              .need = Need::wings,
                              .surveys = [](const Rule& rule) { return rule.params<LandParams>().roost > 0; },
                              .standing = AnimalActivity::rest,
                              .meaning = "Comes down with its group now and then, at one place in its range"};

}  // namespace veld
