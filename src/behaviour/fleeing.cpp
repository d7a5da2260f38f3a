// Running away: flee, retreat, and standing alert when there is nowhere to run.
#include <algorithm>

#include "base/sorting.h"
#include "behaviour/fear.h"
#include "behaviour/odds.h"
#include "behaviour/places.h"
#include "behaviour/spacing.h"
#include "behaviour/temper.h"

namespace veld {
namespace {

/// Metres that a leg must add to the distance from the danger.
constexpr float least_gain = 2.5F;
/// Radians off the straight way that are tried in turn, to either side.
constexpr std::array veers{0.0F, 0.5F, 1.05F, 1.5F, 1.95F, 2.3F, 2.6F};
constexpr std::size_t forward_veers = 4;  ///< The rest double back.
/// A try at a leg: so many times the usual length, of which at least this share must be open.
struct Stretch {
    float length;
    float open;
};
constexpr Stretch usual_stretch{1, 0.9F};
constexpr Stretch long_stretch{2.4F, 0.45F};
constexpr Stretch dead_end{1, 0};
constexpr int breakout_ways = 48;
/// The least share of its distance from the danger that a breakout keeps.
constexpr float breakout_berth = 0.5F;
/// Seconds for which one that has been stopped turns round only for a long way out.
constexpr float hemmed_in_time = 6;
constexpr float ahead_cosine = 0.8F;
constexpr float widest_berth = 3;
/// Times its alert radius.
constexpr float out_of_danger = 1.25F;
constexpr int winding_tries = 4;
/// How strongly a runner leans toward the middle of its group, from `ranks_width` metres out or more.
constexpr float closing_ranks = 0.7F;
constexpr float ranks_width = 5;
/// The sine of the most by which its group turns it from straight away, in its first dash.
constexpr float lean_in_a_dash = 0.85F;
/// Metres from the danger within which a runner minds only itself, and beyond which only its group.
constexpr Interval hard_pressed{2, 6};

struct EscapeParams {
    float leg_min = 0;
    float leg_max = 0;
    float jitter = 0;
    float alarm = 0;
    float close_ranks = 0;
};

constexpr Param leg_min_param =
    param(&EscapeParams::leg_min, {"leg_min", "m", {1, 200}, "Shortest leg of an escape"}, 7);
constexpr Param leg_max_param =
    param(&EscapeParams::leg_max, {"leg_max", "m", {1, 200}, "Longest leg of an escape"}, 11);
constexpr Param jitter_param = param(
    &EscapeParams::jitter, {"jitter", "°", {0, 90}, "Most that a leg strays from straight away"}, 31.5F);
constexpr Param alarm_param = param(
    &EscapeParams::alarm, {"alarm", "s", {0, 600}, "How long its group runs after the last sighting"}, 3.5F);
constexpr Param closing_param =
    param(&EscapeParams::close_ranks,
          {"close_ranks", "", {0, 0.9}, "Share by which those in front slow down for the rest"}, 0);

bool is_unarmed(const Body& body) {
    return body.is_actor() && body.strength < armed_strength;
}

/// The things to run from, summed so that the nearest counts most.
class Dangers {
public:
    void add(const Body& body) {
        away_ = away_ - body.offset * (1 / (square(body.distance) * body.distance + 0.1F));
        if (!nearest_ || nearer(body, *nearest_)) nearest_ = body;
    }

    /// Adds those that it notices, nearest first, until the rest are too far to matter.
    void add_noticed(const Thought& thought, std::span<Body> bodies) {
        sort_range(bodies, nearer);
        for (const Body& body : bodies) {
            if (nearest_ && body.distance > 2 * nearest_->distance + 2) return;
            if (thought.notices(body)) add(body);
        }
    }

