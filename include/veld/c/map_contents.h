// Reading what a map holds, in metres whatever its file counts in. Texts and pointers last until the map is
// next changed.
#pragma once

#include "veld/c/maps.h"

typedef struct VeldMapInfo {
    VeldText id;  ///< What saves know the map by.
    VeldText name;
    VeldBounds bounds;  ///< The extent of its land, or of the ground that takes its place.
    double cell;        ///< The land's resolution in metres.
    double unit;        ///< Metres in one unit of the file's coordinates.
    uint64_t seed;
} VeldMapInfo;

/// One group that is put exactly where it is wanted.
typedef struct VeldPlacedGroup {
    VeldText species;
    VeldVec2 home;
    uint32_t count;
    float radius;    ///< Metres from home within which the members start.
    VeldText owner;  ///< The name of a scripted actor, or empty. A world does not act on it.
} VeldPlacedGroup;

typedef int32_t VeldActorKind;
enum {
    VELD_ACTOR_KIND_SOLDIER,
    VELD_ACTOR_KIND_PLAYER,
    VELD_ACTOR_KIND_CIVILIAN,
    VELD_ACTOR_KIND_CAMPFIRE,
    VELD_ACTOR_KIND_MARKER
};

/// One of the people who stand in for a game's. A world does not act on them, but placement keeps away.
typedef struct VeldScriptedActor {
    VeldText name;
    VeldActorKind kind;
    float strength;  ///< 1 is an armed person.
    VeldVec2 position;
} VeldScriptedActor;

VELD_API VeldStatus veld_map_info(const VeldMap* map, VeldMapInfo* info, uint32_t size, VeldError* error);
/// Each may be given to `veld_map_add_feature` or `veld_world_add_feature` as it is.
VELD_API VeldStatus veld_map_features(const VeldMap* map, VeldFeature* features, uint32_t stride,
                                      uint32_t capacity, uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_map_groups(const VeldMap* map, VeldPlacedGroup* groups, uint32_t stride,
                                    uint32_t capacity, uint32_t* count, VeldError* error);
/// Those of a species' population. `veld_map_place_wildlife` adds any that are derived.
VELD_API VeldStatus veld_map_spawn_areas(const VeldMap* map, const char* species, VeldSpawnArea* areas,
                                         uint32_t stride, uint32_t capacity, uint32_t* count,
                                         VeldError* error);
VELD_API VeldStatus veld_map_scripted_actors(const VeldMap* map, VeldScriptedActor* actors, uint32_t stride,
                                             uint32_t capacity, uint32_t* count, VeldError* error);
