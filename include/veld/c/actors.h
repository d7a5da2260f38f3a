// The host's characters, and what they do to animals.
#pragma once

#include "veld/c/basics.h"

/// What a player can see. No animal appears or vanishes in it, even behind a wall.
typedef struct VeldView {
    float angle;  ///< Radians either side of the actor's yaw.
    float range;  ///< Metres; 0 for no view.
} VeldView;

/// One of the host's characters, as animals perceive it.
typedef struct VeldActor {
    uint32_t size;
    uint32_t tag_count;  ///< Up to 8 tags for brains to look for. Every actor also has `actor`.
    VELD_NULLABLE VELD_ARRAY(tag_count) const char* const* tags;
    VeldVec3 position;
    uint64_t user;         ///< The host's own value, which comes back in events.
    float radius;          ///< Metres.
    float height;          ///< Metres.
    float strength;        ///< 1 is an armed person or squad, 0.3 a civilian, 0 a thing.
    VeldBool anchor;       ///< Whether animals near it are kept awake.
    VeldBool perceptible;  ///< False for a camera or a marker.
    float yaw;             ///< Radians.
    float stealth;         ///< The share, 0 to 1, that it takes off the range at which it is seen.
    VeldView view;
} VeldActor;

typedef struct VeldActorMove {
    VeldActorHandle actor;
    VeldVec3 position;
    VeldBool has_yaw;  ///< Without one it faces as it did.
    float yaw;         ///< Radians.
} VeldActorMove;

/// Why the host's character would attack.
typedef int32_t VeldEngagement;
enum {
    VELD_ENGAGEMENT_ORDERED,   ///< A player or a script said so: any living animal is a legal target.
    VELD_ENGAGEMENT_AUTOMATIC  ///< Guards, towers and computer players: only hostile animals are.
};

/// A part of a body.
typedef int32_t VeldZone;
enum { VELD_ZONE_UNKNOWN, VELD_ZONE_HEAD, VELD_ZONE_CHEST, VELD_ZONE_BELLY, VELD_ZONE_LEGS };

typedef struct VeldHurt {
    uint32_t size;
    float amount;                ///< Points of health.
    VeldActorHandle by;          ///< Who is blamed, if anyone.
    VeldAnimalHandle by_animal;  ///< The animal whose bite this confirms, if no actor is to blame.
    VeldBool has_from;
    VeldVec3 from;  ///< Where it came from, when there is no actor.
    VeldZone zone;
} VeldHurt;

VELD_API void veld_actor_defaults(VeldActor* actor, uint32_t size);
VELD_API void veld_hurt_defaults(VeldHurt* hurt, uint32_t size);

VELD_API VeldStatus veld_world_add_actor(VeldWorld* world, const VeldActor* actor, VeldActorHandle* handle,
                                         VeldError* error);
VELD_API VeldStatus veld_world_remove_actor(VeldWorld* world, VeldActorHandle actor, VeldError* error);
/// Changes everything about it but its handle.
VELD_API VeldStatus veld_world_update_actor(VeldWorld* world, VeldActorHandle handle, const VeldActor* actor,
                                            VeldError* error);
/// Tells of one of the host's characters attacking another, for animals that the victim owns.
VELD_API VeldStatus veld_world_report_attack(VeldWorld* world, VeldActorHandle victim, VeldActorHandle by,
                                             VeldError* error);
/// Where the host last put it; or where the world has, while it rides and when a ride ends.
VELD_API VeldStatus veld_world_actor_position(const VeldWorld* world, VeldActorHandle actor,
                                              VeldVec3* position, VeldError* error);
VELD_API VeldStatus veld_world_move_actor(VeldWorld* world, VeldActorHandle actor, VeldVec3 position,
                                          VeldError* error);
/// Makes all of the moves, or none.
VELD_API VeldStatus veld_world_move_actors(VeldWorld* world, VELD_ARRAY(count) const VeldActorMove* moves,
                                           uint32_t stride, uint32_t count, VeldError* error);
VELD_API VeldStatus veld_world_is_legal_target(const VeldWorld* world, VeldAnimalHandle animal,
                                               VeldEngagement engagement, VeldBool* legal, VeldError* error);
/// Takes health at once. An animal left with none is removed by the next tick.
VELD_API VeldStatus veld_world_hurt(VeldWorld* world, VeldAnimalHandle animal, const VeldHurt* hurt,
                                    VeldError* error);
/// Wakes and alarms every group within `radius` metres, times its hearing.
VELD_API VeldStatus veld_world_make_noise(VeldWorld* world, VeldVec3 position, float radius,
                                          VeldError* error);
