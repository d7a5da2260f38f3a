// Cues from what a world and its ambience tell.
#include "veld/cues.h"

#include "anatomy/waves.h"
#include "veld/ambience.h"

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
            .dead = animal.health <= 0,
            .species = animal.species,
            .velocity = {static_cast<float>(animal.velocity.x), animal.climb,
                         static_cast<float>(animal.velocity.z)},
            .swimming = animal.swimming,
            .jump_phase = animal.jump_phase,
            .form = form_of(animal.sex, animal.growth)};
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
            .oriented = true,
            .species = creature.species,
            .detailed = creature.detailed};
    const float turns = creature.yaw / full_turn;
    cue.velocity = Float3{motions::wave(turns), 0, motions::wave(turns + 0.25F)} * creature.speed;
    if (creature.group == 0) cue.variant = creature.variant;
    if (activity == Activity::peck) cue.action = Action::graze;
    return cue;
}

Cue cue_of(const Carcass& carcass) {
    return {.id = carcass.id,
            .position = carcass.position,
            .yaw = carcass.yaw,
            .scale = carcass.scale,
            .health = 0,
            .dead = true,
            .species = carcass.species.value_or(0),
            .form = form_of(carcass.sex, carcass.growth),
            .eaten = carcass.eaten};
}

Cue cue_between(const Cue& before, const Cue& after, float share) {
    if (after.teleported || after.dead != before.dead) return after;
    Cue cue = after;
    cue.position = beside(before.position, offset_between(before.position, after.position) * share);
    cue.yaw = before.yaw + motions::signed_phase((after.yaw - before.yaw) / full_turn) * full_turn * share;
    cue.pitch = mix(before.pitch, after.pitch, share);
    cue.roll = mix(before.roll, after.roll, share);
    if (before.action == after.action && before.action_phase >= 0 && before.action_phase < after.action_phase)
        cue.action_phase = mix(before.action_phase, after.action_phase, share);
    // Between cues that straddle its start or its end, a jump runs from 0 or on to 1.
    if (before.jump_phase > 0 || after.jump_phase > 0)
        cue.jump_phase =
            mix(before.jump_phase, after.jump_phase >= before.jump_phase ? after.jump_phase : 1, share);
    if (share >= 1) cue.jump_phase = after.jump_phase;
    if (before.cycle >= 0 && after.cycle >= 0)
        cue.cycle =
            motions::fraction_of(before.cycle + motions::fraction_of(after.cycle - before.cycle) * share);
    return cue;
}

}  // namespace veld
