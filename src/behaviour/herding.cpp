// The drive says where a herder should be. This gets it there.
#include "behaviour/herding.h"

#include "behaviour/spacing.h"

namespace veld {
namespace {

/// Metres beyond the packed flock that it keeps while it goes round.
constexpr float flanking_berth = 4.5F;

/// The post itself, unless the way there leads through the flock.
Vec2f way_to_post(const DriveView& drive, const Senses& senses) {
    constexpr float flank_step = 0.8F;  // Radians round the flock.
    const float berth = drive.radius + flanking_berth;
    const float allowed = 0.75F * std::min({berth, length(drive.centre), length(drive.post - drive.centre)});
    if (berth_of(drive.post, drive.centre) >= allowed) return drive.post;
    const Vec2f bearing = direction_of(-drive.centre);
    const float nearer_side = cross(bearing, drive.post - drive.centre) < 0 ? -1.0F : 1.0F;
    const float turn = length(drive.centre) > 2 * berth ? 2 * flank_step : flank_step;
    const Vec2f flank = drive.centre + turned(bearing, facing(turn * nearer_side)) * berth;
    return senses.is_open(flank) && senses.free_run(flank) >= 1 ? flank : drive.post;
}

}  // namespace

void work_flock(const DriveView& drive, const Self& self, const Senses& senses, Intent& intent) {
    constexpr float catching_up = 0.9F;  // Seconds in which it means to be at its post.
    constexpr float interval = 0.25F;
    if (intent.goal.kind != GoalKind::unset) return;  // It is pausing after a stall.
    intent.watch = drive.centre;
    if (drive.phase == DrivePhase::holding) {
        intent.action = Action::rest;
        return;
    }
    intent.rethink = interval;
    const float gap = length(drive.post);
    if (gap < (self.under_way() ? 0.3F : 0.8F)) {
        intent.action = Action::crouch;
        return;
    }
    const Vec2f place = way_to_post(drive, senses);
    const float speed =
        std::clamp(gap / catching_up, 0.3F * self.traits->move_speed, self.traits->flee_speed);
    intent.creeps = drive.phase == DrivePhase::driving && speed < self.traits->move_speed;
    // A far post that has moved a little is not worth a new path.
    const bool same =
        self.under_way() && gap > 2 * flanking_berth && length(self.goal - place) < 0.15F * length(place);
    intent.goal = {.kind = same ? GoalKind::keep : GoalKind::go,
                   .place = place,
                   .speed = speed,
                   .arrival = 0.2F,
                   .through = gap > 1};
}

}  // namespace veld
