// Go, hold and follow.
#include "behaviour/orders.h"

#include <algorithm>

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

}  // namespace

void obey(const OrderView& errand, bool leading, const Self& self, Intent& intent) {
    if (errand.kind == OrderKind::go) go(errand, leading, self, intent);
    if (errand.kind == OrderKind::follow && errand.leader) follow(errand, *errand.leader, self, intent);
}

}  // namespace veld
