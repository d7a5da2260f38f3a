// Lying down: with the group, alone and wounded, asleep by the clock, or in the water.
#include <algorithm>

#include "behaviour/bouts.h"
#include "behaviour/places.h"
#include "behaviour/spacing.h"
#include "behaviour/temper.h"

namespace veld {
namespace {

/// The hunger that gets an animal up, whatever its rows say.
constexpr float waking_hunger = 6;
constexpr float sated = 0.25F;

/// One that hunger has got up eats its fill before it lies down again.
bool is_too_hungry(const Thought& thought) {
    const Self& self = thought.self;
    if (!self.starves) return false;
    const float most = std::min(waking_hunger, thought.rule.when<&BrainRow::hunger>().high);
    if (thought.leading) return self.hunger > most;
    return self.hunger > most / 2 || ((self.grazing || self.feeding) && self.hunger > sated);
}

bool keep_still(const Thought& thought, Action action) {
    thought.intent.action = action;
    return thought.choose({.kind = GoalKind::stay});
}

bool is_disturbed(const Thought& thought) {
    return thought.self.alarm || thought.senses.attacker() || thought.senses.foe();
}

/// Each gets up in its `turn`, and stands a moment before it goes on. The first up call to the rest.
bool rises(const Thought& thought, float turn) {
    // Seconds: between the first and the last to get up, to get up, and of a call.
    constexpr float rising = 4;
    constexpr float getting_up = 1.5F;
    constexpr float calling = 2.6F;
    constexpr float callers = 0.25F;
    const Self& self = thought.self;
    const float up = thought.senses.routine().elapsed - rising * turn;
    if (up < 0) return self.lying() && keep_still(thought, self.action);
    if (self.lying()) {
        thought.intent.hold = getting_up;
        return keep_still(thought, Action::idle);
    }
    if (self.under_way()) return false;
    if (self.holding) return keep_still(thought, self.action);
    if (self.action != Action::idle || turn >= callers) return false;
    thought.intent.hold = calling;
    return keep_still(thought, Action::call);
}

bool always_surveys(const Rule& /*rule*/) {
    return true;
}

bool think_rest(Thought& thought) {
    /// Seconds between the first and the last to lie down.
    constexpr float settling = 16;
    constexpr float dozing_off = 15;
    const Self& self = thought.self;
    const Routine& routine = thought.senses.routine();
    const float turn = quirk_of(self, Quirk::delay, routine.luck);
    if (routine.bout != Bout::rest) return thought.leading && !is_disturbed(thought) && rises(thought, turn);
    if (is_disturbed(thought) ||
        (self.hungers && self.hunger > waking_hunger && self.traits->aggression <= 0))
        return false;
    const Step step = go_together(thought, 1, 0, length_of_rest(thought) + settling / 2);
    if (step != Step::there) return step == Step::going;
    if (self.places->shelter == Shelter::burrow) return keep_still(thought, Action::hide);
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    if (!self.lying() && makes_room(thought)) return true;

    const float lain = routine.stayed.value_or(0) - settling * turn;
    if (lain < 0) return keep_still(thought, Action::sit);
    // Some sleep, and more of them in the quiet hours.
    const float drowsiness = 1.2F - activity_at(*self.day, routine.hour);
    const bool sleeps = lain > dozing_off && quirk_of(self, Quirk::side, routine.luck) < drowsiness;
    return keep_still(thought, sleeps ? Action::sleep : Action::rest);
}

bool think_lie_up(Thought& thought) {
    const Self& self = thought.self;
    if (self.ordered || is_disturbed(thought) || is_too_hungry(thought)) return false;
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    if (!thought.leading && !thought.senses.lie({}).forest) {
        const std::optional<Vec2f>& danger = thought.senses.routine().recall(Recall::danger);
        std::optional<Vec2f> cover = choose_refuge(thought, danger.value_or(-self.heading));
        if (!cover) cover = thought.senses.routine().recall(Recall::cover);
        if (cover)
            return thought.choose({.kind = GoalKind::go,
                                   .place = *cover,
                                   .speed = 1.3F * self.traits->move_speed,
                                   .arrival = 0.1F});
    }
    return keep_still(thought, Action::rest);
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
    if (wet && (self.holding || thought.intent.hold > 0))
        return (self.has_bouts && makes_room(thought)) || thought.choose({.kind = GoalKind::stay});

    // It looks beside its group first, and then ever farther over its range.
    for (int attempt = 1; attempt <= water_tries; ++attempt) {
        const float share = static_cast<float>(attempt) / water_tries;
        const Vec2f place =
            self.centre + (self.home - self.centre) * share +
            thought.random.within(mix(4 * self.radius, 2 * self.traits->roam_radius, square(share)));
        if (length(place) >= 1 && deep_enough(place) &&
            (attempt == water_tries ||
             (is_roomy(thought, place) && (!wet || is_clear_of_mates(thought, place)))) &&
            thought.senses.can_reach(place))
            return thought.choose({.kind = GoalKind::go, .place = place, .speed = self.traits->move_speed});
    }
    return wet && thought.choose({.kind = GoalKind::stay});
}

struct SleepParams {
    float roost = 0;
};

constexpr std::array sleep_params{
    param(&SleepParams::roost, {"roost", "", {0, 1}, "Whether it goes to its group's shelter first"}, 0)};

bool think_sleep(Thought& thought) {
    const Self& self = thought.self;
    if (is_disturbed(thought) || is_too_hungry(thought)) return false;
    if (thought.rule.params<SleepParams>().roost <= 0 || self.action == Action::sleep)
        return keep_still(thought, Action::sleep);
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    const float huddle = 3 * self.radius * std::sqrt(static_cast<float>(self.group_size));
    const Vec2f place =
        shelter_of(thought).value_or(self.home) + Random(0, self.id, Purpose::landing).within(huddle);
    if (thought.leading || !thought.senses.can_reach(place)) return keep_still(thought, Action::sleep);
    return thought.choose(
        {.kind = GoalKind::go, .place = place, .speed = self.traits->move_speed, .arrival = 2 * self.radius});
}

}  // namespace

const Behaviour builtin::rest{
    .name = "rest",
    .think = think_rest,
    .surveys = always_surveys,
    .meaning =
        "Gives the group a `day` of bouts. In a bout of rest, goes with it to its shelter and lies down."};
const Behaviour builtin::lie_up{.name = "lie_up",
                                .think = think_lie_up,
                                .surveys = always_surveys,
                                .meaning = "Leaves its group, and lies in cover; give it a `health` band"};
const Behaviour builtin::wade{.name = "wade",
                              .think = think_wade,
                              .params = wade_params,
                              .standing = AnimalActivity::rest,
                              .meaning = "Makes for water in its range, and wallows there"};
const Behaviour builtin::sleep{
    .name = "sleep",
    .think = think_sleep,
    .params = sleep_params,
    .surveys = [](const Rule& rule) { return rule.params<SleepParams>().roost > 0; },
    .meaning = "Lies down with its senses dulled, until an alarm, a hurt or a hunger of 6"};

}  // namespace veld
