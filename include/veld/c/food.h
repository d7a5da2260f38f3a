// What lies on the ground to be eaten: carcasses, bait and forage.
#pragma once

#include "veld/c/species.h"

typedef struct VeldCarcass {
    uint64_t id;           ///< The animal's own. Bait gets a new one.
    VeldBool has_species;  ///< False for bait.
    uint32_t species;      ///< An index into the map's species.
    VeldVec3 position;
    float yaw;   ///< Radians.
    float mass;  ///< Kilograms that are left.
    float food;
    float seconds_left;
    VeldBool kept;  ///< True if the carcass never rots and is never eaten.
    float scale;    ///< The size that the animal had, against its species'.
    VeldSex sex;
    float growth;  ///< How grown the animal was, 0 to 1.
    float eaten;   ///< The share of its mass that is gone, 0 to 1.
} VeldCarcass;

/// A `feed` row finds it by the tag `bait`, or by its own.
typedef struct VeldBait {
    uint32_t size;
    VeldVec3 position;
    float food;
    float seconds;  ///< Seconds until it is gone.
    VELD_NULLABLE const char* tag;
    double appeal;       ///< Times the usual trust that its food wins.
    VeldActorHandle by;  ///< Who offers it, if anyone. An animal that eats it comes to trust them.
} VeldBait;

/// What hungry grazers eat. Each cell holds some, and regrows a share of what it lacks.
typedef struct VeldForageSettings {
    uint32_t size;
    float cell;      ///< Metres.
    float capacity;  ///< Food in a full cell.
    float regrowth;  ///< The share, each second.
} VeldForageSettings;

VELD_API void veld_bait_defaults(VeldBait* bait, uint32_t size);
VELD_API void veld_forage_settings_defaults(VeldForageSettings* settings, uint32_t size);

/// Changes the map. The numbers are checked when a world is made from it.
VELD_API VeldStatus veld_map_set_forage(VeldMap* map, const VeldForageSettings* settings, VeldError* error);
/// The food that is left in the cell at a place; 0 off the map.
VELD_API VeldStatus veld_world_forage(const VeldWorld* world, VeldVec2 at, float* food, VeldError* error);

/// The carcasses and bait, oldest first.
VELD_API VeldStatus veld_world_carcasses(VeldWorld* world, VeldCarcass* carcasses, uint32_t stride,
                                         uint32_t capacity, uint32_t* count, VeldError* error);
/// Takes up to `mass` kilograms. A carcass with nothing left is removed.
VELD_API VeldStatus veld_world_harvest(VeldWorld* world, uint64_t carcass, float mass, float* taken,
                                       VeldError* error);
/// A carcass that is kept neither rots nor is eaten.
VELD_API VeldStatus veld_world_keep_carcass(VeldWorld* world, uint64_t carcass, VeldBool keep,
                                            VeldError* error);
/// Puts it exactly there, as when it is dragged or carried.
VELD_API VeldStatus veld_world_move_carcass(VeldWorld* world, uint64_t carcass, VeldVec3 position, float yaw,
                                            VeldError* error);
VELD_API VeldStatus veld_world_remove_carcass(VeldWorld* world, uint64_t carcass, VeldError* error);
/// Puts down bait, and gives an id that the calls on carcasses accept.
VELD_API VeldStatus veld_world_place_bait(VeldWorld* world, const VeldBait* bait, uint64_t* id,
                                          VeldError* error);
