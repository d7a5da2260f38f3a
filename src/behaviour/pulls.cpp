// Seeking, pursuing, evading, arriving and avoiding, as velocities.
#include "behaviour/pulls.h"

#include <algorithm>

namespace veld {
namespace {

constexpr float longest_lead = 4;  ///< Seconds.
/// Metres short of touching at which a chaser stops, so that it does not shove.
constexpr float contact_gap = 0.1F;
/// The share of its acceleration with which an arrival plans to brake.
constexpr float gentle_braking = 0.4F;

/// Seconds in which one going at `speed` can meet the body.
float time_to_meet(const Encounter& encounter, float speed) {
    const float excess = square(speed) - dot(encounter.velocity, encounter.velocity);
    const float parting = dot(encounter.way, encounter.velocity);
    const float under_root = square(parting) + excess * dot(encounter.way, encounter.way);
    const float divisor = under_root > 0 ? std::sqrt(under_root) - parting : 0;
    // For one that is too fast to be met, it makes for where it will be by the time that it could get there.
    const float time =
        divisor > 1e-3F ? dot(encounter.way, encounter.way) / divisor : length(encounter.way) / speed;
    return std::min(time, longest_lead);
}

Vec3f close_in(const Pull& pull, const Encounter& encounter) {
    const Vec3f toward = direction_of(encounter.way, encounter.heading);
    const float gap =
        std::max(0.0F, length(encounter.way) - encounter.touching - contact_gap - pull.distance);
    const float braking = encounter.acceleration * (pull.kind == PullKind::arrive ? gentle_braking : 1.5F);
    const float closing = std::min(std::sqrt(2 * braking * gap), gap / std::max(encounter.seconds, 0.1F));
    const float keeping_up = gap > 0 ? std::max(0.0F, dot(encounter.velocity, toward)) : 0;
    if (pull.kind != PullKind::pursue) return toward * std::min(pull.speed, closing + keeping_up);
    const Vec3f meeting = encounter.way + encounter.velocity * time_to_meet(encounter, pull.speed);
    return direction_of(meeting, encounter.heading) *
           std::min(pull.speed, closing + (gap > 0 ? length(encounter.velocity) : 0));
}

/// Away from where the body will be, which takes it off that body's line.
Vec3f get_away(const Pull& pull, const Encounter& encounter) {
    const float distance = length(encounter.way);
    const float lead = std::min(0.9F * time_to_nearest(encounter.way, encounter.velocity), longest_lead);
    const Vec3f away = direction_of((encounter.way + encounter.velocity * lead) * -1, encounter.heading);
    // It eases off at the rim of its range, or it would bounce in and out of it.
    const float rim = saturate(4 * (1 - distance / std::max(pull.distance, 0.1F)));
    const float pressed = saturate(length(encounter.velocity) / pull.speed * 2);
    return away * (pull.speed * std::max({rim, pressed, 0.08F}));
}

Vec3f step_aside(const Pull& pull, const Encounter& encounter) {
    const Vec3f relative = encounter.velocity - encounter.own_velocity;
    const float time = std::min(time_to_nearest(encounter.way, relative), longest_lead);
    const Vec3f miss = encounter.way + relative * time;
    const float berth = encounter.touching + pull.distance;
    const float urgency = saturate(2 * (1.25F - length(miss) / berth)) * saturate(1.5F - time / 2);
    // Of two that meet head on, each keeps to its own right.
    const Vec2f right{-encounter.heading.z, encounter.heading.x};
    return direction_of(Vec3f{right * 0.1F} - miss, right) * (pull.speed * urgency);
}

}  // namespace

float time_to_nearest(Vec3f way, Vec3f closing_velocity) {
    const float speed_squared = dot(closing_velocity, closing_velocity);
    return speed_squared > 1e-4F ? std::max(0.0F, -dot(way, closing_velocity) / speed_squared) : 0;
}

Vec3f wanted_by(const Pull& pull, const Encounter& encounter) {
    if (pull.kind == PullKind::evade) return get_away(pull, encounter);
    return pull.kind == PullKind::avoid ? step_aside(pull, encounter) : close_in(pull, encounter);
}

}  // namespace veld
