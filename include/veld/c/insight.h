// What a debugger shows of one animal, beyond VeldAnimal and veld_world_explain. It only reads.
#pragma once

#include "veld/c/species.h"

/// What a group is at, by its needs and the hour.
typedef int32_t VeldBout;
enum { VELD_BOUT_UNDECIDED, VELD_BOUT_FEED, VELD_BOUT_REST, VELD_BOUT_TRAVEL, VELD_BOUT_DRINK };

typedef struct VeldInsight {
    VeldTraits traits;  ///< This animal's traits, after its heritage, its wounds and its hunger.
    float sight;        ///< Metres: what the light and its sleep leave of its alert radius, in the open.
    float smell;        ///< Metres at which it scents a body that is straight upwind, in this weather.
    VeldBool has_goal;
    VeldBool has_ring_slot;
    VeldVec2 goal;       ///< Where it is walking to.
    VeldVec2 ring_slot;  ///< Its place on the ring around its target.
    float ring_radius;   ///< Metres.
    uint32_t group_size;
    uint32_t group_full_size;  ///< The size that respawns and births bring the group back to.
    VeldBool group_resting;    ///< Whether it starts no hunt for now.
    VeldVec3 group_home;
    VeldVec2 group_centre;
    VeldVec2 group_alarm;  ///< The place that it is alarmed by, if `group_alarmed`.
    VeldBool group_alarmed;
    VeldVec2 group_danger;   ///< A place that it shuns.
    VeldVec2 group_kill;     ///< Where one of it was hurt, or where it last fed on a carcass.
    VeldVec2 group_water;    ///< Where it drinks.
    VeldVec2 group_cover;    ///< The nearest trees that it knows of.
    VeldVec2 group_shelter;  ///< Its den, its perch or its last bed.
    VeldBool has_group_danger;
    VeldBool has_group_kill;
    VeldBool has_group_water;
    VeldBool has_group_cover;
    VeldBool has_group_shelter;
    VeldBout group_bout;
    float group_thirst;     ///< It goes to drink at 1.
    float group_tiredness;  ///< Seconds of rest that it is owed.
} VeldInsight;

VELD_API VeldStatus veld_world_look_into(const VeldWorld* world, VeldAnimalHandle animal,
                                         VeldInsight* insight, uint32_t size, VeldError* error);
