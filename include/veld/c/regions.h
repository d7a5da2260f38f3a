// Animals that live as counts, and parts of a world that the host unloads.
#pragma once

#include "veld/c/biota.h"

/// Squares in which animals live as counts until an anchor comes near. A map has them if it has a climate,
/// or a population that is counted.
typedef struct VeldRegionSettings {
    uint32_t size;
    float side;          ///< Metres.
    float migration;     ///< Times the usual rate at which counts spread to emptier neighbours.
    float year_seconds;  ///< 0 for no seasons.
    float seasonality;   ///< Share by which what the coldest land supports swings over a year.
    float abundance;     ///< With a climate: times the densities of real animals.
} VeldRegionSettings;

typedef struct VeldRegionInfo {
    VeldBounds bounds;
    VeldBool live;  ///< Whether an anchor is near, so that its counts have become animals.
    double count;   ///< How many of the given species live there as a count.
} VeldRegionInfo;

/// A box that has been unloaded, and whose bytes have not been loaded again.
typedef struct VeldUnloadedRegion {
    VeldBounds box;
    uint32_t animals;
    uint32_t carcasses;
} VeldUnloadedRegion;

VELD_API void veld_region_settings_defaults(VeldRegionSettings* settings, uint32_t size);

/// Changes the map. The numbers are checked when a world is made from it.
VELD_API VeldStatus veld_map_set_regions(VeldMap* map, const VeldRegionSettings* settings, VeldError* error);
/// Stretches a climate file's bytes over the map. The biota generated from it say which species live where.
/// `file` is for messages.
VELD_API VeldStatus veld_map_set_climate(VeldMap* map, const void* data, size_t length,
                                         VELD_NULLABLE const char* file,
                                         VELD_NULLABLE const VeldBiotaSettings* settings, VeldError* error);

/// How many of a species, given by its index, live as counts. `veld_world_alive` has the rest.
VELD_API VeldStatus veld_world_counted(const VeldWorld* world, uint32_t species, double* count,
                                       VeldError* error);
VELD_API VeldStatus veld_world_region_count(const VeldWorld* world, uint32_t* count, VeldError* error);
/// One region. Their indices go along x, and then z.
VELD_API VeldStatus veld_world_region(const VeldWorld* world, uint32_t index, uint32_t species,
                                      VeldRegionInfo* region, uint32_t size, VeldError* error);

/// Takes the animals and carcasses in a box out of the world, as bytes for the host to keep. The low edges
/// are in the box and the high ones are not. Until they are loaded, their handles are stale, they count
/// toward the caps, and their groups do not replace them.
VELD_API VeldStatus veld_world_unload_region(VeldWorld* world, VeldBounds box, VeldBytes** bytes,
                                             VeldError* error);
/// Puts them back, with the same ids and handles. After a crash, newer or older bytes of the same box and
/// game will do. Bytes that are already loaded are refused.
VELD_API VeldStatus veld_world_load_region(VeldWorld* world, const void* data, size_t length,
                                           VeldError* error);
/// Gives up every unloaded region within a box, for when the bytes are lost. Their groups refill.
VELD_API VeldStatus veld_world_abandon_region(VeldWorld* world, VeldBounds box, VeldError* error);
/// The boxes that are unloaded, oldest first.
VELD_API VeldStatus veld_world_unloaded_regions(const VeldWorld* world, VeldUnloadedRegion* regions,
                                                uint32_t stride, uint32_t capacity, uint32_t* count,
                                                VeldError* error);