    [[nodiscard]] const std::optional<Body>& nearest() const { return nearest_; }
    [[nodiscard]] Vec2f away() const { return away_; }

private:
    Vec2f away_;
    std::optional<Body> nearest_;
};

bool gains_on(Vec2f step, Vec2f danger) {
    return length(step - danger) >= length(danger) + least_gain;
}

bool leads_away(Vec2f step, Vec2f danger) {
    return gains_on(step, danger) && berth_of(step, danger) >= std::min(0.6F * length(danger), widest_berth);
}

/// Out of a corner the way leads past the danger before it leads away, so it is longer the farther off that
/// is. It is the one with the widest berth to one side.
std::optional<Vec2f> find_breakout(const Thought& thought, Vec2f danger, float leg, float side) {
    const Vec2f straight = direction_of(-danger, thought.self.heading) * (leg + 2 * length(danger));
    for (int way = 0; way < breakout_ways / 2 && !thought.self.trapped; ++way) {
        const Vec2f whole =
            turned(straight, facing(side * full_turn * static_cast<float>(way) / breakout_ways));
        if (berth_of(whole, danger) < breakout_berth * length(danger)) break;
        const Vec2f open = whole * thought.senses.free_run(whole);
        if (length(open) >= leg && gains_on(open, danger)) return open;
    }
    return std::nullopt;
}

/// One think's search for a leg.
struct Escape {
    const Thought& thought;
    Vec2f danger;
    Vec2f way;
    float leg;
    float side;  ///< To which it veers first.

