// Go, hold, follow, come and go home; and the march of a raid.
#include "behaviour/orders.h"

#include <algorithm>

#include "behaviour/spacing.h"
#include "behaviour/temper.h"

namespace veld {
namespace {

constexpr float arrival = 0.2F;
/// Metres beyond its distance at which a follower sets off, and at which it runs flat out.
constexpr Interval lag{0.5F, 4};

void go(const OrderView& errand, bool leading, const Self& self, Intent& intent) {
    const bool crowded_out = self.stalled && length(errand.place) < crowded_arrival;
    if (leading && (self.travel == Travel::arrived || self.travel == Travel::blocked || crowded_out)) {
        intent.errand_end = self.travel == Travel::blocked ? EventKind::unreachable : EventKind::arrived;
    } else if (intent.goal.kind != GoalKind::unset) {
        return;  // It is pausing after a stall.
    } else if (leading && self.under_way()) {
        intent.goal.kind = GoalKind::keep;
    } else {
        intent.goal = {GoalKind::go, errand.place, errand.speed > 0 ? errand.speed : self.traits->move_speed,
                       arrival};
    }
}

void follow(const OrderView& errand, const Body& leader, const Self& self, Intent& intent) {
    intent.target = leader.index;
    intent.watch = leader.offset;
    const float behind = leader.distance - errand.distance;
    if (intent.goal.kind != GoalKind::unset || behind <= (self.under_way() ? 0 : lag.low)) return;
    const float pace = mix(self.traits->move_speed, self.traits->flee_speed, saturate(behind / lag.high));
    intent.goal = {GoalKind::go, leader.offset, errand.speed > 0 ? errand.speed : pace, errand.distance,
                   true};
}

void come(const OrderView& errand, const Body& caller, bool leading, const Self& self, Intent& intent) {
    if (caller.distance <= errand.distance + lag.low) {
        intent.watch = caller.offset;
        intent.errand_end = EventKind::arrived;
    } else if (leading && self.travel == Travel::blocked) {
        intent.errand_end = EventKind::unreachable;
    } else {
        follow(errand, caller, self, intent);
    }
}

/// Metres a second: a pace that it can keep up.
float trot_of(const Self& self) {
    return mix(self.traits->move_speed, self.traits->flee_speed, 0.3F);
}

void go_home(OrderView errand, bool leading, const Self& self, Intent& intent) {
    constexpr float near_home = 4;  // Metres. Others may be standing on the spot itself.
    if (length(errand.place) < near_home) {
        intent.errand_end = EventKind::arrived;
        return;
    }
    if (errand.speed <= 0) errand.speed = trot_of(self);
    go(errand, leading, self, intent);
}

void graze_while_waiting(const Self& self, Intent& intent) {
    constexpr float spell = 6;  // Seconds.
    const bool waits = intent.goal.kind == GoalKind::unset && !self.under_way() && !intent.errand_end;
    if (!waits || (self.hunger < usual_appetite && whim_of(self, Quirk::side, spell) < 0.5F)) return;
    intent.action = Action::graze;
    intent.watch.reset();
    intent.target = none;
}

}  // namespace

void march(Vec2f place, bool leading, const Self& self, Intent& intent) {
    if (intent.goal.kind != GoalKind::unset) return;
    const float behind = dot(self.centre, self.heading) / (group_radius(self) + 1);
    const float speed = trot_of(self) * std::clamp(1 + 0.15F * behind, 0.7F, 1.3F) *
                        mix(0.92F, 1.08F, whim_of(self, Quirk::pace, 3));
    const Vec2f own = place + Random(0, self.id, Purpose::landing).within(group_radius(self));
    const bool same = leading && (self.under_way() || self.travel == Travel::blocked) &&
                      length(self.goal - own) < 2 * group_radius(self);
    if (length(own) > 2 * body_length(self) || same)
        intent.goal = {same ? GoalKind::keep : GoalKind::go, own, speed, body_length(self)};
}

void obey(const OrderView& errand, bool leading, const Self& self, Intent& intent) {
    if (errand.kind == OrderKind::go) go(errand, leading, self, intent);
    if (errand.kind == OrderKind::follow && errand.leader) follow(errand, *errand.leader, self, intent);
    if (errand.kind == OrderKind::come && errand.leader) come(errand, *errand.leader, leading, self, intent);
    if (errand.kind == OrderKind::home) go_home(errand, leading, self, intent);
    if (errand.grazes && (errand.kind == OrderKind::hold || errand.kind == OrderKind::follow))
        graze_while_waiting(self, intent);
}

}  // namespace veld
