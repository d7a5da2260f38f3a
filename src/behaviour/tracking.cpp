// Finding others that it cannot see: following a trail by nose, and answering a call.
#include "behaviour/behaviour.h"
#include "behaviour/places.h"
#include "behaviour/spacing.h"
#include "behaviour/temper.h"

namespace veld {
namespace {

/// Seconds that a call lasts.
constexpr float length_of_call = 2.6F;

struct TrackParams {
    float blood = 0;
    float scent = 0;
    float pace = 0;
    float lead = 0;
};
constexpr std::array track_params{
    param(&TrackParams::blood, {"blood", "s", {0, 1e7}, "Oldest blood that it follows; rain ages it"}, 600),
    param(&TrackParams::scent, {"scent", "s", {0, 1e7}, "The same for the scent in prints; 0 for none"}, 240),
    param(&TrackParams::pace, {"pace", "", {0, 1}, "Its speed, from `move_speed` at 0 to `flee_speed` at 1"},
          0.25F),
    param(
        &TrackParams::lead,
        {"lead", "m", {0, 1000}, "How far ahead of its owner it waits; above 0 it tracks only for an owner"},
        0)};

bool stand_and_face(const Thought& thought, Vec2f place, Action action = Action::alert) {
    thought.intent.action = action;
    thought.intent.watch = place;
    return thought.choose({.kind = GoalKind::stay});
}

bool think_track(Thought& thought) {
    /// Metres from the newest sign within which the trail has ended.
    constexpr float trail_end = 2;
    /// Times its lead: an owner this far off is not coming.
    constexpr float left_behind = 2;
    const Self& self = thought.self;
    const auto params = thought.rule.params<TrackParams>();
    if (self.alarm || self.resting || self.stalled || self.is_young) return false;
    const std::optional<Body> owner = params.lead > 0 ? thought.senses.owner() : std::nullopt;
    if (params.lead > 0 && (!owner || owner->distance > params.lead * (thought.leading ? left_behind : 0.5F)))
        return false;
    const std::optional<Scent> scent =
        thought.senses.find_scent(thought.rule.range, thought.rule.targets, params.blood, params.scent);
    if (!scent || !thought.senses.can_reach(scent->offset)) return false;
    const bool at_end = length(scent->offset) < trail_end;
    if (owner && at_end && owner->distance < 2 * trail_end) return false;
    if (owner && (at_end || owner->distance > params.lead * (self.under_way() ? 1 : 0.7F)))
        return stand_and_face(thought, scent->offset + scent->onward);
    if (at_end) return false;
    return thought.choose({.kind = GoalKind::go,
                           .place = scent->offset,
                           .speed = mix(self.traits->move_speed, self.traits->flee_speed, params.pace),
                           .arrival = trail_end / 2,
                           .through = true});
}

struct AnswerParams {
    float distance = 0;
    float pace = 0;
    float callers = 0;
};
constexpr std::array answer_params{
    param(&AnswerParams::distance, {"distance", "m", {0, 1000}, "How far from the lure it stops and looks"},
          15),
    param(&AnswerParams::pace, {"pace", "", {0.1, 10}, "Its speed, as a multiple of `move_speed`"}, 1.4F),
    param(&AnswerParams::callers, {"callers", "", {0, 64}, "About how many of a group call back"}, 2)};

bool think_answer(Thought& thought) {
    constexpr Interval listening{1.5F, 5};  // Seconds.
    const Self& self = thought.self;
    const auto params = thought.rule.params<AnswerParams>();
    const std::optional<HeardLure> lure = thought.senses.lure(thought.rule.targets);
    if (!lure || self.alarm || is_shunned(thought, lure->offset)) return false;
    const float since_listening =
        lure->age - mix(listening.low, listening.high, quirk_of(self, Quirk::delay));
    if (since_listening < length_of_call) {
        // A new call does not stop one that is already on its way.
        if (thought.leading && self.under_way() && since_listening < 0)
            return thought.choose({.kind = GoalKind::keep});
        const bool calls = lure->is_kin && since_listening >= 0 &&
                           quirk_of(self, Quirk::side) * static_cast<float>(self.group_size) < params.callers;
        thought.intent.answers = calls;
        thought.intent.rethink = listening.low;
        return stand_and_face(thought, lure->offset, calls ? Action::call : Action::alert);
    }
    // Each keeps its place in the group, so that they do not all make for one spot.
    const Vec2f way = lure->offset - self.centre;
    const Vec2f own =
        lure->offset - at_most(way, params.distance) + at_most(-self.centre, group_radius(self));
    const bool stopped = self.stalled || self.travel == Travel::blocked;
    if (length(lure->offset) <= params.distance + 1 || length(own) < body_length(self) || stopped)
        return stand_and_face(thought, lure->offset);
    if (thought.leading && self.under_way() && length(self.goal - own) < group_radius(self))
        return thought.choose({.kind = GoalKind::keep});
    return thought.senses.can_reach(own) &&
           thought.choose(
               {.kind = GoalKind::go,
                .place = own,
                .speed = self.traits->move_speed * params.pace * mix(0.9F, 1.1F, quirk_of(self, Quirk::pace)),
                .arrival = self.radius});
}

}  // namespace

const Behaviour builtin::track{
    .name = "track",
    .think = think_track,
    .params = track_params,
    .needs_target = true,
    .stimulus = stimulus::signs,
    .meaning =
        "Follows a target's blood or scent, from a quarter of its `smell` off, in a world that keeps signs"};
const Behaviour builtin::answer{
    .name = "answer",
    .think = think_answer,
    .params = answer_params,
    .needs_target = true,
    .stimulus = stimulus::lure,
    .meaning = "Comes to a lure that imitates a target, and calls back to one of its `kin`"};

}  // namespace veld