    [[nodiscard]] std::optional<Vec2f> find(std::span<const float> tried, Stretch stretch,
                                            bool only_ahead) const {
        for (const float veer : tried) {
            for (const float sign : {side, -side}) {
                const Vec2f step = turned(way, facing(veer * sign)) * (leg * stretch.length);
                const bool allowed =
                    !only_ahead || dot(direction_of(step), thought.self.heading) >= ahead_cosine;
                const float open = allowed ? thought.senses.free_run(step) : 0;
                if (open >= stretch.open && leads_away(step * open, danger)) return step * open;
                if (veer == 0) break;
            }
        }
        return std::nullopt;
    }
};

std::optional<Vec2f> find_escape(const Thought& thought, Vec2f danger, Vec2f away, bool only_ahead) {
    const auto params = thought.rule.params<EscapeParams>();
    const float leg = thought.random.between(params.leg_min, params.leg_max);
    const Vec2f way = turned(away, facing(thought.random.spread(params.jitter)));
    // Keeping to the side that it already faces keeps it from dithering.
    const float side = cross(away, thought.self.heading) < 0 ? -1.0F : 1.0F;
    const Escape escape{thought, danger, way, leg, side};
    const bool jammed = only_ahead && thought.self.stalled;
    std::optional<Vec2f> found = escape.find(std::span(veers).first(forward_veers), usual_stretch, jammed);
    if (!found) found = find_breakout(thought, danger, leg, side);
    if (!found) found = find_breakout(thought, danger, leg, -side);
    if (!found) found = escape.find(std::span(veers).subspan(forward_veers), usual_stretch, jammed);
    if (!found) found = escape.find(veers, long_stretch, jammed);
    if (!found) found = escape.find(veers, dead_end, only_ahead);
    // No straight way leads out, but one through a gap may.
    for (int attempt = 0; attempt < winding_tries && !only_ahead && !found; ++attempt) {
        const Vec2f place = turned(away, facing(thought.random.spread(full_turn / 4))) * leg;
        if (leads_away(place, danger) && thought.senses.can_reach(place)) found = place;
    }
    return found;
}

/// A leg that brushes past the danger first swings as wide of it as there is room for.
Vec2f swung_wide(const Thought& thought, Vec2f leg, Vec2f danger) {
    const Vec2f way = direction_of(leg);
    const float abreast = dot(danger, way);
    if (abreast <= 0 || berth_of(leg, danger) >= 2 * widest_berth) return leg;
    for (const float bend : {0.6F, 0.45F, 0.3F, 0.15F}) {
        const Vec2f swing = turned(way, facing(cross(danger, way) < 0 ? -bend : bend)) * (abreast + 1);
        if (thought.senses.free_run(swing) >= 1) return swing;
    }
    return leg;
}

/// A first fright is run off flat out.
bool is_dashing(const Self& self) {
    /// Seconds for which that lasts, and of unease after which a fright is not a first.
    constexpr float first_dash = 3.2F;
    constexpr float hardened = 14;
    return self.wariness != nullptr && self.uneasy_for < hardened &&
           (!self.alarm || self.alarm_age < first_dash);
}

/// A group runs one way and stays together, so that only those who are hard pressed are cut out of it.
Vec2f with_the_group(const Self& self, Vec2f danger, Vec2f away) {
    const Vec2f shared = direction_of(self.centre - danger, away);

    const float freedom =
        saturate(2 * dot(shared, away) - 0.5F) *
        saturate((length(danger) - hard_pressed.low) / (hard_pressed.high - hard_pressed.low));
    const Vec2f abreast = self.centre - shared * dot(self.centre, shared);
    const Vec2f together = shared + at_most(abreast * (1 / ranks_width), 1) * closing_ranks;
    const Vec2f lean = (together - away) * freedom;
    return direction_of(away + (is_dashing(self) ? at_most(lean, lean_in_a_dash) : lean), away);
}

/// Bends a way so that it clears a body that it would otherwise run into.
Vec2f clear_of(const Body& body, Vec2f way) {
    const float ahead = dot(body.offset, way);
    const float aside = cross(way, body.offset);
    if (ahead <= 0 || std::abs(aside) >= widest_berth) return way;
    const float bend = std::min((widest_berth - std::abs(aside)) / ahead, 1.0F);
    return turned(way, facing(aside < 0 ? bend : -bend));
}

/// The share of its top speed that its fear calls for.
float urgency_of(const Thought& thought, Vec2f away) {
    constexpr float headlong = 1.5F;  // The fear at which it runs flat out.
    const Self& self = thought.self;
    if (self.wariness == nullptr || is_dashing(self)) return 1;
    const float fear =
        std::max({thought.intent.pressure, thought.intent.fright, self.alarm ? self.fright : 0});
    if (fear >= headlong) return 1;
    const float behind = std::clamp(dot(self.centre, away) / ranks_width, -0.7F, 1.0F);
    const float trot = self.wariness->trot * mix(0.85F, 1.15F, whim_of(self, Quirk::pace, 2)) *
                       (1 + 0.6F * self.wariness->huddle * behind);
    return mix(std::min(trot, 1.0F), 1.0F, saturate((fear - 1) / (headlong - 1)));
}

/// The first to run chooses a refuge for all, and how long they run. Gives its own spot there.
std::optional<Vec2f> refuge_from(const Thought& thought, Vec2f danger, float speed) {
    constexpr float after_a_shot = 2;
    const Self& self = thought.self;
    Intent& intent = thought.intent;
    const bool burrows = self.places->shelter == Shelter::burrow;
    const float room = burrows ? 0.5F * group_radius(self) : 0.7F * group_radius(self);
    const bool chosen = self.alarm && self.refuge == Refuge::chosen;
    // A refuge is none once the danger has followed it there, or has got between.
    const bool spoilt = chosen && intent.pressure >= 1 && !burrows &&
                        (length(self.refuge_place) < 2 * room + speed ||
                         berth_of(self.refuge_place, danger) < 0.6F * length(danger));
    std::optional<Vec2f> refuge = chosen ? std::optional(self.refuge_place) : std::nullopt;
    if (!self.alarm || self.refuge == Refuge::undecided || spoilt) {
        refuge = choose_refuge(thought, danger);
        News& news = intent.tell();
        news.refuge = refuge ? Refuge::chosen : Refuge::nowhere;
        news.refuge_place = refuge.value_or(Vec2f{});
        const float usual = thought.rule.params<EscapeParams>().alarm *
                            (self.alarm && self.fright >= panic ? after_a_shot : 1);
        intent.alarm_seconds = refuge ? 1.1F * length(*refuge) / speed + 2 : usual;
        if (!intent.alarm) intent.fright = self.fright;
        intent.alarm = danger;
    }
    if (!refuge) return refuge;
    const Vec2f own = *refuge + Random(0, self.id, Purpose::landing).within(room);
    return thought.senses.is_open(own) ? own : *refuge;
}

/// Nothing if it cannot get there, and must run as best it can.
std::optional<bool> run_to(const Thought& thought, Vec2f refuge, float speed) {
    const Self& self = thought.self;
    const bool burrows = self.places->shelter == Shelter::burrow;
    if (self.action == Action::hide ||
        length(refuge) <= (burrows ? 4 * self.radius : body_length(self)) + (self.stalled ? 1.0F : 0.0F)) {
        if (!burrows) {
            thought.intent.is_safe = thought.intent.pressure < 1;
            return thought.intent.is_safe ? std::optional(false) : std::nullopt;
        }
        thought.intent.action = Action::hide;
        return thought.choose({.kind = GoalKind::stay});
    }
    if (self.stalled || self.travel == Travel::blocked) return std::nullopt;
    if (thought.leading && self.under_way() && length(self.goal - refuge) < 2)
        return thought.choose({.kind = GoalKind::keep, .speed = speed});
    return thought.choose(
        {.kind = GoalKind::go, .place = refuge, .speed = speed, .arrival = 2 * self.radius});
}

/// A leg at a time, by whatever way is open.
bool run_off(const Thought& thought, Vec2f danger, Vec2f away, float speed) {
    const Self& self = thought.self;
    const bool varies = self.wariness != nullptr || thought.rule.params<EscapeParams>().close_ranks > 0;
    if (thought.leading && self.under_way() && length(self.goal) > 0.8F * speed &&
        (dot(direction_of(self.goal), away) > 0.75F ||
         (leads_away(self.goal, danger) &&
          thought.senses.free_run(away * thought.rule.params<EscapeParams>().leg_min) < 1))) {
        return thought.choose({.kind = GoalKind::keep, .speed = varies ? speed : 0});
    }
    if (self.stalled && leads_away(self.home, danger) && thought.senses.can_reach(self.home)) {
        return thought.choose({.kind = GoalKind::go, .place = self.home, .speed = speed, .arrival = 1});
    }
    // What stalled it is a crowd, which the ground does not show. Turning this way and that would not help.
    if (self.stalled) thought.intent.hold = hemmed_in_time;
    const bool hemmed_in =
        (self.stalled || (self.holding && !self.grazing)) && length(danger) > hard_pressed.low;
    const std::optional<Vec2f> escape = find_escape(thought, danger, away, hemmed_in);
    if (!escape && thought.leading) thought.intent.hold = hemmed_in_time;
    return escape && thought.choose({.kind = GoalKind::go,
                                     .place = swung_wide(thought, *escape, danger),
                                     .speed = speed,
                                     .arrival = 0.7F,
                                     .through = true});
}

/// Runs from the armed dangers that it knows of itself, or else from its group's alarm at such a one, or else
/// from the unarmed. However near those are, they only bend its way from the others.
bool run(const Thought& thought, const Dangers& armed, const Dangers& unarmed = {}) {
    const Self& self = thought.self;
    const bool slight = !armed.nearest() && (!self.alarm || self.slight_alarm);
    const Dangers& dangers = slight ? unarmed : armed;
    Vec2f danger;
    if (const std::optional<Body>& nearest = dangers.nearest()) {
        danger = nearest->offset;
        thought.intent.threat = nearest->index;
        thought.intent.alarm = danger;
        thought.intent.alarm_seconds = thought.rule.params<EscapeParams>().alarm;
        thought.intent.slight_alarm = slight;
    } else if (self.alarm) {
        danger = *self.alarm;
    } else {
        return false;
    }

    Vec2f away = with_the_group(self, danger,
                                direction_of(dangers.away() * 1e4F, direction_of(-danger, self.heading)));
    if (const auto nearest = unarmed.nearest(); nearest && !slight) away = clear_of(*nearest, away);
    const float in_front =
        length(danger) > hard_pressed.high ? saturate(-dot(self.centre, away) / ranks_width) : 0;
    const float speed = self.traits->flee_speed * urgency_of(thought, away) *
                        (1 - thought.rule.params<EscapeParams>().close_ranks * in_front);
    if (self.wariness != nullptr && thought.rule.behaviour == &builtin::flee) {
        const std::optional<Vec2f> refuge = refuge_from(thought, danger, speed);
        if (const std::optional<bool> fired = refuge ? run_to(thought, *refuge, speed) : std::nullopt)
            return *fired;
    }
    if (run_off(thought, danger, away, speed)) return true;
    // At the end of its way, with the danger left far behind, it is not cornered.
    thought.intent.is_safe = !dangers.nearest() && length(danger) > out_of_danger * self.traits->alert_radius;
    return false;
}

struct FleeParams : EscapeParams {
    float strength = 0;
    float attacker_range = 0;
};

constexpr std::array flee_params{
    param(&FleeParams::strength, {"strength", "", {0, 1000}, "Least strength that frightens it"}, 0),
    param(&FleeParams::attacker_range,
          {"attacker_range", "m", {0, 10000}, "Distance within which it keeps running from an attacker"},
          200),
    leg_min_param,
    leg_max_param,
    jitter_param,
    alarm_param,
    closing_param};

bool think_flee(Thought& thought) {
    const Self& self = thought.self;
    Intent& intent = thought.intent;
    const auto params = thought.rule.params<FleeParams>();
    // A row with a range of its own is a reflex, and one that is running in a panic weighs nothing.
    const bool wary = self.wariness != nullptr && !thought.rule.range;
    const bool weighs = wary && !(thought.leading && self.alarm && self.fright >= panic);
    std::span<Body> bodies = weighs ? appraise(thought, params.strength)
                                    : thought.search(self.traits->alert_radius, params.strength);
    if (weighs) {
        if (intent.fear < 1 || intent.pressure < 1) bodies = {};
        for (Body& body : bodies) body.known = true;
        intent.fright = std::clamp(intent.pressure, 1.0F, 0.8F * panic);
    }
    const std::span<Body> strong = std::ranges::partition(bodies, is_unarmed);
    Dangers dangers;
    Dangers unarmed;
    dangers.add_noticed(thought, strong);
    unarmed.add_noticed(thought, bodies.first(bodies.size() - strong.size()));
    if (const auto attacker = thought.senses.attacker();
        attacker && attacker->distance <= params.attacker_range) {
        dangers.add(*attacker);
        intent.fear = intent.fright = panic;
    }
    if (wary && !weighs && dangers.nearest()) intent.pressure = 1;
    if (wary && self.alarm) {
        const float wait = thought.leading || dangers.nearest() || unarmed.nearest() ? 0 : hesitation(self);
        if (wait > 0) {
            intent.rethink = wait;
            return false;
        }
        intent.fear = std::max(intent.fear, self.fright);
    }
    return run(thought, dangers, unarmed);
}

struct RetreatParams : EscapeParams, OddsParams {};

constexpr std::array retreat_params{nerve_param<RetreatParams>,
                                    daring_param<RetreatParams>,
                                    leg_min_param,
                                    leg_max_param,
                                    jitter_param,
                                    alarm_param,
                                    closing_param};

bool think_retreat(Thought& thought) {
    Dangers dangers;
    if (odds_at(thought, thought.rule.params<RetreatParams>(), {}) >= 1) {
        dangers.add_noticed(
            thought, thought.search(thought.self.traits->alert_radius, {.tags = {actor_tag}}, any_strength));
    }
    // An attacker that an earlier row did not turn on is one that it cannot fight.
    if (const auto attacker = thought.senses.attacker()) dangers.add(*attacker);
    thought.intent.fright = 0.8F * panic;
    return run(thought, dangers);
}

bool think_alert(Thought& thought) {
    const std::optional<Vec2f> danger = thought.intent.alarm ? thought.intent.alarm : thought.self.alarm;
    if (!danger || thought.self.action == Action::hide) return false;
    // One that has got to its refuge is not cornered, and `watch` has it look back.
    if (thought.intent.is_safe) return false;
    thought.intent.action = Action::alert;
    // One that has been running is hemmed in, and does not turn round in the crush.
    if (thought.intent.hold == 0 && (!thought.self.holding || thought.self.grazing))
        thought.intent.watch = danger;
    return true;
}

}  // namespace

const Behaviour builtin::flee{
    .name = "flee",
    .think = think_flee,
    .params = flee_params,
    .needs_target = true,
    .is_flight = true,
    .meaning = "Runs from targets, from its attacker and from its group's alarm, and raises that alarm"};
const Behaviour builtin::retreat{
    .name = "retreat",
    .think = think_retreat,
    .params = retreat_params,
    .is_flight = true,
    .meaning = "Runs when the odds are too bad, or from an attacker that it cannot fight"};
const Behaviour builtin::alert{
    .name = "alert",
    .think = think_alert,
    .sort = Sort::action,
    .meaning = "Stands tense and watches the danger, for when there is no way out"};

}  // namespace veld
