// A flock that is being driven, by a person who walks behind it or by a herder under orders. It packs, goes
// one way, and goes faster the harder it is pressed.
#include "behaviour/behaviour.h"
#include "behaviour/spacing.h"
#include "behaviour/temper.h"

namespace veld {
namespace {

/// Seconds between its thinks, and metres ahead that it aims at.
constexpr float driven_interval = 0.3F;
constexpr float driven_leg = 2.5F;

struct GiveWayParams {
    float zone = 0;
    float slowest = 0;
    float fastest = 0;
};
constexpr std::array give_way_params{
    param(&GiveWayParams::zone,
          {"zone", "m", {0.5, 100}, "Distance from the nearest of its group at which a target moves it"}, 7),
    param(&GiveWayParams::slowest,
          {"slowest", "", {0.1, 10}, "Its speed when it is barely pressed, as a multiple of `move_speed`"},
          0.45F),
    param(&GiveWayParams::fastest, {"fastest", "", {0.1, 10}, "The same when it is pressed hardest"}, 3.1F)};

/// The flock that an animal moves with.
struct DrivenFlock {
    Vec2f centre;
    Vec2f way;  ///< A unit vector.
    Vec2f pusher;
    float radius = 0;
    float pressure = 0;
};

/// Its group's range goes along with it, or it would walk straight back.
void move_range(const Thought& thought, Vec2f centre) {
    constexpr float settling = 20;  // Seconds.
    const Self& self = thought.self;
    if (length(self.home - centre) > 1) thought.intent.tell().home = centre;
    if (!self.has_bouts) return;
    const Routine& routine = thought.senses.routine();
    if (routine.bout != Bout::feed || routine.left < settling / 2 ||
        length(routine.place - centre) > group_radius(self))
        thought.intent.tell().plan = Plan{Bout::feed, centre, settling, routine.debts};
}

/// Those behind hurry and those in front hang back, and no speed changes at once.
float driven_speed(const Thought& thought, const DrivenFlock& flock) {
    constexpr float eagerness = 0.45F;
    const Self& self = thought.self;
    const auto params = thought.rule.params<GiveWayParams>();
    const float common = self.traits->move_speed * mix(params.slowest, params.fastest, flock.pressure);
    const float behind = dot(flock.centre, flock.way) / std::max(flock.radius, 1.0F);
    const float wanted = common * std::clamp(1 + 0.22F * behind, 0.3F, 1.7F) *
                         mix(0.94F, 1.06F, whim_of(self, Quirk::pace, 3));
    return std::clamp(mix(length(self.velocity), wanted, eagerness), slowest_walk(self),
                      self.traits->flee_speed);
}

/// The flock's way, bent toward its middle and away from whoever is at its heels.
Vec2f driven_way(const DrivenFlock& flock, Vec2f way) {
    constexpr float too_near = 2.5F;  // Metres.
    const Vec2f abreast = flock.centre - flock.way * dot(flock.centre, flock.way);
    const float out = length(abreast) / std::max(flock.radius, 1.0F);
    return direction_of(way + direction_of(abreast, {}) * std::min(0.3F * square(out) + 0.1F * out, 1.2F) -
                            direction_of(flock.pusher, {}) * saturate(1 - length(flock.pusher) / too_near),
                        way);
}

bool step_along(const Thought& thought, Vec2f way, float speed) {
    return thought.senses.free_run(way * driven_leg) >= 1 &&
           thought.choose({.kind = GoalKind::go, .place = way * driven_leg, .speed = speed, .through = true});
}

bool stand_in_flock(const Thought& thought, Vec2f pusher) {
    thought.intent.action = Action::alert;
    if (length(pusher) < thought.rule.params<GiveWayParams>().zone * 3) thought.intent.watch = pusher;
    return thought.choose({.kind = GoalKind::stay});
}

/// Whether it is as near to a place as the others let it get.
bool is_packed_at(const Self& self, Vec2f place, float radius) {
    const bool stopped = self.stalled || !self.under_way();
    return length(place) <= radius * (stopped ? 1.15F : 0.85F) + (self.stalled ? self.radius : 0);
}

bool go_and_pack(const Thought& thought, Vec2f place, float radius, float speed) {
    const Self& self = thought.self;
    // A place that has moved a little is not worth a new path.
    if (thought.leading && self.under_way() && length(self.goal - place) < 0.2F * length(place))
        return thought.choose({.kind = GoalKind::keep, .speed = speed});
    return thought.choose({.kind = GoalKind::go, .place = place, .speed = speed, .arrival = 0.3F * radius});
}

bool join_flock(const Thought& thought, const DriveView& drive, Vec2f place) {
    constexpr float far = 12;  // Metres from which it comes at its best pace.
    const Self& self = thought.self;
    const float best = self.traits->move_speed * thought.rule.params<GiveWayParams>().fastest;
    const float speed = mix(self.traits->move_speed, std::min(best, self.traits->flee_speed),
                            saturate((length(place) - drive.radius) / far));
    return go_and_pack(thought, place, drive.radius, speed);
}

bool wait_in_pen(const Thought& thought, const DriveView& drive) {
    constexpr float spell = 7;  // Seconds.
    if (!is_packed_at(thought.self, drive.destination, drive.radius + thought.self.radius) ||
        thought.senses.free_run(drive.destination) < 1)
        return join_flock(thought, drive, drive.destination);
    thought.intent.rethink = 0;
    if (whim_of(thought.self, Quirk::nerve, spell) > 0.3F) thought.intent.action = Action::graze;
    return thought.choose({.kind = GoalKind::stay});
}

bool give_way_to_herder(const Thought& thought, const DriveView& drive) {
    const Self& self = thought.self;
    thought.intent.rethink = driven_interval;
    move_range(thought, drive.rally);
    if (drive.phase == DrivePhase::holding) return wait_in_pen(thought, drive);
    if (drive.phase == DrivePhase::gathering || drive.pressure <= 0) {
        return is_packed_at(self, drive.centre, drive.radius + self.radius)
                   ? stand_in_flock(thought, drive.herder)
                   : join_flock(thought, drive, drive.rally);
    }
    const auto [next, after] = drive.waypoints;
    const DrivenFlock flock{drive.centre, direction_of(next - drive.centre, self.heading), drive.herder,
                            drive.radius, drive.pressure};
    const float speed = driven_speed(thought, flock);
    // One that is past the next waypoint goes on to the one after.
    const bool past = dot(next, after - next) < 0 || length(next) < 1;
    const Vec2f aim = past ? after : next;
    const bool in_sight = thought.senses.free_run(aim) >= 1;
    if (length(aim - drive.destination) < 1 && in_sight && length(aim) < drive.radius + driven_leg) {
        // The first in go to the far side, and leave room.
        const Vec2f beyond = aim + direction_of(aim - drive.herder) * (0.5F * drive.radius);
        return is_packed_at(self, beyond, 0.6F * drive.radius)
                   ? thought.choose({.kind = GoalKind::stay})
                   : go_and_pack(thought, beyond, drive.radius, speed);
    }
    if (in_sight && step_along(thought, driven_way(flock, direction_of(aim)), speed)) return true;
    return thought.choose({.kind = GoalKind::go, .place = aim, .speed = speed, .through = true});
}

/// Nothing unless somebody is walking at its group, from near enough.
std::optional<DrivenFlock> pressed_by_target(Thought& thought) {
    /// Metres a second toward the group: at which it starts to give way, and down to which it goes on.
    constexpr Interval closing{0.15F, 0.5F};
    constexpr float at_heel = 1.5F;  // Metres.
    const Self& self = thought.self;
    const float zone = thought.rule.params<GiveWayParams>().zone;
    std::optional<DrivenFlock> flock;
    for (const Body& body :
         thought.search(zone + 2 * group_radius(self), thought.rule.targets, any_strength, 4)) {
        const Vec2f away = direction_of(self.centre - body.offset, self.heading);
        const Vec2f velocity = thought.senses.velocity(body).flat();
        if (dot(velocity, away) < (thought.leading ? closing.low : closing.high)) continue;
        Vec2f nearest;
        for (const Mate& mate : thought.senses.mates()) {
            if (length(mate.offset - body.offset) < length(nearest - body.offset)) nearest = mate.offset;
        }
        const float pressure =
            saturate((zone - length(nearest - body.offset)) / std::max(zone - at_heel, 0.1F));
        if (pressure <= (flock ? flock->pressure : 0)) continue;
        // Nobody drives a flock from the other side of a wall, but darkness or a stoop is no matter.
        if (!thought.leading && !thought.senses.notices({.range = 100 * body.distance}, body)) continue;
        flock = {self.centre, direction_of(away + direction_of(velocity) * 0.6F), body.offset,
                 packed_radius(self.radius, self.group_size), pressure};
    }
    return flock;
}

bool think_give_way(Thought& thought) {
    constexpr std::array swerves{0.0F, 0.45F, 0.9F, 1.4F};  // Radians.
    const Self& self = thought.self;
    if (self.ordered) return false;
    if (const std::optional<DriveView> drive = thought.senses.drive())
        return drive->roused && give_way_to_herder(thought, *drive);
    const std::optional<DrivenFlock> flock =
        thought.rule.targets.empty() ? std::nullopt : pressed_by_target(thought);
    if (!flock) return false;
    thought.intent.rethink = driven_interval;
    move_range(thought, self.centre);
    const Vec2f way = driven_way(*flock, flock->way);
    const float speed = driven_speed(thought, *flock);
    // At a fence it turns the way that the push leans, which is how a flock finds a gate.
    const float side = cross(flock->way, way) < 0 ? -1.0F : 1.0F;
    for (const float swerve : swerves) {
        for (const float sign : {side, -side}) {
            if (step_along(thought, turned(way, facing(swerve * sign)), speed)) return true;
        }
    }
    return stand_in_flock(thought, flock->pusher);
}

}  // namespace

const Behaviour builtin::give_way{
    .name = "give_way",
    .think = think_give_way,
    .params = give_way_params,
    .is_friendly = true,
    .stimulus = stimulus::drover,
    .meaning =
        "Packs with its group, and moves off before a target that walks at it, or a herder under orders"};

}  // namespace veld
