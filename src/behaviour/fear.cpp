// How fear rises, and what an animal does short of running: scan, stare, close up, and look back.
#include "behaviour/fear.h"

#include <algorithm>

#include "behaviour/places.h"
#include "behaviour/spacing.h"
#include "behaviour/temper.h"

namespace veld {
namespace {

constexpr float walking_pace = 1.4F;
/// What the flight distance from a walker is multiplied by: for one who stands, and at most.
constexpr Interval by_closing{0.9F, 1.65F};
/// What each metre a second beyond a walk adds to that.
constexpr float for_haste = 0.17F;
/// Metres a second from which a danger counts as coming nearer.
constexpr float least_closing = 0.3F;
/// Fear gained each second where it would run. Nearer, it is gained with the fourth power.
constexpr float dread = 0.15F;
constexpr std::size_t most_weighed = 3;

float by_approach(float closing) {
    if (closing <= walking_pace) return mix(by_closing.low, 1.0F, saturate(closing / walking_pace));
    return std::min(1 + for_haste * (closing - walking_pace), by_closing.high);
}

struct WatchParams {
    float strength = 0;
    float stare = 0;
};

constexpr std::array watch_params{
    param(&WatchParams::strength, {"strength", "", {0, 1000}, "Least strength of a target that worries it"},
          0.1F),
    param(&WatchParams::stare,
          {"stare",
           "s",
           {0, 600},
           "How long it stares at a danger that comes no nearer, before its group moves off"},
          6)};

/// Fewer eyes leave each more looking to do.
bool scans(const Self& self) {
    constexpr float glance = 3.5F;  // Seconds.
    constexpr float usual_group = 6;
    if (self.lying() || self.is_young || self.action == Action::drink || self.action == Action::feed ||
        (self.under_way() && !self.grazing))
        return false;
    const float fewness = std::min(std::sqrt(usual_group / static_cast<float>(self.group_size)), 1.7F);
    return whim_of(self, Quirk::nerve, glance) < self.wariness->scan * fewness;
}

/// It makes for the middle of its group, once it has had a look.
bool huddles(const Thought& thought) {
    constexpr float first_look = 2.2F;  // Seconds.
    const Self& self = thought.self;
    const float tight = std::max(group_radius(self) * (1 - self.wariness->huddle), body_length(self));
    if (self.wariness->huddle <= 0 || self.uneasy_for < first_look || self.stalled) return false;
    if (thought.leading && self.under_way()) return thought.choose({.kind = GoalKind::keep});
    const Vec2f place = self.centre - at_most(self.centre, 0.6F * tight);
    return length(self.centre) > tight + self.radius && thought.senses.free_run(place) >= 1 &&
           thought.choose({.kind = GoalKind::go,
                           .place = place,
                           .speed = 1.5F * self.traits->move_speed,
                           .arrival = self.radius});
}

bool think_watch(Thought& thought) {
    const Self& self = thought.self;
    Intent& intent = thought.intent;
    const auto params = thought.rule.params<WatchParams>();
    // Only flight comes before an order.
    if (self.ordered) return false;
    if (!thought.rule.targets.empty()) appraise(thought, params.strength);
    const float unease = unease_of(*self.wariness);
    if (intent.fear <= unease && !self.alarm) {
        if (!scans(self)) return false;
        intent.action = Action::alert;
        return thought.choose({.kind = GoalKind::stay});
    }

    const bool seen = intent.concern && intent.pressure > unease;
    if (seen && self.uneasy_for > params.stare) {
        shun(thought, *intent.concern);
        const bool used_to_it = !intent.closing && !self.alarm && intent.fear < intent.pressure + 0.1F;
        // One that never runs from it has nothing to wait for.
        if (used_to_it || !thought.rule.targets.empty()) return false;
    }
    if (self.action == Action::hide) {
        intent.action = Action::hide;
        return thought.choose({.kind = GoalKind::stay});
    }
    if (seen) intent.rethink = 0.6F * self.interval;
    if (huddles(thought)) return true;
    intent.action = Action::alert;
    intent.watch = seen ? intent.concern : self.alarm;
    if (!intent.watch) intent.watch = thought.senses.routine().recall(Recall::danger);
    return thought.choose({.kind = GoalKind::stay});
}

}  // namespace

std::span<Body> appraise(Thought& thought, float least_strength) {
    const Self& self = thought.self;
    const FearSettings& settings = *self.wariness;
    Intent& intent = thought.intent;
    const float usual = self.traits->alert_radius;
    // It sees far enough to look up at a runner. In flight it minds only what is near.
    const std::span<Body> seen =
        thought.search(usual * (self.alarm ? by_closing.high : 1.15F * settings.notice), least_strength);
    if (seen.empty()) return seen;

    // The most nervous of a group is the first to run, so the rest are bolder than `alert_radius`.
    const float nerve = 1 + settings.spread * (0.9F * thought.senses.group_nerve() + 0.15F -
                                               0.5F * quirk_of(self, Quirk::nerve));
    const float distance = thought.rule.range ? *thought.rule.range / settings.notice : usual * nerve;
    const auto closing_of = [&](const Body& body) {
        return -dot(thought.senses.velocity(body).flat(), direction_of(body.offset));
    };
    // A line of sight costs far more than telling that a body is too far off to matter.
    const auto harmless = std::ranges::remove_if(seen, [&](const Body& body) {
        return distance * by_approach(closing_of(body)) * settings.notice < body.distance;
    });
    const std::span<Body> noticed =
        thought.nearest_noticed(seen.first(seen.size() - harmless.size()), most_weighed);
    const bool calm = !thought.rule.range && !self.alarm && self.fear <= unease_of(settings);
    for (const Body& body : noticed) {
        const float closing = closing_of(body);
        const float nearness = thought.senses.menace(body) / std::max(length(body.way()), 0.1F);
        // What is already that near when it first looks up startles it, whatever its nerve.
        const bool startled = calm && usual * nearness >= 1;
        const float pressure =
            std::clamp(distance * by_approach(closing) * nearness, startled ? 1.0F : 0.0F, panic);
        if (pressure <= intent.pressure) continue;
        intent.pressure = pressure;
        intent.concern = body.offset;
        intent.closing = closing > least_closing;
        const float rate = dread * square(square(pressure)) * (1 + std::max(closing - walking_pace, 0.0F));
        const float start = startled ? pressure : std::max(self.fear, 1.02F * unease_of(settings));
        intent.fear = std::max(intent.fear, std::min(pressure, start + rate * self.interval));
    }
    return noticed;
}

float hesitation(const Self& self) {
    const float lag = self.wariness->lag * (self.fright >= panic ? 0.25F : 1);
    return lag * mix(0.2F, 1.0F, quirk_of(self, Quirk::lag)) - self.alarm_age;
}

const Behaviour builtin::watch{
    .name = "watch",
    .think = think_watch,
    .params = watch_params,
    .meaning =
        "Gives the animal `fear`: it scans, stares before it runs, looks back after, and its group shuns the "
        "place. It minds what `flee` does, and any targets of its own."};

}  // namespace veld
