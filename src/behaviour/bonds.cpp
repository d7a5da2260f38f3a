// The two ends of a bond.
#include "behaviour/bonds.h"

#include <algorithm>

namespace veld {
namespace {

void wait_for_young(const Bond& young, float follow, Intent& intent) {
    // She hunts and fights at her own pace.
    if (intent.target != none || intent.goal.speed <= 0) return;
    const bool lagging = length(young.offset) > follow && length(young.velocity) > 0;
    intent.goal.speed = std::min(intent.goal.speed, young.top_speed * (lagging ? 0.75F : 0.92F));
}

void follow_mother(const Self& self, const Bond& mother, float follow, const Senses& senses, Intent& intent) {
    constexpr float lead = 0.7F;  // Seconds.
    const float gap = length(mother.offset);
    const float her_speed = length(mother.velocity);
    const bool eats = intent.meal != none && gap < 2 * follow;
    const bool hides = intent.action == Action::hide;
    intent.target = none;
    intent.bites = intent.creeps = intent.bursts = false;
    intent.forces.reset();
    // Its rows mistake getting to her for getting to where the group is bound.
    intent.linger.reset();
    intent.new_home = false;
    if (intent.news) intent.news->stay.reset();
    if (eats || hides || (self.stalled && intent.goal.kind == GoalKind::stay)) return;
    if (her_speed < 0.2F && gap < follow * (self.under_way() ? 0.8F : 1)) {
        if (intent.goal.kind == GoalKind::go && length(intent.goal.place - mother.offset) < 0.9F * follow)
            return;
        if (intent.goal.kind != GoalKind::stay || intent.action != Action::drink)
            intent.action = mother.action == Action::feed ? Action::idle : mother.action;
        intent.goal = {.kind = GoalKind::stay};
        return;
    }
    // At her flank, on the side that it is already on.
    const Vec2f way = direction_of(mother.velocity, direction_of(mother.offset));
    const Vec2f flank = turned(way, {cross(way, mother.offset) < 0 ? 1.0F : -1.0F, 0}) *
                        std::min(2.4F * self.radius, 0.7F * follow);
    const Vec2f beside = mother.offset + (her_speed < 0.2F ? way * (-0.6F * follow) : flank);
    const Vec2f ahead = beside + mother.velocity * lead;
    const Vec2f place = senses.free_run(ahead) >= 1 ? ahead : mother.offset;
    if (intent.action != Action::graze) intent.action.reset();
    intent.goal = {.kind = GoalKind::go,
                   .place = place,
                   .speed = std::clamp(
                       length(place) / lead, std::min(0.4F, self.traits->move_speed),
                       std::max(self.traits->move_speed, std::min(her_speed + gap, self.traits->flee_speed))),
                   .arrival = 0.5F * self.radius,
                   .through = her_speed > 2 * self.traits->move_speed};
    intent.rethink = 0.5F * self.interval;
}

}  // namespace

void keep_bond(const Self& self, const Bond& bond, float follow, const Senses& senses, Intent& intent) {
    if (bond.is_mother) {
        follow_mother(self, bond, follow, senses, intent);
    } else {
        wait_for_young(bond, follow, intent);
    }
}

}  // namespace veld
