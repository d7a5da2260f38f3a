// Animals that people keep: feeding and taming them, their home, and riding.
#pragma once

#include "veld/c/basics.h"

/// What a rider asks of a mount. It holds until the next.
typedef struct VeldReins {
    uint32_t size;
    float speed;         ///< Metres a second. With 0 it stops, and turns on the spot to `direction`.
    VeldVec2 direction;  ///< Of any length. With none it keeps its heading.
} VeldReins;

VELD_API void veld_reins_defaults(VeldReins* reins, uint32_t size);

/// Feeds an animal by hand. It comes to trust the actor, if it can be tamed.
VELD_API VeldStatus veld_world_feed(VeldWorld* world, VeldAnimalHandle animal, VeldActorHandle by, float food,
                                    VeldError* error);
/// From 0 to 1, in place of its trust in anyone else. It fails for a species that cannot be tamed.
VELD_API VeldStatus veld_world_set_trust(VeldWorld* world, VeldAnimalHandle animal, VeldActorHandle person,
                                         float trust, VeldError* error);
/// Moves the home of an animal's group: where it lives, goes at night and goes when it is sent home.
VELD_API VeldStatus veld_world_set_home(VeldWorld* world, VeldAnimalHandle animal, VeldVec3 position,
                                        VeldError* error);

/// From now on the world moves the actor with the animal, and the animal goes by the reins. It leaves its
/// group, and takes no orders until it is dismounted.
VELD_API VeldStatus veld_world_mount(VeldWorld* world, VeldAnimalHandle animal, VeldActorHandle rider,
                                     VeldError* error);
/// Whether `veld_world_mount` would let this rider on.
VELD_API VeldStatus veld_world_can_mount(const VeldWorld* world, VeldAnimalHandle animal,
                                         VeldActorHandle rider, VeldBool* can, VeldError* error);
VELD_API VeldStatus veld_world_ride(VeldWorld* world, VeldAnimalHandle animal, const VeldReins* reins,
                                    VeldError* error);
/// The animal stops and holds. It gives a place beside it, on open ground, where the rider has been put.
VELD_API VeldStatus veld_world_dismount(VeldWorld* world, VeldAnimalHandle animal, VeldVec3* position,
                                        VeldError* error);
