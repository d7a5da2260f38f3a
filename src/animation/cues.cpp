// Cues from what a world and its ambience tell.
#include "base/maths.h"
#include "veld/ambience.h"
#include "veld/animator.h"

namespace veld {

Cue cue_of(const Animal& animal) {
    Cue cue{.id = animal.id,
            .position = animal.smooth_position,
            .yaw = animal.smooth_yaw,
            .scale = animal.scale,
            .health = animal.health,
            .bleeding = animal.bleeding,
            .action_phase = animal.action_phase,
            .action = animal.action,
            .mood = animal.mood,
            .airborne = animal.airborne,
            .teleported = animal.teleported,
            .dead = animal.health <= 0};
    if (const std::optional<Vec3>& at = animal.attention) {
        const Vec2f way = narrowed(from_above(*at) - from_above(cue.position));
        cue.attention = {way.x, static_cast<float>(at->y - cue.position.y), way.z};
    }
    return cue;
}

Cue cue_of(const Creature& creature) {
    const Activity activity = creature.activity;
    const bool resting = activity == Activity::idle || activity == Activity::peck;
    const bool walking = activity == Activity::walk || activity == Activity::flee;
    const bool scared = activity == Activity::flee || activity == Activity::scatter;
    Cue cue{.id = creature.id,
            .position = creature.position,
            .yaw = creature.yaw,
            .pitch = creature.pitch,
            .roll = creature.roll,
            .cycle = resting || walking ? -1 : creature.phase,
            .action = resting ? Action::idle : Action::travel,
            .mood = scared ? Mood::frightened : Mood::calm,
            .airborne = !resting && !walking && activity != Activity::hop,
            .oriented = true};
    if (activity == Activity::peck) cue.action = Action::graze;
    return cue;
}

Cue cue_of(const Carcass& carcass) {
    return {.id = carcass.id, .position = carcass.position, .yaw = carcass.yaw, .health = 0, .dead = true};
}

Floor floor_under(const Ground& ground) {
    return {[](const void* user, Vec3 near) {
                const Surface surface = static_cast<const Ground*>(user)->surface(near);
                return surface.loaded ? surface.height : near.y;
            },
            &ground};
}

}  // namespace veld
