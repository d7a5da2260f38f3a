// What a hunter reads and uses: the signs that animals leave, lures, and hunted ground.
#pragma once

#include "veld/c/basics.h"

typedef int32_t VeldSignKind;
enum { VELD_SIGN_KIND_PRINT, VELD_SIGN_KIND_DROPPINGS, VELD_SIGN_KIND_BED, VELD_SIGN_KIND_BLOOD };

/// How an animal was moving when it left a sign.
typedef int32_t VeldSignGait;
enum {
    VELD_SIGN_GAIT_STAND,
    VELD_SIGN_GAIT_WALK,
    VELD_SIGN_GAIT_TROT,
    VELD_SIGN_GAIT_RUN,
    VELD_SIGN_GAIT_LIMP
};

/// A mark that an animal has left on the ground.
typedef struct VeldSign {
    uint64_t id;  ///< The id of the animal that left it.
    VeldSignKind kind;
    VeldSignGait gait;
    VeldVec3 position;
    double time;       ///< Seconds of the world's time at which it was left.
    uint32_t species;  ///< An index into the map's species.
    float yaw;         ///< Radians: the way that the animal was going.
    float scale;       ///< The animal's size against its species'.
    float age;         ///< Seconds since it was left.
    float freshness;   ///< From 1 when it is new to 0, at which it is gone. Rain wears it down faster.
} VeldSign;

/// How many signs a world keeps, and how long each kind lasts in dry weather.
typedef struct VeldSignSettings {
    uint32_t size;
    uint32_t most;           ///< Five eighths of this room is for prints, and an eighth for each other kind.
    float print_seconds;     ///< How long a print lasts in dry weather.
    float dropping_seconds;  ///< The same for droppings.
    float bed_seconds;       ///< The same for a bed.
    float blood_seconds;     ///< The same for blood.
    float rain_wear;         ///< Times as fast that all of them fade in a downpour.
} VeldSignSettings;

/// An imitation of an animal's call. Animals that have an `answer` row for that species come to it.
typedef struct VeldLure {
    uint32_t size;
    VeldVec3 position;
    const char* species;  ///< The id of the species that it imitates.
    float radius;         ///< Metres that it carries, times each animal's hearing.
    float seconds;        ///< Seconds for which they go on looking for the caller.
} VeldLure;

VELD_API void veld_sign_settings_defaults(VeldSignSettings* settings, uint32_t size);
VELD_API void veld_lure_defaults(VeldLure* lure, uint32_t size);

/// Starts keeping signs, in place of the map's `signs`. With a `most` of 0 it stops.
VELD_API VeldStatus veld_world_set_sign_settings(VeldWorld* world, const VeldSignSettings* settings,
                                                 VeldError* error);
/// The signs within `radius` metres, newest first. It fails if the world keeps none.
VELD_API VeldStatus veld_world_find_signs(const VeldWorld* world, VeldVec2 centre, double radius,
                                          VeldSign* signs, uint32_t stride, uint32_t capacity,
                                          uint32_t* count, VeldError* error);
/// Those left in the last step or advance, and through the calls that came before it, in order.
VELD_API VeldStatus veld_world_new_signs(const VeldWorld* world, VeldSign* signs, uint32_t stride,
                                         uint32_t capacity, uint32_t* count, VeldError* error);
/// Wakes the groups that hear it. Of more than 64 at a time, the oldest is forgotten.
VELD_API VeldStatus veld_world_play_lure(VeldWorld* world, const VeldLure* lure, VeldError* error);
/// How much people have hunted about a place: 1 for each kill and its share for a wound, halved with each day
/// since. From 2.5 the ground is hunted hard.
VELD_API VeldStatus veld_world_hunting_pressure(const VeldWorld* world, VeldVec2 at, float* pressure,
                                                VeldError* error);
