// Making a living: feeding on carcasses, and moving on to richer forage.
#include <algorithm>

#include "behaviour/behaviour.h"

namespace veld {
namespace {

struct FeedParams {
    float pace = 0;
    float peckish = 0;
    float meal = 0;
    float scraps = 0;
};

constexpr std::array feed_params{
    param(&FeedParams::meal,
          {"meal", "s", {0, 3600}, "How long it takes over a meal; 0 for as fast as its `intake`"}, 0),
    param(&FeedParams::scraps, {"scraps", "", {0, 0.9}, "Share of a body that it leaves for scavengers"}, 0),
    param(&FeedParams::pace,
          {"pace", "", {0, 1}, "Its speed toward food, from `move_speed` at 0 to `flee_speed` at 1"}, 0.25F),
    param(&FeedParams::peckish,
          {"peckish", "", {0, 10}, "Hunger from which it goes to food; it then eats its fill"},
          usual_appetite)};

/// Those who have had their fill lie down nearby, and all stay a while after the last has.
void rest_after(const Thought& thought, Vec2f carcass) {
    constexpr float near = 30;
    const Routine& routine = thought.senses.routine();
    News& news = thought.intent.tell();
    news.remember({Recall::kill, carcass, meal_memory});
    news.breaks_off = routine.bout != Bout::rest || length(routine.place - carcass) > near;
    if (!news.breaks_off) news.stay = std::max(routine.left, rest_after_meal);
    thought.intent.step = Step::waiting;
}

bool think_feed(Thought& thought) {
    constexpr float usual_range = 40;
    const Self& self = thought.self;
    const auto params = thought.rule.params<FeedParams>();
    const bool minds_hunger = self.starves || (self.hungers && params.meal > 0);
    if (minds_hunger && self.hunger <= (thought.leading ? 0.1F : params.peckish)) return false;
    const std::optional<Meal> meal = thought.senses.find_meal(
        thought.rule.range.value_or(usual_range) * self.keenness, thought.rule.targets, params.scraps);
    if (!meal) return false;
    const float beside = self.radius + meal->radius;
    if (length(meal->offset) <= beside + (self.stalled || self.feeding ? crowded_arrival : 1.0F)) {
        thought.intent.action = Action::feed;
        thought.intent.meal = meal->index;
        thought.intent.meal_seconds = params.meal;
        if (self.has_bouts && self.traits->aggression > 0) rest_after(thought, meal->offset);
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
    if (!self.starves || self.hunger <= (thought.leading ? 0.1F : params.peckish)) return false;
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

const Behaviour builtin::feed{.name = "feed",
                              .think = think_feed,
                              .params = feed_params,
                              .needs_target = true,
                              .stimulus = stimulus::food,
                              .meaning = "Goes to a carcass or bait within 40 m, and eats"};
const Behaviour builtin::forage{.name = "forage",
                                .think = think_forage,
                                .params = forage_params,
                                .need = Need::hunger,
                                .meaning = "Grazes when hungry, and moves its group on to richer cells"};

}  // namespace veld
