// What a debugger shows of one animal, beyond VeldAnimal and veld_world_explain. It only reads.
#pragma once

#include "veld/c/species.h"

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
} VeldInsight;

VELD_API VeldStatus veld_world_look_into(const VeldWorld* world, VeldAnimalHandle animal,
                                         VeldInsight* insight, uint32_t size, VeldError* error);
