// Behaviours of the game's own, which brains may name.
#pragma once

#include "veld/c/brains.h"

/// Each animal has this much memory for each behaviour. It starts as zeros, and is saved and hashed.
#define VELD_BEHAVIOUR_STATE_BYTES 32

/// One of a row's targets that the animal has noticed.
typedef struct VeldNeighbour {
    VeldParty party;
    VeldVec3 position;
    VeldVec3 velocity;  ///< Metres a second.
    float distance;     ///< Metres.
    float strength;     ///< 1 is an armed person.
} VeldNeighbour;

/// All that a behaviour is told. It lasts only for the call.
typedef struct VeldSituation {
    VeldParty self;
    VeldVec3 position;
    float yaw;     ///< Radians.
    float health;  ///< Share of full.
    float hunger;  ///< 0 to 10.
    float light;   ///< 0 is night and 1 is noon.
    double time;   ///< Seconds.
    VeldVec2 home;
    VeldVec2 centre;  ///< The centre of its group.
    VeldTraits traits;
    VeldBool leading;       ///< Whether this row led the last think.
    VeldBool arrived;       ///< Whether it has reached its last goal.
    VeldBool blocked;       ///< Whether it could not.
    float random;           ///< A random number from 0 up to 1, out of the animal's own stream.
    uint32_t target_count;  ///< At most 8.
    uint32_t parameter_count;
    VELD_ARRAY(target_count) const void* targets;  ///< Opaque: read them with `veld_situation_targets`.
    VELD_ARRAY(parameter_count)
    const float* parameters;  ///< The row's values, in the order that they were declared.
} VeldSituation;

/// What a behaviour asks for. It starts as zeros. A part that is not finite or not in range is ignored.
typedef struct VeldWish {
    VeldBool has_goal;  ///< True to go to `goal`, unless an earlier row has set one.
    float speed;        ///< Metres a second toward the goal. With 0 it goes at its calm speed.
    VeldVec2 goal;      ///< Where to go, by a path.
    VeldVec3 velocity;  ///< Blended with the other rows' by weight, until the next think.
    VeldBool has_action;
    VeldAnimalAction action;
    VeldBool has_bite;
    uint32_t bite;  ///< An index into the targets.
} VeldWish;

/// Returns whether the row fires. It runs in a tick, on any task thread, and must not call the world. For
/// results to be repeatable it must depend on its arguments alone. `state` is aligned to 8 bytes.
typedef VeldBool (*VeldThinkHook)(void* user, const VeldSituation* situation, void* state, VeldWish* wish);

typedef struct VeldCustomBehaviour {
    uint32_t size;
    uint32_t parameter_count;  ///< At most 12.
    const char* name;
    VELD_NULLABLE VELD_ARRAY(parameter_count)
    const VeldParameter* parameters;  ///< The keys that its rows may set, with their defaults.
    void* user;
    VeldThinkHook think;
    VELD_NULLABLE VeldFinishedHook finished;
} VeldCustomBehaviour;

VELD_API void veld_custom_behaviour_defaults(VeldCustomBehaviour* behaviour, uint32_t size);

/// A list, empty at first. A map that is made with it keeps what it then holds, and so do the map's worlds.
VELD_API VeldStatus veld_behaviours_create(VeldBehaviours** behaviours, VeldError* error);
VELD_API void veld_behaviours_destroy(VeldBehaviours* behaviours);
/// Adds a behaviour, up to 64. If the call fails, `finished` is not called.
VELD_API VeldStatus veld_behaviours_add(VeldBehaviours* behaviours, const VeldCustomBehaviour* behaviour,
                                        VeldError* error);

/// Nearest first. Call it from inside the hook that was given `situation`.
VELD_API VeldStatus veld_situation_targets(VELD_LENT const VeldSituation* situation, VeldNeighbour* targets,
                                           uint32_t stride, uint32_t capacity, uint32_t* count,
                                           VeldError* error);
