// Cosmetic birds and critters, which read a world and can change no result of it.
#pragma once

#include "veld/c/animals.h"

typedef int32_t VeldActivity;
enum {
    VELD_ACTIVITY_FLYOVER,
    VELD_ACTIVITY_ORBIT,
    VELD_ACTIVITY_LAND,
    VELD_ACTIVITY_PECK,
    VELD_ACTIVITY_SCATTER,
    VELD_ACTIVITY_WHEEL,
    VELD_ACTIVITY_IDLE,
    VELD_ACTIVITY_WALK,
    VELD_ACTIVITY_HOP,
    VELD_ACTIVITY_FLY,
    VELD_ACTIVITY_FLEE,
    VELD_ACTIVITY_HOVER,
    VELD_ACTIVITY_DORMANT
};

typedef struct VeldCreature {
    uint64_t id;       ///< Never used twice, nor by an animal.
    uint32_t group;    ///< The number of its flock, from 1; 0 for a critter.
    uint32_t species;  ///< An index into the map's species.
    VeldActivity activity;
    VeldBool detailed;  ///< False when too far from the viewer for small parts to matter.
    VeldVec3 position;
    float yaw;         ///< Radians.
    float pitch;       ///< Radians, after the yaw: positive lifts its nose.
    float roll;        ///< Radians, after the pitch: positive lifts its left side.
    float speed;       ///< Metres a second.
    float phase;       ///< How far through the activity's clip it is, 0 to 1.
    uint32_t variant;  ///< An index into its critter's variants; 0 in a flock.
} VeldCreature;

typedef struct VeldVariant {
    VeldText name;
    float weight;  ///< How often it is picked.
} VeldVariant;

typedef struct VeldCritterTrigger {
    uint32_t size;
    int32_t variant;  ///< Negative for a random one.
    VeldVec2 position;
    float height;  ///< Metres above the ground. Negative for the species' own.
    VeldBool has_speed;
    float speed;  ///< Metres a second; for a circle, signed radians a second.
    VeldBool has_direction;
    float direction;  ///< Radians.
    float radius;     ///< Metres, of a circle or a hover's ring. Negative for the species' own.
    float climb;      ///< Slope that a climb gains each second. Negative for the species' own.
    float roam;       ///< Metres within which it picks its own spots. With 0 or less it uses the waypoints.
    VeldBool has_level;
    float level;  ///< Metres. Where the ground has several levels, the one nearest to this is meant.
} VeldCritterTrigger;

typedef struct VeldAmbienceCounters {
    uint64_t near_thinks;
    uint64_t far_thinks;
    uint64_t dormant_skips;
    uint64_t scatter_events;
    uint64_t flyovers;            ///< Flyovers that have begun.
    uint64_t flyovers_completed;  ///< Flyovers that reached the far side of the map.
} VeldAmbienceCounters;

/// The host's fog of war: whether the player sees this spot now.
typedef VeldBool (*VeldVisibilityHook)(void* user, const VeldVec3* position);

VELD_API void veld_critter_trigger_defaults(VeldCritterTrigger* trigger, uint32_t size);
/// Changes the map. The numbers are checked when a world is made from it.
VELD_API VeldStatus veld_map_add_critter(VeldMap* map, const char* species, const VeldCritterTrigger* trigger,
                                         VeldError* error);
/// `height` is metres above the ground. If it is negative, each flier keeps its own.
VELD_API VeldStatus veld_map_add_waypoint(VeldMap* map, VeldVec2 position, VELD_DEFAULT(-1) float height,
                                          VeldError* error);
/// A critter's looks, in the order of a creature's `variant`. A species with one look may have none.
VELD_API VeldStatus veld_map_variants(const VeldMap* map, uint32_t species, VeldVariant* variants,
                                      uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error);

/// `world` must have been made from `map`.
VELD_API VeldStatus veld_ambience_create(const VeldMap* map, const VeldWorld* world, VeldAmbience** ambience,
                                         VeldError* error);
VELD_API void veld_ambience_destroy(VeldAmbience* ambience);
/// What could not be placed when it was made, one on each line. Null gives empty text.
VELD_API VELD_LINES const char* veld_ambience_warnings(const VeldAmbience* ambience);
/// Moves everything on by up to a second. `focus` is the point that the camera looks at.
VELD_API VeldStatus veld_ambience_advance(VeldAmbience* ambience, const VeldWorld* world, double seconds,
                                          VeldVec2 focus, VeldError* error);
/// For a pooled species the id names the trigger, and not a bird.
VELD_API VeldStatus veld_ambience_add_critter(VeldAmbience* ambience, const VeldWorld* world,
                                              const char* species, const VeldCritterTrigger* trigger,
                                              uint64_t* id, VeldError* error);
VELD_API VeldStatus veld_ambience_remove_critter(VeldAmbience* ambience, uint64_t id, VeldError* error);
VELD_API VeldStatus veld_ambience_creatures(const VeldAmbience* ambience, VeldCreature* creatures,
                                            uint32_t stride, uint32_t capacity, uint32_t* count,
                                            VeldError* error);
/// The creatures to draw: near enough to the focus, and not under fog.
VELD_API VeldStatus veld_ambience_visible_creatures(VeldAmbience* ambience,
                                                    VELD_NULLABLE VeldVisibilityHook is_visible,
                                                    VELD_NULLABLE void* user, VeldCreature* creatures,
                                                    uint32_t stride, uint32_t capacity, uint32_t* count,
                                                    VeldError* error);
/// What happened in the last advance.
VELD_API VeldStatus veld_ambience_events(const VeldAmbience* ambience, VeldEvent* events, uint32_t stride,
                                         uint32_t capacity, uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_ambience_counters(const VeldAmbience* ambience, VeldAmbienceCounters* counters,
                                           uint32_t size, VeldError* error);
