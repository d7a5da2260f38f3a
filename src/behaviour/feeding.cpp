// Making a living: running prey down, feeding on carcasses, and moving on to richer forage.
#include <algorithm>

#include "behaviour/odds.h"

namespace veld {
namespace {

struct ChaseParams {
    float sprint = 0;
    float cut_out = 0;
    float fresh = 0;
    float rest = 0;
    float creep = 0;
    float least_herd = 0;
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
          {"creep", "", {0, 1}, "Its creeping speed, from `move_speed` at 0 to `flee_speed` at 1"}, 0.1F)};

/// Of the distance at which it sprints: beyond this a quarry has got away.
constexpr float lost_share = 1.5F;

std::optional<Body> nearest_prey(Thought& thought, bool sprinting) {
    constexpr std::size_t most_tried = 3;
    const std::span<Body> bodies = thought.search(thought.self.traits->alert_radius);
    const auto spared = std::ranges::remove_if(bodies, [&](const Body& body) {
        return !is_fair_game(thought, body, sprinting ? 0 : thought.rule.params<ChaseParams>().least_herd);
    });
    for (const Body& body :
         thought.nearest_noticed(bodies.first(bodies.size() - spared.size()), most_tried)) {
        if (thought.senses.approach(body, thought.self.bite->reach)) return body;
    }
    return std::nullopt;
}

/// It cannot win once it is spent, or is the slower and still out of reach.
bool is_hopeless(const Thought& thought, const Body& quarry) {
    const Self& self = thought.self;
    const bool in_reach = quarry.distance <= self.bite->reach + quarry.radius;
    return self.endurance <= 0 ||
           quarry.distance > lost_share * thought.rule.params<ChaseParams>().sprint + 5 || self.stalled ||
           (!in_reach && length(thought.senses.velocity(quarry)) > self.traits->flee_speed) ||
           !thought.senses.approach(quarry, self.bite->reach);
}

bool run_down(const Thought& thought, const Body& quarry, bool sprinting) {
    const Traits& traits = *thought.self.traits;
    const float speed =
        mix(traits.move_speed, traits.flee_speed, sprinting ? 1 : thought.rule.params<ChaseParams>().creep);
    Intent& intent = thought.intent;
    intent.target = quarry.index;
    intent.bites = sprinting;
    intent.creeps = !sprinting;
    if (!thought.senses.straight_to(quarry))
        return thought.choose(
            {.kind = GoalKind::go, .place = quarry.offset, .speed = speed, .through = true});
    intent.steering().add({{quarry.index}, thought.rule.weight, speed, 0, PullKind::pursue});
    return true;
}

bool think_chase(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<ChaseParams>();
    if (self.bite->damage <= 0 || self.traits->aggression <= 0 || self.made_kill) return false;
    std::optional<Body> quarry = thought.leading && !self.creeping ? thought.senses.target() : std::nullopt;
    if (quarry) {
        const bool singled_out = thought.senses.group_info(*quarry).from_centre > params.cut_out ||
                                 quarry->distance < 2 * (self.bite->reach + quarry->radius);
        if (const std::optional<Body> nearer_one = singled_out ? std::nullopt : nearest_prey(thought, true))
            quarry = nearer_one;
        thought.intent.switches = true;
        if (!is_hopeless(thought, *quarry)) return run_down(thought, *quarry, true);
        thought.intent.hold = params.rest;
    }
    if (quarry || (thought.leading && self.holding)) {
        thought.intent.action = Action::alert;
        return thought.choose({.kind = GoalKind::stay});
    }
    // A starving hunter is never fresh, and still has to try.
    if (self.endurance < params.fresh * self.stamina) return false;
    quarry = nearest_prey(thought, false);
    return quarry && run_down(thought, *quarry, quarry->distance <= params.sprint);
}

HuntStyle chase_style(const Rule& rule) {
    const auto params = rule.params<ChaseParams>();
    return {params.sprint, params.least_herd, params.fresh, params.rest};
}

struct FeedParams {
    float pace = 0;
    float peckish = 0;
};

constexpr std::array feed_params{
    param(&FeedParams::pace,
          {"pace", "", {0, 1}, "Its speed toward food, from `move_speed` at 0 to `flee_speed` at 1"}, 0.25F),
    param(&FeedParams::peckish,
          {"peckish", "", {0, 10}, "Hunger from which it goes to food; it then eats its fill"},
          usual_appetite)};

bool think_feed(Thought& thought) {
    constexpr float usual_range = 40;
    const Self& self = thought.self;
    const auto params = thought.rule.params<FeedParams>();
    if (self.hungers && self.hunger <= (thought.leading ? 0.1F : params.peckish)) return false;
    const std::optional<Meal> meal = thought.senses.find_meal(
        thought.rule.range.value_or(usual_range) * self.keenness, thought.rule.targets);
    if (!meal) return false;
    const float beside = self.radius + meal->radius;
    if (length(meal->offset) <= beside + (self.stalled || self.feeding ? crowded_arrival : 1.0F)) {
        thought.intent.action = Action::feed;
        thought.intent.meal = meal->index;
        thought.intent.watch = meal->offset;
        return thought.choose({.kind = GoalKind::stay});
    }
    return thought.choose({.kind = GoalKind::go,
                           .place = meal->offset,
                           .speed = mix(self.traits->move_speed, self.traits->flee_speed, params.pace),
                           .arrival = beside,
                           .landing = true});
}

struct ForageParams {
    float peckish = 0;
    float bare = 0;
    float cells = 0;
};

constexpr std::array forage_params{
    param(&ForageParams::peckish,
          {"peckish", "", {0, 10}, "Hunger from which it eats; it then eats its fill"}, usual_appetite),
    param(&ForageParams::bare, {"bare", "", {0, 1}, "Share of a cell's forage at which its group moves on"},
          0.04F),
    param(&ForageParams::cells, {"cells", "", {1, 5}, "How many cells away it looks for richer ones"}, 2)};

/// Every member weighs the same cells in the same way, so the group moves as one.
std::optional<ForageCell> richest_near_group(const Thought& thought) {
    /// The share of a cell's worth that each cell of distance takes off.
    constexpr float toll = 0.3F;
    /// Each group leans a way of its own for a while. Otherwise groups that meet choose alike, and starve as
    /// one crowd.
    constexpr float leaning = 0.6F;
    constexpr float leaning_seconds = 90;
    const Vec2f bearing = direction_of(thought.senses.pasture(leaning_seconds) - thought.self.home, {});
    const ForageCell middle = thought.senses.forage_cell(thought.self.centre);
    const std::int32_t reach = nearest(thought.rule.params<ForageParams>().cells);
    std::optional<ForageCell> best;
    float most = thought.rule.params<ForageParams>().bare / 2;
    for (std::int32_t z = -reach; z <= reach; ++z) {
        for (std::int32_t x = -reach; x <= reach; ++x) {
            const Vec2f step{static_cast<float>(x), static_cast<float>(z)};
            const ForageCell forage_cell = thought.senses.forage_cell(middle.centre + step * middle.side);
            const float taste = 1 + leaning * dot(direction_of(step, {}), bearing);
            const float worth = forage_cell.share * taste / (1 + toll * length(step));
            if (worth <= most || !thought.senses.can_reach(forage_cell.centre)) continue;
            most = worth;
            best = forage_cell;
        }
    }
    return best;
}

bool think_forage(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<ForageParams>();
    if (!self.hungers || self.hunger <= (thought.leading ? 0.1F : params.peckish)) return false;
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    if (thought.senses.forage_cell({}).share > params.bare) {
        thought.intent.action = Action::graze;
        thought.intent.new_home = !self.grazing;
        return thought.choose({.kind = GoalKind::stay});
    }
    const std::optional<ForageCell> richer = self.stalled ? std::nullopt : richest_near_group(thought);
    if (!richer) return false;
    const Vec2f own = richer->centre + at_most(thought.random.within(2) - self.centre, 0.3F * richer->side);
    return thought.choose({.kind = GoalKind::go,
                           .place = thought.senses.can_reach(own) ? own : richer->centre,
                           .speed = self.traits->move_speed,
                           .arrival = 0.1F * richer->side});
}

}  // namespace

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
const Behaviour builtin::feed{.name = "feed",
                              .think = think_feed,
                              .params = feed_params,
                              .needs_target = true,
                              .meaning = "Goes to a carcass or bait within 40 m, and eats"};
const Behaviour builtin::forage{.name = "forage",
                                .think = think_forage,
                                .params = forage_params,
                                .need = Need::hunger,
                                .meaning = "Grazes when hungry, and moves its group on to richer cells"};

}  // namespace veld
